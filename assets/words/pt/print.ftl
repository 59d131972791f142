paper-coordinates = Coordenadas
paper-monochrome = Preto e branco
diagram = Diagrama
diagram-numbers = Numerar lances
diagram-marks = Marcas
diagram-svg = Salvar SVG
diagram-png = Salvar PNG
sheets-blank = Tabuleiros vazios
sheets-puzzles = Folhas de problemas
sheets-per-page = Tabuleiros por página
sheets-format = Papel
sheets-a4 = A4
sheets-letter = Carta
sheets-answers = Respostas
sheets-answers-detail = Em página separada
sheets-preview = { $pages ->
    [1] Prévia da página
    [one] Prévia da primeira de { $pages } páginas
   *[other] Prévia da primeira de { $pages } páginas
}
sheets-save = { $pages ->
    [1] Salvar PDF
    [one] Salvar PDF, { $pages } páginas
   *[other] Salvar PDF, { $pages } páginas
}
sheets-task = { $title }: { $name } joga e vence
sheets-answer = { $title }: { $cells }
sheets-either = { $first } ou { $next }
sheets-footer = Hex: cada um ocupa uma casa por vez. { $red } liga topo e base; { $blue }, esquerda e direita.
