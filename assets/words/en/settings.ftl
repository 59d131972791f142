### Settings and licences.

settings = Settings
settings-language = Language
settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-motion = Motion
settings-full-motion = Full
settings-reduced-motion = Reduced
settings-buzz = Vibration
settings-buzz-detail = In Hex Stack, on a phone that has it
settings-sound = Sound

settings-playing = Playing Hex
settings-confirm = Confirm before placing
settings-confirm-detail = One tap previews a stone and a second plays it.
# On a touchscreen, and not with a mouse.
settings-on-touch = On touch
settings-always = Always
settings-never = Never
settings-undo = Allow undo
settings-resign = CPU may resign
settings-resign-detail = The upper levels give up once they have proved that they lose.

settings-board = The Hex board
settings-layout = Layout
settings-layout-detail = Largest stands the board upright when that gives bigger cells.
settings-flat = Flat
settings-diamond = Diamond
settings-largest = Largest
settings-coordinates = Coordinates
settings-move-numbers = Move numbers
settings-move-list = Move list
settings-black-and-white = Black and white stones

settings-data = Your data
settings-data-note = Progress lives only on this device. A backup keeps it safe, or moves it to another.
settings-backup = Backup
settings-backup-detail = Export or import everything

settings-about = About
settings-report = Report a problem
settings-report-detail = Copies the version and your saved games
licenses = Licences
settings-version = Sixfold { $version } is free software

language-system = Same as the system
language-note = The translations were written by an AI model, and no native speaker has checked them. To improve one, edit its text files in Sixfold's source and send in the change: docs/words.md explains how.
