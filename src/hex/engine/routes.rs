//! Plain distances: how many stones a colour lacks, if nobody interferes.

use super::bits::{Cells, Index};
use super::state::State;
use crate::hex::Color;

/// For each empty cell, the stones that a colour still needs to join its edges through it.
pub struct Routes {
    lengths: Vec<u16>,
}

impl Routes {
    const BLOCKED: u16 = 1000;

    pub fn new(state: &State, color: Color) -> Self {
        let geometry = state.geometry();
        let [near, far] = geometry.edges[color as usize].map(|edge| {
            let mut steps = vec![Self::BLOCKED; geometry.area()];
            let (mut frontier, mut unseen) = (edge, state.empty());
            for step in 0.. {
                frontier |= geometry.around(geometry.flood(frontier, state.stones(color)));
                frontier &= unseen;
                if frontier.is_empty() {
                    break;
                }
                frontier.iter().for_each(|cell| steps[usize::from(cell)] = step);
                unseen -= frontier;
                frontier = geometry.around(frontier);
            }
            steps
        });
        Self { lengths: near.iter().zip(far).map(|(near, far)| near + far + 1).collect() }
    }

    pub fn length_through(&self, cell: Index) -> u16 {
        self.lengths[usize::from(cell)]
    }

    /// The length of the shortest route.
    pub fn least(&self) -> u16 {
        self.lengths.iter().copied().fold(Self::BLOCKED, u16::min)
    }

    /// The cells on the shortest routes.
    pub fn shortest(&self) -> Cells {
        let least = self.least();
        (0..)
            .zip(&self.lengths)
            .filter(|&(_, &length)| length == least)
            .map(|(cell, _)| cell)
            .collect()
    }
}
