//! Little Golem's `.hsgf`: nearly SGF, with the colours' tags reversed and nothing escaped.

use super::sgf::{self, Dialect};
use super::syntax::{self, Tree};
use super::{Import, RecordError};

const SITE: &str = "littlegolem";

/// Reads the game at `start`; `None` if it is not from Little Golem.
pub(super) fn read(text: &str, start: usize) -> Option<Result<Import, RecordError>> {
    let tree = match syntax::parse(text, start, unescaped_value) {
        Ok(tree) => tree,
        // Brackets in a name would make the standard reader blame the name.
        Err(RecordError::Truncated) if text.contains(SITE) && !text.contains("GM[11]") => {
            return Some(Err(RecordError::Truncated));
        }
        Err(_) => return None,
    };
    if tree.root_property("GM").is_some() {
        return None;
    }
    let lowered = |name| tree.root_property(name).unwrap_or_default().to_ascii_lowercase();
    let (event, from_site) = (lowered("EV"), lowered("SO").contains(SITE));
    if event.starts_with("hex.") || (from_site && event == "null" && opens_like_hex(&tree)) {
        Some(sgf::build(tree, Dialect::LITTLE_GOLEM))
    } else {
        from_site.then_some(Err(RecordError::NotHex))
    }
}

fn opens_like_hex(tree: &Tree) -> bool {
    let first = tree.values(&["B", "W"]).next();
    first.is_some_and(|(tag, cell)| tag == "W" && sgf::two_letter_cell(cell).is_some())
}

/// A name may hold any character, so a value ends only at a `]` that the file's own syntax follows.
fn unescaped_value(text: &str) -> Option<(String, &str)> {
    let ends_value = |&end: &usize| match text[end + 1..].trim_start().as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] | [b'('] | [b')'] => true,
        [b')' | b'(', next, ..] => next.is_ascii_whitespace() || matches!(next, b'(' | b';'),
        [b';', ..] => {
            let node = text[end + 1..].trim_start()[1..].trim_start().as_bytes();
            matches!(node, [b'B' | b'W', b'[', ..] | [b')', ..])
        }
        _ => false,
    };
    let end = text.match_indices(']').map(|(end, _)| end).find(ends_value)?;
    Some((text[..end].replace("\r\n", "\n").replace('\r', "\n"), &text[end + 1..]))
}
