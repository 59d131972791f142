//! The exact solver: a depth-first proof-number search that keeps every proof as a pattern.
//!
//! The net only orders moves and starts the numbers. `docs/solver.md` has the arguments.

pub mod audit;
mod defence;
mod descent;
mod frontier;
mod grid;
mod index;
mod library;
mod node;
mod table;
pub(super) mod tuning;
mod win;

use std::sync::Arc;

use super::Stop;
use super::bits::{Bits, Index};
use super::connections::Proof;
use super::net::Net;
use super::state::State;
use crate::hex::Color;
use descent::Judge;
use table::Table;

pub(super) struct Verdict {
    pub proof: Proof,
    /// The move that took most work, if any had to be searched.
    pub stubborn: Option<Index>,
}

pub(super) struct Attempt {
    pub verdict: Option<Verdict>,
    pub visits: u32,
}

/// The table for the latest board size, at the narrowest width that holds it.
enum Tables {
    None,
    Narrow(Box<Table<2>>),
    Wide(Box<Table<6>>),
}

/// Keeps its proofs and its unfinished work from one call to the next.
pub(super) struct Solver {
    judges: Vec<Judge>,
    bytes: usize,
    tables: Tables,
    last_proven: Option<State>,
}

impl Solver {
    pub fn new(net: &Arc<Net>, threads: usize) -> Self {
        let judges = (0..threads.max(1)).map(|_| Judge::new(net)).collect();
        Self { judges, bytes: tuning::MEMORY, tables: Tables::None, last_proven: None }
    }

    /// Forgets everything, too.
    pub fn set_memory(&mut self, bytes: usize) {
        (self.bytes, self.tables) = (bytes, Tables::None);
    }

    /// Whether `state` can arise from the position that was proven last.
    pub fn has_proven_a_forerunner(&self, state: &State) -> bool {
        self.last_proven.is_some_and(|earlier| {
            earlier.geometry().size == state.geometry().size
                && Color::BOTH
                    .iter()
                    .all(|&color| earlier.stones(color).within(state.stones(color)))
        })
    }

    /// Searches until the position is proven, `budget` others have been visited, or `stop`.
    pub fn solve(&mut self, state: State, budget: u32, stop: Stop) -> Attempt {
        let geometry = state.geometry();
        let attempt = match &self.tables {
            Tables::Narrow(table) if table.grid.geometry.size == geometry.size => {
                table.solve(state, &mut self.judges, budget, stop)
            }
            Tables::Wide(table) if table.grid.geometry.size == geometry.size => {
                table.solve(state, &mut self.judges, budget, stop)
            }
            _ => {
                self.tables = if geometry.area() <= Bits::<2>::CAPACITY {
                    Tables::Narrow(Box::new(Table::new(geometry, self.bytes)))
                } else {
                    Tables::Wide(Box::new(Table::new(geometry, self.bytes)))
                };
                return self.solve(state, budget, stop);
            }
        };
        if attempt.verdict.is_some() {
            self.last_proven = Some(state);
        }
        attempt
    }
}
