friends = Gra ze znajomym
friends-door = Przez link, we własnym tempie
friends-about = Wykonaj ruch i wyślij link dowolnym czatem. Znajomy go otwiera, odpowiada i odsyła swój. Link mieści całą partię, więc nie potrzebujecie kont.
friends-start = Zacznij partię przez link
friends-got-link = Masz link?
friends-link = Link
friends-paste = Wklej
friends-no-link = To nie jest link do partii ze znajomym.
friends-no-link-copied = W schowku nie ma linku do partii. Najpierw skopiuj wiadomość od znajomego.
send-title = { $news ->
    [invitation] Wyślij zaproszenie
    [result] Wyślij wynik
   *[move] Wyślij swój ruch
}
send-friends-name = Imię znajomego
send-share = Udostępnij
send-copy = Kopiuj link
send-copied = Link skopiowany. Wyślij go znajomemu.
send-needs-pasting = Ta kopia Sixfold nie ma adresu WWW, więc znajomy wklei link do swojej.
send-code = Link jako kod QR
send-scan = Albo daj znajomemu zeskanować ten kod.
send-reply = Masz odpowiedź?
send-message = { $news ->
    [invitation] Zagramy w Hex? Ty zaczynasz.
    [result] Nasza partia Hex dobiegła końca.
   *[move] Twój ruch w naszej partii Hex.
}
send-message-paste = Wklej tę wiadomość w Sixfold, w dziale „{ friends }”.
link-invitation = { $friend } zaprasza do gry
link-switched = Ta partia jest w profilu: { $name }
link-rematch = { $friend } proponuje rewanż
link-previous-ended = Wasza poprzednia partia się skończyła. Jej wynik znajdziesz w bibliotece.
link-refused = { $text } Nic się nie zmieniło.
link-unreadable = Nie można otworzyć linku
link-cut-short = Brakuje końca linku. Jeśli rozbił się na kilka wierszy, skopiuj całą wiadomość i wklej ją w dziale „{ friends }”.
link-damaged = Część linku zginęła lub zmieniła się po drodze. Skopiuj całą wiadomość i wklej ją w dziale „{ friends }” albo poproś o link ponownie.
link-newer = Link pochodzi z nowszej wersji Sixfold.
link-own-title = To twój własny link
link-own = Wyślij go znajomemu i otwórz ten, który dostaniesz w odpowiedzi.
link-seen-title = Nic nowego
link-seen = { $answered ->
    [true] Znasz już całą treść tego linku i jest już na niego twoja odpowiedź. Jeśli znajomy wciąż czeka, wyślij swój link ponownie.
   *[false] Znasz już całą treść tego linku.
}
link-old-title = Stary link
link-old = Od utworzenia tego linku partia poszła dalej.
link-altered-title = Ten link nie pasuje
link-altered = Różni się od twojej partii w ruchu { $number }, a pokazanego ruchu nie można zmienić. Jeśli partia trafiła do dwóch osób, gra ta, która odpowiedziała pierwsza.
link-ahead = Zawiera twój ruch, którego tu nie wykonano. Jeśli padł na innym urządzeniu, graj dalej tam albo usuń partię tutaj i otwórz link ponownie.
link-other-game = Ma numer jednej z twoich partii, ale inną planszę, regułę lub przeciwnika.
link-over-title = Ta partia się skończyła
link-over = Partia skończyła się tutaj, zanim dotarł ten link. Wyślij znajomemu wynik.
link-filed = Partię znajdziesz w bibliotece.
