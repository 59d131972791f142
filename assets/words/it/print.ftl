paper-coordinates = Coordinate
paper-monochrome = Bianco e nero
diagram = Diagramma
diagram-numbers = Numeri di mossa
diagram-marks = Segni
diagram-svg = Salva SVG
diagram-png = Salva PNG
sheets-blank = Tavolieri vuoti
sheets-puzzles = Schede di problemi
sheets-per-page = Tavolieri per pagina
sheets-format = Carta
sheets-a4 = A4
sheets-letter = US Letter
sheets-answers = Soluzioni
sheets-answers-detail = Su pagina a parte
sheets-preview = { $pages ->
    [one] Anteprima della pagina
   *[other] Anteprima della prima di { $pages } pagine
}
sheets-save = { $pages ->
    [one] Salva PDF
   *[other] Salva PDF, { $pages } pagine
}
sheets-task = { $title }: il { $name } muove e vince
sheets-answer = { $title }: { $cells }
sheets-either = { $first } o { $next }
sheets-footer = Hex: a turno si occupa una cella. Il { $red } unisce alto e basso, il { $blue } sinistra e destra.
