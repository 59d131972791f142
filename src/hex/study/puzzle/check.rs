//! Whether somebody's own position will do as a puzzle.

use nanoserde::{DeBin, SerBin};

use super::Problem;
use crate::hex::engine::{Engine, Stop};

/// The most visits spent on showing that the first move matters. It is taken to, unless proven.
const PASS_VISITS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Flaw {
    /// The edges are joined already.
    Over,
    /// The side to move loses.
    Lost,
    /// The side to move would win even after a pass.
    AnyMoveWins,
    Unproven,
}

impl Problem {
    /// `None` if the side to move is proven to win before `stop`, and has something to find.
    pub fn flaw(&self, engine: &mut Engine, stop: Stop) -> Option<Flaw> {
        let Self { board, to_move, .. } = *self;
        if board.winner().is_some() {
            return Some(Flaw::Over);
        }
        match engine.solve(&board, to_move, u32::MAX, stop) {
            None => Some(Flaw::Unproven),
            Some(solution) if solution.winner != to_move => Some(Flaw::Lost),
            Some(_) => engine
                .solve(&board, to_move.opponent(), PASS_VISITS, stop)
                .and_then(|passed| (passed.winner == to_move).then_some(Flaw::AnyMoveWins)),
        }
    }
}
