### How far the player has come in Hex.

progress = Your progress
progress-door = Rating { $rating }
progress-door-unrated = Rating and results

progress-rating = Rating
progress-sizes = Board sizes
progress-band = { $smallest } to { $largest }
progress-unrated = No rating on these board sizes yet. Finish a game against the CPU without hints, undo or connections.
progress-provisional = Provisional: game { $games } of { $total }
progress-settled = { $games ->
    [one] ±{ $deviation } after { $games } game
   *[other] ±{ $deviation } after { $games } games
}
progress-chart = Your rating since { $since }, between { $lowest } and { $highest }
# Beside a line on the chart.
progress-level = { $level } { $rating }

progress-habits = Commonest mistakes
progress-habits-source = Counted in the latest games of yours that you have reviewed.
progress-learning = Learning
progress-lessons = Lessons
progress-puzzle-rating = Your puzzle rating is { $rating }.
progress-puzzles = Puzzles
progress-share = { $done } of { $total }

## Results against the CPU

scores-by-color = Against the CPU
scores-as = As { color }
scores-pair = { $wins } – { $losses }
scores-pair-key = Won – lost, by your colour at the end.
# $side is "As Red" or "As Blue".
scores-side = { $side }, won { $wins }, lost { $losses }.
scores-against = Against { $level }
scores-board = Board
scores-won = Won
scores-unaided = Unaided
scores-lost = Lost
scores-none = No games yet.
scores-row = { $board }: { $score }
