### Hex Stack.

stack = Hex Stack

## Tiles and places. $color is always one of the variants of stack-color.

stack-color = { $color ->
   *[red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [orange] orange
    [cyan] cyan
    [pink] pink
}
# So many tiles of one colour.
stack-layer = { $count } { stack-color }
stack-layer-on = { $upper } on { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, empty
stack-cell-rock = { $cell }, rock
stack-slot = Stack { $slot }, { $stack }
stack-slot-played = Stack { $slot }, played
stack-in-tray = { stack-slot }.
stack-surface = Board and tray

## Modes, and how far a game has got.

stack-levels = Levels
stack-level = Level { $level }
stack-endless = Endless
stack-relaxed-endless = Relaxed endless
stack-daily = Daily puzzle
stack-daily-of = Puzzle of { $date }
stack-tiles = { $tiles ->
    [one] { $tiles } tile
   *[other] { $tiles } tiles
}
stack-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
stack-tiles-of = { $cleared } of { stack-tiles }
stack-stacks-of = { $stacks ->
    [one] { $played } of { $stacks } stack
   *[other] { $played } of { $stacks } stacks
}
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Score { $points }

## The home screen and the choice of modes.

stack-door = Daily Hex Stack
stack-door-fresh = Today's 30 stacks
stack-door-played = Best { $best }, par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Your saved game will be lost: { $standing }.
stack-best-run = Best: level { $level }, { stack-points }
stack-last-run = Last: level { $level }, { stack-points }
stack-best-endless = Best: { stack-points }
stack-today = Today: first { $first }, best { $best }, par { $par }
stack-rules = Rules
stack-play = Play
stack-continue = Continue
stack-result = Result
stack-play-today = Play today's
stack-play-again = Play again
stack-new-game = New game
stack-replace = Start afresh?
stack-levels-pitch = The classic game: meet each quota as colours and rocks are added.
stack-endless-pitch = One long game. Tools return every 100 tiles.
stack-daily-pitch = The same 30 stacks for everyone. Beat par.
stack-storage = Progress is kept only on this device, and erasing its site data or data folder removes it. Settings can export a backup.

## The line above the board.

stack-goal-level = Clear { stack-tiles } to win.
stack-goal-endless = Tools return every { stack-tiles }.
stack-goal-daily = { $stacks ->
    [one] Score all you can with { $stacks } stack.
   *[other] Score all you can with { $stacks } stacks.
}
stack-par = Par is { stack-points }. No tools today.
stack-new-color = Tools restocked, and { stack-color } joins the game.
stack-restocked = Tools and hints restocked.
stack-tiles-cleared = { stack-tiles } cleared for { stack-points }.
stack-refuse-ended = The game has ended.
stack-refuse-played = That stack has been played.
stack-refuse-taken = Choose an empty cell.
stack-refuse-no-stack = Choose a stack on the board.
stack-refuse-no-hammer = No hammer left.
stack-refuse-no-redeal = No Redeal left.
stack-refuse-no-hints = No hints left.
stack-use-hammer = The board is full. Use the hammer.
stack-choose-target = Choose a stack to smash.
stack-nothing-to-smash = There is nothing to smash yet.
stack-pick-first = Pick a stack from the tray first.
stack-space-short = Space is short: look for a merge.
stack-shown-hammer = Hint: smash the ringed stack.
stack-shown-redeal = Hint: every move fills the board, so Redeal first.
stack-shown-place = Hint: play the marked stack on the ring.

## The first level, one idea at a time.

stack-coach-drag = Drag a stack onto the board, or tap it and then a cell.
stack-coach-no-match = No match yet, so play any stack. Three more come when the tray is empty.
stack-coach-merge = Play a stack beside the same colour, and they merge.
stack-coach-gather = Gather 10 tiles of one colour to clear them.
stack-coach-clear = 10 tiles of one colour vanish. Keep clearing until the bar is full.

## For screen readers. $tray is a stack-in-tray for each stack.

stack-opened = { $standing }. { $tray }
stack-selected = { $name }, selected.
stack-put-down = { $name }, put down.
stack-cancelled = Cancelled
stack-aim-gathers = { $cell }, gathers { stack-layer } on { $on }
stack-aim-clears = { $cell }, clears { stack-layer } on { $on }
stack-placed = Placed { $stack } at { $cell }.
stack-merged = { stack-layer } merged from { $from } to { $to }.
stack-cleared = { stack-layer } cleared for { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = New stacks. { $tray }
stack-redealt = Redealt. { $tray }
stack-smashed = Smashed { $stack } at { $cell }.
stack-hint-place = Hint: play stack { $slot } on { $cell }.
stack-hint-hammer = Hint: use the hammer on { $cell }.
stack-hint-redeal = Hint: use Redeal first.
stack-ended = { $title }. { $line }.

## Tags on the board.

stack-tag-merge = = { $count }
stack-tag-clear = { $count } clear!
stack-cheer = { $clears ->
    [2] Double!
    [3] Triple!
    [4] Amazing!
   *[other] Unstoppable!
}
stack-tag-points = +{ $points }
stack-tag-chain = Chain ×{ $clears }  +{ $points }

## Tools, and the menu over a game.

stack-hammer = Hammer
stack-redeal = Redeal
stack-hint = Hint
stack-tool-left = { $tool }, { $left } left
stack-keys =
    1, 2, 3 pick · arrows aim · Enter plays
    X hammer · R Redeal · H hint
stack-mute = Mute
stack-unmute = Unmute
stack-menu = Menu
stack-result-copied = Result copied
stack-paused = Paused
stack-resume = Resume
stack-restart-level = Restart level
stack-restart-new = Restart with new stacks
stack-report = Report a problem
stack-reduce-motion = Reduce motion
stack-reduce-motion-detail = Moves take effect without animation
stack-restart-puzzle = Restart puzzle
stack-restart-question = Start again?
stack-restart-text = The tiles and points of this try will be lost.
stack-first-try = The { stack-points } that you have so far will count as your first try at this puzzle.
stack-restart = Restart

## The end of a game. $best is stack-best or stack-new-best, and $verdict compares with par.

stack-level-complete = Level { $level } complete
stack-medal = LEVEL
stack-level-bonus = +{ $points } level bonus
stack-next = Next: { stack-tiles }
stack-next-color = Next: { stack-tiles }, with { stack-color }
stack-next-rock = Next: { stack-tiles }, with a new rock
stack-next-color-rock = Next: { stack-tiles }, with { stack-color } and a new rock
stack-no-room = No room left
stack-level-lost = Level { $level } with { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = best { $points }
stack-new-best = a new best
stack-above-par = { $points } above par
stack-below-par = { $points } short of par
stack-at-par = level with par
stack-share = Sixfold Hex Stack { $date }: { stack-points } in { $time }, { $verdict }
stack-share-replay = { stack-share } (first try { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (first try { $first })
stack-next-level = Next level
stack-retry = Retry
stack-new-stacks = New stacks
stack-copy-result = Copy result

## The rules.

stack-rules-play = Play a stack
stack-rules-play-text = Drag one of the three stacks onto any empty cell, or tap it and then the cell. Three more come when all are played. Rocks take no stacks.
stack-rules-merge = Merge
stack-rules-merge-text = A stack's number counts the tiles in its top layer. Neighbours that show the same colour pool those layers on the biggest one. In a tie the stack just played or uncovered collects, or else the first neighbour clockwise from the top. Uncovered colours merge too.
stack-rules-clear = Clear
stack-rules-clear-text = Ten or more tiles of one colour vanish, for 10 points each. The second clear of a move adds 50 points, the third 100, and so on. The game ends when the board is full and you have no hammer.
stack-rules-tools = Tools
stack-rules-tools-text = The hammer destroys one stack, for no points. Redeal swaps the stacks left in the tray. A hint looks two moves ahead, and asking for the same one again is free. The classic modes have no undo.
stack-rules-advice = Advice
stack-rules-advice-text = When space is short, favour moves that merge. Keep the hammer until the board is full, then use it on the most mixed stack.
stack-rules-levels = Levels
stack-rules-levels-text = Clear the quota of tiles to win 100 points times the level. Each level comes with a hammer, a Redeal and three hints, and can be won without them. A lost level can be retried.
stack-rules-modes = Endless and daily
stack-rules-modes-text = The endless game adds colours as you go, and restocks tools and hints every 100 tiles. The daily puzzle gives everyone the same 30 stacks and no tools; par is what the hint scores.
stack-rules-keys = Keys
stack-rules-keys-text = 1, 2 and 3 select a stack. Arrows move the cursor, and Enter or Space plays. H is the hint, X the hammer, R Redeal and U Undo. Esc cancels.
stack-rules-time = Time and saving
stack-rules-time-text = The timer sets no limit, and stops while you are away.
stack-how-to-play = How to play Hex Stack
stack-show = Show

## The examples.

stack-examples = Examples
stack-example = Example
stack-step = Step
stack-next-step = Next step
stack-example-merge = Merge
stack-example-merge-moral = Matching tops gather on the biggest top layer.
stack-example-tie = Tie
stack-example-tie-moral = In a tie the stack just played collects; failing that, the first clockwise from the top.
stack-example-clear = Clear
stack-example-clear-moral = Seven reds and three make ten and vanish. Then the blues beneath them merge.
stack-example-chain = Chain
stack-example-chain-moral = Each further clear from one move is worth 50 points more than the last.
stack-example-smash = Smash
stack-example-smash-moral = On a full board, hammer the most mixed stack to make room.
stack-example-board = A small board with these stacks: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = The centre is free.
stack-example-full = The board is full.
stack-example-hammered = The hammer frees a cell. Its tiles score nothing.
stack-example-play = Play { $stack } in the centre.
stack-example-gathers = { $color ->
   *[red] Red
    [blue] Blue
    [yellow] Yellow
    [green] Green
    [purple] Purple
    [orange] Orange
    [cyan] Cyan
    [pink] Pink
} gathers: { $before } + { $count } makes { $total }.
stack-example-clears = { $bonus ->
    [0] { stack-layer } clear for { stack-points }.
   *[other] { stack-layer } clear for { stack-points }, plus { $bonus } for the chain.
}
