color = { $color ->
   *[red] Rouge
    [blue] Bleu
    [black] Noir
    [white] Blanc
}
opponent = { $color ->
   *[red] Bleu
    [blue] Rouge
    [black] Blanc
    [white] Noir
}
red = { $monochrome ->
    [true] Noir
   *[false] Rouge
}
blue = { $monochrome ->
    [true] Blanc
   *[false] Bleu
}
you = Vous
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-expert = Expert
level-master = Maître
scores-none-on-size = Aucune partie sur cette taille.
scores-score = Victoires : { $wins } ({ $unaided_wins } sans aide), défaites : { $losses }.
board = Plateau de Hex
board-whole = Voir tout le plateau
board-dimensions = { $size }×{ $size }
board-picture = { $stones ->
    [one] Plateau { $size }×{ $size } avec { $stones } pierre
   *[other] Plateau { $size }×{ $size } avec { $stones } pierres
}
board-cell-empty = { $cell }, vide
board-cell-stone = { $color ->
   *[red] { $cell }, rouge
    [blue] { $cell }, bleu
    [black] { $cell }, noir
    [white] { $cell }, blanc
}
board-last-move = dernier coup
board-sign-hint = indice
board-sign-good = bon coup
board-sign-bad = erreur
board-sign-dot = marquée
board-mark-label = étiquette { $text }
board-mark-circle = cercle
board-mark-square = carré
board-mark-triangle = triangle
board-mark-cross = croix
board-mark-shaded = teintée
board-mark-arrow = flèche vers { $to }
board-mark-line = trait vers { $to }
board-must-play = zone obligée
board-cell-closed = { $cell }, hors jeu
board-template = { $template ->
   *[bridge] Pont
    [second-row] Deuxième ligne
    [ziggurat] Ziggourat
    [split] Gabarit fendu
    [third-row-pair] Paire en 3e ligne
    [fourth-row] Quatrième ligne
    [wide-fourth-row] Quatrième ligne large
    [fourth-row-pair] Paire en 4e ligne
    [fifth-row] Cinquième ligne
    [wheel] Roue
    [crescent] Croissant
    [wall] Mur
}
board-row-template = Gabarit de ligne { $row }
board-ladder = Échelle de ligne { $row }
board-link = { $to ->
    [top] reliée en haut
    [bottom] reliée en bas
    [left] reliée à gauche
    [right] reliée à droite
   *[cell] pont vers { $to }
}
board-played = { color } a joué { $cell }.
board-hint-at = Indice : { $cell }.
board-note = { $heading }. { $body }
board-place-here = Poser ici
board-hint = Indice
board-swap = Échanger
board-restart = Rejouer
board-try-again = Réessayer
board-analyse = Analyser
board-play-on = Continuer
board-first = Premier coup
board-previous = Coup précédent
board-next = Coup suivant
board-last = Dernier coup
step-swap = échange
step-swap-pieces = échange de pierres
step-pass = passe
step-resign = abandon
step-forfeit = forfait
step-setup = placement
fault = { $kind ->
    [resigning] Abandon d’une partie gagnée
    [swap] Échange mal jugé
    [missed-win] Coup gagnant manqué
    [left-open] Lien non défendu
    [inside] Coup dans un lien sûr
    [ignored-threat] Menace ignorée
    [key-cell] Case clé délaissée
    [useless-stone] Case inutile jouée
    [missed-link] Lien manqué
    [allowed-link] Lien concédé
    [blocking] Mauvais blocage
    [short-step] Trop petits pas
   *[rim] Coup trop excentré
}
rule-size = Taille { $size } non prise en charge : les plateaux sont carrés et vont de { $least } à { $most }.
rule-no-engine = Le moteur s’arrête à { $most } : ce plateau n’a donc ni ordi, ni indices, ni chances de gain, ni connexions.
rule-not-a-cell = « { $text } » n’est pas une case ; écrivez une lettre et un nombre, comme f6.
rule-off-board = { $cell } est hors du plateau.
rule-occupied = { $cell } est occupée.
rule-misplaced-swap = L’échange ne peut répondre qu’à la première pierre.
rule-swap-disabled = Cette partie se joue sans la règle de l’échange.
rule-out-of-turn = C’est au tour de l’autre joueur.
rule-record-only = Ce coup ne peut figurer que dans une notation.
rule-game-over = La partie est finie.
record-empty = La notation est vide.
record-too-large = La notation est trop grande : la limite est de { $megabytes } Mo.
record-too-many-nodes = La notation est trop grande : la limite est de { $nodes } nœuds.
record-no-moves-in-link = Aucun coup dans ce lien : téléchargez le fichier SGF de la partie sur ce site et importez-le.
record-not-hex = Cette notation est celle d’un autre jeu que Hex.
record-truncated = La notation est tronquée : elle s’arrête avant sa parenthèse fermante.
record-malformed = Ligne { $line } : « { $text } » n’est pas du SGF valide.
record-size-needed = Coup { $number } : taille requise, car { $cell } sort d’un plateau 11x11 ; commencez la liste par la taille, comme 13x13.
record-unreadable-move = Coup { $number } : « { $text } » est illisible ; un coup s’écrit comme f6.
record-illegal-move = Coup { $number } : { $cause }
record-library-full = La bibliothèque est pleine. Supprimez des parties pour faire de la place ; aucune n’est retirée d’office.
