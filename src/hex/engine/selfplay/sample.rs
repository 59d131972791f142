//! The records that `src/bin/lab/train/samples.py` reads.

use crate::hex::engine::bits::{Cells, Index};
use crate::hex::engine::net::features::{Features, oriented};
use crate::hex::engine::state::State;

/// One position and what the net should learn about it, from the mover's side.
pub(super) struct Sample<'a> {
    pub state: State,
    pub features: &'a Features,
    pub policy: &'a [(Index, f32)],
    /// The opponent's policy on the next turn.
    pub reply: &'a [(Index, f32)],
    /// The cells that Red and Blue hold in the end.
    pub holdings: [Cells; 2],
    /// The win chance in the light of the rest of the game.
    pub value: f32,
    /// The win chance that this turn's search found.
    pub searched_value: f32,
}

impl Sample<'_> {
    pub fn write(&self, out: &mut Vec<u8>) {
        let (state, area) = (&self.state, self.features.planes.len());
        out.extend(self.features.planes.as_flattened());
        out.extend(self.features.chain_roots.iter().flat_map(|root| root.to_le_bytes()));
        for moves in [self.policy, self.reply] {
            let mut shares = vec![0; area];
            for &(cell, share) in moves {
                shares[oriented(state, cell)] = (share * f32::from(u16::MAX)).round() as u16;
            }
            out.extend(shares.into_iter().flat_map(u16::to_le_bytes));
        }
        let mut owners = vec![0; area];
        for (color, owner) in [(state.mover, 1), (state.mover.opponent(), 2)] {
            let cells = self.holdings[color as usize];
            cells.iter().for_each(|cell| owners[oriented(state, cell)] = owner);
        }
        out.extend(owners);
        out.extend([self.value, self.searched_value].into_iter().flat_map(f32::to_le_bytes));
    }
}
