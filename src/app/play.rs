//! The room where Hex is played.

mod game;
mod opponent;
mod scores;
mod setup;
mod words;

pub use game::GameScreen;
pub use opponent::OpponentScreen;
pub use scores::show as show_scores;
pub use setup::{SetupScreen, offer_replacement};

use super::{Context, Data, Go};
use crate::hex::contest::Contest;

/// A few words on the unfinished game, if there is one.
pub fn resumable(data: &Data) -> Option<String> {
    data.hex
        .contest
        .as_ref()
        .filter(|contest| contest.game().outcome().is_none())
        .map(words::summary)
}

/// Opens the latest game.
pub fn resume(_data: &mut Data, cx: &mut Context) {
    cx.go(Go::Game);
}

/// Leads to a new game.
pub fn start(_data: &mut Data, cx: &mut Context) {
    cx.go(Go::NewGame);
}

/// Opens a game, after asking if it would replace an unfinished one.
pub fn play_on(contest: Contest, data: &mut Data, cx: &mut Context) {
    if data.hex.contest.as_ref().is_some_and(Contest::is_under_way) {
        cx.go(Go::Replace(contest.into()));
    } else {
        begin(contest, data, cx);
    }
}

fn begin(contest: Contest, data: &mut Data, cx: &mut Context) {
    data.hex.contest = Some(contest);
    cx.save();
    resume(data, cx);
}
