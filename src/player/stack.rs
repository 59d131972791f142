//! Hex Stack's saved games, one for each mode, and the player's records.

mod records;

pub use records::{DailyScores, Reach, Records};

use crate::date::Date;
use crate::stack::run::{Mode, Run, Status};

/// A mode, whatever its level or date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Levels,
    Endless,
    Daily,
}

impl Kind {
    pub fn of(run: &Run) -> Self {
        match run.mode {
            Mode::Levels { .. } => Self::Levels,
            Mode::Endless => Self::Endless,
            Mode::Daily { .. } => Self::Daily,
        }
    }
}

#[derive(Default)]
pub struct Progress {
    /// The most recently played comes first.
    pub(crate) games: Vec<Run>,
    pub records: Records,
}

impl Progress {
    pub fn game(&self, kind: Kind) -> Option<&Run> {
        self.games.iter().find(|run| Kind::of(run) == kind)
    }

    /// The game of a mode, if there is more of it to play. A lost level can still be retried.
    pub fn unfinished(&self, kind: Kind) -> Option<&Run> {
        self.game(kind).filter(|run| is_unfinished(run))
    }

    /// The saved daily puzzle, if it is that of a date.
    pub(crate) fn daily_of(&self, day: Date) -> Option<&Run> {
        self.games.iter().find(|run| matches!(run.mode, Mode::Daily { date, .. } if date == day))
    }

    /// The unfinished game that was played last. One that was only looked at comes after the rest.
    pub fn latest(&self) -> Option<&Run> {
        let unfinished = self.games.iter().filter(|run| is_unfinished(run));
        unfinished.min_by_key(|run| run.stacks_played() == 0 && run.score == 0)
    }

    /// Makes a game the saved one of its mode. One that is given up for it still counts.
    pub fn begin(&mut self, run: Run) {
        for old in self.games.extract_if(.., |old| Kind::of(old) == Kind::of(&run)) {
            if !old.has_ended() && old.cleared > 0 {
                self.records.note(&old);
            }
        }
        self.games.insert(0, run);
    }

    /// The game of a mode, which becomes the most recently played, and the records.
    pub(crate) fn play(&mut self, kind: Kind) -> Option<(&mut Run, &mut Records)> {
        let index = self.games.iter().position(|run| Kind::of(run) == kind)?;
        self.games[..=index].rotate_right(1);
        Some((&mut self.games[0], &mut self.records))
    }
}

fn is_unfinished(run: &Run) -> bool {
    Kind::of(run) == Kind::Levels || run.status() != Status::Over
}
