//! The player's options, which are stored just as they are used.

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// `None` follows the system.
    pub dark: Option<bool>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub sound: bool,
    /// Whether a phone vibrates in Hex Stack.
    pub buzz: bool,
    pub undo: bool,
    /// `None` confirms for a finger but not for the mouse.
    pub confirm_placing: Option<bool>,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub move_list: bool,
    pub black_and_white: bool,
    pub board_layout: BoardLayout,
    pub cpu_resigns: bool,
    /// When the player last made a backup or put it off, in a browser that may clear its storage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminded: Option<Date>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            dark: None,
            reduced_motion: None,
            sound: true,
            buzz: true,
            undo: true,
            confirm_placing: None,
            coordinates: true,
            move_numbers: false,
            move_list: false,
            black_and_white: false,
            board_layout: BoardLayout::Largest,
            cpu_resigns: false,
            reminded: None,
        }
    }
}

impl Settings {
    /// Whether a tap only previews a Hex stone.
    pub(crate) fn confirms_placing(&self, touch: bool) -> bool {
        self.confirm_placing.unwrap_or(touch)
    }
}

/// How a Hex board lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardLayout {
    /// Red's edges are the top and the bottom.
    Flat,
    /// Standing on a corner.
    Diamond,
    /// Stood upright when that makes the cells larger.
    Largest,
}
