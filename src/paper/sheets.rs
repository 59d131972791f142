//! Pages for the printer: blank boards, or puzzles with their answers on a page apart.

use super::{Drawing, Figure, INK, WEIGHT, pdf};
use crate::hex::{Board, Cell, Color};
use crate::ui::{Layout, Rect, Tint, Vec2, text_width, vec2};
use crate::words::Text;

/// Half an inch, which every printer reaches.
const MARGIN: f32 = 36.0;
const GAP: f32 = 14.0;
const LINE: f32 = 22.0;
const TEXT: f32 = 11.0;
const FOOTER: f32 = 8.5;

/// A puzzle to print.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub board: Board,
    pub to_move: Color,
    pub title: Text,
    /// Every move that solves it.
    pub answer: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    A4,
    Letter,
}

impl Format {
    const fn upright(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.0, 842.0),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

pub struct Panel {
    pub figure: Figure,
    pub caption: Text,
}

pub struct Sheets {
    pub format: Format,
    /// One of [`Self::PER_PAGE`].
    pub per_page: usize,
    pub panels: Vec<Panel>,
    /// A heading and the lines under it, or nothing.
    pub answers: Vec<Text>,
    pub footer: Text,
}

impl Sheets {
    pub const PER_PAGE: [usize; 3] = [1, 2, 6];
    /// In two columns.
    const ANSWERS_PER_PAGE: usize = 62;

    pub const fn page_count(&self) -> usize {
        self.panels.len().div_ceil(self.per_page)
            + self.answers.len().div_ceil(Self::ANSWERS_PER_PAGE)
    }

    pub fn pages(&self) -> impl Iterator<Item = Drawing> {
        let boards = self.panels.chunks(self.per_page).map(|panels| self.board_page(panels));
        boards
            .chain(self.answers.chunks(Self::ANSWERS_PER_PAGE).map(|lines| self.answer_page(lines)))
    }

    pub fn to_pdf(&self, title: &Text) -> Vec<u8> {
        pdf::write(&title.read(), &Vec::from_iter(self.pages()))
    }

    /// A page with its footer, and the room that is left.
    fn blank(&self, size: Vec2) -> (Drawing, Rect) {
        let mut drawing = Drawing::new(size);
        let mut room = Rect::new(0.0, 0.0, size.x, size.y).inset(MARGIN);
        let foot = room.cut_bottom(LINE);
        drawing.write(foot.center(), &self.footer.read(), FOOTER, foot.w, INK.lighter(0.3));
        (drawing, room)
    }

    fn board_page(&self, panels: &[Panel]) -> Drawing {
        let Vec2 { x: short, y: long } = self.format.upright();
        // A board is wider than it is tall, so one alone is largest on its side.
        let (mut drawing, room) =
            self.blank(if self.per_page == 1 { vec2(long, short) } else { vec2(short, long) });
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let rows = room.split_rows(self.per_page / columns, GAP);
        let places = rows.flat_map(|row| row.split_columns(columns, GAP));
        for (Panel { figure, caption }, mut place) in panels.iter().zip(places) {
            place.cut_bottom(if caption.is_empty() { 0.0 } else { LINE });
            let taken = figure.draw(&mut drawing, place);
            if !caption.is_empty() {
                let under = vec2(place.center().x, taken.bottom() + LINE / 2.0);
                drawing.write(under, &caption.read(), TEXT, place.w, INK);
            }
        }
        drawing
    }

    fn answer_page(&self, lines: &[Text]) -> Drawing {
        let (mut drawing, room) = self.blank(self.format.upright());
        let columns = room.split_columns(2, GAP);
        let places = columns.flat_map(|column| column.split_rows(Self::ANSWERS_PER_PAGE / 2, 0.0));
        for (line, place) in lines.iter().map(Text::read).zip(places) {
            let width = text_width(&line, TEXT, WEIGHT).min(place.w);
            drawing.write(vec2(place.x + width / 2.0, place.center().y), &line, TEXT, place.w, INK);
        }
        drawing
    }
}
