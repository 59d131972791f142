### The home screen.

home-hex = Hex
home-hex-pitch = Join your two edges before your opponent joins theirs.
home-stack-pitch = Merge matching colours and clear them by the ten.
home-play = Play
home-continue = Continue
home-new-game = New game

## The same buttons, for screen readers.

home-play-label = Play { $game }
home-continue-label = Continue { $game }
home-new-game-label = New game of { $game }
