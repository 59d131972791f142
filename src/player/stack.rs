//! Hex Stack's saved games, one for each mode, and the player's records.

mod records;

pub use records::{Best, DailyScores, Reach, Records, Streak};

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::stack::journey;
use crate::stack::run::{Mode, Run, Status};

/// A mode, whatever its level or date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Levels,
    Endless,
    Daily,
    Journey,
    Puzzle,
}

impl Kind {
    pub fn of(run: &Run) -> Self {
        match run.mode {
            Mode::Levels { .. } => Self::Levels,
            Mode::Endless => Self::Endless,
            Mode::Daily { .. } => Self::Daily,
            Mode::Journey(_) => Self::Journey,
            Mode::Puzzle(_) => Self::Puzzle,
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
            if counts_if_given_up(&old) {
                self.records.note(&old);
            }
        }
        self.games.insert(0, run);
    }

    /// The score that would stand as a date's first try if its unfinished puzzle were given up.
    pub(crate) fn first_try_at_stake(&self, kind: Kind) -> Option<u32> {
        let run = self.game(kind).filter(|run| counts_if_given_up(run))?;
        let Mode::Daily { date, .. } = run.mode else { return None };
        (!self.records.dailies.contains_key(&date)).then_some(run.score)
    }

    /// Like [`Self::begin`], but a daily puzzle first begun after its date is marked as late.
    pub(crate) fn begin_on(&mut self, run: Run, today: Date) {
        if let Mode::Daily { date, .. } = run.mode
            && date < today
            && self.daily_of(date).is_none()
            && !self.records.dailies.contains_key(&date)
        {
            self.records.late.insert(date);
        }
        self.begin(run);
    }

    /// The game of a mode, which becomes the most recently played, and the records.
    pub(crate) fn play(&mut self, kind: Kind) -> Option<(&mut Run, &mut Records)> {
        let index = self.games.iter().position(|run| Kind::of(run) == kind)?;
        self.games[..=index].rotate_right(1);
        Some((&mut self.games[0], &mut self.records))
    }
}

/// A won level still leads to the next, and a lost level or puzzle can be tried again.
fn is_unfinished(run: &Run) -> bool {
    match run.mode {
        Mode::Levels { .. } => true,
        Mode::Journey(level) => level.number < journey::LEVELS || run.status() != Status::Won,
        Mode::Puzzle(_) => run.status() != Status::Won,
        Mode::Endless | Mode::Daily { .. } => run.status() != Status::Over,
    }
}

fn counts_if_given_up(run: &Run) -> bool {
    !run.has_ended() && run.cleared > 0
}
