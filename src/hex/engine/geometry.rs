//! Which cells touch which, worked out once for each board size.

use std::sync::OnceLock;

use super::bits::{Cells, Index};
use crate::grid::DIRECTIONS;
use crate::hex::{Cell, Color};

pub const MAX_SIZE: usize = 19;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Stands for a neighbour beyond one of a colour's edges, which acts as a stone of that colour.
pub const fn beyond(color: Color) -> Index {
    MAX_CELLS as Index + color as Index
}

pub struct Geometry {
    pub size: u8,
    pub cells: Cells,
    /// For each colour, the cells along its near edge (top or left) and along its far edge.
    pub edges: [[Cells; 2]; 2],
    rings: Vec<[Index; 6]>,
    pub neighbors: Vec<Cells>,
}

impl Geometry {
    pub fn of(size: u8) -> &'static Self {
        static BY_SIZE: [OnceLock<Geometry>; MAX_SIZE + 1] =
            [const { OnceLock::new() }; MAX_SIZE + 1];
        BY_SIZE[usize::from(size)].get_or_init(|| Self::new(size))
    }

    fn new(size: u8) -> Self {
        let side = Index::from(size);
        let cells: Cells = (0..side * side).collect();
        let step = |cell: Index, (across, down): (i8, i8)| {
            let shift =
                |at: Index, by: i8| at.checked_add_signed(by.into()).filter(|&to| to < side);
            match (shift(cell / side, down), shift(cell % side, across)) {
                (Some(row), Some(column)) => row * side + column,
                (None, _) => beyond(Color::Red),
                (_, None) => beyond(Color::Blue),
            }
        };
        let rings: Vec<_> = cells.iter().map(|cell| DIRECTIONS.map(|by| step(cell, by))).collect();
        let neighbors = rings.iter().map(|&ring| Cells::from_iter(ring) & cells).collect();
        let row = |row| (0..side).map(|column| row * side + column).collect();
        let column = |column| (0..side).map(|row| row * side + column).collect();
        let edges = [[0, side - 1].map(row), [0, side - 1].map(column)];
        Self { size, cells, edges, rings, neighbors }
    }

    pub fn area(&self) -> usize {
        self.rings.len()
    }

    /// The six neighbours in clockwise order, with [`beyond`] for those off the board.
    #[inline]
    pub fn ring(&self, cell: Index) -> [Index; 6] {
        self.rings[usize::from(cell)]
    }

    #[inline]
    pub fn neighbors(&self, cell: Index) -> Cells {
        self.neighbors[usize::from(cell)]
    }

    /// Every cell that touches one of `cells`.
    pub fn around(&self, cells: Cells) -> Cells {
        cells.iter().fold(Cells::NONE, |around, cell| around | self.neighbors(cell))
    }

    /// The part of `region` that is joined, within it, to one of `seeds`.
    pub fn flood(&self, seeds: Cells, region: Cells) -> Cells {
        let mut reached = Cells::NONE;
        let mut frontier = seeds & region;
        while !frontier.is_empty() {
            reached |= frontier;
            frontier = self.around(frontier) & (region - reached);
        }
        reached
    }

    pub fn index(&self, cell: Cell) -> Index {
        Index::from(cell.row()) * Index::from(self.size) + Index::from(cell.column())
    }

    pub fn cell(&self, index: Index) -> Cell {
        let side = Index::from(self.size);
        Cell::new((index % side) as u8, (index / side) as u8)
    }

    pub fn list(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|index| self.cell(index)).collect()
    }
}
