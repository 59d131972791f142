learn = Nauka Hex
learn-door = { $done ->
    [0] Zasady, lekcje i historia
   *[other] Lekcje: { $done } z { $total }
}
learn-progress = Ukończone lekcje: { $done } z { $total }
learn-lesson = { $number }. { $title }
learn-under-way = Ćwiczenia: { $done } z { $total }
learn-continue = { $begun ->
    [0] Zacznij kurs
   *[other] Kontynuuj kurs
}
learn-practise = Ćwicz na zadaniach
badge-done = ukończone
badge-star = rozwiązane bezbłędnie
badge-missed = nieudane
learn-further = Co dalej
guide = Jak grać
guide-detail = Zasady w minutę
guide-edges = Po dwie krawędzie
guide-edges-text = { red } ma górną i dolną krawędź, a { blue } lewą i prawą. Rogi należą do obu. Zaczyna { red }, potem na zmianę stawiacie po kamieniu na dowolnym pustym polu. Kamieni się nie przesuwa i nie wolno pasować.
guide-edges-caption = Plansza z jednym kamieniem każdego koloru.
guide-neighbours = Sześciu sąsiadów
guide-neighbours-text = Pole styka się z sześcioma wokół. Stykające się kamienie jednego koloru tworzą łańcuch.
guide-neighbours-caption = Kamień i jego sześć zaznaczonych pól sąsiednich.
guide-winning = Połącz krawędzie i wygraj
guide-winning-text = Pierwszy łańcuch łączący obie krawędzie gracza od razu wygrywa. Może się wić do woli.
guide-winning-caption = Łańcuch { red-genitive } wije się od górnej krawędzi do dolnej.
guide-draws = Remisów nie ma
guide-draws-text = { red-genitive } odetnie tylko mur od boku do boku, a taki mur to wygrana { blue-genitive }. Pełna plansza ma więc zawsze dokładnie jednego zwycięzcę, a dobry blok jest też atakiem.
guide-draws-caption = Pełna plansza, na której mur { blue-genitive } odcina { red-genitive }.
guide-swap = Reguła zamiany
guide-swap-text = Pierwszy ruch to duża przewaga. Dlatego drugi gracz może, tylko w odpowiedzi na pierwszy kamień, wybrać zamianę: kamień zostaje, gracze wymieniają się kolorami, a otwierający gra następny ruch jako { blue }. Zaznaczone pola są warte zamiany, więc otwieraj kamieniem ani wyraźnie silnym, ani wyraźnie słabym.
guide-swap-caption = Pierwsze kamienie warte zamiany leżą wokół środka i krótkiej przekątnej.
about = O grze Hex
about-detail = Historia i grająca maszyna
about-machine = Gracz z oporników
about-machine-text = Maszyna Shannona i Moore’a przykładała do planszy napięcie. Tutaj { red-adjective-plural } kamienie przewodzą, a { blue-adjective-plural } izolują, więc prąd skupia się na najważniejszych polach. Graj jako { red }: maszyna odpowie tam, gdzie prądy obu kolorów są najsilniejsze.
about-machine-clear = Wyczyść planszę
about-machine-won = { color } zagrał { $cell } i wygrał.
about-machine-cell = { $percent }% prądu
about-story = Historia gry
about-roughly = ok. { $year }
about-hein = 26 grudnia Piet Hein publikuje grę jako Polygon w duńskim dzienniku Politiken.
about-nash = W tym lub następnym roku John Nash odkrywa ją w Princeton. Na ile niezależnie – to kwestia sporna.
about-shannon = Claude Shannon i E. F. Moore budują maszynę, która gra za pomocą sieci oporników.
about-name = Parker Brothers sprzedaje ją jako Hex i nazwa się przyjmuje.
about-hardness = Gra okazuje się PSPACE-zupełna: szybki sposób na rozwiązanie każdej pozycji złamałby też ogromną klasę trudnych problemów.
about-program = Program pokonuje czołowego gracza na planszy 19×19.
about-advantage = Czy pierwszy ruch daje przewagę?
about-advantage-answer = Tak. Dowiedziono, że bez reguły zamiany wygrywa pierwszy gracz: dodatkowy kamień nigdy nie szkodzi, więc każdy zwycięski plan drugiego gracza dałoby się ukraść. Dowód nie mówi, jak wygrać, a dla dużych plansz nie znamy strategii wygrywającej.
about-size = Jaki rozmiar wybrać?
about-size-answer = Ucz się na 7×7, gdzie partia trwa kilka minut. 11×11 to klasyka. Na 13×13 i 19×19 bardziej liczą się dalekie plany.
about-levels = Czym różnią się poziomy?
about-levels-answer = Łatwy bywa nieuważny, Średni rozsądnie łączy i blokuje, a Trudny używa mostów i rzadko się myli. Ekspert i Mistrz liczą naprzód dzięki sieci neuronowej, która uczyła się, grając sama ze sobą. Podpowiada Mistrz.
exercise-count = { $number } z { $total }
exercise-open = Twój ruch
exercise-find = Znajdź ruch
exercise-connect = Połącz krawędzie
exercise-secure = Utrwal łańcuch
exercise-mark = Wskaż pola
exercise-follow = Idź za znakami
exercise-decide = Twój werdykt
exercise-closed = Przygaszone pola są poza grą i liczą się jako pola { blue-genitive }.
exercise-loses = { $cell } przegrywa
exercise-astray = Nie całkiem
exercise-shown = Oto rozwiązanie
exercise-solved = Brawo
exercise-other-way = Twoje { $cell } też wygrywa; w lekcji chodziło o { $model }.
exercise-pointed = Zaznaczono { $cell }.
exercise-wins = Wygrywa { color }
exercise-fill = Wypełnij losowo
exercise-leave = Zostaw
exercise-next = Dalej
exercise-next-lesson = Następna lekcja
exercise-finish = Zakończ
slip-missed-finish = Ruch { $cell } łączył twoje krawędzie. Wróć i dokończ.
slip-unblocked = { opponent } potrzebował tylko { $cell }, a to pole zostało wolne. Wróć i poszukaj bloku.
slip-link-cut = { opponent } wszedł na { $entry } w twoje połączenie od { $stone }, a potem przeciął je na { $cell }. Wróć i odpowiedz.
slip-refuted = Dotąd wygrana była twoja, ale odpowiedź { opponent-genitive } na { $cell } odwraca losy partii. Cofnij ruch i spójrz jeszcze raz.
gallery = Galeria szablonów
gallery-door = Zaatakuj kształt, potem go obroń
gallery-text = Szablon zachowuje połączenie, nawet gdy rywal gra pierwszy. Potrzebuje wszystkich swoich pustych pól.
gallery-edge = Do krawędzi
gallery-interior = Między kamieniami
gallery-cells = { $cells } { $cells ->
        [one] pole
        [few] pola
       *[other] pól
    }
