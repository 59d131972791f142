//! Buttons that show a small board, and the wide page that holds them.

use std::hash::Hash;

use crate::app::board::{self, Scene};
use crate::ui::{Color, Control, Icon, Layout, Rect, Role, Style, Ui, metric, space};
use crate::words::{Text, say};

const WIDEST: f32 = 1000.0;
const NARROWEST_ROW: f32 = 310.0;
const ROW: f32 = 76.0;
const ROW_PICTURE: f32 = 84.0;
const NARROWEST_TILE: f32 = 136.0;
/// The height of a tile's board for its width.
const TILE_SHAPE: f32 = 0.64;

/// Like `Ui::page`, with room for several columns.
pub fn page(ui: &mut Ui, title: Text) -> Rect {
    let mut area = ui.area().narrowed(WIDEST);
    let [] = ui.header(area.cut_top(metric::HEADER), title);
    area.inset_xy(space::L, 0.0)
}

/// Places for [`Card::row`], in as many columns as fit.
pub fn rows(flow: &mut Rect, count: usize) -> Vec<Rect> {
    flow.cut_grid(count, columns(flow.w, NARROWEST_ROW), ROW, space::S)
}

/// Places for a few plain rows, side by side if they fit.
pub fn doors(flow: &mut Rect, count: usize) -> Vec<Rect> {
    flow.cut_grid(count, columns(flow.w, NARROWEST_ROW).min(count), metric::ROW, space::S)
}

/// A place for the page's main button, and one for what it is about: to its left, or else above.
pub fn lead(flow: &mut Rect, height: f32) -> (Rect, Rect) {
    if columns(flow.w, NARROWEST_ROW) == 1 {
        let about = flow.cut_top(height);
        flow.cut_top(space::M);
        return (about, flow.cut_top(metric::BUTTON));
    }
    let mut row = flow.cut_top(height.max(metric::BUTTON));
    let button = row.cut_right(NARROWEST_ROW).centered(NARROWEST_ROW, metric::BUTTON);
    row.cut_right(space::XL);
    (row.centered(row.w, height), button)
}

/// Places for [`Card::tile`], in no more than `most` columns.
pub fn tiles(flow: &mut Rect, count: usize, most: usize) -> Vec<Rect> {
    let columns = columns(flow.w, NARROWEST_TILE).min(most);
    // An odd number would leave the last of four tiles alone.
    let columns = if columns == 3 { 2 } else { columns };
    let height = TILE_SHAPE * flow.w / columns as f32 + Style::BODY.line_height() + space::M;
    flow.cut_grid(count, columns, height, space::S)
}

fn columns(width: f32, narrowest: f32) -> usize {
    (((width + space::S) / (narrowest + space::S)) as usize).max(1)
}

#[derive(Clone, Copy)]
pub enum Badge {
    Done,
    Star,
    /// Tried, and not solved yet.
    Missed,
}

impl Badge {
    fn looks(self, ui: &Ui) -> (Icon, Color) {
        match self {
            Self::Done => (Icon::CHECK, ui.theme.good),
            Self::Star => (Icon::STAR, ui.theme.accent_ink),
            Self::Missed => (Icon::REFRESH, ui.theme.muted),
        }
    }

    const fn words(self) -> Text {
        match self {
            Self::Done => say!("badge-done"),
            Self::Star => say!("badge-star"),
            Self::Missed => say!("badge-missed"),
        }
    }
}

/// The scene is asked for only when the card is in view.
pub struct Card<F> {
    pub title: Text,
    pub detail: Text,
    pub badge: Option<Badge>,
    pub scene: F,
}

impl<F: FnOnce() -> Scene> Card<F> {
    /// The board beside the words. True when it is activated.
    pub fn row(self, ui: &mut Ui, rect: Rect) -> bool {
        let (clicked, face) = self.button(ui, rect, self.title.in_full());
        let Some(mut face) = face else { return clicked };
        board::diagram(ui, face.cut_left(ROW_PICTURE), &(self.scene)());
        face.cut_left(space::S);
        draw_badge(ui, &mut face, self.badge);
        let heights = [(Style::BODY.bold(), &self.title), (Style::CAPTION, &self.detail)]
            .map(|(style, text)| style.fitted_height(text, face.w));
        let mut words = face.centered(face.w, heights[0] + heights[1]);
        ui.lettering(words.cut_bottom(heights[1]), self.detail, Style::CAPTION);
        ui.lettering(words, self.title, Style::BODY.bold());
        clicked
    }

    /// The board above the title; the detail is only spoken. True when it is activated.
    pub fn tile(self, ui: &mut Ui, rect: Rect, key: impl Hash) -> bool {
        let (clicked, face) = self.button(ui, rect, key);
        let Some(mut face) = face else { return clicked };
        let mut caption = face.cut_bottom(Style::BODY.line_height());
        board::diagram(ui, face, &(self.scene)());
        draw_badge(ui, &mut caption, self.badge);
        ui.lettering(caption, self.title, Style::CAPTION.bold().color(ui.theme.ink));
        clicked
    }

    fn button(&self, ui: &mut Ui, rect: Rect, key: impl Hash) -> (bool, Option<Rect>) {
        let state = self.badge.map(Badge::words).unwrap_or_default();
        let label = Text::list([self.title.clone(), self.detail.clone(), state]);
        let response = ui.control(rect, Control::new(Role::Button, label).key(key));
        let face = ui.is_visible(rect).then(|| ui.blank_button(rect, response));
        (response.clicked, face.map(|face| face.inset_xy(space::S, space::XS)))
    }
}

fn draw_badge(ui: &mut Ui, room: &mut Rect, badge: Option<Badge>) {
    if let Some((icon, color)) = badge.map(|badge| badge.looks(ui)) {
        ui.icon(icon, room.cut_right(metric::ICON).center(), space::L, color);
    }
}
