//! Keeps the second half of a double tap off whatever the first half has put in its place.

use super::{Id, Rect, Ui, Vec2};

/// The longest pause inside a double tap, in seconds.
const PAUSE: f64 = 0.4;
/// How far apart its halves may land, in points.
const SPREAD: f32 = 40.0;

/// The latest tap, and what could be pressed at the time.
pub(super) struct Tap {
    at: Vec2,
    time: f64,
    controls: Vec<(Id, Rect)>,
    dialogs: Vec<Id>,
    /// Another screen has opened since. Its controls are new even if they have the old ids.
    pub screen_changed: bool,
}

impl Ui {
    pub(super) fn note_tap(&mut self, at: Vec2) {
        let usable = self.shown.widgets.iter().filter(|w| w.role.is_control() && w.enabled);
        self.last_tap = Some(Tap {
            at,
            time: self.now,
            controls: usable.map(|widget| (widget.id, widget.rect)).collect(),
            dialogs: self.shown.dialogs.clone(),
            screen_changed: false,
        });
    }

    /// Whether a press follows a tap too closely to be meant for what it meets, since that was not
    /// there before. A control that has stayed may be tapped as fast as the player likes.
    pub(super) fn is_echo(&self, at: Vec2) -> bool {
        let Some(tap) = &self.last_tap else { return false };
        let was_here = |id| tap.controls.iter().any(|&(old, rect)| old == id && rect.contains(at));
        let is_new = tap.screen_changed
            || tap.dialogs != self.shown.dialogs
            || self.widget_at(at).is_some_and(|widget| !was_here(widget.id));
        is_new && self.now - tap.time < PAUSE && at.distance(tap.at) < SPREAD
    }

    /// Makes the next press count as one of its own, however soon it comes.
    pub fn forget_tap(&mut self) {
        self.last_tap = None;
    }
}
