//! Files that the player opens or exports.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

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
    const NO_DIALOG: &str = "This desktop has no file dialog. Drop the file on the window instead.";
    match ask(|| FileDialog::new().pick_file()) {
        Answer::Chosen(path) => Some(open(&path)),
        Answer::Cancelled => None,
        Answer::NoDialog => Some(Event::Message(NO_DIALOG.to_owned())),
    }
}

/// Without a dialog, the file goes into the folder `exports`.
pub fn save(name: &str, text: &str, exports: &Path) -> Option<Event> {
    let (path, prepared) = match ask(|| FileDialog::new().set_file_name(name).save_file()) {
        Answer::Chosen(path) => (path, Ok(())),
        Answer::Cancelled => return None,
        Answer::NoDialog => (unused_path(exports, name), fs::create_dir_all(exports)),
    };
    Some(Event::Message(match prepared.and_then(|()| fs::write(&path, text)) {
        Ok(()) => format!("Saved {}", path.display()),
        Err(error) => format!("Sixfold cannot write {}: {error}", path.display()),
    }))
}

fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(name)).chain(numbered);
    paths.find(|path| !path.exists()).expect("the numbers outlast the folder")
}
