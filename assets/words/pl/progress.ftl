progress = Twoje postępy
progress-door = Ranking { $rating }
progress-door-unrated = Ranking i wyniki
progress-rating = Ranking
progress-sizes = Rozmiary plansz
progress-band = { $smallest }–{ $largest }
progress-unrated = Brak rankingu na tych rozmiarach. Ukończ partię z komputerem bez podpowiedzi, cofania i połączeń.
progress-provisional = Wstępny: partia { $games } z { $total }
progress-settled = ±{ $deviation } po { $games } { $games ->
        [one] partii
        [few] partiach
       *[other] partiach
    }
progress-chart = Twój ranking od { $since }, między { $lowest } a { $highest }
progress-level = { $level } { $rating }
progress-habits = Najczęstsze błędy
progress-habits-source = Liczone w twoich ostatnich przejrzanych partiach.
progress-learning = Nauka
progress-lessons = Lekcje
progress-puzzle-rating = Twój ranking zadań to { $rating }.
progress-puzzles = Zadania
progress-share = { $done } z { $total }
scores-by-color = Z komputerem
scores-as = Jako { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Wygrane – porażki, według twojego koloru na końcu.
scores-side = { $side }, wygrane: { $wins }, porażki: { $losses }.
scores-against = Rywal: { $level }
scores-board = Plansza
scores-won = Wygrane
scores-unaided = Bez pomocy
scores-lost = Porażki
scores-none = Brak partii.
scores-row = { $board }: { $score }
