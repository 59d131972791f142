//! A description of what a board shows.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::Look;
use crate::hex::study::lesson::Sketch;
use crate::hex::{Board, Cell, Color};
use crate::ui;

/// A board and everything drawn on it, built afresh in each pass.
#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    pub look: Look,
    /// The stone to mark as the last move.
    pub last: Option<Cell>,
    /// Shows both colours' links, and where this colour must play.
    pub connections: Option<Color>,
    pub wires: Vec<Wire>,
    pub(super) marks: BTreeMap<Cell, Marks>,
}

/// What is drawn on one cell, beside its stone.
#[derive(Clone, Default)]
pub struct Marks {
    /// Tints an empty cell; its opacity is the strength.
    pub heat: Option<ui::Color>,
    /// An outlined stone on an empty cell.
    pub ghost: Option<Color>,
    /// Up to four characters on the cell, its ghost or its stone.
    pub label: Option<String>,
    pub sign: Option<Sign>,
    /// What a screen reader adds after the cell's name and content.
    pub spoken: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A dashed blue ring.
    Hint,
    /// A green outline with a tick.
    Good,
    /// A dark outline with a cross.
    Bad,
    /// A small dot, for cells that a text refers to.
    Dot,
}

/// A line between two cells, under the stones.
#[derive(Clone, Copy)]
pub struct Wire {
    pub from: Cell,
    pub to: Cell,
    pub paint: ui::Color,
    /// In cell radii.
    pub width: f32,
}

impl Scene {
    pub const fn new(board: &Board, look: Look) -> Self {
        Self {
            board: *board,
            look,
            last: None,
            connections: None,
            wires: Vec::new(),
            marks: BTreeMap::new(),
        }
    }

    pub fn of_sketch(sketch: &Sketch, look: Look) -> Self {
        let mut scene = Self { last: sketch.last, ..Self::new(&sketch.board, look) };
        sketch.marked.iter().for_each(|&cell| scene.at(cell).sign = Some(Sign::Dot));
        scene
    }

    pub fn at(&mut self, cell: Cell) -> &mut Marks {
        self.marks.entry(cell).or_default()
    }

    /// Numbers stones in the order given, from 1; `None` stands for a move without a stone.
    pub fn number(&mut self, moves: impl IntoIterator<Item = Option<Cell>>) {
        for (number, cell) in (1..).zip(moves) {
            if let Some(cell) = cell {
                self.at(cell).label = Some(format!("{number}"));
            }
        }
    }

    /// Shows a line of play as numbered ghost stones of alternating colours.
    pub fn line(&mut self, first: Color, cells: &[Cell]) {
        self.number(cells.iter().copied().map(Some));
        for (&cell, color) in cells.iter().zip([first, first.opponent()].into_iter().cycle()) {
            self.at(cell).ghost = Some(color);
        }
    }

    /// Such as "f6, empty" or "c2, red, last move".
    pub(super) fn spoken(&self, cell: Cell) -> String {
        let content = self.board.get(cell).map_or("empty", |color| self.look.name(color));
        // Every cell is named in every pass, and `format!` would grow the text several times.
        let mut text = String::with_capacity("s19, white, last move".len());
        write!(text, "{cell}, {content}").expect("a string takes any text");
        text.make_ascii_lowercase();
        let marks = self.marks.get(&cell);
        let sign = marks.and_then(|marks| marks.sign).map(|sign| match sign {
            Sign::Hint => "hint",
            Sign::Good => "good move",
            Sign::Bad => "mistake",
            Sign::Dot => "marked",
        });
        let extra = marks.and_then(|marks| marks.spoken.as_deref());
        for note in
            [(self.last == Some(cell)).then_some("last move"), sign, extra].into_iter().flatten()
        {
            text.push_str(", ");
            text.push_str(note);
        }
        text
    }
}
