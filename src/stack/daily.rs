//! The daily puzzle. Everyone must get the same one, so these numbers are never retuned.

use super::deal::{Recipe, TRAY_SLOTS};

pub const TRAYS: u32 = 10;
pub const STACKS: u32 = TRAYS * TRAY_SLOTS as u32;
pub const ROCKS: u8 = 2;
pub const RECIPE: Recipe = Recipe { colors: 6, mix: [40, 45, 15] };
