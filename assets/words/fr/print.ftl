paper-coordinates = Coordonnées
paper-monochrome = Noir et blanc
diagram = Diagramme
diagram-numbers = Numéros des coups
diagram-marks = Marques
diagram-svg = Exporter SVG
diagram-png = Exporter PNG
sheets-blank = Plateaux vides
sheets-puzzles = Fiches de problèmes
sheets-per-page = Plateaux par page
sheets-format = Papier
sheets-a4 = A4
sheets-letter = Lettre US
sheets-answers = Solutions
sheets-answers-detail = Sur une page à part
sheets-preview = { $pages ->
    [1] Aperçu de la page
    [one] Aperçu de la première des { $pages } pages
   *[other] Aperçu de la première des { $pages } pages
}
sheets-save = { $pages ->
    [1] Enregistrer le PDF
    [one] Enregistrer le PDF, { $pages } pages
   *[other] Enregistrer le PDF, { $pages } pages
}
sheets-task = { $title } : { $name } joue et gagne
sheets-answer = { $title } : { $cells }
sheets-either = { $first } ou { $next }
sheets-footer = Hex : remplissez une case à tour de rôle. { $red } relie le haut au bas, { $blue } la gauche à la droite.
