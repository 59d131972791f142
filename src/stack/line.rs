//! Moves as text: `2c3` plays the second stack on c3, `xc3` hammers c3, and `r` is Redeal.

use super::deal::TRAY_SLOTS;
use super::hint::Move;
use super::{Board, Cell};

/// A cell's column from the board's left, counting from 0, and its place from the top of that
/// column, counting from 1.
pub fn address(board: &Board, cell: Cell) -> (u8, u8) {
    let left = board.cells().next().map_or(0, |first| first.q);
    let above = board.column(cell.q).rank(cell);
    (cell.q.abs_diff(left), above as u8 + 1)
}

/// Such as `c3`.
pub fn name(board: &Board, cell: Cell) -> String {
    let (column, place) = address(board, cell);
    format!("{}{place}", char::from(b'a' + column))
}

pub fn write(board: &Board, moves: &[Move]) -> String {
    let word = |&action: &Move| match action {
        Move::Place { slot, cell } => format!("{}{}", slot + 1, name(board, cell)),
        Move::Hammer(cell) => format!("x{}", name(board, cell)),
        Move::Redeal => "r".to_owned(),
    };
    Vec::from_iter(moves.iter().map(word)).join(" ")
}

pub fn read(board: &Board, text: &str) -> Result<Vec<Move>, String> {
    let left = board.cells().next().map_or(0, |first| first.q);
    let cell = |column: u8, place: u8| {
        board.column(left + (column - b'a') as i8).nth(usize::from(place - b'1'))
    };
    let action = |word: &str| match *word.as_bytes() {
        [b'r'] => Some(Move::Redeal),
        [b'x', column @ b'a'..=b'z', place @ b'1'..=b'9'] => cell(column, place).map(Move::Hammer),
        [slot @ b'1'..=b'9', column @ b'a'..=b'z', place @ b'1'..=b'9'] => {
            let slot = Some(usize::from(slot - b'1')).filter(|&slot| slot < TRAY_SLOTS)?;
            Some(Move::Place { slot, cell: cell(column, place)? })
        }
        _ => None,
    };
    let checked = |word| action(word).ok_or_else(|| format!("\"{word}\" is not a move"));
    text.split_whitespace().map(checked).collect()
}
