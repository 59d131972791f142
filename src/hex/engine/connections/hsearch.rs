//! H-search (Anshelevich), grown outwards from one colour's two edges.
//!
//! A *full* connection holds even if the opponent moves first; a *semi* connection holds once its
//! owner plays its key. The empty cells that either needs are its *carrier*. Two rules build them:
//! a connection extends over a hop whose carrier it does not share, and semi connections that no
//! single stone can all break make a full one.
//!
//! Keeping only connections to an edge is what makes this cheap enough for every search node. On
//! its own that would miss two routes which part at a chain and so share the way from there to
//! the edge. Each connection therefore remembers its *base*, the last fully connected chain that
//! it passed: a stone inside a shared base is answered there and breaks nothing.

use super::{Crossing, Known, Reach, Span, Threats};
use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Cells, Index};
use crate::hex::engine::geometry::Geometry;
use crate::hex::engine::state::{Chain, State};

const MAX_FULLS: usize = 4;
const MAX_SEMIS: usize = 8;
const MAX_CROSSING_SEMIS: usize = 24;

/// An index into `HSearch::bases`.
type BaseId = u16;
const EDGE: BaseId = 0;

#[derive(Clone, Copy, PartialEq)]
struct Connection<const W: usize> {
    carrier: Bits<W>,
    /// The base towards the near edge and towards the far edge.
    bases: [BaseId; 2],
    /// The move that completes a semi connection; `None` for a full one.
    key: Option<Index>,
}

/// A chain's full connection to an edge, and the base that it rests on in turn.
struct Base<const W: usize> {
    carrier: Bits<W>,
    parent: BaseId,
}

/// A direct link from one point (an empty cell or a chain) to another: touching, or a bridge.
#[derive(Clone, Copy)]
struct Hop<const W: usize> {
    carrier: Bits<W>,
    to: Index,
}

/// The connections from one point to one edge.
#[derive(Default)]
struct Found<const W: usize> {
    fulls: Vec<Connection<W>>,
    semis: Vec<Connection<W>>,
}

/// Buffers for boards that fit in `W` words, reused from one search to the next.
#[derive(Default)]
pub struct HSearch<const W: usize> {
    empty: Bits<W>,
    /// The empty cells and the roots of the colour's chains.
    points: Bits<W>,
    hops: Vec<Vec<Hop<W>>>,
    /// How many of each point's hops, the first ones, join two empty cells.
    plain_hops: Vec<usize>,
    found: [Vec<Found<W>>; 2],
    bases: Vec<Base<W>>,
    queue: std::collections::VecDeque<(Index, Connection<W>)>,
    merged: Vec<Connection<W>>,
    /// The semi connections from edge to edge, smallest first.
    crossings: Vec<Connection<W>>,
}

impl<const W: usize> HSearch<W> {
    pub fn run(&mut self, state: &State, chains: &[Chain], color: Color) -> Span {
        let chains = || chains.iter().filter(move |chain| chain.color == color);
        let geometry = state.geometry();
        self.reset(state);
        let bridges = self.add_hops_of_chains(geometry, chains());

        let reach = [0, 1].map(|side| {
            let edge = geometry.edges[color as usize][side];
            let touching = chains().filter(|chain| chain.stones.meets(edge));
            for point in touching.map(|chain| chain.root).chain((edge & state.empty()).iter()) {
                let direct = Connection { carrier: Bits::NONE, bases: [EDGE; 2], key: None };
                self.add_full(side, point, direct);
            }
            self.spread(side);
            self.reach(side, chains())
        });
        Span { reach, bridges, crossing: self.cross() }
    }

    /// After [`Self::run`], the smallest carrier that joins a chain to an edge without resting on
    /// another chain's connection.
    pub fn template(&self, side: usize, root: Index) -> Option<Cells> {
        let fulls = self.found[side][usize::from(root)].fulls.iter();
        let direct = fulls.filter(|full| self.bases[usize::from(full.bases[side])].parent == EDGE);
        direct.map(|full| full.carrier.resized()).min_by_key(|carrier| carrier.len())
    }

