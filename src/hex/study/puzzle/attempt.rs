//! A player's way through one puzzle.
//!
//! A shipped solution answers at once. Beyond it the engine answers, and a move is called wrong
//! only when that is proven.

use super::{Problem, plain_connection};
use crate::hex::engine::connections::Link;
use crate::hex::{Board, Cell, Color, RuleError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player is known to be winning.
    Winning,
    /// The engine could not settle the last move either way.
    Unclear,
    /// The win is gone, through this move if it is certain which one lost it.
    Lost(Option<Cell>),
    /// The player's edges are joined by these links.
    Solved(Vec<Link>),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    problem: Problem,
    /// Every winning first move and a solution, or nothing where they are not known.
    wins: &'static [Cell],
    line: &'static [Cell],
    /// The player's moves and the replies, in turn.
    path: Vec<Cell>,
    /// How much of `path` is known to keep the win.
    sound: usize,
    status: Status,
    refutation: Vec<Link>,
}

impl Attempt {
    /// The problem must be a proven win.
    pub fn new(problem: Problem, wins: &'static [Cell], line: &'static [Cell]) -> Self {
        let (path, refutation) = (Vec::new(), Vec::new());
        Self { problem, wins, line, path, sound: 0, status: Status::Winning, refutation }
    }

    pub const fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    pub const fn status(&self) -> &Status {
        &self.status
    }

    /// The links that join the opponent's edges after their last reply, if they are plain to see.
    pub fn refutation(&self) -> &[Link] {
        &self.refutation
    }

    pub fn board(&self) -> Board {
        self.problem.board_after(&self.path)
    }

    /// Whose turn it is; `None` once the puzzle is solved or the opponent has connected.
    pub fn to_move(&self) -> Option<Color> {
        let is_over = matches!(self.status, Status::Solved(_)) || self.board().winner().is_some();
        (!is_over).then(|| self.problem.mover_after(&self.path))
    }

    pub(crate) const fn is_lost(&self) -> bool {
        matches!(self.status, Status::Lost(_))
    }

    /// The next move of the solution, for either side, while play has kept to it.
    pub fn scripted(&self) -> Option<Cell> {
        self.line.strip_prefix(&self.path[..])?.first().copied()
    }

    /// Plays the player's stone.
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        let solver = self.problem.to_move;
        if self.to_move().ok_or(RuleError::GameOver)? != solver {
            return Err(RuleError::OutOfTurn(solver));
        }
        let mut board = self.board();
        board.place(cell, solver)?;
        let known = match self.path[..] {
            [] if !self.wins.is_empty() => Some(self.wins.contains(&cell)),
            _ => (self.scripted() == Some(cell)).then_some(true),
        };
        self.path.push(cell);
        self.refutation.clear();
        self.status = match (plain_connection(&board, solver), known) {
            _ if self.is_lost() => self.status.clone(),
            (Some(links), _) => Status::Solved(links),
            (None, Some(true)) => Status::Winning,
            (None, Some(false)) => Status::Lost(Some(cell)),
            (None, None) => Status::Unclear,
        };
        Ok(())
    }

    /// Plays the opponent's stone. `winner` is what the engine has proved, if it was asked.
    pub fn reply(&mut self, cell: Cell, winner: Option<Color>) -> Result<(), RuleError> {
        let opponent = self.problem.to_move.opponent();
        if self.to_move().ok_or(RuleError::GameOver)? != opponent {
            return Err(RuleError::OutOfTurn(opponent));
        }
        self.board().place(cell, opponent)?;
        self.path.push(cell);
        if let (Status::Unclear, Some(winner)) = (&self.status, winner) {
            let culprit = match self.path[self.sound..] {
                [only, _reply] => Some(only),
                _ => None,
            };
            self.status = if winner == opponent { Status::Lost(culprit) } else { Status::Winning };
        }
        self.refutation = plain_connection(&self.board(), opponent).unwrap_or_default();
        if self.status == Status::Winning {
            self.sound = self.path.len();
        }
        Ok(())
    }

    /// Goes back to the last position that is known to be a win.
    pub fn take_back(&mut self) {
        self.path.truncate(self.sound);
        self.refutation.clear();
        self.status = Status::Winning;
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.problem, self.wins, self.line);
    }
}
