### The home screen.

home-hex = Hex
home-hex-pitch = Join your two edges before your opponent joins theirs.
home-stack-pitch = Merge matching colours and clear them by the ten.
home-play = Play
home-my-level = Play at my level
home-choose = Choose a game
home-continue = Continue
home-new-game = New game

## The same buttons, for screen readers.

home-first-game-label = Play a first game of Hex
home-choose-label = Play Hex, choose a game
home-play-label = Play { $game }
home-continue-label = Continue { $game }
home-new-game-label = New game of { $game }

## The games in progress.

home-games = Your games
home-game-label = Continue Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] All { $count } games
    [one] All { $count } games ({ $waiting } awaits you)
   *[other] All { $count } games ({ $waiting } await you)
}

## For a player with something to lose, in a browser that has not promised to keep it.

reminder-title = Keep your progress safe
reminder-text = A browser may clear what this page has saved. Safari does after seven days without a visit. Export a backup, or add Sixfold to your home screen and import the backup there.
reminder-back-up = Back up
reminder-later = Not now
