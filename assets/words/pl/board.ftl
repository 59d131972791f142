color = { $color ->
   *[red] Czerwony
    [blue] Niebieski
    [black] Czarny
    [white] Biały
}
opponent = { $color ->
   *[red] Niebieski
    [blue] Czerwony
    [black] Biały
    [white] Czarny
}
red = { $monochrome ->
    [true] Czarny
   *[false] Czerwony
}
blue = { $monochrome ->
    [true] Biały
   *[false] Niebieski
}
you = Ty
level-easy = Łatwy
level-normal = Średni
level-hard = Trudny
level-expert = Ekspert
level-master = Mistrz
scores-none-on-size = Brak partii na tym rozmiarze.
scores-score = Wygrane: { $wins } (bez pomocy: { $unaided_wins }), przegrane: { $losses }.
board = Plansza Hex
board-whole = Pokaż całą planszę
board-dimensions = { $size }×{ $size }
board-picture = Plansza { $size }×{ $size }, { $stones } { $stones ->
        [one] kamień
        [few] kamienie
       *[other] kamieni
    }
board-cell-empty = { $cell }, puste
board-cell-stone = { $color ->
   *[red] { $cell }, czerwony
    [blue] { $cell }, niebieski
    [black] { $cell }, czarny
    [white] { $cell }, biały
}
board-last-move = ostatni ruch
board-sign-hint = podpowiedź
board-sign-good = dobry ruch
board-sign-bad = błąd
board-sign-dot = zaznaczone
board-mark-label = etykieta { $text }
board-mark-circle = kółko
board-mark-square = kwadrat
board-mark-triangle = trójkąt
board-mark-cross = krzyżyk
board-mark-shaded = zabarwione
board-mark-arrow = strzałka do { $to }
board-mark-line = linia do { $to }
board-must-play = strefa obrony
board-cell-closed = { $cell }, poza grą
board-template = { $template ->
   *[bridge] Most
    [second-row] Drugi rząd
    [ziggurat] Ziggurat
    [split] Rozgałęzienie
    [third-row-pair] Para w 3. rzędzie
    [fourth-row] Czwarty rząd
    [wide-fourth-row] Szeroki 4. rząd
    [fourth-row-pair] Para w 4. rzędzie
    [fifth-row] Piąty rząd
    [wheel] Koło
    [crescent] Półksiężyc
    [wall] Mur
}
board-row-template = Szablon { $row }. rzędu
board-ladder = Drabinka w { $row }. rzędzie
board-link = { $to ->
    [top] połączenie z górą
    [bottom] połączenie z dołem
    [left] połączenie z lewą krawędzią
    [right] połączenie z prawą krawędzią
   *[cell] most do { $to }
}
board-played = { color } zagrał { $cell }.
board-hint-at = Podpowiedź: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Postaw tu
board-hint = Rada
board-swap = Zamiana
board-restart = Od nowa
board-try-again = Jeszcze raz
board-analyse = Analizuj
board-play-on = Graj dalej
board-first = Pierwszy ruch
board-previous = Poprzedni ruch
board-next = Następny ruch
board-last = Ostatni ruch
step-swap = zamiana
step-swap-pieces = zamiana kamieni
step-pass = pas
step-resign = poddanie
step-forfeit = walkower
step-setup = ustawienie
fault = { $kind ->
    [resigning] Poddanie wygranej partii
    [swap] Zła ocena zamiany
    [missed-win] Przeoczenie wygranej
    [left-open] Nieobronione połączenie
    [inside] Gra w pewnym połączeniu
    [ignored-threat] Zlekceważenie groźby
    [key-cell] Oddanie kluczowego pola
    [useless-stone] Gra na zbędnym polu
    [missed-link] Przeoczenie połączenia
    [allowed-link] Dopuszczenie do połączenia
    [blocking] Zły blok
    [short-step] Za krótkie kroki
   *[rim] Gra przy brzegu
}
rule-size = Nieobsługiwany rozmiar { $size }: plansze mają równe boki, od { $least } do { $most }.
rule-no-engine = Silnik działa do rozmiaru { $most }, więc na tej planszy nie ma komputera, podpowiedzi, szans wygranej ani połączeń.
rule-not-a-cell = „{ $text }” to nie pole; wpisz literę i liczbę, np. f6.
rule-off-board = { $cell } leży poza planszą.
rule-occupied = Pole { $cell } jest zajęte.
rule-misplaced-swap = Zamiana jest możliwa tylko po pierwszym kamieniu.
rule-swap-disabled = Ta partia toczy się bez reguły zamiany.
rule-out-of-turn = Teraz ruch drugiego gracza.
rule-record-only = Taki ruch może wystąpić tylko w zapisie.
rule-game-over = Partia jest skończona.
record-empty = Zapis jest pusty.
record-too-large = Zapis jest za duży: limit to { $megabytes } MB.
record-too-many-nodes = Zapis jest za duży: limit węzłów to { $nodes }.
record-no-moves-in-link = W tym linku nie ma ruchów: pobierz z tamtej strony plik SGF partii i zaimportuj go.
record-not-hex = To zapis innej gry niż Hex.
record-truncated = Zapis jest ucięty: kończy się przed nawiasem zamykającym.
record-malformed = Wiersz { $line }: „{ $text }” to niepoprawny SGF.
record-size-needed = Ruch { $number }: potrzebny rozmiar, bo { $cell } leży poza planszą 11x11; zacznij listę od rozmiaru, np. 13x13.
record-unreadable-move = Ruch { $number }: nieczytelny zapis „{ $text }”; ruch wygląda tak: f6.
record-illegal-move = Ruch { $number }: { $cause }
record-library-full = Biblioteka jest pełna. Usuń część partii, by zrobić miejsce; żadna nie znika sama.
blue-adjective = { $monochrome ->
    [true] biały
   *[false] niebieski
}
blue-adjective-plural = { $monochrome ->
    [true] białe
   *[false] niebieskie
}
blue-dative = { $monochrome ->
    [true] Białemu
   *[false] Niebieskiemu
}
blue-genitive = { $monochrome ->
    [true] Białego
   *[false] Niebieskiego
}
color-adjective = { $color ->
   *[red] czerwony
    [blue] niebieski
    [black] czarny
    [white] biały
}
color-dative = { $color ->
   *[red] Czerwonemu
    [blue] Niebieskiemu
    [black] Czarnemu
    [white] Białemu
}
color-genitive = { $color ->
   *[red] Czerwonego
    [blue] Niebieskiego
    [black] Czarnego
    [white] Białego
}
opponent-genitive = { $color ->
   *[red] Niebieskiego
    [blue] Czerwonego
    [black] Białego
    [white] Czarnego
}
red-adjective-plural = { $monochrome ->
    [true] czarne
   *[false] czerwone
}
red-dative = { $monochrome ->
    [true] Czarnemu
   *[false] Czerwonemu
}
red-genitive = { $monochrome ->
    [true] Czarnego
   *[false] Czerwonego
}
