//! Looking into one position until stopped: for its best moves, for every move, or for a proof.

use nanoserde::{DeBin, SerBin};

use crate::hex::engine::{Analysis, Candidate, Engine, Stop};
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

/// In each round of a heat map, so many of the best moves get so many times the visits.
const FAVORITES: (usize, u32) = (8, 8);
/// The rounds double up to this many visits, which keeps the numbers moving.
const LONGEST_ROUND: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Method {
    Search,
    /// Every empty cell is a candidate.
    Heat,
    Proof,
}

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Finding {
    pub analysis: Analysis,
    /// The empty cells that a proof needs, if one was asked for and found.
    pub carrier: Option<Vec<Cell>>,
}

impl Method {
    /// Examines a board that has no winner yet, until all is proven or `stop`.
    pub fn apply(
        self,
        engine: &mut Engine,
        (board, to_move): (&Board, Color),
        stop: Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Finding {
        let mut carrier = None;
        let analysis = match self {
            Self::Search => engine.analyze(board, to_move, u32::MAX, stop, report),
            Self::Heat => heat_map(engine, board, to_move, stop, report),
            Self::Proof => {
                engine.solve(board, to_move, u32::MAX, stop);
                carrier = engine.carrier(board, to_move);
                engine.analyze(board, to_move, 0, stop, &mut |_| {})
            }
        };
        Finding { analysis, carrier }
    }
}

fn heat_map(
    engine: &mut Engine,
    board: &Board,
    to_move: Color,
    stop: Stop,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let unseen = |cell| Candidate {
        cell,
        win_chance: 0.0,
        proven: None,
        visits: 0,
        prior: 0.0,
        line: vec![cell],
    };
    let mut candidates: Vec<_> = board.empty_cells().map(unseen).collect();
    let mut round = 0;
    loop {
        for (rank, candidate) in candidates.iter_mut().enumerate() {
            // The first round only asks the net, and is always finished.
            if candidate.proven.is_none() && (!stop() || round == 0) {
                let visits = if rank < FAVORITES.0 { round * FAVORITES.1 } else { round };
                weigh(candidate, engine, (board, to_move), visits, stop);
            }
        }
        let merit =
            |it: &Candidate| (it.proven == Some(to_move), it.proven.is_none(), it.win_chance);
        candidates.order_by(|a, b| merit(b).partial_cmp(&merit(a)).expect("chances are numbers"));
        let Candidate { win_chance, proven, .. } = candidates[0];
        let visits = candidates.iter().fold(0_u32, |sum, it| sum.saturating_add(it.visits));
        let analysis = Analysis { win_chance, proven, visits, candidates: candidates.clone() };
        if stop() || candidates.iter().all(|candidate| candidate.proven.is_some()) {
            return analysis;
        }
        report(&analysis);
        round = (2 * round).clamp(1, LONGEST_ROUND);
    }
}

/// Searches on in the position after a move.
fn weigh(
    candidate: &mut Candidate,
    engine: &mut Engine,
    (board, to_move): (&Board, Color),
    visits: u32,
    stop: Stop,
) {
    let mut after = *board;
    after.place(candidate.cell, to_move).expect("the cell is empty");
    if after.winner().is_some() {
        (candidate.win_chance, candidate.proven) = (1.0, Some(to_move));
        return;
    }
    let mut reply = engine.analyze(&after, to_move.opponent(), visits, stop, &mut |_| {});
    (candidate.win_chance, candidate.proven) = (1.0 - reply.win_chance, reply.proven);
    candidate.visits = reply.visits;
    candidate.line.truncate(1);
    candidate.line.append(&mut reply.candidates[0].line);
}
