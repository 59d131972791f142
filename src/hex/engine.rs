//! The Hex engine: a small net guiding a search that also proves wins and losses.
//!
//! It has no clock. Callers pass `stop`, which is polled between visits; a stopped search still
//! gives its best answer so far.

mod analysis;
mod bits;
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
mod state;
mod strength;
pub mod tuning;

use std::sync::Arc;

pub use analysis::{Analysis, Candidate};
pub use choice::Choice;
pub use clock::{Clock, Overtime};
pub use inferior::{Inferior, inferior_cells};
pub use levels::{Level, UnknownLevel};
use net::Net;
pub use openings::opening_value;
use search::Search;
use state::State;
pub use strength::Strength;

use crate::hex::{Board, Cell, Color};

/// Says whether to stop thinking.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub winner: Color,
    /// A winning move, or the most stubborn defence; `None` if the game is already over.
    pub best: Option<Cell>,
    pub visits: u32,
}

/// Remembers positions and proofs from one call to the next, within a fixed amount of memory.
pub struct Engine {
    search: Search,
    /// For Expert and below, with a net of their own.
    level_search: Search,
}

impl Engine {
    pub fn new(threads: usize) -> Self {
        Self::with_net(&Net::shipped(), threads)
    }

    pub fn with_net(net: &Arc<Net>, threads: usize) -> Self {
        Self { search: Search::new(net, threads), level_search: Search::new(&Net::of_levels(), 1) }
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
        self.search.run(root, visits, &mut |graph, spent| {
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

    /// The winner after each move, for those moves that are proven within `visits` each.
    pub fn solve_moves(
        &mut self,
        board: &Board,
        to_move: Color,
        visits: u32,
        stop: Stop,
    ) -> Vec<(Cell, Color)> {
        let solve = |cell| {
            let mut after = *board;
            after.place(cell, to_move).ok()?;
            Some((cell, self.solve(&after, to_move.opponent(), visits, stop)?.winner))
        };
        board.empty_cells().filter_map(solve).collect()
    }

    /// Proves who wins, if `visits` new positions are enough.
    pub fn solve(
        &mut self,
        board: &Board,
        to_move: Color,
        visits: u32,
        stop: Stop,
    ) -> Option<Solution> {
        if let Some(winner) = board.winner() {
            return Some(Solution { winner, best: None, visits: 0 });
        }
        let state = State::new(board, to_move);
        let root = self.search.root(state);
        let visits = self.search.run(root, visits, &mut |_, _| stop());
        let winner = self.search.graph().node(root).proof?.winner;
        let best = endgame::best_moves(&mut self.search, state)[0];
        Some(Solution { winner, best: Some(state.geometry().cell(best)), visits })
    }
}
