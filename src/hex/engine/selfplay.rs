//! Games against itself, recorded as training samples.

mod gumbel;
mod opening;
mod sample;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Engine;
use super::bits::{Cells, Index};
use super::connections::Assessment;
use super::net::features::Features;
use super::search::{Node, Search, sharpened};
use super::state::State;
use crate::hex::{Board, Color};
use sample::Sample;

/// Every turn starts with this many visits, and a routine one gets no more and is not recorded.
const GLANCE: u32 = 2;
/// A move is routine if the policy is this sure of it, or the result is this certain.
const OBVIOUS_MOVE: f32 = 0.85;
const CLEAR_RESULT: f32 = 0.96;
/// The share of routine turns that are searched and recorded all the same.
const SPOT_CHECK: f64 = 0.2;
/// A value target looks about this many moves ahead for each row of the board.
const HORIZON: f32 = 1.2;
/// A search averages in its poor moves, which pulls it towards even. Targets have this many times
/// its log-odds; otherwise that pull would compound with each horizon, and flatten every opening.
const TARGET_SHARPNESS: f32 = 1.25;
/// The chance that a move is sampled from the improved policy, once a game is under way.
const LATE_SAMPLING: f64 = 0.1;
/// The chance of a random move by each side in turn, so that the net can also judge bad play.
const STRAY_MOVES: f64 = 0.004;

struct Turn {
    state: State,
    /// `None` for a routine turn.
    features: Option<Features>,
    policy: Vec<(Index, f32)>,
    value: f32,
    played: Index,
    /// What the search expected of the move played, if the rest of the game can test that.
    expected: Option<f32>,
}

impl Engine {
    /// Plays from a random opening on an empty `board` until the connections decide the game, and
    /// appends its samples to `out`. Returns how many there are.
    pub fn self_play(&mut self, board: &Board, visits: u32, seed: u64, out: &mut Vec<u8>) -> usize {
        let (search, rng) = (&mut self.search, &mut Rng::seed_from_u64(seed));
        search.forget();
        let mut state = opening::draw(search, board, rng);
        let (mut turns, mut strays) = (Vec::new(), 0);
        let (proof, state) = loop {
            let root = search.root(state);
            let (proof, filled, is_leaf) = {
                let graph = search.graph();
                let node = graph.node(root);
                (node.proof, node.state, node.edges.is_empty())
            };
            if let Some(proof) = proof.filter(|_| is_leaf) {
                break (proof, filled);
            }
            let explores =
                turns.len() < usize::from(board.size() / 3) || rng.random_bool(LATE_SAMPLING);
            let mut turn = Turn::take(search, filled, visits, explores, rng);
            if strays > 0 || rng.random_bool(STRAY_MOVES) {
                strays = 1 - strays;
                turn.played = filled.empty().iter().choose(rng).unwrap_or(turn.played);
                turn.expected = None;
            }
            state = filled.after(turn.played);
            turns.push(turn);
        };

        let holdings = Color::BOTH.map(|color| {
            state.stones(color) | if color == proof.winner { proof.carrier } else { Cells::NONE }
        });
        let look_ahead = 1.0 - 1.0 / (HORIZON * f32::from(board.size()));
        let (mut value, mut reply) = (f32::from(proof.winner == state.mover), &[][..]);
        for Turn { state, features, policy, value: searched_value, expected, .. } in
            turns.iter().rev()
        {
            // Only the surprise is passed back, so an exploring move does not taint the target.
            let surprise = expected.map_or(0.0, |expected| 1.0 - value - expected);
            value = (searched_value + look_ahead * surprise).clamp(0.0, 1.0);
            if let Some(features) = features {
                let (state, searched_value) = (*state, *searched_value);
                Sample { state, features, policy, reply, holdings, value, searched_value }
                    .write(out);
            }
            reply = policy;
        }
        turns.iter().filter(|turn| turn.features.is_some()).count()
    }
}

impl Turn {
    fn take(search: &mut Search, state: State, visits: u32, explores: bool, rng: &mut Rng) -> Self {
        let root = search.root(state);
        search.run(root, GLANCE, &mut |_, _| false);
        let recorded = !is_routine(search.graph().node(root)) || rng.random_bool(SPOT_CHECK);
        let sampled = recorded.then(|| gumbel::search(search, root, visits, rng)).flatten();
        let features = match recorded.then(|| search.finder().assess(&state)) {
            Some(Assessment::Open(survey)) => Some(Features::new(&state, &survey)),
            _ => None,
        };
        let graph = search.graph();
        let node = graph.node(root);
        let (policy, value) = gumbel::targets(node);
        let likeliest = policy.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(cell, _)| cell);
        let played =
            sampled.filter(|_| explores).or(likeliest).expect("an open position has a move");
        let edge = node.edges.iter().find(|edge| edge.cell == played);
        let expected = node.proof.is_none().then(|| edge.map_or(value, |edge| edge.value));
        let target = |value| sharpened(value, TARGET_SHARPNESS);
        Self {
            state,
            features,
            policy,
            value: target(value),
            played,
            expected: expected.map(target),
        }
    }
}

fn is_routine(node: &Node) -> bool {
    let agrees_with_instinct = (node.value - node.instinct).abs() < 0.15;
    let is_obvious = node.best_edge().is_some_and(|best| best.prior > OBVIOUS_MOVE);
    agrees_with_instinct && (is_obvious || node.value.max(1.0 - node.value) > CLEAR_RESULT)
}
