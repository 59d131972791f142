### The lessons themselves.
