paper-coordinates = Współrzędne
paper-monochrome = Czarno-biały
diagram = Diagram
diagram-numbers = Numery ruchów
diagram-marks = Znaki
diagram-svg = Zapisz SVG
diagram-png = Zapisz PNG
sheets-blank = Puste plansze
sheets-puzzles = Arkusze zadań
sheets-per-page = Plansze na stronie
sheets-format = Papier
sheets-a4 = A4
sheets-letter = US Letter
sheets-answers = Odpowiedzi
sheets-answers-detail = Na osobnej stronie
sheets-preview = { $pages ->
    [one] Podgląd strony
    [few] Podgląd pierwszej z { $pages } stron
   *[other] Podgląd pierwszej z { $pages } stron
}
sheets-save = { $pages ->
    [one] Zapisz PDF do druku
    [few] Zapisz PDF, { $pages } strony
   *[other] Zapisz PDF, { $pages } stron
}
sheets-task = { $title }: { $name } zaczyna i wygrywa
sheets-answer = { $title }: { $cells }
sheets-either = { $first } lub { $next }
sheets-footer = Hex: na zmianę zajmujcie pola. { $red } łączy górę z dołem, { $blue } lewy bok z prawym.
