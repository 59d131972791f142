stack-journey = Podróż
stack-journey-level = Podróż, poziom { $level }
stack-map = Mapa
stack-play-level = Graj: poziom { $level }
stack-locked = zablokowany
stack-hard = trudny
stack-meadow = Łąka
stack-harbor = Port
stack-glacier = Lodowiec
stack-canyon = Kanion
stack-skies = Przestworza
stack-volcano = Wulkan
stack-rules-journey-text = Każdy poziom ma własną planszę i cel, zawsze daje te same stosy i da się go przejść bez narzędzi. Wygrana w normie daje trzy gwiazdki, a z przekroczeniem najwyżej o jedną czwartą – dwie. Cofać można do rozdania nowych stosów.
stack-rules-cells = Pola specjalne
stack-puzzles = Zadania Stack
stack-puzzle = Zadanie { $number }
stack-puzzles-pitch = Małe plansze, wszystkie stosy na widoku.
stack-puzzles-text = Widzisz wszystkie stosy i możesz cofać do woli. Najkrótsze rozwiązanie daje trzy gwiazdki.
stack-puzzles-solved = Rozwiązano { $solved } z { $all }
stack-shortest = do rozwiązania wystarczy: { stack-placements }
stack-to-come = Potem
stack-to-come-label = Następne stosy: { $stacks }
stack-stars = { $stars } { $stars ->
        [one] gwiazdka
        [few] gwiazdki
       *[other] gwiazdek
    }
stack-stars-of = Gwiazdki: { $stars } z { $most }
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = Do zdobycia: { stack-stars }
stack-placements = { $placements } { $placements ->
        [one] ruch
        [few] ruchy
       *[other] ruchów
    }
stack-placements-of = { $played } (norma { $par })
stack-placements-left = Zostało: { $left }
stack-goal-tiles = Do zbicia: { stack-tiles }.
stack-goal-color = Do zbicia: { stack-layer }.
stack-goal-crates = Rozbij wszystkie skrzynie.
stack-goal-ice = Odmroź wszystkie stosy.
stack-goal-empty = Opróżnij planszę.
stack-goal-limit = Masz { stack-placements }.
stack-left-tiles = Jeszcze { stack-tiles }
stack-left-color = Jeszcze { stack-layer }
stack-left-crates = Jeszcze { $count } { $count ->
        [one] skrzynia
        [few] skrzynie
       *[other] skrzyń
    }
stack-left-ice = Jeszcze { $count } { $count ->
        [one] stos
        [few] stosy
       *[other] stosów
    } w lodzie
stack-left-stacks = { $count } { $count ->
        [one] stos
        [few] stosy
       *[other] stosów
    } na planszy
