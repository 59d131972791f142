//! What the screens say about a game.

use crate::app::board::Look;
use crate::hex::{Cell, Color, Ending, Move, Outcome, Seat};
use crate::player::{Contest, Player};

pub fn dimensions(size: u8) -> String {
    format!("{size}×{size}")
}

/// Who holds a colour: "You", a level, or a numbered player.
pub fn player(contest: &Contest, color: Color) -> &'static str {
    match (contest.holder(color), contest.game().seat_of(color)) {
        (Player::Cpu(level), _) => level.name(),
        (Player::Here, _) if contest.players().opponent() != Player::Here => "You",
        (_, Seat::First) => "Player 1",
        (_, Seat::Second) => "Player 2",
    }
}

/// Such as "top to bottom".
pub fn direction(color: Color) -> String {
    if color == Color::Red { "top to bottom" } else { "left to right" }.to_owned()
}

/// The moves that a player would count: not setups, nor giving up.
pub fn numbered_moves(contest: &Contest) -> impl Iterator<Item = &Move> {
    contest
        .all_moves()
        .filter(|step| !matches!(step, Move::Setup { .. } | Move::Resign(_) | Move::Forfeit(_)))
}

/// One of [`numbered_moves`], as a move list writes it.
pub fn notation(step: &Move) -> String {
    match step {
        Move::Place(_, cell) => cell.to_string(),
        Move::Pass(_) => "pass".to_owned(),
        _ => "swap".to_owned(),
    }
}

/// Such as "11×11 against Hard, move 12".
pub fn summary(contest: &Contest) -> String {
    let opponent = match contest.players().opponent() {
        Player::Cpu(level) => format!("against {}", level.name()),
        Player::Here | Player::Elsewhere => "for two".to_owned(),
    };
    let (size, next) = (contest.game().board().size(), numbered_moves(contest).count() + 1);
    format!("{} {opponent}, move {next}", dimensions(size))
}

pub fn placed(color: Color, cell: Cell, look: Look) -> String {
    format!("{} played {cell}.", look.name(color))
}

/// Who has which colour just after a swap.
pub fn swapped(contest: &Contest, look: Look) -> String {
    let next = contest.game().to_move().unwrap_or(Color::Blue);
    let (swapper, opener) = (player(contest, next.opponent()), player(contest, next));
    let verb = if opener == "You" { "are" } else { "is" };
    format!("{swapper} swapped. {opener} {verb} now {}.", look.name(next))
}

/// What a newcomer needs to know when they may swap, or have just had their stone swapped.
pub fn swap_lesson(contest: &Contest, look: Look) -> Option<String> {
    let color = contest.turn_here()?;
    let [own, other] = [color, color.opponent()].map(|color| look.name(color));
    if contest.game().can_swap() {
        return Some(format!("Place a {own} stone, or swap to take over {other} and its stone."));
    }
    (contest.game().moves().last() == Some(&Move::SwapSides)).then(|| {
        let swapper = player(contest, color.opponent());
        format!("{swapper} took over the first stone. As {own}, join {}.", direction(color))
    })
}

/// Such as "You win!" or "Hard wins".
pub fn verdict(contest: &Contest, outcome: Outcome) -> String {
    match player(contest, outcome.winner) {
        "You" => "You win!".to_owned(),
        name => format!("{name} wins"),
    }
}

pub fn ending(outcome: Outcome, look: Look) -> String {
    match outcome.ending {
        Ending::Connection => {
            format!("{} joined {}.", look.name(outcome.winner), direction(outcome.winner))
        }
        Ending::Forfeit => format!("{} forfeited.", look.name(outcome.winner.opponent())),
        Ending::Resignation => {
            format!("{} resigned.", look.name(outcome.winner.opponent()))
        }
    }
}

/// The length of the game and the help that was used.
pub fn tally(contest: &Contest) -> String {
    let help = contest.help();
    let counts = [
        (numbered_moves(contest).count(), "move"),
        (help.hints as usize, "hint"),
        (help.undos as usize, "undo"),
    ];
    let mut parts = Vec::from(counts.map(|(number, noun)| counted(number, noun)));
    parts.extend(help.connections.then(|| "connections shown".to_owned()));
    parts.join(" · ")
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
