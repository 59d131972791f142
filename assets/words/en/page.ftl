### What the web page and the system's dialogs say around the app.
