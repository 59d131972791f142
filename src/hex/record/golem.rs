//! Little Golem's `.hsgf`: nearly SGF, with the colours' tags reversed and nothing escaped.

use super::syntax::{self, Tree};
use super::{RecordError, sgf};

const SITE: &str = "littlegolem";
/// The site's headers are far shorter. Looking no further keeps a long list of games quick.
const LONGEST_HEADER: usize = 4096;

/// Parses the game at `start`; `None` if it is not from Little Golem.
pub(super) fn parse(text: &str, start: usize) -> Option<Result<Tree, RecordError>> {
    let header = head(&text[start..]);
    match syntax::parse(text, start, unescaped_value) {
        Ok(tree) if tree.root_property("GM").is_some() => None,
        Ok(tree) => (is_hex(&tree) || is_from_site(&tree)).then_some(Ok(tree)),
        // Brackets in a name would make the standard reader blame the name.
        Err(RecordError::Truncated) if header.contains(SITE) && !header.contains("GM[11]") => {
            Some(Err(RecordError::Truncated))
        }
        Err(_) => None,
    }
}

pub(super) fn is_from_site(tree: &Tree) -> bool {
    lowered(tree, "SO").contains(SITE)
}

/// The event names the game, after `ut.` in a user's tournament. A casual game has none.
pub(super) fn is_hex(tree: &Tree) -> bool {
    let event = lowered(tree, "EV");
    event.strip_prefix("ut.").unwrap_or(&event).starts_with("hex.")
        || (event == "null" && is_from_site(tree) && opens_like_hex(tree))
}

fn lowered(tree: &Tree, name: &str) -> String {
    tree.root_property(name).unwrap_or_default().to_ascii_lowercase()
}

/// A game may have been resigned, or lost on time, before its first stone.
fn opens_like_hex(tree: &Tree) -> bool {
    let first = tree.values(&["B", "W"]).find(|(_, value)| !value.eq_ignore_ascii_case("resign"));
    first.is_none_or(|(tag, cell)| tag == "W" && sgf::two_letter_cell(cell).is_some())
}

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_HEADER)]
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
    let end = head(text).match_indices(']').map(|(end, _)| end).find(ends_value)?;
    Some((text[..end].replace("\r\n", "\n").replace('\r', "\n"), &text[end + 1..]))
}
