//! Scroll areas: by wheel, by drag with momentum, by keys and by following the focus.

use std::hash::Hash;

use super::{Id, Key, Layout, Rect, Tint, Ui, Vec2, metric, space};

/// The height offered to content, which takes what it needs from the top.
const ENDLESS: f32 = 1e6;
/// Room inside the clip for shadows, focus rings and the scroll bar.
const BLEED: f32 = space::M;
const PADDING: f32 = space::S;
/// Seconds in which a fling loses all but 1/e of its speed.
const FLING_DECAY: f32 = 0.3;
/// A fling slower than this, in points a second, has stopped.
const REST_SPEED: f32 = 30.0;
/// A finger that rested this long before lifting flings nothing.
const FLING_WINDOW: f64 = 0.1;
const BAR_WIDTH: f32 = 4.0;

/// Where a scroll area is, in one pass.
#[derive(Clone, Copy)]
pub(super) struct ScrollArea {
    id: Id,
    view: Rect,
}

/// The lasting state of a scroll area.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    offset: f32,
    limit: f32,
    /// The height of the content, with its padding.
    pub(super) height: f32,
    speed: f32,
    coasting: bool,
    moved_at: f64,
}

impl Scroll {
    fn shift(&mut self, down: f32) {
        self.offset = (self.offset + down).clamp(0.0, self.limit);
    }

    fn coast(&mut self, now: f64) {
        let kept = (-(now - self.moved_at) as f32 / FLING_DECAY).exp();
        self.shift(self.speed * FLING_DECAY * (1.0 - kept));
        self.speed *= kept;
        self.moved_at = now;
        let at_end = self.offset == if self.speed < 0.0 { 0.0 } else { self.limit };
        self.coasting = self.speed.abs() > REST_SPEED && !at_end;
    }
}

impl Ui {
    /// Shows content of any height in `rect`. The content cuts its rows from the top of `flow`.
    pub fn scroll<T>(
        &mut self,
        key: impl Hash,
        rect: Rect,
        content: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        self.scroll_as(Id::of(key), rect, content)
    }

    pub(super) fn scroll_as<T>(
        &mut self,
        id: Id,
        rect: Rect,
        content: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        let scroll = self.memory.scrolls.entry(id).or_default();
        if scroll.coasting {
            scroll.coast(self.now);
        }
        let top = rect.y - scroll.offset.round();
        let view = rect.inset_xy(-BLEED, 0.0);
        let mut flow = Rect::new(rect.x, top + PADDING, rect.w, ENDLESS);
        let outer = self.pass.pen.scroll.replace(id);
        let result = self.clipped(view, |ui| content(ui, &mut flow));
        self.pass.pen.scroll = outer;

        let scroll = self.memory.scrolls.entry(id).or_default();
        let before = *scroll;
        scroll.height = (flow.y + PADDING - top).round();
        scroll.limit = (scroll.height - rect.h).floor().max(0.0);
        scroll.shift(0.0);
        let scroll = *scroll;
        self.pass.unsettled |= (before.offset, before.height) != (scroll.offset, scroll.height);
        if scroll.coasting {
            self.animate();
        }
        if scroll.limit > 0.0 {
            self.draw_scroll_bar(view, scroll);
            if self.pass.pen.layer == self.pass.dialogs.len() {
                self.pass.scroll_areas.push(ScrollArea { id, view });
            }
        }
        result
    }

    /// Scrolls the enclosing area so that `rect` shows. Call it on a change, not in every pass.
    pub fn reveal(&mut self, rect: Rect) {
        if let (Some(id), Some(view)) = (self.pass.pen.scroll, self.pass.pen.clip) {
            // The content may have grown in this very pass, so the old limit does not apply.
            self.memory.scrolls.entry(id).or_default().offset += distance_to_reveal(view, rect);
            self.pass.unsettled = true;
        }
    }

    /// Whether any of `rect` shows, so that a long list can skip drawing the rest.
    pub fn is_visible(&self, rect: Rect) -> bool {
        self.pass.pen.clip.is_none_or(|clip| clip.overlaps(&rect))
    }

    fn draw_scroll_bar(&mut self, view: Rect, scroll: Scroll) {
        let track = view.inset_xy(0.0, PADDING);
        let length = (track.h * view.h / scroll.height).max(space::XL).min(track.h);
        let y = track.y + (track.h - length) * scroll.offset / scroll.limit;
        let bar = Rect::new(view.right() - BAR_WIDTH * 1.5, y, BAR_WIDTH, length);
        self.rounded(bar, BAR_WIDTH, self.theme.ink.alpha(0.2));
    }

    pub(super) fn scroll_area_at(&self, at: Vec2) -> Option<Id> {
        self.shown.scroll_areas.iter().find(|area| area.view.contains(at)).map(|area| area.id)
    }

    pub(super) fn main_scroll_area(&self) -> Option<Id> {
        self.shown.scroll_areas.last().map(|area| area.id)
    }

    pub(super) fn scroll_by(&mut self, area: Id, down: f32) {
        let scroll = self.memory.scrolls.entry(area).or_default();
        scroll.coasting = false;
        scroll.shift(down);
    }

    pub(super) fn scroll_by_key(&mut self, key: Key) {
        let Some(&ScrollArea { id, view }) = self.shown.scroll_areas.last() else { return };
        let down = match key {
            Key::Up => -metric::ROW,
            Key::Down => metric::ROW,
            Key::PageUp => metric::ROW - view.h,
            Key::PageDown | Key::Space => view.h - metric::ROW,
            Key::Home => -ENDLESS,
            Key::End => ENDLESS,
            _ => return,
        };
        self.scroll_by(id, down);
    }

    pub(super) fn reveal_in(&mut self, id: Id, rect: Rect) {
        if let Some(area) = self.shown.scroll_areas.iter().find(|area| area.id == id) {
            self.scroll_by(id, distance_to_reveal(area.view, rect));
        }
    }

    /// Stops an area under a new press. True if it was still moving.
    pub(super) fn catch_scroll(&mut self, area: Id) -> bool {
        let scroll = self.memory.scrolls.entry(area).or_default();
        (scroll.speed, scroll.moved_at) = (0.0, self.now);
        std::mem::take(&mut scroll.coasting)
    }

    pub(super) fn drag_scroll(&mut self, area: Id, down: f32) {
        let scroll = self.memory.scrolls.entry(area).or_default();
        scroll.shift(down);
        if self.now > scroll.moved_at {
            scroll.speed = scroll.speed.midpoint(down / (self.now - scroll.moved_at) as f32);
            scroll.moved_at = self.now;
        }
    }

    pub(super) fn fling_scroll(&mut self, area: Id) {
        let scroll = self.memory.scrolls.entry(area).or_default();
        scroll.coasting = !self.reduced_motion && self.now - scroll.moved_at < FLING_WINDOW;
    }
}

fn distance_to_reveal(view: Rect, rect: Rect) -> f32 {
    let below = (rect.bottom() + PADDING - view.bottom()).max(0.0);
    below.min(rect.y - PADDING - view.y)
}
