//! Game records: reading and writing what players exchange.
//!
//! [`read`] takes SGF, Little Golem files, HexWorld and trmph links and plain move lists, and tells
//! them apart by their content. A [`Record`] is written as SGF, a HexWorld link or a move list.
//!
//! ```
//! use sixfold::hex::{Color, Move, record};
//!
//! let mut game = record::read("https://hexworld.org/board/#9c1,c2:Se5")?.record;
//! let end = game.end();
//! assert_eq!(game[end].position().to_move(), Some(Color::Red));
//!
//! let reply = game.play(end, Move::Place(Color::Red, "f6".parse()?))?;
//! assert_eq!(game.to_move_list(reply), "9x9 c2 swap-sides e5 f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod golem;
mod import;
mod line;
mod link;
mod list;
mod sgf;
mod syntax;
mod tree;

pub use error::{Notice, RecordError};
pub use import::Import;
pub use tree::{Node, NodeId, Record};

/// The longest input that [`read`] takes, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// The most nodes that a record may hold, its root included.
pub const MAX_NODES: usize = 20_000;

/// Reads a record in any supported format from text, or from the bytes of a file in UTF-8 or in
/// UTF-16 with a byte order mark.
pub fn read(input: impl AsRef<[u8]>) -> Result<Import, RecordError> {
    let bytes = input.as_ref();
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (text, _, garbled) = encoding_rs::UTF_8.decode(bytes);
    let mut import = read_text(&text)?;
    if garbled {
        import.note(Notice::CharactersReplaced);
    }
    Ok(import)
}

fn read_text(text: &str) -> Result<Import, RecordError> {
    let text = link::unescape(text.trim_matches(is_blank));
    if let Some(start) = syntax::find_game(&text) {
        golem::read(&text, start).unwrap_or_else(|| sgf::read(&text, start))
    } else {
        link::read(&text).unwrap_or_else(|| list::read(&text))
    }
}

/// White space, and the invisible characters that editors and chat programs leave in text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
