//! How the player wants boards to look, and what the colours are then called.

use crate::hex::Color;
use crate::player::settings::{BoardLayout, Settings};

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

    pub const fn name(self, color: Color) -> &'static str {
        match (color, self.monochrome) {
            (Color::Red, false) => "Red",
            (Color::Blue, false) => "Blue",
            (Color::Red, true) => "Black",
            (Color::Blue, true) => "White",
        }
    }

    /// Our own text about Red and Blue, with the names that the player sees.
    pub fn reword(self, text: &str) -> String {
        text.replace("Red", self.name(Color::Red)).replace("Blue", self.name(Color::Blue))
    }
}

/// A colour's first edge and its far one.
pub const fn edge_names(color: Color) -> [&'static str; 2] {
    match color {
        Color::Red => ["top", "bottom"],
        Color::Blue => ["left", "right"],
    }
}
