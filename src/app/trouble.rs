//! What went wrong with a save or a backup, in words.

use crate::save::backup::{MOST_MEGABYTES, Refusal};
use crate::save::{Part, StorageError};
use crate::words::{Text, say};

/// Says which part is damaged, if that is known.
pub const fn damage(part: Option<Part>) -> Text {
    match part {
        Some(Part::Library(_)) => say!("damaged-library"),
        Some(Part::Settings) => say!("damaged-settings"),
        Some(Part::Play) => say!("damaged-play"),
        Some(Part::Course) => say!("damaged-course"),
        Some(Part::Puzzles) => say!("damaged-puzzles"),
        Some(Part::Analysis) => say!("damaged-analysis"),
        Some(Part::Stack) => say!("damaged-stack"),
        Some(Part::Shop) => say!("damaged-shop"),
        Some(Part::Game(_)) => say!("damaged-game"),
        None => say!("damaged-progress"),
    }
}

pub fn cause(error: &StorageError) -> Text {
    match error {
        StorageError::Full => say!("storage-full"),
        StorageError::Blocked => say!("storage-blocked"),
        StorageError::Folder { path, cause } => {
            say!("storage-folder", path = Text::verbatim(path), cause = Text::verbatim(cause))
        }
    }
}

pub fn refusal(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::TooLarge => say!("backup-too-large", megabytes = MOST_MEGABYTES),
        Refusal::Foreign => say!("backup-foreign"),
        Refusal::Newer => say!("backup-newer"),
        Refusal::CutShort => say!("backup-cut-short"),
        Refusal::Damaged(part) => damage(*part),
        Refusal::NewerSave => say!("save-newer"),
        Refusal::Storage(error) => cause(error),
    }
}
