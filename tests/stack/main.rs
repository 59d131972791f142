//! Hex Stack without a window: the rules, whole games and the hint.

mod features;
mod hints;
mod journey;
#[cfg(feature = "lab")]
mod lab;
mod rules;
mod runs;

use proptest::test_runner::{Config, RngSeed};
use sixfold::stack::levels::Level;
use sixfold::stack::run::{Mode, Run};
use sixfold::stack::{Board, Cell, Stack};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn stack(text: &str) -> Stack {
    text.parse().unwrap()
}

/// A board from entries such as `0,1:223` and `1,0:rock`.
fn board(entries: &str) -> Board {
    let mut board = Board::new(2).unwrap();
    for (at, what) in entries.split_whitespace().map(|entry| entry.split_once(':').unwrap()) {
        match what {
            "rock" => board.set_rock(cell(at)).unwrap(),
            tiles => board.set_stack(cell(at), stack(tiles)).unwrap(),
        }
    }
    board
}

/// Like [`board`], with every other cell but the `gaps` holding one orange, cyan or pink tile.
fn crowded(entries: &str, gaps: &[&str]) -> Board {
    let mut board = board(entries);
    for at in board.empty_cells().filter(|at| !gaps.contains(&at.to_string().as_str())) {
        board.set_stack(at, stack(&(5 + (at.q - at.r).rem_euclid(3)).to_string())).unwrap();
    }
    board
}

fn level(number: u32) -> Mode {
    Mode::Levels { level: Level::new(number), start_score: 0 }
}

/// A game in a given position. An empty string is a vacant tray slot.
fn position(mode: Mode, board: Board, tray: [&str; 3]) -> Run {
    Run { board, tray: tray.map(|tiles| tiles.parse().ok()), ..Run::new(mode, 1) }
}
