//! A proof, cut down to what it needs so that it holds in many positions.

use super::grid::Grid;
use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Index};
use crate::hex::engine::inferior::{self, Fill};

/// The winner wins with these stones and these empty cells, even if the loser has all the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win<const W: usize> {
    pub stones: Bits<W>,
    pub carrier: Bits<W>,
    /// The cell of the carrier that the winner must play first; `None` if the loser may start.
    pub key: Option<Index>,
}

/// A chain that every route of a win passes, and the cells between it and one edge.
#[derive(Clone, Copy)]
pub struct Cut<const W: usize> {
    pub chain: Bits<W>,
    pub way: Bits<W>,
}

impl<const W: usize> Win<W> {
    pub fn zone(&self) -> Bits<W> {
        self.stones | self.carrier
    }

    /// The ways from one edge that are safe on their own. A way that ends at a chain and does not
    /// hold the key must be, or the loser could cut it and ignore the rest.
    pub fn cuts(&self, grid: &Grid<W>, winner: Color, side: usize) -> Vec<Cut<W>> {
        let edges = grid.edges(winner);
        let beyond = edges[1 - side] | self.key.map_or(Bits::NONE, Bits::of);
        let cut = |chain| Cut {
            chain,
            way: grid.flood_beside(edges[side], self.zone() - chain, grid.around(chain)),
        };
        let inland = grid.chains(self.stones).filter(|chain| !chain.meets(edges[side]));
        inland.map(cut).filter(|cut| !cut.way.meets(beyond)).collect()
    }

    /// This win, which needs no first move, as it stood before the winner played `cell`.
    pub fn before(self, cell: Index) -> Self {
        if !self.stones.contains(cell) {
            return self;
        }
        let key = Bits::of(cell);
        Self { stones: self.stones - key, carrier: self.carrier | key, key: Some(cell) }
    }

    /// Drops the stones and cells that make no difference once the loser has all the rest.
    pub fn shrunk(self, grid: &Grid<W>, winner: Color) -> Self {
        let key = self.key.map_or(Bits::NONE, Bits::of);
        let (stones, carrier) = (self.stones | key, self.carrier - key);
        let live = inferior::live_part(grid.geometry, winner, stones, carrier);
        let win = Self { stones: stones & live, carrier: carrier & live, key: None };
        self.key.map_or(win, |key| win.before(key))
    }

    /// This win as it stood before the `fills`, after which the winner had `stones`.
    pub fn unfilled(
        mut self,
        grid: &Grid<W>,
        winner: Color,
        mut stones: Bits<W>,
        fills: &[Fill],
    ) -> Self {
        let before = self;
        for fill in fills.iter().rev().filter(|fill| fill.color == winner) {
            let cells = Bits::from_iter(fill.cells);
            stones -= cells;
            if cells.meets(self.stones) {
                // The neighbours that made them dead or captured take their place.
                self.stones = (self.stones - cells) | (grid.around(cells) & stones);
                if cells.len() > 1 {
                    self.carrier |= cells;
                }
            }
        }
        if self == before { self } else { self.shrunk(grid, winner) }
    }
}
