//! Learning Hex: reviews, lessons and puzzles.

pub mod lesson;
