//! The positions searched so far. One table serves as tree, evaluation cache and store of proofs.

use foldhash::HashMap;

use super::node::Node;
use crate::hex::engine::bits::Index;
use crate::hex::engine::connections::Proof;
use crate::hex::engine::inferior;
use crate::hex::engine::state::{Key, State};
use crate::hex::engine::tuning::MEMORY_LIMIT;

#[derive(Default)]
pub struct Graph {
    nodes: HashMap<Key, Box<Node>>,
    bytes: usize,
}

/// The moves of one visit, each with the node that it leaves.
pub type Path = Vec<(Key, Index)>;

/// Where a descent ended.
pub enum Leaf {
    Known(Key),
    New(State),
}

impl Graph {
    pub fn get(&self, key: Key) -> Option<&Node> {
        self.nodes.get(&key).map(Box::as_ref)
    }

    /// A node that is known to be stored, such as the root.
    pub fn node(&self, key: Key) -> &Node {
        &self.nodes[&key]
    }

    /// Adds a node, unless another thread got there first.
    pub fn insert(&mut self, node: Node) -> Key {
        let key = node.state.key();
        self.nodes.entry(key).or_insert_with(|| {
            self.bytes += node.bytes();
            Box::new(node)
        });
        key
    }

    /// Walks down from `root`, starting with the move `first` if one is given.
    pub fn descend(&mut self, root: Key, mut first: Option<Index>, path: &mut Path) -> Leaf {
        path.clear();
        let (mut key, mut visits_seen) = (root, u32::MAX);
        loop {
            let node = self.nodes.get_mut(&key).expect("the walk only enters stored nodes");
            // A node that was searched further along another line has news without a new visit.
            if node.proof.is_some() || node.visits > visits_seen {
                return Leaf::Known(key);
            }
            let cell = first.take().unwrap_or_else(|| node.select());
            let state = node.state;
            let Some(edge) = node.edge_mut(cell) else { return Leaf::Known(key) };
            visits_seen = edge.visits + u32::from(edge.pending);
            edge.pending += 1;
            path.push((key, cell));

            key = match edge.child.filter(|child| self.nodes.contains_key(child)) {
                Some(child) => child,
                None => {
                    let child = inferior::filled(state.after(cell));
                    match child.key() {
                        key if self.nodes.contains_key(&key) => key,
                        _ => return Leaf::New(child),
                    }
                }
            };
        }
    }

    pub fn back_up(&mut self, path: &Path, leaf: Key) {
        let mut child = self.nodes[&leaf].summary(leaf);
        for &(key, cell) in path.iter().rev() {
            let node = self.nodes.get_mut(&key).expect("nothing is pruned during a visit");
            node.update(cell, &child);
            child = node.summary(key);
        }
    }

    /// Takes over a proof of a stored node that was found by other means.
    pub fn settle(&mut self, key: Key, proof: Proof) {
        self.nodes.get_mut(&key).expect("the node is stored").settle(proof);
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MEMORY_LIMIT
    }

    /// Frees half the memory: first positions that cannot follow `root`, then the least visited.
    /// Edges keep their statistics, so a dropped node is simply searched again.
    pub fn prune(&mut self, root: Key) {
        let start = self.nodes[&root].state;
        let can_follow = |state: &State| {
            state.geometry().size == start.geometry().size && state.empty().within(start.empty())
        };
        let mut min_visits = 1;
        while self.bytes > MEMORY_LIMIT / 2 {
            self.nodes.retain(|&key, node| {
                key == root || (node.visits >= min_visits && can_follow(&node.state))
            });
            self.bytes = self.nodes.values().map(|node| node.bytes()).sum();
            min_visits *= 2;
        }
    }
}
