### Playing Hex. $down is true for the colour that joins top to bottom.

play-new-game = New game
play-guide = How to play
play-opponent = Opponent
play-swap-rule = Swap rule
play-my-level = { $board }, rating { $rating }

## A new game

setup-start = Start game
setup-board = Board
setup-starter = Starter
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
setup-my-level = My level
setup-my-level-new = Gentle at first, and then as strong as you are.
setup-my-level-detail = An even game at your rating of { $rating }. Hints, undo and connections leave a game unrated.
setup-by-link = A friend by link
setup-by-link-detail = Send each other a link after every move.
setup-own-name = Your name
setup-help = Allow help
setup-help-detail = Hints, undo and connections.
setup-done = Done
setup-two-players = Two players
setup-two-players-detail = Take turns on this device. The first named opens.
setup-easy = Often careless.
setup-normal = Joins and blocks sensibly.
setup-hard = Uses bridges, and rarely slips.
setup-expert = Reads ahead, and punishes mistakes.
setup-master = The engine at full strength.
setup-seat = You move
setup-first = First
setup-second = Second
setup-random = Random

handicap = Handicap
handicap-label = Handicap, { $count }
handicap-stones = { $stones ->
    [0] No handicap
    [one] { $stones } stone
   *[other] { $stones } stones
}
handicap-count = Stones
handicap-text = { color } starts with extra stones, and moves first. There is no swap, and the game is not rated.
handicap-for = Stones for
handicap-for-you = You
handicap-for-cpu = The CPU

clock = Clock
clock-label = Clock, { $time }
clock-none = No clock
clock-blitz = Blitz
clock-rapid = Rapid
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Kind of clock
clock-minutes = Minutes each
clock-increment = Seconds added per move
clock-periods = Periods
clock-period = Seconds per period
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Take as long as you like.
clock-fischer-text = Each move adds some seconds. Whoever runs out of time loses.
clock-byo-yomi-text = After the main time, each move must be made within a period. Running over costs a period, and losing the last loses the game.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Clock paused
clock-low = { color } has { $time } left.

play-on-refused = Cannot play on
play-on-start = Start
play-on-friend = A friend
play-on-two-players = Take turns on this device.
play-on-color = You play

## The offer of the swap rule, after a few wins

swap-offer-title = Ready for the swap rule?
swap-offer-why = Moving first is a big advantage in Hex, so most games have one more rule.
swap-offer-how = After the first stone, the other player may swap: they take over that stone and its colour. So open with a stone that is only fair, such as one near an edge.
swap-offer-no = No, thanks
swap-offer-yes = Try it

## A game

game-title = Hex { $board }
game-against = { $board } against { $opponent }
game-between = { $board }, { $first } and { $second }
game-for-two = { $board } for two
# $game is one of the three above.
game-at-move = { $game }, move { $number }
game-finished = { $game }, finished
game-your-move = Your move
game-their-move = { $player } to move
game-waiting = Waiting for { $player }
game-cpu = CPU { $rating }
game-friend = Friend
game-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
game-first-player = Player 1
game-second-player = Player 2
game-thinking = thinking
game-to-move = to move
game-winner = winner

game-undo = Undo
game-links = Links
game-connections = Show connections
game-more = More
game-send-move = Send move
game-send-invitation = Send invitation
game-swap-hinted = Swap, hint

game-opening-goal = { $down ->
    [true] Join top to bottom. The swap rule is on.
   *[false] Join left to right. The swap rule is on.
}
game-goal = { $down ->
    [true] { color } joins top to bottom.
   *[false] { color } joins left to right.
}
game-first-goal = Link the two tinted edges with a chain of your stones, before your opponent links the other two.
game-hint-advice = Hint: try { $cell }.
game-hint-swap = Hint: swap.
game-taken-back = Move taken back.
game-swapped = { $swapper } swapped. { $opener } is now { color }.
game-you-swapped = You swapped. { $opener } is now { color }.
game-swapped-yours = { $swapper } swapped. You are now { color }.
game-may-swap = Place a { color } stone, or swap to become { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } took over the first stone. As { color }, join top to bottom.
   *[false] { $swapper } took over the first stone. As { color }, join left to right.
}

game-menu = This game
game-connections-key = Lines are bridges and edge templates, and dots are ladders. Gold marks the only cells that can still stop a threat. It counts as help.
game-keys = Arrows and Enter place a stone. U undoes, H hints, S swaps, C shows connections, + and − zoom.
game-rated = This game is rated, unless you use a hint, undo, connections or the coach.
game-moves = Moves
game-move = Move { $number }, { $step }
game-share = Share game
game-share-refused = Cannot share this game
game-settings = Settings
game-report = Report a problem
game-delete = Delete game
game-delete-title = Delete this game?
game-delete-text = { $rated ->
    [true] It is rated, so deleting it counts as a loss.
   *[false] Its moves will be lost.
}
game-delete-action = Delete
game-resign = Resign
game-resign-title = Resign?
game-resign-text = { color } gives up, and { $winner } wins this game.

coach = Coach
coach-detail = Warns before you throw away a won game. Never rated.
coach-title = Are you sure?
coach-warning = { $certain ->
    [true] You have a forced win, but after { $cell } it is { opponent } who has one, starting at { $reply }.
   *[false] You are far ahead, but after { $cell } and a reply at { $reply }, { opponent } stands better.
}
coach-anyway = Play anyway
coach-again = Think again

## Its end

result-you-win = You win!
result-winner = { $winner } wins
result-joined = { $down ->
    [true] { color } joined top to bottom.
   *[false] { color } joined left to right.
}
result-resigned = { color } resigned.
result-forfeited = { color } forfeited.
result-on-time = { color } ran out of time.
result-rating = { $rose ->
    [true] Rating { $rating } (+{ $by })
   *[false] Rating { $rating } (−{ $by })
}
result-rating-level = Rating { $rating }
result-aided = Not rated: help was used
result-unrated = Not rated
result-score = { $first } { $won } – { $lost } { $second }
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
result-coached = coached
result-review = Review
result-new = New
result-rematch = Rematch
result-not-kept = Not kept in the library
