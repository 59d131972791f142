//! The board's shape as bit masks, so that whole sets of cells spread in a few instructions.

use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Index};
use crate::hex::engine::geometry::Geometry;

pub struct Grid<const W: usize> {
    pub geometry: &'static Geometry,
    cells: Bits<W>,
    edges: [[Bits<W>; 2]; 2],
}

impl<const W: usize> Grid<W> {
    pub fn new(geometry: &'static Geometry) -> Self {
        let edges = geometry.edges.map(|edges| edges.map(Bits::resized));
        Self { geometry, cells: geometry.cells.resized(), edges }
    }

    /// The cells along a colour's near edge and along its far edge.
    pub const fn edges(&self, color: Color) -> [Bits<W>; 2] {
        self.edges[color as usize]
    }

    #[inline]
    pub fn neighbors(&self, cell: Index) -> Bits<W> {
        self.geometry.neighbors(cell).resized()
    }

    /// Every cell that touches one of `cells`.
    #[inline]
    pub fn around(&self, cells: Bits<W>) -> Bits<W> {
        let ([first_column, last_column], row) =
            (self.edges(Color::Blue), self.geometry.size.into());
        let (left, right) = ((cells - first_column).lowered(1), (cells - last_column).raised(1));
        (left | right | (cells | right).lowered(row) | (cells | left).raised(row)) & self.cells
    }

    /// The part of `region` that is joined, within it, to one of `seeds`.
    #[inline]
    pub fn flood(&self, seeds: Bits<W>, region: Bits<W>) -> Bits<W> {
        self.flood_beside(seeds, region, Bits::NONE)
    }

    /// The same, but never stepping from one of a chain's `liberties` to another. The chain joins
    /// those anyway, so such a step is of no use to its owner.
    #[inline]
    pub fn flood_beside(&self, seeds: Bits<W>, region: Bits<W>, liberties: Bits<W>) -> Bits<W> {
        let mut reached = seeds & region;
        loop {
            let next = self.around(reached - liberties) | (self.around(reached) - liberties);
            if (next & region).within(reached) {
                return reached;
            }
            reached |= next & region;
        }
    }

    /// The groups of touching cells among `stones`.
    pub fn chains(&self, mut stones: Bits<W>) -> impl Iterator<Item = Bits<W>> {
        std::iter::from_fn(move || {
            let chain = self.flood(Bits::of(stones.iter().next()?), stones);
            stones -= chain;
            Some(chain)
        })
    }
}
