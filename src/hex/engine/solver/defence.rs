//! What the mover can still do about the ways in which the opponent threatens to win.
//!
//! A move outside any threat's carrier loses. Two arguments rule out moves inside all of them:
//!
//! - A *base* is a part of a threat that safely joins a chain to an edge, and meets the rest only
//!   at that chain. If no threat uses its cells otherwise, a move there is answered there.
//! - Only the threats' cells matter to the attacker. A move is *vulnerable* among them if another
//!   cell touches all that it touches, since the attacker then replies there and misses nothing.

use std::cmp::Reverse;

use super::grid::Grid;
use super::tuning::MOVE_IN_CELLS;
use super::win::{Cut, Win};
use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Index};

#[derive(Clone, Copy, PartialEq)]
struct Base<const W: usize> {
    /// 0 for the near edge and 1 for the far edge.
    side: usize,
    carrier: Bits<W>,
    /// The stones that it needs.
    stones: Bits<W>,
    /// Those of them that are sure to be joined to the edge.
    anchors: Bits<W>,
}

/// An edge, with the stones that count as joined to it.
#[derive(Clone, Copy)]
struct Shore<const W: usize> {
    stones: Bits<W>,
    liberties: Bits<W>,
}

pub enum Outlook<const W: usize> {
    Lost(Win<W>),
    /// The moves to refute, never none. A refutation that needs more cells may add others.
    Open(Bits<W>),
}

pub struct Defence<const W: usize> {
    attacker: Color,
    /// All the attacker's stones.
    stones: Bits<W>,
    empty: Bits<W>,
    /// The moves that no single threat refutes.
    unrefuted: Bits<W>,
    threats: Vec<Win<W>>,
    bases: Vec<Base<W>>,
}

impl<const W: usize> Defence<W> {
    pub const fn new(attacker: Color, stones: Bits<W>, empty: Bits<W>) -> Self {
        Self { attacker, stones, empty, unrefuted: empty, threats: Vec::new(), bases: Vec::new() }
    }

    pub const fn unrefuted(&self) -> Bits<W> {
        self.unrefuted
    }

    pub const fn bytes(&self) -> usize {
        self.threats.capacity() * size_of::<Win<W>>() + self.bases.capacity() * size_of::<Base<W>>()
    }

    /// Takes note of wins that the attacker has if it moves next. Returns whether any is news.
    pub fn add(&mut self, grid: &Grid<W>, threats: impl Iterator<Item = Win<W>>) -> bool {
        let covers = |a: &Win<W>, b: &Win<W>| {
            a.key.is_none() || (b.key.is_some() && a.carrier.within(b.carrier))
        };
        let mut is_news = false;
        for threat in threats {
            if self.threats.iter().any(|old| covers(old, &threat)) {
                continue;
            }
            let threat = threat.shrunk(grid, self.attacker);
            self.threats.retain(|old| !covers(&threat, old));
            self.threats.push(threat);
            self.unrefuted &= threat.carrier;
            if threat.key.is_some() {
                (0..2).for_each(|side| self.add_bases(grid, &threat, side));
            }
            is_news = true;
        }
        is_news
    }

    fn add_bases(&mut self, grid: &Grid<W>, threat: &Win<W>, side: usize) {
        let cuts = threat.cuts(grid, self.attacker, side);
        for &Cut { chain, way } in &cuts {
            let passed = cuts.iter().filter(|other| other.chain.meets(way));
            let base = Base {
                side,
                carrier: way & threat.carrier,
                stones: (way & threat.stones) | chain,
                anchors: passed.fold(chain, |anchors, other| anchors | other.chain),
            };
            if !self.bases.contains(&base) {
                self.bases.push(base);
            }
        }
    }

    /// The mover must not have joined its edges already.
    pub fn outlook(&self, grid: &Grid<W>) -> Outlook<W> {
        if let Some(&win) = self.threats.iter().find(|threat| threat.key.is_none()) {
            return Outlook::Lost(win);
        }
        let mut contested = Bits::NONE;
        loop {
            match self.outlook_with_bases(grid, contested) {
                Ok(outlook) => return outlook,
                Err(cells) => contested |= cells,
            }
        }
    }

