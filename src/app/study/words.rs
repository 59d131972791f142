//! A record's players, moves and comments in words.

use crate::app::board::{Look, words};
use crate::hex::engine::Level;
use crate::hex::record::{Node, Notice};
use crate::hex::{Color, Ending, Move, Outcome};
use crate::player::library::YOU;
use crate::words::{Text, say};

/// A player, as the subject or object of a sentence.
#[derive(Clone, Default)]
pub struct Who {
    pub name: Text,
    /// Selects the variant that addresses the reader.
    pub you: bool,
}

impl Who {
    /// Our own records mark the player and the levels by fixed names, whatever the language.
    pub fn recorded_as(name: &str) -> Self {
        const LONGEST: usize = 20;
        let you = name == YOU;
        let name = match Level::ALL.into_iter().find(|level| level.name() == name) {
            Some(level) => words::level(level),
            None if you => say!("you"),
            None => Text::verbatim(clipped(name.trim(), LONGEST).replace(char::is_control, " ")),
        };
        Self { name, you }
    }

    pub fn holding(color: Color, look: Look) -> Self {
        Self { name: look.name(color), you: false }
    }
}

/// The start of a text from a record.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As much of a node's comment as can be laid out in every frame.
pub fn comment(node: &Node) -> Option<Text> {
    const LONGEST: usize = 8000;
    node.comment().map(|comment| Text::verbatim(clipped(comment.trim(), LONGEST)))
}

/// Such as "14. Red f6".
pub fn headline(node: &Node, look: Look) -> Text {
    let number = node.number();
    match node.step() {
        None if node.parent().is_none() => say!("node-start"),
        None => say!("node-after", number),
        Some(Move::Setup { .. }) => say!("node-setup"),
        Some(Move::SwapSides) => say!("node-swap-sides", number),
        Some(Move::SwapPieces) => say!("node-swap-pieces", number),
        Some(&Move::Place(by, cell)) => say!("node-stone", number, color = look.variant(by), cell),
        Some(&Move::Pass(by)) => say!("node-pass", number, color = look.variant(by)),
        Some(&Move::Resign(by)) => say!("node-resign", number, color = look.variant(by)),
        Some(&Move::Forfeit(by)) => say!("node-forfeit", number, color = look.variant(by)),
    }
}

/// Such as "Red won by resignation."
pub fn result(outcome: Outcome, Who { name, you }: Who) -> Text {
    match outcome.ending {
        Ending::Connection => say!("node-won-connection", name, you),
        Ending::Resignation => say!("node-won-resignation", name, you),
        Ending::Forfeit => say!("node-won-forfeit", name, you),
    }
}

pub const fn notice(notice: Notice) -> Text {
    match notice {
        Notice::FirstGameOnly => say!("import-first-game-only"),
        Notice::LateMovesDropped => say!("import-late-moves"),
        Notice::SwapReadAsSides => say!("import-swap-as-sides"),
        Notice::CharactersReplaced => say!("import-characters-replaced"),
    }
}
