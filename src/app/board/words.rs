//! Phrases that the screens with a board share.

use super::Look;
use crate::hex::record::{Node, Record};
use crate::hex::{Color, Ending, Move, Outcome};
use crate::player::library::Refusal;
pub use crate::player::library::YOU;

/// Such as "1 hint" or "2 hints".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// An error as a sentence.
pub fn sentence(error: &impl ToString) -> String {
    let mut text = error.to_string();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text + "."
}

/// Why the library did not take a record.
pub fn not_kept(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Full => {
            "The library is full. Delete some games to make room; none is ever removed for you."
                .to_owned()
        }
        Refusal::Record(error) => sentence(error),
    }
}

/// A win chance in whole percent. Only a certainty is 0 or 100.
pub fn percent(chance: f32, certain: bool) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if certain { rounded } else { rounded.clamp(1, 99) }
}

/// The start of a text from a record.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The name of whoever ends the game with a colour, short enough for a line.
pub fn player(record: &Record, color: Color) -> Option<String> {
    record.player(color).map(name)
}

/// A name from a record, short enough for a line.
pub fn name(text: &str) -> String {
    const LONGEST: usize = 20;
    clipped(text.trim(), LONGEST).replace(char::is_control, " ")
}

/// As much of a node's comment as can be laid out in every frame.
pub fn comment(node: &Node) -> Option<String> {
    const LONGEST: usize = 2000;
    node.comment().map(|comment| clipped(comment.trim(), LONGEST))
}

/// Such as "f6" or "swap".
pub fn step(step: &Move) -> String {
    match step {
        Move::Place(_, cell) => cell.to_string(),
        Move::SwapSides => "swap".into(),
        Move::SwapPieces => "swap pieces".into(),
        Move::Pass(_) => "pass".into(),
        Move::Resign(_) => "resign".into(),
        Move::Forfeit(_) => "forfeit".into(),
        Move::Setup { .. } => "set-up".into(),
    }
}

/// Such as "14. Red f6".
pub fn headline(node: &Node, look: Look) -> String {
    let number = node.number();
    match node.step() {
        None if node.parent().is_none() => "Start".into(),
        None => format!("After move {number}"),
        Some(Move::Setup { .. }) => "Set-up position".into(),
        Some(Move::SwapSides) => format!("{number}. Swap sides"),
        Some(Move::SwapPieces) => format!("{number}. Swap pieces"),
        Some(&Move::Place(color, cell)) => format!("{number}. {} {cell}", look.name(color)),
        Some(&Move::Pass(color)) => format!("{number}. {} passes", look.name(color)),
        Some(&Move::Resign(color)) => format!("{number}. {} resigns", look.name(color)),
        Some(&Move::Forfeit(color)) => format!("{number}. {} forfeits", look.name(color)),
    }
}

/// Such as "Red won by resignation."
pub fn result(outcome: Outcome, winner: &str) -> String {
    match outcome.ending {
        Ending::Connection => format!("{winner} won by joining both edges."),
        Ending::Resignation => format!("{winner} won by resignation."),
        Ending::Forfeit => format!("{winner} won by forfeit."),
    }
}
