//! The player's Glicko-2 ratings, and the strength of CPU that fits them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::date::Date;
use crate::hex::engine::Strength;

/// Wider than Glicko's usual 350, since a newcomer to the app may be anything up to a master.
const FIRST_DEVIATION: f32 = 900.0;
const FIRST_VOLATILITY: f32 = 0.06;
/// A player who wins their first so many games meets opponents this far above their rating until
/// they lose. Such wins tell more, so a strong player is found sooner.
const STREAK: (usize, u16) = (3, 200);
/// Within this many points of Master, the opponent is Master. Nothing is stronger, so a rating that
/// errs low would otherwise give easier games that none erring high makes up for.
const NEAR_MASTER: u16 = 75;
const RATINGS: RangeInclusive<u16> = 100..=5000;
/// Beyond this many points, the older half of a history is thinned out.
const MOST_POINTS: usize = 240;

/// The board sizes that share a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Band {
    Small,
    Medium,
    Large,
}

impl Band {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub const fn of(size: u8) -> Self {
        match size {
            ..=8 => Self::Small,
            9..=12 => Self::Medium,
            13.. => Self::Large,
        }
    }

    pub const fn sizes(self) -> RangeInclusive<u8> {
        match self {
            Self::Small => 5..=8,
            Self::Medium => 9..=12,
            Self::Large => 13..=19,
        }
    }

    /// What the CPU is rated throughout this band.
    pub fn rating_of(self, strength: Strength) -> u16 {
        whole(strength.rating(self.typical_size()).into())
    }

    pub fn strength_at(self, rating: u16) -> Strength {
        let is_at_top = rating.saturating_add(NEAR_MASTER) >= self.rating_of(Strength::MASTER);
        if is_at_top {
            Strength::MASTER
        } else {
            Strength::rated(rating.into(), self.typical_size())
        }
    }

    const fn typical_size(self) -> u8 {
        match self {
            Self::Small => 7,
            Self::Medium => 11,
            Self::Large => 13,
        }
    }
}

/// A rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub date: Date,
    pub opponent: u16,
    pub won: bool,
    /// The player's, afterwards.
    pub rating: u16,
}

/// What a game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub from: u16,
    pub to: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: u16,
    pub deviation: f32,
    volatility: f32,
    pub games: u32,
    /// The oldest first.
    pub history: Vec<Point>,
}

impl Rating {
    /// How many games it takes to place a player.
    pub const PLACEMENT: u32 = 20;

    pub const fn starting_at(value: u16) -> Self {
        let (deviation, volatility) = (FIRST_DEVIATION, FIRST_VOLATILITY);
        Self { value, deviation, volatility, games: 0, history: Vec::new() }
    }

    pub const fn is_provisional(&self) -> bool {
        self.games < Self::PLACEMENT
    }

    /// The rating of the opponent to play next.
    pub fn next_opponent(&self) -> u16 {
        let is_on_streak = self.history.len() >= STREAK.0 && self.history.iter().all(|it| it.won);
        self.value + if is_on_streak { STREAK.1 } else { 0 }
    }

    /// Whether Glicko-2's iteration is sure to end on these numbers.
    pub(crate) fn is_sound(&self) -> bool {
        let mut ratings = self.history.iter().flat_map(|point| [point.opponent, point.rating]);
        ratings.all(|rating| RATINGS.contains(&rating))
            && RATINGS.contains(&self.value)
            && (1.0..=2.0 * FIRST_DEVIATION).contains(&self.deviation)
            && (0.001..=1.0).contains(&self.volatility)
    }

    /// Each game is a rating period of its own, but during placement all games so far are rated
    /// afresh as one. Otherwise a run of easy wins would narrow the deviation long before the
    /// rating had reached a strong player's.
    pub fn count(&mut self, opponent: u16, won: bool, date: Date) -> Change {
        let from = self.value;
        self.history.push(Point { date, opponent, won, rating: from });
        let (deviation, period) = match self.is_provisional() {
            true => (FIRST_DEVIATION, &self.history[..]),
            false => (self.deviation, &self.history[self.history.len() - 1..]),
        };
        let (rating, volatility) = (from.into(), self.volatility.into());
        let before = Glicko2Rating { rating, deviation: deviation.into(), volatility };
        let results: Vec<_> = period.iter().map(Point::result).collect();
        let after = glicko2_rating_period(&before, &results, &Glicko2Config::new());

        // Rating earlier games afresh must not make a win cost points, or a loss earn them.
        let to = if won { whole(after.rating).max(from) } else { whole(after.rating).min(from) };
        (self.value, self.games) = (to, self.games.saturating_add(1));
        (self.deviation, self.volatility) = (after.deviation as f32, after.volatility as f32);
        self.history.last_mut().into_iter().for_each(|point| point.rating = to);
        self.thin_out();
        // What a first game starts from is only a guess, and was never the player's to lose.
        Change { from: if self.games == 1 { to } else { from }, to }
    }

    fn thin_out(&mut self) {
        if self.history.len() > MOST_POINTS {
            let day = |index: usize| self.history[index].date.days();
            let closest = (1..MOST_POINTS / 2).min_by_key(|&index| day(index + 1) - day(index - 1));
            self.history.remove(closest.unwrap_or(0));
        }
    }
}

impl Point {
    /// The CPU's rating is measured, and so has no deviation to speak of.
    fn result(&self) -> (Glicko2Rating, Outcomes) {
        let cpu = Glicko2Rating { rating: self.opponent.into(), deviation: 0.0, volatility: 0.0 };
        (cpu, if self.won { Outcomes::WIN } else { Outcomes::LOSS })
    }
}

fn whole(rating: f64) -> u16 {
    (rating.round() as u16).clamp(*RATINGS.start(), *RATINGS.end())
}

/// The bands in which the player has had a rated game.
pub type Ratings = BTreeMap<Band, Rating>;
