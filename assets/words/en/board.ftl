### The Hex board, and phrases that the Hex rooms share.
