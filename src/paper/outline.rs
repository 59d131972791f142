//! Every form as a path, for the formats that know no circles and carry no fonts.

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use zeno::{Command, PathBuilder};

use super::{Form, WEIGHT, baseline};
use crate::ui::{Glyph, Placed, Vec2, text_width, vec2};

impl Form {
    pub(super) fn path(&self) -> Vec<Command> {
        let mut path = Vec::new();
        match *self {
            Self::Hexagon(hexagon) => _ = through(&mut path, &hexagon.corners()).close(),
            Self::Circle(center, radius) => _ = path.add_circle(center.to_array(), radius),
            Self::Polygon(ref points) => _ = through(&mut path, points).close(),
            Self::Line(ref points) => _ = through(&mut path, points),
            Self::Text { center, size, ref text } => {
                let face = Face::parse(WEIGHT.file(), 0).expect("the bundled font is valid");
                let scale = vec2(size, -size) / f32::from(face.units_per_em());
                let left = baseline(center, size) - Vec2::X * text_width(text, size, WEIGHT) / 2.0;
                for Placed { glyph, start, .. } in WEIGHT.set(text) {
                    let origin = left + Vec2::X * start * size;
                    match glyph {
                        Glyph::Bundled(index) => {
                            let mut tracer = Tracer { path: &mut path, origin, scale };
                            face.outline_glyph(GlyphId(index), &mut tracer);
                        }
                        Glyph::Word(word) => trace_word(&mut path, word, origin, size),
                    }
                }
            }
        }
        path
    }
}

/// A browser gives only the pixels of its fonts, so each run of inked ones becomes a rectangle.
fn trace_word(path: &mut Vec<Command>, word: &str, origin: Vec2, size: f32) {
    /// Pixels to the text's size: over 500 to the inch on a printed sheet.
    const FINENESS: f32 = 80.0;
    let (plate, coverage) = WEIGHT.draw_word(word, FINENESS, usize::MAX);
    let pixel = size / FINENESS;
    let corner = origin - Vec2::from(plate.origin) * pixel;
    let is_inked = |coverage: &u8| *coverage > u8::MAX / 2;
    for (y, row) in coverage.chunks(plate.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, next| is_inked(one) == is_inked(next)) {
            if is_inked(&run[0]) {
                let at = corner + vec2(x as f32, y as f32) * pixel;
                path.add_rect(at.to_array(), run.len() as f32 * pixel, pixel);
            }
            x += run.len();
        }
    }
}

fn through<'a>(path: &'a mut Vec<Command>, points: &[Vec2]) -> &'a mut Vec<Command> {
    path.move_to(points[0].to_array());
    points[1..].iter().fold(path, |path, point| path.line_to(point.to_array()))
}

/// Takes a glyph from the font's units to its place in a picture.
pub(crate) struct Tracer<'a> {
    pub path: &'a mut Vec<Command>,
    pub origin: Vec2,
    pub scale: Vec2,
}

impl Tracer<'_> {
    fn place(&self, x: f32, y: f32) -> [f32; 2] {
        (self.origin + vec2(x, y) * self.scale).to_array()
    }
}

impl OutlineBuilder for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.place(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.place(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.place(x1, y1), self.place(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.place(x1, y1), self.place(x2, y2), self.place(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Plate, SystemFonts, Weight, lend_fonts};

    /// Draws any word as a square that stands on the baseline.
    struct Square;

    impl SystemFonts for Square {
        fn width(&self, _: &str, _: Weight) -> Option<f32> {
            Some(1.0)
        }

        fn draw(&self, _: &str, _: Weight, plate: Plate) -> Vec<u8> {
            let Plate { width, height, origin: (x, y), text_size } = plate;
            let is_inked = |pixel: usize| {
                (x..x + text_size).contains(&((pixel % width) as f32))
                    && (y - text_size..y).contains(&((pixel / width) as f32))
            };
            (0..width * height).map(|pixel| u8::MAX * u8::from(is_inked(pixel))).collect()
        }
    }

    #[test]
    fn a_word_in_a_font_of_the_system_is_traced_in_its_place() {
        lend_fonts(Square);
        let (center, size) = (vec2(50.0, 50.0), 10.0);
        let path = Form::Text { center, size, text: "棋".into() }.path();
        let bounds = zeno::bounds(&path, zeno::Fill::NonZero, None);
        let foot = baseline(center, size).y;
        assert!(vec2(bounds.min.x, bounds.min.y).abs_diff_eq(vec2(45.0, foot - size), 0.01));
        assert!(vec2(bounds.max.x, bounds.max.y).abs_diff_eq(vec2(55.0, foot), 0.01));
    }
}
