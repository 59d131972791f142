//! The Hex engine: a small net guiding a search, and a solver that proves wins and losses.
//!
//! It has no clock. Callers pass `stop`, which is polled between visits; a stopped search still
//! gives its best answer so far.

mod analysis;
mod bits;
mod certainty;
mod choice;
mod clock;
pub mod connections;
mod endgame;
mod geometry;
mod inferior;
mod levels;
pub mod net;
mod novice;
mod openings;
pub mod playout;
mod routes;
mod search;
#[cfg(feature = "lab")]
pub mod selfplay;
pub mod solver;
mod state;
mod strength;
pub mod tuning;
mod unrolled;

use std::sync::Arc;

pub use analysis::{Analysis, Candidate};
pub use certainty::Solution;
use certainty::Wanted;
pub use choice::Choice;
pub use clock::{Clock, Overtime};
pub use inferior::{Inferior, inferior_cells};
pub use levels::{Level, UnknownLevel};
use net::Net;
pub use openings::opening_value;
use search::Search;
use solver::Solver;
use state::State;
pub use strength::Strength;

use crate::hex::{Board, Cell, Color};

/// Says whether to stop thinking.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// Remembers positions and proofs from one call to the next, within a fixed amount of memory.
pub struct Engine {
    search: Search,
    /// For Expert and below, with a net of their own.
    level_search: Search,
    solver: Solver,
}

impl Engine {
    pub fn new(threads: usize) -> Self {
        Self::with_net(&Net::shipped(), threads)
    }

    pub fn with_net(net: &Arc<Net>, threads: usize) -> Self {
        Self {
            search: Search::new(net, threads),
            solver: Solver::new(net, threads),
            level_search: Search::new(&Net::of_levels(), 1),
        }
    }

    /// Searches a board that has no winner yet, evaluating up to `visits` new positions.
    pub fn analyze(
        &mut self,
        board: &Board,
        to_move: Color,
        visits: u32,
        stop: Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        const FIRST_REPORT: u32 = 32;
        const LONGEST_SILENCE: u32 = 1000;
        let state = State::new(board, to_move);
        let root = self.search.root(state);
        let mut next_report = FIRST_REPORT;
        self.search_and_solve(root, visits, Wanted::Any, &mut |graph, spent| {
            if spent >= next_report {
                next_report = spent + spent.min(LONGEST_SILENCE);
                report(&Analysis::undecided(graph, root));
            }
            stop()
        });
        Analysis::of(&mut self.search, state)
    }

    /// The net's first instinct: a probability for each move, or none if the connections decide.
    pub fn policy(&mut self, board: &Board, to_move: Color) -> Vec<(Cell, f32)> {
        let state = State::new(board, to_move);
        let priors = self.search.evaluate(state).untried.into_iter().rev();
        priors.map(|(cell, prior)| (state.geometry().cell(cell), prior)).collect()
    }
}
