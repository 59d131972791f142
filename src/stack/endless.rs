//! How the endless game grows harder.

use super::deal::Recipe;

/// Tools and hints are restocked whenever the tiles cleared reach a multiple of this.
pub const REFILL_EVERY: u32 = 100;
const FIRST_COLORS: u8 = 4;
/// The totals of tiles cleared that each bring one more colour.
const NEW_COLOR_AT: [u32; 4] = [200, 500, 900, 1400];

/// What is dealt once this many tiles have been cleared.
pub fn recipe(cleared: u32) -> Recipe {
    let added = NEW_COLOR_AT.iter().filter(|&&total| total <= cleared).count();
    let mix = match cleared {
        ..2000 => [40, 45, 15],
        2000..3000 => [30, 45, 25],
        3000.. => [20, 45, 35],
    };
    Recipe { colors: FIRST_COLORS + added as u8, mix }
}
