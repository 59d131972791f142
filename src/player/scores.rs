//! The player's record against the CPU.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Contest, Help, Player};
use crate::hex::Color;
use crate::hex::engine::Level;

/// Results against one level on one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    /// Those of the wins that had no hint, undo or overlay.
    pub unaided_wins: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard(pub BTreeMap<(Level, u8), Score>);

impl Scoreboard {
    pub fn score(&self, level: Level, size: u8) -> Score {
        self.0.get(&(level, size)).copied().unwrap_or_default()
    }

    /// Counts a result, if the game was against the CPU from an empty board.
    pub(super) fn count(&mut self, contest: &Contest, winner: Color) {
        let (Player::Cpu(level), []) = (contest.players().opponent(), contest.lead_in()) else {
            return;
        };
        let won = contest.holder(winner) == Player::Here;
        let unaided = won && contest.help() == Help::default();
        let score = self.0.entry((level, contest.game().board().size())).or_default();
        score.wins = score.wins.saturating_add(won.into());
        score.unaided_wins = score.unaided_wins.saturating_add(unaided.into());
        score.losses = score.losses.saturating_add((!won).into());
    }
}
