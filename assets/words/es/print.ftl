paper-coordinates = Coordenadas
paper-monochrome = Blanco y negro
diagram = Diagrama
diagram-numbers = Numerar jugadas
diagram-marks = Marcas
diagram-svg = Guardar SVG
diagram-png = Guardar PNG
sheets-blank = Tableros vacíos
sheets-puzzles = Hojas de problemas
sheets-per-page = Tableros por página
sheets-format = Papel
sheets-a4 = A4
sheets-letter = Carta
sheets-answers = Soluciones
sheets-answers-detail = En página aparte
sheets-preview = { $pages ->
    [one] Vista previa de la página
   *[other] Vista previa de la primera de { $pages } páginas
}
sheets-save = { $pages ->
    [one] Guardar PDF
   *[other] Guardar PDF, { $pages } páginas
}
sheets-task = { $title }: { $name } juega y gana
sheets-answer = { $title }: { $cells }
sheets-either = { $first } o { $next }
sheets-footer = Hex: se ocupa una casilla por turno. { $red } une arriba y abajo; { $blue }, izquierda y derecha.
