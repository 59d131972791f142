//! An immediate-mode toolkit that turns input into plain shapes and a list of widgets.
//!
//! Screens describe themselves from scratch in every *pass*. Each input gets a pass of its own, in
//! which the widget it reaches reports it, and a last pass without input makes the picture. So a
//! screen may change its state anywhere in its code and never shows a stale frame.

mod button;
mod controls;
mod draw;
mod echo;
mod field;
mod focus;
mod icon;
mod input;
mod layout;
mod lines;
mod overlay;
mod page;
mod route;
mod scroll;
mod shape;
mod skin;
mod text;
mod theme;
mod tile;
mod tween;
mod typeface;
mod widget;

pub(crate) use button::{Button, Row};
pub(crate) use controls::option_columns;
pub use field::{Field, Form};
pub(crate) use icon::Icon;
pub use input::{Input, Key, Phase, Pointer};
pub(crate) use layout::{Insets, Layout, Viewport};
pub use macroquad::color::Color;
pub(crate) use macroquad::math::{Affine2, Rect};
pub use macroquad::math::{Vec2, vec2};
pub(crate) use overlay::Confirm;
pub(crate) use route::{Contact, Surface};
pub(crate) use shape::{Brush, Orientation, TextRun};
pub use shape::{Hexagon, Shape};
pub(crate) use skin::BoardColors;
pub(crate) use text::text_width;
pub use text::{Style, text_height};
pub use theme::duration;
pub(crate) use theme::{Theme, Tint, font, metric, space};
pub use tile::Tile;
pub(crate) use tween::ease;
pub(crate) use typeface::{Glyph, Placed, Plate, SystemFonts, Weight, lend_fonts};
pub(crate) use widget::{Control, Response};
pub use widget::{Id, Role, Widget};

use echo::Tap;
use field::Caret;
use foldhash::HashMap;
use overlay::Toast;
use route::Signal;
use scroll::{Scroll, ScrollArea};
use tween::Glide;

use crate::skin::{Finish, Skin};
use crate::words::Text;

/// The toolkit: what screens draw on and ask for input.
#[derive(Default)]
pub struct Ui {
    /// The colours to draw with.
    pub theme: Theme,
    /// Seconds on a clock that never runs backwards.
    pub now: f64,
    /// Whether animations should jump to their end.
    pub reduced_motion: bool,
    viewport: Viewport,
    pass: Pass,
    /// The finished pass, against which input is aimed.
    shown: Pass,
    signal: Option<Signal>,
    contacts: Vec<Contact>,
    last_tap: Option<Tap>,
    hover: Option<Vec2>,
    device: Device,
    memory: Memory,
    /// The memories of the screens beneath this one.
    covered: Vec<Memory>,
    toast: Option<Toast>,
    announcements: Vec<String>,
}

/// What the player last used.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

/// What one pass produces.
#[derive(Default)]
struct Pass {
    shapes: Vec<Shape>,
    /// Outlasts the shapes, which leave with the picture.
    shape_count: usize,
    widgets: Vec<Widget>,
    /// One for each widget. Only those of a frame's last pass are put into words.
    labels: Vec<Text>,
    /// How many widgets have asked for each id.
    ids: HashMap<Id, u32>,
    scroll_areas: Vec<ScrollArea>,
    pen: Pen,
    /// The dialogs opened so far, topmost last.
    dialogs: Vec<Id>,
    /// Where the shapes of the topmost dialog begin.
    top_shapes: usize,
    wake_at: Option<f64>,
    /// The layout rested on a measurement that has just changed.
    unsettled: bool,
    back_pressed: bool,
    has_input: bool,
    /// How many modes of the screen, such as setting up a position, wait for Back.
    modes: usize,
}

/// The settings that apply to whatever is added next.
#[derive(Clone, Copy)]
struct Pen {
    opacity: f32,
    transform: Affine2,
    clip: Option<Rect>,
    scroll: Option<Id>,
    /// 0 on the screen itself, `n` inside its `n`th dialog.
    layer: usize,
}

impl Default for Pen {
    fn default() -> Self {
        Self { opacity: 1.0, transform: Affine2::IDENTITY, clip: None, scroll: None, layer: 0 }
    }
}

/// What the toolkit remembers about one screen.
#[derive(Default)]
struct Memory {
    focus: Option<Id>,
    focus_under_dialog: Option<Id>,
    caret: Caret,
    /// How many dialogs and modes were open in its latest pass.
    depth: usize,
    scrolls: HashMap<Id, Scroll>,
    glides: HashMap<Id, Glide>,
    dialog_opened_at: HashMap<Id, f64>,
}

/// The outcome of the last pass.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// What to paint, back to front.
    pub shapes: Vec<Shape>,
    /// Where the shapes of the topmost dialog begin; 0 without one.
    pub top_shapes: usize,
    /// What can be read and operated, in reading order. A dialog hides everything beneath it.
    pub widgets: Vec<Widget>,
    pub focus: Option<Id>,
    /// Whether the mouse is over something that can be clicked.
    pub clickable: bool,
    /// Sentences for a screen reader.
    pub announcements: Vec<String>,
    /// When another frame is due without input; a time already past means at once.
    pub wake_at: Option<f64>,
}

