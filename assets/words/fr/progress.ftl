progress = Vos progrès
progress-door = Classement { $rating }
progress-door-unrated = Classement et résultats
progress-rating = Classement
progress-sizes = Tailles de plateau
progress-band = { $smallest } à { $largest }
progress-unrated = Pas encore de classement sur ces tailles. Terminez une partie contre l’ordi sans indices, annulation ni connexions.
progress-provisional = Provisoire : partie { $games } sur { $total }
progress-settled = { $games ->
    [one] ±{ $deviation } après { $games } partie
   *[other] ±{ $deviation } après { $games } parties
}
progress-chart = Votre classement depuis le { $since }, entre { $lowest } et { $highest }
progress-level = { $level } { $rating }
progress-habits = Erreurs fréquentes
progress-habits-source = D’après les dernières parties dont vous avez fait le bilan.
progress-learning = Apprentissage
progress-lessons = Leçons
progress-puzzle-rating = Votre classement aux problèmes est de { $rating }.
progress-puzzles = Problèmes
progress-share = { $done } sur { $total }
scores-by-color = Contre l’ordi
scores-as = Avec { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Victoires – défaites, selon votre couleur à la fin.
scores-side = { $side }, victoires : { $wins }, défaites : { $losses }.
scores-against = Contre { $level }
scores-board = Plateau
scores-won = Gagnées
scores-unaided = Sans aide
scores-lost = Perdues
scores-none = Aucune partie.
scores-row = { $board } : { $score }
