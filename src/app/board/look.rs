//! How the player wants boards to look, and what the colours are then called.

use crate::hex::Color;
use crate::player::settings::{BoardLayout, Settings};
use crate::words::{Text, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub coordinates: bool,
    /// Red's stones are black and Blue's are white.
    pub monochrome: bool,
    pub layout: BoardLayout,
}

impl Look {
    /// For pictures: red and blue, with level rows and no coordinates.
    pub const PLAIN: Self =
        Self { coordinates: false, monochrome: false, layout: BoardLayout::Flat };

    pub const fn of(settings: &Settings) -> Self {
        Self {
            coordinates: settings.coordinates,
            monochrome: settings.black_and_white,
            layout: settings.board_layout,
        }
    }

    /// For a board whose text speaks of rows and names cells.
    pub const fn for_teaching(settings: &Settings) -> Self {
        Self { coordinates: true, monochrome: settings.black_and_white, ..Self::PLAIN }
    }

    pub fn name(self, color: Color) -> Text {
        say!("color", color = self.variant(color))
    }

    /// What a message's `$color` takes, to select its variant or to quote `color` and `opponent`.
    pub const fn variant(self, color: Color) -> &'static str {
        match (color, self.monochrome) {
            (Color::Red, false) => "red",
            (Color::Blue, false) => "blue",
            (Color::Red, true) => "black",
            (Color::Blue, true) => "white",
        }
    }
}
