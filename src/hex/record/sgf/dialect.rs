//! The points on which writers of SGF disagree, and which writer a file is from.

use super::{HEX, MOVES, cell};
use crate::hex::record::syntax::{Tree, split_while};
use crate::hex::record::{RecordError, golem};
use crate::hex::{Cell, Color, Move};

pub struct Dialect {
    /// The colour of a `B[..]` move.
    b_moves: Color,
    bare_swap: Move,
    swap_pieces: Move,
}

impl Dialect {
    const STANDARD: Self =
        Self { b_moves: Color::Red, bare_swap: Move::SwapSides, swap_pieces: Move::SwapPieces };
    const OLD_HEXGUI: Self =
        Self { b_moves: Color::Red, bare_swap: Move::SwapSides, swap_pieces: Move::SwapSides };
    const LITTLE_GOLEM: Self =
        Self { b_moves: Color::Blue, bare_swap: Move::SwapPieces, swap_pieces: Move::SwapPieces };

    pub fn of(tree: &Tree) -> Result<Self, RecordError> {
        let names_cells =
            || tree.values(&["B", "W", "AB", "AW"]).any(|(_, name)| name.parse::<Cell>().is_ok());
        let is_hex = match tree.root_property("GM") {
            Some(game) => game == HEX,
            None if golem::is_hex(tree) => return Ok(Self::LITTLE_GOLEM),
            None => !golem::is_from_site(tree) && names_cells(),
        };
        match is_hex {
            true if misnames_swap(tree) => Ok(Self::OLD_HEXGUI),
            true => Ok(Self::STANDARD),
            false => Err(RecordError::NotHex),
        }
    }

    pub fn read_move(&self, tag: &str, value: &str) -> Option<Move> {
        let color = if tag == "B" { self.b_moves } else { self.b_moves.opponent() };
        if let Some(cell) = cell(value) {
            return Some(Move::Place(color, cell));
        }
        Some(match value.trim().to_ascii_lowercase().as_str() {
            "swap" => self.bare_swap.clone(),
            "swap-sides" => Move::SwapSides,
            "swap-pieces" => self.swap_pieces.clone(),
            "pass" | "" => Move::Pass(color),
            "resign" => Move::Resign(color),
            "forfeit" => Move::Forfeit(color),
            _ => return None,
        })
    }
}

/// Whether `swap-pieces` stands for swap-sides, as in early HexGui and the programs of its day.
fn misnames_swap(tree: &Tree) -> bool {
    const EXACT_WRITERS: [&str; 3] = ["sixfold", "playhex", "hexworld"];
    const FIRST_EXACT_HEXGUI: u32 = 10;
    let writer = tree.root_property("AP").unwrap_or_default().to_ascii_lowercase().replace(' ', "");
    let version = writer.strip_prefix("hexgui:0.").unwrap_or_default();
    match split_while(version, |c| c.is_ascii_digit()).0.parse::<u32>() {
        Ok(minor) => minor < FIRST_EXACT_HEXGUI,
        _ if EXACT_WRITERS.iter().any(|name| writer.starts_with(name)) => false,
        // HexGui's "1.0." came before its 0.2.
        _ => swapper_moves_again(tree).unwrap_or(writer.starts_with("hexgui:1.0.")),
    }
}

/// Whether the stone after `swap-pieces` has the same tag, as it does only after swap-sides.
fn swapper_moves_again(tree: &Tree) -> Option<bool> {
    let mut swapper = None;
    for (index, node) in tree.nodes.iter().enumerate() {
        // A variation is no sequel to the line before it.
        swapper = swapper.filter(|_| node.parent == index.checked_sub(1));
        for property in node.properties.iter().filter(|property| MOVES.contains(&&*property.name)) {
            let value = property.values[0].trim();
            if value.eq_ignore_ascii_case("swap-pieces") {
                swapper = Some(&property.name);
            } else if let Some(tag) = swapper.take().filter(|_| cell(value).is_some()) {
                return Some(*tag == property.name);
            }
        }
    }
    None
}
