//! One try at an exercise.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Exercise, Goal};
use crate::hex::{Board, Cell, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// The learner went wrong at this index into the moves, and may play on to see why.
    Astray(usize),
    Solved,
}

pub struct Attempt {
    exercise: &'static Exercise,
    board: Board,
    /// The colours alternate, starting with the learner's.
    moves: Vec<Cell>,
    standing: Standing,
}

impl Attempt {
    pub fn new(exercise: &'static Exercise) -> Self {
        Self {
            exercise,
            board: exercise.sketch().board,
            moves: Vec::new(),
            standing: Standing::Open,
        }
    }

    pub const fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub const fn standing(&self) -> Standing {
        self.standing
    }

    /// `None` when there is nothing more to play.
    pub fn to_move(&self) -> Option<Color> {
        let is_over = self.standing == Standing::Solved || self.board.winner().is_some();
        (!is_over && self.exercise.goal != Goal::Swap).then(|| self.turn())
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        self.exercise.goal != Goal::Fill
            && self.to_move() == Some(self.exercise.learner().opponent())
    }

    /// The moves with which the exercise's own lines go on from here.
    pub fn scripted(&self) -> Vec<Cell> {
        let next = |line: Vec<Cell>| line.strip_prefix(&self.moves[..])?.first().copied();
        self.exercise.lines().filter_map(next).collect()
    }

    /// Plays the learner's stone on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        let is_right = match self.exercise.goal {
            Goal::Find | Goal::Connect => {
                !self.moves.is_empty() || self.exercise.answers().contains(&cell)
            }
            Goal::Follow => self.scripted().contains(&cell),
            Goal::Swap | Goal::Fill => true,
        };
        if !is_right {
            self.stray(self.moves.len());
        }
        self.place(cell);
    }

    /// Plays the opponent's stone; `wins` says that it is proven to win.
    pub fn reply(&mut self, cell: Cell, wins: bool) {
        if wins {
            self.stray(self.moves.len() - 1);
        }
        self.place(cell);
    }

    /// Answers a [`Goal::Swap`] exercise.
    pub fn decide(&mut self, swap: bool) {
        let is_strong = self.exercise.answers().iter().any(|&cell| self.board.get(cell).is_some());
        self.standing = if swap == is_strong { Standing::Solved } else { Standing::Astray(0) };
    }

    /// Fills every empty cell, past the end of the game, starting afresh if it has ended.
    pub fn fill(&mut self, seed: u64) {
        if self.standing == Standing::Solved {
            *self = Self::new(self.exercise);
        }
        let mut cells: Vec<Cell> = self.board.empty_cells().collect();
        cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        cells.into_iter().for_each(|cell| self.place(cell));
    }

    /// Goes back to just before the mistake, or else to the start.
    pub fn retry(&mut self) {
        let kept = if let Standing::Astray(mistake) = self.standing { mistake } else { 0 };
        let moves = std::mem::replace(self, Self::new(self.exercise)).moves;
        moves[..kept].iter().for_each(|&cell| self.place(cell));
    }

    fn turn(&self) -> Color {
        let learner = self.exercise.learner();
        if self.moves.len().is_multiple_of(2) { learner } else { learner.opponent() }
    }

    fn stray(&mut self, index: usize) {
        if self.standing == Standing::Open {
            self.standing = Standing::Astray(index);
        }
    }

    fn place(&mut self, cell: Cell) {
        self.board.place(cell, self.turn()).expect("the cell is empty");
        self.moves.push(cell);
        let is_reached = match self.exercise.goal {
            Goal::Find => true,
            Goal::Connect => self.board.winner() == Some(self.exercise.learner()),
            Goal::Follow => self.scripted().is_empty(),
            Goal::Fill => self.board.winner().is_some(),
            Goal::Swap => false,
        };
        if is_reached && self.standing == Standing::Open {
            self.standing = Standing::Solved;
        }
    }
}
