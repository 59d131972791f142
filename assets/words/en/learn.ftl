### The Hex guide and the screens of the course.
