progress = Fortschritt
progress-door = Wertung { $rating }
progress-door-unrated = Wertung und Ergebnisse
progress-rating = Wertung
progress-sizes = Brettgrößen
progress-band = { $smallest } bis { $largest }
progress-unrated = Noch keine Wertung für diese Größen. Beende eine Partie gegen den Computer ohne Tipps, Rücknahmen oder Verbindungen.
progress-provisional = Vorläufig: Partie { $games } von { $total }
progress-settled = ±{ $deviation } nach { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
progress-chart = Deine Wertung seit dem { $since }, zwischen { $lowest } und { $highest }
progress-level = { $level } { $rating }
progress-habits = Häufigste Fehler
progress-habits-source = Gezählt in deinen letzten Partien mit Rückblick.
progress-learning = Lernen
progress-lessons = Lektionen
progress-puzzle-rating = Deine Rätselwertung ist { $rating }.
progress-puzzles = Rätsel
progress-share = { $done } von { $total }
scores-by-color = Gegen den Computer
scores-as = Als { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Siege – Niederlagen, nach deiner Farbe am Ende.
scores-side = { $side }, { $wins } gewonnen, { $losses } verloren.
scores-against = Gegen { $level }
scores-board = Brett
scores-won = Siege
scores-unaided = Ohne Hilfe
scores-lost = Verloren
scores-none = Noch keine Partien.
scores-row = { $board }: { $score }
