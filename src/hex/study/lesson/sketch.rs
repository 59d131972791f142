//! A board drawn in text, for teaching.
//!
//! | Symbol | Cell |
//! |---|---|
//! | `.` | Empty |
//! | `*` | Empty, and marked because a text refers to it |
//! | `R`, `B` | A stone; in lower case, the last move |
//! | `#` | Out of play, which the rules take for a Blue stone |
//! | `\|`, `:` | A Red stone and an empty cell that only lead a shape on to the edges |

use crate::hex::{Board, Cell, Color};

#[derive(Clone)]
pub struct Sketch {
    pub board: Board,
    pub last: Option<Cell>,
    pub marked: Vec<Cell>,
    pub closed: Vec<Cell>,
}

impl Sketch {
    /// Reads bundled rows.
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        let board = Board::new(rows.len() as u8).expect("a bundled board has a supported size");
        let mut sketch = Self { board, last: None, marked: Vec::new(), closed: Vec::new() };
        for (cell, symbol) in symbols(rows) {
            let stone = match symbol {
                "R" | "r" | "|" => Some(Color::Red),
                "B" | "b" | "#" => Some(Color::Blue),
                _ => None,
            };
            sketch.board.set(cell, stone).expect("the cell is on the board");
            match symbol {
                "r" | "b" => sketch.last = Some(cell),
                "*" => sketch.marked.push(cell),
                "#" => sketch.closed.push(cell),
                _ => {}
            }
        }
        sketch
    }
}

pub(in crate::hex::study) fn symbols(
    rows: &[impl AsRef<str>],
) -> impl Iterator<Item = (Cell, &str)> {
    (0..).zip(rows).flat_map(|(row, text)| {
        let symbols = (0..).zip(text.as_ref().split_whitespace());
        symbols.map(move |(column, symbol)| (Cell::new(column, row), symbol))
    })
}
