//! The hints of a game.

use super::{Mode, Move, Refusal, Run, Stock};
use crate::stack::hint::Search;
use crate::stack::solve;

/// A designed goal can stay out of reach for ever, so a simulated player gives up after so many moves.
pub const LONGEST_LINE: usize = 120;

impl Run {
    /// Spends a hint, unless the latest one still stands.
    pub fn take_hint(&mut self) -> Result<Move, Refusal> {
        self.check_open()?;
        if let Some(hint) = self.hint {
            return Ok(hint);
        }
        let left = self.stock.hints.checked_sub(1).ok_or(Refusal::NoHints)?;
        let hint = self.advice().ok_or(Refusal::DeadEnd)?;
        (self.stock.hints, self.hint) = (left, Some(hint));
        Ok(hint)
    }

    /// What a hint would say, at no cost; `None` once the game has ended or a puzzle is lost.
    pub fn advice(&self) -> Option<Move> {
        self.check_open().ok()?;
        match self.mode {
            Mode::Puzzle(design) => design
                .next_after(&self.moves)
                .or_else(|| solve::prove(self, u32::MAX)?.shortest?.first().copied()),
            _ => self.search().advise(self.stock.redeals > 0),
        }
    }

    /// A search that sees the board and the tray, and nothing of the deals to come.
    pub fn search(&self) -> Search<'_> {
        Search {
            board: &self.board,
            tray: &self.tray,
            palette: self.recipe().palette(),
            goal: self.goal(),
        }
    }

    /// Plays the hint's placement at every turn, without tools, for as long as there is one.
    pub fn follow_hints(&mut self) {
        self.stock = Stock::default();
        while self.moves.len() < LONGEST_LINE
            && self.advice().is_some_and(|hint| self.follow(hint).is_ok())
        {}
    }
}
