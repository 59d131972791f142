### Review, analysis, puzzles and the library.
