stack-journey = Voyage
stack-journey-level = Voyage, niveau { $level }
stack-map = Carte
stack-play-level = Jouer le niveau { $level }
stack-locked = verrouillé
stack-hard = difficile
stack-meadow = Prairie
stack-harbor = Port
stack-glacier = Glacier
stack-canyon = Canyon
stack-skies = Îles célestes
stack-volcano = Volcan
stack-rules-journey-text = Chaque niveau a son plateau et son objectif, distribue toujours les mêmes piles et peut se gagner sans outils. Gagner dans le par vaut trois étoiles ; avec au plus un quart de poses en plus, deux. On peut annuler jusqu’à la donne suivante.
stack-rules-cells = Cases spéciales
stack-puzzles = Défis Stack
stack-puzzle = Défi { $number }
stack-puzzles-pitch = De petits plateaux, toutes piles visibles.
stack-puzzles-text = Toutes les piles sont visibles et vous pouvez annuler librement. La solution la plus courte vaut trois étoiles.
stack-puzzles-solved = Résolus : { $solved } sur { $all }
stack-shortest = soluble en { stack-placements }
stack-to-come = Puis
stack-to-come-label = Piles à venir : { $stacks }
stack-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
stack-stars-of = Étoiles : { $stars } sur { $most }
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } à portée
stack-placements = { $placements ->
    [one] { $placements } pose
   *[other] { $placements } poses
}
stack-placements-of = { $played } (par { $par })
stack-placements-left = Encore { $left } à poser
stack-goal-tiles = Éliminez { stack-tiles }.
stack-goal-color = Éliminez { stack-layer }.
stack-goal-crates = Brisez toutes les caisses.
stack-goal-ice = Libérez toutes les piles gelées.
stack-goal-empty = Videz le plateau.
stack-goal-limit = Vous avez { stack-placements }.
stack-left-tiles = encore { stack-tiles }
stack-left-color = encore { stack-layer }
stack-left-crates = { $count ->
    [one] encore { $count } caisse
   *[other] encore { $count } caisses
}
stack-left-ice = { $count ->
    [one] encore { $count } pile gelée
   *[other] encore { $count } piles gelées
}
stack-left-stacks = { $count ->
    [one] { $count } pile sur le plateau
   *[other] { $count } piles sur le plateau
}
stack-still-to-do = { $progress }.
stack-to-retry = à retenter
stack-feature-lock = cadenas de { stack-tiles }
stack-feature-crate = { $hits ->
    [one] caisse
   *[other] caisse en acier
}
stack-feature-ice = { $hits ->
    [one] gelée
   *[other] sous glace épaisse
}
stack-feature-paint = peinte en { stack-color }
stack-feature-portal = portail vers { $twin }
stack-feature-vent = cratère, élimine à { $tiles }
stack-rule-lock = Éliminez autant de tuiles qu’indique un cadenas pour l’ouvrir.
stack-rule-crate = { $hits ->
    [1] Une élimination à côté d’une caisse la brise.
    [one] Une caisse en acier cède après { $hits } éliminations voisines.
   *[other] Une caisse en acier cède après { $hits } éliminations voisines.
}
stack-rule-ice = { $hits ->
    [1] Une élimination à côté d’une pile gelée la libère.
    [one] La glace épaisse cède après { $hits } éliminations voisines.
   *[other] La glace épaisse cède après { $hits } éliminations voisines.
}
stack-rule-paint = Une case peinte n’accepte que sa couleur au sommet.
stack-rule-portal = Sur des portails jumeaux, les piles fusionnent comme des voisines.
stack-rule-vent = Sur un cratère, { $tiles } tuiles d’une couleur suffisent.
stack-worn-lock = Le cadenas en { $cell } s’est ouvert.
stack-worn-crate = { $hits ->
    [one] La caisse en { $cell } s’est brisée.
   *[other] La caisse en { $cell } a perdu son acier.
}
stack-worn-ice = { $hits ->
    [one] La pile en { $cell } a dégelé.
   *[other] La glace en { $cell } s’est fendue.
}
stack-coach-first = Glissez la pile entre les rouges pour faire dix.
stack-coach-touch = Les couleurs voisines fusionnent et s’éliminent à dix.
stack-coach-layers = Les couleurs du dessus fusionnent, puis celles du dessous.
stack-undo = Annuler
stack-undone = Coup annulé. { $tray }
stack-use-tool = Aucune pile ne va sur une case vide. Prenez un outil.
stack-refuse-frozen = Le marteau ne brise pas la glace.
stack-refuse-dead-end = Il n’y a plus de solution. Annulez un coup.
stack-refuse-no-undo = Pas d’annulation dans ce mode.
stack-refuse-nothing-to-undo = Rien à annuler pour l’instant.
stack-refuse-dealt = On n’annule pas au-delà de la dernière donne.
stack-keys-journey =
    1, 2, 3 choisir · flèches viser · Entrée jouer
    U annuler · X marteau · R redonne · H indice
stack-keys-puzzle =
    1, 2, 3 choisir · flèches viser · Entrée jouer
    U annuler · H indice
stack-world-complete = { $world } : terminé
stack-journey-complete = Voyage terminé
stack-puzzle-solved = Défi { $number } résolu
stack-won-in = { stack-stars } : { stack-placements }, par { $par }
stack-out-of-placements = Plus de poses
stack-out-of-stacks = Plus de piles
stack-next-puzzle = Défi suivant
stack-done = Terminé
stack-review = Bilan
stack-your-game = Votre partie
stack-par-game = Par
stack-move-before = Coup précédent
stack-move-after = Coup suivant
stack-watch = Regarder
stack-play-from-here = Jouer d’ici
stack-searching = Recherche du faux pas…
stack-replay-step = { $step ->
    [0] Avant le coup 1 sur { $steps }.
   *[other] Après le coup { $step } sur { $steps }.
}
stack-turning-point = { $lost ->
    [true] Faux pas au coup { $step }. La pile marquée, sur l’anneau, peut encore gagner.
   *[false] Faux pas au coup { $step }. La pile marquée, sur l’anneau, peut encore faire le par.
}
stack-replay-board = Plateau : { $stacks }
stack-marked-place = Pile { $slot } en { $cell }.
stack-marked-hammer = Le marteau en { $cell }.
stack-marked-redeal = Redonne.
stack-calendar = Défis du jour
stack-earlier-month = Mois précédent
stack-later-month = Mois suivant
stack-month = { $month ->
   *[1] Janvier { $year }
    [2] Février { $year }
    [3] Mars { $year }
    [4] Avril { $year }
    [5] Mai { $year }
    [6] Juin { $year }
    [7] Juillet { $year }
    [8] Août { $year }
    [9] Septembre { $year }
    [10] Octobre { $year }
    [11] Novembre { $year }
    [12] Décembre { $year }
}
stack-weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mer
    [3] Jeu
    [4] Ven
    [5] Sam
    [6] Dim
}
stack-day-scores = 1er essai { $first }, record { $best }, par { $par }
stack-day-missed = Encore jouable, mais seul celui du jour prolonge la série.
stack-streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
stack-current-streak = Série
stack-longest-streak = Meilleure série
stack-days-played = Jours joués
stack-par-made = Par atteint
stack-par-first-try = Par au 1er essai
stack-best-day = Meilleur score
stack-figure = { $name } : { $figure }
