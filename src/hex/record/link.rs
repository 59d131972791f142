//! Links that spell out a game after their `#`: HexWorld's, and trmph's, which are a subset.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::error::excerpt;
use super::line::{self, Line};
use super::syntax::split_while;
use super::{Import, NodeId, Notice, Record, RecordError, is_blank};

const HEXWORLD: &str = "https://hexworld.org/board/#";
/// The view option that colours the stones red and blue.
const RED_AND_BLUE: &str = "c1";
/// What prose and markup put around a link.
const WRAPPING: [char; 14] =
    ['<', '>', '(', ')', '[', ']', '"', '\'', '“', '”', '`', '.', '!', '?'];

impl Record {
    /// A HexWorld link to the line through a node, with its cursor on that node. Set-up stones and
    /// one colour moving twice are written as ordinary moves with passes between them.
    pub fn to_hexworld(&self, node: NodeId) -> String {
        let shown = line::tokens(self, &self.path_to(node));
        let whole = line::tokens(self, &self.line_through(node));
        // A later set-up rewrites the moves, so that the line cannot go on from the cursor.
        let ahead = whole.strip_prefix(shown.as_slice()).unwrap_or_default();
        let [shown, ahead] = [&shown, ahead]
            .map(|moves| moves.iter().map(|token| token.as_code()).collect::<String>());
        let link = format!("{HEXWORLD}{}{RED_AND_BLUE},{shown},{ahead}", self.size());
        link.trim_end_matches(',').to_owned()
    }
}

/// If the text is one address whose fragment holds a record of another kind, that record.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    let is_one_address = !text.contains(is_blank) && (text.starts_with('#') || is_address(text));
    match text.split_once('#') {
        Some((address, fragment)) if is_one_address && !address.contains("(;") => {
            let fragment = percent_decode_str(fragment).decode_utf8_lossy();
            let is_record =
                is_address(&fragment) || fragment.contains(|c: char| c.is_ascii_digit());
            if is_record && header(&fragment).is_none() { fragment } else { text.into() }
        }
        _ => text.into(),
    }
}

/// Reads the first link in a text; `None` if it has none.
pub(super) fn read(text: &str) -> Option<Result<Import, RecordError>> {
    let words = || text.split(is_blank).filter(|word| !word.is_empty());
    let is_alone = words().nth(1).is_none();
    let mut fragments = words().filter_map(|word| Some((word, fragment(word, is_alone)?)));
    let Some((word, mut fragment)) = fragments.next() else {
        return words().any(is_address).then_some(Err(RecordError::NoMovesInLink));
    };
    fragment.extend(wrapped_lines(text.split_once(word)?.1));
    Some(read_fragment(&fragment).map(|mut import| {
        if fragments.any(|(_, other)| other != fragment) {
            import.note(Notice::FirstGameOnly);
        }
        import
    }))
}

fn is_address(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    ["://", "www.", ".org/", ".net/", ".com/", ".html#"].iter().any(|mark| word.contains(mark))
}

/// The part of a word that spells out a game.
fn fragment(word: &str, is_alone: bool) -> Option<String> {
    let word = percent_decode_str(word.trim_matches(WRAPPING)).decode_utf8_lossy();
    let (address, fragment) = word.rsplit_once('#').unwrap_or(("", &word));
    let (size, rest) = header(fragment)?;
    // Amid other words `#2` is a game's number, and without `#`, `9x9,e5` is a move list.
    let is_link = match word.contains('#') {
        true => is_address(address) || (address.is_empty() && (is_alone || rest.contains(','))),
        false => is_alone && !rest.is_empty() && !(size.contains('x') && rest.starts_with(',')),
    };
    let options = rest.split(',').next().unwrap_or_default();
    let is_sure = word.contains('#') || (rest.contains(',') && unknown_option(options).is_none());
    (is_link && is_sure).then(|| fragment.to_owned())
}

/// Splits a fragment after its size, provided that view options or a comma follow.
fn header(fragment: &str) -> Option<(&str, &str)> {
    let (size, rest) = split_while(fragment, |c| c.is_ascii_digit() || c == 'x');
    let options = rest.split(',').next().unwrap_or_default();
    let is_header = size.starts_with(|c: char| c.is_ascii_digit())
        && options.chars().all(|c| c.is_ascii_alphanumeric());
    is_header.then_some((size, rest))
}

/// The rest of a long link that a mail program has broken over several lines.
fn wrapped_lines(after: &str) -> impl Iterator<Item = &str> {
    let mut lines = after.lines().map(str::trim);
    let ends_its_line = lines.next() == Some("");
    lines.take_while(move |line| {
        let is_code = |c: char| c.is_ascii_alphanumeric() || c == ':' || c == ',';
        let has_move = line.starts_with(':') || line.contains(|c: char| c.is_ascii_digit());
        ends_its_line && has_move && line.chars().all(is_code)
    })
}

fn read_fragment(fragment: &str) -> Result<Import, RecordError> {
    let (size, rest) = header(fragment).ok_or(RecordError::NoMovesInLink)?;
    let import = Import::start(size)?;
    let mut parts = rest.split(',');
    if let Some(text) = parts.next().and_then(unknown_option) {
        return Err(RecordError::UnreadableMove { number: 1, text: excerpt(text) });
    }
    let mut line = Line::default();
    let mut cursor = None;
    for mut moves in parts {
        while !moves.is_empty() {
            moves = line.take(moves, first_word(moves))?;
        }
        cursor.get_or_insert(line.len());
    }
    line.play(import, cursor.unwrap_or_default())
}

/// View options are `r9`, `c1` and single letters. Any other cell there is a move gone astray.
fn unknown_option(mut options: &str) -> Option<&str> {
    while let Some(letter) = options.chars().next() {
        let (number, rest) = split_while(&options[letter.len_utf8()..], |c| c.is_ascii_digit());
        if !number.is_empty() && !matches!(letter, 'r' | 'c' | 'R' | 'C') {
            return Some(options);
        }
        options = rest;
    }
    None
}

/// The start of some run-together moves, through the first number.
fn first_word(moves: &str) -> &str {
    let (_, rest) = split_while(moves, |c| !c.is_ascii_digit());
    let (_, rest) = split_while(rest, |c| c.is_ascii_digit());
    &moves[..moves.len() - rest.len()]
}
