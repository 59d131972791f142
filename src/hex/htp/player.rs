//! What thinks behind the protocol, and for how long.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::hex::engine::playout;
use crate::hex::{Cell, Move, Position};

/// How `genmove` picks its move.
#[derive(Clone, Copy)]
pub enum Method {
    /// The yardstick search, with at most this many playouts.
    Playout(u32),
    Random,
}

pub struct Player {
    method: Method,
    move_seconds: f64,
    /// Seconds since any fixed moment.
    clock: fn() -> f64,
    rng: Xoshiro256PlusPlus,
}

impl Player {
    pub fn new(method: Method, move_seconds: f64, seed: u64, clock: fn() -> f64) -> Self {
        Self { method, move_seconds, clock, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// `None` if the game is over.
    pub(super) fn choose(&mut self, position: &Position) -> Option<Move> {
        let (board, color) = (position.board(), position.to_move()?);
        let mut stop = self.timer();
        let cell = match self.method {
            Method::Playout(playouts) => {
                playout::best_move(board, color, playouts, self.rng.random(), &mut stop)
            }
            Method::Random => {
                board.empty_cells().collect::<Vec<Cell>>().choose(&mut self.rng).copied()
            }
        };
        cell.map(|cell| Move::Place(color, cell))
    }

    /// Says whether a move that starts now has used up its time.
    fn timer(&self) -> impl FnMut() -> bool + use<> {
        let (clock, deadline) = (self.clock, (self.clock)() + self.move_seconds);
        move || clock() >= deadline
    }
}
