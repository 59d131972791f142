//! The Hex engine: its proofs, its net and its levels.

mod brute_force;
mod claims;
mod clock;
mod connections;
#[cfg(feature = "lab")]
mod lab;
mod levels;
mod net;
mod solver;
mod strength;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sixfold::hex::{Board, Cell, Color, Game};

/// Endless boards without a winner, each with a random side to move.
fn random_boards(size: u8, empty: usize, seed: u64) -> impl Iterator<Item = (Board, Color)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let boards = std::iter::repeat_with(move || {
        let mut board = Board::new(size).unwrap();
        let mut cells: Vec<Cell> = board.cells().collect();
        cells.shuffle(&mut rng);
        for (&cell, color) in cells[empty..].iter().zip(Color::BOTH.into_iter().cycle()) {
            board.place(cell, color).unwrap();
        }
        (board, Color::BOTH[rng.random_range(0..2)])
    });
    boards.filter(|(board, _)| board.winner().is_none())
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn board(size: u8, red: &str, blue: &str) -> Board {
    let mut board = Board::new(size).unwrap();
    for (color, names) in [(Color::Red, red), (Color::Blue, blue)] {
        cells(names).into_iter().for_each(|cell| board.place(cell, color).unwrap());
    }
    board
}

fn game(size: u8, swap_rule: bool, moves: &str) -> Game {
    let mut game = Game::new(size, swap_rule).unwrap();
    cells(moves).into_iter().for_each(|cell| game.place(cell).unwrap());
    game
}

fn with_stone(mut board: Board, cell: Cell, color: Color) -> Board {
    board.place(cell, color).unwrap();
    board
}
