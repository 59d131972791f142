//! What the engine makes of the moves in the explorer.

use crate::app::{Context, Task, Update};
use crate::hex::engine::{Analysis, Candidate, opening_value};
use crate::hex::study::review::percent;
use crate::hex::{Board, Cell, Color, Position};
use crate::player::library::Precedents;
use crate::think::Analyze;

const SECONDS: f64 = 6.0;
/// A move that was tried less often has no figure worth showing.
const FEWEST_VISITS: u32 = 8;
const MOST_FAVOURITES: usize = 3;

#[derive(Default)]
pub struct Opinion {
    subject: Option<(Board, Color)>,
    task: Option<Task<Analysis>>,
    /// Best first, with the mover's win chance in percent.
    moves: Vec<(Cell, u8)>,
}

impl Opinion {
    pub fn follow(&mut self, position: &Position, cx: &mut Context) {
        let board = *position.board();
        let subject = position.to_move().filter(|_| board.suits_engine()).map(|turn| (board, turn));
        if self.subject != subject {
            *self = Self { subject, ..Self::default() };
            match subject {
                Some((_, Color::Red)) if board.cells().all(|cell| board.get(cell).is_none()) => {
                    self.moves = first_stones(&board);
                }
                Some((board, to_move)) => {
                    let job = Analyze { board, to_move, visits: u32::MAX, seconds: SECONDS };
                    self.task = Some(cx.think(job));
                }
                None => {}
            }
        }
        while let Some(Update::Interim(reply) | Update::Done(reply)) =
            self.task.as_ref().and_then(Task::poll)
        {
            let is_sound = |it: &&Candidate| it.proven.is_some() || it.visits >= FEWEST_VISITS;
            let valued = |it: &Candidate| {
                (Precedents::merged(&board, it.cell), percent(it.win_chance, it.proven.is_some()))
            };
            self.moves = reply.candidates.iter().filter(is_sound).map(valued).collect();
        }
    }

    /// Frees the thinker while another screen covers this one.
    pub fn rest(&mut self) {
        *self = Self::default();
    }

    pub fn of(&self, cell: Cell) -> Option<u8> {
        self.moves.iter().find(|&&(valued, _)| valued == cell).map(|&(_, percent)| percent)
    }

    /// The moves that the search likes best. Under the swap rule no first stone is best.
    pub fn favourites(&self) -> impl Iterator<Item = Cell> {
        let most = if self.task.is_some() { MOST_FAVOURITES } else { 0 };
        self.moves.iter().take(most).map(|&(cell, _)| cell)
    }
}

/// From the opening map, which was searched far longer than a position can be here.
fn first_stones(board: &Board) -> Vec<(Cell, u8)> {
    board.cells().map(|cell| (cell, percent(opening_value(board.size(), cell), false))).collect()
}
