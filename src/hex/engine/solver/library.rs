//! One colour's proofs, kept so that each serves every position that holds its stones and cells.

use super::frontier::Key;
use super::grid::Grid;
use super::index::{Entry, SubsetIndex};
use super::tuning::{MOST_WAYS, SMALLEST_WAY};
use super::win::{Cut, Win};
use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Index};
use crate::hex::engine::connections::Known;

pub struct Library<const W: usize> {
    color: Color,
    pub wins: SubsetIndex<W>,
    /// The parts of wins that join a chain to the near edge, and to the far edge. They outlast
    /// whatever happens on the other side of that chain.
    pub ways: [SubsetIndex<W>; 2],
}

impl<const W: usize> Library<W> {
    pub fn new(color: Color, bytes: usize) -> Self {
        let ways = [bytes / 4; 2].map(SubsetIndex::new);
        Self { color, wins: SubsetIndex::new(bytes / 2), ways }
    }

    /// Keeps a win that needs no first move, and any way to an edge that the move `last` secured.
    pub fn add(&mut self, grid: &Grid<W>, win: &Win<W>, last: Option<Index>, work: u32) {
        self.wins.add(Entry::new(win.stones, win.carrier, Bits::NONE, work));
        let Some(last) = last else { return };
        for (side, ways) in self.ways.iter_mut().enumerate() {
            let secured = win.cuts(grid, self.color, side).into_iter().filter(|cut| {
                (cut.way | cut.chain).contains(last)
                    && (cut.way & win.carrier).len() >= SMALLEST_WAY
            });
            if let Some(cut) = secured.min_by_key(|cut| cut.way.len()) {
                let anchors = anchors(grid, cut);
                let stones = (win.stones & cut.way) | anchors;
                ways.add(Entry::new(stones, win.carrier & cut.way, anchors, work));
            }
        }
    }

    /// The wins that the colour has in a position if it moves next, smallest first.
    pub fn wins_in(&self, key: &Key<W>) -> Vec<Win<W>> {
        let mut wins = Vec::new();
        let [own, other] = [self.color, self.color.opponent()].map(|color| key.stones(color));
        self.wins.find(own, other, &mut |win, _| wins.push(win));
        wins.sort_by_key(|win| win.carrier.len());
        wins
    }

    /// The ways to an edge that the colour has in a position, or would have after one more stone.
    pub fn ways_in(&self, grid: &Grid<W>, key: &Key<W>) -> Vec<Known> {
        let [own, other] = [self.color, self.color.opponent()].map(|color| key.stones(color));
        let mut known = Vec::new();
        for (side, ways) in self.ways.iter().enumerate() {
            let mut found = Vec::new();
            ways.find(own, other, &mut |way, anchors| found.push((way, anchors)));
            found.sort_by_key(|(way, _)| (way.key.is_some(), way.carrier.len()));
            let usable = found.into_iter().filter_map(|(way, anchors)| {
                let missing = way.key.map_or(Bits::NONE, Bits::of);
                let chain = grid.flood(Bits::of(anchors.iter().next()?), own | missing);
                // If the missing stone is part of the chain, the way leads to its empty cell.
                let point = way.key.filter(|&key| chain.contains(key)).or(chain.iter().next())?;
                let carrier = (way.carrier - Bits::of(point)).resized();
                let key = way.key.filter(|&key| key != point);
                anchors.within(chain).then_some(Known { side, point, carrier, key })
            });
            known.extend(usable.take(MOST_WAYS));
        }
        known
    }

    pub fn bytes(&self) -> usize {
        self.wins.bytes() + self.ways.iter().map(SubsetIndex::bytes).sum::<usize>()
    }
}

/// As few of a cut's stones as touch all that its chain touches of the way.
fn anchors<const W: usize>(grid: &Grid<W>, Cut { chain, way }: Cut<W>) -> Bits<W> {
    let (contacts, candidates) = (grid.around(chain) & way, grid.around(way) & chain);
    candidates.iter().fold(candidates, |anchors, stone| {
        let fewer = anchors - Bits::of(stone);
        if contacts.within(grid.around(fewer)) { fewer } else { anchors }
    })
}