    /// After a [`Self::run`] that found no full crossing, builds on the `known` connections too,
    /// and returns the carrier and key of each connection from edge to edge.
    pub fn crossings(&mut self, known: &[Known]) -> Vec<(Cells, Option<Index>)> {
        let mut is_news = false;
        for &Known { side, point, carrier, key } in known {
            let connection = Connection { carrier: carrier.resized(), bases: [EDGE; 2], key };
            if !covers(&self.found[side][usize::from(point)].fulls, connection.carrier) {
                match key {
                    Some(_) => self.add_semi(side, point, connection),
                    None => self.add_full(side, point, connection),
                }
                is_news |= !self.queue.is_empty();
                self.spread(side);
            }
        }
        if is_news && let Crossing::Full(carrier) = self.cross() {
            return vec![(carrier, None)];
        }
        self.crossings.iter().map(|semi| (semi.carrier.resized(), semi.key)).collect()
    }

    fn reset(&mut self, state: &State) {
        let (area, empty) = (state.geometry().area(), state.empty().resized());
        // The other colour's search has often just been here.
        if (area, empty) == (self.hops.len(), self.empty) {
            self.hops.iter_mut().zip(&self.plain_hops).for_each(|(hops, &len)| hops.truncate(len));
        } else {
            self.empty = empty;
            self.hops.resize_with(area, Vec::new);
            self.hops.iter_mut().for_each(Vec::clear);
            self.add_hops_between_cells(state);
            self.plain_hops.clear();
            self.plain_hops.extend(self.hops.iter().map(Vec::len));
        }
        self.points = empty;
        for side in &mut self.found {
            side.resize_with(area, Found::default);
            for found in side {
                found.fulls.clear();
                found.semis.clear();
            }
        }
        self.bases.clear();
        self.bases.push(Base { carrier: Bits::NONE, parent: EDGE });
    }

    fn join(&mut self, a: Index, b: Index, carrier: Bits<W>) {
        self.hops[usize::from(a)].push(Hop { carrier, to: b });
        self.hops[usize::from(b)].push(Hop { carrier, to: a });
    }

    fn add_hops_between_cells(&mut self, state: &State) {
        let (geometry, empty) = (state.geometry(), state.empty());
        for cell in self.empty.iter() {
            let ring = geometry.ring(cell);
            // Half the directions suffice, since `join` works both ways.
            for direction in (0..3).filter(|&direction| empty.contains(ring[direction])) {
                let (left, right) = (ring[direction], ring[direction + 1]);
                self.join(cell, left, Bits::NONE);
                let across = geometry.ring(left)[direction + 1];
                if empty.contains(right) && empty.contains(across) {
                    self.join(cell, across, Bits::of(left) | Bits::of(right));
                }
            }
        }
    }

