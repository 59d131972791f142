paper-coordinates = Koordinaten
paper-monochrome = Schwarzweiß
diagram = Diagramm
diagram-numbers = Zugnummern
diagram-marks = Marken
diagram-svg = SVG sichern
diagram-png = PNG sichern
sheets-blank = Leere Bretter
sheets-puzzles = Rätselblätter
sheets-per-page = Bretter pro Seite
sheets-format = Papier
sheets-a4 = A4
sheets-letter = US Letter
sheets-answers = Lösungen
sheets-answers-detail = Auf eigener Seite
sheets-preview = { $pages ->
    [one] Vorschau der Seite
   *[other] Vorschau der ersten von { $pages } Seiten
}
sheets-save = { $pages ->
    [one] Druck-PDF speichern
   *[other] PDF speichern, { $pages } Seiten
}
sheets-task = { $title }: { $name } zieht und gewinnt
sheets-answer = { $title }: { $cells }
sheets-either = { $first } oder { $next }
sheets-footer = Hex: Füllt abwechselnd ein Feld. { $red } verbindet oben und unten, { $blue } links und rechts.
