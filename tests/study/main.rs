//! Records, reviews and puzzles, without the app around them.

mod puzzles;
mod reasons;
mod record_properties;
mod records;
mod reviews;
