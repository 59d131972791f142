//! The Journey's levels and the puzzles. Each file is read when it is first needed.

use std::sync::LazyLock;

use super::design::Design;
use super::terrain::Feature;
use super::{Cell, Color};

pub const LEVELS: u32 = 120;
pub const PUZZLES: u32 = 60;

/// A stretch of the Journey and of the puzzles, which brings one new rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Meadow,
    Harbor,
    Glacier,
    Canyon,
    Skies,
    Volcano,
}

impl World {
    pub const ALL: [Self; 6] =
        [Self::Meadow, Self::Harbor, Self::Glacier, Self::Canyon, Self::Skies, Self::Volcano];
    pub const LEVELS: u32 = LEVELS / Self::ALL.len() as u32;
    pub const PUZZLES: u32 = PUZZLES / Self::ALL.len() as u32;

    pub fn of_level(number: u32) -> Self {
        Self::ALL[((number - 1) / Self::LEVELS) as usize]
    }

    pub fn of_puzzle(number: u32) -> Self {
        Self::ALL[((number - 1) / Self::PUZZLES) as usize]
    }

    /// An example of what it brings.
    pub fn feature(self) -> Feature {
        match self {
            Self::Meadow => Feature::Lock(10),
            Self::Harbor => Feature::Crate(1),
            Self::Glacier => Feature::Ice(1),
            Self::Canyon => Feature::Paint(Color::Blue),
            Self::Skies => Feature::Portal(Cell::default()),
            Self::Volcano => Feature::Vent,
        }
    }

    pub fn brings(self, feature: Feature) -> bool {
        std::mem::discriminant(&feature) == std::mem::discriminant(&self.feature())
    }

    pub fn levels(self) -> std::ops::RangeInclusive<u32> {
        self as u32 * Self::LEVELS + 1..=(self as u32 + 1) * Self::LEVELS
    }

    pub fn puzzles(self) -> std::ops::RangeInclusive<u32> {
        self as u32 * Self::PUZZLES + 1..=(self as u32 + 1) * Self::PUZZLES
    }
}

/// The levels before this one only get harder gently. From here they come in waves.
pub const FIRST_WAVE: u32 = 11;
pub const WAVE: u32 = 5;

/// Whether a level is the crest of its wave.
pub fn is_hard(number: u32) -> bool {
    number >= FIRST_WAVE && number.is_multiple_of(WAVE)
}

pub fn levels() -> &'static [Design] {
    static ALL: LazyLock<Vec<Design>> = LazyLock::new(|| {
        let drawn = Design::read_all(include_str!("../../assets/stack/journey.txt"));
        let mut levels = drawn.expect("the bundled levels are valid");
        let deals = include_str!("../../assets/stack/deals.txt").lines();
        for (level, deal) in levels.iter_mut().zip(deals) {
            level.amend(deal).expect("the bundled deals are valid");
        }
        levels
    });
    &ALL
}

pub fn puzzles() -> &'static [Design] {
    static ALL: LazyLock<Vec<Design>> = LazyLock::new(|| {
        Design::read_all(include_str!("../../assets/stack/puzzles.txt"))
            .expect("the bundled puzzles are valid")
    });
    &ALL
}

pub fn level(number: u32) -> Option<&'static Design> {
    levels().get(number.checked_sub(1)? as usize)
}

pub fn puzzle(number: u32) -> Option<&'static Design> {
    puzzles().get(number.checked_sub(1)? as usize)
}
