//! What the solver claims along the way, in the terms of the rules, so that tests can check it.

use super::Tables;
use super::defence::{Defence, Outlook};
use super::grid::Grid;
use super::index::Entry;
use super::table::Table;
use super::win::Win;
use crate::hex::engine::Engine;
use crate::hex::engine::bits::Bits;
use crate::hex::engine::connections::Finder;
use crate::hex::engine::state::State;
use crate::hex::{Board, Cell, Color};

/// A colour that has `stones` reaches its goal within the `carrier`, moving second.
#[derive(Debug)]
pub struct Claim {
    pub color: Color,
    pub stones: Vec<Cell>,
    pub carrier: Vec<Cell>,
    /// The near (0) or far (1) edge, and stones of which one is joined to it; `None` for both edges.
    pub way: Option<(usize, Vec<Cell>)>,
}

impl Engine {
    /// Every proof that the solver remembers.
    pub fn claims(&self) -> Vec<Claim> {
        match &self.solver.tables {
            Tables::None => Vec::new(),
            Tables::Narrow(table) => table.claims(),
            Tables::Wide(table) => table.claims(),
        }
    }

    /// The memory that the solver's open positions and proofs take, in bytes.
    pub fn solver_bytes(&self) -> usize {
        match &self.solver.tables {
            Tables::None => 0,
            Tables::Narrow(table) => table.bytes(),
            Tables::Wide(table) => table.bytes(),
        }
    }
}

impl<const W: usize> Table<W> {
    fn bytes(&self) -> usize {
        self.frontier().bytes()
            + Color::BOTH.map(|it| self.library(it).bytes()).iter().sum::<usize>()
    }

    fn claims(&self) -> Vec<Claim> {
        let list = |cells: Bits<W>| self.grid.geometry.list(cells.resized());
        let mut claims = Vec::new();
        for color in Color::BOTH {
            let library = self.library(color);
            let [near, far] = &library.ways;
            for (side, index) in [(None, &library.wins), (Some(0), near), (Some(1), far)] {
                claims.extend(index.entries().iter().map(|&Entry { needs, anchors, .. }| Claim {
                    color,
                    stones: list(needs.stones),
                    carrier: list(needs.zone - needs.stones),
                    way: side.map(|side| (side, list(anchors))),
                }));
            }
        }
        claims
    }
}

/// The moves to refute first, by the opponent's connections alone; none if the position is lost.
pub fn urgent_moves(board: &Board, to_move: Color) -> Vec<Cell> {
    let state = State::new(board, to_move);
    let (grid, stones) = (Grid::new(state.geometry()), state.stones(to_move.opponent()));
    let mut defence = Defence::new(to_move.opponent(), stones, state.empty());
    let (_, crossings) = Finder::default().oppose(&state, &[]);
    defence.add(&grid, crossings.into_iter().map(|(carrier, key)| Win { stones, carrier, key }));
    match defence.outlook(&grid) {
        Outlook::Open(urgent) => state.geometry().list(urgent),
        Outlook::Lost(_) => Vec::new(),
    }
}
