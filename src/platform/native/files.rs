//! Files that the player opens or exports.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;
use rfd::FileDialog;

use crate::app::{Event, Incoming, Source};
use crate::words::{Text, say};

pub fn read(path: &Path) -> anyhow::Result<Incoming> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Incoming::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Incoming { source: Source::File, bytes })
}

/// The file's content, or a message about why it cannot be read.
pub fn open(path: &Path) -> Event {
    read(path).map(Event::Incoming).unwrap_or_else(|error| {
        let (path, cause) = (Text::verbatim(path.display()), Text::verbatim(error.root_cause()));
        Event::Message(say!("file-unreadable", path, cause))
    })
}

/// What came of showing a file dialog.
enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// rfd answers alike when the player cancels and when the desktop has no dialog, but no player
/// cancels as fast as the latter.
fn ask(dialog: impl FnOnce() -> Option<PathBuf>) -> Answer {
    const FASTEST_CANCEL: Duration = Duration::from_millis(400);
    let asked = Instant::now();
    match dialog() {
        Some(path) => Answer::Chosen(path),
        None if asked.elapsed() < FASTEST_CANCEL => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

pub fn pick() -> Option<Event> {
    match ask(|| FileDialog::new().pick_file()) {
        Answer::Chosen(path) => Some(open(&path)),
        Answer::Cancelled => None,
        Answer::NoDialog => Some(Event::Message(say!("file-no-dialog"))),
    }
}

/// Without a dialog, the file goes into the folder `exports`.
pub fn save(name: &str, bytes: &[u8], exports: &Path) -> Option<Event> {
    let (path, prepared) = match ask(|| FileDialog::new().set_file_name(name).save_file()) {
        Answer::Chosen(path) => (path, Ok(())),
        Answer::Cancelled => return None,
        Answer::NoDialog => (unused_path(exports, name), fs::create_dir_all(exports)),
    };
    let written = prepared.and_then(|()| fs::write(&path, bytes));
    let path = Text::verbatim(path.display());
    Some(Event::Message(match written {
        Ok(()) => say!("file-saved", path),
        Err(error) => say!("file-unwritable", path, cause = Text::verbatim(error)),
    }))
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(name)).chain(numbered);
    paths.find(|path| !path.exists()).expect("the numbers outlast the folder")
}