    /// Fails with those cells of the chosen bases that an indispensable threat uses otherwise.
    fn outlook_with_bases(
        &self,
        grid: &Grid<W>,
        contested: Bits<W>,
    ) -> Result<Outlook<W>, Bits<W>> {
        let mut safe = Win { stones: Bits::NONE, carrier: Bits::NONE, key: None };
        let shores = [0, 1].map(|side| {
            let edge = grid.edges(self.attacker)[side];
            let usable = self.bases.iter().filter(|base| {
                base.side == side
                    && base.carrier.meets(self.unrefuted)
                    && !base.carrier.meets(contested | safe.carrier)
            });
            let base = usable.max_by_key(|base| {
                ((base.carrier & self.unrefuted).len(), Reverse(base.carrier.len()))
            });
            let stones = grid.flood(base.map_or(edge, |base| edge | base.anchors), self.stones);
            safe.stones |= base.map_or(stones, |base| stones | base.stones);
            safe.carrier |= base.map_or(Bits::NONE, |base| base.carrier);
            Shore { stones, liberties: grid.around(stones) | edge }
        });
        let lost = |stones, carrier| {
            let win =
                Win { stones: safe.stones | stones, carrier: safe.carrier | carrier, key: None };
            Ok(Outlook::Lost(win.shrunk(grid, self.attacker)))
        };
        if shores[0].stones.meets(shores[1].stones) {
            return lost(Bits::NONE, Bits::NONE);
        }

        let cores: Vec<_> = self.threats.iter().map(|threat| core(grid, threat, &shores)).collect();
        let (mut stones, mut carrier) = (Bits::NONE, Bits::NONE);
        let mut must_play = self.empty - safe.carrier;
        let mut moves = must_play;
        loop {
            let useful = cores
                .iter()
                .filter(|core| !moves.within(core.carrier) && !core.carrier.meets(safe.carrier));
            let cost = |core: &&Win<W>| {
                MOVE_IN_CELLS * (moves & core.carrier).len() + (core.carrier - carrier).len()
            };
            let Some(core) = useful.min_by_key(cost) else { break };
            (stones, carrier) = (stones | core.stones, carrier | core.carrier);
            must_play &= core.carrier;
            moves = invulnerable(grid, must_play, stones, carrier, &shores);
            if moves.is_empty() {
                return lost(stones, carrier);
            }
        }
        if carrier.is_empty() {
            // Without a threat that fits them, the bases may have left the attacker no route at all.
            if !safe.carrier.is_empty() {
                return Err(safe.carrier);
            }
            let inland = self.stones - shores[0].stones - shores[1].stones;
            moves = invulnerable(grid, must_play, inland, must_play, &shores);
            if moves.is_empty() {
                return lost(inland, must_play);
            }
        }
        let ignored =
            self.threats.iter().zip(&cores).filter(|(threat, _)| !moves.within(threat.carrier));
        let clashes = ignored.map(|(_, core)| core.carrier & safe.carrier);
        clashes.min_by_key(|cells| cells.len()).map_or(Ok(Outlook::Open(moves)), Err)
    }
}

/// The part of a threat that lies between the shores.
fn core<const W: usize>(grid: &Grid<W>, threat: &Win<W>, [near, far]: &[Shore<W>; 2]) -> Win<W> {
    let zone = threat.zone() - near.stones - far.stones;
    let zone = grid.flood_beside(far.liberties, zone, near.liberties);
    let zone = grid.flood_beside(near.liberties, zone, far.liberties);
    Win { stones: threat.stones & zone, carrier: threat.carrier & zone, key: threat.key }
}

/// Those of `moves` that are not vulnerable to an attacker with only these stones and cells.
fn invulnerable<const W: usize>(
    grid: &Grid<W>,
    moves: Bits<W>,
    stones: Bits<W>,
    cells: Bits<W>,
    shores: &[Shore<W>; 2],
) -> Bits<W> {
    let shores = shores.map(|shore| shore.liberties);
    let groups: Vec<_> =
        grid.chains(stones).map(|chain| grid.around(chain)).chain(shores).collect();
    let reach = |cell: Index| {
        let touched = groups.iter().filter(|liberties| liberties.contains(cell));
        touched.fold(grid.neighbors(cell) | Bits::of(cell), |reach, &liberties| reach | liberties)
            & cells
    };
    let has_no_killer = |&cell: &Index| {
        let own = reach(cell);
        let touched = shores.iter().filter(|liberties| liberties.contains(cell));
        let rivals = touched.fold(own - Bits::of(cell), |rivals, &liberties| rivals & liberties);
        !rivals.iter().any(|killer| own.within(reach(killer)))
    };
    moves.iter().filter(has_no_killer).collect()
}
