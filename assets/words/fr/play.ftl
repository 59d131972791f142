play-new-game = Nouvelle partie
play-guide = Comment jouer
play-opponent = Adversaire
play-swap-rule = Règle de l’échange
play-my-level = { $board }, classement { $rating }
setup-start = Commencer
setup-board = Plateau
setup-starter = Initiation
setup-small = Petit
setup-medium = Moyen
setup-standard = Standard
setup-large = Grand
setup-grand = Géant
setup-no-swap = Sans échange
setup-custom = Autre
setup-custom-sizes = { $smallest } à { $largest }
setup-size = Taille du plateau
setup-swap-detail = Le second joueur peut s’approprier la première pierre.
setup-my-level = Mon niveau
setup-my-level-new = Facile au début, puis aussi fort que vous.
setup-my-level-detail = Une partie équilibrée à votre classement de { $rating }. Avec indices, annulation ou connexions, elle n’est pas classée.
setup-by-link = Un ami par lien
setup-by-link-detail = Envoyez-vous un lien après chaque coup.
setup-own-name = Votre nom
setup-help = Autoriser l’aide
setup-help-detail = Indices, annulation et connexions.
setup-done = Terminé
setup-two-players = Deux joueurs
setup-two-players-detail = Chacun son tour sur cet appareil. Le premier nommé ouvre.
setup-easy = Souvent étourdi.
setup-normal = Relie et bloque avec bon sens.
setup-hard = Utilise les ponts et se trompe peu.
setup-expert = Calcule et punit les erreurs.
setup-master = Le moteur à pleine puissance.
setup-seat = Vous jouez en
setup-first = Premier
setup-second = Second
setup-random = Hasard
handicap = Handicap
handicap-label = Handicap, { $count }
handicap-stones = { $stones ->
    [0] Sans handicap
    [one] { $stones } pierre
   *[other] { $stones } pierres
}
handicap-count = Pierres
handicap-text = { color } part avec des pierres en plus et joue en premier. Il n’y a pas d’échange, et la partie n’est pas classée.
handicap-for = Pierres pour
handicap-for-you = Vous
handicap-for-cpu = L’ordi
clock = Pendule
clock-label = Pendule, { $time }
clock-none = Sans pendule
clock-blitz = Blitz
clock-rapid = Rapide
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Type de pendule
clock-minutes = Minutes chacun
clock-increment = Secondes ajoutées par coup
clock-periods = Périodes
clock-period = Secondes par période
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Prenez tout votre temps.
clock-fischer-text = Chaque coup ajoute des secondes. Qui n’a plus de temps perd.
clock-byo-yomi-text = Après le temps principal, chaque coup doit tenir dans une période. La dépasser en coûte une, et perdre la dernière fait perdre la partie.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Pendule en pause
clock-low = Il reste { $time } à { color }.
play-on-refused = Impossible de continuer
play-on-start = Commencer
play-on-friend = Un ami
play-on-two-players = Chacun son tour sur cet appareil.
play-on-color = Vous jouez
swap-offer-title = Essayer l’échange ?
swap-offer-why = Commencer est un gros avantage à Hex : la plupart des parties ont donc une règle de plus.
swap-offer-how = Après la première pierre, l’autre joueur peut échanger : il prend cette pierre et sa couleur. Ouvrez donc par une pierre moyenne, près d’un bord par exemple.
swap-offer-no = Non, merci
swap-offer-yes = Essayer
game-title = Hex { $board }
game-against = { $board } contre { $opponent }
game-between = { $board }, { $first } et { $second }
game-for-two = { $board } à deux
game-at-move = { $game }, coup { $number }
game-finished = { $game }, terminée
game-your-move = À vous
game-their-move = Trait : { $player }
game-waiting = En attente : { $player }
game-cpu = Ordi { $rating }
game-friend = Ami
game-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
game-first-player = Joueur 1
game-second-player = Joueur 2
game-thinking = réfléchit
game-to-move = au trait
game-winner = vainqueur
game-undo = Annuler
game-links = Liens
game-connections = Voir les connexions
game-more = Plus
game-send-move = Envoyer le coup
game-send-invitation = Inviter
game-swap-hinted = Échanger, indice
game-opening-goal = { $down ->
    [true] Reliez le haut au bas. L’échange est permis.
   *[false] Reliez la gauche à la droite. L’échange est permis.
}
game-goal = { $down ->
    [true] { color } relie le haut au bas.
   *[false] { color } relie la gauche à la droite.
}
game-first-goal = Reliez les deux bords teintés par une chaîne de vos pierres, avant que l’adversaire relie les deux autres.
game-hint-advice = Indice : essayez { $cell }.
game-hint-swap = Indice : échangez.
game-taken-back = Coup annulé.
game-swapped = { $swapper } a échangé. { $opener } devient { color }.
game-you-swapped = Vous avez échangé. { $opener } devient { color }.
game-swapped-yours = { $swapper } a échangé. Vous devenez { color }.
game-may-swap = Jouez en tant que { color }, ou échangez pour devenir { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } a pris la première pierre. Avec { color }, reliez le haut au bas.
   *[false] { $swapper } a pris la première pierre. Avec { color }, reliez la gauche à la droite.
}
game-menu = Cette partie
game-connections-key = Les traits sont des ponts et des gabarits de bord ; les points, des échelles. Le doré marque les seules cases qui parent encore une menace. Cela compte comme une aide.
game-keys = Flèches et Entrée posent une pierre. U annule, H donne un indice, S échange, C montre les connexions, + et − zooment.
game-rated = Cette partie est classée, sauf si vous utilisez un indice, l’annulation, les connexions ou le coach.
game-moves = Coups
game-move = Coup { $number }, { $step }
game-share = Partager la partie
game-share-refused = Partage impossible
game-settings = Réglages
game-report = Signaler un problème
game-delete = Supprimer la partie
game-delete-title = Supprimer cette partie ?
game-delete-text = { $rated ->
    [true] Elle est classée : la supprimer compte comme une défaite.
   *[false] Ses coups seront perdus.
}
game-delete-action = Supprimer
game-resign = Abandonner
game-resign-title = Abandonner ?
game-resign-text = { color } abandonne. Vainqueur : { $winner }.
coach = Coach
coach-detail = Vous alerte si un coup gâche un gain. Partie non classée.
coach-title = Vraiment ?
coach-warning = { $certain ->
    [true] Vous avez un gain forcé, mais après { $cell }, c’est { opponent } qui en a un, en commençant par { $reply }.
   *[false] Vous menez largement, mais après { $cell } et une réponse en { $reply }, { opponent } est mieux.
}
coach-anyway = Jouer quand même
coach-again = Réfléchir
result-you-win = Vous gagnez !
result-winner = { $winner } gagne
result-joined = { $down ->
    [true] { color } a relié le haut au bas.
   *[false] { color } a relié la gauche à la droite.
}
result-resigned = { color } a abandonné.
result-forfeited = { color } a déclaré forfait.
result-on-time = { color } a perdu au temps.
result-rating = { $rose ->
    [true] Classement { $rating } (+{ $by })
   *[false] Classement { $rating } (−{ $by })
}
result-rating-level = Classement { $rating }
result-aided = Non classée : aide utilisée
result-unrated = Non classée
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
result-hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
result-undos = { $count ->
    [one] { $count } annulation
   *[other] { $count } annulations
}
result-connections = connexions affichées
result-coached = avec coach
result-review = Bilan
result-new = Nouvelle
result-rematch = Revanche
result-not-kept = Non gardée en bibliothèque
