//! Who plays a game of Hex.

use std::ops::Index;

use crate::hex::Seat;
use crate::hex::engine::Strength;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this device.
    Here,
    /// A person whose moves arrive from another device.
    Elsewhere,
    Cpu(Strength),
}

/// Who opens and who answers. Index it by [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(pub [Player; 2]);

impl Players {
    pub const BOTH_HERE: Self = Self([Player::Here; 2]);

    /// The person at this device, in `seat`, and the CPU.
    pub fn against(strength: impl Into<Strength>, seat: Seat) -> Self {
        let cpu = Player::Cpu(strength.into());
        match seat {
            Seat::First => Self([Player::Here, cpu]),
            Seat::Second => Self([cpu, Player::Here]),
        }
    }

    /// The seat of the person at this device; the first, if they both are.
    pub(super) fn near_seat(self) -> Seat {
        if self[Seat::First] == Player::Here { Seat::First } else { Seat::Second }
    }

    /// Whom the person at this device plays.
    pub fn opponent(self) -> Player {
        self[self.near_seat().opponent()]
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat as usize]
    }
}
