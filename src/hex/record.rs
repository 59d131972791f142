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

mod collection;
mod error;
mod golem;
mod import;
mod info;
mod line;
mod link;
mod list;
mod marks;
mod portable;
mod sgf;
mod syntax;
mod tree;

use encoding_rs::{Encoding, UTF_8};

use crate::charset;
#[doc(hidden)]
pub use collection::Collection;
pub use error::{Notice, RecordError};
pub use import::Import;
#[doc(hidden)]
pub use info::Info;
#[doc(hidden)]
pub use marks::{Mark, Shape};
pub use tree::{Node, NodeId, Record};

/// The longest input that [`read`] takes, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

/// The most nodes that a record may hold, its root included.
pub const MAX_NODES: usize = 20_000;

/// Reads a record in any supported format from text, or from the bytes of a file in UTF-8, in
/// UTF-16 with a byte order mark, or in the encoding that its `CA` property declares.
pub fn read(input: impl AsRef<[u8]>) -> Result<Import, RecordError> {
    let bytes = input.as_ref();
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (text, garbled) = charset::decode(declared_encoding(bytes).unwrap_or(UTF_8), bytes);
    let mut import = read_text(&text)?;
    if garbled {
        import.note(Notice::CharactersReplaced);
    }
    Ok(import)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // A pasted record is already text, whatever its `CA` says of the file that it came from.
    str::from_utf8(bytes).err()?;
    let start = bytes.windows(3).position(|name| name == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).map(Encoding::output_encoding)
}

fn read_text(text: &str) -> Result<Import, RecordError> {
    let text = link::unescape(text.trim_matches(is_blank));
    let Some(start) = syntax::find_game(&text) else {
        return link::read(&text).unwrap_or_else(|| list::read(&text));
    };
    let tree = sgf::parse(&text, start)?;
    let has_more = syntax::find_game(&text[tree.end..]).is_some();
    let mut import = sgf::build(tree)?;
    if has_more {
        import.note(Notice::FirstGameOnly);
    }
    Ok(import)
}

/// White space, and the invisible characters that editors and chat programs leave in text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
