//! What the player can do to the interface.

use super::{Id, Vec2};

/// One act of the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    /// The mouse left the window.
    PointerGone,
    /// A wheel or touchpad scrolled by `down` points.
    Wheel {
        at: Vec2,
        down: f32,
    },
    Key(Key),
    /// The system repeats a key that is held down.
    Held(Key),
    /// A screen reader activated a widget.
    Activate(Id),
    /// The browser moved the focus to a widget.
    Focus(Id),
    /// The browser changed a field's whole content, or a slider's number.
    Edit(Id, String),
    /// Text for the field that has the focus.
    Paste(String),
    /// Close the dialog, or else go up one screen.
    Back,
}

/// A change in the mouse or in one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// Tells fingers apart.
    pub id: u64,
    pub touch: bool,
    pub phase: Phase,
    pub at: Vec2,
}

impl Pointer {
    /// The mouse, with its main button.
    pub const fn mouse(phase: Phase, at: Vec2) -> Self {
        Self { id: u64::MAX, touch: false, phase, at }
    }

    pub const fn finger(id: u64, phase: Phase, at: Vec2) -> Self {
        Self { id, touch: true, phase, at }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The press ended without a release, and must have no effect.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Space,
    Escape,
    Tab,
    ShiftTab,
    Backspace,
    Delete,
    /// Ctrl+A or Cmd+A.
    SelectAll,
    /// Ctrl+Z or Cmd+Z.
    Undo,
    /// A printable character other than a space.
    Char(char),
}

impl Key {
    /// The key that the web calls this, such as `ArrowUp`, `Enter` or `h`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.trim_start_matches("Arrow") {
            "Up" => Self::Up,
            "Down" => Self::Down,
            "Left" => Self::Left,
            "Right" => Self::Right,
            "Home" => Self::Home,
            "End" => Self::End,
            "PageUp" => Self::PageUp,
            "PageDown" => Self::PageDown,
            "Enter" => Self::Enter,
            " " | "Space" => Self::Space,
            "Escape" => Self::Escape,
            "Tab" => Self::Tab,
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "SelectAll" => Self::SelectAll,
            "Undo" => Self::Undo,
            other => Self::Char(other.parse().ok()?),
        })
    }

    /// Whether holding it down should go on acting. Keys that move about do; those that decide
    /// something would go on to decide whatever comes next.
    pub(super) const fn repeats(self) -> bool {
        match self {
            Self::Enter | Self::Space | Self::Escape | Self::Backspace | Self::Delete => false,
            Self::Char(character) => !character.is_ascii_alphanumeric(),
            _ => true,
        }
    }

    /// Which way an arrow key points on screen.
    pub const fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }
}
