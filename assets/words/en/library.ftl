### The library, import, export and the opening explorer.
### $name is a player's name or colour, and $you is true if that player is the reader.

## The library.

library = Library
library-door = { $games ->
    [0] Review or import games
    [one] { $games } game to review
   *[other] { $games } games to review
}
library-empty = No games yet
library-empty-detail = The games that you finish or import are kept here, ready to review.
library-damaged = Damaged record
library-damaged-detail = It cannot be read
library-unnamed = ?
library-players = { $red } vs { $blue }
library-won = { $you ->
    [true] { $moves ->
        [one] You won in { $moves } move
       *[other] You won in { $moves } moves
    }
   *[false] { $moves ->
        [one] { $name } won in { $moves } move
       *[other] { $name } won in { $moves } moves
    }
}
library-unfinished = { $moves ->
    [one] Unfinished, { $moves } move
   *[other] Unfinished, { $moves } moves
}
library-delete-game = Delete { $game }
library-delete-all = { $games ->
    [one] Delete { $games } game
   *[other] Delete { $games } games
}
library-delete-title = { $games ->
    [one] Delete { $games } game?
   *[other] Delete { $games } games?
}
library-delete-text = All that are listed go, with their variations. You can undo this until you leave the library.
library-delete = Delete
library-deleted = { $games ->
    [one] { $games } game deleted
   *[other] { $games } games deleted
}
library-undo = Undo
library-put-back = { $games ->
    [one] { $games } game is back
   *[other] { $games } games are back
}
library-star = Star { $game }
library-added = Added { $date }
library-untitled = Untitled study
library-study = { $moves ->
    [0] Study
    [one] Study, { $moves } move
   *[other] Study, { $moves } moves
}
library-more = More
library-new-study = New study
library-study-name = Name of the study
library-create-study = Create
library-print = Print blank boards
library-export = { $games ->
    [one] Export { $games } game
   *[other] Export { $games } games
}
library-not-kept = Not kept in the library

## Searching it.

library-search = Search games
library-count = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
library-so-far = { $games ->
    [one] { $games } game so far
   *[other] { $games } games so far
}
library-show = { $games ->
    [one] Show { $games } game
   *[other] Show { $games } games
}
library-no-match = No games match
library-show-all = Show all games
library-filters = Filters
library-shelf = Show
library-all = All
library-starred = Starred
library-studies = Studies
library-fate = Result
library-any = Any
library-fate-won = Won
library-fate-lost = Lost
library-fate-open = Open
library-fate-detail = By the player that you search for, or else by you.
library-by-date = Sort by date played

## Importing.

import-title = Import a game
import-help = SGF or a Little Golem file, of one game or many; a HexWorld link; or a list of moves.
import-field = Paste a record here
import-paste = Paste
import-file = File
import-file-label = Choose a file
import-submit = Import
import-refused = Cannot open that record
import-notices = About this record
import-first-game-only = There are several games here; only the first was read.
import-late-moves = Moves after the end of the game were dropped.
import-swap-as-sides = "swap" was read as swap-sides, so the first stone stays. Write swap-pieces to mirror it instead.
import-characters-replaced = Some letters in names or comments are not in the file's encoding, and were replaced.
import-too-many = That is too large: the limit is { $games } games in { $megabytes } MB.
import-reading = Importing
import-progress = { $done } of { $games } games read
import-added = { $games ->
    [0] No games added
    [one] { $games } game added
   *[other] { $games } games added
}
import-known = { $games ->
    [one] { $games } was in the library already.
   *[other] { $games } were in the library already.
}
import-no-room = { $games } did not fit.
import-unread = { $games } could not be read.
import-unread-game = Game { $number }: { $cause }
import-noticed = { $games ->
    [one] In { $games } game: { $notice }
   *[other] In { $games } games: { $notice }
}

## Exporting.

export = Share
export-list = Copy move list
export-list-detail = For a message, or for PlayHex
export-link = Copy HexWorld link
export-link-detail = Opens in any browser
export-sgf = Copy SGF
export-sgf-detail = With variations and comments
export-file = Save SGF file
export-file-detail = For HexGui and PlayHex
export-copied = Copied
export-diagram-detail = This position as an SVG or PNG picture
export-portable = In the form that PlayHex reads
export-portable-detail = A swap mirrors the game, and set-up stones become moves.
export-exact = Exported unchanged, which PlayHex may misread

## The opening explorer.

explorer = Opening explorer
explorer-whose = Player and board
explorer-name = Player's name
explorer-color = Colour
explorer-either = Either
explorer-analyse = Analyse this position
explorer-player = Games of { $player }.
explorer-player-as = Games of { $player } as { $name }.
explorer-none = No game in the library has this position.
explorer-swapped = Swapped in { $swapped } of { $games }.
explorer-games = Newest games
explorer-move = Move
explorer-played = Games
explorer-won = Won
explorer-engine = Engine
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = { $games ->
    [one] Play { $cell }, { $games } game
   *[other] Play { $cell }, { $games } games
}
explorer-results = { $won } won, { $lost } lost
explorer-opinion = engine { $percent }%
