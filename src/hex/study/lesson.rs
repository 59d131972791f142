//! The course: short lessons, each a few exercises played on the board.

mod attempt;
pub(super) mod sketch;
mod slip;

use std::sync::LazyLock;

use nanoserde::DeJson;

pub use attempt::{Attempt, Standing};
pub use sketch::Sketch;
pub use slip::Slip;

use crate::hex::{Cell, Color};

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    Vec::deserialize_json(include_str!("../../../assets/lessons.json"))
        .expect("the bundled lessons are valid")
});
static COURSE: LazyLock<Vec<&Lesson>> =
    LazyLock::new(|| chapters().iter().flat_map(|chapter| &chapter.lessons).collect());

pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

/// Every lesson, in teaching order.
pub fn course() -> &'static [&'static Lesson] {
    &COURSE
}

/// Where the lesson with this id comes in the course.
pub fn place_of(id: &str) -> Option<usize> {
    course().iter().position(|lesson| lesson.id == id)
}

#[derive(DeJson)]
pub struct Chapter {
    /// Names its title in the catalogue.
    pub id: String,
    pub lessons: Vec<Lesson>,
}

#[derive(DeJson)]
pub struct Lesson {
    /// Names it in links, in saved progress and in the catalogue, so it never changes.
    pub id: String,
    /// How many of its exercises the first release had. They stay first, in their order.
    #[nserde(default)]
    pub first_release: usize,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, DeJson)]
pub enum Goal {
    /// Find a winning move.
    Find,
    /// Play on until the edges are joined.
    Connect,
    /// Play on until bridges and small templates join the edges.
    Secure,
    /// Try anything, until the opponent has joined its edges.
    Attack,
    /// Say who wins.
    Judge,
    /// Point out some cells.
    Mark,
    /// Play one of the lines to its end, to see why it fails.
    Follow,
    /// Say whether to swap the first stone.
    Swap,
    /// Place both colours until one has won.
    Fill,
}

#[derive(DeJson)]
pub struct Exercise {
    /// Names it in saved progress, and its text in the catalogue.
    pub id: String,
    pub goal: Goal,
    /// Whether the learner plays Blue. The learner always moves first.
    #[nserde(default)]
    as_blue: bool,
    /// The rows, as [`Sketch`] reads them.
    board: Vec<String>,
    /// Every winning first move, the most instructive first. For [`Goal::Swap`], those on the
    /// empty board, and for [`Goal::Mark`], the cells to point out.
    #[nserde(default)]
    answers: String,
    /// Play that the opponent keeps to for as long as the learner does, the learner's move first.
    #[nserde(default)]
    lines: Vec<String>,
}

impl Exercise {
    pub const fn learner(&self) -> Color {
        if self.as_blue { Color::Blue } else { Color::Red }
    }

    pub fn sketch(&self) -> Sketch {
        Sketch::new(&self.board)
    }

    pub fn attempt(&self) -> Attempt {
        let attempt = Attempt::new(self.goal, self.sketch(), self.learner());
        attempt.knowing(self.answers(), self.lines().collect())
    }

    pub fn answers(&self) -> Vec<Cell> {
        cells(&self.answers)
    }

    pub fn lines(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.lines.iter().map(|line| cells(line))
    }
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().expect("a bundled cell is valid")).collect()
}
