home-hex = Hex
home-hex-pitch = Połącz swoje dwie krawędzie, zanim rywal połączy swoje.
home-stack-pitch = Łącz kolory i zbijaj je dziesiątkami.
home-play = Graj
home-my-level = Na moim poziomie
home-choose = Wybierz grę
home-continue = Kontynuuj
home-new-game = Nowa gra
home-first-game-label = Zagraj pierwszą partię Hex
home-choose-label = Graj w Hex, wybierz grę
home-play-label = Graj: { $game }
home-continue-label = Kontynuuj: { $game }
home-new-game-label = Nowa gra: { $game }
home-games = Twoje partie
home-game-label = Kontynuuj Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Wszystkie partie: { $count }
    [one] Wszystkie: { $count } ({ $waiting } czeka)
    [few] Wszystkie: { $count } ({ $waiting } czekają)
   *[other] Wszystkie: { $count } ({ $waiting } czeka)
}
reminder-title = Zabezpiecz postępy
reminder-text = Przeglądarka może usunąć dane tej strony. Safari robi to po siedmiu dniach bez wizyty. Wyeksportuj kopię zapasową albo dodaj Sixfold do ekranu głównego i tam ją zaimportuj.
reminder-back-up = Zrób kopię
reminder-later = Nie teraz
