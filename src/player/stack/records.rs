//! The Hex Stack results that a player keeps from game to game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::date::Date;
use crate::stack::journey;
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

/// The best win of a level or a puzzle. Its stars stay won if par is ever retuned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub stars: u8,
    pub placements: u32,
}

/// Days in a row on which that day's puzzle was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It stands until a whole day has been missed.
    pub current: u32,
    pub longest: u32,
}

/// The player's Hex Stack results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The highest level and the highest score, which may come from different runs.
    pub best_run: Reach,
    pub last_run: Option<Reach>,
    pub best_endless: u32,
    pub dailies: BTreeMap<Date, DailyScores>,
    /// The dates whose puzzles were first begun on a later day.
    pub late: BTreeSet<Date>,
    /// By number, like the puzzles.
    pub journey: BTreeMap<u32, Best>,
    pub puzzles: BTreeMap<u32, Best>,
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
            Mode::Journey(level) => return note_win(&mut self.journey, level.number, run),
            Mode::Puzzle(puzzle) => return note_win(&mut self.puzzles, puzzle.number, run),
            Mode::Daily { date, par } => {
                let first = DailyScores { first: score, best: score, par };
                &mut self.dailies.entry(date).or_insert(first).best
            }
        };
        let beaten = score > *best;
        *best = score.max(*best);
        beaten
    }

    /// The furthest level of the Journey that is open.
    pub fn frontier(&self) -> u32 {
        self.journey.range(..journey::LEVELS).next_back().map_or(1, |(won, _)| won + 1)
    }

    /// The stars won in some levels of the Journey.
    pub fn stars(&self, levels: RangeInclusive<u32>) -> u32 {
        self.journey.range(levels).map(|(_, best)| u32::from(best.stars)).sum()
    }

    pub fn streak(&self, today: Date) -> Streak {
        let on_time =
            self.dailies.keys().filter(|&date| *date <= today && !self.late.contains(date));
        let days = Vec::from_iter(on_time.map(|date| date.days()));
        let runs = || days.chunk_by(|day, next| day + 1 == *next);
        let alive = runs().next_back().filter(|run| run[run.len() - 1] + 1 >= today.days());
        let length = |run: &[i32]| run.len() as u32;
        Streak { current: alive.map_or(0, length), longest: runs().map(length).max().unwrap_or(0) }
    }
}

/// True if it is a win that beats an earlier one.
fn note_win(wins: &mut BTreeMap<u32, Best>, number: u32, run: &Run) -> bool {
    let Some(stars) = run.stars() else { return false };
    let placements = run.stacks_played();
    let best = wins.entry(number).or_insert(Best { stars, placements });
    let beaten = placements < best.placements;
    *best = Best { stars: stars.max(best.stars), placements: placements.min(best.placements) };
    beaten
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: u8) -> Date {
        Date { year: 2026, month: 12, day }
    }

    #[test]
    fn a_streak_survives_until_a_day_is_missed_and_a_late_puzzle_does_not_mend_it() {
        let scores = DailyScores { first: 1, best: 1, par: 1 };
        let dailies = [1, 2, 3, 4, 5, 6].map(|day| (december(day), scores)).into();
        let records = Records { dailies, late: [december(4)].into(), ..Records::default() };
        let streaks = [6, 7, 8].map(|day| records.streak(december(day)));
        assert_eq!(streaks, [2, 2, 0].map(|current| Streak { current, longest: 3 }));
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