gallery-change-sides = Zmień stronę
gallery-attack = Grasz jako { blue }. Stawiaj, gdzie chcesz, i nie daj { red-dative } połączyć góry z dołem.
gallery-held = Szablon wytrzymał, jak przy każdym ataku. Spróbuj innego albo stań po stronie { red-genitive }.
gallery-defend-it = Broń go
gallery-defend = Teraz grasz jako { red }, a { blue } zagrał { $cell }. Utrzymaj połączenie.
gallery-nudge = Szukaj drogi, która omija kamień { blue-genitive } na { $cell }.
gallery-defended = Wytrzymał. Każda runda sprawdza po razie każde pole szablonu.
gallery-another = Następny atak
handout-lesson = Kopiuj link do tej lekcji
handout-puzzle = Kopiuj link do tego zadania
handout-copied = Link skopiowany
handout-refused = Nie można otworzyć linku
handout-no-lesson = W tej wersji nie ma takiej lekcji. Link może być ucięty lub z nowszej wersji.
handout-no-puzzle = W tej wersji nie ma takiego zadania. Link może być ucięty lub z nowszej wersji.
handout-no-position = Pozycja w linku jest uszkodzona lub ucięta. Poproś o link ponownie.
check-working = Sprawdzanie pozycji
check-working-text = Silnik dowodzi, że wygrywa { color }. To może potrwać do 20 sekund.
check-refused = To nie zadanie
check-over = W tej pozycji partia jest już skończona.
check-lost = { color } ma ruch i przy najlepszej grze rywala przegrywa. Zmień kamienie lub stronę na ruchu.
check-any-move = { color } wygrywa tu każdym ruchem, więc nie ma czego szukać.
check-unproven = Silnik nie dowiódł, kto wygrywa. Dodaj kamieni lub wybierz mniejszą planszę.
puzzles = Zadania
puzzles-door = { $solved ->
    [0] Znajdź wygrywający ruch
   *[other] Rozwiązane: { $solved }
}
puzzles-door-daily = Czeka nowe zadanie dnia
puzzles-daily = Zadanie dnia Hex
puzzles-today = { $days ->
    [0] Zadania na dziś
    [one] Na dziś (seria: { $days } dzień)
    [few] Na dziś (seria: { $days } dni)
   *[other] Na dziś (seria: { $days } dni)
}
puzzles-rating = Ranking zadań
puzzles-tally = Rozwiązane: { $solved }, gwiazdki: { $stars }
puzzles-due = Do powtórki: { $due }
puzzles-themes = Według tematu
puzzles-own = Z twoich partii
puzzles-own-text = W każdej z tych pozycji wymknęła ci się pewna wygrana.
puzzles-lesson = Przejdź lekcję
puzzles-print = Drukuj arkusze zadań
puzzles-print-detail = { $count ->
    [one] { $count } zadanie z odpowiedzią
    [few] { $count } zadania z odpowiedziami
   *[other] { $count } zadań z odpowiedziami
}
puzzles-rated = ranking { $rating }
puzzles-theme = { $theme ->
    [finish] Ostatni kamień
    [bridge] Mosty
    [template] Szablony krawędziowe
    [double] Podwójne groźby
    [cut] Cięcia
    [ladder] Drabinki
    [escape] Wyjścia i widełki
    [defence] Obrona przed drabinką
    [intrusion] Wtargnięcia
    [distance] Bloki z dystansu
   *[reading] Walka w zwarciu
}
puzzles-theme-text = { $theme ->
    [finish] Jeden kamień łączy twoje krawędzie.
    [bridge] Wygraj mostami lub w porę napraw most.
    [template] Zbuduj kształt pewnie złączony z krawędzią.
    [double] Stwórz dwie groźby bez wspólnego pola.
    [cut] Wejdź między dwa łańcuchy rywala.
    [ladder] Prowadź drabinkę, wiedząc, gdzie się skończy.
    [escape] Zagraj przed własną drabinką.
    [defence] Zablokuj drabinkę rywala lub stań jej na drodze.
    [intrusion] Zagraj w moście lub szablonie rywala.
    [distance] Wygrywający ruch nie dotyka kamieni rywala.
   *[reading] Żaden wzór tu nie pomoże. Trzeba liczyć.
}
puzzles-grade = Poziom
puzzles-beginner = Nowicjusz
puzzles-improver = Uczeń
puzzles-advanced = Znawca
puzzles-master = Mistrz
puzzles-progress = Rozwiązano { $solved } z { $total }
puzzles-start = Start
puzzles-tile = Zadanie { $number }
puzzle-title = Zadanie: { $grade }
puzzle-set = Zadana pozycja
puzzle-task = { color } zaczyna i wygrywa
puzzle-threat = { opponent } grozi połączeniem.
puzzle-own = Tu umknęła ci wygrana.
puzzle-goal = { $down ->
    [true] Połącz górę z dołem.
   *[false] Połącz lewy bok z prawym.
}
puzzle-proven = Dowiedzione
puzzle-rating-moved = { $up ->
    [true] Twój ranking: { $rating } (+{ $change })
   *[false] Twój ranking: { $rating } (−{ $change })
}
puzzle-replying = { opponent } odpowiada…
puzzle-answered = { opponent } odpowiada { $cell }.
puzzle-right = Dobrze
puzzle-winning = Wciąż wygrywasz
puzzle-winning-advice = Graj dalej.
puzzle-unsure = Zobaczmy
puzzle-unclear = Trudno ocenić
puzzle-unclear-advice = Graj dalej, by rozstrzygnąć.
puzzle-loses = { $cell } przegrywa
puzzle-lost = Wygrana przepadła
puzzle-lost-advice = Spróbuj znów lub graj dalej, by poznać powód.
puzzle-certain = Pewne
puzzle-solved = Rozwiązane
puzzle-flawless = Bezbłędnie
puzzle-next = Następne
puzzle-done = Gotowe
puzzle-cell-shaded = zacienione, łączy { $cell }
puzzle-joined = { color } połączył obie krawędzie.
puzzle-uncuttable = { opponent } nie przetnie żadnego z zacienionych połączeń.
