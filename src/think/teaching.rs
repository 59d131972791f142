//! The slow work of lessons and puzzles.

use nanoserde::{DeBin, SerBin};

use super::{Channel, Tools, Work};
use crate::hex::study::puzzle::{Flaw, Problem};
use crate::hex::{Board, Cell, Color};

/// Lessons and puzzles are small, so this proves nearly any position that a learner can reach.
const PROOF_SECONDS: f64 = 3.0;
/// What is left for a guess when there is no proof.
const GUESS_SECONDS: f64 = 0.5;
const GUESS_VISITS: u32 = 400;
/// The longest that the solver works on a player's own position.
const CHECK_SECONDS: f64 = 20.0;

/// A winning move or the most stubborn defence, on a board with no winner.
#[derive(SerBin, DeBin)]
pub struct Tutor {
    pub board: Board,
    pub to_move: Color,
}

#[derive(Clone, Copy, SerBin, DeBin)]
pub struct Advice {
    pub cell: Cell,
    /// The winner, if proven.
    pub winner: Option<Color>,
}

impl Work for Tutor {
    type Reply = Advice;

    fn run(self, tools: &mut Tools, channel: &Channel<Advice>) -> Advice {
        let (Self { board, to_move }, engine) = (self, tools.engine());
        let proof = engine.solve(&board, to_move, u32::MAX, &mut || channel.is_over(PROOF_SECONDS));
        let proven = proof.and_then(|it| Some(Advice { cell: it.best?, winner: Some(it.winner) }));
        proven.unwrap_or_else(|| {
            let stop = &mut || channel.is_over(PROOF_SECONDS + GUESS_SECONDS);
            let guess = engine.analyze(&board, to_move, GUESS_VISITS, stop, &mut |_| {});
            Advice { cell: guess.best(), winner: guess.proven }
        })
    }
}

/// Why a position will not do as a puzzle, if it will not.
#[derive(SerBin, DeBin)]
pub struct CheckProblem(pub Problem);

impl Work for CheckProblem {
    type Reply = Option<Flaw>;

    fn run(self, tools: &mut Tools, channel: &Channel<Option<Flaw>>) -> Option<Flaw> {
        self.0.flaw(tools.engine(), &mut || channel.is_over(CHECK_SECONDS))
    }
}
