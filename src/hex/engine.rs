//! The Hex engine.

pub mod playout;
