### Diagrams and printed sheets.

paper-coordinates = Coordinates
paper-monochrome = Black and white

diagram = Diagram
diagram-numbers = Move numbers
diagram-marks = Marks
diagram-svg = Save SVG
diagram-png = Save PNG

sheets-blank = Blank boards
sheets-puzzles = Puzzle sheets
sheets-per-page = Boards on a page
sheets-format = Paper
sheets-a4 = A4
sheets-letter = US Letter
sheets-answers = Answers
sheets-answers-detail = On a page of their own
sheets-preview = { $pages ->
    [one] A preview of the page
   *[other] A preview of the first of { $pages } pages
}
sheets-save = { $pages ->
    [one] Save PDF to print
   *[other] Save PDF, { $pages } pages
}

## On the paper. $red, $blue and $name are colours.

sheets-task = { $title }: { $name } to play and win
sheets-answer = { $title }: { $cells }
sheets-either = { $first } or { $next }
sheets-footer = Hex: take turns to fill a cell. { $red } joins top to bottom, { $blue } joins left to right.
