//! Which control the keyboard operates.

use std::hash::Hash;

use super::{Brush, Id, Key, Layout, Role, Shape, Ui, Vec2, Widget, metric};

const RING_GAP: f32 = 3.0;
const RING_WIDTH: f32 = 2.5;
/// How much a sideways offset counts against a control when an arrow key looks for the next one.
const SIDEWAYS_COST: f32 = 4.0;

fn can_focus(widget: &&Widget) -> bool {
    widget.role.is_control() && widget.enabled
}

impl Ui {
    /// Gives the focus to the control with this label or key, if the keyboard is in use. Call it
    /// on a change, not in every pass.
    pub fn focus(&mut self, key: impl Hash) {
        if self.using_keyboard() {
            self.memory.focus = Some(Id::of(key));
        }
    }

    /// Gives the focus to the field with this key, whatever the player is using.
    pub fn start_typing(&mut self, key: impl Hash) {
        self.memory.focus = Some(Id::of(key));
    }

    pub(super) fn focused(&self) -> Option<&Widget> {
        let focus = self.memory.focus?;
        self.shown.widgets.iter().find(|widget| widget.id == focus)
    }

    pub(super) fn move_focus(&mut self, id: Id) {
        self.memory.focus = Some(id);
        if let Some(&Widget { scroll: Some(area), rect, .. }) = self.focused() {
            self.reveal_in(area, rect);
        }
    }

    /// Carries the focus into a dialog that has opened and back out of one that has closed.
    pub(super) fn settle_focus(&mut self) {
        if self.pass.dialogs == self.shown.dialogs {
            return;
        }
        if self.shown.dialogs.is_empty() {
            self.memory.focus_under_dialog = self.memory.focus;
        }
        let first = self.pass.widgets.iter().find(can_focus);
        // A field is ready to type in, unless that would raise a keyboard over the dialog.
        let takes_focus =
            |first: &&Widget| self.using_keyboard() || first.role.is_field() && !self.using_touch();
        self.memory.focus = match self.pass.dialogs.last() {
            Some(_) => first.filter(takes_focus).map(|widget| widget.id),
            None => self.memory.focus_under_dialog.take(),
        };
        self.pass.unsettled = true;
    }

    /// Acts on a key that the screen did not take.
    pub(super) fn navigate(&mut self, key: Key) {
        let next = match (key, key.direction()) {
            (Key::Tab, _) => self.next_control(self.shown.widgets.iter()),
            (Key::ShiftTab, _) => self.next_control(self.shown.widgets.iter().rev()),
            (_, Some(direction)) => self.control_towards(direction),
            _ => None,
        };
        match next {
            Some(id) => self.move_focus(id),
            None => self.scroll_by_key(key),
        }
    }

    fn next_control<'a>(&self, order: impl Iterator<Item = &'a Widget> + Clone) -> Option<Id> {
        let after = order.clone().skip_while(|widget| Some(widget.id) != self.memory.focus).skip(1);
        after.chain(order).find(can_focus).map(|widget| widget.id)
    }

    /// The nearest control in a direction. One far outside its scroll area does not count, so that
    /// arrows scroll through the text on the way to it.
    fn control_towards(&self, direction: Vec2) -> Option<Id> {
        let nearly_visible = |widget: &&Widget| {
            widget.clip.is_none_or(|clip| clip.inset(-2.0 * metric::ROW).overlaps(&widget.rect))
        };
        let mut candidates = self.shown.widgets.iter().filter(can_focus).filter(nearly_visible);
        let Some(from) = self.focused().map(|widget| widget.rect) else {
            return candidates.next().map(|widget| widget.id);
        };
        let cost = |widget: &Widget| {
            let nearest = widget.rect.nearest(from.center()) - from.center();
            let ahead = nearest.dot(direction);
            let is_beyond = ahead >= (from.size() / 2.0).dot(direction.abs()) - 1.0;
            is_beyond
                .then(|| (ahead + SIDEWAYS_COST * nearest.perp_dot(direction).abs(), widget.id))
        };
        candidates.filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    pub(super) fn draw_focus_ring(&mut self) {
        let focus = self.memory.focus;
        let Some(widget) = self.pass.widgets.iter().find(|widget| Some(widget.id) == focus) else {
            return;
        };
        if widget.role.is_field() || self.using_keyboard() && widget.role != Role::Surface {
            let (ring, clip) = (widget.rect.inset(-RING_GAP), widget.clip);
            self.pass.shapes.push(Shape::Clip(clip));
            self.rounded(
                ring,
                metric::CORNER + RING_GAP,
                Brush::outline(self.theme.focus, RING_WIDTH),
            );
            self.pass.shapes.push(Shape::Clip(None));
        }
    }
}
