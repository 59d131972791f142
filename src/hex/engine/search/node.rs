//! One position in the search graph: its moves, their statistics and what has been proven.

use crate::hex::engine::bits::{Cells, Index};
use crate::hex::engine::connections::Proof;
use crate::hex::engine::state::{Key, State};
use crate::hex::engine::tuning::{CAUTION, DECIDED_EXPLORATION, EXPLORATION, FIRST_PLAY_PENALTY};

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Index,
    pub prior: f32,
    pub visits: u32,
    /// The mover's win chance after this move, as of its latest visit.
    pub value: f32,
    pub child: Option<Key>,
    /// Visits that other threads have begun and not finished.
    pub pending: u16,
}

impl Edge {
    /// Ranks moves once the search is over: the win chance, less a margin for few visits.
    pub fn merit(&self) -> f32 {
        self.value - CAUTION / (self.visits as f32).sqrt()
    }
}

pub struct Node {
    /// Has its dead and captured cells filled, so that more lines transpose.
    pub state: State,
    pub proof: Option<Proof>,
    /// The net's win chance for the mover.
    pub instinct: f32,
    /// The mover's win chance, averaged over the moves that are not refuted.
    pub value: f32,
    pub visits: u32,
    pub edges: Vec<Edge>,
    /// Moves without an edge yet, and their priors, likeliest last.
    pub untried: Vec<(Index, f32)>,
    /// Every move outside this region is proven to lose, by a proof within `refutations`.
    pub region: Cells,
    refutations: Cells,
}

impl Node {
    pub fn decided(state: State, proof: Proof) -> Self {
        let mut node = Self::open(state, 0.0, Vec::new(), state.empty(), Cells::NONE);
        node.settle(proof);
        node.instinct = node.value;
        node
    }

    pub fn open(
        state: State,
        value: f32,
        mut untried: Vec<(Index, f32)>,
        region: Cells,
        refutations: Cells,
    ) -> Self {
        untried.sort_by(|a, b| a.1.total_cmp(&b.1));
        let edges = Vec::new();
        Self {
            state,
            proof: None,
            instinct: value,
            value,
            visits: 1,
            edges,
            untried,
            region,
            refutations,
        }
    }

    /// The tried moves that are not refuted.
    pub fn live_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| self.region.contains(edge.cell))
    }

    pub fn live_moves(&self) -> usize {
        self.live_edges().count() + self.untried.len()
    }

    /// The best move tried; in a lost position, the one that took longest to refute.
    pub fn best_edge(&self) -> Option<&Edge> {
        match self.proof {
            None => self.live_edges().max_by(|a, b| a.merit().total_cmp(&b.merit())),
            Some(Proof { key: Some(key), .. }) => self.edges.iter().find(|edge| edge.cell == key),
            Some(_) => self.edges.iter().max_by_key(|edge| edge.visits),
        }
    }

    /// The most promising move to look at next (PUCT). The node must be undecided.
    pub fn select(&self) -> Index {
        let (mut visits, mut tried_mass) = (0, 0.0);
        for edge in self.live_edges() {
            visits += edge.visits + u32::from(edge.pending);
            tried_mass += edge.prior;
        }
        // Refuted moves hand their share of the policy to the rest.
        let refuted = self.edges.len() - self.live_edges().count();
        let mass = match refuted {
            0 => 1.0,
            _ => tried_mass + self.untried.iter().map(|&(_, prior)| prior).sum::<f32>(),
        };
        // Win chances bunch up near 0 and 1, where the same exploration would drown them.
        let spread = 2.0 * (self.value * (1.0 - self.value)).max(0.0).sqrt();
        let scale = DECIDED_EXPLORATION + (1.0 - DECIDED_EXPLORATION) * spread;
        let pull = EXPLORATION * scale * (visits as f32 + 1.0).sqrt() / mass;
        let first_play = self.value - FIRST_PLAY_PENALTY * scale * (tried_mass / mass).sqrt();

        let tried = self.live_edges().map(|edge| {
            // Counting pending visits as losses sends other threads elsewhere.
            let begun = (edge.visits + u32::from(edge.pending)) as f32;
            let value = edge.value * edge.visits as f32 / begun.max(1.0);
            (edge.cell, value + pull * edge.prior / (1.0 + begun))
        });
        let fresh = self.untried.last().map(|&(cell, prior)| (cell, first_play + pull * prior));
        let best = tried.chain(fresh).max_by(|a, b| a.1.total_cmp(&b.1));
        best.expect("an undecided node has a live move").0
    }

    /// The edge for a move, made if need be; `None` if the move is not one of this node's.
    pub fn edge_mut(&mut self, cell: Index) -> Option<&mut Edge> {
        if let Some(nth) = self.edges.iter().position(|edge| edge.cell == cell) {
            return self.edges.get_mut(nth);
        }
        let nth = self.untried.iter().rposition(|&(untried, _)| untried == cell)?;
        let (_, prior) = self.untried.remove(nth);
        Some(self.edges.push_mut(Edge {
            cell,
            prior,
            visits: 0,
            value: 0.0,
            child: None,
            pending: 0,
        }))
    }

    /// Finishes a visit through `cell`, given what its child now knows.
    pub fn update(&mut self, cell: Index, child: &Summary) {
        if let Some(edge) = self.edge_mut(cell) {
            edge.pending = edge.pending.saturating_sub(1);
            edge.visits += 1;
            edge.value = 1.0 - child.value;
            edge.child = Some(child.key);
        }
        self.visits += 1;
        if self.proof.is_some() {
            return;
        }
        match child.proof.map(|(proof, state)| proof.carried_back(&state, &self.state)) {
            Some(proof) if proof.winner == self.state.mover => {
                self.settle(Proof { key: Some(cell), ..proof });
            }
            Some(proof) if self.region.contains(cell) => self.refute(proof.carrier),
            _ => self.average(),
        }
    }

    /// A refutation also answers every other move that stays out of its carrier.
    fn refute(&mut self, carrier: Cells) {
        self.region &= carrier;
        self.refutations |= carrier;
        self.untried.retain(|&(cell, _)| carrier.contains(cell));
        if self.live_moves() == 0 {
            self.settle(Proof::of_loss(&self.state, self.refutations, self.region));
        } else {
            self.average();
        }
    }

    fn average(&mut self) {
        let (total, weight) =
            self.live_edges().fold((self.instinct, 1.0), |(total, weight), edge| {
                (total + edge.value * edge.visits as f32, weight + edge.visits as f32)
            });
        self.value = total / weight;
    }

    pub fn settle(&mut self, proof: Proof) {
        self.value = f32::from(proof.winner == self.state.mover);
        self.proof = Some(proof);
        self.untried = Vec::new();
    }

    pub fn summary(&self, key: Key) -> Summary {
        Summary { key, value: self.value, proof: self.proof.map(|proof| (proof, self.state)) }
    }

    /// Roughly what the node occupies, allowing for edges yet to come.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.untried.capacity() * size_of::<(Index, f32)>()
            + self.edges.capacity().max(8) * size_of::<Edge>()
    }
}

/// What a parent needs to know about its child.
pub struct Summary {
    key: Key,
    value: f32,
    proof: Option<(Proof, State)>,
}
