//! A player's clock, and how much of it one move may take. All times are in seconds.

use crate::hex::Board;

/// What a move costs beyond its search: the answer's way to whoever keeps the time.
const LAG: f64 = 0.02;
/// The share of the time in hand that is never planned with, in case the machine stalls.
const SAFETY: f64 = 0.1;
/// A move gets the main time's share of this many empty cells. Games are decided long before the
/// board is full, and a decided game is played out at once.
const CELLS_A_MOVE: f64 = 7.0;
const FEWEST_MOVES_AHEAD: f64 = 3.0;

/// Time that is given afresh for every so many moves, once the main time is gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overtime {
    pub seconds: f64,
    /// At least one.
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// What remains of the main time, or of the current period of overtime.
    pub left: f64,
    /// The moves still due in this period of overtime; 0 during the main time.
    pub moves_due: u32,
    /// Added after each move.
    pub increment: f64,
    pub overtime: Option<Overtime>,
}

impl Clock {
    /// The longest that the next move on `board` should be searched for.
    pub fn allowance(&self, board: &Board) -> f64 {
        let per_move = |seconds: f64, moves: u32| seconds * (1.0 - SAFETY) / f64::from(moves) - LAG;
        let empty = board.empty_cells().count() as f64;
        let share = |seconds: f64| seconds / (empty / CELLS_A_MOVE).max(FEWEST_MOVES_AHEAD);
        let allowance = match (self.moves_due, self.overtime) {
            (0, Some(Overtime { seconds, moves })) => share(self.left) + per_move(seconds, moves),
            (0, None) => {
                // The game may go on until the board is full, and each of those moves must be paid.
                let reserve = (LAG - self.increment).max(0.0) * (empty / 2.0).ceil();
                let planned = share(self.left - reserve) + per_move(self.increment, 1).max(0.0);
                planned.min(per_move(self.left, 1))
            }
            (due, _) => per_move(self.left, due),
        };
        allowance.max(0.0)
    }

    /// Takes one move's time off the clock.
    pub fn spend(&mut self, seconds: f64) {
        self.left -= seconds;
        if let Some(overtime) = self.overtime.filter(|_| self.moves_due == 0 && self.left < 0.0) {
            (self.left, self.moves_due) = (self.left + overtime.seconds, overtime.moves);
        }
        if self.moves_due == 1
            && let Some(overtime) = self.overtime
        {
            (self.left, self.moves_due) = (overtime.seconds, overtime.moves);
        } else {
            self.moves_due = self.moves_due.saturating_sub(1);
        }
        self.left = self.left.max(0.0) + self.increment;
    }
}
