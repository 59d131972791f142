//! Stones that Red has before the first move.

use crate::hex::{Cell, Color, Move};

pub const MOST_STONES: u8 = 4;

/// The moves that set up a handicap: the centre for an odd count, and pairs of cells halfway to
/// the corners. The obtuse corners come first, as they are the stronger.
pub fn lead_in(size: u8, stones: u8) -> Vec<Move> {
    let (near, far) = (size / 4, size - 1 - size / 4);
    let corners = [(far, near), (near, far), (near, near), (far, far)];
    let centre = (stones % 2 == 1).then_some((size / 2, size / 2));
    let places = corners.into_iter().take((stones / 2 * 2).into()).chain(centre);
    let cells: Vec<_> = places.map(|(x, y)| (Cell::new(x, y), Some(Color::Red))).collect();
    if cells.is_empty() { Vec::new() } else { vec![Move::Setup { cells, to_move: Color::Red }] }
}
