//! How far a player has come in learning and studying Hex.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::library::{Refusal, storable};
use crate::date::Date;
use crate::hex::record::{self, Record};
use crate::hex::study::lesson::{Lesson, course};
use crate::hex::study::puzzle::{Grade, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// How many exercises are done in each lesson, by its id.
    pub lessons: BTreeMap<String, usize>,
}

impl Course {
    pub(crate) fn exercises_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(&lesson.id).copied().unwrap_or(0)
    }

    pub(crate) fn has_finished(&self, lesson: &Lesson) -> bool {
        self.exercises_done(lesson) >= lesson.exercises.len()
    }

    pub(crate) fn lessons_finished(&self) -> usize {
        course().iter().filter(|lesson| self.has_finished(lesson)).count()
    }
}

/// The player's own analysis board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// `None` until it has been used.
    pub(crate) sgf: Option<Rc<str>>,
}

impl Analysis {
    pub fn record(&self) -> Option<Record> {
        Some(record::read(self.sgf.as_deref()?).ok()?.record)
    }

    pub(crate) fn keep(&mut self, record: &Record) -> Result<(), Refusal> {
        self.sgf = Some(storable(record)?);
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub solved: BTreeSet<u32>,
    /// Solved with no wrong move and no hint.
    pub flawless: BTreeSet<u32>,
    /// The last day whose daily puzzle was solved.
    pub daily: Option<Date>,
    /// How many days in a row end with that one.
    pub streak: u32,
}

impl Puzzles {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The days in a row, if today's puzzle can still add to them or already has.
    pub(crate) fn streak_on(&self, today: Date) -> u32 {
        let is_alive = self.daily.is_some_and(|last| today.days() - last.days() <= 1);
        if is_alive { self.streak } else { 0 }
    }

    pub(crate) fn solve_daily(&mut self, day: Date) {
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
