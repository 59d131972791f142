//! What the screens say about a game.

use crate::app::board::Look;
pub use crate::app::board::words::rating;
use crate::app::board::words::{dimensions, level};
use crate::hex::{Color, Ending, Move, Outcome, Seat};
use crate::player::rating::{Band, Change};
use crate::player::{Contest, Dial, Help, Pace, Player};
use crate::words::{Text, say};

/// Who holds a colour: "You", a level, a name, or a numbered player.
pub fn player(contest: &Contest, color: Color) -> Text {
    let seat = contest.game().seat_of(color);
    match contest.holder(color) {
        _ if is_you(contest, color) => say!("you"),
        Player::Cpu(strength) => contest.level().map(level).unwrap_or_else(|| {
            let band = Band::of(contest.game().board().size());
            say!("game-cpu", rating = rating(band.rating_of(strength)))
        }),
        _ if !contest.name(seat).is_empty() => Text::verbatim(contest.name(seat).as_str()),
        Player::Elsewhere => say!("game-friend"),
        Player::Here if seat == contest.near_seat() => say!("game-first-player"),
        Player::Here => say!("game-second-player"),
    }
}

fn seated(contest: &Contest, seat: Seat) -> Text {
    player(contest, contest.game().position().color_of(seat))
}

/// Whether a colour is held by the only person at this device.
fn is_you(contest: &Contest, color: Color) -> bool {
    contest.holder(color) == Player::Here && contest.holder(color.opponent()) != Player::Here
}

/// The moves that a player would count: not setups, nor giving up.
pub fn numbered_moves(contest: &Contest) -> impl Iterator<Item = &Move> {
    contest
        .all_moves()
        .filter(|step| !matches!(step, Move::Setup { .. } | Move::Resign(_) | Move::Forfeit(_)))
}

/// Such as "11×11 against Hard, move 12".
pub fn summary(contest: &Contest) -> Text {
    let (board, near) = (dimensions(contest.game().board().size()), contest.near_seat());
    let (first, second) = (seated(contest, near), seated(contest, near.opponent()));
    let is_named = contest.terms.names.iter().any(|name| !name.is_empty());
    let game = match contest.players().opponent() {
        Player::Here if is_named => say!("game-between", board, first, second),
        Player::Here => say!("game-for-two", board),
        Player::Cpu(_) | Player::Elsewhere => say!("game-against", board, opponent = second),
    };
    let number = numbered_moves(contest).count() + 1;
    match contest.game().outcome() {
        Some(_) => say!("game-finished", game),
        None => say!("game-at-move", game, number),
    }
}

/// Whose move it is, or who has won.
pub fn state(contest: &Contest) -> Text {
    let game = contest.game();
    let Some(color) = game.to_move() else {
        return game.outcome().map(|outcome| verdict(contest, outcome)).unwrap_or_default();
    };
    match contest.holder(color) {
        _ if is_you(contest, color) => say!("game-your-move"),
        Player::Elsewhere => say!("game-waiting", player = player(contest, color)),
        Player::Here | Player::Cpu(_) => say!("game-their-move", player = player(contest, color)),
    }
}

/// Such as "3 min + 2 s".
pub fn pace(pace: Pace) -> Text {
    match pace {
        Pace::Fischer { minutes, seconds } => say!("clock-fischer-pace", minutes, seconds),
        Pace::ByoYomi { minutes, seconds, periods } => {
            say!("clock-byo-yomi-pace", minutes, seconds, periods)
        }
    }
}

/// Such as "4:05", or "0:30 ×3" in byo-yomi. It reads 0:00 only when the time is gone.
pub fn dial(dial: Dial) -> Text {
    let seconds = dial.left.as_millis().div_ceil(1000);
    let time = Text::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60));
    match dial.periods {
        Some(periods @ 1..) => say!("clock-in-byo-yomi", time, periods),
        _ => time,
    }
}

/// Who has which colour just after a swap.
pub fn swapped(contest: &Contest, look: Look) -> Text {
    let next = contest.game().to_move().unwrap_or(Color::Blue);
    let (swapper, opener) = (player(contest, next.opponent()), player(contest, next));
    let color = look.variant(next);
    if is_you(contest, next) {
        say!("game-swapped-yours", swapper, color)
    } else if is_you(contest, next.opponent()) {
        say!("game-you-swapped", opener, color)
    } else {
        say!("game-swapped", swapper, opener, color)
    }
}

/// Such as "You win!" or "Hard wins".
pub fn verdict(contest: &Contest, Outcome { winner, .. }: Outcome) -> Text {
    if is_you(contest, winner) {
        say!("result-you-win")
    } else {
        say!("result-winner", winner = player(contest, winner))
    }
}

pub fn ending(contest: &Contest, Outcome { winner, ending }: Outcome, look: Look) -> Text {
    let loser = look.variant(winner.opponent());
    match ending {
        Ending::Connection => {
            say!("result-joined", color = look.variant(winner), down = winner == Color::Red)
        }
        Ending::Resignation => say!("result-resigned", color = loser),
        Ending::Forfeit if contest.is_lost_on_time() => say!("result-on-time", color = loser),
        Ending::Forfeit => say!("result-forfeited", color = loser),
    }
}

/// The length of the game and the help that was used.
pub fn tally(contest: &Contest) -> Text {
    let help = contest.help();
    Text::facts([
        say!("result-moves", count = numbered_moves(contest).count()),
        say!("result-hints", count = help.hints),
        say!("result-undos", count = help.undos),
        if help.connections { say!("result-connections") } else { Text::NONE },
        if help.coach { say!("result-coached") } else { Text::NONE },
    ])
}

/// What a finished game has done to the player's rating, or to the score between two people.
pub fn standing(contest: &Contest) -> Text {
    match (contest.cpu(), contest.rated) {
        (None, _) => {
            let near = contest.near_seat();
            let [first, second] = [near, near.opponent()].map(|seat| seated(contest, seat));
            let [won, lost] = [near, near.opponent()].map(|seat| contest.wins()[seat as usize]);
            say!("result-score", first, won, lost, second)
        }
        (_, Some(Change { from, to })) if from == to => {
            say!("result-rating-level", rating = rating(to))
        }
        (_, Some(Change { from, to })) => {
            say!("result-rating", rating = rating(to), rose = to >= from, by = to.abs_diff(from))
        }
        _ if contest.help() != Help::default() => say!("result-aided"),
        _ => say!("result-unrated"),
    }
}
