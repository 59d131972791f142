//! Putting the solver to use: alone when a proof is asked for, and in turns with the search.

use super::search::{Graph, Search};
use super::solver::tuning::{FEW_CELLS, LOPSIDED, TURN_VISITS};
use super::solver::{Attempt, Solver};
use super::state::{Key, State};
use super::{Engine, Stop, endgame};
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub winner: Color,
    /// A winning move, or the most stubborn defence; `None` if the game is already over.
    pub best: Option<Cell>,
    pub visits: u32,
}

/// Which results a search wants proven.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    /// A player that looks lost does better to spend its time on the hardest defence.
    Wins,
}

impl Engine {
    /// Limits the solver's memory, and clears it.
    pub fn set_solver_memory(&mut self, bytes: usize) {
        self.solver.set_memory(bytes);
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
        let known = self.search.graph().node(root).proof;
        let (winner, stubborn, visits) = match known {
            Some(proof) => (proof.winner, None, 0),
            None => {
                let Attempt { verdict, visits } =
                    attempt(&self.search, &mut self.solver, root, visits, stop);
                verdict.map(|verdict| (verdict.proof.winner, verdict.stubborn, visits))?
            }
        };
        let best = stubborn.filter(|_| winner != to_move);
        let best = best.unwrap_or_else(|| endgame::best_moves(&mut self.search, state)[0]);
        Some(Solution { winner, best: Some(state.geometry().cell(best)), visits })
    }

    /// The empty cells that the winner of a position just proven needs. The loser could be given
    /// all the others.
    pub fn carrier(&mut self, board: &Board, to_move: Color) -> Option<Vec<Cell>> {
        let state = State::new(board, to_move);
        let root = self.search.root(state);
        let graph = self.search.graph();
        let node = graph.node(root);
        let proof = node.proof?.carried_back(&node.state, &state);
        Some(state.geometry().list(proof.carrier & state.empty()))
    }

    /// The winner after each move, row by row, for those that are proven within `visits` each.
    /// The moves take turns, so that a hard one does not hold up the rest.
    pub fn solve_moves(
        &mut self,
        board: &Board,
        to_move: Color,
        visits: u32,
        stop: Stop,
    ) -> Vec<(Cell, Color)> {
        let state = State::new(board, to_move);
        let (mut open, mut winners) = (Vec::from_iter(state.empty().iter()), Vec::new());
        let mut spent = 0;
        while !open.is_empty() {
            let turn = (visits - spent).min(spent.max(1));
            open.retain(|&cell| {
                let verdict = self.solver.solve(state.after(cell), turn, stop).verdict;
                let winner = verdict.map(|verdict| verdict.proof.winner);
                winners.extend(winner.map(|winner| (state.geometry().cell(cell), winner)));
                winner.is_none()
            });
            spent += turn;
            if spent == visits || stop() {
                break;
            }
        }
        winners.order_by_key(|&(cell, _)| cell);
        winners
    }

    /// Master's thought about a move, until `stop` or until only one is left.
    pub(super) fn deliberate(&mut self, state: State, stop: Stop) {
        let root = self.search.root(state);
        let stop = &mut |graph: &Graph, _| graph.node(root).live_moves() == 1 || stop();
        self.search_and_solve(root, u32::MAX, Wanted::Wins, stop);
    }

    /// Runs the search as [`Search::run`] does. Whenever a proof looks near, the solver gets a turn
    /// as long as the search's last, which does not count towards `visits`.
    pub(super) fn search_and_solve(
        &mut self,
        root: Key,
        visits: u32,
        wanted: Wanted,
        stop: &mut dyn FnMut(&Graph, u32) -> bool,
    ) {
        let Self { search, solver, .. } = self;
        let mut spent = 0;
        loop {
            let turn = spent.clamp(TURN_VISITS[0], TURN_VISITS[1]).min(visits - spent);
            let made = search.run(root, turn, &mut |graph, made| stop(graph, spent + made));
            spent = spent.saturating_add(made).min(visits);
            let (state, chance, is_proven) = {
                let graph = search.graph();
                let node = graph.node(root);
                (node.state, node.value, node.proof.is_some())
            };
            let doubt = if wanted == Wanted::Any { chance.min(1.0 - chance) } else { 1.0 - chance };
            let is_near = doubt < LOPSIDED
                || (doubt <= 0.5 && state.empty().len() <= FEW_CELLS)
                || solver.has_proven_a_forerunner(&state);
            if is_proven || made < turn || turn == 0 {
                return;
            }
            if is_near {
                attempt(search, solver, root, turn, &mut || stop(&search.graph(), spent));
            }
        }
    }
}

/// Gives the solver a position of the search's graph, and the graph any proof.
fn attempt(search: &Search, solver: &mut Solver, root: Key, visits: u32, stop: Stop) -> Attempt {
    let state = search.graph().node(root).state;
    let attempt = solver.solve(state, visits, stop);
    if let Some(verdict) = &attempt.verdict {
        search.graph().settle(root, verdict.proof);
    }
    attempt
}
