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

use super::{Context, Go};
use crate::player::{Contest, Games, Profile};
use crate::words::Text;

/// A few words on the unfinished game that was played last, if there is one.
pub fn resumable(profile: &Profile) -> Option<Text> {
    profile.games.in_progress().next().map(|(_, contest)| words::summary(contest))
}

pub fn resume(profile: &mut Profile, cx: &mut Context) {
    if let Some((id, _)) = profile.games.in_progress().next() {
        cx.go(Go::Game(id));
    }
}

/// Leads to a new game.
pub fn start(_: &mut Profile, cx: &mut Context) {
    cx.go(Go::NewGame);
}

/// Opens a game, after asking if it would replace an unfinished one.
pub fn play_on(contest: Contest, profile: &mut Profile, cx: &mut Context) {
    match at_stake(&profile.games) {
        Some(_) => cx.go(Go::Replace(contest.into())),
        None => begin(contest, profile, cx),
    }
}

/// The game that a new one would replace, if that would lose something.
fn at_stake(games: &Games) -> Option<&Contest> {
    games.in_progress().next().map(|(_, contest)| contest).filter(|contest| contest.is_under_way())
}

/// Opens a game in place of the one that the home screen offers to continue.
fn begin(contest: Contest, profile: &mut Profile, cx: &mut Context) {
    let replaced = profile.games.in_progress().next().map(|(id, _)| id);
    let id = profile.begin(contest, cx.seed());
    replaced.into_iter().for_each(|replaced| profile.games.remove(replaced));
    cx.save();
    cx.go(Go::Game(id));
}
