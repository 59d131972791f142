//! What lasts of playing and learning Hex.

use std::collections::BTreeMap;

use crate::hex::contest::{Contest, Scoreboard, Setup};
use crate::hex::study::lesson::{Lesson, course};
use crate::save::hex as stored;

/// What lasts: the latest game, the player's record and their progress in the lessons.
#[derive(Default)]
pub struct State {
    pub contest: Option<Contest>,
    pub setup: Setup,
    pub scoreboard: Scoreboard,
    pub show_connections: bool,
    /// How many exercises are done in each lesson, by its id.
    pub lessons: BTreeMap<String, usize>,
}

impl State {
    pub fn restore(stored: stored::Stored) -> Result<Self, String> {
        Ok(Self {
            contest: stored.game.map(stored::Game::restore).transpose()?,
            setup: stored.setup.map(stored::Setup::restore).transpose()?.unwrap_or_default(),
            scoreboard: stored::Score::restore(stored.scores)?,
            show_connections: stored.show_connections,
            lessons: stored.lessons,
        })
    }

    pub fn store(&self) -> stored::Stored {
        stored::Stored {
            game: self.contest.as_ref().map(stored::Game::store),
            setup: Some(stored::Setup::store(self.setup)),
            scores: stored::Score::store(&self.scoreboard),
            show_connections: self.show_connections,
            lessons: self.lessons.clone(),
        }
    }

    pub fn exercises_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(&lesson.id).copied().unwrap_or(0)
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.exercises_done(lesson) >= lesson.exercises.len()
    }

    pub fn lessons_finished(&self) -> usize {
        course().iter().filter(|lesson| self.has_finished(lesson)).count()
    }
}
