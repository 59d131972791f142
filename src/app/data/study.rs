//! What lasts of studying Hex.

use std::collections::BTreeSet;

use crate::date::Date;
use crate::hex::record;
use crate::hex::study::puzzle::{Grade, Puzzle};
use crate::save;

#[derive(Default)]
pub struct State {
    /// The analysis board as SGF, once it has been used.
    pub analysis: Option<String>,
    pub puzzles: Progress,
}

impl State {
    pub fn restore(stored: save::study::Stored) -> Result<Self, String> {
        let save::study::Stored { analysis, solved, flawless, daily, streak } = stored;
        analysis.as_ref().map(record::read).transpose().map_err(|error| error.to_string())?;
        let [solved, flawless] = [solved, flawless].map(|ids| ids.into_iter().collect());
        Ok(Self { analysis, puzzles: Progress { solved, flawless, daily, streak } })
    }

    pub fn store(&self) -> save::study::Stored {
        let Progress { solved, flawless, daily, streak } = &self.puzzles;
        save::study::Stored {
            analysis: self.analysis.clone(),
            solved: solved.iter().copied().collect(),
            flawless: flawless.iter().copied().collect(),
            daily: *daily,
            streak: *streak,
        }
    }
}

#[derive(Default)]
pub struct Progress {
    pub solved: BTreeSet<u32>,
    /// Solved with no wrong move and no hint.
    pub flawless: BTreeSet<u32>,
    /// The last day whose daily puzzle was solved.
    pub daily: Option<Date>,
    pub streak: u32,
}

impl Progress {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The days in a row, if today's puzzle can still add to them or already has.
    pub fn streak_on(&self, today: Date) -> u32 {
        let is_alive = self.daily.is_some_and(|last| today.days() - last.days() <= 1);
        if is_alive { self.streak } else { 0 }
    }

    pub fn solve_daily(&mut self, day: Date) {
        if self.daily.is_none_or(|last| last < day) {
            (self.streak, self.daily) = (self.streak_on(day).saturating_add(1), Some(day));
        }
    }

    /// The first unsolved puzzle of a grade after `after`, going round, or else of a harder grade.
    pub fn next(&self, grade: Grade, after: Option<&Puzzle>) -> Option<&'static Puzzle> {
        let later = Puzzle::of_grade(grade).skip_while(|puzzle| Some(*puzzle) != after);
        let from_grade = Puzzle::all().iter().filter(|puzzle| puzzle.grade >= grade);
        later.chain(from_grade).find(|puzzle| !self.is_solved(puzzle) && Some(*puzzle) != after)
    }
}
