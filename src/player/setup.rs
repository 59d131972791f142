//! The choices for a new game.

use std::ops::RangeInclusive;

use super::{Contest, Players};
use crate::hex::engine::Level;
use crate::hex::{Board, RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: u8,
    pub swap_rule: bool,
    /// `None` is a second person.
    pub level: Option<Level>,
    /// The person's seat against the CPU; `None` leaves it to chance.
    pub seat: Option<Seat>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 11, swap_rule: true, level: Some(Level::Easy), seat: Some(Seat::First) }
    }
}

impl Setup {
    /// The sizes on offer. Smaller boards occur only in records.
    pub const SIZES: RangeInclusive<u8> = 5..=*Board::SIZES.end();

    /// A larger board is for two people, whatever `level` says.
    pub fn allows_cpu(self) -> bool {
        Board::ENGINE_SIZES.contains(&self.size)
    }

    pub fn contest(self, seed: u64) -> Result<Contest, RuleError> {
        let drawn = if seed.is_multiple_of(2) { Seat::First } else { Seat::Second };
        let seat = self.seat.unwrap_or(drawn);
        let level = self.level.filter(|_| self.allows_cpu());
        let players = level.map_or(Players::BOTH_HERE, |level| Players::against(level, seat));
        Contest::new(self.size, self.swap_rule, players, Vec::new())
    }
}
