progress = Tu progreso
progress-door = Rating { $rating }
progress-door-unrated = Rating y resultados
progress-rating = Rating
progress-sizes = Tamaños de tablero
progress-band = { $smallest } a { $largest }
progress-unrated = Aún no tienes rating en estos tamaños. Termina una partida contra la CPU sin pistas, deshacer ni conexiones.
progress-provisional = Provisional: partida { $games } de { $total }
progress-settled = { $games ->
    [one] ±{ $deviation } tras { $games } partida
   *[other] ±{ $deviation } tras { $games } partidas
}
progress-chart = Tu rating desde el { $since }, entre { $lowest } y { $highest }
progress-level = { $level } { $rating }
progress-habits = Errores más comunes
progress-habits-source = Según tus últimas partidas revisadas.
progress-learning = Aprendizaje
progress-lessons = Lecciones
progress-puzzle-rating = Tu rating de problemas es { $rating }.
progress-puzzles = Problemas
progress-share = { $done } de { $total }
scores-by-color = Contra la CPU
scores-as = Como { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Ganadas – perdidas, según tu color al final.
scores-side = { $side }, ganadas: { $wins }, perdidas: { $losses }.
scores-against = Contra { $level }
scores-board = Tablero
scores-won = Ganadas
scores-unaided = Sin ayuda
scores-lost = Perdidas
scores-none = Aún no hay partidas.
scores-row = { $board }: { $score }
