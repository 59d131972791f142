//! Records, reviews and puzzles, without the app around them.

mod record_properties;
mod records;
