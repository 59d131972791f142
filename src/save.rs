//! Keeping a profile in storage. `docs/saves.md` describes the format.
//!
//! Each [`Part`] of a profile is a JSON entry of its own, so that it is written, merged with other
//! windows' changes and, if need be, set aside alone.

pub mod backup;
mod entry;
mod format1;
mod game;
mod json;
mod library;
mod part;
mod play;
mod progress;
mod roster;
mod shop;
mod stack;
mod storage;
mod store;

pub(crate) use part::{Part, Subject};
pub use roster::{Owner, Roster};
pub use storage::Entries;
pub(crate) use storage::{Storage, StorageError};
pub use store::{News, Store};

/// Why some or all of an entry cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A later version of Sixfold wrote it, in a format that this one does not know.
    Newer,
    /// Holds a diagnosis, for a problem report.
    Damaged(String),
}

fn diagnosis(error: impl std::fmt::Display) -> String {
    error.to_string()
}
