//! The net's inputs. They are encoded here alone; the trainer reads them from self-play files.
//!
//! A position is always shown from the mover's side, joining top to bottom, so Blue's is
//! transposed. A net this shallow cannot follow a chain across the board, so most planes carry
//! whole-board facts: connections and distances to each edge.

use crate::hex::engine::bits::{Cells, Index};
use crate::hex::engine::connections::{Assessment, Finder, Survey};
use crate::hex::engine::inferior;
use crate::hex::engine::state::State;
use crate::hex::{Board, Color};

pub const PLANES: usize = 32;
/// The byte that stands for 1.0.
pub const ONE: u8 = 64;

const EMPTY: usize = 0;
const CANDIDATE: usize = 1;
const MUST_PLAY: usize = 2;
const OPPONENT_VULNERABLE: usize = 3;

/// The first plane of the mover's group and of the opponent's; the next four are offsets in it.
const PLAYERS: [usize; 2] = [4, 8];
const STONE: usize = 0;
const BRIDGE: usize = 1;
const ON_BEST_ROUTE: usize = 2;
const ROUTE_LENGTH: usize = 3;

/// The first plane for each player's near and far edge; the next five are offsets from it. A half
/// turn of the board exchanges near and far.
const EDGES: [[usize; 2]; 2] = [[12, 17], [22, 27]];
const SOLID: usize = 0;
const FULL: usize = 1;
const SEMI: usize = 2;
const SOFT_SPOT: usize = 3;
const CLOSENESS: usize = 4;

/// A position as the net sees it, one entry for each cell in the mover's orientation.
pub struct Features {
    pub size: usize,
    pub planes: Vec<[u8; PLANES]>,
    /// For a stone, one stone that stands for its whole chain; for an empty cell, itself.
    pub chain_roots: Vec<Index>,
}

/// Where a cell lies in the mover's orientation.
pub(in crate::hex::engine) fn oriented(state: &State, cell: Index) -> usize {
    let (cell, size) = (usize::from(cell), usize::from(state.geometry().size));
    match state.mover {
        Color::Red => cell,
        Color::Blue => cell % size * size + cell / size,
    }
}

impl Features {
    /// `None` if the connections decide the position, for then the net is never asked.
    pub fn of(board: &Board, to_move: Color) -> Option<Self> {
        let state = inferior::filled(State::new(board, to_move));
        match Finder::default().assess(&state) {
            Assessment::Open(survey) => Some(Self::new(&state, &survey)),
            Assessment::Decided(_) => None,
        }
    }

    pub(in crate::hex::engine) fn new(state: &State, survey: &Survey) -> Self {
        let (geometry, empty) = (state.geometry(), state.empty());
        let all = 0..geometry.area() as Index;
        let slots: Vec<usize> = all.clone().map(|cell| oriented(state, cell)).collect();
        let mut planes = vec![[0; PLANES]; geometry.area()];
        let mut paint = |plane: usize, cells: Cells, value: u8| {
            cells.iter().for_each(|cell| planes[slots[usize::from(cell)]][plane] = value);
        };

        let colors = [state.mover, state.mover.opponent()];
        let vulnerable = inferior::vulnerable(state, colors[1], empty).map(|(cell, _)| cell);
        paint(EMPTY, empty, ONE);
        paint(CANDIDATE, survey.moves, ONE);
        paint(MUST_PLAY, survey.must_play.unwrap_or_default(), ONE);
        paint(OPPONENT_VULNERABLE, vulnerable.collect(), ONE);

        for (player, (color, span)) in colors.into_iter().zip(&survey.spans).enumerate() {
            paint(PLAYERS[player] + STONE, state.stones(color), ONE);
            paint(PLAYERS[player] + BRIDGE, span.bridges, ONE);
            let layers = two_distance_layers(state, survey, color);
            for ((first, reach), layers) in EDGES[player].into_iter().zip(&span.reach).zip(&layers)
            {
                paint(first + SOLID, reach.solid, ONE);
                paint(first + FULL, reach.full, ONE);
                paint(first + SEMI, reach.semi | reach.full, ONE);
                paint(first + SOFT_SPOT, reach.soft_spots, ONE);
                for (distance, &layer) in layers.iter().enumerate() {
                    paint(first + CLOSENESS, layer, fading(distance));
                }
            }
            let mut routes = (0..layers[0].len() + layers[1].len())
                .map(|length| (length, cells_on_routes(&layers, length)))
                .skip_while(|(_, cells)| cells.is_empty())
                .peekable();
            if let Some(&(shortest, _)) = routes.peek() {
                paint(PLAYERS[player] + ROUTE_LENGTH, geometry.cells, fading(shortest));
            }
            for ((_, cells), quarters) in routes.zip([4, 3, 2, 1]) {
                paint(PLAYERS[player] + ON_BEST_ROUTE, cells, ONE / 4 * quarters);
            }
        }

        let mut chain_roots: Vec<Index> = all.collect();
        for chain in &survey.chains {
            let root = slots[usize::from(chain.root)] as Index;
            chain.stones.iter().for_each(|stone| chain_roots[slots[usize::from(stone)]] = root);
        }
        Self { size: geometry.size.into(), planes, chain_roots }
    }
}

/// 2.0 at no distance, half that at six, and never quite the 0 of a cell that is cut off.
fn fading(distance: usize) -> u8 {
    (2 * usize::from(ONE) * 6 / (6 + distance)) as u8
}

/// The cells whose distances to the two edges add up to `length`.
fn cells_on_routes([near, far]: &[Vec<Cells>; 2], length: usize) -> Cells {
    let pairs = near.iter().zip((0..=length).rev());
    pairs.fold(Cells::NONE, |cells, (&near, rest)| {
        cells | (near & far.get(rest).copied().unwrap_or_default())
    })
}

/// For each edge, the empty cells by two-distance (van Rijswijck): one more than the *second*
/// closest neighbour's, because the opponent will block the closest.
fn two_distance_layers(state: &State, survey: &Survey, color: Color) -> [Vec<Cells>; 2] {
    let (geometry, empty) = (state.geometry(), state.empty());
    let chains = || survey.chains.iter().filter(|chain| chain.color == color);
    let mut neighbors = geometry.neighbors.clone();
    for chain in chains() {
        chain.liberties.iter().for_each(|cell| neighbors[usize::from(cell)] |= chain.liberties);
    }
    geometry.edges[color as usize].map(|edge| {
        let touching = chains().filter(|chain| chain.stones.meets(edge));
        let mut layer = touching.fold(edge & empty, |layer, chain| layer | chain.liberties);
        let (mut once, mut twice, mut unseen) = (Cells::NONE, Cells::NONE, empty);
        let mut layers = Vec::new();
        while !layer.is_empty() {
            layers.push(layer);
            unseen -= layer;
            for cell in layer.iter() {
                twice |= once & neighbors[usize::from(cell)];
                once |= neighbors[usize::from(cell)];
            }
            layer = twice & unseen;
        }
        layers
    })
}
