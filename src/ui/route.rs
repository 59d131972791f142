//! Aims each input at the widget it is meant for.

use super::{Control, Device, Id, Input, Key, Phase, Pointer, Rect, Role, Ui, Vec2, Widget};
use crate::words::Text;

/// How far a press may wander, in points, and still be a tap.
const TAP_SLOP: f32 = 10.0;

/// An input, addressed for the coming pass.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Signal {
    Click(Id),
    Pointer(Phase, Contact),
    Wheel(Id, Vec2, f32),
    Edit(Id, String),
    Paste(String),
    Key(Key),
    Back,
}

/// A finger or mouse button that is down. It belongs to the widget it came down on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub id: u64,
    pub touch: bool,
    /// Where it came down.
    pub origin: Vec2,
    /// Where it was before its latest move.
    pub previous: Vec2,
    pub at: Vec2,
    /// It has wandered, or shared its widget with another finger, so it is no longer a tap.
    pub dragged: bool,
    pub(super) target: Option<Id>,
    /// The scroll area it came down in.
    pub(super) scroll: Option<Id>,
    pub(super) scrolling: bool,
}

/// The input that reaches an area such as a board.
#[derive(Clone, Debug, Default)]
pub struct Surface {
    /// What a contact that began here did in this pass, wherever it is now.
    pub event: Option<(Phase, Contact)>,
    /// The contacts that are down, oldest first.
    pub contacts: Vec<Contact>,
    /// Where a press was released in this pass without having been dragged.
    pub tap: Option<Vec2>,
    /// Where the mouse rests on it.
    pub hover: Option<Vec2>,
    /// Where the wheel turned in this pass, and by how many points downwards.
    pub wheel: Option<(Vec2, f32)>,
    /// Whether to draw a keyboard cursor.
    pub focused: bool,
}

impl Ui {
    /// Adds an area that reads pointers itself. Controls added later lie on top of it. Inside a
    /// scroll area, a vertical drag is cancelled and scrolls instead.
    pub fn surface(&mut self, label: impl Into<Text>, rect: Rect) -> Surface {
        let id = self.register(rect, Control::new(Role::Surface, label));
        let event = self.pointer_event(id);
        let tap = event.filter(|(phase, contact)| *phase == Phase::Up && !contact.dragged);
        let wheel = match self.signal {
            Some(Signal::Wheel(target, at, down)) if target == id => Some((at, down)),
            _ => None,
        };
        let has_focus = self.memory.focus.is_none_or(|focus| focus == id);
        Surface {
            event,
            contacts: self.contacts.iter().filter(|c| c.target == Some(id)).copied().collect(),
            tap: tap.map(|(_, contact)| contact.at),
            hover: self.hover.filter(|&at| self.widget_at(at).is_some_and(|w| w.id == id)),
            wheel,
            focused: self.using_keyboard() && has_focus && self.is_on_top(),
        }
    }

    /// Whether the mouse or a finger is on an area that is not a control.
    pub fn is_touched(&self, rect: Rect) -> bool {
        let mut points = self.contacts.iter().map(|contact| contact.at).chain(self.hover);
        self.is_on_top() && points.any(|at| rect.contains(at))
    }

    /// Takes a key press; letters match in either case. A key taken this way moves the focus to
    /// the screen's surface, so that Enter acts there next.
    pub fn key(&mut self, key: Key) -> bool {
        self.take_key(|pressed| (pressed == key).then_some(())).is_some()
    }

    /// Takes a key press if `interpret` makes something of it. Letters arrive in lower case.
    pub fn take_key<T>(&mut self, interpret: impl FnOnce(Key) -> Option<T>) -> Option<T> {
        let key = match self.signal {
            _ if !self.is_on_top() => return None,
            Some(Signal::Key(key)) if self.focused_widget_wants(key) => return None,
            Some(Signal::Key(Key::Char(letter))) => Key::Char(letter.to_ascii_lowercase()),
            Some(Signal::Key(key)) => key,
            _ => return None,
        };
        let meaning = interpret(key)?;
        self.signal = None;
        if let Some(surface) = self.shown.widgets.iter().find(|w| w.role == Role::Surface)
            && self.focused().is_none_or(|widget| widget.role != Role::Surface)
        {
            self.memory.focus = Some(surface.id);
        }
        Some(meaning)
    }

