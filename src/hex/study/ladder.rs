//! Recognising ladders: one colour pushes along its edge, and the other blocks underneath.
//!
//! ```text
//!   R R R * * *      the head is the last R, and its path the cells marked *
//!  B B B . . .       the defender is to block, or has just done so
//! ```

use std::ops::RangeInclusive;

use super::frame::Frame;
use crate::hex::{Board, Cell, Color};

/// Further from the edge, a push threatens too little to force a block.
const ROWS: RangeInclusive<u8> = 2..=4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub color: Color,
    /// Counted from 1 at the edge.
    pub row: u8,
    pub head: Cell,
    /// How many stones have been pushed, the head included.
    pub rungs: usize,
    /// The empty cells ahead, as far as the next stone or the side of the board. Never none.
    pub path: Vec<Cell>,
    /// The empty cell under the head, if the defender has yet to block.
    pub block: Option<Cell>,
}

/// A colour's ladders. A lone stone counts once both cells under it are blocked.
pub fn ladders(board: &Board, color: Color) -> Vec<Ladder> {
    let frames = board.stones(color).flat_map(|stone| Frame::all(board, stone));
    frames.filter_map(|frame| ladder_at(&frame, color)).collect()
}

fn ladder_at(frame: &Frame, color: Color) -> Option<Ladder> {
    let row = frame.height(color).filter(|row| ROWS.contains(row))?;
    let (own, other) = (Some(color), Some(color.opponent()));
    let is_rung = |&back: &i8| frame.holds((-back, 0), own) && frame.holds((-back - 1, 1), other);
    let rungs = (0..).take_while(is_rung).count();
    let ahead = (1..).take_while(|&step| frame.holds((step, 0), None));
    let path = Vec::from_iter(ahead.filter_map(|step| frame.cell((step, 0))));
    let block = frame.cell((0, 1)).filter(|_| frame.holds((0, 1), None));
    let is_held = if block.is_some() { rungs > 1 } else { rungs > 0 && frame.holds((0, 1), other) };
    let head = frame.cell((0, 0))?;
    (is_held && frame.holds((1, 1), None) && !path.is_empty()).then_some(Ladder {
        color,
        row,
        head,
        rungs,
        path,
        block,
    })
}
