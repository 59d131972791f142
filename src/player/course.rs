//! How far a player has come in the course.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::hex::study::lesson::{Lesson, course};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// What the first release stored: how many exercises were done in each lesson, by its id.
    pub lessons: BTreeMap<String, usize>,
    /// The ids of the exercises done since.
    pub exercises: BTreeSet<String>,
}

impl Course {
    pub(crate) fn has_done(&self, lesson: &Lesson, exercise: usize) -> bool {
        exercise < self.done_in_first_release(lesson)
            || self.exercises.contains(&lesson.exercises[exercise].id)
    }

    pub(crate) fn exercises_done(&self, lesson: &Lesson) -> usize {
        (0..lesson.exercises.len()).filter(|&exercise| self.has_done(lesson, exercise)).count()
    }

    /// A lesson that was finished stays so, although it has grown.
    pub(crate) fn has_finished(&self, lesson: &Lesson) -> bool {
        self.exercises_done(lesson) == lesson.exercises.len()
            || self.done_in_first_release(lesson) >= lesson.first_release.max(1)
    }

    pub(crate) fn lessons_begun(&self) -> usize {
        course().iter().filter(|lesson| self.exercises_done(lesson) > 0).count()
    }

    pub(crate) fn lessons_finished(&self) -> usize {
        course().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    fn done_in_first_release(&self, lesson: &Lesson) -> usize {
        self.lessons.get(&lesson.id).map_or(0, |&done| done.min(lesson.first_release))
    }
}
