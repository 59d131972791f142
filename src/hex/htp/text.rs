//! The words of commands and replies.

use std::error::Error;

use crate::hex::engine::{Analysis, Candidate, Solution};
use crate::hex::{Board, Color};

/// How many moves `analyze` lists.
const CANDIDATES: usize = 10;

/// The error is the text of a `?` reply.
pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub fn no_words(arguments: &str) -> Fallible<()> {
    words(arguments, "no arguments").map(|[]| ())
}

pub fn words<'a, const N: usize>(arguments: &'a str, expected: &str) -> Fallible<[&'a str; N]> {
    let words: Vec<&str> = arguments.split_whitespace().collect();
    words.try_into().map_err(|_| format!("expected {expected}").into())
}

pub fn parse_color(name: &str) -> Fallible<Color> {
    match name.to_lowercase().as_str() {
        "b" | "black" | "red" => Ok(Color::Red),
        "w" | "white" | "blue" => Ok(Color::Blue),
        _ => Err(format!("\"{name}\" is not a colour; write black or white").into()),
    }
}

pub fn analysis(analysis: &Analysis) -> String {
    let describe = |Candidate { cell, win_chance, visits, line, .. }: &Candidate| {
        let line: Vec<String> = line.iter().map(ToString::to_string).collect();
        format!("{cell} win {win_chance:.3} visits {visits} line {}", line.join(" "))
    };
    analysis.candidates.iter().take(CANDIDATES).map(describe).collect::<Vec<_>>().join("\n")
}

pub fn solution(solution: Option<Solution>, to_move: Color) -> String {
    let Some(Solution { winner, best, .. }) = solution else { return "unknown".to_owned() };
    let name = if winner == Color::Red { "black" } else { "white" };
    let winning_move = best.filter(|_| winner == to_move);
    winning_move.map_or(name.to_owned(), |cell| format!("{name} {cell}"))
}

/// The board as slanted rows of text, starting on a line of its own.
pub fn diagram(board: &Board) -> String {
    let letters = ('a'..).take(board.size().into());
    let mut text: String = "\n  ".chars().chain(letters.flat_map(|letter| [' ', letter])).collect();
    for cell in board.cells() {
        if cell.column() == 0 {
            let row = usize::from(cell.row());
            text += &format!("\n{:>width$}", row + 1, width = row + 2);
        }
        text += match board.get(cell) {
            Some(Color::Red) => " B",
            Some(Color::Blue) => " W",
            None => " .",
        };
    }
    text
}
