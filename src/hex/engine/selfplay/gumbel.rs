//! Gumbel root search (Danihelka et al., 2022), which improves on the policy with only a few
//! dozen visits.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::hex::engine::bits::Index;
use crate::hex::engine::search::{Node, Search, softmax};
use crate::hex::engine::state::Key;

/// How many policy logits separate the best move tried from the worst, so that the policy also
/// learns where all moves look nearly alike.
const VALUE_SPREAD: f32 = 7.0;
/// The bounds on how many logits one unit of a move's log-odds of winning is then worth.
const VALUE_WEIGHT: (f32, f32) = (4.5, 25.0);

/// Spends the visits by sequential halving among moves sampled from the policy. Returns the
/// survivor, which is a sample of the improved policy, unless the search ended in a proof.
pub fn search(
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
    let rounds = (visits.max(8).ilog2() - 1).min(3);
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
pub fn targets(node: &Node) -> (Vec<(Index, f32)>, f32) {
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
