//! What a cell of a designed board can be, beyond empty or a rock.

use super::cell::CellSet;
use super::{Cell, Color};

/// A top layer of this many tiles is cleared on a vent.
pub const VENT_CLEARS_AT: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// Takes no stack until this many more tiles have been cleared, anywhere.
    Lock(u32),
    /// Takes no stack until this many clears have happened beside it.
    Crate(u8),
    /// Its stack merges with nothing until this many clears have happened beside it.
    Ice(u8),
    /// Takes only a stack that shows this colour.
    Paint(Color),
    /// Merges as if it touched this other cell, which is a portal back.
    Portal(Cell),
    /// Clears at [`VENT_CLEARS_AT`].
    Vent,
}

impl Feature {
    /// What is left once it has been worn: a lock opens, and a crate or ice takes one hit.
    pub fn worn(self) -> Option<Self> {
        match self {
            Self::Crate(hits @ 2..) => Some(Self::Crate(hits - 1)),
            Self::Ice(hits @ 2..) => Some(Self::Ice(hits - 1)),
            _ => None,
        }
    }
}

/// A board's features, with sets that answer the common questions at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terrain {
    /// In cell order.
    features: Vec<Feature>,
    all: CellSet,
    pub(super) locks: CellSet,
    pub(super) crates: CellSet,
    pub(super) ice: CellSet,
    pub(super) paint: CellSet,
    pub(super) vents: CellSet,
}

impl Terrain {
    pub fn at(&self, cell: Cell) -> Option<Feature> {
        self.all.contains(cell).then(|| self.features[self.all.rank(cell)])
    }

    pub fn features(&self) -> impl Iterator<Item = (Cell, Feature)> {
        self.all.zip(self.features.iter().copied())
    }

    pub fn set(&mut self, cell: Cell, feature: Option<Feature>) {
        let (one, index) = (CellSet::of(cell), self.all.rank(cell));
        if self.all.contains(cell) {
            self.features.remove(index);
        }
        if let Some(feature) = feature {
            self.features.insert(index, feature);
        }
        let sets = [
            (&mut self.all, feature.is_some()),
            (&mut self.locks, matches!(feature, Some(Feature::Lock(_)))),
            (&mut self.crates, matches!(feature, Some(Feature::Crate(_)))),
            (&mut self.ice, matches!(feature, Some(Feature::Ice(_)))),
            (&mut self.paint, matches!(feature, Some(Feature::Paint(_)))),
            (&mut self.vents, matches!(feature, Some(Feature::Vent))),
        ];
        for (set, is_member) in sets {
            *set = if is_member { *set | one } else { *set - one };
        }
    }

    /// Counts cleared tiles off every lock.
    pub fn count_down(&mut self, tiles: u32) {
        for feature in &mut self.features {
            if let Feature::Lock(left) = feature {
                *left = left.saturating_sub(tiles);
            }
        }
    }

    /// The far end of a portal.
    pub fn beyond(&self, cell: Cell) -> Option<Cell> {
        match self.at(cell) {
            Some(Feature::Portal(other)) => Some(other),
            _ => None,
        }
    }

    /// What a clear on a cell wears, in cell order, once the locks have counted it.
    pub(super) fn worn_by(&self, clear: Cell) -> Vec<(Cell, Feature)> {
        let struck = CellSet::of(clear).surroundings() & (self.crates | self.ice);
        let is_worn = |&(cell, feature): &_| struck.contains(cell) || feature == Feature::Lock(0);
        self.features().filter(is_worn).collect()
    }
}
