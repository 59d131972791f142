//! The list of widgets, which drives hit testing, focus, the DOM mirror and the test driver.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::route::Signal;
use super::{Form, Rect, Ui};
use crate::words::Text;

/// Identifies a widget from one pass to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u32);

impl Id {
    pub fn of(key: impl Hash) -> Self {
        Self(FixedState::default().hash_one(key) as u32)
    }
}

/// What a widget is, and its state.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Heading,
    Text,
    /// A picture, described by the label.
    Image,
    Button,
    /// A button that stays pressed.
    Toggle(bool),
    Switch(bool),
    Slider {
        value: i32,
        min: i32,
        max: i32,
    },
    Field(String, Form),
    /// An area that reads pointers and keys itself, such as a board.
    Surface,
    /// A place on a surface.
    Cell,
}

impl Role {
    pub const fn is_clickable(&self) -> bool {
        matches!(self, Self::Button | Self::Toggle(_) | Self::Switch(_))
    }

    pub const fn is_field(&self) -> bool {
        matches!(self, Self::Field(..))
    }

    /// Whether it takes pointers and the keyboard focus.
    pub const fn is_control(&self) -> bool {
        !matches!(self, Self::Heading | Self::Text | Self::Image | Self::Cell)
    }
}

/// Something on screen that can be read or operated.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub id: Id,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    pub enabled: bool,
    /// Only the part of `rect` inside this is visible.
    pub clip: Option<Rect>,
    pub(super) scroll: Option<Id>,
}

/// A description of a control that its caller draws.
pub struct Control {
    id: Id,
    role: Role,
    label: Text,
    enabled: bool,
}

impl Control {
    pub fn new(role: Role, label: impl Into<Text>) -> Self {
        let label = label.into();
        Self { id: Id::of(&label), role, label, enabled: true }
    }

    pub(super) fn with_id(id: Id, role: Role, label: &Text) -> Self {
        Self { id, ..Self::new(role, label) }
    }

    /// Keeps the control's identity, and so its focus, when its label becomes another message.
    pub fn key(self, key: impl Hash) -> Self {
        Self { id: Id::of(key), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// What is happening to a control.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    pub id: Id,
    /// It was activated in this pass, by any means.
    pub clicked: bool,
    pub hovered: bool,
    pub pressed: bool,
}

impl Ui {
    /// Adds a control without drawing it. The focus ring is drawn for it.
    pub fn control(&mut self, rect: Rect, control: Control) -> Response {
        let enabled = control.enabled;
        let id = self.register(rect, control);
        let under_mouse = self.hover.filter(|&at| rect.contains(at));
        let hovered = under_mouse.and_then(|at| self.widget_at(at)).is_some_and(|w| w.id == id);
        let pressed = self.contacts.iter().any(|c| c.target == Some(id) && rect.contains(c.at));
        Response {
            id,
            clicked: enabled && self.take_signal(&Signal::Click(id)),
            hovered: enabled && hovered,
            pressed: enabled && pressed,
        }
    }

    /// Names a place on a surface for screen readers and tests. True when a screen reader
    /// activates it; pointers go to the surface instead.
    pub fn cell(&mut self, key: impl Hash, label: impl Into<Text>, rect: Rect) -> bool {
        let control =
            Control { id: Id::of(key), role: Role::Cell, label: label.into(), enabled: true };
        let id = self.register(rect, control);
        self.take_signal(&Signal::Click(id))
    }

    /// Describes a picture for screen readers.
    pub fn describe(&mut self, rect: Rect, description: impl Into<Text>) {
        self.register(rect, Control::new(Role::Image, description));
    }

    /// Adds a widget to the list, unless a dialog covers it or it has nothing to say.
    pub(super) fn register(&mut self, rect: Rect, control: Control) -> Id {
        let Control { id, role, label, enabled } = control;
        let id = self.claim(id);
        let pen = self.pass.pen;
        if pen.layer == self.pass.dialogs.len() && !label.is_empty() {
            self.pass.labels.push(label);
            let (label, clip, scroll) = (String::new(), pen.clip, pen.scroll);
            self.pass.widgets.push(Widget { id, role, label, rect, enabled, clip, scroll });
        }
        id
    }

    /// Makes an id unique within the pass: equal keys are told apart by their order.
    pub(super) fn claim(&mut self, id: Id) -> Id {
        let claims = self.pass.ids.entry(id).or_default();
        *claims += 1;
        match *claims {
            1 => id,
            nth => self.claim(Id::of((id, nth))),
        }
    }
}