    /// Takes a request to go back (the header's arrow, Escape or the browser's button), so that
    /// the screen stays. Call it in every pass of a mode that Back ends, which then has an entry
    /// in the browser's history.
    pub fn back(&mut self) -> bool {
        self.pass.modes += 1;
        self.take_back()
    }

    pub(super) fn take_back(&mut self) -> bool {
        self.is_on_top() && self.take_signal(&Signal::Back)
    }

    /// Addresses an input. True if a pass must run to deliver it.
    pub fn accept(&mut self, input: Input) -> bool {
        self.signal = match input {
            Input::Pointer(pointer) => self.accept_pointer(pointer),
            Input::PointerGone => {
                self.hover = None;
                None
            }
            Input::Wheel { at, down } => self.accept_wheel(at, down),
            Input::Key(key) => self.accept_key(key),
            Input::Held(key) if key.repeats() || self.is_typing(key) => self.accept_key(key),
            Input::Held(_) => None,
            Input::Activate(id) => Some(Signal::Click(id)),
            Input::Focus(id) => {
                self.move_focus(id);
                // A tap on a field never reaches the canvas, and comes as this alone.
                if !self.focused().is_some_and(|widget| widget.role.is_field()) {
                    self.device = Device::Keyboard;
                }
                None
            }
            Input::Edit(id, text) => Some(Signal::Edit(id, text)),
            Input::Paste(text) => Some(Signal::Paste(text)),
            Input::Back => Some(Signal::Back),
        };
        self.signal.is_some()
    }

    /// The inputs that cancel every press in progress.
    pub fn cancellations(&self) -> Vec<Input> {
        let cancel =
            |c: &Contact| Pointer { id: c.id, touch: c.touch, phase: Phase::Cancel, at: c.at };
        self.contacts.iter().map(cancel).map(Input::Pointer).collect()
    }

    fn accept_key(&mut self, key: Key) -> Option<Signal> {
        self.device = Device::Keyboard;
        self.hover = None;
        match (key, self.focused()) {
            (Key::Enter | Key::Space, Some(widget)) if widget.role.is_clickable() => {
                Some(Signal::Click(widget.id))
            }
            _ => Some(Signal::Key(key)),
        }
    }

    fn accept_wheel(&mut self, at: Vec2, down: f32) -> Option<Signal> {
        match self.widget_at(at) {
            Some(widget) if widget.role == Role::Surface && widget.scroll.is_none() => {
                Some(Signal::Wheel(widget.id, at, down))
            }
            _ => {
                self.scroll_by(self.scroll_area_at(at).or(self.main_scroll_area())?, down);
                None
            }
        }
    }

    fn accept_pointer(&mut self, pointer: Pointer) -> Option<Signal> {
        self.hover = (!pointer.touch).then_some(pointer.at);
        let index = self.contacts.iter().position(|contact| contact.id == pointer.id);
        match pointer.phase {
            Phase::Down => {
                self.contacts.retain(|contact| contact.id != pointer.id);
                self.press(pointer)
            }
            Phase::Move => self.drag(index?, pointer.at),
            Phase::Up | Phase::Cancel => self.release(index?, pointer),
        }
    }