stack-still-to-do = { $progress }.
stack-to-retry = do powtórki
stack-feature-lock = kłódka, do otwarcia { stack-tiles }
stack-feature-crate = { $hits ->
    [one] skrzynia
    [few] stalowa skrzynia
   *[other] stalowa skrzynia
}
stack-feature-ice = { $hits ->
    [one] lód
    [few] gruby lód
   *[other] gruby lód
}
stack-feature-paint = pomalowane na { stack-color }
stack-feature-portal = portal do { $twin }
stack-feature-vent = krater, zbija przy { $tiles }
stack-rule-lock = Zbij tyle płytek, ile pokazuje kłódka, by ją otworzyć.
stack-rule-crate = { $hits ->
    [one] Zbicie obok skrzyni ją rozbija.
    [few] Stalowa skrzynia wymaga { $hits } zbić obok.
   *[other] Stalowa skrzynia wymaga { $hits } zbić obok.
}
stack-rule-ice = { $hits ->
    [one] Zbicie obok zamrożonego stosu go uwalnia.
    [few] Gruby lód wymaga { $hits } zbić obok.
   *[other] Gruby lód wymaga { $hits } zbić obok.
}
stack-rule-paint = Malowane pole przyjmuje tylko swój kolor na wierzchu.
stack-rule-portal = Stosy na parze portali łączą się jak sąsiednie.
stack-rule-vent = Na kraterze do zbicia wystarczy { $tiles } w jednym kolorze.
stack-worn-lock = Kłódka na { $cell } się otworzyła.
stack-worn-crate = { $hits ->
    [one] Skrzynia na { $cell } się rozpadła.
    [few] Skrzynia na { $cell } straciła okucia.
   *[other] Skrzynia na { $cell } straciła okucia.
}
stack-worn-ice = { $hits ->
    [one] Stos na { $cell } odtajał.
    [few] Lód na { $cell } pękł.
   *[other] Lód na { $cell } pękł.
}
stack-coach-first = Przeciągnij stos między czerwone, by zebrać dziesięć.
stack-coach-touch = Sąsiednie kolory się łączą, a dziesiątka znika.
stack-coach-layers = Najpierw łączą się górne kolory, potem te pod nimi.
stack-undo = Cofnij
stack-undone = Cofnięto. { $tray }
stack-use-tool = Żaden stos nie pasuje na wolne pole. Użyj narzędzia.
stack-refuse-frozen = Młotek nie rozbije lodu.
stack-refuse-dead-end = Stąd nie ma rozwiązania. Cofnij ruch.
stack-refuse-no-undo = W tym trybie nie ma cofania.
stack-refuse-nothing-to-undo = Nie ma jeszcze czego cofać.
stack-refuse-dealt = Cofać można tylko do ostatniego rozdania.
stack-keys-journey =
    1, 2, 3 wybór · strzałki cel · Enter ruch
    U cofnij · X młotek · R wymiana · H rada
stack-keys-puzzle =
    1, 2, 3 wybór · strzałki cel · Enter ruch
    U cofnij · H rada
stack-world-complete = Ukończono: { $world }
stack-journey-complete = Podróż ukończona
stack-puzzle-solved = Zadanie { $number } rozwiązane
stack-won-in = { stack-stars }: { stack-placements }, norma { $par }
stack-out-of-placements = Koniec ruchów
stack-out-of-stacks = Koniec stosów
stack-next-puzzle = Następne
stack-done = Gotowe
stack-review = Przegląd
stack-your-game = Twoja gra
stack-par-game = Norma
stack-move-before = Poprzedni ruch
stack-move-after = Następny ruch
stack-watch = Obejrzyj
stack-play-from-here = Graj stąd
stack-searching = Szukam, co poszło nie tak…
stack-replay-step = { $step ->
    [0] Przed ruchem 1 z { $steps }.
   *[other] Po ruchu { $step } z { $steps }.
}
stack-turning-point = { $lost ->
    [true] Błąd w ruchu { $step }. Zaznaczony stos na polu z kółkiem jeszcze daje wygraną.
   *[false] Błąd w ruchu { $step }. Zaznaczony stos na polu z kółkiem jeszcze daje normę.
}
stack-replay-board = Plansza: { $stacks }
stack-marked-place = Stos { $slot } na { $cell }.
stack-marked-hammer = Młotek na { $cell }.
stack-marked-redeal = Wymiana.
stack-calendar = Zadania dnia
stack-earlier-month = Poprzedni miesiąc
stack-later-month = Następny miesiąc
stack-month = { $month ->
   *[1] Styczeń
    [2] Luty
    [3] Marzec
    [4] Kwiecień
    [5] Maj
    [6] Czerwiec
    [7] Lipiec
    [8] Sierpień
    [9] Wrzesień
    [10] Październik
    [11] Listopad
    [12] Grudzień
} { $year }
stack-weekday = { $weekday ->
   *[0] Pn
    [1] Wt
    [2] Śr
    [3] Cz
    [4] Pt
    [5] So
    [6] Nd
}
stack-day-scores = 1. próba { $first }, rekord { $best }, norma { $par }
stack-day-missed = Wciąż otwarte, ale serię wydłuża tylko dzisiejsze.
stack-streak = Seria: { $days } { $days ->
        [one] dzień
        [few] dni
       *[other] dni
    }
stack-current-streak = Seria
stack-longest-streak = Rekord serii
stack-days-played = Dni gry
stack-par-made = Z normą
stack-par-first-try = Norma od razu
stack-best-day = Rekord
stack-figure = { $name }: { $figure }
