### Playing Hex.
