//! A position with a side to move, and the short text that stands for it in files and links.
//!
//! `2R1/bR2/4/1B2:R` lists the rows from the top. A number is a run of empty cells, the last move is
//! in lower case, and the side to move follows the colon.

use std::fmt::{self, Write};
use std::str::FromStr;

use nanoserde::{DeBin, SerBin};
use serde::{Deserialize, Serialize};

use crate::hex::{Board, Cell, Color};
use crate::order::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Problem {
    pub board: Board,
    pub to_move: Color,
    pub last: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a position such as 2R1/bR2/4/1B2:R")]
pub struct NotAProblem;

impl Problem {
    /// Whose turn it is after some more moves.
    pub const fn mover_after(&self, path: &[Cell]) -> Color {
        if path.len().is_multiple_of(2) { self.to_move } else { self.to_move.opponent() }
    }

    /// The board after some more moves, which must be legal.
    pub fn board_after(&self, path: &[Cell]) -> Board {
        let mut board = self.board;
        for (index, &cell) in path.iter().enumerate() {
            board.place(cell, self.mover_after(&path[..index])).expect("the path is legal");
        }
        board
    }

    /// Equal for problems that differ only by a half turn, or by mirroring with colours exchanged.
    pub fn canonical(&self) -> (u8, [Vec<Cell>; 2]) {
        let (size, mover) = (self.board.size(), self.to_move);
        let view = |turned: bool| {
            [mover, mover.opponent()].map(|color| {
                let orient = |cell: Cell| {
                    let cell = if mover == Color::Red { cell } else { cell.transposed() };
                    let opposite = Cell::new(size - 1 - cell.column(), size - 1 - cell.row());
                    if turned { opposite } else { cell }
                };
                let mut stones: Vec<_> = self.board.stones(color).map(orient).collect();
                stones.order();
                stones
            })
        };
        (size, view(false).min(view(true)))
    }

    /// A name for the position that is the same in every release (FNV-1a of its text).
    pub fn id(&self) -> u32 {
        const OFFSET: u32 = 0x811c_9dc5;
        const PRIME: u32 = 0x0100_0193;
        let text = self.to_string();
        text.bytes().fold(OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
    }

    fn read(text: &str) -> Option<Self> {
        let (rows, mover) = text.split_once(':')?;
        let size = u8::try_from(rows.split('/').count()).ok()?;
        let to_move = Color::BOTH.into_iter().find(|&it| mover.chars().eq([letter(it)]))?;
        let board = Board::new(size).ok().filter(Board::suits_engine)?;
        let mut problem = Self { board, to_move, last: None };
        for (row, text) in (0..).zip(rows.split('/')) {
            let mut column = 0_u8;
            for piece in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
                let (run, stone) = piece.split_at(piece.bytes().filter(u8::is_ascii_digit).count());
                column =
                    column.checked_add(if run.is_empty() { 0 } else { run.parse().ok()? })?;
                let Some(symbol) = stone.chars().next() else { continue };
                let is_named = |&color: &Color| letter(color) == symbol.to_ascii_uppercase();
                let cell = Cell::new(column, row);
                problem.board.place(cell, Color::BOTH.into_iter().find(is_named)?).ok()?;
                problem.last = symbol.is_lowercase().then_some(cell).or(problem.last);
                column += 1;
            }
            if column != size {
                return None;
            }
        }
        Some(problem)
    }
}

const fn letter(color: Color) -> char {
    match color {
        Color::Red => 'R',
        Color::Blue => 'B',
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut run, end) = (0, self.board.size() - 1);
        for cell in self.board.cells() {
            let stone = self.board.get(cell).map(letter);
            run += u8::from(stone.is_none());
            if run > 0 && (stone.is_some() || cell.column() == end) {
                write!(f, "{}", std::mem::take(&mut run))?;
            }
            if let Some(stone) = stone {
                let is_last = self.last == Some(cell);
                f.write_char(if is_last { stone.to_ascii_lowercase() } else { stone })?;
            }
            if cell.column() == end {
                f.write_char(if cell.row() == end { ':' } else { '/' })?;
            }
        }
        f.write_char(letter(self.to_move))
    }
}

impl FromStr for Problem {
    type Err = NotAProblem;

    fn from_str(text: &str) -> Result<Self, NotAProblem> {
        Self::read(text).ok_or(NotAProblem)
    }
}

impl From<Problem> for String {
    fn from(problem: Problem) -> Self {
        problem.to_string()
    }
}

impl TryFrom<String> for Problem {
    type Error = NotAProblem;

    fn try_from(text: String) -> Result<Self, NotAProblem> {
        text.parse()
    }
}
