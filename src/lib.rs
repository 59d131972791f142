//! Hex, the connection game, and Hex Stack, a merge puzzle.
//!
//! The rules and the game records are the supported API. Whatever is hidden from these pages is
//! internal to the Sixfold binaries and may change in any release.

#[doc(hidden)]
pub mod app;
mod charset;
#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod driver;
mod grid;
pub mod hex;
mod language;
mod order;
#[doc(hidden)]
pub mod paper;
#[cfg(target_arch = "wasm32")]
mod parcel;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod skin;
#[doc(hidden)]
pub mod sound;
pub mod stack;
#[doc(hidden)]
pub mod think;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;
