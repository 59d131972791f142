//! Choosing a move: the first stone, the swap, and after that one turn in a given style.

use nanoserde::{DeBin, SerBin};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::bits::Index;
use super::search::{Node, Search};
use super::state::State;
use super::strength::Style;
use super::{Engine, Stop, Strength, endgame, novice, opening_value, tuning};
use crate::hex::{Board, Cell, Color, Move, Position};
use crate::order::Order;

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Choice {
    /// A stone or [`Move::SwapSides`].
    pub step: Move,
    /// Whether a searching level has proved that it is losing.
    pub proven_lost: bool,
}

impl Engine {
    /// The move of a level or any other strength; `None` if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        swap_rule: bool,
        strength: impl Into<Strength>,
        seed: u64,
        stop: Stop,
    ) -> Option<Choice> {
        let rng = &mut Rng::seed_from_u64(seed);
        let style = strength.into().style(rng);
        if matches!(style, Style::Search { visits } if visits < u32::MAX) {
            // What a hint's long search left behind would make it play like Master.
            self.search.forget();
        }
        self.choose_in_style(position, swap_rule, style, rng, stop)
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
        let rng = &mut Rng::seed_from_u64(seed);
        self.choose_in_style(position, swap_rule, Style::Search { visits }, rng, stop)
    }

    fn choose_in_style(
        &mut self,
        position: &Position,
        swap_rule: bool,
        style: Style,
        rng: &mut Rng,
        stop: Stop,
    ) -> Option<Choice> {
        let (board, color) = (position.board(), position.to_move()?);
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
        let (cell, proven_lost) = match style {
            Style::Careless => (novice::push_ahead(&state, rng)?, false),
            Style::Plain => (novice::join_and_block(&state, rng)?, false),
            Style::Instinct => (instinct(&mut self.level_search, state, rng)?, false),
            Style::Expert => {
                self.level_search.forget();
                search_move(&mut self.level_search, state, tuning::EXPERT_VISITS, rng, stop)
            }
            Style::Search { visits: u32::MAX } => {
                self.deliberate(state, stop);
                search_move(&mut self.search, state, 0, rng, stop)
            }
            Style::Search { visits } => search_move(&mut self.search, state, visits, rng, stop),
        };
        place(cell, proven_lost)
    }
}

fn instinct(search: &mut Search, state: State, rng: &mut Rng) -> Option<Cell> {
    // Earlier searches must not make the level stronger.
    let node = search.evaluate(state);
    let Some(&(_, peak)) = node.untried.last() else {
        return Some(search_move(search, state, 0, rng, &mut || true).0);
    };
    let plausible = node.untried.partition_point(|&(_, prior)| prior < tuning::IMPLAUSIBLE * peak);
    let &(cell, _) = node.untried[plausible..].choose_weighted(rng, |&(_, prior)| prior).ok()?;
    Some(state.geometry().cell(cell))
}

/// The move, and whether it is proven to lose.
fn search_move(
    search: &mut Search,
    state: State,
    visits: u32,
    rng: &mut Rng,
    stop: Stop,
) -> (Cell, bool) {
    let root = search.root(state);
    search.run(root, visits, &mut |graph, _| graph.node(root).live_moves() == 1 || stop());
    let (proof, best) = {
        let graph = search.graph();
        let node = graph.node(root);
        (node.proof, node.proof.is_none().then(|| varied_move(node, rng)))
    };
    let cell = best.unwrap_or_else(|| endgame::best_moves(search, state)[0]);
    (state.geometry().cell(cell), proof.is_some_and(|proof| proof.winner != state.mover))
}

/// The best move, or early in a game any that is about as good, so that games differ.
fn varied_move(node: &Node, rng: &mut Rng) -> Index {
    let Some(best) = node.best_edge() else { return node.select() };
    let stones = (node.state.geometry().cells - node.state.empty()).len();
    let margin = if stones < tuning::VARIED_STONES {
        tuning::VARIETY / (node.visits as f32).sqrt()
    } else {
        0.0
    };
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
    /// A review would mark a stone this far from even as a mistake.
    const UNFAIR: f32 = 0.195;
    const CENTRAL_CHOICES: usize = 3;
    let mut cells: Vec<_> = board.cells().collect();
    if swap_rule {
        let unfairness = |cell| (value_for(color, board, cell) - 0.5).abs();
        cells.order_by(|&a, &b| unfairness(a).total_cmp(&unfairness(b)));
        cells.truncate(FAIR_CHOICES);
        // A solved board has no fair stone.
        if unfairness(cells[0]) < UNFAIR {
            cells.retain(|&cell| unfairness(cell) < UNFAIR);
        }
    } else {
        let middle = board.size() / 2;
        let centre = Cell::new(middle, board.size() - 1 - middle);
        cells = board.neighbors(centre).chain([centre]).collect();
        cells.order_by(|&a, &b| value_for(color, board, b).total_cmp(&value_for(color, board, a)));
        // The smallest board has only two winning stones.
        cells.truncate(CENTRAL_CHOICES.min(board.size().into()));
    }
    cells.choose(rng).copied()
}