    /// Returns the carriers of the bridges between chains.
    fn add_hops_of_chains<'a>(
        &mut self,
        geometry: &Geometry,
        chains: impl Iterator<Item = &'a Chain> + Clone,
    ) -> Cells {
        let mut bridges = Bits::NONE;
        for (nth, chain) in chains.clone().enumerate() {
            self.points.insert(chain.root);
            let liberties: Bits<W> = chain.liberties.resized();
            liberties.iter().for_each(|cell| self.join(chain.root, cell, Bits::NONE));
            let outskirts = geometry.around(chain.liberties).resized() & (self.empty - liberties);
            for cell in outskirts.iter() {
                if let Some(carrier) = (liberties & geometry.neighbors(cell).resized()).pair() {
                    self.join(chain.root, cell, carrier);
                }
            }
            for other in chains.clone().take(nth) {
                if let Some(carrier) = (liberties & other.liberties.resized()).pair() {
                    self.join(chain.root, other.root, carrier);
                    bridges |= carrier;
                }
            }
        }
        bridges.resized()
    }

    /// Extends every waiting connection over its point's hops, until nothing new turns up.
    fn spread(&mut self, side: usize) {
        while let Some((point, connection)) = self.queue.pop_front() {
            let found = &self.found[side][usize::from(point)];
            let list = if connection.key.is_some() { &found.semis } else { &found.fulls };
            if !list.iter().any(|kept| kept.carrier == connection.carrier) {
                continue;
            }
            let mut onward = connection;
            if self.empty.contains(point) {
                onward.carrier |= Bits::of(point);
                onward.key = Some(point);
            }
            for nth in 0..self.hops[usize::from(point)].len() {
                let hop = self.hops[usize::from(point)][nth];
                if onward.carrier.contains(hop.to) || onward.carrier.meets(hop.carrier) {
                    continue;
                }
                let extended = Connection { carrier: onward.carrier | hop.carrier, ..onward };
                if covers(&self.found[side][usize::from(hop.to)].fulls, extended.carrier) {
                    continue;
                }
                match extended.key {
                    Some(_) => self.add_semi(side, hop.to, extended),
                    None => self.add_full(side, hop.to, extended),
                }
            }
        }
    }

    fn add_full(&mut self, side: usize, point: Index, mut full: Connection<W>) {
        let found = &mut self.found[side][usize::from(point)];
        if covers(&found.fulls, full.carrier) || !make_room(&mut found.fulls, &full, MAX_FULLS) {
            return;
        }
        found.semis.retain(|semi| !full.carrier.within(semi.carrier));
        if !self.empty.contains(point) {
            self.bases.push(Base { carrier: full.carrier, parent: full.bases[side] });
            full.bases[side] = (self.bases.len() - 1) as BaseId;
        }
        found.fulls.push(full);
        self.queue.push_back((point, full));
    }

    fn add_semi(&mut self, side: usize, point: Index, semi: Connection<W>) {
        let semis = &mut self.found[side][usize::from(point)].semis;
        if covers(semis, semi.carrier) {
            return;
        }
        merge(&self.bases, semis, semi, &mut self.merged);
        if make_room(semis, &semi, MAX_SEMIS) {
            semis.push(semi);
            // Through an empty cell it would need a second key.
            if !self.empty.contains(point) {
                self.queue.push_back((point, semi));
            }
        }
        while let Some(full) = self.merged.pop() {
            self.add_full(side, point, full);
        }
    }

    fn reach<'a>(&self, side: usize, chains: impl Iterator<Item = &'a Chain>) -> Reach {
        let mut reach = Reach::default();
        let mut note = |cells: Cells, found: &Found<W>| {
            if found.fulls.iter().any(|full| full.carrier.is_empty()) {
                reach.solid |= cells;
            }
            if !found.fulls.is_empty() {
                reach.full |= cells;
            } else if !found.semis.is_empty() {
                reach.semi |= cells;
            }
        };
        let found = &self.found[side];
        self.empty.iter().for_each(|cell| note(Cells::of(cell), &found[usize::from(cell)]));
        let mut soft_spots = Bits::NONE;
        for chain in chains {
            let found = &found[usize::from(chain.root)];
            note(chain.stones, found);
            let carriers = found.fulls.iter().map(|full| full.carrier);
            soft_spots |= carriers.reduce(|a, b| a & b).unwrap_or_default();
        }
        Reach { soft_spots: soft_spots.resized(), ..reach }
    }

    /// Joins connections to the near edge with connections to the far edge where they meet.
    fn cross(&mut self) -> Crossing {
        let mut semis = Vec::new();
        let mut fulls = Vec::new();
        for point in self.points.iter() {
            let [near, far] = self.found.each_ref().map(|side| &side[usize::from(point)]);
            let key = self.empty.contains(point).then_some(point);
            let mut meet = |near: &[Connection<W>], far: &[Connection<W>]| {
                for (a, b) in near.iter().flat_map(|a| far.iter().map(move |b| (a, b))) {
                    if a.carrier.meets(b.carrier) {
                        continue;
                    }
                    let whole = Connection {
                        carrier: a.carrier | b.carrier | key.map_or(Bits::NONE, Bits::of),
                        bases: [a.bases[0], b.bases[1]],
                        key: key.or(a.key).or(b.key),
                    };
                    if whole.key.is_none() {
                        fulls.push(whole);
                    } else if !covers(&semis, whole.carrier) {
                        merge(&self.bases, &semis, whole, &mut fulls);
                        if make_room(&mut semis, &whole, MAX_CROSSING_SEMIS) {
                            semis.push(whole);
                        }
                    }
                }
            };
            meet(&near.fulls, &far.fulls);
            if key.is_none() {
                meet(&near.fulls, &far.semis);
                meet(&near.semis, &far.fulls);
            }
        }
        if let Some(full) = fulls.iter().min_by_key(|full| full.carrier.len()) {
            return Crossing::Full(full.carrier.resized());
        }
        semis.sort_by_cached_key(|semi| semi.carrier.len());
        self.crossings = semis;
        threats(&self.crossings).map_or(Crossing::None, Crossing::Semi)
    }
}

