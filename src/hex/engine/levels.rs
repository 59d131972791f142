//! The opponents, from Easy to Master.
//!
//! A level is a budget of visits, so it plays alike on every device; its time cap only spares a
//! slow one a long wait.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::endgame::{self, Routes};
use super::state::State;
use super::{Engine, Stop, opening_value, playout};
use crate::hex::{Board, Cell, Color, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
    Master,
}

/// How a level looks at the board.
#[derive(Clone, Copy)]
enum Style {
    /// Playouts, but on a share of its turns it pushes its own chain without looking round.
    Playouts {
        playouts: u32,
        careless: f64,
    },
    /// The net's instinct without search; a higher temperature takes unlikelier moves.
    Instinct {
        temperature: f32,
    },
    Search {
        visits: u32,
    },
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Master];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Master => "Master",
        }
    }

    /// The longest that the level should think about a move, in seconds.
    pub const fn time_cap(self) -> f64 {
        match self {
            Self::Easy | Self::Normal | Self::Hard => 1.0,
            Self::Expert => 1.5,
            Self::Master => 2.5,
        }
    }

    const fn style(self) -> Style {
        match self {
            Self::Easy => Style::Playouts { playouts: 150, careless: 0.4 },
            Self::Normal => Style::Playouts { playouts: 1000, careless: 0.0 },
            Self::Hard => Style::Instinct { temperature: 1.0 },
            Self::Expert => Style::Search { visits: 24 },
            Self::Master => Style::Search { visits: u32::MAX },
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().to_lowercase())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the levels are easy, normal, hard, expert and master")]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name))
            .ok_or(UnknownLevel)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// A stone or [`Move::SwapSides`].
    pub step: Move,
    /// Whether a searching level has proved that it is losing.
    pub proven_lost: bool,
}

impl Engine {
    /// A level's move; `None` if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        swap_rule: bool,
        level: Level,
        seed: u64,
        stop: Stop,
    ) -> Option<Choice> {
        self.choose_in_style(position, swap_rule, level.style(), seed, stop)
    }

    /// Master's move on a fixed budget, which compares nets whatever the machine's load.
    pub fn choose_with_visits(
        &mut self,
        position: &Position,
        swap_rule: bool,
        visits: u32,
        seed: u64,
        stop: Stop,
    ) -> Option<Choice> {
        self.choose_in_style(position, swap_rule, Style::Search { visits }, seed, stop)
    }

    fn choose_in_style(
        &mut self,
        position: &Position,
        swap_rule: bool,
        style: Style,
        seed: u64,
        stop: Stop,
    ) -> Option<Choice> {
        let (board, color) = (position.board(), position.to_move()?);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let place =
            |cell, proven_lost| Some(Choice { step: Move::Place(color, cell), proven_lost });

        let first_stone = position.swappable_stone().filter(|_| swap_rule);
        if first_stone.is_some_and(|cell| value_for(color.opponent(), board, cell) > 0.5) {
            return Some(Choice { step: Move::SwapSides, proven_lost: false });
        }
        if board.cells().all(|cell| board.get(cell).is_none()) {
            return place(opening(board, color, swap_rule, rng)?, false);
        }
        let state = State::new(board, color);
        let cell = match style {
            Style::Playouts { careless, .. } if rng.random_bool(careless) => {
                push_ahead(&state, rng)?
            }
            Style::Playouts { playouts, .. } => {
                playout::best_move(board, color, playouts, rng.random(), stop)?
            }
            Style::Instinct { temperature } => self.instinct(state, temperature, rng)?,
            Style::Search { visits } => {
                let (cell, proven_lost) = self.search_move(state, visits, stop);
                return place(cell, proven_lost);
            }
        };
        place(cell, false)
    }

    fn instinct(
        &mut self,
        state: State,
        temperature: f32,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Cell> {
        /// Moves this much less likely than the best are noise that no person would play.
        const IMPLAUSIBLE: f32 = 0.01;
        // Earlier searches, such as a hint's, must not make the level stronger.
        let node = self.search.evaluate(state);
        let Some(&(_, peak)) = node.untried.last() else {
            return Some(self.search_move(state, 0, &mut || true).0);
        };
        let plausible = node.untried.partition_point(|&(_, prior)| prior < IMPLAUSIBLE * peak);
        let weight = |&(_, prior): &(_, f32)| (prior / peak).powf(temperature.recip());
        let &(cell, _) = node.untried[plausible..].choose_weighted(rng, weight).ok()?;
        Some(state.geometry().cell(cell))
    }

    /// The move, and whether it is proven to lose.
    fn search_move(&mut self, state: State, visits: u32, stop: Stop) -> (Cell, bool) {
        let root = self.search.root(state);
        self.search.run(root, visits, &mut |graph, _| graph.node(root).live_moves() == 1 || stop());
        let (proof, best) = {
            let graph = self.search.graph();
            let node = graph.node(root);
            (node.proof, node.proof.is_none().then(|| node.best_move()))
        };
        let cell = best.unwrap_or_else(|| endgame::best_moves(&mut self.search, state)[0]);
        (state.geometry().cell(cell), proof.is_some_and(|proof| proof.winner != state.mover))
    }
}

/// The win chance that a lone stone gives its colour.
fn value_for(color: Color, board: &Board, cell: Cell) -> f32 {
    opening_value(board.size(), if color == Color::Red { cell } else { cell.transposed() })
}

/// One of the fairest first stones if it can be swapped, and otherwise a strong one in the centre.
fn opening(
    board: &Board,
    color: Color,
    swap_rule: bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Cell> {
    const FAIR_CHOICES: usize = 8;
    const CENTRAL_CHOICES: usize = 3;
    let mut cells: Vec<_> = board.cells().collect();
    if swap_rule {
        let unfairness = |cell| (value_for(color, board, cell) - 0.5).abs();
        cells.sort_by(|&a, &b| unfairness(a).total_cmp(&unfairness(b)));
        cells.truncate(FAIR_CHOICES);
    } else {
        let middle = board.size() / 2;
        let centre = Cell::new(middle, board.size() - 1 - middle);
        cells = board.neighbors(centre).chain([centre]).collect();
        cells.sort_by(|&a, &b| value_for(color, board, b).total_cmp(&value_for(color, board, a)));
        cells.truncate(CENTRAL_CHOICES);
    }
    cells.choose(rng).copied()
}

/// A move along the mover's own shortest route, next to its stones if possible.
fn push_ahead(state: &State, rng: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let geometry = state.geometry();
    let route = Routes::new(state, state.mover).shortest();
    let nearby = route & geometry.around(state.stones(state.mover));
    let cells = if nearby.is_empty() { route } else { nearby };
    cells.iter().choose(rng).map(|cell| geometry.cell(cell))
}
