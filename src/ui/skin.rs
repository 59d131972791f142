//! The colours of each board theme.

use super::Color;
use crate::skin::BoardTheme;

/// The colours of a board and of the table under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardColors {
    pub(super) table: Color,
    pub(super) table_shade: Color,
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
        let [table, table_shade, slab, slab_side, cell, ink] = match (self, dark) {
            (Self::Classic, false) => [0xF7F2E9, 0xEDE5D7, 0xD8CDB9, 0xB5A78D, 0xFBF8F1, 0x4F4A40],
            (Self::Classic, true) => [0x1A1F2C, 0x11141D, 0x232939, 0x0E1119, 0x3A435A, 0xC5CBDA],
            (Self::Walnut, false) => [0xF9EEDC, 0xF2E1C6, 0xC39A68, 0x8E6738, 0xF0D6AC, 0x40290F],
            (Self::Walnut, true) => [0x231913, 0x150E0A, 0x3D2A1E, 0x19100B, 0x5A3F2D, 0xEBD3B8],
            (Self::Lagoon, false) => [0xEAF8F7, 0xD2ECEE, 0x7CC0C4, 0x4B9198, 0xE2F6F3, 0x123C3F],
            (Self::Lagoon, true) => [0x0C222B, 0x07151B, 0x123945, 0x06151A, 0x1E5260, 0xBFE6EA],
            (Self::Meadow, false) => [0xF2F7E6, 0xDFECCB, 0xA3C183, 0x739257, 0xEEF5DD, 0x2B3C19],
            (Self::Meadow, true) => [0x142218, 0x0B150E, 0x213727, 0x0A140D, 0x33503A, 0xCBE2C6],
            (Self::Blossom, false) => [0xFEF1F3, 0xF9DFE5, 0xEBB0C0, 0xC58096, 0xFFF3F5, 0x5A2538],
            (Self::Blossom, true) => [0x29161F, 0x190C13, 0x432332, 0x170A11, 0x66384E, 0xF6D5E1],
            (Self::Dusk, false) => [0xF4F0FC, 0xE6DFF6, 0xB7A5DB, 0x8874B3, 0xF4EDFB, 0x382850],
            (Self::Dusk, true) => [0x1D1733, 0x100C20, 0x30254D, 0x0F0A1C, 0x483868, 0xDCCFF2],
            (Self::Ember, false) => [0xFFF1E4, 0xFCDFCB, 0xEE9F76, 0xB9633C, 0xFFE9D6, 0x4A1D0A],
            (Self::Ember, true) => [0x1A1414, 0x21100A, 0x74301A, 0x35130A, 0x332A2B, 0xFFDCC4],
        }
        .map(Color::from_hex);
        BoardColors { table, table_shade, slab, slab_side, cell, ink }
    }
}
