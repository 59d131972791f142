progress = I tuoi progressi
progress-door = Rating { $rating }
progress-door-unrated = Rating e risultati
progress-rating = Rating
progress-sizes = Misure
progress-band = { $smallest }–{ $largest }
progress-unrated = Nessun rating su queste misure. Finisci una partita contro la CPU senza indizi, annullamenti o connessioni.
progress-provisional = Provvisorio: partita { $games } di { $total }
progress-settled = { $games ->
    [one] ±{ $deviation } dopo { $games } partita
   *[other] ±{ $deviation } dopo { $games } partite
}
progress-chart = Il tuo rating dal { $since }, tra { $lowest } e { $highest }
progress-level = { $level } { $rating }
progress-habits = Errori più comuni
progress-habits-source = In base alle ultime partite che hai rivisto.
progress-learning = Studio
progress-lessons = Lezioni
progress-puzzle-rating = Il tuo rating nei problemi è { $rating }.
progress-puzzles = Problemi
progress-share = { $done } su { $total }
scores-by-color = Contro la CPU
scores-as = Col { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Vinte – perse, secondo il tuo colore finale.
scores-side = { $side }, vinte: { $wins }, perse: { $losses }.
scores-against = Contro { $level }
scores-board = Misura
scores-won = Vinte
scores-unaided = Senza aiuti
scores-lost = Perse
scores-none = Nessuna partita.
scores-row = { $board }: { $score }
