//! The positions that have been looked at and are not yet proven, within a fixed amount of memory.

use foldhash::HashMap;

use super::node::Node;
use crate::hex::Color;
use crate::hex::engine::bits::Bits;
use crate::hex::engine::state::State;

/// A filled position. It is its own key, so no two are ever confused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key<const W: usize> {
    mover: Color,
    stones: [Bits<W>; 2],
}

impl<const W: usize> Key<W> {
    pub fn of(state: &State) -> Self {
        Self { mover: state.mover, stones: Color::BOTH.map(|color| state.stones(color).resized()) }
    }

    pub const fn stones(&self, color: Color) -> Bits<W> {
        self.stones[color as usize]
    }
}

pub struct Frontier<const W: usize> {
    nodes: HashMap<Key<W>, Box<Node<W>>>,
    limit: usize,
    /// The bytes added since the nodes were last weighed.
    growth: usize,
}

impl<const W: usize> Frontier<W> {
    /// What the map spends on a node, allowing for its empty slots.
    const SLOT_BYTES: usize = 2 * size_of::<(Key<W>, usize)>();

    pub fn new(limit: usize) -> Self {
        Self { nodes: HashMap::default(), limit, growth: 0 }
    }

    pub fn get(&mut self, key: &Key<W>) -> Option<&mut Node<W>> {
        self.nodes.get_mut(key).map(Box::as_mut)
    }

    pub fn remove(&mut self, key: &Key<W>) -> Option<Box<Node<W>>> {
        self.nodes.remove(key)
    }

    /// Adds a node, unless another thread got there first.
    pub fn insert(&mut self, key: Key<W>, node: Node<W>) {
        self.growth += node.bytes() + Self::SLOT_BYTES;
        if self.growth > self.limit / 4 {
            self.trim(self.limit / 4 * 3);
            self.growth = 0;
        }
        self.nodes.entry(key).or_insert_with(|| Box::new(node));
    }

    pub fn bytes(&self) -> usize {
        self.nodes.values().map(|node| node.bytes() + Self::SLOT_BYTES).sum()
    }

    /// Drops the nodes with least work below them. Their parents keep their numbers, and a node
    /// that is needed again is simply visited again.
    fn trim(&mut self, bytes: usize) {
        let is_in_use = |node: &Node<W>| node.choices.iter().any(|choice| choice.busy > 0);
        for least_work in (0..u32::BITS).map(|power| 1 << power) {
            if self.bytes() <= bytes {
                break;
            }
            self.nodes.retain(|_, node| node.work >= least_work || is_in_use(node));
        }
    }
}
