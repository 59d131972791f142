### The library, review and the analysis board.
### $name is a player's name or colour, and $you is true if that player is the reader.

## A place in a record.

node-start = Start
node-after = After move { $number }
node-setup = Set-up position
node-swap-sides = { $number }. Swap sides
node-swap-pieces = { $number }. Swap pieces
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } passes
node-resign = { $number }. { color } resigns
node-forfeit = { $number }. { color } forfeits
node-to-move = { color } to move
node-certain = Certain
node-won-connection = { $you ->
    [true] You won by joining both edges.
   *[false] { $name } won by joining both edges.
}
node-won-resignation = { $you ->
    [true] You won by resignation.
   *[false] { $name } won by resignation.
}
node-won-forfeit = { $you ->
    [true] You won by forfeit.
   *[false] { $name } won by forfeit.
}

## Review.

review = Review
review-complete = Review complete.
review-graph = Move on the win-chance graph
review-toggle = { $stopped ->
    [true] Resume the review, { $percent }% done
   *[false] Stop the review, { $percent }% done
}
review-toggle-sketching = { $stopped ->
    [true] Resume the review, sketching
   *[false] Stop the review, sketching
}
review-better-line = Better line
review-next-mistake = Next mistake
review-cell-in-line = move { $number } of the better line
review-cell-shaded = shaded
review-no-moves = There are no moves to review.
review-no-verdict = No verdict on this position yet.
review-forced-win = { $you ->
    [true] A forced win for you.
   *[false] A forced win for { $name }.
}
review-chances = Win chance: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = Best next: { $step }.
review-slip = Slip
review-mistake = Mistake
review-blunder = Blunder
# Beside one of the three above.
review-certain = certain
review-stone-wins = { $you ->
    [true] { $cell } wins by force for you; this move loses.
   *[false] { $cell } wins by force for { $name }; this move loses.
}
review-stone-better = { $you ->
    [true] { $cell } was better for you: a win chance of { $kept }%, not { $left }%.
   *[false] { $cell } was better for { $name }: a win chance of { $kept }%, not { $left }%.
}
review-swap-better = { $you ->
    [true] Swapping was better for you: a win chance of { $kept }%, not { $left }%.
   *[false] Swapping was better for { $name }: a win chance of { $kept }%, not { $left }%.
}
review-tally-clean = { $name }: no mistakes.
# $counts is a list of the three below.
review-tally = { $name }: { $counts }.
review-blunders = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}
review-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
review-slips = { $count ->
    [one] { $count } slip
   *[other] { $count } slips
}

## Why a move was a mistake. $to is an edge or a cell.

reason-resigned = Resigned with the better position.
reason-missed-swap = The first stone was strong enough to swap.
reason-weak-swap = The first stone was too weak to swap.
reason-strong-opening = A first stone this strong just gets swapped.
reason-weak-opening = A first stone this weak gives the advantage away.
reason-missed-win = Missed the win: { $cell } joins both edges.
reason-left-open = { $to ->
    [top] Left the link from { $from } to the top edge open after { opponent } pushed into it.
    [bottom] Left the link from { $from } to the bottom edge open after { opponent } pushed into it.
    [left] Left the link from { $from } to the left edge open after { opponent } pushed into it.
    [right] Left the link from { $from } to the right edge open after { opponent } pushed into it.
   *[cell] Left the bridge from { $from } to { $to } open after { opponent } pushed into it.
}
reason-filled-in = { $to ->
    [top] Filled in the link from { $from } to the top edge, which was already safe.
    [bottom] Filled in the link from { $from } to the bottom edge, which was already safe.
    [left] Filled in the link from { $from } to the left edge, which was already safe.
    [right] Filled in the link from { $from } to the right edge, which was already safe.
   *[cell] Filled in the bridge from { $from } to { $to }, which was already safe.
}
reason-played-inside = { $to ->
    [top] Played inside { color }'s link from { $from } to the top edge, which holds anyway.
    [bottom] Played inside { color }'s link from { $from } to the bottom edge, which holds anyway.
    [left] Played inside { color }'s link from { $from } to the left edge, which holds anyway.
    [right] Played inside { color }'s link from { $from } to the right edge, which holds anyway.
   *[cell] Played inside { color }'s bridge from { $from } to { $to }, which holds anyway.
}
reason-ignored-threat = Ignored { color }'s threat to connect: every unshaded cell loses.
reason-key-cell = Left { $cell }, the key cell for both sides, to { color }.
reason-dead-cell = Wasted a move: { $cell } could help neither player.

## Trying a move again.

retry-task = { $you ->
    [true] Find a better move for you.
   *[false] Find a better move for { $name }.
}
retry-scale = Win chance: { $played }% after the game's { $step }, { $best }% at best.
retry-tried = { color } { $step }
retry-weighing = Weighing your move…
retry-good = Good move
retry-found = Well found: a win chance of { $percent }%.
retry-missed = Not this one: a win chance of { $percent }%.
retry-another = Another try
retry-leave = Back to the review

## The analysis board.

analysis = Analysis
analysis-door = Explore with the engine
analysis-connections = Show connections
analysis-more = More
analysis-set-up = Set up
analysis-openings = Openings
# A branch that holds a comment and no move.
analysis-note = note
analysis-main-line = Main line { $step }
analysis-variation = Variation { $step }
analysis-not-kept = That change was not kept
analysis-menu = Analysis board
analysis-engine = Engine
analysis-engine-detail = Show candidate moves and win chances
analysis-pass = Pass
analysis-promote = Make this the main line
analysis-prune = Delete from this move
analysis-prune-title = Delete from this move?
analysis-prune-text = This move goes, with every line that follows from it.
analysis-keep = Keep and review
analysis-new = New board
analysis-new-warning = This clears the moves on the board now.
analysis-new-start = Start
analysis-size = Board size
analysis-stones = Stones
analysis-erase = Erase
analysis-turn = To move
analysis-done = Done

## The engine's opinion.

outlook-share = { color } { $percent }%
outlook-winner = { color } wins
outlook-cell = candidate { $rank }, { $percent } percent
outlook-percent = { $percent }%
outlook-wins = wins
outlook-loses = loses
# $chance is one of the three above, and $replies the cells that would follow.
outlook-candidate = Candidate { $cell }, { $chance } { $replies }
outlook-searched = { $count ->
    [one] { $count } position searched
   *[other] { $count } positions searched
}
outlook-searching = { $count ->
    [one] { $count } position so far
   *[other] { $count } positions so far
}

## The opening map.

openings = Opening map
openings-guide = Each number is a first stone's win chance. Under the swap rule, open near 50. Pick a cell for advice.
openings-cell = { $percent } percent
openings-value = Whoever gets { $cell } wins { $percent }% of the time.
openings-weak = Weak
openings-fair = Fair
openings-strong = Strong
openings-weak-advice = Under the swap rule, leave it.
openings-fair-advice = It is a fair opening: swapping is a close call.
openings-strong-advice = Under the swap rule, swap it.
