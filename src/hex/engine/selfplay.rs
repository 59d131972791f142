//! Games against itself, recorded as training samples.
//!
//! Each move is chosen by Gumbel root search (Danihelka et al., 2022), which improves on the
//! policy with only a few dozen visits.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Engine;
use super::bits::{Cells, Index};
use super::connections::Assessment;
use super::inferior;
use super::net::features::{Features, oriented};
use super::search::{Node, Search, softmax};
use super::state::{Key, State};
use crate::hex::{Board, Color};

/// How many policy logits separate the best move tried from the worst, so that the policy also
/// learns where all moves look nearly alike.
const VALUE_SPREAD: f32 = 7.0;
/// The bounds on how many logits one unit of a move's log-odds of winning is then worth.
const VALUE_WEIGHT: (f32, f32) = (4.5, 25.0);
/// The weight of the later course of the game in a value target, against the search's own value.
const LOOK_AHEAD: f32 = 0.94;
/// The chance of a random move, so that the net also learns to punish bad play.
const STRAY_MOVE: f64 = 0.01;
/// The chance that a move is sampled from the improved policy, late in a game as against early.
const LATE_SAMPLING: f64 = 0.1;

/// One position and what the net should learn about it, from the mover's side.
pub struct Sample {
    features: Features,
    policy: Vec<u16>,
    /// For each cell: 1 if the mover holds it in the end, 2 if the opponent does, and otherwise 0.
    owners: Vec<u8>,
    win_chance: f32,
}

impl Sample {
    /// Appends the record that `assets/net/train/samples.py` reads.
    pub fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.features.planes.as_flattened());
        out.extend(self.features.chain_roots.iter().flat_map(|root| root.to_le_bytes()));
        out.extend(self.policy.iter().flat_map(|share| share.to_le_bytes()));
        out.extend(&self.owners);
        out.extend(self.win_chance.to_le_bytes());
    }
}

struct Turn {
    state: State,
    features: Features,
    policy: Vec<(Index, f32)>,
    value: f32,
    /// Whether the game went on with a move good enough to say something about this position.
    on_course: bool,
}

impl Engine {
    /// Plays from a random opening on an empty `board` until the connections decide the game.
    pub fn self_play(&mut self, board: &Board, visits: u32, seed: u64) -> Vec<Sample> {
        let (search, rng) = (&mut self.search, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        search.forget();
        let mut state = even_opening(search, board, rng);
        let mut turns = Vec::new();
        let proof = loop {
            state = inferior::filled(state);
            let survey = match search.finder().assess(&state) {
                Assessment::Decided(proof) => break proof,
                Assessment::Open(survey) => survey,
            };
            let root = search.root(state);
            let sampled = gumbel_search(search, root, visits, rng);
            let graph = search.graph();
            let node = graph.node(root);
            let (policy, value) = targets(node);
            let likeliest = policy.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(cell, _)| cell);
            let explores =
                turns.len() < usize::from(board.size() / 3) || rng.random_bool(LATE_SAMPLING);
            let strays = rng.random_bool(STRAY_MOVE);
            let cell = match strays {
                true => survey.moves.iter().choose(rng),
                false => sampled.filter(|_| explores).or(likeliest),
            };
            let cell = cell.expect("an undecided position has a move");
            let on_course = node.proof.is_none() && !strays;
            turns.push(Turn {
                state,
                features: Features::new(&state, &survey),
                policy,
                value,
                on_course,
            });
            state = state.after(cell);
        };

        let holdings = Color::BOTH.map(|color| {
            state.stones(color) | if color == proof.winner { proof.carrier } else { Cells::NONE }
        });
        let mut win_chance = f32::from(proof.winner == state.mover);
        let samples = turns.into_iter().rev().map(|turn| {
            let weight = if turn.on_course { LOOK_AHEAD } else { 0.0 };
            win_chance = weight * (1.0 - win_chance) + (1.0 - weight) * turn.value;
            turn.into_sample(holdings, win_chance)
        });
        samples.collect()
    }
}

impl Turn {
    fn into_sample(self, holdings: [Cells; 2], win_chance: f32) -> Sample {
        let area = self.features.planes.len();
        let (mut policy, mut owners) = (vec![0; area], vec![0; area]);
        for (cell, share) in self.policy {
            policy[oriented(&self.state, cell)] = (share * f32::from(u16::MAX)).round() as u16;
        }
        for (color, owner) in [(self.state.mover, 1), (self.state.mover.opponent(), 2)] {
            holdings[color as usize]
                .iter()
                .for_each(|cell| owners[oriented(&self.state, cell)] = owner);
        }
        Sample { features: self.features, policy, owners, win_chance }
    }
}

