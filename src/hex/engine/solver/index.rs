//! Finds, among many proofs, those whose stones and cells a position holds.
//!
//! It is a binary tree whose every branch knows what all the proofs below it need.

use super::win::Win;
use crate::hex::engine::bits::{Bits, Index};
use crate::order::Order;

/// A leaf with more proofs than this is split in two.
const LEAF: usize = 32;

/// What a proof asks of a position.
#[derive(Clone, Copy)]
pub struct Needs<const W: usize> {
    pub stones: Bits<W>,
    /// The cells that the loser must not have.
    pub zone: Bits<W>,
}

impl<const W: usize> Needs<W> {
    /// Whether they are met, or would be by one more stone.
    #[inline]
    fn are_within_reach(&self, winner: Bits<W>, loser: Bits<W>) -> bool {
        !self.zone.meets(loser) && (self.stones - winner).is_at_most_one()
    }

    fn shared_with(self, other: Self) -> Self {
        Self { stones: self.stones & other.stones, zone: self.zone & other.zone }
    }

    fn cover(self, other: Self) -> bool {
        other.stones.within(self.stones) && other.zone.within(self.zone)
    }

    const fn part(&self, of_stones: bool) -> Bits<W> {
        if of_stones { self.stones } else { self.zone }
    }
}

/// A proof that holds with the loser to move.
#[derive(Clone, Copy)]
pub struct Entry<const W: usize> {
    pub needs: Needs<W>,
    /// For a way to one edge, the stones that it joins to that edge if they are of one chain.
    pub anchors: Bits<W>,
    /// The visits that it took.
    work: u32,
}

impl<const W: usize> Entry<W> {
    pub fn new(stones: Bits<W>, carrier: Bits<W>, anchors: Bits<W>, work: u32) -> Self {
        Self { needs: Needs { stones, zone: stones | carrier }, anchors, work }
    }
}

struct Branch<const W: usize> {
    common: Needs<W>,
    content: Content<W>,
}

enum Content<const W: usize> {
    Leaf(Vec<Entry<W>>),
    /// The proofs that do without a cell or a stone, then those that need it.
    Fork {
        cell: Index,
        of_stones: bool,
        branches: Box<[Branch<W>; 2]>,
    },
}

pub struct SubsetIndex<const W: usize> {
    root: Option<Branch<W>>,
    /// Counts those that a better proof has replaced, too.
    added: usize,
    limit: usize,
}

impl<const W: usize> SubsetIndex<W> {
    pub const fn new(bytes: usize) -> Self {
        Self { root: None, added: 0, limit: bytes }
    }

    /// Allows for the spare room in leaves.
    pub const fn bytes(&self) -> usize {
        self.added * 2 * size_of::<Entry<W>>()
    }

    /// When memory is full, the half of the proofs that took least work is dropped first.
    pub fn add(&mut self, entry: Entry<W>) {
        if self.bytes() >= self.limit {
            let mut entries = self.entries();
            entries.order_by_key(|entry| entry.work);
            *self = Self::new(self.limit);
            entries[entries.len().div_ceil(2)..].iter().for_each(|&entry| self.insert(entry));
        }
        self.insert(entry);
    }

    fn insert(&mut self, entry: Entry<W>) {
        self.root.get_or_insert_with(|| Branch::of(vec![entry])).add(entry);
        self.added += 1;
    }

    /// Reports each proof that holds as the stones stand, or after one more of the winner's, with
    /// its anchors.
    pub fn find(&self, winner: Bits<W>, loser: Bits<W>, found: &mut dyn FnMut(Win<W>, Bits<W>)) {
        if let Some(root) = &self.root {
            root.find(winner, loser, found);
        }
    }

    pub fn entries(&self) -> Vec<Entry<W>> {
        let (mut entries, mut pending) = (Vec::new(), Vec::from_iter(&self.root));
        while let Some(branch) = pending.pop() {
            match &branch.content {
                Content::Leaf(leaf) => entries.extend(leaf),
                Content::Fork { branches, .. } => pending.extend(branches.iter()),
            }
        }
        entries
    }
}

impl<const W: usize> Branch<W> {
    fn of(entries: Vec<Entry<W>>) -> Self {
        let common = entries.iter().map(|entry| entry.needs).reduce(Needs::shared_with);
        Self { common: common.expect("no leaf is empty"), content: Content::Leaf(entries) }
    }

    fn add(&mut self, entry: Entry<W>) {
        self.common = self.common.shared_with(entry.needs);
        match &mut self.content {
            Content::Fork { cell, of_stones, branches } => {
                branches[usize::from(entry.needs.part(*of_stones).contains(*cell))].add(entry);
            }
            Content::Leaf(entries) => {
                entries.retain(|old| !old.needs.cover(entry.needs));
                entries.push(entry);
                if entries.len() > LEAF {
                    self.content = fork(std::mem::take(entries));
                }
            }
        }
    }

    fn find(&self, winner: Bits<W>, loser: Bits<W>, found: &mut dyn FnMut(Win<W>, Bits<W>)) {
        match &self.content {
            Content::Fork { branches, .. } => {
                for branch in branches.iter().filter(|it| it.common.are_within_reach(winner, loser))
                {
                    branch.find(winner, loser, found);
                }
            }
            Content::Leaf(entries) => {
                for entry in entries.iter().filter(|it| it.needs.are_within_reach(winner, loser)) {
                    let Needs { stones, zone } = entry.needs;
                    let key = (stones - winner).iter().next();
                    found(
                        Win { stones: zone & winner, carrier: zone - winner, key },
                        entry.anchors,
                    );
                }
            }
        }
    }
}

/// Splits proofs, no two of them alike, as evenly as one question can.
fn fork<const W: usize>(entries: Vec<Entry<W>>) -> Content<W> {
    let questions = [false, true].into_iter().flat_map(|of_stones| {
        let mut counts = vec![0; Bits::<W>::CAPACITY];
        let cells = entries.iter().flat_map(|entry| entry.needs.part(of_stones).iter());
        cells.for_each(|cell| counts[usize::from(cell)] += 1);
        (0..).zip(counts).map(move |(cell, count): (Index, usize)| (count, cell, of_stones))
    });
    let (_, cell, of_stones) = questions
        .max_by_key(|&(count, ..)| count.min(entries.len() - count))
        .expect("a board has cells");
    let needs_it = |entry: &Entry<W>| entry.needs.part(of_stones).contains(cell);
    let (with, without) = entries.into_iter().partition(needs_it);
    Content::Fork { cell, of_stones, branches: Box::new([without, with].map(Branch::of)) }
}
