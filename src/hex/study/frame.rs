//! Looking at the board from a cell, so that one description of a shape serves every way round.

use crate::grid::DIRECTIONS;
use crate::hex::{Board, Cell, Color};

/// Steps along a row and steps down, as Red sees them when heading for the bottom edge.
pub type Offset = (i8, i8);

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    board: &'a Board,
    origin: Cell,
    along: Offset,
    down: Offset,
}

impl<'a> Frame<'a> {
    /// The six turns, each with its mirror image.
    pub fn all(board: &'a Board, origin: Cell) -> impl Iterator<Item = Self> {
        (0..6).flat_map(move |turn| {
            let along = DIRECTIONS[turn];
            [1, 5].map(|by| Self { board, origin, along, down: DIRECTIONS[(turn + by) % 6] })
        })
    }

    pub fn cell(&self, (along, down): Offset) -> Option<Cell> {
        let column = along * self.along.0 + down * self.down.0;
        let row = along * self.along.1 + down * self.down.1;
        let cell = Cell::new(
            self.origin.column().checked_add_signed(column)?,
            self.origin.row().checked_add_signed(row)?,
        );
        self.board.contains(cell).then_some(cell)
    }

    /// Whether there is such a cell, with this stone on it or with none.
    pub fn holds(&self, offset: Offset, stone: Option<Color>) -> bool {
        self.cell(offset).is_some_and(|cell| self.board.get(cell) == stone)
    }

    /// The origin's row, counted from 1 at the edge below, if that edge is the colour's.
    pub fn height(&self, color: Color) -> Option<u8> {
        let depth = |(column, row): Offset| if color == Color::Red { row } else { column };
        match (depth(self.along), depth(self.down)) {
            (0, 1) => Some(self.board.size() - color.depth(self.origin)),
            (0, _) => Some(color.depth(self.origin) + 1),
            _ => None,
        }
    }
}
