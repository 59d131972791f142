//! The card that says what is happening on a board.

use std::hash::Hash;

use crate::ui::{Layout, Rect, Style, Tint, Ui, metric, space, text_height};
use crate::words::{Text, say};

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Doubtful,
    Bad,
}

/// A word or two beside a title.
pub struct Tag(pub Text, pub Tone);

pub struct Note {
    pub title: Text,
    pub tag: Option<Tag>,
    pub paragraphs: Vec<Text>,
}

impl Note {
    /// The text is smaller if that saves scrolling.
    pub fn show(&self, ui: &mut Ui, rect: Rect, key: impl Hash) {
        let room = inside(rect);
        let heights = self.paragraphs.iter().map(|text| text_height(text, room.w, Style::BODY));
        // A scroll area pads its content.
        let fits = title_height() + heights.sum::<f32>() + space::L <= room.h;
        let style = if fits { Style::BODY } else { Style::CAPTION.color(ui.theme.ink) };
        card(ui, rect, key, |ui, flow| {
            title(ui, flow, &self.title, self.tag.as_ref());
            self.paragraphs.iter().for_each(|text| ui.paragraph(flow, text, style));
        });
    }

    pub fn announce(&self, ui: &mut Ui) {
        let tag = self.tag.as_ref().map(|Tag(text, _)| text.clone());
        let heading = Text::list([self.title.clone(), tag.unwrap_or_default()]);
        ui.announce(say!("board-note", heading, body = Text::sentences(self.paragraphs.clone())));
    }
}

/// A card whose content scrolls if it must. Each `key` has its own scroll position.
pub fn card(ui: &mut Ui, rect: Rect, key: impl Hash, content: impl FnOnce(&mut Ui, &mut Rect)) {
    ui.card(rect);
    ui.scroll(key, inside(rect), content);
}

/// A card's first line.
pub fn title(ui: &mut Ui, flow: &mut Rect, text: &Text, tag: Option<&Tag>) {
    let mut line = flow.cut_top(title_height());
    // A plain tag gives way to a title that needs its room.
    let spare = line.w - Style::BODY.bold().least_width(text) - space::L;
    let tag = tag.filter(|Tag(text, tone)| {
        !matches!(tone, Tone::Plain) || Style::CAPTION.bold().width(text) <= spare
    });
    let pill = tag.map(|Tag(text, tone)| {
        let color = match tone {
            Tone::Plain => ui.theme.muted,
            Tone::Good => ui.theme.good,
            Tone::Doubtful => ui.theme.accent_ink,
            Tone::Bad => ui.theme.bad,
        };
        let style = Style::CAPTION.bold().color(color).centered();
        let width = style.width(text) + space::L;
        let rect = line.cut_right(width).centered(width, style.line_height() + space::XS);
        ui.rounded(rect, rect.h, color.alpha(0.1));
        (rect, text, style)
    });
    ui.heading(line, text, Style::BODY.bold());
    if let Some((rect, text, style)) = pill {
        ui.text(rect, text, style);
    }
}

fn title_height() -> f32 {
    Style::BODY.line_height() + space::XS
}

fn inside(card: Rect) -> Rect {
    let mut inside = card.inset_xy(space::M, space::S);
    inside.cut_bottom(metric::DEPTH);
    inside
}
