//! Cells of a flat-topped hexagonal board, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::RuleError;
use crate::grid::DIRECTIONS;

pub(super) const MAX_RADIUS: u8 = 3;
/// How far a [`CellSet`] reaches from the centre: enough for any shape of seven columns by seven.
const REACH: Cell = Cell::new(MAX_RADIUS as i8, 7);
/// Bits for each column of a [`CellSet`]. One is spare, so that a shift never wraps onto a cell.
const STRIDE: i8 = 2 * REACH.r + 2;

/// A place on the board in axial coordinates, ordered by `q` and then `r`. The centre is `0,0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, growing to the right.
    pub q: i8,
    /// The place in the column, growing downwards.
    pub r: i8,
}

impl Cell {
    /// The cell at these coordinates.
    pub const fn new(q: i8, r: i8) -> Self {
        Self { q, r }
    }

    /// The six cells around this one, clockwise from straight up.
    pub fn neighbors(self) -> [Self; 6] {
        DIRECTIONS.map(|(q, r)| Self::new(self.q.wrapping_add(q), self.r.wrapping_add(r)))
    }

    /// Whether the cell is at most `radius` steps from the centre.
    fn is_within(self, radius: u8) -> bool {
        let (q, r) = (i16::from(self.q), i16::from(self.r));
        q.abs().max(r.abs()).max((q + r).abs()) <= radius.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.q, self.r)
    }
}

impl FromStr for Cell {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        text.split_once(',')
            .and_then(|(q, r)| Some(Self::new(q.trim().parse().ok()?, r.trim().parse().ok()?)))
            .ok_or_else(|| RuleError::NotACell(text.to_owned()))
    }
}

/// Cells within [`REACH`], one bit each. It iterates in cell order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet(u128);

impl CellSet {
    pub fn hexagon(radius: u8) -> Self {
        Self(u128::MAX).filter(|cell| cell.is_within(radius)).collect()
    }

    /// The set of one cell; empty if no board is large enough to hold it.
    pub fn of(cell: Cell) -> Self {
        if (-REACH.q..=REACH.q).contains(&cell.q) && (-REACH.r..=REACH.r).contains(&cell.r) {
            Self(1 << ((cell.q + REACH.q) * STRIDE + cell.r + REACH.r))
        } else {
            Self::default()
        }
    }

    pub fn column(q: i8) -> Self {
        Self(Self::of(Cell::new(q, -REACH.r)).0 * ((1 << STRIDE) - 1))
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & Self::of(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many members come before a cell.
    pub fn rank(self, cell: Cell) -> usize {
        Self(self.0 & Self::of(cell).0.wrapping_sub(1)).len()
    }

    /// Whatever touches a member. Intersect it with a board's cells before iterating.
    pub fn surroundings(self) -> Self {
        let shifts = [1, STRIDE - 1, STRIDE];
        Self(shifts.into_iter().fold(0, |bits, shift| bits | self.0 << shift | self.0 >> shift))
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let bit = (!self.is_empty()).then(|| self.0.trailing_zeros() as i8)?;
        self.0 &= self.0 - 1;
        Some(Cell::new(bit / STRIDE - REACH.q, bit % STRIDE - REACH.r))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |set, cell| set | Self::of(cell))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifting_a_set_finds_exactly_the_neighbors() {
        let board = CellSet::hexagon(MAX_RADIUS);
        assert_eq!(board.len(), 37);
        for cell in board {
            let neighbors: CellSet = cell.neighbors().into_iter().collect();
            assert_eq!(CellSet::of(cell).surroundings() & board, neighbors & board, "{cell}");
        }
    }
}
