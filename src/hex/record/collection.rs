//! A file of many games, such as a player's whole list from Little Golem.

use std::ops::Range;

use encoding_rs::Encoding;

use super::{Import, RecordError};
use crate::charset;

/// Each game is read on its own, so one that is damaged or in another encoding costs no other.
#[derive(Clone, Debug)]
pub struct Collection {
    bytes: Vec<u8>,
    games: Vec<Range<usize>>,
}

impl Collection {
    pub const MOST_BYTES: usize = 16 << 20;
    pub const MOST_GAMES: usize = 20_000;

    /// Finds where the games begin, and reads none. `None` if the input is past a limit.
    pub fn split(input: &[u8]) -> Option<Self> {
        if input.len() > Self::MOST_BYTES {
            return None;
        }
        let bytes = match Encoding::for_bom(input) {
            Some((encoding, _)) => charset::decode(encoding, input).0.into_owned().into_bytes(),
            None => input.to_vec(),
        };
        let trees = Vec::from_iter((0..bytes.len()).filter(|&at| opens_tree(&bytes, at)));
        let roots = spans(&trees, bytes.len()).filter(|span| is_root(&bytes[span.clone()]));
        let starts = Vec::from_iter(roots.map(|span| span.start));
        let games = Vec::from_iter(spans(&starts, bytes.len()));
        (games.len() <= Self::MOST_GAMES).then_some(Self { bytes, games })
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// How many bytes a game takes.
    pub fn length(&self, index: usize) -> usize {
        self.games[index].len()
    }

    pub fn read(&self, index: usize) -> Result<Import, RecordError> {
        super::read(&self.bytes[self.games[index].clone()])
    }
}

/// From each start to the next.
fn spans(starts: &[usize], end: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = starts.iter().skip(1).copied().chain([end]);
    starts.iter().zip(ends).map(|(&start, end)| start..end)
}

/// Whether a game or a variation begins here, and not a smiley in a comment.
fn opens_tree(bytes: &[u8], at: usize) -> bool {
    let node = || bytes[at + 1..].trim_ascii_start().strip_prefix(b";");
    let names_property = |node: &[u8]| {
        let node = node.trim_ascii_start();
        let letters = node.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        letters > 0 && node[letters..].starts_with(b"[")
    };
    bytes[at] == b'(' && node().is_some_and(names_property)
}

/// Only a root states a format, a game or a size. A comment that quotes one escapes its `]`.
fn is_root(tree: &[u8]) -> bool {
    let mut names = tree.windows(3).zip(3..);
    names.any(|(name, end)| matches!(name, b"FF[" | b"GM[" | b"SZ[") && is_number(&tree[end..]))
}

fn is_number(value: &[u8]) -> bool {
    let digits = value.iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && value[digits..].starts_with(b"]")
}
