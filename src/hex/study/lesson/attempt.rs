//! One try at an exercise.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Goal, Sketch, Slip};
use crate::hex::study::puzzle::plain_connection;
use crate::hex::{Board, Cell, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// The learner went wrong at this index into the moves, and may play on to see why.
    Astray(usize),
    Solved,
}

pub struct Attempt {
    pub goal: Goal,
    pub start: Sketch,
    /// Moves first.
    pub learner: Color,
    /// As in an exercise. If a win is asked for and there are none, the engine judges every move.
    pub answers: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
    board: Board,
    /// The stones in turn, or for [`Goal::Mark`] the cells pointed out.
    moves: Vec<Cell>,
    standing: Standing,
}

impl Attempt {
    pub const fn new(goal: Goal, start: Sketch, learner: Color) -> Self {
        Self {
            goal,
            board: start.board,
            start,
            learner,
            answers: Vec::new(),
            lines: Vec::new(),
            moves: Vec::new(),
            standing: Standing::Open,
        }
    }

    pub(super) fn knowing(self, answers: Vec<Cell>, lines: Vec<Vec<Cell>>) -> Self {
        Self { answers, lines, ..self }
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
        match (self.goal, self.standing) {
            (Goal::Swap | Goal::Judge, _) | (_, Standing::Solved) => None,
            (Goal::Mark, standing) => (standing == Standing::Open).then_some(self.learner),
            _ => self.board.winner().is_none().then(|| self.turn(self.moves.len())),
        }
    }

    pub fn awaits_reply(&self) -> bool {
        self.goal != Goal::Fill && self.to_move() == Some(self.learner.opponent())
    }

    /// The moves with which the exercise's own lines go on from here.
    pub fn scripted(&self) -> Vec<Cell> {
        let next = |line: &Vec<Cell>| line.strip_prefix(&self.moves[..])?.first().copied();
        self.lines.iter().filter_map(next).collect()
    }

    /// A right move, if one is known without asking the engine.
    pub fn known_hint(&self) -> Option<Cell> {
        let mut unused = self.answers.iter().copied().filter(|cell| !self.moves.contains(cell));
        if self.moves.is_empty() || self.goal == Goal::Mark {
            unused.next()
        } else {
            self.scripted().first().copied()
        }
    }

    /// What was wrong with a move after the first, once the opponent has answered it.
    pub fn slip(&self) -> Option<Slip> {
        let Standing::Astray(index @ 1..) = self.standing else { return None };
        let &[last, _, reply, ..] = &self.moves[index - 1..] else { return None };
        let mut before = self.board;
        self.moves[index..].iter().try_for_each(|&cell| before.set(cell, None)).ok()?;
        Some(Slip::of(&before, self.learner, last, reply))
    }

    /// Plays the learner's stone on an empty cell, or points that cell out.
    pub fn play(&mut self, cell: Cell) {
        if self.moves.contains(&cell) {
            return;
        }
        let is_answer = self.answers.is_empty() || self.answers.contains(&cell);
        let is_right = match self.goal {
            Goal::Find | Goal::Connect | Goal::Secure => is_answer || !self.moves.is_empty(),
            Goal::Mark => is_answer,
            Goal::Follow => self.scripted().contains(&cell),
            Goal::Attack | Goal::Judge | Goal::Swap | Goal::Fill => true,
        };
        if !is_right {
            self.stray(self.moves.len());
        }
        self.place(cell);
    }

    /// Plays the opponent's stone; `wins` says that it is proven to win.
    pub fn reply(&mut self, cell: Cell, wins: bool) {
        if wins && self.goal != Goal::Attack {
            self.stray(self.moves.len() - 1);
        }
        self.place(cell);
    }

    /// Answers a question: whether to swap, or whether the learner wins.
    pub fn decide(&mut self, yes: bool) {
        let truth = match self.goal {
            Goal::Swap => self.answers.iter().any(|&cell| self.board.get(cell).is_some()),
            _ => !self.answers.is_empty(),
        };
        self.standing = if yes == truth { Standing::Solved } else { Standing::Astray(0) };
    }

    /// Fills every empty cell, past the end of the game, starting afresh if it has ended.
    pub fn fill(&mut self, seed: u64) {
        if self.standing == Standing::Solved {
            self.retry();
        }
        let mut cells: Vec<Cell> = self.board.empty_cells().collect();
        cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        cells.into_iter().for_each(|cell| self.place(cell));
    }

    /// Goes back to just before the mistake, or else to the start.
    pub fn retry(&mut self) {
        let kept = if let Standing::Astray(mistake) = self.standing { mistake } else { 0 };
        (self.board, self.standing) = (self.start.board, Standing::Open);
        let moves = std::mem::take(&mut self.moves);
        moves[..kept].iter().for_each(|&cell| self.place(cell));
    }

    const fn turn(&self, index: usize) -> Color {
        if index.is_multiple_of(2) { self.learner } else { self.learner.opponent() }
    }

    fn stray(&mut self, index: usize) {
        if self.standing == Standing::Open {
            self.standing = Standing::Astray(index);
        }
    }

    fn place(&mut self, cell: Cell) {
        let color = self.turn(self.moves.len());
        if self.goal != Goal::Mark {
            self.board.place(cell, color).expect("the cell is empty");
        }
        self.moves.push(cell);
        let is_reached = || match self.goal {
            Goal::Find => true,
            Goal::Connect => self.board.winner() == Some(self.learner),
            Goal::Secure => color == self.learner && plain_connection(&self.board, color).is_some(),
            Goal::Mark => self.moves.len() == self.answers.len(),
            Goal::Follow => self.scripted().is_empty(),
            Goal::Attack | Goal::Fill => self.board.winner().is_some(),
            Goal::Swap | Goal::Judge => false,
        };
        if self.standing == Standing::Open && is_reached() {
            self.standing = Standing::Solved;
        }
    }
}
