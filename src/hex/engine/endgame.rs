//! Choosing among moves that a proof cannot tell apart: win briskly, or lose stubbornly.

use std::cmp::Reverse;

use super::bits::Index;
use super::connections::{Assessment, Proof};
use super::inferior;
use super::routes::Routes;
use super::search::Search;
use super::state::State;
use crate::order::Order;

/// How many moves are examined; each costs a search for connections.
const SHORTLIST: usize = 24;

/// The best moves, best first, in a proven position whose board has no winner yet. If the mover is
/// winning, all of them win.
pub fn best_moves(search: &mut Search, state: State) -> Vec<Index> {
    let root = search.root(state);
    let (proof, stubborn) = {
        let graph = search.graph();
        let node = graph.node(root);
        let proof = node.proof.expect("the position is proven");
        (proof.carried_back(&node.state, &state), node.best_edge().map(|edge| edge.cell))
    };
    let routes = Routes::new(&state, proof.winner);
    let mut shortlist: Vec<_> = (proof.carrier | routes.shortest()).iter().collect();
    shortlist.order_by_key(|&cell| (routes.length_through(cell), !proof.carrier.contains(cell)));
    shortlist.truncate(SHORTLIST);

    let mut outcomes: Vec<_> =
        shortlist.into_iter().map(|cell| (cell, known_proof(search, state.after(cell)))).collect();
    let needed = |proof: Option<Proof>| proof.map_or(u32::MAX, |proof| proof.carrier.len());
    let first = if proof.winner == state.mover {
        // Without a key the connection is already complete, and no move can spoil it.
        let is_safe = |after: Option<Proof>| {
            proof.key.is_none() || after.is_some_and(|after| after.winner == state.mover)
        };
        outcomes.retain(|&(cell, after)| is_safe(after) || Some(cell) == proof.key);
        outcomes.order_by_key(|&(cell, after)| {
            (after.is_none(), routes.length_through(cell), needed(after))
        });
        proof.key.filter(|_| outcomes.is_empty())
    } else {
        let can_be_ignored = |after: Option<Proof>| after.is_some_and(|after| after.key.is_none());
        outcomes.order_by_key(|&(cell, after)| {
            let blocks_last_gap = routes.length_through(cell) == 1;
            (!blocks_last_gap, can_be_ignored(after), Reverse(needed(after)))
        });
        stubborn
    };
    let rest = outcomes.into_iter().map(|(cell, _)| cell).filter(|&cell| Some(cell) != first);
    first.into_iter().chain(rest).collect()
}

/// A proof that takes no search: one already stored, or one from the connections.
fn known_proof(search: &mut Search, state: State) -> Option<Proof> {
    let filled = inferior::filled(state);
    let stored = search.graph().get(filled.key()).map(|node| node.proof);
    let proof = stored.unwrap_or_else(|| match search.finder().assess(&filled) {
        Assessment::Decided(proof) => Some(proof),
        Assessment::Open(_) => None,
    });
    proof.map(|proof| proof.carried_back(&filled, &state))
}
