//! A description of what a board shows.

use std::collections::BTreeMap;

use super::Look;
use crate::hex::record::Mark;
use crate::hex::study::lesson::Sketch;
use crate::hex::{Board, Cell, Color};
use crate::ui;
use crate::words::{Text, say};

/// A board and everything drawn on it, built afresh in each pass.
#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    pub look: Look,
    /// The stone to mark as the last move.
    pub last: Option<Cell>,
    /// Shows both colours' links, and where this colour must play.
    pub connections: Option<Color>,
    /// Points from one of this colour's edges to the other.
    pub goal: Option<Color>,
    pub wires: Vec<Wire>,
    /// How far the player has turned the board clockwise, in twelfths of a circle.
    pub turned: u8,
    pub(super) annotations: Vec<Mark>,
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
    pub label: Option<Text>,
    pub sign: Option<Sign>,
    /// Draws the cell as out of play, whatever stone it holds.
    pub closed: bool,
    /// What a screen reader adds after the cell's name and content.
    pub spoken: Option<Text>,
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
            goal: None,
            wires: Vec::new(),
            turned: 0,
            annotations: Vec::new(),
            marks: BTreeMap::new(),
        }
    }

    pub fn of_sketch(sketch: &Sketch, look: Look) -> Self {
        let mut scene = Self { last: sketch.last, ..Self::new(&sketch.board, look) };
        sketch.marked.iter().for_each(|&cell| scene.at(cell).sign = Some(Sign::Dot));
        sketch.closed.iter().for_each(|&cell| scene.at(cell).closed = true);
        scene
    }

    pub(super) fn is_closed(&self, cell: Cell) -> bool {
        self.marks.get(&cell).is_some_and(|marks| marks.closed)
    }

    pub fn at(&mut self, cell: Cell) -> &mut Marks {
        self.marks.entry(cell).or_default()
    }

    /// Numbers stones in the order given, from 1; `None` stands for a move without a stone.
    pub fn number(&mut self, moves: impl IntoIterator<Item = Option<Cell>>) {
        for (number, cell) in (1_usize..).zip(moves) {
            if let Some(cell) = cell {
                self.at(cell).label = Some(number.into());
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
    pub(super) fn spoken(&self, cell: Cell) -> Text {
        let content = match self.board.get(cell) {
            _ if self.is_closed(cell) => say!("board-cell-closed", cell),
            Some(color) => say!("board-cell-stone", cell, color = self.look.variant(color)),
            None => say!("board-cell-empty", cell),
        };
        let last = (self.last == Some(cell)).then_some(say!("board-last-move"));
        let marks = self.marks.get(&cell);
        let sign = marks.and_then(|marks| marks.sign).map(|sign| match sign {
            Sign::Hint => say!("board-sign-hint"),
            Sign::Good => say!("board-sign-good"),
            Sign::Bad => say!("board-sign-bad"),
            Sign::Dot => say!("board-sign-dot"),
        });
        let extra = marks.and_then(|marks| marks.spoken.clone());
        Text::list([Some(content), last, sign, extra].into_iter().flatten())
    }
}
