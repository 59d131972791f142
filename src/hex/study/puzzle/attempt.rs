//! A player's way through one puzzle.
//!
//! The shipped findings answer at once. Beyond them the engine answers, and a move is called wrong
//! only when that is proven.

use super::{Findings, Puzzle, plain_connection};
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
    puzzle: &'static Puzzle,
    /// The player's moves and the replies, in turn.
    path: Vec<Cell>,
    /// How much of `path` is known to keep the win.
    sound: usize,
    status: Status,
    refutation: Vec<Link>,
}

impl Attempt {
    pub const fn new(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, path: Vec::new(), sound: 0, status: Status::Winning, refutation: Vec::new() }
    }

    pub const fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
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
        self.puzzle.board_after(&self.path)
    }

    /// Whose turn it is; `None` once the puzzle is solved or the opponent has connected.
    pub fn to_move(&self) -> Option<Color> {
        let is_over = matches!(self.status, Status::Solved(_)) || self.board().winner().is_some();
        (!is_over).then(|| self.puzzle.mover_after(&self.path))
    }

    pub(crate) const fn is_lost(&self) -> bool {
        matches!(self.status, Status::Lost(_))
    }

    /// A winning move, if the findings reach this far.
    pub fn known_win(&self) -> Option<Cell> {
        self.findings(&self.path)?.wins.keys().next().copied()
    }

    /// The opponent's reply to the last move, if the findings hold it.
    pub fn known_reply(&self) -> Option<Cell> {
        let (last, before) = self.path.split_last()?;
        let findings = self.findings(before)?;
        findings.wins.get(last).or(findings.losses.get(last)).copied()
    }

    /// Plays the player's stone.
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        let solver = self.puzzle.solver();
        if self.to_move().ok_or(RuleError::GameOver)? != solver {
            return Err(RuleError::OutOfTurn(solver));
        }
        let mut board = self.board();
        board.place(cell, solver)?;
        let known = self.findings(&self.path).map(|findings| findings.wins.contains_key(&cell));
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
        let opponent = self.puzzle.solver().opponent();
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

    fn findings(&self, path: &[Cell]) -> Option<&'static Findings> {
        self.puzzle.findings.iter().find(|findings| findings.path == path)
    }
}
