//! What a search found, in the terms of the rules.

use nanoserde::{DeBin, SerBin};

use super::bits::Index;
use super::endgame;
use super::search::{Edge, Graph, Node, Search, sharpened};
use super::state::{Key, State};
use super::tuning::sharpness;
use crate::hex::{Cell, Color};
use crate::order::Order;

const MAX_LINE: usize = 12;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Analysis {
    /// For the side to move.
    pub win_chance: f32,
    /// The winner, if certain.
    pub proven: Option<Color>,
    pub visits: u32,
    /// Best first, and never empty.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Candidate {
    pub cell: Cell,
    pub win_chance: f32,
    pub proven: Option<Color>,
    pub visits: u32,
    /// The net's first instinct; 0 where the connections decide the position without it.
    pub prior: f32,
    /// The expected play, starting with `cell`.
    pub line: Vec<Cell>,
}

impl Analysis {
    pub fn best(&self) -> Cell {
        self.candidates[0].cell
    }

    pub(super) fn of(search: &mut Search, state: State) -> Self {
        let root = search.root(state);
        let proof = search.graph().node(root).proof;
        let Some(proof) = proof else { return Self::undecided(&search.graph(), root) };

        let moves = endgame::best_moves(search, state);
        let graph = search.graph();
        let node = graph.node(root);
        let certain = |cell| Candidate {
            win_chance: node.value,
            proven: Some(proof.winner),
            ..candidate(&graph, node, cell)
        };
        let candidates = moves.into_iter().map(certain).collect();
        Self { win_chance: node.value, proven: Some(proof.winner), visits: node.visits, candidates }
    }

    pub(super) fn undecided(graph: &Graph, root: Key) -> Self {
        let node = graph.node(root);
        let mut live: Vec<_> = node.live_edges().filter(|edge| edge.visits > 0).collect();
        live.order_by(|a, b| b.merit().total_cmp(&a.merit()));
        let mut moves: Vec<_> = live.iter().map(|edge| edge.cell).collect();
        if moves.is_empty() {
            moves.push(node.select());
        }
        moves.extend(
            node.edges.iter().map(|edge| edge.cell).filter(|&cell| !node.region.contains(cell)),
        );
        let candidates = moves.into_iter().map(|cell| candidate(graph, node, cell)).collect();
        let win_chance = calibrated(node, node.value);
        Self { win_chance, proven: None, visits: node.visits, candidates }
    }
}

/// The chance of a win at full strength, given the search's own value for a position or its move.
fn calibrated(node: &Node, value: f32) -> f32 {
    sharpened(value, sharpness(node.state.geometry().size))
}

fn candidate(graph: &Graph, node: &Node, cell: Index) -> Candidate {
    let geometry = node.state.geometry();
    let edge = node.edges.iter().find(|edge| edge.cell == cell);
    let untried = node.untried.iter().find(|&&(untried, _)| untried == cell);
    let value = edge.filter(|edge| edge.visits > 0).map_or(node.value, |edge| edge.value);
    let refuted = !node.region.contains(cell);
    let reply = |edge: &&Edge| graph.get(edge.child?)?.best_edge();
    let replies = std::iter::successors(edge, reply).skip(1).map(|edge| edge.cell);
    Candidate {
        cell: geometry.cell(cell),
        win_chance: if refuted { 0.0 } else { calibrated(node, value) },
        proven: refuted.then_some(node.state.mover.opponent()),
        visits: edge.map_or(0, |edge| edge.visits),
        prior: edge.map(|edge| edge.prior).or(untried.map(|&(_, prior)| prior)).unwrap_or(0.0),
        line: [cell]
            .into_iter()
            .chain(replies)
            .take(MAX_LINE)
            .map(|cell| geometry.cell(cell))
            .collect(),
    }
}
