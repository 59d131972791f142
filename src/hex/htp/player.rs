//! What thinks behind the protocol, and for how long.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::hex::engine::{Analysis, Clock, Engine, Level, Solution, playout};
use crate::hex::{Board, Cell, Color, Move, Position};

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
    /// The longest time for any search, in place of the method's own.
    pub move_seconds: Option<f64>,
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

    /// `None` if the game is over. The time taken comes off the clock.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        may_swap: bool,
        clock: &mut Option<Clock>,
    ) -> Option<Move> {
        let (board, color) = (position.board(), position.to_move()?);
        let swap = self.settings.swap && (may_swap || position.swappable_stone().is_none());
        let (started, seed) = ((self.settings.clock)(), self.rng.random());
        let stop = &mut self.timer(clock.map(|clock| clock.allowance(board)));
        let step = match self.settings.method {
            Method::Level(level) => self.engine.choose(position, swap, level, seed, stop)?.step,
            Method::Visits(visits) => {
                self.engine.choose_with_visits(position, swap, visits, seed, stop)?.step
            }
            Method::Playouts(playouts) => {
                Move::Place(color, playout::best_move(board, color, playouts, seed, stop)?)
            }
            Method::Random => Move::Place(color, board.empty_cells().choose(&mut self.rng)?),
        };
        if let Some(clock) = clock {
            clock.spend((self.settings.clock)() - started);
        }
        Some(step)
    }

    pub(super) fn analyze(&mut self, board: &Board, to_move: Color) -> Analysis {
        self.engine.analyze(board, to_move, self.visits(), &mut self.timer(None), &mut |_| ())
    }

    pub(super) fn solve(&mut self, board: &Board, to_move: Color) -> Option<Solution> {
        self.engine.solve(board, to_move, self.visits(), &mut self.timer(None))
    }

    pub(super) fn solve_moves(&mut self, board: &Board, to_move: Color) -> Vec<(Cell, Color)> {
        self.engine.solve_moves(board, to_move, self.visits(), &mut self.timer(None))
    }

    pub(super) fn policy(&mut self, board: &Board, to_move: Color) -> Vec<(Cell, f32)> {
        self.engine.policy(board, to_move)
    }

    const fn visits(&self) -> u32 {
        match self.settings.method {
            Method::Visits(limit) | Method::Playouts(limit) => limit,
            Method::Level(_) | Method::Random => u32::MAX,
        }
    }

    /// Says whether a search that starts now has used up its time. A game clock's `allowance`
    /// replaces the method's usual time, but not a limit that was asked for.
    fn timer(&self, allowance: Option<f64>) -> impl FnMut() -> bool + use<> {
        let Settings { method, move_seconds, clock, .. } = self.settings;
        let usual = match method {
            Method::Level(level) => level.time_cap(),
            Method::Playouts(u32::MAX) | Method::Random => Level::Master.time_cap(),
            Method::Visits(_) | Method::Playouts(_) => f64::INFINITY,
        };
        let limit = allowance.into_iter().chain(move_seconds).reduce(f64::min);
        let deadline = clock() + limit.unwrap_or(usual);
        move || clock() >= deadline
    }
}
