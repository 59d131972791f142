node-start = Początek
node-after = Po ruchu { $number }
node-setup = Ustawiona pozycja
node-swap-sides = { $number }. Zamiana stron
node-swap-pieces = { $number }. Zamiana kamieni
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } pasuje
node-resign = { $number }. { color } się poddaje
node-forfeit = { $number }. { color } oddaje walkowerem
node-to-move = Ruch { color-genitive }
node-certain = Pewne
node-won-connection = { $you ->
    [true] Wygrywasz, łącząc obie krawędzie.
   *[false] { $name } wygrywa, łącząc obie krawędzie.
}
node-won-resignation = { $you ->
    [true] Wygrywasz: rywal się poddał.
   *[false] { $name } wygrywa: rywal się poddał.
}
node-won-forfeit = { $you ->
    [true] Wygrywasz walkowerem.
   *[false] { $name } wygrywa walkowerem.
}
review = Przegląd
review-complete = Przegląd ukończony.
review-graph = Ruch na wykresie szans wygranej
review-toggle = { $stopped ->
    [true] Wznów przegląd, gotowe { $percent }%
   *[false] Zatrzymaj przegląd, gotowe { $percent }%
}
review-toggle-sketching = { $stopped ->
    [true] Zacznij przegląd
   *[false] Zatrzymaj przegląd, trwa wstępna ocena
}
review-better-line = Lepszy wariant
review-next-mistake = Następny błąd
review-cell-in-line = ruch { $number } lepszego wariantu
review-cell-shaded = zacienione
review-invitation = Przejrzyj główny wariant
review-forced-win = { $you ->
    [true] Masz pewną wygraną.
   *[false] { $name } ma pewną wygraną.
}
review-chances = Szanse: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = Teraz najlepiej: { $step }.
review-slip = Potknięcie
review-mistake = Błąd
review-blunder = Gruby błąd
review-certain = na pewno
review-stone-wins = { $you ->
    [true] { $cell } daje ci pewną wygraną; ten ruch przegrywa.
   *[false] Po { $cell } { $name } ma pewną wygraną; ten ruch przegrywa.
}
review-stone-better = { $you ->
    [true] Lepsze było { $cell }: masz wtedy { $kept }% szans, a nie { $left }%.
   *[false] Lepsze było { $cell }: { $name } ma wtedy { $kept }% szans, a nie { $left }%.
}
review-swap-better = { $you ->
    [true] Lepsza była zamiana: masz wtedy { $kept }% szans, a nie { $left }%.
   *[false] Lepsza była zamiana: { $name } ma wtedy { $kept }% szans, a nie { $left }%.
}
review-stone-would-win = { $you ->
    [true] { $cell } daje ci pewną wygraną.
   *[false] Po { $cell } { $name } ma pewną wygraną.
}
review-resigned-early = { $you ->
    [true] Masz tu wciąż { $kept }% szans na wygraną.
   *[false] { $name } ma tu wciąż { $kept }% szans na wygraną.
}
review-moments = Kluczowe ruchy
review-show = Pokaż
review-show-move = Pokaż: { $headline }
review-lesson = Lekcja: { $title }
review-export = Z przeglądem
review-export-detail = SGF dostanie jego znaki i lepsze warianty
review-remark = Zamiast { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = dokładność { $percent }%
review-no-mistakes = bez błędów
review-blunders = { $count } { $count ->
        [one] gruby błąd
        [few] grube błędy
       *[other] grubych błędów
    }
review-mistakes = { $count } { $count ->
        [one] błąd
        [few] błędy
       *[other] błędów
    }
review-slips = { $count } { $count ->
        [one] potknięcie
        [few] potknięcia
       *[other] potknięć
    }
reason-resigned = Poddanie wygranej partii.
reason-missed-swap = Pierwszy kamień był dość silny na zamianę.
reason-weak-swap = Pierwszy kamień był za słaby na zamianę.
reason-strong-opening = Tak silny pierwszy kamień rywal po prostu przejmie.
reason-weak-opening = Tak słaby pierwszy kamień oddaje przewagę.
reason-missed-win = Przeoczona wygrana: { $cell } łączy obie krawędzie.
reason-left-open = { $to ->
    [top] { opponent } wszedł w połączenie { $from } z górą i zabrakło odpowiedzi.
    [bottom] { opponent } wszedł w połączenie { $from } z dołem i zabrakło odpowiedzi.
    [left] { opponent } wszedł w połączenie { $from } z lewą krawędzią i zabrakło odpowiedzi.
    [right] { opponent } wszedł w połączenie { $from } z prawą krawędzią i zabrakło odpowiedzi.
   *[cell] { opponent } wszedł w most z { $from } do { $to } i zabrakło odpowiedzi.
}
reason-filled-in = { $to ->
    [top] Wypełnienie już pewnego połączenia { $from } z górą.
    [bottom] Wypełnienie już pewnego połączenia { $from } z dołem.
    [left] Wypełnienie już pewnego połączenia { $from } z lewą krawędzią.
    [right] Wypełnienie już pewnego połączenia { $from } z prawą krawędzią.
   *[cell] Wypełnienie już pewnego mostu z { $from } do { $to }.
}
reason-played-inside = { $to ->
    [top] Ruch w połączeniu { color-genitive } od { $from } do góry, które i tak wytrzyma.
    [bottom] Ruch w połączeniu { color-genitive } od { $from } do dołu, które i tak wytrzyma.
    [left] Ruch w połączeniu { color-genitive } od { $from } do lewej krawędzi, które i tak wytrzyma.
    [right] Ruch w połączeniu { color-genitive } od { $from } do prawej krawędzi, które i tak wytrzyma.
   *[cell] Ruch w moście { color-genitive } z { $from } do { $to }, który i tak wytrzyma.
}
reason-ignored-threat = Zlekceważona groźba połączenia { color-genitive }: każde niezacienione pole przegrywa.
reason-key-cell = Oddanie { $cell } { color-dative }: kto zajmie to pole, wygrywa.
reason-dead-cell = Stracony ruch: { $cell } nie mogło pomóc żadnej stronie.
reason-captured-cell = Stracony ruch: { $cell } i tak należało już do { color-genitive }.
reason-killable = { color } może unieszkodliwić ten kamień odpowiedzią { $cell }.
reason-missed-connection = Przeoczona wygrana: po { $cell } obie krawędzie spinają połączenia nie do przecięcia.
reason-missed-tie = { $to ->
    [top] Przeoczenie: { $cell } łączyło { $from } z górą.
    [bottom] Przeoczenie: { $cell } łączyło { $from } z dołem.
    [left] Przeoczenie: { $cell } łączyło { $from } z lewą krawędzią.
    [right] Przeoczenie: { $cell } łączyło { $from } z prawą krawędzią.
   *[cell] Przeoczenie: { $cell } łączyło { $from } z { $to }.
}
reason-allowed-tie = { $to ->
    [top] Pozwala { color-dative } zagrać { $cell }, co łączy { $from } z górą.
    [bottom] Pozwala { color-dative } zagrać { $cell }, co łączy { $from } z dołem.
    [left] Pozwala { color-dative } zagrać { $cell }, co łączy { $from } z lewą krawędzią.
    [right] Pozwala { color-dative } zagrać { $cell }, co łączy { $from } z prawą krawędzią.
   *[cell] Pozwala { color-dative } zagrać { $cell }, co łączy { $from } z { $to }.
}
reason-too-close = Ruch tuż przy kamieniu { color-genitive } na { $cell }, choć lepiej zachować dystans.
reason-short-step = Tylko krok od { $from }, choć do { $to } prowadzi pewny most.
reason-unanswered = Ruch { color-genitive } na { $cell } pozostał bez odpowiedzi.
reason-on-the-rim = { $cell } stoi samotnie przy brzegu, a głębiej było wolne silniejsze pole.
reason-refuted = { color } ma teraz pewną wygraną, zaczynając od { $cell }.
reason-missed-block = Zabrakło bloku między kamieniem { color-genitive } na { $from } a { $edge ->
    [top] górną
    [bottom] dolną
    [left] lewą
   *[right] prawą
} krawędzią.
reason-loose-stone = Brak mostu do własnych kamieni, choć od { $from } do { $to } prowadzi pewny most.
reason-allowed-bridge = Pozwala { color-dative } zbudować most od { $from } do { $to }, czemu lepszy ruch zapobiega.
retry-task = { $you ->
    [true] Znajdź dla siebie lepszy ruch.
   *[false] Znajdź lepszy ruch. Gra { $name }.
}
retry-scale = Szanse: { $played }% w partii ({ $step }), { $best }% po najlepszym ruchu.
retry-best = Szanse: { $best }% po najlepszym ruchu.
retry-tried = { color } { $step }
retry-weighing = Oceniam twój ruch…
retry-good = Dobry ruch
retry-found = Brawo: { $percent }% szans na wygraną.
retry-missed = Nie ten: { $percent }% szans na wygraną.
retry-another = Jeszcze raz
retry-leave = Wróć do przeglądu
analysis = Analiza
analysis-door = Badaj pozycje z silnikiem
analysis-connections = Połączenia
analysis-more = Więcej
analysis-set-up = Ustaw
analysis-openings = Otwarcia
analysis-note = notatka
analysis-main-line = Główny wariant { $step }
analysis-variation = Wariant { $step }
analysis-not-kept = Nie zapisano tej zmiany
analysis-engine = Silnik
analysis-pass = Pas
analysis-promote = Na główny
analysis-prune = Usuń
analysis-prune-title = Usunąć od tego ruchu?
analysis-prune-text = Ten ruch zniknie z partii wraz ze wszystkimi dalszymi wariantami.
analysis-keep = Zapisz i przejrzyj
analysis-new = Nowa plansza
analysis-new-warning = To usunie obecne ruchy z planszy.
analysis-new-start = Start
analysis-size = Rozmiar planszy
analysis-stones = Kamienie
analysis-erase = Wymaż
analysis-turn = Na ruchu
analysis-done = Gotowe
desk-players = { $red } – { $blue }
desk-panel = Panel
desk-moves = Ruchy
desk-edit = Edycja
desk-view = Widok
desk-keep = Zapis
desk-go-to = Przejdź do: { $headline }
desk-has-notes = z notatkami
desk-back-to-game = Do głównego wariantu
desk-undo = Cofnij
desk-redo = Ponów
desk-promoted = To teraz główny wariant.
desk-pruned = Usunięto od: { $headline }. „Cofnij” to przywróci.
desk-swap-sides = Zamiana stron
desk-swap-pieces = Zamiana kamieni
desk-comment = Komentarz
desk-comment-field = Komentarz do ruchu
desk-mark = Znak
desk-turn = Obróć
desk-turned = Obrót o { $degrees }°
desk-angle = Kąt planszy
desk-turn-guide = Dopasuj do planszy na stole. Pola zachowują nazwy.
desk-save-study = Zapisz jako studium
desk-puzzle = Ustaw jako zadanie
desk-study-name = Nazwa studium
desk-study-guide = Studium to kopia w bibliotece, która rośnie z każdym dodanym ruchem.
desk-study-save = Zapisz
desk-study-saved = Zapisano w bibliotece
details = Szczegóły
details-player = Gracz { color-adjective }
details-event = Turniej
details-date = Data, np. 2026-12-25
details-title = Tytuł
details-winner = Zwycięzca
details-no-winner = Brak
mark-letter = Litera
mark-circle = Kółko
mark-square = Kwadrat
mark-triangle = Trójkąt
mark-cross = Krzyżyk
mark-shade = Barwa
mark-arrow = Strzałka
mark-clear = Wyczyść
mark-guide = { $arrow ->
    [true] Wskaż początek, potem koniec strzałki. Powtórz, by ją zmazać.
   *[false] Wskaż pole, by je oznaczyć, i ponownie, by zmazać znak.
}
mark-arrow-begun = Strzałka z { $cell }. Wskaż jej koniec.
mark-toggled = { $new ->
    [true] Oznaczono { $cell }.
   *[false] Zmazano znak na { $cell }.
}
outlook-stop = Stop
outlook-heat = Mapa cieplna
outlook-solve = Rozwiąż
outlook-off = Silnik odpoczywa.
outlook-solving = Szukam dowodu. Na pustawej planszy może to trwać dłużej, niż zechcesz czekać.
outlook-unsolved = Nie znaleziono dowodu.
outlook-solved = Rozwiązane.
outlook-proved = Dowiedzione: { color } wygrywa, cokolwiek zagra { opponent }.
outlook-proved-move = Dowiedzione: { color } wygrywa ruchem { $cell }.
outlook-carrier = { $cells ->
    [one] Wygrana wymaga tylko zacienionego pola.
    [few] Wygrana wymaga tylko { $cells } zacienionych pól.
   *[other] Wygrana wymaga tylko { $cells } zacienionych pól.
}
outlook-cell-in-proof = potrzebne w dowodzie
outlook-share = { color } { $percent }%
outlook-winner = Wygrywa { color }
outlook-cell = kandydat { $rank }, { $percent } procent
outlook-percent = { $percent }%
outlook-wins = wygrana
outlook-loses = porażka
outlook-candidate = Kandydat { $cell }, { $chance } { $replies }
outlook-searched = Zbadane pozycje: { $count }
outlook-searching = Zbadane pozycje: { $count }…
openings = Mapa otwarć
openings-guide = Każda liczba to szansa wygranej pierwszego kamienia. Przy regule zamiany otwieraj blisko 50. Wskaż pole, by dostać radę.
openings-replies = Pokaż odpowiedzi
openings-cell = { $percent } procent
openings-value = Kto ma { $cell }, wygrywa w { $percent }% partii.
openings-weak = Słabe
openings-fair = Równe
openings-strong = Silne
openings-weak-advice = Przy regule zamiany zostaw je.
openings-fair-advice = To równe otwarcie: trudno orzec, czy zamieniać.
openings-strong-advice = Przy regule zamiany przejmij je.