    fn press(&mut self, Pointer { id, touch, at, .. }: Pointer) -> Option<Signal> {
        self.device = if touch { Device::Touch } else { Device::Mouse };
        // An echo may still scroll, but is no tap.
        let is_echo = self.is_echo(at);
        self.memory.focus.take_if(|_| !is_echo);
        let target = self.widget_at(at).filter(|_| !is_echo).map(|widget| widget.id);
        let mut dragged = is_echo;
        for other in self.contacts.iter_mut().filter(|other| other.target == target) {
            (other.dragged, dragged) = (true, true);
        }
        let scroll = self.scroll_area_at(at);
        let scrolling = scroll.is_some_and(|area| self.catch_scroll(area));
        let target = target.filter(|_| !scrolling);
        let contact =
            Contact { id, touch, origin: at, previous: at, at, dragged, target, scroll, scrolling };
        self.contacts.push(contact);
        target.map(|_| Signal::Pointer(Phase::Down, contact))
    }

    fn drag(&mut self, index: usize, at: Vec2) -> Option<Signal> {
        let contact = &mut self.contacts[index];
        contact.previous = std::mem::replace(&mut contact.at, at);
        contact.dragged |= at.distance(contact.origin) > TAP_SLOP;
        let contact = *contact;
        let travel = (at - contact.origin).abs();
        match contact.scroll {
            Some(area) if contact.scrolling => {
                self.drag_scroll(area, contact.previous.y - at.y);
                None
            }
            Some(_) if travel.y > TAP_SLOP.max(travel.x) => {
                self.contacts[index] = Contact { target: None, scrolling: true, ..contact };
                Some(Signal::Pointer(Phase::Cancel, contact))
            }
            _ => Some(Signal::Pointer(Phase::Move, contact)),
        }
    }

    fn release(&mut self, index: usize, Pointer { phase, at, .. }: Pointer) -> Option<Signal> {
        let mut contact = self.contacts.remove(index);
        contact.previous = std::mem::replace(&mut contact.at, at);
        contact.dragged |= at.distance(contact.origin) > TAP_SLOP;
        if contact.scrolling {
            self.fling_scroll(contact.scroll?);
        }
        let pressed = self.widget_at(at).filter(|w| w.role.is_clickable()).map(|w| w.id);
        let clicked = pressed.filter(|_| phase == Phase::Up && contact.target == pressed);
        if clicked.is_some() || phase == Phase::Up && !contact.dragged {
            self.note_tap(at);
        }
        Some(clicked.map_or(Signal::Pointer(phase, contact), Signal::Click))
    }

    /// The topmost control at a point.
    pub(super) fn widget_at(&self, at: Vec2) -> Option<&Widget> {
        self.shown.widgets.iter().rev().find(|widget| {
            widget.role.is_control()
                && widget.rect.contains(at)
                && widget.clip.is_none_or(|clip| clip.contains(at))
        })
    }

    pub(super) fn pointer_event(&self, id: Id) -> Option<(Phase, Contact)> {
        match self.signal {
            Some(Signal::Pointer(phase, contact)) if contact.target == Some(id) => {
                Some((phase, contact))
            }
            _ => None,
        }
    }

    /// Where a tap that hit no control ended in this pass.
    pub(super) fn stray_tap(&self) -> Option<Vec2> {
        match self.signal {
            Some(Signal::Pointer(Phase::Up, Contact { target: None, dragged: false, at, .. })) => {
                Some(at)
            }
            _ => None,
        }
    }

    pub(super) fn take_signal(&mut self, wanted: &Signal) -> bool {
        self.signal.take_if(|signal| signal == wanted).is_some()
    }

    /// Whether no dialog covers what is being described.
    pub(super) fn is_on_top(&self) -> bool {
        self.pass.pen.layer == self.shown.dialogs.len()
    }

    fn is_typing(&self, key: Key) -> bool {
        match self.focused().map(|widget| &widget.role) {
            Some(Role::Field(_, form)) => form.wants(key) && (form.multiline || key != Key::Enter),
            _ => false,
        }
    }

    fn focused_widget_wants(&self, key: Key) -> bool {
        matches!(key, Key::Tab | Key::ShiftTab)
            || match self.focused().map(|widget| &widget.role) {
                Some(Role::Slider { .. }) => matches!(key, Key::Left | Key::Right),
                Some(Role::Field(_, form)) => form.wants(key),
                _ => false,
            }
    }
}
