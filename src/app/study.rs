//! The room where Hex is studied: the library, review and the analysis board.

mod analysis;
mod library;
mod openings;
mod review;
mod share;

pub use analysis::AnalysisScreen;
pub use library::LibraryScreen;
pub use openings::OpeningsScreen;
pub use review::ReviewScreen;
pub use share::ShareScreen;

use super::board::words;
use super::{Context, Data, Door, Go, Incoming};
use crate::hex::record;
use crate::player::library::Refusal;
use crate::ui::Icon;

/// Entries for the home screen.
pub fn doors(data: &Data, _cx: &Context) -> Vec<Door> {
    let analysis = Door {
        icon: Icon::SEARCH,
        title: "Analysis".into(),
        detail: "Explore with the engine".into(),
        open: |_, cx| cx.go(Go::AnalysisBoard),
    };
    let library = Door {
        icon: Icon::FOLDER,
        title: "Library".into(),
        detail: match data.library.count() {
            0 => "Review or import games".into(),
            count => format!("{} to review", words::counted(count, "game")).into(),
        },
        open: |_, cx| cx.go(Go::Library),
    };
    vec![analysis, library]
}

/// Opens a record that no screen took.
pub fn open(incoming: Incoming, data: &mut Data, cx: &mut Context) {
    if let Err(error) = import(&incoming.bytes, data, cx) {
        cx.notify("Cannot open that record", words::not_kept(&error));
    }
}

/// Files a record in the library and opens its review. A refused one changes nothing.
fn import(bytes: &[u8], data: &mut Data, cx: &mut Context) -> Result<(), Refusal> {
    let import = record::read(bytes)?;
    let game = data.import(&import.record, cx.seed(), cx.today)?;
    let cursor =
        (import.cursor != import.record.end()).then(|| import.record[import.cursor].number());
    cx.go(Go::Review { game, after_move: cursor });
    if !import.notices.is_empty() {
        let notices: Vec<_> = import.notices.iter().map(ToString::to_string).collect();
        cx.notify("About this record", notices.join("\n\n"));
    }
    Ok(())
}
