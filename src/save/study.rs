//! The stored form of the `study` section.

use serde::{Deserialize, Serialize};

use crate::date::Date;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    /// The analysis board, as SGF.
    pub analysis: Option<String>,
    /// The ids of the solved puzzles.
    pub solved: Vec<u32>,
    /// Those of them that were solved with no wrong move and no hint.
    pub flawless: Vec<u32>,
    /// The last day whose daily puzzle was solved.
    pub daily: Option<Date>,
    /// How many days in a row end with that one.
    pub streak: u32,
}
