stack = Hex Stack
stack-color = { $color ->
   *[red] rouge
    [blue] bleu
    [yellow] jaune
    [green] vert
    [purple] violet
    [orange] orange
    [cyan] cyan
    [pink] rose
}
stack-layer = { $count ->
    [one] { $count } { stack-color }
   *[other] { $count } { stack-colors }
}
stack-layer-on = { $upper } sur { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, vide
stack-cell-rock = { $cell }, rocher
stack-slot = Pile { $slot }, { $stack }
stack-slot-played = Pile { $slot }, jouée
stack-in-tray = { stack-slot }.
stack-surface = Plateau et réserve
stack-levels = Niveaux
stack-level = Niveau { $level }
stack-endless = Sans fin
stack-relaxed-endless = Sans fin (zen)
stack-daily = Défi du jour
stack-daily-of = Défi du { $date }
stack-tiles = { $tiles ->
    [one] { $tiles } tuile
   *[other] { $tiles } tuiles
}
stack-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
stack-tiles-of = { $cleared } sur { stack-tiles }
stack-stacks-of = { $stacks ->
    [one] { $played } sur { $stacks } pile
   *[other] { $played } sur { $stacks } piles
}
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Score { $points }
stack-door = Hex Stack du jour
stack-door-fresh = Les 30 piles du jour
stack-door-played = Record { $best }, par { $par }
stack-mode-button = { $action } : { $mode }
stack-replace-text = Votre partie enregistrée sera perdue : { $standing }.
stack-best-run = Record : niveau { $level }, { stack-points }
stack-last-run = Dernière : niveau { $level }, { stack-points }
stack-best-endless = Record : { stack-points }
stack-today = Aujourd’hui : 1er essai { $first }, record { $best }, par { $par }
stack-rules = Règles
stack-play = Jouer
stack-continue = Continuer
stack-result = Résultat
stack-play-today = Défi du jour
stack-play-again = Rejouer
stack-new-game = Nouvelle partie
stack-replace = Repartir de zéro ?
stack-levels-pitch = Le jeu classique : atteignez chaque quota, avec toujours plus de couleurs et de rochers.
stack-endless-pitch = Une longue partie. Les outils reviennent toutes les 100 tuiles.
stack-daily-pitch = Les mêmes 30 piles pour tous. Battez le par.
stack-storage = Les progrès ne sont gardés que sur cet appareil ; effacer les données du site ou le dossier de données les supprime. Les Réglages permettent d’exporter une sauvegarde.
stack-goal-level = Éliminez { stack-tiles } pour gagner.
stack-goal-endless = Outils rendus toutes les { stack-tiles }.
stack-goal-daily = { $stacks ->
    [one] Marquez un maximum avec { $stacks } pile.
   *[other] Marquez un maximum avec { $stacks } piles.
}
stack-par = Par : { stack-points }. Pas d’outils aujourd’hui.
stack-new-color = Outils rechargés, et le { stack-color } entre en jeu.
stack-restocked = Outils et indices rechargés.
stack-tiles-cleared = Élimination de { stack-tiles } : { stack-points }.
stack-refuse-ended = La partie est finie.
stack-refuse-played = Cette pile a déjà été jouée.
stack-refuse-taken = Choisissez une case vide.
stack-refuse-no-stack = Choisissez une pile du plateau.
stack-refuse-no-hammer = Plus de marteau.
stack-refuse-no-redeal = Plus de redonne.
stack-refuse-no-hints = Indices épuisés.
stack-use-hammer = Le plateau est plein. Prenez le marteau.
stack-choose-target = Choisissez une pile à briser.
stack-nothing-to-smash = Rien à briser pour l’instant.
stack-pick-first = Prenez d’abord une pile de la réserve.
stack-space-short = La place manque : cherchez une fusion.
stack-shown-hammer = Indice : brisez la pile entourée.
stack-shown-redeal = Indice : tout coup remplit le plateau, redonnez d’abord.
stack-shown-place = Indice : jouez la pile marquée sur l’anneau.
stack-coach-drag = Glissez une pile sur une case, ou touchez l’une puis l’autre.
stack-coach-no-match = Rien à assortir : jouez une pile. Trois autres arrivent quand la réserve est vide.
stack-coach-merge = Posez une pile près de la même couleur : elles fusionnent.
stack-coach-gather = Réunissez 10 tuiles d’une couleur pour les éliminer.
stack-coach-clear = 10 tuiles d’une couleur disparaissent. Continuez pour remplir la barre.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, sélectionnée.
stack-put-down = { $name }, reposée.
stack-cancelled = Annulé
stack-aim-gathers = { $cell }, réunit { stack-layer } en { $on }
stack-aim-clears = { $cell }, élimine { stack-layer } en { $on }
stack-placed = Pile { $stack } posée en { $cell }.
stack-merged = Fusion de { stack-layer } de { $from } vers { $to }.
stack-cleared = Élimination de { stack-layer } : { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Nouvelles piles. { $tray }
stack-redealt = Nouvelle donne. { $tray }
stack-smashed = Pile { $stack } brisée en { $cell }.
stack-hint-place = Indice : jouez la pile { $slot } en { $cell }.
stack-hint-hammer = Indice : utilisez le marteau en { $cell }.
stack-hint-redeal = Indice : utilisez d’abord la redonne.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = { $count } éliminées !
stack-cheer = { $clears ->
    [2] Double !
    [3] Triple !
    [4] Superbe !
   *[other] Imparable !
}
stack-tag-points = +{ $points }
stack-tag-chain = Chaîne ×{ $clears }  +{ $points }
stack-hammer = Marteau
stack-redeal = Redonne
stack-hint = Indice
stack-tool-left = { $tool }, encore { $left }
stack-keys =
    1, 2, 3 choisir · flèches viser · Entrée jouer
    X marteau · R redonne · H indice
stack-mute = Couper le son
stack-unmute = Activer le son
stack-menu = Menu
stack-result-copied = Résultat copié
stack-paused = Pause
stack-resume = Reprendre
stack-restart-level = Refaire le niveau
stack-restart-new = Refaire avec d’autres piles
stack-report = Signaler un problème
stack-reduce-motion = Réduire les animations
stack-reduce-motion-detail = Les coups s’appliquent sans animation
stack-restart-puzzle = Refaire le défi
stack-restart-question = Recommencer ?
stack-restart-text = Les tuiles et les points de cet essai seront perdus.
stack-first-try = Votre score actuel, { stack-points }, comptera comme premier essai pour ce défi.
stack-restart = Recommencer
stack-level-complete = Niveau { $level } terminé
stack-medal = NIVEAU
stack-level-bonus = +{ $points } de bonus de niveau
stack-next = Ensuite : { stack-tiles }
stack-next-color = Ensuite : { stack-tiles }, avec du { stack-color }
stack-next-rock = Ensuite : { stack-tiles }, avec un rocher de plus
stack-next-color-rock = Ensuite : { stack-tiles }, avec du { stack-color } et un rocher de plus
stack-no-room = Plus de place
stack-level-lost = Niveau { $level } avec { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par } : { $verdict }, { $best }
stack-best = record { $points }
stack-new-best = nouveau record
stack-above-par = { $points } au-dessus du par
stack-below-par = { $points } sous le par
stack-at-par = par égalé
stack-share = Sixfold Hex Stack { $date } : { stack-points } en { $time }, { $verdict }
stack-share-replay = { stack-share } (premier essai { $first })
stack-share-kept = Sixfold Hex Stack { $date } : { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (premier essai { $first })
stack-next-level = Niveau suivant
stack-retry = Réessayer
stack-new-stacks = Autres piles
stack-copy-result = Copier le résultat
stack-rules-play = Jouer une pile
stack-rules-play-text = Glissez l’une des trois piles sur une case vide, ou touchez la pile, puis la case. Trois autres arrivent quand toutes sont jouées. Les rochers n’acceptent pas de pile.
stack-rules-merge = Fusionner
stack-rules-merge-text = Le nombre sur une pile indique combien de tuiles a sa couche du dessus. Les voisines de même couleur réunissent ces couches sur la plus épaisse. À égalité, la pile qui vient d’être jouée ou découverte les reçoit, sinon la première voisine dans le sens horaire depuis le haut. Les couleurs découvertes fusionnent aussi.
stack-rules-clear = Éliminer
stack-rules-clear-text = Dix tuiles ou plus d’une couleur disparaissent, pour 10 points chacune. La deuxième élimination d’un même coup ajoute 50 points, la troisième 100, etc. La partie finit quand le plateau est plein et que vous n’avez plus de marteau.
stack-rules-tools = Outils
stack-rules-tools-text = Le marteau détruit une pile, sans points. La redonne remplace les piles restées en réserve. Un indice prévoit deux coups, et redemander le même est gratuit. Les modes classiques sont sans annulation.
stack-rules-advice = Conseils
stack-rules-advice-text = Quand la place manque, préférez les coups qui fusionnent. Gardez le marteau jusqu’à ce que le plateau soit plein, puis brisez la pile la plus mélangée.
stack-rules-levels = Niveaux
stack-rules-levels-text = Éliminez le quota de tuiles pour gagner 100 points fois le niveau. Chaque niveau offre un marteau, une redonne et trois indices, et peut se gagner sans eux. Un niveau perdu peut être rejoué.
stack-rules-modes = Sans fin et défi du jour
stack-rules-modes-text = Le mode sans fin ajoute peu à peu des couleurs, et recharge outils et indices toutes les 100 tuiles. Le défi du jour donne à tous les mêmes 30 piles, sans outils ; le par est le score qu’obtient l’indice.
stack-rules-keys = Touches
stack-rules-keys-text = 1, 2 et 3 choisissent une pile. Les flèches déplacent le curseur, Entrée ou Espace joue. H pour l’indice, X le marteau, R la redonne, U pour annuler le coup. Échap désélectionne.
stack-rules-time = Temps et sauvegarde
stack-rules-time-text = Le chrono n’impose aucune limite, et s’arrête en votre absence.
stack-how-to-play = Comment jouer à Hex Stack
stack-show = Voir
stack-examples = Exemples
stack-example = Exemple
stack-step = Étape
stack-next-step = Étape suivante
stack-example-merge = Fusion
stack-example-merge-moral = Les sommets de même couleur rejoignent la couche la plus épaisse.
stack-example-tie = Égalité
stack-example-tie-moral = À égalité, la pile jouée reçoit les tuiles ; à défaut, la première dans le sens horaire depuis le haut.
stack-example-clear = Éliminer
stack-example-clear-moral = Sept rouges et trois font dix et disparaissent. Puis les bleus du dessous fusionnent.
stack-example-chain = Chaîne
stack-example-chain-moral = Chaque nouvelle élimination d’un même coup vaut 50 points de plus que la précédente.
stack-example-smash = Briser
stack-example-smash-moral = Sur un plateau plein, brisez la pile la plus mélangée pour faire de la place.
stack-example-board = Un petit plateau avec ces piles : { $stacks }
stack-example-stacks = { $first } ; { $next }
stack-example-free = Le centre est libre.
stack-example-full = Le plateau est plein.
stack-example-hammered = Le marteau libère une case. Ses tuiles ne rapportent rien.
stack-example-play = Jouez { $stack } au centre.
stack-example-gathers = { $color ->
   *[red] Le rouge se réunit : { $before } + { $count } font { $total }.
    [blue] Le bleu se réunit : { $before } + { $count } font { $total }.
    [yellow] Le jaune se réunit : { $before } + { $count } font { $total }.
    [green] Le vert se réunit : { $before } + { $count } font { $total }.
    [purple] Le violet se réunit : { $before } + { $count } font { $total }.
    [orange] L’orange se réunit : { $before } + { $count } font { $total }.
    [cyan] Le cyan se réunit : { $before } + { $count } font { $total }.
    [pink] Le rose se réunit : { $before } + { $count } font { $total }.
}
stack-example-clears = { $bonus ->
    [0] { stack-layer } disparaissent pour { stack-points }.
   *[other] { stack-layer } disparaissent pour { stack-points }, plus { $bonus } pour la chaîne.
}
stack-colors = { $color ->
   *[red] rouges
    [blue] bleus
    [yellow] jaunes
    [green] verts
    [purple] violets
    [orange] orange
    [cyan] cyan
    [pink] roses
}
