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
    [true] Start the review
   *[false] Stop the review, sketching
}
review-better-line = Better line
review-next-mistake = Next mistake
review-cell-in-line = move { $number } of the better line
review-cell-shaded = shaded
review-invitation = Review the main line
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
review-stone-would-win = { $you ->
    [true] { $cell } wins by force for you.
   *[false] { $cell } wins by force for { $name }.
}
review-resigned-early = { $you ->
    [true] You still had a win chance of { $kept }%.
   *[false] { $name } still had a win chance of { $kept }%.
}
review-moments = Key moments
review-show = Show
review-show-move = Show { $headline }
review-lesson = Lesson: { $title }
review-export = With the review
review-export-detail = SGF gets its marks and better lines
# The comment on a better line in an SGF file.
review-remark = Instead of { $played }: { $why }
# $counts is a list of the five below.
review-tally = { $name }: { $counts }.
review-accuracy = { $percent }% accuracy
review-no-mistakes = no mistakes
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

reason-resigned = Resigned a game that was won.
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
reason-key-cell = Left { $cell } to { color }: it wins for whoever takes it.
reason-dead-cell = Wasted a move: { $cell } could help neither player.
reason-captured-cell = Wasted a move: { $cell } was as good as { color }'s already.
reason-killable = { color } can make this stone useless by replying at { $cell }.
reason-missed-connection = Missed the win: after { $cell }, links that cannot be cut join both edges.
reason-missed-tie = { $to ->
    [top] Missed a link: { $cell } would have tied { $from } to the top edge.
    [bottom] Missed a link: { $cell } would have tied { $from } to the bottom edge.
    [left] Missed a link: { $cell } would have tied { $from } to the left edge.
    [right] Missed a link: { $cell } would have tied { $from } to the right edge.
   *[cell] Missed a link: { $cell } would have tied { $from } to { $to }.
}
reason-allowed-tie = { $to ->
    [top] Lets { color } play { $cell }, which ties { $from } to the top edge.
    [bottom] Lets { color } play { $cell }, which ties { $from } to the bottom edge.
    [left] Lets { color } play { $cell }, which ties { $from } to the left edge.
    [right] Lets { color } play { $cell }, which ties { $from } to the right edge.
   *[cell] Lets { color } play { $cell }, which ties { $from } to { $to }.
}
reason-too-close = Played right up against { color }'s { $cell }, where the better move keeps its distance.
reason-short-step = Went only one step from { $from }, where { $to } is a safe bridge away.
reason-unanswered = Played elsewhere, and left { color }'s { $cell } unanswered.
reason-on-the-rim = { $cell } stands alone at the rim, with a stronger cell free further in.
reason-refuted = { color } now wins by force, starting at { $cell }.
reason-missed-block = Missed a block between { color }'s { $from } and the { $edge ->
    [top] top
    [bottom] bottom
    [left] left
   *[right] right
} edge.
reason-loose-stone = Has no bridge to its own stones, where { $to } is a safe bridge from { $from }.
reason-allowed-bridge = Lets { color } bridge from { $from } to { $to }, which the better move prevents.

## Trying a move again.

retry-task = { $you ->
    [true] Find a better move for you.
   *[false] Find a better move for { $name }.
}
retry-scale = Win chance: { $played }% after the game's { $step }, { $best }% at best.
retry-best = Win chance: { $best }% at best.
retry-tried = { color } { $step }
retry-weighing = Weighing your move…
retry-good = Good move
retry-found = Well found: a win chance of { $percent }%.
retry-missed = Not this one: a win chance of { $percent }%.
retry-another = Another try
retry-leave = Back to the review

## The desk.

analysis = Analysis
analysis-door = Explore with the engine
analysis-connections = Connections
analysis-more = More
analysis-set-up = Set up
analysis-openings = Openings
# A branch that holds a comment and no move.
analysis-note = note
analysis-main-line = Main line { $step }
analysis-variation = Variation { $step }
analysis-not-kept = That change was not kept
analysis-engine = Engine
analysis-pass = Pass
analysis-promote = Promote
analysis-prune = Delete
analysis-prune-title = Delete from this move?
analysis-prune-text = This move leaves the game, with every line that follows from it.
analysis-keep = Keep and review
analysis-new = New board
analysis-new-warning = This clears the moves on the board now.
analysis-new-start = Start
analysis-size = Board size
analysis-stones = Stones
analysis-erase = Erase
analysis-turn = To move
analysis-done = Done
desk-players = { $red } vs { $blue }
# Names the row of tabs, for screen readers.
desk-panel = Panel
desk-moves = Moves
desk-edit = Edit
desk-view = View
desk-keep = Keep
desk-go-to = Go to { $headline }
desk-has-notes = with notes
desk-back-to-game = Back to the main line
desk-undo = Undo
desk-redo = Redo
desk-promoted = This is now the main line.
desk-pruned = Deleted from { $headline }. Undo brings it back.
desk-swap-sides = Swap sides
desk-swap-pieces = Swap pieces
desk-comment = Comment
desk-comment-field = Comment on this move
desk-mark = Mark
desk-turn = Turn board
desk-turned = Turned by { $degrees }°
desk-angle = Angle of the board
desk-turn-guide = Match the board on your table. The cells keep their names.
desk-save-study = Save as study
desk-puzzle = Set as a puzzle
desk-study-name = Name of the study
desk-study-guide = A study is a copy in the library that grows with every move you add.
desk-study-save = Save
desk-study-saved = Saved in the library

## A record's heading.

details = Details
details-player = { color } player
details-event = Event
details-date = Date, as 2026-12-25
details-title = Title
details-winner = Winner
details-no-winner = None

## Marking the board.

mark-letter = Letter
mark-circle = Circle
mark-square = Square
mark-triangle = Triangle
mark-cross = Cross
mark-shade = Tint
mark-arrow = Arrow
mark-clear = Clear
mark-guide = { $arrow ->
    [true] Pick where the arrow starts, then where it ends. The same again rubs it out.
   *[false] Pick a cell to mark it, and again to rub the mark out.
}
mark-arrow-begun = Arrow from { $cell }. Pick where it ends.
mark-toggled = { $new ->
    [true] Marked { $cell }.
   *[false] Rubbed out the mark at { $cell }.
}

## The engine's opinion.

outlook-stop = Stop
outlook-heat = Heat map
outlook-solve = Solve
outlook-off = The engine is resting.
outlook-solving = Looking for a proof. On an open board that can take longer than you would wait.
outlook-unsolved = No proof was found.
outlook-solved = Solved.
outlook-proved = Proved: { color } wins, whatever { opponent } plays.
outlook-proved-move = Proved: { color } wins with { $cell }.
outlook-carrier = { $cells ->
    [one] The win needs only the shaded cell.
   *[other] The win needs only the { $cells } shaded cells.
}
outlook-cell-in-proof = needed by the proof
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
openings-replies = Show the replies
openings-cell = { $percent } percent
openings-value = Whoever gets { $cell } wins { $percent }% of the time.
openings-weak = Weak
openings-fair = Fair
openings-strong = Strong
openings-weak-advice = Under the swap rule, leave it.
openings-fair-advice = It is a fair opening: swapping is a close call.
openings-strong-advice = Under the swap rule, swap it.
