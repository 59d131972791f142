//! Stones on a board, and who has joined their edges.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::ops::RangeInclusive;

use nanoserde::{DeBin, SerBin};

use super::{Cell, RuleError};
use crate::grid::DIRECTIONS;
use crate::order::Gather;

const MAX_SIZE: u8 = 25;

type Rows = [u32; MAX_SIZE as usize];

/// A stone's colour, which fixes the edges it plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
pub enum Color {
    /// Moves first and joins top to bottom.
    Red,
    /// Joins left to right.
    Blue,
}

impl Color {
    /// Red, then Blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The other colour.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// How far a cell is from this colour's first edge (the top or the left).
    pub(crate) const fn depth(self, cell: Cell) -> u8 {
        match self {
            Self::Red => cell.row(),
            Self::Blue => cell.column(),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// An arrangement of stones. It knows nothing of turns and is cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
pub struct Board {
    size: u8,
    /// For each colour and row, one bit per column.
    rows: [Rows; 2],
}

impl Board {
    /// The supported numbers of cells along an edge.
    pub const SIZES: RangeInclusive<u8> = 2..=MAX_SIZE;

    /// The sizes that the engine takes. Larger boards are for records and for two people.
    #[doc(hidden)]
    pub const ENGINE_SIZES: RangeInclusive<u8> = 2..=19;

    /// An empty board.
    pub fn new(size: u8) -> Result<Self, RuleError> {
        if !Self::SIZES.contains(&size) {
            return Err(RuleError::UnsupportedSize(size.into()));
        }
        Ok(Self { size, rows: Default::default() })
    }

    /// The number of cells along an edge.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Whether the engine may be handed this board.
    #[doc(hidden)]
    pub const fn suits_engine(&self) -> bool {
        self.size <= *Self::ENGINE_SIZES.end()
    }

    /// Whether the cell is on this board.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.column() < self.size && cell.row() < self.size
    }

    /// The stone on a cell; `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        let holds = |color: Color| {
            self.contains(cell)
                && self.rows[color as usize][usize::from(cell.row())] >> cell.column() & 1 == 1
        };
        holds(Color::Red).then_some(Color::Red).or(holds(Color::Blue).then_some(Color::Blue))
    }

    /// Puts a stone on an empty cell.
    pub fn place(&mut self, cell: Cell, color: Color) -> Result<(), RuleError> {
        match self.get(cell) {
            Some(_) => Err(RuleError::Occupied(cell)),
            None => self.set(cell, Some(color)),
        }
    }

    /// Replaces whatever is on a cell.
    pub fn set(&mut self, cell: Cell, stone: Option<Color>) -> Result<(), RuleError> {
        if !self.contains(cell) {
            return Err(RuleError::OffBoard(cell));
        }
        for color in Color::BOTH {
            let row = &mut self.rows[color as usize][usize::from(cell.row())];
            *row &= !(1 << cell.column());
            *row |= u32::from(stone == Some(color)) << cell.column();
        }
        Ok(())
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::new(column, row)))
    }

    /// The cells without a stone, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// One colour's stones, row by row.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.get(cell) == Some(color))
    }

    /// The two to six cells that touch a cell.
    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        DIRECTIONS.into_iter().filter_map(move |(across, down)| {
            let column = cell.column().checked_add_signed(across)?;
            let neighbor = Cell::new(column, cell.row().checked_add_signed(down)?);
            self.contains(neighbor).then_some(neighbor)
        })
    }

    /// The colour that has joined its edges. Both never can.
    pub fn winner(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.is_joined(color))
    }

    /// A shortest winning chain, from the top or left edge to the opposite one.
    pub fn winning_path(&self) -> Option<Vec<Cell>> {
        Color::BOTH.into_iter().find_map(|color| self.shortest_chain(color))
    }

    /// Floods from the near edge a row at a time, since every move of every record asks this.
    fn is_joined(&self, color: Color) -> bool {
        let (stones, last) = (&self.rows[color as usize], usize::from(self.size - 1));
        let spans_board = match color {
            Color::Red => !stones[..=last].contains(&0),
            Color::Blue => stones.iter().fold(0, |all, row| all | row).count_ones() as usize > last,
        };
        if !spans_board {
            return false;
        }
        let near_edge = |row| {
            if color == Color::Blue {
                1
            } else if row == 0 {
                u32::MAX
            } else {
                0
            }
        };
        let mut reached = *stones;
        (0..=last).for_each(|row| reached[row] &= near_edge(row));
        loop {
            let before = reached;
            for row in (0..=last).chain((0..last).rev()) {
                let above = row.checked_sub(1).map_or(0, |above| reached[above]);
                let (here, below) = (reached[row], reached.get(row + 1).copied().unwrap_or(0));
                let touched = above | above >> 1 | here << 1 | here >> 1 | below | below << 1;
                reached[row] |= touched & stones[row];
            }
            if reached == before {
                break;
            }
        }
        match color {
            Color::Red => reached[last] != 0,
            Color::Blue => reached.iter().any(|row| row >> last != 0),
        }
    }

    /// Searches breadth first from the far edge, so that the links lead away from the near one.
    fn shortest_chain(&self, color: Color) -> Option<Vec<Cell>> {
        let on_far_edge = |cell: &Cell| color.depth(*cell) == self.size - 1;
        let mut queue: VecDeque<Cell> = self.stones(color).filter(on_far_edge).collect();
        let mut next: BTreeMap<_, _> = queue.iter().map(|&cell| (cell, None)).gather();
        while let Some(cell) = queue.pop_front() {
            if color.depth(cell) == 0 {
                return Some(std::iter::successors(Some(cell), |link| next[link]).collect());
            }
            for neighbor in self.neighbors(cell) {
                if self.get(neighbor) == Some(color) && !next.contains_key(&neighbor) {
                    next.insert(neighbor, Some(cell));
                    queue.push_back(neighbor);
                }
            }
        }
        None
    }
}
