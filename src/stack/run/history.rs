//! Going back over the moves of a game.

use super::{Mode, Move, Refusal, Run, Status};

impl Run {
    /// This game after some more moves; `None` if one is illegal.
    pub fn replay(&self, moves: &[Move]) -> Option<Self> {
        let mut run = self.clone();
        moves.iter().try_for_each(|&action| run.follow(action)).ok().map(|()| run)
    }

    /// This game as it stood after its first moves. Time and hints that were spent stay spent.
    pub fn rewound(&self, kept: usize) -> Option<Self> {
        let mut run = self.retry().replay(self.moves.get(..kept)?)?;
        (run.stock.hints, run.seconds) = (self.stock.hints, self.seconds);
        Some(run)
    }

    /// A puzzle allows it always, and the Journey unless the last move showed new stacks.
    pub fn can_take_back(&self) -> bool {
        match self.mode {
            _ if self.status() == Status::Won => false,
            Mode::Puzzle(_) => !self.moves.is_empty(),
            Mode::Journey(_) => self.moves.len() > self.settled,
            Mode::Levels { .. } | Mode::Endless | Mode::Daily { .. } => false,
        }
    }

    pub fn take_back(&mut self) -> Result<(), Refusal> {
        let earlier = self.can_take_back().then(|| self.rewound(self.moves.len() - 1));
        *self = earlier.flatten().ok_or(Refusal::NoTakeBack)?;
        Ok(())
    }
}
