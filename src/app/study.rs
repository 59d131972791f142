//! The room where Hex is studied: the library, review and the analysis board.

mod analysis;
mod library;
mod openings;
mod review;
mod share;
mod stepping;
mod words;

pub use analysis::{AnalysisScreen, Papers};
pub use library::LibraryScreen;
pub use openings::OpeningsScreen;
pub use review::ReviewScreen;
pub use share::ShareScreen;

use super::board::words::{not_kept, record_error};
use super::{Context, Door, Go, Incoming};
use crate::hex::record::{self, Import, RecordError};
use crate::player::Library;
use crate::player::library::Refusal;
use crate::ui::Icon;
use crate::words::{Text, say};

/// Entries for the home screen.
pub fn doors(library: &Library) -> [Door; 2] {
    let games = say!("library-door", games = library.count());
    [
        Door::new(Icon::SEARCH, say!("analysis"), say!("analysis-door"), Go::AnalysisBoard),
        Door::new(Icon::FOLDER, say!("library"), games, Go::Library),
    ]
}

/// Opens a record that no screen took.
pub fn open(incoming: &Incoming, cx: &mut Context) {
    if let Err(error) = import(&incoming.bytes, cx) {
        cx.notify(say!("import-refused"), record_error(&error));
    }
}

pub fn tell_not_kept(refusal: &Refusal, cx: &mut Context) {
    cx.notify(say!("library-not-kept"), not_kept(refusal));
}

/// Sends a record to the library and its review. A refused one changes nothing.
fn import(bytes: &[u8], cx: &mut Context) -> Result<(), RecordError> {
    let Import { record, cursor, notices } = record::read(bytes)?;
    let after_move = (cursor != record.end()).then(|| record[cursor].number());
    cx.go(Go::Keep { record: record.into(), after_move });
    if !notices.is_empty() {
        cx.notify(say!("import-notices"), Text::sentences(notices.into_iter().map(words::notice)));
    }
    Ok(())
}
