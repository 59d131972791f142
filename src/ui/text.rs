//! Measuring, fitting and wrapping text.

use super::lines::{breaks, wrap};
use super::{
    Color, Control, Layout, Rect, Role, Shape, TextRun, Tint, Ui, Vec2, Weight, font, vec2,
};
use crate::words::Text;

const LINE_HEIGHT: f32 = 1.4;
/// A line that is too long shrinks to this fraction of its size at most.
const SMALLEST_FIT: f32 = 0.75;
/// Failing that, it is folded into two close lines at one of these sizes, if there is room.
const FOLDED_FITS: [f32; 2] = [0.875, SMALLEST_FIT];
const FOLDED_LINE_HEIGHT: f32 = 1.15;
const ELLIPSIS: char = '…';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How text looks. Without a colour it takes the theme's ink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    align: Align,
    muted: bool,
    color: Option<Color>,
}

impl Style {
    pub const CAPTION: Self = Self::sized(font::CAPTION).muted();
    pub const BODY: Self = Self::sized(font::BODY);
    pub const LEAD: Self = Self::sized(font::LEAD).bold();
    pub const TITLE: Self = Self::sized(font::TITLE).bold();
    pub const DISPLAY: Self = Self::sized(font::DISPLAY).bold();

    /// For text that scales with a board.
    pub const fn sized(size: f32) -> Self {
        Self { size, weight: Weight::Regular, align: Align::Left, muted: false, color: None }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn muted(self) -> Self {
        Self { muted: true, ..self }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_HEIGHT).round()
    }

    pub fn width(self, text: impl Into<Text>) -> f32 {
        self.measure(&text.into().read())
    }

    /// The width of a line that has shrunk as far as it may.
    pub fn least_width(self, text: impl Into<Text>) -> f32 {
        SMALLEST_FIT * self.width(text)
    }

    /// The height that a line wants in `width`: more than usual if it must fold.
    pub fn fitted_height(self, text: impl Into<Text>, width: f32) -> f32 {
        let folded = (2.0 * FOLDED_LINE_HEIGHT * SMALLEST_FIT * self.size).ceil();
        if self.least_width(text) <= width { self.line_height() } else { folded }
    }

    pub(super) fn measure(self, text: &str) -> f32 {
        text_width(text, self.size, self.weight)
    }

    /// How many bytes of `text` fit in `width`.
    pub(super) fn fitting(self, text: &str, width: f32) -> usize {
        let ends = self.weight.spans(text).map(|(_, end)| end * self.size);
        let mut characters = text.char_indices().zip(ends);
        characters.find(|&(_, end)| end > width).map_or(text.len(), |((index, _), _)| index)
    }
}

pub fn text_width(text: &str, size: f32, weight: Weight) -> f32 {
    weight.glyphs(text).last().map_or(0.0, |placed| placed.end * size)
}

/// The height of a paragraph.
pub fn text_height(text: impl Into<Text>, width: f32, style: Style) -> f32 {
    wrap(&text.into().read(), width, style).count() as f32 * style.line_height()
}

/// Two lines of about one length that fit in `rect`.
fn fold(text: &str, rect: Rect, style: Style) -> Option<([&str; 2], Style)> {
    let width = |lines: &[&str; 2]| style.measure(lines[0]).max(style.measure(lines[1]));
    let has_room = 2.0 * FOLDED_LINE_HEIGHT * style.size <= rect.h
        && style.fitting(text, 2.0 * rect.w) == text.len();
    let folds = has_room.then(|| breaks(text))?.map(|at| [text[..at].trim_end(), &text[at..]]);
    let lines = folds.min_by(|a, b| width(a).total_cmp(&width(b)))?;
    (width(&lines) <= rect.w).then_some((lines, style))
}

impl Ui {
    /// One line, centred vertically in `rect`. If it is too long it shrinks, folds or is cut short.
    pub fn text(&mut self, rect: Rect, text: impl Into<Text>, style: Style) {
        let text = text.into();
        self.register(rect, Control::new(Role::Text, &text));
        self.lettering(rect, text, style);
    }

    /// Like [`Self::text`], but a heading to a screen reader.
    pub fn heading(&mut self, rect: Rect, text: impl Into<Text>, style: Style) {
        let text = text.into();
        self.register(rect, Control::new(Role::Heading, &text));
        self.lettering(rect, text, style);
    }

    /// Wrapped text, cut from the top of `flow`.
    pub fn paragraph(&mut self, flow: &mut Rect, text: impl Into<Text>, style: Style) {
        let text = text.into();
        let rect = self.wrapped_lettering(flow, &text, style);
        self.register(rect, Control::new(Role::Text, text));
    }

    /// Like [`Self::paragraph`], but hidden from screen readers. Returns the room it took.
    pub fn wrapped_lettering(
        &mut self,
        flow: &mut Rect,
        text: impl Into<Text>,
        style: Style,
    ) -> Rect {
        let start = *flow;
        for line in wrap(&text.into().read(), flow.w, style) {
            let row = Rect { h: style.line_height(), ..flow.cut_top(style.line_height()) };
            if self.is_visible(row) {
                self.write(row, line.to_owned(), style, false);
            }
        }
        Rect { h: flow.y - start.y, ..start }
    }

    /// Like [`Self::text`], but hidden from screen readers: for text inside a labelled control.
    pub fn lettering(&mut self, rect: Rect, text: impl Into<Text>, style: Style) {
        self.fitted_line(rect, &text.into().read(), style);
    }

    pub(super) fn fitted_line(&mut self, rect: Rect, text: &str, style: Style) {
        let fit = rect.w / style.measure(text);
        let shrunk = |fit: f32| Style { size: (style.size * fit * 2.0).floor() / 2.0, ..style };
        if fit >= SMALLEST_FIT {
            self.write(rect, text.to_owned(), if fit < 1.0 { shrunk(fit) } else { style }, false);
        } else if let Some((lines, style)) =
            FOLDED_FITS.into_iter().find_map(|fit| fold(text, rect, shrunk(fit)))
        {
            let block = rect.centered(rect.w, 2.0 * FOLDED_LINE_HEIGHT * style.size);
            for (line, row) in lines.into_iter().zip(block.rows::<2>(0.0)) {
                self.write(row, line.to_owned(), style, false);
            }
        } else if !text.is_empty() {
            let room = rect.w - style.measure(ELLIPSIS.encode_utf8(&mut [0; 4]));
            let kept = text[..style.fitting(text, room)].trim_end();
            self.write(rect, format!("{kept}{ELLIPSIS}"), style, true);
        }
    }

    /// A few characters centred on a point and hidden from screen readers, as on a board.
    pub fn stamp(&mut self, center: Vec2, text: impl Into<Text>, style: Style) {
        let text = (*text.into().read()).to_owned();
        self.write(Rect::around(center, Vec2::ZERO), text, style.centered(), false);
    }

    fn write(&mut self, rect: Rect, text: String, style: Style, truncated: bool) {
        let x = match style.align {
            Align::Left => rect.x,
            Align::Center => rect.center().x - style.measure(&text) / 2.0,
            Align::Right => rect.right() - style.measure(&text),
        };
        let origin = vec2(x, rect.center().y + style.size * TextRun::CAP_HEIGHT / 2.0);
        let ink = if style.muted { self.theme.muted } else { self.theme.ink };
        let color = style.color.unwrap_or(ink).alpha(self.pass.pen.opacity);
        let Style { size, weight, .. } = style;
        self.pass.shapes.push(Shape::Text(TextRun {
            text,
            origin,
            size,
            weight,
            color,
            truncated,
        }));
    }
}
