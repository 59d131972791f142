//! What a reader tells the player: why it refused, or what it had to decide.

use std::fmt;

use crate::hex::{Cell, RuleError};

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// There is nothing to read.
    #[error("the record is empty")]
    Empty,
    /// The input is longer than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the record is too large: the limit is 1 MB")]
    TooLarge,
    /// The record has more than [`MAX_NODES`](super::MAX_NODES) nodes.
    #[error("the record is too large: the limit is 20,000 nodes")]
    TooManyNodes,
    /// The address names a page, such as a game on PlayHex, but does not spell out the game.
    #[error("no moves in this link: download the game's SGF file from that site and import that")]
    NoMovesInLink,
    /// The SGF file holds another game, such as Go.
    #[error("this is not Hex but a record of another game")]
    NotHex,
    /// The SGF text ends before its game does.
    #[error("the record is truncated: it stops before its closing bracket")]
    Truncated,
    /// The text breaks SGF's syntax.
    #[error("line {line}: \"{text}\" is not valid SGF")]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// The text at fault.
        text: String,
    },
    /// The board, given as it was written, is not a square from 2 to 25.
    #[error("unsupported size {0}: boards are square and run from 2 to 25")]
    UnsupportedSize(String),
    /// A move list gives no size, and a move lies beyond the usual 11.
    #[error(
        "move {number}: size needed, as {cell} is off an 11x11 board; \
         begin the list with the size, such as 13x13"
    )]
    SizeNeeded {
        /// The move's number, counted from 1.
        number: usize,
        /// The cell that does not fit.
        cell: Cell,
    },
    /// Something stands where a move should.
    #[error("move {number}: unreadable move \"{text}\"; a move looks like f6")]
    UnreadableMove {
        /// The move's number, counted from 1.
        number: usize,
        /// What was written.
        text: String,
    },
    /// A move, or a set-up stone ahead of it, breaks the rules.
    #[error("move {number}: {cause}")]
    IllegalMove {
        /// The move's number, counted from 1.
        number: usize,
        /// The rule it breaks.
        cause: RuleError,
    },
}

/// Something the player should know about a record that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The input holds several games.
    FirstGameOnly,
    /// Play went on after the game was decided.
    LateMovesDropped,
    /// A move list says `swap`, which other programs use for either kind.
    SwapReadAsSides,
    /// Some bytes were not text in the expected encoding.
    CharactersReplaced,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FirstGameOnly => "There are several games here; only the first was read.",
            Self::LateMovesDropped => "Moves after the end of the game were dropped.",
            Self::SwapReadAsSides => {
                "\"swap\" was read as swap-sides, so the first stone stays. \
                 Write swap-pieces to mirror it instead."
            }
            Self::CharactersReplaced => {
                "Some letters in names or comments are not in the file's encoding, and were replaced."
            }
        })
    }
}

/// The start of some input, short and plain enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = shown.by_ref().take(LONGEST).collect();
    excerpt.extend(shown.next().map(|_| '…'));
    excerpt
}
