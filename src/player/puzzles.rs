//! A player's puzzles: what is solved, the puzzle rating, and what is to be tried again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::date::Date;
use crate::hex::study::puzzle::{Problem, Puzzle, Theme};
use crate::hex::{Board, Cell, Color};

/// The days after which a missed puzzle comes back. Each clean solution moves it on to the next.
const INTERVALS: [i32; 4] = [1, 3, 9, 27];
/// The next puzzle is rated this far below the player, who should then solve two in three.
const MARGIN: u16 = 100;
/// The most puzzles that are kept from the player's own games.
const MOST_OWN: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub solved: BTreeSet<u32>,
    /// Solved at the first try, with no hint.
    pub flawless: BTreeSet<u32>,
    /// Those whose first try had a wrong move or a hint.
    pub missed: BTreeSet<u32>,
    /// The last day on which a daily puzzle was solved.
    pub daily: Option<Date>,
    /// That day's daily puzzles that were solved.
    pub dailies: BTreeSet<u32>,
    /// How many days in a row end with that one.
    pub streak: u32,
    pub rating: PuzzleRating,
    pub retries: BTreeMap<u32, Retry>,
    /// Positions from the player's own games, in which they threw a win away.
    pub own: BTreeMap<u32, Problem>,
}

/// A Glicko rating, in which a puzzle's first try counts as a game against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRating {
    pub value: u16,
    deviation: u16,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self { value: 500, deviation: 260 }
    }
}

impl PuzzleRating {
    /// Keeps the rating moving with a player who learns, and allows for a puzzle's own error.
    const LEAST_DEVIATION: u16 = 90;
    const LEAST: f64 = 100.0;

    fn after(self, puzzle: u16, outcome: Outcomes) -> Self {
        let rated = |value: u16, deviation: u16| GlickoRating {
            rating: value.into(),
            deviation: deviation.max(Self::LEAST_DEVIATION).into(),
        };
        let (player, puzzle) = (rated(self.value, self.deviation), rated(puzzle, 0));
        let (new, _) = glicko(&player, &puzzle, &outcome, &GlickoConfig { c: 0.0 });
        Self { value: new.rating.max(Self::LEAST).round() as u16, deviation: new.deviation as u16 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    tried: Date,
    /// The clean solutions since the last miss.
    successes: usize,
}

impl Retry {
    fn is_due(self, today: Date) -> bool {
        INTERVALS.get(self.successes).is_none_or(|&days| today.days() - self.tried.days() >= days)
    }
}

impl Puzzles {
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id)
    }

    fn is_untried(&self, id: u32) -> bool {
        !self.solved.contains(&id) && !self.missed.contains(&id)
    }

    /// Notes a wrong move or a hint. `rating` is the puzzle's, if it has one.
    pub fn miss(&mut self, id: u32, rating: Option<u16>, today: Date) {
        if self.is_untried(id) {
            self.missed.insert(id);
            self.rating = rating.map_or(self.rating, |it| self.rating.after(it, Outcomes::LOSS));
        }
        self.retries.insert(id, Retry { tried: today, successes: 0 });
    }

    /// Notes a solution, after any [`Self::miss`] on the way to it.
    pub fn solve(&mut self, id: u32, rating: Option<u16>, today: Date) {
        if self.is_untried(id) {
            self.flawless.insert(id);
            self.rating = rating.map_or(self.rating, |it| self.rating.after(it, Outcomes::WIN));
        }
        self.solved.insert(id);
        if let Some(retry) = self.retries.get_mut(&id).filter(|retry| retry.is_due(today)) {
            *retry = Retry { tried: today, successes: retry.successes.saturating_add(1) };
            if retry.successes >= INTERVALS.len() {
                self.retries.remove(&id);
            }
        }
    }

    /// The ids of the missed puzzles whose day has come.
    pub fn due(&self, today: Date) -> impl Iterator<Item = u32> {
        self.retries.iter().filter(move |(_, retry)| retry.is_due(today)).map(|(&id, _)| id)
    }

    /// The untried puzzle that best fits the rating, of one theme or of any.
    pub fn fitting(&self, theme: Option<Theme>) -> Option<&'static Puzzle> {
        let target = self.rating.value.saturating_sub(MARGIN);
        let fresh = Puzzle::all().iter().filter(|puzzle| self.is_untried(puzzle.id));
        let wanted = fresh.filter(|puzzle| theme.is_none_or(|theme| theme == puzzle.theme));
        wanted.min_by_key(|puzzle| puzzle.rating.abs_diff(target))
    }

    /// Keeps a position that is a proven win for `to_move`. False if it is known already, or if
    /// the shelf is full of others that are still to be learnt.
    pub fn add_own(&mut self, board: Board, to_move: Color, last: Option<Cell>) -> bool {
        let problem = Problem { board, to_move, last };
        let id = problem.id();
        if self.own.contains_key(&id) || !self.is_untried(id) {
            return false;
        }
        if self.own.len() >= MOST_OWN {
            let is_learnt = |id: &u32| self.solved.contains(id) && !self.retries.contains_key(id);
            let Some(learnt) = self.own.keys().copied().find(is_learnt) else { return false };
            self.own.remove(&learnt);
        }
        self.own.insert(id, problem);
        true
    }

    /// The ids of the player's own puzzles that have not been tried.
    pub fn untried_own(&self) -> impl Iterator<Item = u32> {
        self.own.keys().copied().filter(|&id| self.is_untried(id))
    }

    /// The days in a row, if today's puzzle can still add to them or already has.
    pub(crate) fn streak_on(&self, today: Date) -> u32 {
        let is_alive = self.daily.is_some_and(|last| today.days() - last.days() <= 1);
        if is_alive { self.streak } else { 0 }
    }

    pub(crate) fn solve_daily(&mut self, id: u32, day: Date) {
        if self.daily.is_none_or(|last| last < day) {
            (self.streak, self.daily) = (self.streak_on(day).saturating_add(1), Some(day));
            self.dailies.clear();
        }
        self.dailies.insert(id);
    }
}
