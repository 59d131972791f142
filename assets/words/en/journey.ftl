### Hex Stack's Journey, its puzzles, the review of a game and the calendar.

stack-journey = Journey
stack-journey-level = Journey level { $level }
stack-map = Map
stack-play-level = Play level { $level }
stack-locked = locked
stack-hard = hard
stack-meadow = Meadow
stack-harbor = Harbour
stack-glacier = Glacier
stack-canyon = Canyon
stack-skies = Sky Isles
stack-volcano = Volcano
stack-rules-journey-text = Each level has its own board and goal, always deals the same stacks, and can be won without tools. A win within par earns three stars, and one within a quarter more earns two. Undo works until new stacks are dealt.
stack-rules-cells = Special cells

stack-puzzles = Stack puzzles
stack-puzzle = Puzzle { $number }
stack-puzzles-pitch = Small boards with every stack in view.
stack-puzzles-text = Every stack is shown, and you can undo freely. The shortest solution earns three stars.
stack-puzzles-solved = { $solved } of { $all } solved
stack-shortest = can be solved in { stack-placements }
# Before the stacks that a puzzle deals next.
stack-to-come = Then
stack-to-come-label = Stacks to come: { $stacks }

## Stars and placements.

stack-stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
stack-stars-of = { $stars } of { $most } stars
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } in reach
stack-placements = { $placements ->
    [one] { $placements } placement
   *[other] { $placements } placements
}
# Placements made so far, and the number that earns three stars.
stack-placements-of = { $played } of par { $par }
# Placements that the level still allows.
stack-placements-left = { $left } left to place

## Goals, and what is left of them.

stack-goal-tiles = Clear { stack-tiles }.
stack-goal-color = Clear { stack-layer }.
stack-goal-crates = Break every crate.
stack-goal-ice = Free every frozen stack.
stack-goal-empty = Empty the board.
stack-goal-limit = You have { stack-placements }.
stack-left-tiles = { stack-tiles } to go
stack-left-color = { stack-layer } to go
stack-left-crates = { $count ->
    [one] { $count } crate to go
   *[other] { $count } crates to go
}
stack-left-ice = { $count ->
    [one] { $count } frozen stack to go
   *[other] { $count } frozen stacks to go
}
stack-left-stacks = { $count ->
    [one] { $count } stack on the board
   *[other] { $count } stacks on the board
}
# $progress is a list of the five messages above.
stack-still-to-do = { $progress }.
stack-to-retry = to try again

## Special cells: their names, their rules, and what a clear does to them.

# These follow a cell's name and contents. $hits is how many clears it still takes.
stack-feature-lock = locked for { stack-tiles }
stack-feature-crate = { $hits ->
    [one] crate
   *[other] steel crate
}
stack-feature-ice = { $hits ->
    [one] frozen
   *[other] frozen thick
}
stack-feature-paint = painted { stack-color }
stack-feature-portal = portal to { $twin }
stack-feature-vent = vent, clears at { $tiles }
stack-rule-lock = Clear as many tiles as a lock shows to open it.
stack-rule-crate = { $hits ->
    [one] A clear beside a crate breaks it.
   *[other] A steel crate takes { $hits } clears beside it.
}
stack-rule-ice = { $hits ->
    [one] A clear beside a frozen stack frees it to merge.
   *[other] Thick ice takes { $hits } clears beside it.
}
stack-rule-paint = A painted cell takes only its own colour on top.
stack-rule-portal = Stacks on twin portals merge as if they touched.
stack-rule-vent = On a vent, { $tiles } of one colour are enough to clear.
stack-worn-lock = The lock on { $cell } opened.
stack-worn-crate = { $hits ->
    [one] The crate on { $cell } broke.
   *[other] The crate on { $cell } lost its steel.
}
stack-worn-ice = { $hits ->
    [one] The stack on { $cell } thawed.
   *[other] The ice on { $cell } cracked.
}

## In play.

stack-coach-first = Drag the stack between the reds to make ten.
stack-coach-touch = Touching colours merge, and ten of one clear.
stack-coach-layers = Top colours merge first, then the ones beneath.
stack-undo = Undo
stack-undone = Taken back. { $tray }
stack-use-tool = No stack fits an empty cell. Use a tool.
stack-refuse-frozen = The hammer cannot break ice.
stack-refuse-dead-end = There is no solution from here. Undo a move.
stack-refuse-no-undo = This mode has no undo.
stack-refuse-nothing-to-undo = There is nothing to undo yet.
stack-refuse-dealt = Undo stops at the last deal.
stack-keys-journey =
    1, 2, 3 pick · arrows aim · Enter plays
    U undo · X hammer · R Redeal · H hint
stack-keys-puzzle =
    1, 2, 3 pick · arrows aim · Enter plays
    U undo · H hint

## The end of a level or a puzzle.

stack-world-complete = { $world } complete
stack-journey-complete = Journey complete
stack-puzzle-solved = Puzzle { $number } solved
stack-won-in = { stack-stars }: { stack-placements }, par { $par }
stack-out-of-placements = Out of placements
stack-out-of-stacks = Out of stacks
stack-next-puzzle = Next puzzle
stack-done = Done

## The review.

stack-review = Review
stack-your-game = Your game
stack-par-game = Par
stack-move-before = Previous move
stack-move-after = Next move
stack-watch = Watch
stack-play-from-here = Play from here
stack-searching = Looking for where it went wrong…
# A move is a placement or the use of a tool.
stack-replay-step = { $step ->
    [0] Before the first of { $steps } moves.
   *[other] After move { $step } of { $steps }.
}
stack-turning-point = { $lost ->
    [true] It slipped at move { $step }. The marked stack on the ring can still win.
   *[false] It slipped at move { $step }. The marked stack on the ring can still make par.
}
stack-replay-board = Board: { $stacks }
stack-marked-place = Stack { $slot } on { $cell }.
stack-marked-hammer = The hammer on { $cell }.
stack-marked-redeal = Redeal.

## The calendar.

stack-calendar = Daily puzzles
stack-earlier-month = Earlier month
stack-later-month = Later month
stack-month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
# Three letters at most.
stack-weekday = { $weekday ->
   *[0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
    [6] Sun
}
stack-day-scores = First try { $first }, best { $best }, par { $par }
stack-day-missed = Still open, though only today's adds to a streak.
stack-streak = { $days }-day streak
stack-current-streak = Streak
stack-longest-streak = Longest streak
stack-days-played = Days played
stack-par-made = Par made
stack-par-first-try = Par at first try
stack-best-day = Best score
# $name is one of the six messages above.
stack-figure = { $name }: { $figure }