/// What a pass leaves for the app to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    Nothing,
    /// Escape or the header's arrow was pressed: offer [`Input::Back`].
    OfferBack,
    /// Nothing took [`Input::Back`]: leave the screen.
    GoBack,
    /// The layout is not final: run another pass.
    Unsettled,
}

impl Ui {
    /// Starts a pass with a bare table.
    pub fn begin(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.pass = Pass { has_input: self.signal.is_some(), ..Pass::default() };
        self.pass.shapes.reserve(self.shown.shape_count);
        self.pass.widgets.reserve(self.shown.widgets.len());
        self.pass.labels.reserve(self.shown.labels.len());
        self.pass.ids.reserve(self.shown.ids.len());
        self.veil(1.0);
    }

    /// False in a pass with input, since another always follows. A screen may then skip whatever
    /// is only seen or heard, but not its widgets.
    pub const fn may_be_shown(&self) -> bool {
        !self.pass.has_input
    }

    /// Covers what has been drawn with the table, to fade it in or out.
    pub fn veil(&mut self, opacity: f32) {
        if opacity > 0.0 {
            let table = Brush::gradient(self.theme.table, self.theme.table_shade).faded(opacity);
            self.rounded(self.viewport.bounds().inset(-1.0), 0.0, table);
        }
    }

    /// Ends a pass.
    pub fn end(&mut self) -> Leftover {
        self.settle_focus();
        self.draw_focus_ring();
        self.draw_toast();
        self.pass.shape_count = self.pass.shapes.len();
        self.shown = std::mem::take(&mut self.pass);
        let Self { memory, shown, .. } = self;
        memory.depth = shown.dialogs.len() + shown.modes;
        memory.glides.retain(|id, _| shown.ids.contains_key(id));
        memory.dialog_opened_at.retain(|id, _| shown.dialogs.contains(id));
        match self.signal.take() {
            Some(Signal::Back) => Leftover::GoBack,
            Some(Signal::Key(Key::Escape)) => Leftover::OfferBack,
            Some(Signal::Key(key)) => {
                self.navigate(key);
                Leftover::Unsettled
            }
            _ if self.shown.back_pressed => Leftover::OfferBack,
            _ if self.shown.unsettled => Leftover::Unsettled,
            _ => Leftover::Nothing,
        }
    }

    /// Hands over what the last pass drew.
    pub fn take_picture(&mut self) -> Picture {
        let hovered = self.hover.and_then(|at| self.widget_at(at));
        let worded = |(widget, label): (&Widget, &Text)| Widget {
            label: (*label.read()).to_owned(),
            ..widget.clone()
        };
        Picture {
            clickable: hovered.is_some_and(|widget| widget.enabled && widget.role.is_clickable()),
            shapes: std::mem::take(&mut self.shown.shapes),
            top_shapes: self.shown.top_shapes,
            widgets: self.shown.widgets.iter().zip(&self.shown.labels).map(worded).collect(),
            focus: self.memory.focus,
            announcements: std::mem::take(&mut self.announcements),
            wake_at: self.shown.wake_at,
        }
    }

    /// A new screen covers the current one, whose focus and scrolling are kept for later.
    pub fn enter_screen(&mut self) {
        self.covered.push(std::mem::take(&mut self.memory));
        self.let_go();
    }

    /// The current screen is gone.
    pub fn leave_screen(&mut self) {
        self.memory = self.covered.pop().unwrap_or_default();
        self.let_go();
    }

    /// No finger carries over from one screen to another.
    fn let_go(&mut self) {
        self.contacts.clear();
        if let Some(tap) = &mut self.last_tap {
            tap.screen_changed = true;
        }
    }

    /// How often Back must be pressed to reach the bare first screen.
    pub fn depth(&self) -> usize {
        self.covered.iter().map(|memory| 1 + memory.depth).sum::<usize>() + self.memory.depth
    }

    /// The part of the window that is clear of notches and system bars.
    pub fn area(&self) -> Rect {
        self.viewport.safe_area()
    }

    /// Whether the window is wide enough for controls beside a board rather than under it.
    pub fn is_landscape(&self) -> bool {
        const RATIO: f32 = 1.2;
        self.area().w > self.area().h * RATIO
    }

    /// Whether the player last used a finger.
    pub fn using_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// Whether the player last used the keyboard.
    pub fn using_keyboard(&self) -> bool {
        self.device == Device::Keyboard
    }

    /// Whether a dialog covered the screen in the previous pass.
    pub fn is_covered(&self) -> bool {
        !self.shown.dialogs.is_empty()
    }

    /// Has a screen reader say something. Call it on a change, not in every pass.
    pub fn announce(&mut self, text: impl Into<Text>) {
        self.announcements.push(text.into().to_string());
    }
}
