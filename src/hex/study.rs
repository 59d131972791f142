//! Learning Hex: reviews, lessons and puzzles.

pub mod lesson;
pub mod puzzle;
pub mod review;
