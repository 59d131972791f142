//! The course: short lessons, each a few exercises played on the board.

mod attempt;

use std::sync::LazyLock;

use nanoserde::DeJson;

pub use attempt::{Attempt, Standing};

use crate::hex::{Board, Cell, Color};

static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    Vec::deserialize_json(include_str!("../../../assets/lessons.json"))
        .expect("the bundled lessons are valid")
});

/// Every lesson, in teaching order.
pub fn course() -> &'static [Lesson] {
    &COURSE
}

#[derive(DeJson)]
pub struct Lesson {
    /// Names it in saved progress and in the catalogue, so it never changes.
    pub id: String,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, DeJson)]
pub enum Goal {
    /// Find a winning move.
    Find,
    /// Play on until the edges are joined.
    Connect,
    /// Play one of the lines to its end, to see why it fails.
    Follow,
    /// Say whether to swap the first stone.
    Swap,
    /// Place both colours until one has won.
    Fill,
}

#[derive(DeJson)]
pub struct Exercise {
    /// Names its text in the catalogue.
    pub id: String,
    pub goal: Goal,
    /// Whether the learner plays Blue. The learner always moves first.
    #[nserde(default)]
    as_blue: bool,
    /// The rows, as [`Sketch`] reads them.
    board: Vec<String>,
    /// Every winning first move, the most instructive first. For [`Goal::Swap`], those on the
    /// empty board.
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

/// A board drawn in text for teaching.
pub struct Sketch {
    pub board: Board,
    pub last: Option<Cell>,
    /// Empty cells that the text refers to.
    pub marked: Vec<Cell>,
}

impl Sketch {
    /// Reads bundled rows of `.` (empty), `*` (marked), `R` and `B`; the last move is in lower case.
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        let board = Board::new(rows.len() as u8).expect("a bundled board has a supported size");
        let mut sketch = Self { board, last: None, marked: Vec::new() };
        let symbols = rows.iter().flat_map(|row| row.as_ref().split_whitespace());
        for (cell, symbol) in board.cells().zip(symbols) {
            let stone = match symbol {
                "R" | "r" => Some(Color::Red),
                "B" | "b" => Some(Color::Blue),
                _ => None,
            };
            sketch.board.set(cell, stone).expect("the cell is on the board");
            match symbol {
                "r" | "b" => sketch.last = Some(cell),
                "*" => sketch.marked.push(cell),
                _ => {}
            }
        }
        sketch
    }
}
