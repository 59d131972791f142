//! Files that the player opens or exports.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use rfd::FileDialog;

use crate::app::{Event, Incoming, Source};

pub fn read(path: &Path) -> anyhow::Result<Incoming> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Incoming::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Incoming { source: Source::File, bytes })
}

/// The file's content, or a message about why it cannot be read.
pub fn open(path: &Path) -> Event {
    read(path).map_or_else(|error| Event::Message(format!("Sixfold {error:#}")), Event::Incoming)
}

pub fn pick() -> Option<Event> {
    FileDialog::new().pick_file().as_deref().map(open)
}

pub fn save(name: &str, text: &str) -> Option<Event> {
    let path = FileDialog::new().set_file_name(name).save_file()?;
    Some(Event::Message(match std::fs::write(&path, text) {
        Ok(()) => format!("Saved {}", path.display()),
        Err(error) => format!("Sixfold cannot write {}: {error}", path.display()),
    }))
}
