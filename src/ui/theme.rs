//! Design tokens: colours in light and dark, spacing, text sizes and durations.

use super::{BoardColors, Color, Finish, Skin};

/// The spacing scale, in points.
pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 24.0;
    pub const XXL: f32 = 32.0;
}

/// Text sizes, in points.
pub mod font {
    pub const CAPTION: f32 = 13.0;
    pub const BODY: f32 = 16.0;
    pub const LEAD: f32 = 19.0;
    pub const TITLE: f32 = 24.0;
    pub const DISPLAY: f32 = 40.0;
}

/// Sizes of common parts, in points.
pub mod metric {
    /// The least width and height of a control.
    pub const TOUCH: f32 = 44.0;
    pub const BUTTON: f32 = 52.0;
    /// The height of a list row, or of a button with its icon above its text.
    pub const ROW: f32 = 60.0;
    pub const HEADER: f32 = 56.0;
    /// The widest column of text and controls.
    pub const COLUMN: f32 = 560.0;
    pub const ICON: f32 = 22.0;
    pub const CORNER: f32 = 14.0;
    pub const CARD_CORNER: f32 = 20.0;
    /// The thickness of buttons and cards.
    pub const DEPTH: f32 = 4.0;
}

/// Durations, in seconds.
pub mod duration {
    pub const QUICK: f64 = 0.14;
    pub const NORMAL: f64 = 0.24;
    pub const SLOW: f64 = 0.6;
}

/// Every colour of the interface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub dark: bool,
    /// The background at the top of the window.
    pub table: Color,
    /// The background at the bottom.
    pub table_shade: Color,
    pub card: Color,
    pub card_side: Color,
    pub button: Color,
    pub button_side: Color,
    /// Sunken areas: tracks and text fields.
    pub well: Color,
    /// Hairlines.
    pub rule: Color,
    pub shadow: Color,
    /// Dims the screen under a dialog.
    pub scrim: Color,
    pub ink: Color,
    /// Secondary text.
    pub muted: Color,
    /// Honey: the primary button, progress and coins.
    pub accent: Color,
    pub accent_side: Color,
    pub on_accent: Color,
    /// The accent, made readable as text.
    pub accent_ink: Color,
    pub focus: Color,
    pub hint: Color,
    /// Readable as text, like `bad`.
    pub good: Color,
    pub bad: Color,
    /// Two strong opposites. White is readable on both.
    pub red: Color,
    pub blue: Color,
    pub white: Color,
    pub black: Color,
    pub board: BoardColors,
    pub finish: Finish,
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(false, Skin::default())
    }
}

impl Theme {
    pub fn new(dark: bool, skin: Skin) -> Self {
        let pick = |light: u32, night: u32| Color::from_hex(if dark { night } else { light });
        let board = skin.board.colors(dark);
        Self {
            dark,
            table: board.table,
            table_shade: board.table_shade,
            card: pick(0xFFFDF9, 0x252B3B),
            card_side: pick(0xDDD3C1, 0x181C28),
            button: pick(0xFFFFFF, 0x353D52),
            button_side: pick(0xD3C8B4, 0x1E2331),
            well: pick(0xE8E0D1, 0x141823),
            rule: pick(0xE6DFD2, 0x343B4F),
            shadow: pick(0x5A4420, 0x000000).alpha(if dark { 0.4 } else { 0.17 }),
            scrim: pick(0x2A2418, 0x05060A).alpha(if dark { 0.66 } else { 0.46 }),
            ink: pick(0x272C3B, 0xF2F0EA),
            muted: pick(0x5C6070, 0xB4BACA),
            accent: pick(0xFFC247, 0xFFC247),
            accent_side: pick(0xD18F17, 0xB87A0F),
            on_accent: pick(0x33250A, 0x33250A),
            accent_ink: pick(0x835600, 0xFFCB63),
            focus: pick(0x272C3B, 0xF2F0EA),
            hint: pick(0x1668DC, 0x6DB6FF),
            good: pick(0x14703F, 0x62D694),
            bad: pick(0xB92B2B, 0xFFA19B),
            red: pick(0xD22F38, 0xD22F38),
            blue: pick(0x1F69D6, 0x1F69D6),
            white: pick(0xFFFFFF, 0xFFFFFF),
            black: pick(0x14161D, 0x14161D),
            board,
            finish: skin.finish,
        }
    }
}

/// Deriving one colour from another.
pub trait Tint: Sized {
    /// Multiplies the opacity.
    fn alpha(self, opacity: f32) -> Self;
    fn mix(self, other: Self, amount: f32) -> Self;
    fn lighter(self, amount: f32) -> Self;
    /// Darkens towards a cool shadow, which keeps colours rich.
    fn darker(self, amount: f32) -> Self;
}

impl Tint for Color {
    fn alpha(self, opacity: f32) -> Self {
        Self { a: self.a * opacity, ..self }
    }

    fn mix(self, other: Self, amount: f32) -> Self {
        Self::from_vec(self.to_vec().lerp(other.to_vec(), amount))
    }

    fn lighter(self, amount: f32) -> Self {
        self.mix(Self::new(1.0, 1.0, 1.0, self.a), amount)
    }

    fn darker(self, amount: f32) -> Self {
        self.mix(Self::new(0.06, 0.02, 0.1, self.a), amount)
    }
}
