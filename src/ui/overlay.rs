//! What lies over a screen: dialogs and toasts.

use super::{
    Brush, Button, Control, Icon, Id, Layout, Pen, Rect, Role, Style, Ui, Vec2, duration, ease,
    metric, space, text_height, vec2,
};
use crate::words::{Text, say};

const DIALOG_WIDTH: f32 = 420.0;
/// A toast stays for a base time, and longer for each character.
const TOAST_SECONDS: (f64, f64) = (1.8, 0.045);

pub(super) struct Toast {
    text: Text,
    shown_at: f64,
}

/// A question with two answers.
pub struct Confirm {
    pub title: Text,
    pub text: Text,
    /// The button that goes ahead. The other one is "Cancel".
    pub action: Text,
}

impl Ui {
    /// A modal card as tall as its content. Call it after drawing the screen, in every pass while
    /// it is open. True when the player dismisses it, by its cross, Escape, Back or a tap outside.
    pub fn dialog(
        &mut self,
        title: impl Into<Text>,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) -> bool {
        let title = title.into();
        let id = self.claim(Id::of(("dialog", &title)));
        let outer = self.pass.pen;
        self.open_layer(id);
        if !self.memory.dialog_opened_at.contains_key(&id) {
            self.memory.scrolls.remove(&id);
        }
        let opened_at = *self.memory.dialog_opened_at.entry(id).or_insert(self.now);
        let arrival = ease::cubic_out(self.progress(opened_at, duration::QUICK));

        let content_height = self.memory.scrolls.get(&id).map_or(0.0, |scroll| scroll.height);
        let height = metric::HEADER + content_height + space::L;
        let card = self.area().inset(space::M).centered(DIALOG_WIDTH, height);
        let crossed = self.faded(arrival, |ui| {
            ui.rounded(ui.viewport.bounds().inset(-1.0), 0.0, ui.theme.scrim);
            let scale = Vec2::splat(0.96 + 0.04 * arrival);
            ui.scaled(card.center(), scale, |ui| ui.dialog_card(id, card, title, content))
        });
        let dismissed = crossed || self.take_back() || self.tapped_outside(card);
        self.pass.pen = outer;
        dismissed
    }

    /// Asks before an action. `Some(true)` goes ahead and `Some(false)` cancels.
    pub fn confirm(&mut self, Confirm { title, text, action }: Confirm) -> Option<bool> {
        let mut answer = None;
        let dismissed = self.dialog(title, |ui, flow| {
            ui.paragraph(flow, text, Style::BODY.muted());
            flow.cut_top(space::XL);
            let [no, yes] = flow.cut_top(metric::BUTTON).columns(space::M);
            if ui.button(no, Button::new(say!("cancel"))) {
                answer = Some(false);
            }
            if ui.button(yes, Button::new(action).primary()) {
                answer = Some(true);
            }
        });
        answer.or(dismissed.then_some(false))
    }

    /// Tells the player something. True once it is acknowledged.
    pub fn alert(&mut self, title: impl Into<Text>, text: impl Into<Text>) -> bool {
        let mut acknowledged = false;
        let dismissed = self.dialog(title, |ui, flow| {
            ui.paragraph(flow, text, Style::BODY.muted());
            flow.cut_top(space::XL);
            acknowledged =
                ui.button(flow.cut_top(metric::BUTTON), Button::new(say!("ok")).primary());
        });
        acknowledged || dismissed
    }

    /// Shows and announces a passing message. Call it on a change, not in every pass.
    pub fn toast(&mut self, text: impl Into<Text>) {
        let text = text.into();
        self.announce(&text);
        self.toast = Some(Toast { text, shown_at: self.now });
    }

    /// Puts everything described so far out of reach.
    fn open_layer(&mut self, id: Id) {
        self.pass.dialogs.push(id);
        self.pass.widgets.clear();
        self.pass.labels.clear();
        self.pass.scroll_areas.clear();
        self.pass.top_shapes = self.pass.shapes.len();
        self.pass.pen = Pen { layer: self.pass.dialogs.len(), ..self.pass.pen };
    }

    /// True when the cross is pressed.
    fn dialog_card(
        &mut self,
        id: Id,
        card: Rect,
        title: Text,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) -> bool {
        self.card(card);
        let mut inside = card.inset_xy(space::L + space::XS, 0.0);
        inside.cut_bottom(space::L);
        let mut bar = inside.cut_top(metric::HEADER);
        bar.cut_top(metric::HEADER - metric::TOUCH);
        let cross = bar.cut_right(metric::TOUCH).offset(vec2(space::M, 0.0));
        self.register(bar, Control::new(Role::Heading, &title));
        self.lettering(bar, title, Style::LEAD);
        self.scroll_as(id, inside, content);
        self.button(cross, Button::symbol(Icon::CLOSE, say!("close")).quiet())
    }

    fn tapped_outside(&self, card: Rect) -> bool {
        let outside = |at| !card.contains(at);
        self.is_on_top() && self.stray_tap().is_some_and(outside)
    }

    pub(super) fn draw_toast(&mut self) {
        let Some(Toast { text, shown_at }) = self.toast.take() else { return };
        let leaves_at = shown_at + TOAST_SECONDS.0 + TOAST_SECONDS.1 * text.read().len() as f64;
        let mut presence = ease::cubic_out(self.progress(shown_at, duration::NORMAL));
        if self.reached(leaves_at) {
            presence = 1.0 - self.progress(leaves_at, duration::NORMAL);
            if presence == 0.0 {
                return;
            }
        }
        let theme = self.theme;
        let style = Style::BODY.bold().color(theme.card).centered();
        let room = self.area().inset(space::S).narrowed(DIALOG_WIDTH);
        let width = (style.width(&text) + 1.0).min(room.w - 2.0 * space::L);
        let height = text_height(&text, width, style) + 2.0 * space::M;
        let pill = room.narrowed(width + 2.0 * space::L).cut_top(height);
        let pill = pill.offset(vec2(0.0, (presence - 1.0) * space::L));
        self.faded(presence, |ui| {
            ui.rounded(
                pill.offset(vec2(0.0, space::XS)),
                metric::CORNER,
                Brush::soft(theme.shadow, space::M),
            );
            ui.rounded(pill, metric::CORNER, theme.ink);
            ui.wrapped_lettering(&mut pill.inset_xy(space::L, space::M), &text, style);
        });
        self.toast = Some(Toast { text, shown_at });
    }
}
