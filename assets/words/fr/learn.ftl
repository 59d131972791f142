learn = Apprendre Hex
learn-door = { $done ->
    [0] Règles, leçons et histoire
   *[other] Leçons finies : { $done } sur { $total }
}
learn-progress = Leçons finies : { $done } sur { $total }
learn-lesson = { $number }. { $title }
learn-under-way = Exercices faits : { $done } sur { $total }
learn-continue = { $begun ->
    [0] Commencer le cours
   *[other] Continuer le cours
}
learn-practise = S’entraîner aux problèmes
badge-done = terminé
badge-star = résolu sans faute
badge-missed = manqué
learn-further = Aller plus loin
guide = Comment jouer
guide-detail = Les règles en une minute
guide-edges = Deux bords chacun
guide-edges-text = { red } a les bords du haut et du bas, { blue } ceux de gauche et de droite. Les coins sont aux deux. { red } commence, puis chacun pose à son tour une pierre sur une case vide. Les pierres ne bougent jamais et on ne peut pas passer.
guide-edges-caption = Un plateau avec une pierre de chaque couleur.
guide-neighbours = Six voisines
guide-neighbours-text = Une case touche les six qui l’entourent. Des pierres de même couleur qui se touchent forment une chaîne.
guide-neighbours-caption = Une pierre et ses six cases voisines marquées.
guide-winning = Reliez vos bords pour gagner
guide-winning-text = La première chaîne qui relie vos deux bords gagne aussitôt. Elle peut serpenter à volonté.
guide-winning-caption = La chaîne de { red } serpente du bord du haut au bord du bas.
guide-draws = Pas de partie nulle
guide-draws-text = Seul un mur d’un côté à l’autre peut arrêter { red }, et ce mur fait gagner { blue }. Un plateau plein a donc toujours un gagnant et un seul, et un bon blocage est aussi une attaque.
guide-draws-caption = Un plateau plein, où le mur de { blue } arrête { red }.
guide-swap = La règle de l’échange
guide-swap-text = Commencer est un gros avantage. Aussi, en réponse à la première pierre seulement, le second joueur peut échanger : la pierre reste, les joueurs changent de couleur, et celui qui a ouvert rejoue en tant que { blue }. Les cases marquées valent l’échange : ouvrez donc par une pierre ni vraiment forte ni vraiment faible.
guide-swap-caption = Les premières pierres qui valent l’échange entourent le centre et la petite diagonale.
about = À propos de Hex
about-detail = Son histoire, et une machine à défier
about-machine = Un joueur fait de résistances
about-machine-text = La machine de Shannon et Moore mettait le plateau sous tension. Ici, les pierres de { red } conduisent et celles de { blue } isolent : le courant se concentre dans les cases qui comptent le plus. Jouez { red } : la machine répond là où les courants des deux couleurs sont les plus forts.
about-machine-clear = Vider le plateau
about-machine-won = { color } a joué { $cell } et gagné.
about-machine-cell = { $percent } % du courant
about-story = L’histoire du jeu
about-roughly = v. { $year }
about-hein = Piet Hein publie le jeu sous le nom de Polygon dans le journal danois Politiken, le 26 décembre.
about-nash = Cette année-là ou la suivante, John Nash le découvre à Princeton. L’indépendance de sa découverte fait débat.
about-shannon = Claude Shannon et E. F. Moore construisent une machine qui y joue avec un réseau de résistances.
about-name = Parker Brothers le vend sous le nom de Hex, qui lui reste.
about-hardness = On prouve qu’il est PSPACE-complet : une méthode rapide pour résoudre toute position viendrait aussi à bout d’une vaste classe de problèmes difficiles.
about-program = Un programme bat un des meilleurs joueurs humains en 19×19.
about-advantage = Commencer est-il un avantage ?
about-advantage-answer = Oui. Sans l’échange, il est prouvé que le premier joueur gagne : une pierre de plus ne nuit jamais, donc tout plan gagnant du second pourrait lui être volé. La preuve ne dit pas comment, et on ne connaît aucune stratégie gagnante sur les grands plateaux.
about-size = Quelle taille choisir ?
about-size-answer = Apprenez en 7×7, où une partie dure quelques minutes. Le 11×11 est le classique. En 13×13 et 19×19, les plans à long terme comptent davantage.
about-levels = Qu’est-ce qui distingue les niveaux ?
about-levels-answer = Facile est souvent étourdi, Normal relie et bloque avec bon sens, Difficile utilise les ponts et se trompe peu. Expert et Maître calculent avec un réseau de neurones qui a appris en jouant contre lui-même. Les indices viennent de Maître.
exercise-count = { $number } sur { $total }
exercise-open = À vous
exercise-find = Trouvez le coup
exercise-connect = Reliez vos bords
exercise-secure = Assurez la connexion
exercise-mark = Montrez-les
exercise-follow = Suivez les marques
exercise-decide = Votre verdict
exercise-closed = Les cases estompées sont hors jeu et comptent pour { blue }.
exercise-loses = { $cell } perd
exercise-astray = Pas tout à fait
exercise-shown = Voilà
exercise-solved = Bravo
exercise-other-way = Votre { $cell } gagne aussi ; la leçon visait { $model }.
exercise-pointed = { $cell } marquée.
exercise-wins = { color } gagne
exercise-fill = Remplir au hasard
exercise-leave = Laisser
exercise-next = Suivant
exercise-next-lesson = Leçon suivante
exercise-finish = Terminer
slip-missed-finish = Vous pouviez relier vos bords en { $cell }. Revenez et concluez.
slip-unblocked = Il ne manquait que { $cell } à { opponent }, et vous l’avez laissée libre. Revenez et cherchez un blocage.
slip-link-cut = { opponent } a pénétré en { $entry } dans votre lien partant de { $stone }, puis l’a coupé en { $cell }. Revenez et répondez.
slip-refuted = Vous gagniez jusque-là, mais la réponse de { opponent } en { $cell } renverse la partie. Annulez ce coup et cherchez encore.
gallery = Galerie de gabarits
gallery-door = Attaquez une forme, puis défendez-la
gallery-text = Un gabarit reste connecté même si l’adversaire joue en premier. Il a besoin de toutes ses cases vides.
gallery-edge = Vers le bord
gallery-interior = Entre pierres
gallery-cells = { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
}
gallery-change-sides = Changer de camp
gallery-attack = Vous êtes { blue }. Jouez où vous voulez pour empêcher { red } de relier le haut et le bas.
gallery-held = Le gabarit a tenu, comme face à toute attaque. Tentez-en une autre, ou prenez le camp de { red }.
gallery-defend-it = Le défendre
gallery-defend = Vous êtes maintenant { red }, et { blue } a joué { $cell }. Gardez la connexion.
gallery-nudge = Cherchez un passage qui évite la pierre { $cell } de { blue }.
gallery-defended = Il a tenu. Chaque série essaie une fois chaque case du gabarit.
gallery-another = Attaque suivante
handout-lesson = Copier le lien de cette leçon
handout-puzzle = Copier le lien de ce problème
handout-copied = Lien copié
handout-refused = Impossible d’ouvrir ce lien
handout-no-lesson = Cette version n’a pas cette leçon. Le lien est peut-être tronqué, ou d’une version plus récente.
handout-no-puzzle = Cette version n’a pas ce problème. Le lien est peut-être tronqué, ou d’une version plus récente.
handout-no-position = Sa position est endommagée ou tronquée. Redemandez le lien.
check-working = Vérification en cours
check-working-text = Le solveur prouve que { color } gagne. Cela peut prendre jusqu’à 20 secondes.
check-refused = Problème non valide
check-over = La partie est déjà finie dans cette position.
check-lost = { color } a le trait et perd face au meilleur jeu. Changez les pierres ou le trait.
check-any-move = { color } gagne ici avec n’importe quel coup : il n’y a rien à trouver.
check-unproven = Le solveur n’a pas pu prouver qui gagne. Essayez avec plus de pierres ou un plateau plus petit.
puzzles = Problèmes
puzzles-door = { $solved ->
    [0] Trouvez le coup gagnant
   *[other] Résolus : { $solved }
}
puzzles-door-daily = Nouveau problème du jour
puzzles-daily = Problème du jour
puzzles-today = { $days ->
    [0] Problèmes du jour
    [one] Problèmes du jour : { $days } jour de suite
   *[other] Problèmes du jour : { $days } jours de suite
}
puzzles-rating = Classement problèmes
puzzles-tally = { $stars ->
    [one] Résolus : { $solved } · { $stars } étoile
   *[other] Résolus : { $solved } · { $stars } étoiles
}
puzzles-due = { $due } à retenter
puzzles-themes = Par thème
puzzles-own = Tirés de vos parties
puzzles-own-text = Dans chacun, vous avez laissé filer un gain prouvé.
puzzles-lesson = Suivre la leçon
puzzles-print = Imprimer des fiches
puzzles-print-detail = { $count ->
    [one] { $count } problème, avec solution
   *[other] { $count } problèmes, avec solutions
}
puzzles-rated = classé { $rating }
puzzles-theme = { $theme ->
    [finish] La dernière pierre
    [bridge] Ponts
    [template] Gabarits de bord
    [double] Doubles menaces
    [cut] Coupes
    [ladder] Échelles
    [escape] Sorties et fourchettes
    [defence] Arrêter une échelle
    [intrusion] Intrusions
    [distance] Blocages à distance
   *[reading] Corps à corps
}
puzzles-theme-text = { $theme ->
    [finish] Une pierre relie vos bords.
    [bridge] Gagnez par des ponts, ou réparez-en un à temps.
    [template] Formez une figure sûre jusqu’au bord.
    [double] Créez deux menaces sans case commune.
    [cut] Séparez deux chaînes adverses.
    [ladder] Poussez le long du bord, en sachant où cela mène.
    [escape] Jouez en avant de votre échelle.
    [defence] Bloquez l’échelle adverse, ou barrez-lui la route.
    [intrusion] Jouez dans un pont ou un gabarit adverse.
    [distance] Le coup gagnant ne touche aucune pierre adverse.
   *[reading] Aucun motif n’aide ici. Calculez.
}
puzzles-grade = Niveau
puzzles-beginner = Débutant
puzzles-improver = Initié
puzzles-advanced = Avancé
puzzles-master = Maître
puzzles-progress = Résolus : { $solved } sur { $total }
puzzles-start = Commencer
puzzles-tile = Problème { $number }
puzzle-title = Problème { $grade }
puzzle-set = Position proposée
puzzle-task = { color } joue et gagne
puzzle-threat = { opponent } menace de connecter.
puzzle-own = Vous avez manqué un gain ici.
puzzle-goal = { $down ->
    [true] Reliez le haut et le bas.
   *[false] Reliez la gauche et la droite.
}
puzzle-proven = Prouvé
puzzle-rating-moved = { $up ->
    [true] Votre classement : { $rating } (+{ $change })
   *[false] Votre classement : { $rating } (−{ $change })
}
puzzle-replying = { opponent } répond…
puzzle-answered = { opponent } répond { $cell }.
puzzle-right = Exact
puzzle-winning = Toujours gagnant
puzzle-winning-advice = Continuez.
puzzle-unsure = Voyons
puzzle-unclear = Trop serré
puzzle-unclear-advice = Continuez pour trancher.
puzzle-loses = { $cell } perd
puzzle-lost = Le gain s’est envolé
puzzle-lost-advice = Réessayez, ou continuez pour comprendre.
puzzle-certain = Certain
puzzle-solved = Résolu
puzzle-flawless = Sans faute
puzzle-next = Suivant
puzzle-done = Terminé
puzzle-cell-shaded = teintée, relie { $cell }
puzzle-joined = { color } a relié ses deux bords.
puzzle-uncuttable = { opponent } ne peut couper aucun des liens teintés.
