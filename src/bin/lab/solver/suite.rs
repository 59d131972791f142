//! Files of positions whose results are known.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use sixfold::hex::engine::Solution;
use sixfold::hex::{Board, Cell, Color, record};

pub struct Case {
    pub name: String,
    pub board: Board,
    pub to_move: Color,
    winner: Color,
    /// Winning moves, if the file lists any.
    winning: Vec<Cell>,
    /// Regression tests leave out a winning move that another dominates.
    lists_every_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The right winner, by a move that the file cannot confirm.
    Unlisted(Cell),
    Wrong,
}

impl Case {
    pub fn judge(&self, solution: &Solution) -> Verdict {
        match solution.best {
            _ if solution.winner != self.winner => Verdict::Wrong,
            _ if self.winning.is_empty() => Verdict::Right,
            Some(cell) if self.winning.contains(&cell) => Verdict::Right,
            Some(cell) if !self.lists_every_win => Verdict::Unlisted(cell),
            _ => Verdict::Wrong,
        }
    }
}

#[derive(Deserialize)]
struct Solved {
    size: u8,
    moves: Vec<String>,
    winning: Vec<String>,
}

pub fn read(path: &Path) -> Result<Vec<Case>> {
    let text = fs::read_to_string(path)?;
    match text.trim_start().chars().next() {
        Some('[') => (1..).zip(serde_json::from_str::<Vec<Solved>>(&text)?).map(position).collect(),
        Some('{') => openings(&serde_json::from_str(&text)?),
        _ => regression_tests(&text, path),
    }
}

fn cells(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<Cell>> {
    names.into_iter().map(|name| Ok(name.as_ref().parse()?)).collect()
}

fn position((number, solved): (usize, Solved)) -> Result<Case> {
    let (mut board, mut to_move) = (Board::new(solved.size)?, Color::Red);
    for cell in cells(&solved.moves)? {
        board.place(cell, to_move)?;
        to_move = to_move.opponent();
    }
    let (name, winning) = (format!("position {number}"), cells(&solved.winning)?);
    Ok(Case { name, board, to_move, winner: to_move, winning, lists_every_win: true })
}

/// Every first stone, given those that win on each size.
fn openings(by_size: &BTreeMap<u8, Vec<String>>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (&size, winning) in by_size {
        let (empty, winning) = (Board::new(size)?, cells(winning)?);
        for cell in empty.cells() {
            let mut board = empty;
            board.place(cell, Color::Red)?;
            let winner = if winning.contains(&cell) { Color::Red } else { Color::Blue };
            let name = format!("{size}x{size} {cell}");
            let (to_move, winning) = (Color::Blue, Vec::new());
            cases.push(Case { name, board, to_move, winner, winning, lists_every_win: false });
        }
    }
    Ok(cases)
}

fn color(name: &str) -> Result<Color> {
    match name {
        "b" | "black" => Ok(Color::Red),
        "w" | "white" => Ok(Color::Blue),
        _ => bail!("\"{name}\" is not a colour"),
    }
}

/// GTP regression tests: commands that set up a position, a numbered question that ends in the
/// colour to move, and `#? [ANSWER]` with the winner or with winning moves.
fn regression_tests(text: &str, path: &Path) -> Result<Vec<Case>> {
    let stem = path.file_stem().unwrap_or_default().display();
    let (mut cases, mut boards, mut question) = (Vec::new(), Vec::<Board>::new(), None);
    let mut obey = |line: &str| {
        let board = boards.last().copied().context("no board has been set up");
        match *line.replace(['[', ']'], " ").split_whitespace().collect::<Vec<_>>() {
            ["boardsize", size, ..] => boards = vec![Board::new(size.parse()?)?],
            ["loadsgf", file] => {
                let record = record::read(fs::read(path.with_file_name(file))?)?.record;
                boards = vec![*record[record.end()].position().board()];
            }
            ["play", player, cell] => {
                boards.push_mut(board?).place(cell.parse()?, color(player)?)?
            }
            ["undo"] => drop(boards.pop()),
            ["#?", ref answer @ ..] => {
                let (name, to_move): (String, Color) =
                    question.take().context("no question was asked")?;
                let (winner, winning) = match answer {
                    [] => (to_move.opponent(), Vec::new()),
                    [winner @ ("black" | "white")] => (color(winner)?, Vec::new()),
                    moves => (to_move, cells(moves)?),
                };
                let board = board?;
                cases.push(Case { name, board, to_move, winner, winning, lists_every_win: false });
            }
            [number, _, mover] if number.parse::<u32>().is_ok() => {
                question = Some((format!("{stem} {number}"), color(mover)?));
            }
            _ => {}
        }
        anyhow::Ok(())
    };
    for (number, line) in (1..).zip(text.lines()) {
        obey(line).with_context(|| format!("line {number}"))?;
    }
    Ok(cases)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unlisted_move_is_wrong_only_where_every_win_is_listed() {
        let text = "boardsize 3\n1 find-winning black\n#? [b2]";
        let partial = regression_tests(text, Path::new("small.tst")).unwrap().remove(0);
        let solved = Solved { size: 3, moves: Vec::new(), winning: vec!["b2".into()] };
        let complete = position((1, solved)).unwrap();
        let verdicts = |winner, cell: &str| {
            let solution = Solution { winner, best: cell.parse().ok(), visits: 1 };
            [&partial, &complete].map(|case| case.judge(&solution))
        };
        assert_eq!(verdicts(Color::Red, "b2"), [Verdict::Right; 2]);
        assert_eq!(verdicts(Color::Blue, "b2"), [Verdict::Wrong; 2]);
        let unlisted = Verdict::Unlisted("a2".parse().unwrap());
        assert_eq!(verdicts(Color::Red, "a2"), [unlisted, Verdict::Wrong]);
    }
}
