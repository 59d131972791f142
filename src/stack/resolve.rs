//! The cascade of merges and clears that follows a placement.

use std::collections::VecDeque;

use super::terrain::Feature;
use super::{Board, Cell, Layer, RuleError, Stack};

/// A top layer of this many tiles or more is cleared.
pub const CLEAR_AT: u32 = 10;
const POINTS_PER_TILE: u32 = 10;
/// What each earlier clear of the same placement adds to a clear.
const CHAIN_BONUS: u32 = 50;

/// One change to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A stack was put on an empty cell.
    Placed {
        /// Where it landed.
        cell: Cell,
        /// What landed.
        stack: Stack,
    },
    /// A whole top layer went to a stack that shows the same colour.
    Moved {
        /// The stack that gave.
        from: Cell,
        /// The stack that collected.
        to: Cell,
        /// The active cell, if the two touch it but not each other.
        via: Option<Cell>,
        /// The tiles that moved.
        layer: Layer,
    },
    /// A top layer vanished.
    Cleared {
        /// Where it was.
        cell: Cell,
        /// The tiles that vanished.
        layer: Layer,
        /// The points for the tiles.
        points: u32,
        /// The extra points for following other clears of the same placement.
        bonus: u32,
    },
    /// On a designed board, a clear opened a lock or hit a crate or ice.
    #[doc(hidden)]
    Worn { cell: Cell, was: Feature },
}

/// Everything that one placement did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Each change in order. Passing them to [`Board::apply`] repeats the placement.
    pub steps: Vec<Step>,
    /// The number of tiles removed.
    pub cleared: u32,
    /// The number of layers removed.
    pub clears: u32,
    /// The points won.
    pub score: u32,
}

/// Where matching top layers pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merge {
    /// The stack that receives the others' tiles.
    pub collector: Cell,
    /// The size of its top layer afterwards.
    pub count: u32,
}

impl Board {
    /// Puts a stack on an empty cell and runs the cascade to its end.
    pub fn place(&mut self, cell: Cell, stack: Stack) -> Result<Outcome, RuleError> {
        if self.is_free(cell) && !self.takes(cell, stack.top().color) {
            return Err(RuleError::Closed(cell));
        }
        self.set_stack(cell, stack.clone())?;
        let mut outcome = Outcome::default();
        outcome.steps.push(Step::Placed { cell, stack });
        let mut waiting = VecDeque::from([cell]);
        while let Some(active) = waiting.pop_front() {
            for uncovered in self.gather(active, &mut outcome) {
                if !waiting.contains(&uncovered) {
                    waiting.push_back(uncovered);
                }
            }
        }
        Ok(outcome)
    }

    /// The first merge that a top layer would make on a cell. Without a match it collects itself.
    pub fn merge_at(&self, cell: Cell, top: Layer) -> Merge {
        let mut merge = Merge { collector: cell, count: top.count };
        let mut biggest = top.count;
        for neighbor in self.matching_neighbors(cell, top.color) {
            let count = self.stack(neighbor).map_or(0, |stack| stack.top().count);
            merge.count += count;
            if count > biggest {
                (merge.collector, biggest) = (neighbor, count);
            }
        }
        merge
    }

    /// Repeats a step of a placement that was made on a board like this one.
    pub fn apply(&mut self, step: &Step) {
        match *step {
            Step::Placed { cell, ref stack } => drop(self.set_stack(cell, stack.clone())),
            Step::Moved { from, to, layer, .. } => {
                self.lift(from);
                self.heap(to, layer);
            }
            Step::Cleared { cell, layer, .. } => self.clear(cell, layer),
            Step::Worn { cell, was } => self.set_feature(cell, was.worn()),
        }
    }

    /// Pools the active stack with its matching neighbours. Returns those that show a new top,
    /// and then those that it thawed.
    fn gather(&mut self, active: Cell, outcome: &mut Outcome) -> Vec<Cell> {
        let Some(top) = self.stack(active).map(Stack::top) else { return Vec::new() };
        let Merge { collector, count } = self.merge_at(active, top);
        let mut group = vec![active];
        group.extend(self.matching_neighbors(active, top.color));

        for &from in group.iter().filter(|&&member| member != collector) {
            let layer = self.stack(from).expect("a member of the group has a stack").top();
            let via = self.touching(from).all(|other| other != collector).then_some(active);
            self.record(Step::Moved { from, to: collector, via, layer }, outcome);
        }
        let clears = count >= self.clears_at(collector);
        if clears {
            let (points, bonus) = (POINTS_PER_TILE * count, CHAIN_BONUS * outcome.clears);
            let layer = Layer { count, ..top };
            self.record(Step::Cleared { cell: collector, layer, points, bonus }, outcome);
            outcome.cleared += count;
            outcome.clears += 1;
            outcome.score += points + bonus;
        }
        group.retain(|&member| self.stack(member).is_some() && (member != collector || clears));
        if clears {
            for (cell, was) in self.terrain().worn_by(collector) {
                self.record(Step::Worn { cell, was }, outcome);
                group.extend((was == Feature::Ice(1)).then_some(cell));
            }
        }
        group
    }

    fn record(&mut self, step: Step, outcome: &mut Outcome) {
        self.apply(&step);
        outcome.steps.push(step);
    }
}
