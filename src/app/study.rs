//! The room where Hex is studied: the library, and the desk for review and analysis.

mod desk;
mod explorer;
mod library;
mod openings;
mod share;
mod stepping;
mod words;

pub use desk::DeskScreen;
pub use explorer::ExplorerScreen;
pub use library::LibraryScreen;
pub use library::import::open;
pub use openings::OpeningsScreen;
pub use share::ShareScreen;

use super::board::words::not_kept;
use super::{Context, Door, Go};
use crate::player::Library;
use crate::player::library::Refusal;
use crate::ui::Icon;
use crate::words::say;

/// Entries for the home screen.
pub fn doors(library: &Library) -> [Door; 2] {
    let games = say!("library-door", games = library.count());
    [
        Door::new(Icon::SEARCH, say!("analysis"), say!("analysis-door"), Go::AnalysisBoard),
        Door::new(Icon::FOLDER, say!("library"), games, Go::Library),
    ]
}

pub fn tell_not_kept(refusal: &Refusal, cx: &mut Context) {
    cx.notify(say!("library-not-kept"), not_kept(refusal));
}
