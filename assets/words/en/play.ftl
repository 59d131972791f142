### Playing Hex. $down is true for the colour that joins top to bottom.

play-new-game = New game
play-guide = How to play
play-opponent = Opponent
play-swap-rule = Swap rule

## A new game

setup-start = Start game
setup-board = Board
setup-small = Small
setup-medium = Medium
setup-standard = Standard
setup-large = Large
setup-grand = Grand
setup-no-swap = No swap
setup-custom = Custom
setup-custom-sizes = { $smallest } to { $largest }
setup-size = Board size
setup-swap-detail = The second player may take over the first stone.
setup-two-players = Two players
setup-two-players-detail = Take turns on this device.
setup-easy = Often careless. A good first opponent.
setup-normal = Joins and blocks sensibly.
setup-hard = Uses bridges, and rarely slips.
setup-expert = Reads ahead, and punishes mistakes.
setup-master = The engine at full strength.
setup-seat = You move
setup-first = First
setup-second = Second
setup-random = Random
setup-replace-title = Replace your game?
setup-replace-text = Your unfinished game ({ $game }) will be lost.
setup-replace = Replace

play-on-refused = Cannot play on
play-on-start = Start
play-on-friend = A friend
play-on-color = You play

## The record against the CPU

scores-title = Your record
scores-note = Each game against the CPU from an empty board counts once, by its first result. A win is unaided if you used no hint, undo or connections.
scores-board = Board
scores-won = Won
scores-unaided = Unaided
scores-lost = Lost
scores-none = No games yet.
scores-none-on-size = No games on this size yet.
scores-score = Won { $wins } ({ $unaided_wins } unaided), lost { $losses }.
scores-row = { $board }: { $score }

## A game

game-title = Hex { $board }
game-against = { $board } against { $level }, move { $number }
game-for-two = { $board } for two, move { $number }
game-first-player = Player 1
game-second-player = Player 2
game-thinking = thinking
game-to-move = to move
game-winner = winner

game-undo = Undo
game-links = Links
game-connections = Show connections
game-more = More
game-swap-hinted = Swap, hint

game-opening-goal = { $down ->
    [true] Join top to bottom. The swap rule is on.
   *[false] Join left to right. The swap rule is on.
}
game-goal = { $down ->
    [true] { color } joins top to bottom.
   *[false] { color } joins left to right.
}
game-hint-advice = Hint: try { $cell }.
game-hint-swap = Hint: swap.
game-taken-back = Move taken back.
game-swapped = { $swapper } swapped. { $opener } is now { color }.
game-you-swapped = You swapped. { $opener } is now { color }.
game-swapped-yours = { $swapper } swapped. You are now { color }.
game-may-swap = Place a { color } stone, or swap to take over { opponent } and its stone.
game-was-swapped = { $down ->
    [true] { $swapper } took over the first stone. As { color }, join top to bottom.
   *[false] { $swapper } took over the first stone. As { color }, join left to right.
}

game-menu = This game
game-connections-key = Lines are bridges and edge templates. Gold marks the only cells that can still stop a threat. It counts as help.
game-keys = Arrows and Enter place a stone. U undoes, H hints, S swaps, C shows connections, + and − zoom.
game-moves = Moves
game-move = Move { $number }, { $step }
game-share = Share game
game-share-refused = Cannot share this game
game-settings = Settings
game-report = Report a problem
game-resign = Resign
game-resign-title = Resign?
game-resign-text = { color } gives up, and { $winner } wins this game.

## Its end

result-you-win = You win!
result-winner = { $winner } wins
result-joined = { $down ->
    [true] { color } joined top to bottom.
   *[false] { color } joined left to right.
}
result-resigned = { color } resigned.
result-forfeited = { color } forfeited.
result-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
result-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
result-undos = { $count ->
    [one] { $count } undo
   *[other] { $count } undos
}
result-connections = connections shown
result-review = Review
result-new = New
result-rematch = Rematch
result-not-kept = Not kept in the library
