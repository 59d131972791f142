progress = Seu progresso
progress-door = Rating { $rating }
progress-door-unrated = Rating e resultados
progress-rating = Rating
progress-sizes = Tamanhos
progress-band = { $smallest } a { $largest }
progress-unrated = Ainda sem rating nestes tamanhos. Termine uma partida contra a CPU sem dicas, desfazer nem conexões.
progress-provisional = Provisório: partida { $games } de { $total }
progress-settled = { $games ->
    [one] ±{ $deviation } após { $games } partida
   *[other] ±{ $deviation } após { $games } partidas
}
progress-chart = Seu rating desde { $since }, entre { $lowest } e { $highest }
progress-level = { $level } { $rating }
progress-habits = Erros mais comuns
progress-habits-source = Com base nas suas últimas partidas revisadas.
progress-learning = Aprendizado
progress-lessons = Lições
progress-puzzle-rating = Seu rating de problemas é { $rating }.
progress-puzzles = Problemas
progress-share = { $done } de { $total }
scores-by-color = Contra a CPU
scores-as = Como { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Vitórias – derrotas, pela sua cor no fim.
scores-side = { $side }, vitórias: { $wins }, derrotas: { $losses }.
scores-against = Contra { $level }
scores-board = Tabuleiro
scores-won = Vitórias
scores-unaided = Sem ajuda
scores-lost = Derrotas
scores-none = Nenhuma partida.
scores-row = { $board }: { $score }
