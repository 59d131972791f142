### The Hex board, and what every room with a board says.

## Colours. $color is red or blue, or black or white for a player who prefers those stones.

color = { $color ->
   *[red] Red
    [blue] Blue
    [black] Black
    [white] White
}
opponent = { $color ->
   *[red] Blue
    [blue] Red
    [black] White
    [white] Black
}

## For a text that is about one particular colour.

red = { $monochrome ->
    [true] Black
   *[false] Red
}
blue = { $monochrome ->
    [true] White
   *[false] Blue
}

## Players.

you = You
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-master = Master
scores-none-on-size = No games on this size yet.
scores-score = Won { $wins } ({ $unaided_wins } unaided), lost { $losses }.

## The board, for screen readers. Notes follow a cell's name and content, as a list.

board = Hex board
board-whole = Show the whole board
board-dimensions = { $size }×{ $size }
board-picture = { $stones ->
    [one] { $size }×{ $size } board with { $stones } stone
   *[other] { $size }×{ $size } board with { $stones } stones
}
board-cell-empty = { $cell }, empty
board-cell-stone = { $color ->
   *[red] { $cell }, red
    [blue] { $cell }, blue
    [black] { $cell }, black
    [white] { $cell }, white
}
board-last-move = last move
board-sign-hint = hint
board-sign-good = good move
board-sign-bad = mistake
board-sign-dot = marked
board-mark-label = labelled { $text }
board-mark-circle = circle
board-mark-square = square
board-mark-triangle = triangle
board-mark-cross = cross
board-mark-shaded = tinted
board-mark-arrow = arrow to { $to }
board-mark-line = line to { $to }
board-must-play = must play
board-cell-closed = { $cell }, out of play
board-template = { $template ->
   *[bridge] Bridge
    [second-row] Second row
    [ziggurat] Ziggurat
    [split] Split
    [third-row-pair] Third-row pair
    [fourth-row] Fourth row
    [wide-fourth-row] Wide fourth row
    [fourth-row-pair] Fourth-row pair
    [fifth-row] Fifth row
    [wheel] Wheel
    [crescent] Crescent
    [wall] Wall
}
board-row-template = Row { $row } template
board-ladder = Row { $row } ladder
# $to is an edge or a cell.
board-link = { $to ->
    [top] linked to the top
    [bottom] linked to the bottom
    [left] linked to the left
    [right] linked to the right
   *[cell] bridge to { $to }
}
board-played = { color } played { $cell }.
board-hint-at = Hint: { $cell }.
# A card's title and its text.
board-note = { $heading }. { $body }

## Controls beside a board.

board-place-here = Place here
board-hint = Hint
board-swap = Swap
board-restart = Restart
board-try-again = Try again
board-analyse = Analyse
board-play-on = Play on
board-first = First move
board-previous = Previous move
board-next = Next move
board-last = Last move

## Moves other than a stone, as a move list writes them.

step-swap = swap
step-swap-pieces = swap pieces
step-pass = pass
step-resign = resign
step-forfeit = forfeit
step-setup = set-up

## The kinds of mistake.

fault = { $kind ->
    [resigning] Resigning a won game
    [swap] Misjudging the swap
    [missed-win] Missing a winning move
    [left-open] Not saving a link
    [inside] Playing inside a safe link
    [ignored-threat] Ignoring a threat
    [key-cell] Leaving the key cell
    [useless-stone] Playing a useless cell
    [missed-link] Missing a link
    [allowed-link] Allowing a link
    [blocking] Blocking badly
    [short-step] Taking short steps
   *[rim] Straying to the rim
}

## Why a move was refused.

rule-size = Unsupported size { $size }: boards are square and run from { $least } to { $most }.
rule-no-engine = The engine stops at { $most }, so this board has no CPU, hints, win chances or connections.
rule-not-a-cell = "{ $text }" is not a cell; write a letter and a number, such as f6.
rule-off-board = { $cell } is off the board.
rule-occupied = { $cell } is occupied.
rule-misplaced-swap = A swap may only answer the first stone.
rule-swap-disabled = This game is played without the swap rule.
rule-out-of-turn = It is the other player's turn.
rule-record-only = That move may only appear in a record.
rule-game-over = The game is over.

## Why a record was refused.

record-empty = The record is empty.
record-too-large = The record is too large: the limit is { $megabytes } MB.
record-too-many-nodes = The record is too large: the limit is { $nodes } nodes.
record-no-moves-in-link = No moves in this link: download the game's SGF file from that site and import that.
record-not-hex = This is not Hex but a record of another game.
record-truncated = The record is truncated: it stops before its closing bracket.
record-malformed = Line { $line }: "{ $text }" is not valid SGF.
record-size-needed = Move { $number }: size needed, as { $cell } is off an 11x11 board; begin the list with the size, such as 13x13.
record-unreadable-move = Move { $number }: unreadable move "{ $text }"; a move looks like f6.
# $cause is one of the sentences above on why a move was refused.
record-illegal-move = Move { $number }: { $cause }
record-library-full = The library is full. Delete some games to make room; none is ever removed for you.
