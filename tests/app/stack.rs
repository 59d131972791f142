//! Flows through Hex Stack, the shop and backups.

mod backup;
mod calendar;
mod controls;
mod echoes;
mod journey;
mod layout;
mod modes;
mod review;
mod saves;
mod shop;

use sixfold::app::Effect;
use sixfold::driver::Driver;
use sixfold::player::stack::Kind;
use sixfold::sound::Sound;
use sixfold::stack::hint::Move;
use sixfold::stack::levels::Level;
use sixfold::stack::run::{Mode, Run};
use sixfold::stack::{Board, Cell, line};

/// The label of a cell: its column's letter, and its number from the top of the column.
fn name(cell: Cell) -> String {
    let above =
        Board::new(2).unwrap().cells().filter(|other| other.q == cell.q && other.r < cell.r);
    format!("{}{}", ["a", "b", "c", "d", "e"][(cell.q + 2) as usize], above.count() + 1)
}

fn level(number: u32) -> Mode {
    Mode::Levels { level: Level::new(number), start_score: 0 }
}

/// Seven reds on two blues at c2, and a tray whose first stack clears them from c3.
fn ripe(mode: Mode) -> Run {
    let mut board = Board::new(2).unwrap();
    board.set_stack(Cell::new(0, -1), "110000000".parse().unwrap()).unwrap();
    Run { board, tray: ["11000", "222", "12"].map(|text| text.parse().ok()), ..Run::new(mode, 1) }
}

/// Only c3 is free, and nothing in the tray merges there.
fn cramped(mode: Mode) -> Run {
    let mut run = ripe(mode);
    run.board = Board::new(2).unwrap();
    for cell in run.board.cells().filter(|&cell| cell != Cell::default()) {
        let stack = format!("4{}", 5 + (cell.q - cell.r).rem_euclid(3));
        run.board.set_stack(cell, stack.parse().unwrap()).unwrap();
    }
    run
}

fn playing(run: Run) -> Driver {
    let mut game = Driver::new();
    game.arrange(|data, cx| {
        data.stack.begin(run);
        cx.save();
    });
    game.tap("Continue Hex Stack").advance(0.5);
    game
}

/// The saved game of a mode.
fn run(game: &Driver, kind: Kind) -> Run {
    game.data().stack.game(kind).unwrap().clone()
}

/// Taps out the hint's choices, without spending hints, until the game ends.
fn play_out(game: &mut Driver, kind: Kind) {
    while let Some(hint) = run(game, kind).advice() {
        match hint {
            Move::Place { slot, cell } => game.tap(&format!("Stack {}", slot + 1)).tap(&name(cell)),
            Move::Hammer(cell) => game.tap("Hammer").tap(&name(cell)),
            Move::Redeal => game.tap("Redeal"),
        };
    }
    game.settle();
}

/// Taps out moves, which are all placements.
fn make(game: &mut Driver, kind: Kind, moves: &[Move]) {
    let board = run(game, kind).board;
    for &action in moves {
        let Move::Place { slot, cell } = action else { panic!("{action:?} is no placement") };
        game.tap(&format!("Stack {}", slot + 1)).tap(&line::name(&board, cell));
    }
}

/// Plays the first stack that fits on the first cell that takes it, and a tool when none does,
/// until the game ends.
fn blunder(game: &mut Driver, kind: Kind) {
    while let Some(now) = Some(run(game, kind)).filter(|run| !run.has_ended()) {
        let first = now.placements().next().map(|(slot, cell)| Move::Place { slot, cell });
        match first.or_else(|| now.advice()).unwrap() {
            Move::Hammer(cell) => _ = game.tap("Hammer").tap(&line::name(&now.board, cell)),
            Move::Redeal => _ = game.tap("Redeal"),
            placement => make(game, kind, &[placement]),
        }
    }
    game.settle();
}

fn journey_level(number: u32) -> Run {
    Run::designed(Mode::Journey(sixfold::stack::journey::level(number).unwrap()))
}

fn sounds(game: &Driver) -> Vec<Sound> {
    let sound =
        |effect: &Effect| if let Effect::Play(sound) = effect { Some(*sound) } else { None };
    game.effects.iter().filter_map(sound).collect()
}

fn heard(game: &Driver, text: &str) -> bool {
    game.announcements.iter().any(|said| said.contains(text))
}
