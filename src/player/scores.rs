//! The player's record against the CPU.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Contest, Help, Player};
use crate::hex::Color;
use crate::hex::engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    /// Those of the wins that had no hint, undo or overlay.
    pub unaided_wins: u32,
    pub losses: u32,
}

impl Score {
    fn count(&mut self, won: bool, unaided: bool) {
        self.wins = self.wins.saturating_add(won.into());
        self.unaided_wins = self.unaided_wins.saturating_add((won && unaided).into());
        self.losses = self.losses.saturating_add((!won).into());
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    /// Against each named level, on each size.
    pub levels: BTreeMap<(Level, u8), Score>,
    /// Against any strength, on each size: as Red at the game's end, and as Blue.
    pub colors: BTreeMap<u8, [Score; 2]>,
}

impl Scoreboard {
    pub fn score(&self, level: Level, size: u8) -> Score {
        self.levels.get(&(level, size)).copied().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty() && self.colors.is_empty()
    }

    pub(super) fn wins(&self) -> u32 {
        self.colors.values().flatten().fold(0, |sum, score| sum.saturating_add(score.wins))
    }

    /// The strongest level that the player, unaided, has beaten as often as lost to on some size.
    pub(super) fn strongest_matched(&self) -> Option<Level> {
        let is_matched = |score: &Score| score.unaided_wins >= score.losses.max(1);
        self.levels.iter().rfind(|(_, score)| is_matched(score)).map(|(&(level, _), _)| level)
    }

    /// Counts a result, if the game was against the CPU from an empty board.
    pub(super) fn count(&mut self, contest: &Contest, winner: Color) {
        if contest.cpu().is_none() || !contest.lead_in().is_empty() {
            return;
        }
        let (size, won) = (contest.game().board().size(), contest.holder(winner) == Player::Here);
        let unaided = contest.help() == Help::default();
        let color = if won { winner } else { winner.opponent() };
        self.colors.entry(size).or_default()[color as usize].count(won, unaided);
        if let Some(level) = contest.level() {
            self.levels.entry((level, size)).or_default().count(won, unaided);
        }
    }
}
