node-start = Début
node-after = Après le coup { $number }
node-setup = Position placée
node-swap-sides = { $number }. Échange des camps
node-swap-pieces = { $number }. Échange des pierres
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } passe
node-resign = { $number }. { color } abandonne
node-forfeit = { $number }. { color } déclare forfait
node-to-move = Trait à { color }
node-certain = Certain
node-won-connection = { $you ->
    [true] Vous avez gagné en reliant les deux bords.
   *[false] { $name } a gagné en reliant les deux bords.
}
node-won-resignation = { $you ->
    [true] Vous avez gagné par abandon.
   *[false] { $name } a gagné par abandon.
}
node-won-forfeit = { $you ->
    [true] Vous avez gagné par forfait.
   *[false] { $name } a gagné par forfait.
}
review = Bilan
review-complete = Bilan terminé.
review-graph = Coup sur le graphique des chances de gain
review-toggle = { $stopped ->
    [true] Reprendre le bilan, { $percent } % effectués
   *[false] Arrêter le bilan, { $percent } % effectués
}
review-toggle-sketching = { $stopped ->
    [true] Lancer le bilan
   *[false] Arrêter le bilan, ébauche en cours
}
review-better-line = Meilleure suite
review-next-mistake = Erreur suivante
review-cell-in-line = coup { $number } de la meilleure suite
review-cell-shaded = teintée
review-invitation = Bilan de la ligne principale
review-forced-win = { $you ->
    [true] Gain forcé pour vous.
   *[false] Gain forcé pour { $name }.
}
review-chances = Chances de gain : { $red } { $red_percent } %, { $blue } { $blue_percent } %.
review-best-next = Meilleur coup : { $step }.
review-slip = Imprécision
review-mistake = Erreur
review-blunder = Gaffe
review-certain = à coup sûr
review-stone-wins = { $you ->
    [true] { $cell } gagne de force pour vous ; ce coup perd.
   *[false] { $cell } gagne de force pour { $name } ; ce coup perd.
}
review-stone-better = { $you ->
    [true] { $cell } était meilleur pour vous : { $kept } % de chances de gain, contre { $left } %.
   *[false] { $cell } était meilleur pour { $name } : { $kept } % de chances de gain, contre { $left } %.
}
review-swap-better = { $you ->
    [true] L’échange était meilleur pour vous : { $kept } % de chances de gain, contre { $left } %.
   *[false] L’échange était meilleur pour { $name } : { $kept } % de chances de gain, contre { $left } %.
}
review-stone-would-win = { $you ->
    [true] { $cell } gagne de force pour vous.
   *[false] { $cell } gagne de force pour { $name }.
}
review-resigned-early = { $you ->
    [true] Vous aviez encore { $kept } % de chances de gain.
   *[false] { $name } avait encore { $kept } % de chances de gain.
}
review-moments = Moments clés
review-show = Voir
review-show-move = Voir { $headline }
review-lesson = Leçon : { $title }
review-export = Avec le bilan
review-export-detail = Le SGF reçoit ses marques et meilleures suites
review-remark = Au lieu de { $played } : { $why }
review-tally = { $name } : { $counts }.
review-accuracy = précision { $percent } %
review-no-mistakes = aucune erreur
review-blunders = { $count ->
    [one] { $count } gaffe
   *[other] { $count } gaffes
}
review-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
review-slips = { $count ->
    [one] { $count } imprécision
   *[other] { $count } imprécisions
}
reason-resigned = Abandon d’une partie gagnée.
reason-missed-swap = La première pierre valait l’échange.
reason-weak-swap = La première pierre était trop faible pour échanger.
reason-strong-opening = Une première pierre aussi forte se fait échanger.
reason-weak-opening = Une première pierre aussi faible cède l’avantage.
reason-missed-win = Gain manqué : { $cell } relie les deux bords.
reason-left-open = { $to ->
    [top] Laisse ouvert le lien de { $from } au bord du haut après l’intrusion de { opponent }.
    [bottom] Laisse ouvert le lien de { $from } au bord du bas après l’intrusion de { opponent }.
    [left] Laisse ouvert le lien de { $from } au bord gauche après l’intrusion de { opponent }.
    [right] Laisse ouvert le lien de { $from } au bord droit après l’intrusion de { opponent }.
   *[cell] Laisse ouvert le pont de { $from } à { $to } après l’intrusion de { opponent }.
}
reason-filled-in = { $to ->
    [top] Comble le lien de { $from } au bord du haut, qui était déjà sûr.
    [bottom] Comble le lien de { $from } au bord du bas, qui était déjà sûr.
    [left] Comble le lien de { $from } au bord gauche, qui était déjà sûr.
    [right] Comble le lien de { $from } au bord droit, qui était déjà sûr.
   *[cell] Comble le pont de { $from } à { $to }, qui était déjà sûr.
}
reason-played-inside = { $to ->
    [top] Joue dans le lien de { color } entre { $from } et le bord du haut, qui tient malgré tout.
    [bottom] Joue dans le lien de { color } entre { $from } et le bord du bas, qui tient malgré tout.
    [left] Joue dans le lien de { color } entre { $from } et le bord gauche, qui tient malgré tout.
    [right] Joue dans le lien de { color } entre { $from } et le bord droit, qui tient malgré tout.
   *[cell] Joue dans le pont de { color } entre { $from } et { $to }, qui tient malgré tout.
}
reason-ignored-threat = Ignore la menace de connexion de { color } : toute case non teintée perd.
reason-key-cell = Laisse { $cell } à { color } : qui la prend gagne.
reason-dead-cell = Coup gâché : { $cell } ne pouvait servir à personne.
reason-captured-cell = Coup gâché : { $cell } était déjà acquise à { color }.
reason-killable = { color } peut rendre cette pierre inutile en répondant en { $cell }.
reason-missed-connection = Gain manqué : après { $cell }, des liens impossibles à couper relient les deux bords.
reason-missed-tie = { $to ->
    [top] Lien manqué : { $cell } aurait relié { $from } au bord du haut.
    [bottom] Lien manqué : { $cell } aurait relié { $from } au bord du bas.
    [left] Lien manqué : { $cell } aurait relié { $from } au bord gauche.
    [right] Lien manqué : { $cell } aurait relié { $from } au bord droit.
   *[cell] Lien manqué : { $cell } aurait relié { $from } à { $to }.
}
reason-allowed-tie = { $to ->
    [top] Laisse { color } jouer { $cell }, qui relie { $from } au bord du haut.
    [bottom] Laisse { color } jouer { $cell }, qui relie { $from } au bord du bas.
    [left] Laisse { color } jouer { $cell }, qui relie { $from } au bord gauche.
    [right] Laisse { color } jouer { $cell }, qui relie { $from } au bord droit.
   *[cell] Laisse { color } jouer { $cell }, qui relie { $from } à { $to }.
}
reason-too-close = Joue tout contre la pierre { $cell } de { color }, alors que le meilleur coup garde ses distances.
reason-short-step = N’avance que d’un pas depuis { $from }, alors qu’un pont sûr mène en { $to }.
reason-unanswered = Joue ailleurs, et laisse le coup { $cell } de { color } sans réponse.
reason-on-the-rim = { $cell } est isolée en périphérie, alors qu’une case plus forte est libre plus au centre.
reason-refuted = { color } a maintenant un gain forcé, en commençant par { $cell }.
reason-missed-block = Manque un blocage entre la pierre { $from } de { color } et le bord { $edge ->
    [top] du haut
    [bottom] du bas
    [left] gauche
   *[right] droit
}.
reason-loose-stone = N’a aucun pont vers ses pierres, alors qu’un pont sûr mène de { $from } à { $to }.
reason-allowed-bridge = Laisse { color } faire un pont de { $from } à { $to }, ce que le meilleur coup empêche.
retry-task = { $you ->
    [true] Trouvez un meilleur coup pour vous.
   *[false] Trouvez un meilleur coup pour { $name }.
}
retry-scale = Chances de gain : { $played } % après le coup joué ({ $step }), { $best } % au mieux.
retry-best = Chances de gain : { $best } % au mieux.
retry-tried = { color } { $step }
retry-weighing = Examen de votre coup…
retry-good = Bon coup
retry-found = Bien vu : { $percent } % de chances de gain.
retry-missed = Pas celui-ci : { $percent } % de chances de gain.
retry-another = Autre essai
retry-leave = Retour au bilan
analysis = Analyse
analysis-door = Explorer avec le moteur
analysis-connections = Connexions
analysis-more = Plus
analysis-set-up = Placer
analysis-openings = Ouvertures
analysis-note = note
analysis-main-line = Ligne principale { $step }
analysis-variation = Variante { $step }
analysis-not-kept = Modification non gardée
analysis-engine = Moteur
analysis-pass = Passer
analysis-promote = Promouvoir
analysis-prune = Supprimer
analysis-prune-title = Supprimer dès ce coup ?
analysis-prune-text = Ce coup quitte la partie, avec toutes les suites qui en découlent.
analysis-keep = Garder et revoir
analysis-new = Nouveau plateau
analysis-new-warning = Cela efface les coups présents sur le plateau.
analysis-new-start = Commencer
analysis-size = Taille du plateau
analysis-stones = Pierres
analysis-erase = Effacer
analysis-turn = Trait
analysis-done = Terminé
desk-players = { $red } contre { $blue }
desk-panel = Panneau
desk-moves = Coups
desk-edit = Éditer
desk-view = Vue
desk-keep = Garder
desk-go-to = Aller à { $headline }
desk-has-notes = avec notes
desk-back-to-game = Retour à la ligne principale
desk-undo = Annuler
desk-redo = Rétablir
desk-promoted = C’est maintenant la ligne principale.
desk-pruned = Supprimé à partir de { $headline }. Annuler le rétablit.
desk-swap-sides = Échanger camps
desk-swap-pieces = Échanger pierres
desk-comment = Commenter
desk-comment-field = Commenter ce coup
desk-mark = Marquer
desk-turn = Pivoter
desk-turned = Pivoté de { $degrees }°
desk-angle = Angle du plateau
desk-turn-guide = Orientez-le comme sur votre table. Les cases gardent leur nom.
desk-save-study = Créer une étude
desk-puzzle = Créer un problème
desk-study-name = Nom de l’étude
desk-study-guide = Une étude est une copie, dans la bibliothèque, qui s’enrichit de chaque coup ajouté.
desk-study-save = Enregistrer
desk-study-saved = Gardée en bibliothèque
details = Détails
details-player = Joueur { color }
details-event = Événement
details-date = Date, comme 2026-12-25
details-title = Titre
details-winner = Vainqueur
details-no-winner = Aucun
mark-letter = Lettre
mark-circle = Cercle
mark-square = Carré
mark-triangle = Triangle
mark-cross = Croix
mark-shade = Teinte
mark-arrow = Flèche
mark-clear = Effacer
mark-guide = { $arrow ->
    [true] Choisissez le départ de la flèche, puis son arrivée. Recommencez pour l’effacer.
   *[false] Choisissez une case pour la marquer, et à nouveau pour effacer la marque.
}
mark-arrow-begun = Flèche depuis { $cell }. Choisissez son arrivée.
mark-toggled = { $new ->
    [true] { $cell } marquée.
   *[false] Marque effacée en { $cell }.
}
outlook-stop = Arrêter
outlook-heat = Potentiel
outlook-solve = Résoudre
outlook-off = Le moteur se repose.
outlook-solving = Recherche d’une preuve. Sur un plateau peu rempli, cela peut être très long.
outlook-unsolved = Aucune preuve trouvée.
outlook-solved = Résolu.
outlook-proved = Prouvé : { color } gagne, quoi que joue { opponent }.
outlook-proved-move = Prouvé : { color } gagne par { $cell }.
outlook-carrier = { $cells ->
    [1] Le gain n’exige que la case teintée.
    [one] Le gain n’exige que les { $cells } cases teintées.
   *[other] Le gain n’exige que les { $cells } cases teintées.
}
outlook-cell-in-proof = nécessaire à la preuve
outlook-share = { color } { $percent } %
outlook-winner = { color } gagne
outlook-cell = candidat { $rank }, { $percent } pour cent
outlook-percent = { $percent } %
outlook-wins = gagne
outlook-loses = perd
outlook-candidate = Candidat { $cell }, { $chance } { $replies }
outlook-searched = { $count ->
    [one] { $count } position examinée
   *[other] { $count } positions examinées
}
outlook-searching = { $count ->
    [one] { $count } position jusqu’ici
   *[other] { $count } positions jusqu’ici
}
openings = Carte des ouvertures
openings-guide = Chaque nombre donne les chances de gain d’une première pierre. Avec l’échange, ouvrez près de 50. Choisissez une case pour un conseil.
openings-replies = Voir les réponses
openings-cell = { $percent } pour cent
openings-value = Qui obtient { $cell } gagne dans { $percent } % des cas.
openings-weak = Faible
openings-fair = Égale
openings-strong = Forte
openings-weak-advice = Avec la règle de l’échange, laissez-la.
openings-fair-advice = Ouverture équilibrée : l’échange se discute.
openings-strong-advice = Avec la règle de l’échange, prenez-la.
