//! Diagrams and printed sheets: a [`Drawing`] as plain data, and the files that it becomes.

mod figure;
pub(crate) mod outline;
mod pdf;
mod png;
mod sheets;
mod svg;

pub use figure::Figure;
pub use sheets::{Exercise, Format, Panel, Sheets};

use crate::ui::{Color, Hexagon, Orientation, TextRun, Vec2, Weight, text_width, vec2};

pub const INK: Color = Color::from_hex(0x1C1F2A);
pub const WHITE: Color = Color::from_hex(0xFFFFFF);
/// All lettering is in one weight, which stays legible on a small stone.
const WEIGHT: Weight = Weight::Bold;

/// Shapes on white paper, from the bottom up. Lengths are printer's points.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub size: Vec2,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub form: Form,
    pub fill: Option<Color>,
    /// A colour and a width. Its ends and corners are round.
    pub pen: Option<(Color, f32)>,
}

#[derive(Clone, Debug)]
pub enum Form {
    Hexagon(Hexagon),
    Circle(Vec2, f32),
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
    /// One line, by the middle of its capitals.
    Text {
        center: Vec2,
        size: f32,
        text: String,
    },
}

impl Form {
    fn hexagon(center: Vec2, radius: f32) -> Self {
        Self::Hexagon(Hexagon { corner: 0.0, ..Hexagon::new(center, radius, Orientation::Pointy) })
    }
}

impl Drawing {
    const fn new(size: Vec2) -> Self {
        Self { size, items: Vec::new() }
    }

    fn fill(&mut self, form: Form, color: Color) {
        self.items.push(Item { form, fill: Some(color), pen: None });
    }

    fn stroke(&mut self, form: Form, color: Color, width: f32) {
        self.items.push(Item { form, fill: None, pen: Some((color, width)) });
    }

    fn outlined(&mut self, form: Form, color: Color, width: f32) {
        self.items.push(Item { form, fill: Some(color), pen: Some((INK, width)) });
    }

    /// The text shrinks if it is wider than `room`.
    fn write(&mut self, center: Vec2, text: &str, size: f32, room: f32, color: Color) {
        let text =
            text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        let size = size.min(room / text_width(&text, 1.0, WEIGHT));
        self.fill(Form::Text { center, size, text }, color);
    }
}

/// The middle of a text's baseline.
fn baseline(center: Vec2, size: f32) -> Vec2 {
    center + vec2(0.0, size * TextRun::CAP_HEIGHT / 2.0)
}
