//! How the levels grow harder. `sixfold-lab stack-sim` measures the table.

use super::deal::Recipe;

/// Points for winning a level, times its number.
pub const LEVEL_BONUS: u32 = 100;
const QUOTA_BASE: u32 = 40;
const QUOTA_STEP: u32 = 10;
const QUOTA_MAX: u32 = 300;

/// From each level on: the colours, the rocks and the mix.
const TABLE: &[(u32, u8, u8, [u8; 3])] = &[
    (1, 3, 0, [60, 40, 0]),
    (2, 4, 0, [40, 45, 15]),
    (3, 5, 1, [40, 45, 15]),
    (4, 6, 1, [40, 45, 15]),
    (5, 6, 2, [30, 45, 25]),
    (6, 7, 2, [35, 45, 20]),
    (7, 7, 3, [35, 45, 20]),
    (8, 7, 3, [25, 45, 30]),
    (12, 8, 3, [35, 50, 15]),
    (18, 8, 4, [45, 45, 10]),
    (26, 8, 4, [45, 43, 12]),
];

/// What a level asks for and deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Counting from 1.
    pub number: u32,
    /// The tiles to clear.
    pub quota: u32,
    pub rocks: u8,
    pub recipe: Recipe,
}

impl Level {
    pub fn new(number: u32) -> Self {
        let row = TABLE.iter().rfind(|row| row.0 <= number).unwrap_or(&TABLE[0]);
        let &(_, colors, rocks, mix) = row;
        let quota = QUOTA_STEP.saturating_mul(number).min(QUOTA_MAX - QUOTA_BASE) + QUOTA_BASE;
        Self { number, quota, rocks, recipe: Recipe { colors, mix } }
    }

    /// The first level of each row of the table.
    pub fn milestones() -> impl Iterator<Item = u32> {
        TABLE.iter().map(|row| row.0)
    }
}
