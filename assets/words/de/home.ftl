home-hex = Hex
home-hex-pitch = Verbinde deine zwei Ränder, bevor es der Gegner schafft.
home-stack-pitch = Verschmilz gleiche Farben und räum je zehn ab.
home-play = Spielen
home-my-level = Auf meiner Stufe
home-choose = Partie wählen
home-continue = Weiter
home-new-game = Neues Spiel
home-first-game-label = Erste Partie Hex spielen
home-choose-label = Hex spielen, Partie wählen
home-play-label = { $game } spielen
home-continue-label = { $game } fortsetzen
home-new-game-label = Neues Spiel: { $game }
home-games = Deine Partien
home-game-label = Hex fortsetzen, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Alle { $count } Partien
    [one] Alle { $count } Partien ({ $waiting } wartet)
   *[other] Alle { $count } Partien ({ $waiting } warten)
}
reminder-title = Fortschritt sichern
reminder-text = Ein Browser kann die Daten dieser Seite löschen. Safari tut das nach sieben Tagen ohne Besuch. Exportiere ein Backup, oder leg Sixfold auf den Home-Bildschirm und importiere es dort.
reminder-back-up = Sichern
reminder-later = Später
