//! A position in the form that the engine works on.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::bits::{Cells, Index};
use super::geometry::Geometry;
use crate::hex::{Board, Color};

/// A hash that stands for a [`State`].
pub type Key = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    size: u8,
    pub mover: Color,
    stones: [Cells; 2],
}

/// Stones of one colour that touch.
pub struct Chain {
    pub color: Color,
    /// The first of its stones, which names the chain.
    pub root: Index,
    pub stones: Cells,
    /// The empty cells that it touches.
    pub liberties: Cells,
}

impl State {
    pub fn new(board: &Board, mover: Color) -> Self {
        let geometry = Geometry::of(board.size());
        let stones_of = |color| board.stones(color).map(|cell| geometry.index(cell)).collect();
        Self { size: board.size(), mover, stones: Color::BOTH.map(stones_of) }
    }

    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.size)
    }

    #[inline]
    pub fn stones(&self, color: Color) -> Cells {
        self.stones[color as usize]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.geometry().cells - self.stones[0] - self.stones[1]
    }

    pub fn add_stone(&mut self, cell: Index, color: Color) {
        self.stones[color as usize].insert(cell);
    }

    /// The state after the mover plays.
    pub fn after(mut self, cell: Index) -> Self {
        self.add_stone(cell, self.mover);
        self.mover = self.mover.opponent();
        self
    }

    pub fn key(&self) -> Key {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    pub fn chains(&self) -> Vec<Chain> {
        let (geometry, empty) = (self.geometry(), self.empty());
        let mut chains = Vec::new();
        for color in Color::BOTH {
            let mut unseen = self.stones(color);
            while let Some(root) = unseen.iter().next() {
                let stones = geometry.flood(Cells::of(root), unseen);
                unseen -= stones;
                chains.push(Chain {
                    color,
                    root,
                    stones,
                    liberties: geometry.around(stones) & empty,
                });
            }
        }
        chains
    }
}
