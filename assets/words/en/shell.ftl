### Notices about saving and faults, the backup, and files.

fault-title = Sixfold ran into a fault
fault-text = Your game is saved up to your last move.
engine-stopped-title = The engine stopped
engine-stopped-text = It failed several times in a row. Your game is saved; continue it to try again.

report-form =
    Sixfold { $version }
    What went wrong:

    Saved games:
copy-refused = The clipboard refused the text, so nothing was copied
report-copied = Version and saved games copied. Paste them into your report.

## Saving

save-newer-title = Saved by a newer version
save-newer = A newer version of Sixfold has saved progress here.
save-newer-text = { save-newer } This one leaves it untouched, so what you do now may not be kept. Open the newer version to carry on.
save-set-aside-title = Saved data set aside
save-set-aside-text = { $damage } Whatever could be read is kept, and the original is set aside, untouched.
save-failed-title = Progress is not being saved
save-failed-text =
    You can keep playing, but your progress will be lost when Sixfold closes, unless you export a backup from Settings.

    { $cause }
save-elsewhere-title = Open in another window
save-elsewhere-text = This game was changed in another window or tab. This one has caught up with it, and you can continue from there.

storage-full = The browser's storage for this page is full.
storage-blocked = The browser blocks storage for this page.
storage-folder = The folder { $path } cannot be used: { $cause }.

damaged-library = The library is damaged.
damaged-settings = The settings are damaged.
damaged-play = The record against the CPU is damaged.
damaged-course = The progress in the lessons is damaged.
damaged-puzzles = The progress in the puzzles is damaged.
damaged-analysis = The analysis board is damaged.
damaged-stack = The progress in Hex Stack is damaged.
damaged-shop = The coins and purchases are damaged.
damaged-game = A game of Hex is damaged.
damaged-progress = The saved progress is damaged.

## Backups

backup-title = Backup
backup-about = Sixfold has no accounts, so your progress lives only on this device. A backup file holds all of it, and works in the browser and the desktop app alike.
backup-whose = This is the backup of { $name }. Every other profile has its own.
backup-export = Export a backup
backup-import = Import a backup
backup-drop = You can also drop the file on this window.
backup-here = On this device
backup-row = { $name }: { $value }

backup-replace-title = Replace everything?
backup-replace-text = The backup of { $date } will replace the games, progress and settings here.
backup-replace-whose = It replaces only the profile of { $name }.
backup-column-now = Now
backup-column-file = Backup
backup-columns = Now, and in the backup:
backup-row-compared = { $name }: { $now } now, { $then } in the backup
backup-replace = Replace
backup-imported = Backup imported

backup-hex-game = Hex game
backup-lessons = Lessons begun
backup-puzzles = Hex puzzles
backup-library = Library games
backup-journey = Journey levels
backup-stack-level = Stack level
backup-best-run = Best Stack run
backup-best-endless = Best endless
backup-dailies = Stack dailies
backup-coins = Coins
backup-items = Items bought
backup-saved = saved
backup-none = none

backup-refused-title = Cannot import this file
backup-refused-text = { $cause } Nothing has changed.
backup-too-large = It is over { $megabytes } MB, far larger than any backup.
backup-foreign = It is not a Sixfold backup.
backup-newer = It comes from a newer version of Sixfold.
backup-cut-short = It is damaged: its end is missing.
