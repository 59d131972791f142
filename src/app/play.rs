//! The room where Hex is played.

mod game;
mod opponent;
mod setup;
mod words;

pub use game::GameScreen;
pub use opponent::OpponentScreen;
pub use setup::SetupScreen;
pub use words::{state, summary};

use super::board::words::dimensions;
use super::{Context, Go};
use crate::order::Order;
use crate::player::{Contest, GameId, Profile, Rules, Setup};
use crate::words::{Text, say};

/// The games to offer: those awaiting a move here, the rest, and one that has just ended.
pub fn listed(profile: &Profile) -> Vec<(GameId, &Contest)> {
    let mut games = Vec::from_iter(profile.games.in_progress());
    games.order_by_key(|(_, contest)| contest.turn_here().is_none());
    games.extend(profile.games.just_ended());
    games
}

/// Whether the player has yet to finish a game against the CPU.
pub fn is_newcomer(profile: &Profile) -> bool {
    profile.play.scoreboard.is_empty()
}

/// What [`at_my_level`] would start.
pub fn my_level(profile: &Profile) -> Text {
    let size = profile.play.usual.size;
    say!(
        "play-my-level",
        board = dimensions(size),
        rating = words::rating(profile.play.rating(size))
    )
}

/// Opens a game against a CPU that fits the player. For a newcomer that is the gentlest.
pub fn at_my_level(profile: &mut Profile, cx: &mut Context) {
    let (setup, play) = (profile.play.at_my_level(), &profile.play);
    // Looking in and leaving again must not fill the home screen with empty boards.
    let is_waiting = |contest: &Contest| {
        let (size, swap_rule) = (contest.game().board().size(), contest.game().swap_rule());
        let is_plain = contest.is_rated() && contest.clocks().is_none();
        let is_same = setup.rules == Rules { size, swap_rule };
        is_plain
            && is_same
            && contest.cpu() == Some(play.fitting(size))
            && !contest.has_a_persons_move()
    };
    let waiting = profile.games.in_progress().find(|(_, contest)| is_waiting(contest));
    match waiting {
        Some((id, _)) => cx.go(Go::Game(id)),
        None => begin(&setup, profile, cx),
    }
}

/// Leads to a new game.
pub fn start(_: &mut Profile, cx: &mut Context) {
    cx.go(Go::NewGame);
}

/// Adds a game to those in progress, and opens it.
pub fn play_on(contest: Contest, profile: &mut Profile, cx: &mut Context) {
    let id = profile.begin(contest, cx.seed());
    cx.save();
    cx.go(Go::Game(id));
}

fn begin(setup: &Setup, profile: &mut Profile, cx: &mut Context) {
    let contest = setup.contest(&profile.play, cx.seed());
    play_on(contest.expect("only supported sizes are offered"), profile, cx);
}
