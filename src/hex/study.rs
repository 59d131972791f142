//! Learning Hex: reviews, lessons, puzzles and the shapes that they teach.

mod frame;
pub mod ladder;
pub mod lesson;
pub mod puzzle;
pub mod review;
pub mod template;
