//! The Hex Stack results that a player keeps from game to game.

use std::collections::BTreeMap;

use crate::date::Date;
use crate::stack::run::{Mode, Run};

/// How far a run of levels got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub level: u32,
    pub score: u32,
}

/// The scores of one date's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyScores {
    pub first: u32,
    pub best: u32,
    pub par: u32,
}

/// The player's Hex Stack results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The highest level and the highest score, which may come from different runs.
    pub best_run: Reach,
    pub last_run: Option<Reach>,
    pub best_endless: u32,
    pub dailies: BTreeMap<Date, DailyScores>,
}

impl Records {
    /// Notes a game that has been won, lost or given up. Returns whether its score is a new best.
    pub(crate) fn note(&mut self, run: &Run) -> bool {
        let score = run.score;
        let best = match run.mode {
            Mode::Levels { level, .. } => {
                self.last_run = Some(Reach { level: level.number, score });
                self.best_run.level = self.best_run.level.max(level.number);
                &mut self.best_run.score
            }
            Mode::Endless => &mut self.best_endless,
            Mode::Daily { date, par } => {
                let first = DailyScores { first: score, best: score, par };
                &mut self.dailies.entry(date).or_insert(first).best
            }
        };
        let beaten = score > *best;
        *best = score.max(*best);
        beaten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: u8) -> Date {
        Date { year: 2026, month: 12, day }
    }

    #[test]
    fn a_daily_keeps_its_first_and_best_scores() {
        let mut records = Records::default();
        let run = Run::new(Mode::Daily { date: december(1), par: 900 }, 0);
        let beaten = [500, 800, 600].map(|score| records.note(&Run { score, ..run.clone() }));
        assert_eq!(beaten, [false, true, false]);
        assert_eq!(records.dailies[&december(1)], DailyScores { first: 500, best: 800, par: 900 });
    }
}
