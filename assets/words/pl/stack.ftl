stack = Hex Stack
stack-color = { $color ->
   *[red] czerwony
    [blue] niebieski
    [yellow] żółty
    [green] zielony
    [purple] fioletowy
    [orange] pomarańczowy
    [cyan] błękitny
    [pink] różowy
}
stack-layer = { $count ->
    [one] { $count } { stack-color-one }
    [few] { $count } { stack-color-few }
   *[other] { $count } { stack-color-many }
}
stack-layer-on = { $upper }, niżej { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, puste
stack-cell-rock = { $cell }, skała
stack-slot = Stos { $slot }, { $stack }
stack-slot-played = Stos { $slot }, zagrany
stack-in-tray = { stack-slot }.
stack-surface = Plansza i tacka
stack-levels = Poziomy
stack-level = Poziom { $level }
stack-endless = Maraton
stack-relaxed-endless = Maraton na luzie
stack-daily = Zadanie dnia
stack-daily-of = Zadanie z { $date }
stack-tiles = { $tiles } { $tiles ->
        [one] płytka
        [few] płytki
       *[other] płytek
    }
stack-points = { $points } pkt
stack-tiles-of = { $cleared } z { $tiles } { $tiles ->
        [one] płytki
        [few] płytek
       *[other] płytek
    }
stack-stacks-of = { $played } z { $stacks } { $stacks ->
        [one] stosu
        [few] stosów
       *[other] stosów
    }
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Wynik { $points }
stack-door = Hex Stack dnia
stack-door-fresh = 30 stosów na dziś
stack-door-played = Rekord { $best }, norma { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Zapisana gra przepadnie: { $standing }.
stack-best-run = Rekord: poziom { $level }, { stack-points }
stack-last-run = Ostatnio: poziom { $level }, { stack-points }
stack-best-endless = Rekord: { stack-points }
stack-today = Dziś: 1. próba { $first }, rekord { $best }, norma { $par }
stack-rules = Zasady
stack-play = Graj
stack-continue = Kontynuuj
stack-result = Wynik
stack-play-today = Graj dziś
stack-play-again = Jeszcze raz
stack-new-game = Nowa gra
stack-replace = Zacząć od nowa?
stack-levels-pitch = Klasyka: osiągaj cele, gdy przybywa kolorów i skał.
stack-endless-pitch = Jedna długa gra. Narzędzia wracają co 100 płytek.
stack-daily-pitch = Te same 30 stosów dla wszystkich. Pobij normę.
stack-storage = Postępy są tylko na tym urządzeniu i znikną po usunięciu danych witryny lub folderu danych. Kopię wyeksportujesz w Ustawieniach.
stack-goal-level = Do zbicia: { stack-tiles }.
stack-goal-endless = Narzędzia wracają co { stack-tiles }.
stack-goal-daily = Zdobądź jak najwięcej z { $stacks } { $stacks ->
        [one] stosu
        [few] stosów
       *[other] stosów
    }.
stack-par = Norma to { stack-points }. Dziś bez narzędzi.
stack-new-color = Narzędzia uzupełnione, dochodzi { stack-color }.
stack-restocked = Narzędzia i podpowiedzi uzupełnione.
stack-tiles-cleared = Zbite: { stack-tiles } za { stack-points }.
stack-refuse-ended = Gra się skończyła.
stack-refuse-played = Ten stos już zagrano.
stack-refuse-taken = Wybierz puste pole.
stack-refuse-no-stack = Wybierz stos na planszy.
stack-refuse-no-hammer = Nie masz już młotka.
stack-refuse-no-redeal = Nie masz już wymiany.
stack-refuse-no-hints = Nie masz już podpowiedzi.
stack-use-hammer = Plansza jest pełna. Użyj młotka.
stack-choose-target = Wybierz stos do rozbicia.
stack-nothing-to-smash = Nie ma jeszcze czego rozbijać.
stack-pick-first = Najpierw wybierz stos z tacki.
stack-space-short = Mało miejsca: szukaj łączenia.
stack-shown-hammer = Rada: rozbij stos w kółku.
stack-shown-redeal = Rada: każdy ruch zapełni planszę, więc użyj wymiany.
stack-shown-place = Rada: połóż zaznaczony stos na polu z kółkiem.
stack-coach-drag = Przeciągnij stos na planszę lub dotknij go, a potem pola.
stack-coach-no-match = Nic nie pasuje, więc zagraj dowolny stos. Gdy tacka opustoszeje, dojdą trzy nowe.
stack-coach-merge = Połóż stos obok tego samego koloru, a się połączą.
stack-coach-gather = Zbierz 10 płytek jednego koloru, by je zbić.
stack-coach-clear = 10 płytek jednego koloru znika. Zbijaj, aż zapełnisz pasek.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, wybrano.
stack-put-down = { $name }, odłożono.
stack-cancelled = Anulowano
stack-aim-gathers = { $cell }, na { $on } zbierze się: { stack-layer }
stack-aim-clears = { $cell }, na { $on } zniknie: { stack-layer }
stack-placed = Położono na { $cell }: { $stack }.
stack-merged = Z { $from } na { $to } przechodzi: { stack-layer }.
stack-cleared = Zbite: { stack-layer } za { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Nowe stosy. { $tray }
stack-redealt = Wymieniono. { $tray }
stack-smashed = Rozbito na { $cell }: { $stack }.
stack-hint-place = Podpowiedź: połóż stos { $slot } na { $cell }.
stack-hint-hammer = Podpowiedź: użyj młotka na { $cell }.
stack-hint-redeal = Podpowiedź: najpierw użyj wymiany.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = Zbijasz { $count }!
stack-cheer = { $clears ->
    [2] Dublet!
    [3] Tryplet!
    [4] Wspaniale!
   *[other] Nie do zatrzymania!
}
stack-tag-points = +{ $points }
stack-tag-chain = Seria ×{ $clears }  +{ $points }
stack-hammer = Młotek
stack-redeal = Wymiana
stack-hint = Rada
stack-tool-left = { $tool }, zostało: { $left }
stack-keys =
    1, 2, 3 wybór · strzałki cel · Enter ruch
    X młotek · R wymiana · H rada
stack-mute = Wycisz
stack-unmute = Włącz dźwięk
stack-menu = Menu
stack-result-copied = Wynik skopiowany
stack-paused = Pauza
stack-resume = Wznów
stack-restart-level = Poziom od nowa
stack-restart-new = Od nowa z innymi stosami
stack-report = Zgłoś problem
stack-reduce-motion = Ogranicz animacje
stack-reduce-motion-detail = Ruchy wykonują się bez animacji
stack-restart-puzzle = Zadanie od nowa
stack-restart-question = Zacząć od nowa?
stack-restart-text = Płytki i punkty z tej próby przepadną.
stack-first-try = Dotychczasowy wynik, { stack-points }, zaliczy się jako pierwsza próba tego zadania.
stack-restart = Od nowa
stack-level-complete = Poziom { $level } ukończony
stack-medal = POZIOM
stack-level-bonus = +{ $points } premii za poziom
stack-next = Dalej: { stack-tiles }
stack-next-color = Dalej: { stack-tiles }, dochodzi { stack-color }
stack-next-rock = Dalej: { stack-tiles } i nowa skała
stack-next-color-rock = Dalej: { stack-tiles }, { stack-color } i nowa skała
stack-no-room = Brak miejsca
stack-level-lost = Poziom { $level }, { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Norma { $par }: { $verdict }, { $best }
stack-best = rekord { $points }
stack-new-best = nowy rekord
stack-above-par = { $points } ponad normę
stack-below-par = { $points } poniżej normy
stack-at-par = równo z normą
stack-share = Sixfold Hex Stack { $date }: { stack-points } w { $time }, { $verdict }
stack-share-replay = { stack-share } (pierwsza próba: { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (pierwsza próba: { $first })
stack-next-level = Następny poziom
stack-retry = Ponów
stack-new-stacks = Nowe stosy
stack-copy-result = Kopiuj wynik
stack-rules-play = Zagraj stos
stack-rules-play-text = Przeciągnij jeden z trzech stosów na puste pole albo dotknij go, a potem pola. Gdy zagrasz wszystkie, dojdą trzy nowe. Na skałach nie kładzie się stosów.
stack-rules-merge = Łączenie
stack-rules-merge-text = Liczba na stosie mówi, ile płytek ma jego górna warstwa. Sąsiedzi o tym samym kolorze na wierzchu zbierają te warstwy na największej. Przy remisie zbiera stos właśnie zagrany lub odsłonięty, a w przeciwnym razie pierwszy sąsiad zgodnie z ruchem wskazówek zegara, licząc od góry. Odsłonięte kolory też się łączą.
stack-rules-clear = Zbicie
stack-rules-clear-text = Dziesięć lub więcej płytek jednego koloru znika, po 10 punktów za każdą. Drugie zbicie w ruchu dodaje 50 punktów, trzecie 100 itd. Gra się kończy, gdy plansza jest pełna i nie masz młotka.
stack-rules-tools = Narzędzia
stack-rules-tools-text = Młotek niszczy jeden stos, bez punktów. Wymiana podmienia stosy pozostałe na tacce. Podpowiedź patrzy dwa ruchy naprzód, a powtórzenie tej samej jest darmowe. W trybach klasycznych nie ma cofania.
stack-rules-advice = Wskazówki
stack-rules-advice-text = Gdy brak miejsca, wybieraj ruchy, które łączą. Zachowaj młotek do zapełnienia planszy i użyj go na najbardziej wymieszanym stosie.
stack-rules-levels = Poziomy
stack-rules-levels-text = Zbij wymaganą liczbę płytek, a dostaniesz 100 punktów razy numer poziomu. Każdy poziom daje młotek, wymianę i trzy podpowiedzi, ale da się go przejść bez nich. Przegrany poziom można powtórzyć.
stack-rules-modes = Maraton i zadanie dnia
stack-rules-modes-text = W maratonie przybywa kolorów, a narzędzia i podpowiedzi wracają co 100 płytek. Zadanie dnia daje wszystkim te same 30 stosów, bez narzędzi; norma to wynik gry według podpowiedzi.
stack-rules-keys = Klawisze
stack-rules-keys-text = 1, 2 i 3 wybierają stos. Strzałki przesuwają kursor, a Enter lub spacja kładzie stos. H to podpowiedź, X młotek, R wymiana, U cofnięcie. Esc anuluje.
stack-rules-time = Czas i zapis
stack-rules-time-text = Stoper nie narzuca limitu i staje, gdy cię nie ma.
stack-how-to-play = Jak grać w Hex Stack
stack-show = Pokaż
stack-examples = Przykłady
stack-example = Przykład
stack-step = Krok
stack-next-step = Następny krok
stack-example-merge = Łączenie
stack-example-merge-moral = Pasujące wierzchy zbierają się na największej górnej warstwie.
stack-example-tie = Remis
stack-example-tie-moral = Przy remisie zbiera stos właśnie zagrany, inaczej pierwszy od góry zgodnie z ruchem zegara.
stack-example-clear = Zbicie
stack-example-clear-moral = Siedem czerwonych i trzy dają dziesięć i znikają. Potem łączą się niebieskie spod nich.
stack-example-chain = Seria
stack-example-chain-moral = Każde kolejne zbicie w jednym ruchu jest warte o 50 punktów więcej od poprzedniego.
stack-example-smash = Młotek
stack-example-smash-moral = Na pełnej planszy rozbij najbardziej wymieszany stos, by zrobić miejsce.
stack-example-board = Mała plansza z takimi stosami: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = Środek jest wolny.
stack-example-full = Plansza jest pełna.
stack-example-hammered = Młotek zwalnia pole. Te płytki nie dają punktów.
stack-example-play = Połóż na środku: { $stack }.
stack-example-gathers = Łączy się { stack-color }: { $before } + { $count } daje { $total }.
stack-example-clears = { $bonus ->
    [0] Zbite: { stack-layer } za { stack-points }.
   *[other] Zbite: { stack-layer } za { stack-points } i { $bonus } za serię.
}
stack-color-one = { $color ->
    [blue] niebieska
    [yellow] żółta
    [green] zielona
    [purple] fioletowa
    [orange] pomarańczowa
    [cyan] błękitna
    [pink] różowa
   *[red] czerwona
}
stack-color-few = { $color ->
    [blue] niebieskie
    [yellow] żółte
    [green] zielone
    [purple] fioletowe
    [orange] pomarańczowe
    [cyan] błękitne
    [pink] różowe
   *[red] czerwone
}
stack-color-many = { $color ->
    [blue] niebieskich
    [yellow] żółtych
    [green] zielonych
    [purple] fioletowych
    [orange] pomarańczowych
    [cyan] błękitnych
    [pink] różowych
   *[red] czerwonych
}
