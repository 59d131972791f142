//! Learning Hex: reviews, lessons, puzzles and the shapes that they teach.

pub mod examine;
mod frame;
pub mod ladder;
pub mod lesson;
pub mod puzzle;
pub mod review;
pub mod template;
