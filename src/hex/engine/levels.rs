//! The opponents, from Easy to Master.
//!
//! A level is a budget of visits, so it plays alike on every device; its time cap only spares a
//! slow one a long wait.

use std::fmt;
use std::str::FromStr;

use nanoserde::{DeBin, SerBin};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::bits::{Cells, Index};
use super::endgame;
use super::routes::Routes;
use super::search::Node;
use super::state::State;
use super::{Engine, Stop, opening_value};
use crate::hex::{Board, Cell, Color, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerBin, DeBin)]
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
    /// No search. On a share of its turns it only pushes its own chain, on another share it joins
    /// and blocks by counting cells, and otherwise it follows the net's instinct.
    Glance {
        careless: f64,
        plain: f64,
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
            Self::Easy => Style::Glance { careless: 0.28, plain: 0.12 },
            Self::Normal => Style::Glance { careless: 0.0, plain: 0.26 },
            Self::Hard => Style::Glance { careless: 0.0, plain: 0.0 },
            Self::Expert => Style::Search { visits: 32 },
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

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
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
        if level == Level::Expert {
            // What a hint's long search left behind would make it play like Master.
            self.search.forget();
        }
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
        let rng = &mut Rng::seed_from_u64(seed);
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
            Style::Glance { careless, plain } => match rng.random::<f64>() {
                roll if roll < careless => push_ahead(&state, rng)?,
                roll if roll < careless + plain => join_and_block(&state, rng)?,
                _ => self.instinct(state, rng)?,
            },
            Style::Search { visits } => {
                let (cell, proven_lost) = self.search_move(state, visits, rng, stop);
                return place(cell, proven_lost);
            }
        };
        place(cell, false)
    }

    fn instinct(&mut self, state: State, rng: &mut Rng) -> Option<Cell> {
        /// Moves this much less likely than the best are noise that no person would play.
        const IMPLAUSIBLE: f32 = 0.05;
        // Earlier searches, such as a hint's, must not make the level stronger.
        let node = self.search.evaluate(state);
        let Some(&(_, peak)) = node.untried.last() else {
            return Some(self.search_move(state, 0, rng, &mut || true).0);
        };
        let plausible = node.untried.partition_point(|&(_, prior)| prior < IMPLAUSIBLE * peak);
        let &(cell, _) =
            node.untried[plausible..].choose_weighted(rng, |&(_, prior)| prior).ok()?;
        Some(state.geometry().cell(cell))
    }

    /// The move, and whether it is proven to lose.
    fn search_move(
        &mut self,
        state: State,
        visits: u32,
        rng: &mut Rng,
        stop: Stop,
    ) -> (Cell, bool) {
        let root = self.search.root(state);
        self.search.run(root, visits, &mut |graph, _| graph.node(root).live_moves() == 1 || stop());
        let (proof, best) = {
            let graph = self.search.graph();
            let node = graph.node(root);
            (node.proof, node.proof.is_none().then(|| varied_move(node, rng)))
        };
        let cell = best.unwrap_or_else(|| endgame::best_moves(&mut self.search, state)[0]);
        (state.geometry().cell(cell), proof.is_some_and(|proof| proof.winner != state.mover))
    }
}

/// The best move, or early in a game any that is about as good, so that games differ.
fn varied_move(node: &Node, rng: &mut Rng) -> Index {
    const OPENING_STONES: u32 = 6;
    /// Divided by the root of the visits: a longer search can tell finer differences.
    const DOUBT: f32 = 0.5;
    let Some(best) = node.best_edge() else { return node.select() };
    let stones = (node.state.geometry().cells - node.state.empty()).len();
    let margin = if stones < OPENING_STONES { DOUBT / (node.visits as f32).sqrt() } else { 0.0 };
    let rivals = node.live_edges().filter(|edge| edge.merit() >= best.merit() - margin);
    rivals.choose(rng).unwrap_or(best).cell
}

/// The win chance that a lone stone gives its colour.
fn value_for(color: Color, board: &Board, cell: Cell) -> f32 {
    opening_value(board.size(), if color == Color::Red { cell } else { cell.transposed() })
}

/// One of the fairest first stones if it can be swapped, and otherwise a strong one in the centre.
fn opening(board: &Board, color: Color, swap_rule: bool, rng: &mut Rng) -> Option<Cell> {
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
        // The smallest board has only two winning stones.
        cells.truncate(CENTRAL_CHOICES.min(board.size().into()));
    }
    cells.choose(rng).copied()
}

/// A move along the mover's own shortest route, blind to the opponent's.
fn push_ahead(state: &State, rng: &mut Rng) -> Option<Cell> {
    natural_choice(state, Routes::new(state, state.mover).shortest(), rng)
}

/// A move on the shortest route of whoever is closer to winning, that also serves the other's.
fn join_and_block(state: &State, rng: &mut Rng) -> Option<Cell> {
    let mut routes = [state.mover, state.mover.opponent()].map(|color| Routes::new(state, color));
    routes.sort_by_key(Routes::least);
    let [urgent, other] = routes;
    let cells = urgent.shortest();
    let best = cells.iter().map(|cell| other.length_through(cell)).min()?;
    natural_choice(
        state,
        cells.iter().filter(|&cell| other.length_through(cell) == best).collect(),
        rng,
    )
}

/// One of `cells` among the stones and, on average, towards the centre, as a beginner plays.
fn natural_choice(state: &State, cells: Cells, rng: &mut Rng) -> Option<Cell> {
    let geometry = state.geometry();
    let nearby = cells & geometry.around(geometry.cells - state.empty());
    let cells = geometry.list(if nearby.is_empty() { cells } else { nearby });
    let inset = |at: u8| u32::from(at.min(geometry.size - 1 - at)) + 1;
    cells.choose_weighted(rng, |cell| inset(cell.row()) * inset(cell.column())).ok().copied()
}
