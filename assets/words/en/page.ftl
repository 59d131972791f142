### What the web page and the system's dialogs say around the app.
###
### The page reads these without Fluent, since it may have to say that the game cannot start. So
### each stays on one line and has no variants.

page-description = Hex, the connection game, and Hex Stack, a merge puzzle. Offline, with no account and no ads.
page-no-script = Sixfold needs JavaScript.
page-no-webgl = Sixfold needs WebGL, which this browser lacks or has turned off.
page-no-start = Sixfold could not start in this browser ({ $error }).
page-graphics-lost = The browser took the graphics away. Your game is saved up to your last move.
page-fault = Sixfold ran into a fault. Your game is saved up to your last move.
page-reload = Reload

## Files and the clipboard.

page-unreadable-file = The browser could not read that file
page-downloading = Downloading { $name }
page-share-refused = The browser refused to share. Copy the link instead.
page-clipboard-private = The browser keeps the clipboard private. Paste into the field instead.
clipboard-empty = There is no text on the clipboard
file-no-dialog = This desktop has no file dialog. Drop the file on the window instead.
file-dialog-open = A file dialog is open already
file-saved = Saved { $path }
file-unreadable = Sixfold cannot read { $path }: { $cause }
file-unwritable = Sixfold cannot write { $path }: { $cause }
