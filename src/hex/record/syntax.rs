//! SGF's brackets and properties, with no knowledge of Hex.

use super::error::excerpt;
use super::{MAX_NODES, RecordError, is_blank};

#[derive(Clone, Debug)]
pub(super) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Property {
    /// The first value of the first property with a name.
    pub fn find<'a>(properties: &'a [Self], name: &str) -> Option<&'a str> {
        let property = properties.iter().find(|property| property.name == name)?;
        property.values.first().map(String::as_str)
    }

    pub fn write(&self, out: &mut String) {
        out.push_str(&self.name);
        for value in &self.values {
            out.push('[');
            out.push_str(&value.replace('\\', "\\\\").replace(']', "\\]"));
            out.push(']');
        }
    }
}

pub(super) struct RawNode {
    /// An earlier node's index; `None` for the root.
    pub parent: Option<usize>,
    pub opens_variation: bool,
    pub properties: Vec<Property>,
}

/// One game of a file.
pub(super) struct Tree {
    /// In the file's order, and never empty.
    pub nodes: Vec<RawNode>,
    /// Where the text goes on after it.
    pub end: usize,
}

impl Tree {
    pub fn root_property(&self, name: &str) -> Option<&str> {
        Property::find(&self.nodes[0].properties, name).map(str::trim)
    }

    /// Every value of the named properties, anywhere in the tree.
    pub fn values<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
        let properties = self.nodes.iter().flat_map(|node| &node.properties);
        properties.filter(|property| names.contains(&property.name.as_str())).flat_map(|property| {
            property.values.iter().map(|value| (property.name.as_str(), value.trim()))
        })
    }
}

/// Splits the text after a `[` into the value and what follows its `]`.
pub(super) type ValueReader = fn(&str) -> Option<(String, &str)>;

/// Where a game begins, past any text that a mail or a web page has put before it.
pub(super) fn find_game(text: &str) -> Option<usize> {
    let opens_game = |&start: &usize| {
        let rest = text[start + 1..].trim_start_matches(is_blank);
        rest.starts_with(';') || (start == 0 && rest.is_empty())
    };
    text.match_indices('(').map(|(start, _)| start).find(opens_game)
}

/// Parses the game at `start`, reading the values of its root with `root_value`.
pub(super) fn parse(
    text: &str,
    start: usize,
    root_value: ValueReader,
) -> Result<Tree, RecordError> {
    let mut nodes: Vec<RawNode> = Vec::new();
    let mut forks = Vec::new();
    let mut current = None;
    let mut previous = ')';
    let mut rest = &text[start..];
    loop {
        let symbol = rest.chars().next().ok_or(RecordError::Truncated)?;
        match symbol {
            '(' => forks.push(current),
            ')' => current = forks.pop().flatten(),
            ';' if nodes.len() == MAX_NODES => return Err(RecordError::TooManyNodes),
            ';' => {
                let read_value = if nodes.is_empty() { root_value } else { escaped_value };
                let (properties, after) = properties(&rest[1..], read_value)?;
                nodes.push(RawNode {
                    parent: current,
                    opens_variation: previous == '(',
                    properties,
                });
                current = Some(nodes.len() - 1);
                (previous, rest) = (symbol, after);
                continue;
            }
            _ => return Err(malformed(text, rest)),
        }
        (previous, rest) = (symbol, rest[1..].trim_start_matches(is_blank));
        if forks.is_empty() {
            // A stray `)` would otherwise cut the game short without a word.
            if rest.starts_with(';') && rest.contains('[') {
                return Err(malformed(text, rest));
            }
            return Ok(Tree { nodes, end: text.len() - rest.len() });
        }
    }
}

/// Reads a node's properties, and returns them with the text from the next symbol on.
fn properties(text: &str, read_value: ValueReader) -> Result<(Vec<Property>, &str), RecordError> {
    let mut properties = Vec::new();
    let mut rest = text.trim_start_matches(is_blank);
    loop {
        let (name, after) = split_while(rest, |c| c.is_ascii_alphabetic());
        let mut after = after.trim_start_matches(is_blank);
        if after.is_empty() {
            return Err(RecordError::Truncated);
        }
        if name.is_empty() || !after.starts_with('[') {
            return Ok((properties, rest));
        }
        let mut values = Vec::new();
        while let Some(inside) = after.strip_prefix('[') {
            let (value, beyond) = read_value(inside).ok_or(RecordError::Truncated)?;
            values.push(value);
            after = beyond.trim_start_matches(is_blank);
        }
        properties.push(Property { name: short_name(name), values });
        rest = after;
    }
}

/// Older SGF pads a name with small letters, as in `AddBlack`; people type names all in small.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

/// A standard value: `\` escapes the next character, and removes a line break.
pub(super) fn escaped_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut escaped = false;
    let mut characters = text.char_indices().peekable();
    while let Some((index, mut c)) = characters.next() {
        if c == '\r' {
            characters.next_if(|&(_, next)| next == '\n');
            c = '\n';
        }
        match (escaped, c) {
            (false, ']') => return Some((value, &text[index + 1..])),
            (false, '\\') | (true, '\n') => {}
            _ => value.push(c),
        }
        escaped = !escaped && c == '\\';
    }
    None
}

/// Splits a text after its leading characters of some kind.
pub(super) fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn malformed(text: &str, rest: &str) -> RecordError {
    let line = text[..text.len() - rest.len()].matches('\n').count() + 1;
    RecordError::Malformed { line, text: excerpt(rest.lines().next().unwrap_or(rest)) }
}
