//! What thinks behind the protocol, and for how long.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::hex::engine::{Analysis, Engine, Level, Solution, playout};
use crate::hex::{Board, Color, Move, Position};

/// How `genmove` picks its move.
#[derive(Clone, Copy)]
pub enum Method {
    Level(Level),
    /// The engine's search, with at most this many visits.
    Visits(u32),
    /// The yardstick search, with at most this many playouts.
    Playouts(u32),
    Random,
}

pub struct Settings {
    pub method: Method,
    pub move_seconds: f64,
    /// Whether the swap rule is in force.
    pub swap: bool,
    pub seed: u64,
    /// Seconds since any fixed moment.
    pub clock: fn() -> f64,
}

pub struct Player {
    engine: Engine,
    settings: Settings,
    rng: Xoshiro256PlusPlus,
}

impl Player {
    pub fn new(engine: Engine, settings: Settings) -> Self {
        Self { engine, rng: Xoshiro256PlusPlus::seed_from_u64(settings.seed), settings }
    }

    /// `None` if the game is over.
    pub(super) fn choose(&mut self, position: &Position) -> Option<Move> {
        let (board, color) = (position.board(), position.to_move()?);
        let (swap, seed, stop) = (self.settings.swap, self.rng.random(), &mut self.timer());
        Some(match self.settings.method {
            Method::Level(level) => self.engine.choose(position, swap, level, seed, stop)?.step,
            Method::Visits(visits) => {
                self.engine.choose_with_visits(position, swap, visits, seed, stop)?.step
            }
            Method::Playouts(playouts) => {
                Move::Place(color, playout::best_move(board, color, playouts, seed, stop)?)
            }
            Method::Random => Move::Place(color, board.empty_cells().choose(&mut self.rng)?),
        })
    }

    pub(super) fn analyze(&mut self, board: &Board, to_move: Color) -> Analysis {
        self.engine.analyze(board, to_move, self.visits(), &mut self.timer(), &mut |_| ())
    }

    pub(super) fn solve(&mut self, board: &Board, to_move: Color) -> Option<Solution> {
        self.engine.solve(board, to_move, self.visits(), &mut self.timer())
    }

    const fn visits(&self) -> u32 {
        match self.settings.method {
            Method::Visits(limit) | Method::Playouts(limit) => limit,
            Method::Level(_) | Method::Random => u32::MAX,
        }
    }

    /// Says whether a search that starts now has used up its time.
    fn timer(&self) -> impl FnMut() -> bool + use<> {
        let clock = self.settings.clock;
        let deadline = clock() + self.settings.move_seconds;
        move || clock() >= deadline
    }
}