/// Sums up the semi connections from edge to edge, given smallest first.
fn threats<const W: usize>(semis: &[Connection<W>]) -> Option<Threats> {
    let smallest = semis.first()?;
    let (mut must_play, mut union) = (smallest.carrier, smallest.carrier);
    for semi in semis {
        if !must_play.within(semi.carrier) {
            must_play &= semi.carrier;
            union |= semi.carrier;
        }
    }
    Some(Threats {
        key: smallest.key?,
        carrier: smallest.carrier.resized(),
        must_play: must_play.resized(),
        union: union.resized(),
    })
}

/// Whether one of `connections` already manages with these cells or fewer.
#[inline]
fn covers<const W: usize>(connections: &[Connection<W>], carrier: Bits<W>) -> bool {
    connections.iter().any(|connection| connection.carrier.within(carrier))
}

/// Drops what `new` makes redundant, or else the largest if the list is full. Returns false if
/// `new` itself would be the largest.
#[inline]
fn make_room<const W: usize>(
    list: &mut Vec<Connection<W>>,
    new: &Connection<W>,
    limit: usize,
) -> bool {
    list.retain(|old| !new.carrier.within(old.carrier));
    if list.len() >= limit {
        let sizes = list.iter().map(|old| old.carrier.len()).enumerate();
        match sizes.max_by_key(|&(_, size)| size) {
            Some((largest, size)) if size > new.carrier.len() => list.swap_remove(largest),
            _ => return false,
        };
    }
    true
}

/// Adds to `fulls` the full connections that `new` forms with `semis`: all pairs, and failing
/// that one larger set, chosen greedily.
fn merge<const W: usize>(
    bases: &[Base<W>],
    semis: &[Connection<W>],
    new: Connection<W>,
    fulls: &mut Vec<Connection<W>>,
) {
    let carrier_of =
        |ids: [BaseId; 2]| bases[usize::from(ids[0])].carrier | bases[usize::from(ids[1])].carrier;
    let overlap = semis.iter().fold(new.carrier, |overlap, semi| overlap & semi.carrier);
    if !overlap.within(carrier_of(new.bases)) {
        return;
    }
    let unite = |a: Connection<W>, b: &Connection<W>| Connection {
        carrier: a.carrier | b.carrier,
        bases: [0, 1].map(|side| shared_base(bases, a.bases[side], b.bases[side])),
        key: None,
    };
    let before = fulls.len();
    for semi in semis {
        let pair = unite(new, semi);
        if (new.carrier & semi.carrier).within(carrier_of(pair.bases)) {
            fulls.push(pair);
        }
    }
    if fulls.len() > before {
        return;
    }
    let (mut set, mut overlap) = (new, new.carrier);
    for semi in semis {
        if !overlap.within(semi.carrier) {
            set = unite(set, semi);
            overlap &= semi.carrier;
            if overlap.within(carrier_of(set.bases)) {
                return fulls.push(set);
            }
        }
    }
}

/// The last base on the way from the edge to both `a` and `b`. A parent precedes its children.
#[inline]
fn shared_base<const W: usize>(bases: &[Base<W>], mut a: BaseId, mut b: BaseId) -> BaseId {
    while a != b {
        (a, b) = (a.min(b), bases[usize::from(a.max(b))].parent);
    }
    a
}
