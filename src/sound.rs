//! The sounds of both games, synthesised.
