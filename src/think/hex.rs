//! Slow work for Hex: the CPU's moves, hints and the lessons' opponent.

use nanoserde::{DeBin, SerBin};

use super::{Link, Tools, Work};
use crate::hex::engine::{Choice, Level};
use crate::hex::{Board, Cell, Color, Game, Move, Position};

/// Lessons are small, so this proves nearly any position that a learner can reach.
const TUTOR_VISITS: u32 = 3000;
const TUTOR_SECONDS: f64 = 2.0;

/// A request for a move in a game that is not over.
#[derive(SerBin, DeBin)]
pub struct Job {
    board: Board,
    to_move: Color,
    mind: Mind,
}

#[derive(SerBin, DeBin)]
enum Mind {
    /// `swap_ahead` says that the swap rule applies to this move or the next.
    Level { index: usize, swap_ahead: bool, seed: u64 },
    /// Tries for a proof, and plays the best move found.
    Tutor,
}

#[derive(SerBin, DeBin)]
pub struct Reply {
    /// `None` says to swap.
    pub cell: Option<Cell>,
    /// The winner, if the search has proved who that is.
    pub proven: Option<Color>,
}

impl Job {
    pub fn play(game: &Game, level: Level, seed: u64) -> Self {
        let (board, to_move) = (*game.board(), game.to_move().expect("the game is not over"));
        let is_empty = board.cells().all(|cell| board.get(cell).is_none());
        let swap_ahead = game.can_swap() || game.swap_rule() && is_empty;
        Self { board, to_move, mind: Mind::Level { index: level as usize, swap_ahead, seed } }
    }

    pub const fn tutor(board: &Board, to_move: Color) -> Self {
        Self { board: *board, to_move, mind: Mind::Tutor }
    }

    fn position(&self) -> Position {
        let stones = self.board.cells().map(|cell| (cell, self.board.get(cell)));
        let cells: Vec<_> = stones.filter(|(_, stone)| stone.is_some()).collect();
        let step = match cells[..] {
            // Only a stone that was played, rather than set up, can be swapped.
            [(cell, Some(first))] if first != self.to_move => Move::Place(first, cell),
            _ => Move::Setup { cells, to_move: self.to_move },
        };
        let position = Position::new(self.board.size()).and_then(|start| start.after(&step));
        position.expect("the stones are a real board's")
    }
}

impl Work for Job {
    type Reply = Reply;

    fn run(self, tools: &mut Tools, link: &Link<Reply>) -> Reply {
        let engine = tools.engine();
        match self.mind {
            Mind::Level { index, swap_ahead, seed } => {
                let level = Level::ALL[index];
                let stop = &mut || link.is_over(level.time_cap());
                let choice = engine.choose(&self.position(), swap_ahead, level, seed, stop);
                let Choice { step, proven_lost } = choice.expect("the game is not over");
                Reply { cell: step.cell(), proven: proven_lost.then_some(self.to_move.opponent()) }
            }
            Mind::Tutor => {
                let stop = &mut || link.is_over(TUTOR_SECONDS);
                let found =
                    engine.analyze(&self.board, self.to_move, TUTOR_VISITS, stop, &mut |_| ());
                Reply { cell: Some(found.candidates[0].cell), proven: found.proven }
            }
        }
    }
}
