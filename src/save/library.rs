//! The stored form of the `library` section.

use serde::{Deserialize, Serialize};

use crate::date::Date;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    /// Newest first.
    pub games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    pub sgf: String,
    /// When it was played or imported.
    pub date: Date,
    /// `None` for an imported game, whose record does not say.
    pub swap_rule: Option<bool>,
}
