//! What the screens say about a game.

use crate::app::board::Look;
use crate::app::board::words::{dimensions, level};
use crate::hex::{Color, Ending, Move, Outcome, Seat};
use crate::player::{Contest, Player};
use crate::words::{Text, say};

/// Who holds a colour: "You", a level, or a numbered player.
pub fn player(contest: &Contest, color: Color) -> Text {
    match (contest.holder(color), contest.game().seat_of(color)) {
        (Player::Cpu(strength), _) => level(strength),
        _ if is_you(contest, color) => say!("you"),
        (_, Seat::First) => say!("game-first-player"),
        (_, Seat::Second) => say!("game-second-player"),
    }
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
    let board = dimensions(contest.game().board().size());
    let number = numbered_moves(contest).count() + 1;
    match contest.players().opponent() {
        Player::Cpu(strength) => say!("game-against", board, level = level(strength), number),
        Player::Here | Player::Elsewhere => say!("game-for-two", board, number),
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

/// What a newcomer needs to know when they may swap, or have just had their stone swapped.
pub fn swap_lesson(contest: &Contest, look: Look) -> Option<Text> {
    let own = contest.turn_here()?;
    let color = look.variant(own);
    if contest.game().can_swap() {
        return Some(say!("game-may-swap", color));
    }
    let swapper = player(contest, own.opponent());
    (contest.game().moves().last() == Some(&Move::SwapSides))
        .then(|| say!("game-was-swapped", swapper, color, down = own == Color::Red))
}

/// Such as "You win!" or "Hard wins".
pub fn verdict(contest: &Contest, Outcome { winner, .. }: Outcome) -> Text {
    if is_you(contest, winner) {
        say!("result-you-win")
    } else {
        say!("result-winner", winner = player(contest, winner))
    }
}

pub fn ending(Outcome { winner, ending }: Outcome, look: Look) -> Text {
    let loser = look.variant(winner.opponent());
    match ending {
        Ending::Connection => {
            say!("result-joined", color = look.variant(winner), down = winner == Color::Red)
        }
        Ending::Resignation => say!("result-resigned", color = loser),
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
    ])
}
