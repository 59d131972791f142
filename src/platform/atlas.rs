//! Glyphs, rasterised at the exact size they are shown and packed into one image.

use foldhash::HashMap;

use crate::ui::{Glyph, Rect, Vec2, Weight, vec2};
use crate::words::Language;

/// The width and height of the image.
pub const SIDE: usize = 2048;
/// Larger text is rasterised at this size and enlarged.
pub const LARGEST_TEXT: f32 = 160.0;
/// Clear pixels around each glyph, so that filtering picks up no neighbour.
const MARGIN: usize = 1;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// Its place in the image, in pixels.
    pub source: Rect,
    /// From the pen on the baseline to its top left corner.
    pub offset: Vec2,
}

/// Coverage to copy into the image, row by row.
pub struct Patch {
    pub place: Rect,
    pub coverage: Vec<u8>,
}

#[derive(Default)]
pub struct Atlas {
    /// By weight, glyph index and size in half pixels.
    glyphs: HashMap<(Weight, u16, u16), Sprite>,
    /// Chinese, Japanese and Korean draw the same character each in its own way.
    words: HashMap<(Weight, String, u16, Language), Sprite>,
    /// The glyphs that the image does not hold yet.
    pub patches: Vec<Patch>,
    /// Where the next glyph goes, and the bottom of its row.
    x: usize,
    y: usize,
    row_bottom: usize,
}

impl Atlas {
    /// `size` is in pixels and a multiple of a half.
    pub fn sprite(&mut self, weight: Weight, glyph: Glyph, size: f32) -> Sprite {
        let halves = (size * 2.0) as u16;
        match glyph {
            Glyph::Bundled(index) => {
                let key = (weight, index, halves);
                self.glyphs.get(&key).copied().unwrap_or_else(|| {
                    let (metrics, pixels) = weight.font().rasterize_indexed(index, size);
                    let top = metrics.ymin as f32 + metrics.height as f32;
                    let sprite = self.add(&pixels, metrics.width, vec2(metrics.xmin as f32, -top));
                    *self.glyphs.entry(key).or_insert(sprite)
                })
            }
            Glyph::Word(word) => {
                let key = (weight, word.to_owned(), halves, Language::current());
                self.words.get(&key).copied().unwrap_or_else(|| {
                    let (plate, pixels) = weight.draw_word(word, size, SIDE - 2 * MARGIN);
                    let sprite = self.add(&pixels, plate.width, -Vec2::from(plate.origin));
                    *self.words.entry(key).or_insert(sprite)
                })
            }
        }
    }

    /// Takes rows of `across` pixels, whose top left corner is at `offset` from the pen.
    fn add(&mut self, pixels: &[u8], across: usize, offset: Vec2) -> Sprite {
        let rows = pixels.chunks(across.max(1));
        let (width, height) = (across + 2 * MARGIN, rows.len() + 2 * MARGIN);
        let mut coverage = vec![0; width * height];
        for (y, row) in rows.enumerate() {
            coverage[(y + MARGIN) * width + MARGIN..][..row.len()].copy_from_slice(row);
        }
        let source = self.allocate(width, height);
        self.patches.push(Patch { place: source, coverage });
        Sprite { source, offset: offset - MARGIN as f32 }
    }

    /// Whether a glyph has fallen off the bottom of the image.
    pub const fn has_overflowed(&self) -> bool {
        self.row_bottom > SIDE
    }

    fn allocate(&mut self, width: usize, height: usize) -> Rect {
        if self.x + width > SIDE {
            (self.x, self.y) = (0, self.row_bottom);
        }
        let place = Rect::new(self.x as f32, self.y as f32, width as f32, height as f32);
        self.x += width;
        self.row_bottom = self.row_bottom.max(self.y + height);
        place
    }
}