/// The most even of a few random openings, since a lopsided game teaches little.
fn even_opening(search: &mut Search, board: &Board, rng: &mut Xoshiro256PlusPlus) -> State {
    let stones = [1, 1, 1, 2, 3, 3, 4, 5, 7][rng.random_range(0..9)];
    let tries = rng.random_range(1..=8);
    let openings = (0..tries).map(|_| {
        let cells = State::new(board, Color::Red).empty().iter().sample(rng, stones);
        let state = cells.into_iter().fold(State::new(board, Color::Red), State::after);
        (state, (search.evaluate(state).value - 0.5).abs())
    });
    openings.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is at least one try").0
}

/// Spends the visits by sequential halving among moves sampled from the policy. Returns the
/// survivor, which is a sample of the improved policy, unless the search ended in a proof.
fn gumbel_search(
    search: &mut Search,
    root: Key,
    visits: u32,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Index> {
    let area = search.graph().node(root).state.geometry().area();
    let noise: Vec<f32> = (0..area).map(|_| -(-rng.random_range(1e-9f32..1.0).ln()).ln()).collect();
    let ranked = |search: &Search| {
        let graph = search.graph();
        let node = Some(graph.node(root)).filter(|node| node.proof.is_none())?;
        let mut moves = improved_logits(node);
        moves.iter_mut().for_each(|(cell, logit)| *logit += noise[usize::from(*cell)]);
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(moves.into_iter().map(|(cell, _)| cell).collect::<Vec<_>>())
    };
    let rounds = (visits.max(8).ilog2() - 2).min(3);
    for round in (1..=rounds).rev() {
        let width = 1 << round;
        let mut contenders = ranked(search)?;
        contenders.truncate(width);
        for cell in contenders {
            for _ in 0..(visits / rounds / width as u32).max(1) {
                if search.graph().node(root).region.contains(cell) {
                    search.visit_move(root, cell);
                }
            }
        }
    }
    ranked(search)?.first().copied()
}

/// The policy's logits for the moves not refuted, shifted by what the search found.
fn improved_logits(node: &Node) -> Vec<(Index, f32)> {
    let log_odds = |value: f32| {
        let value = value.clamp(0.01, 0.99);
        (value / (1.0 - value)).ln()
    };
    let (worst, best) = node
        .live_edges()
        .fold((1f32, 0f32), |(worst, best), edge| (worst.min(edge.value), best.max(edge.value)));
    let weight =
        (VALUE_SPREAD / (log_odds(best) - log_odds(worst))).clamp(VALUE_WEIGHT.0, VALUE_WEIGHT.1);
    let shift = |value: f32| weight * log_odds(value);
    let (total, mass) = node.live_edges().fold((0.0, 0.0), |(total, mass), edge| {
        (total + edge.prior * edge.value, mass + edge.prior)
    });
    let typical = if mass > 0.0 { total / mass } else { node.instinct };
    // A move seen once or twice is judged with caution.
    let cautious =
        |value: f32, visits: f32| (visits * shift(value) + shift(typical)) / (visits + 1.0);
    let tried = node
        .live_edges()
        .map(|edge| (edge.cell, edge.prior.ln() + cautious(edge.value, edge.visits as f32)));
    let untried = node.untried.iter().map(|&(cell, prior)| (cell, prior.ln() + shift(typical)));
    tried.chain(untried).collect()
}

/// The policy and the win chance to learn from a searched node.
fn targets(node: &Node) -> (Vec<(Index, f32)>, f32) {
    match node.proof.map(|proof| proof.key) {
        Some(Some(key)) => (vec![(key, 1.0)], node.value),
        // Every move loses: prefer those that took longest to refute.
        Some(None) => {
            let effort = node.edges.iter().map(|edge| (edge.cell, (edge.visits as f32).ln()));
            let mut policy: Vec<_> = effort.collect();
            softmax(&mut policy);
            (policy, node.value)
        }
        None => {
            let mut policy = improved_logits(node);
            softmax(&mut policy);
            let shares =
                node.live_edges().zip(&policy).map(|(edge, &(_, share))| (edge.value, share));
            let (total, mass) = shares.fold((0.0, 0.0), |(total, mass), (value, share)| {
                (total + value * share, mass + share)
            });
            (policy, total + (1.0 - mass) * node.value)
        }
    }
}
