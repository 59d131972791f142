//! The looks that coins can buy.

use super::Color;

/// A board theme and a tile finish, which apply to both games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skin {
    pub board: BoardTheme,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardTheme {
    #[default]
    Classic,
    Walnut,
    Lagoon,
    Meadow,
    Dusk,
}

/// The surface of a tile's top face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    #[default]
    Satin,
    Gloss,
    Inlay,
    Gem,
}

/// The colours of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardColors {
    /// The slab that the cells lie on, seen between them.
    pub slab: Color,
    pub slab_side: Color,
    /// An empty cell.
    pub cell: Color,
    /// Text and marks on the slab or on a cell.
    pub ink: Color,
}

impl BoardTheme {
    pub(super) fn colors(self, dark: bool) -> BoardColors {
        let [slab, slab_side, cell, ink] = match (self, dark) {
            (Self::Classic, false) => [0xD8CDB9, 0xB5A78D, 0xFBF8F1, 0x4F4A40],
            (Self::Classic, true) => [0x232939, 0x0E1119, 0x3A435A, 0xC5CBDA],
            (Self::Walnut, false) => [0xC39A68, 0x8E6738, 0xF0D6AC, 0x40290F],
            (Self::Walnut, true) => [0x33231A, 0x19100B, 0x5A3F2D, 0xEBD3B8],
            (Self::Lagoon, false) => [0x96C9C8, 0x5F9C9E, 0xE2F6F3, 0x17474A],
            (Self::Lagoon, true) => [0x10303A, 0x07181E, 0x1E5260, 0xBFE6EA],
            (Self::Meadow, false) => [0xAFC793, 0x7F9B62, 0xEEF5DD, 0x33461F],
            (Self::Meadow, true) => [0x1C2E21, 0x0C170F, 0x33503A, 0xCBE2C6],
            (Self::Dusk, false) => [0xC4B3DA, 0x9580B3, 0xF4EDFB, 0x42325C],
            (Self::Dusk, true) => [0x2A2040, 0x140E22, 0x483868, 0xDCCFF2],
        }
        .map(Color::from_hex);
        BoardColors { slab, slab_side, cell, ink }
    }
}
