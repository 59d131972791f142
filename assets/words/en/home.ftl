### The home screen.
