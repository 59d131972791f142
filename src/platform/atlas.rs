//! Glyphs, rasterised at the exact size they are shown and packed into one image.

use foldhash::HashMap;

use crate::ui::{Rect, Vec2, Weight, vec2};

/// The width and height of the image.
pub const SIDE: usize = 2048;
/// Larger text is rasterised at this size and enlarged.
pub const LARGEST_TEXT: f32 = 160.0;
/// Clear pixels around each glyph, so that filtering picks up no neighbour.
const MARGIN: usize = 1;

#[derive(Clone, Copy)]
pub struct Glyph {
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
    glyphs: HashMap<(Weight, u16, u16), Glyph>,
    /// The glyphs that the image does not hold yet.
    pub patches: Vec<Patch>,
    /// Where the next glyph goes, and the bottom of its row.
    x: usize,
    y: usize,
    row_bottom: usize,
}

impl Atlas {
    /// `size` is in pixels and a multiple of a half.
    pub fn glyph(&mut self, weight: Weight, index: u16, size: f32) -> Glyph {
        let key = (weight, index, (size * 2.0) as u16);
        if let Some(&glyph) = self.glyphs.get(&key) {
            return glyph;
        }
        let (metrics, pixels) = weight.font().rasterize_indexed(index, size);
        let (width, height) = (metrics.width + 2 * MARGIN, metrics.height + 2 * MARGIN);
        let mut coverage = vec![0; width * height];
        for (y, row) in pixels.chunks(metrics.width.max(1)).enumerate() {
            coverage[(y + MARGIN) * width + MARGIN..][..row.len()].copy_from_slice(row);
        }
        let source = self.allocate(width, height);
        self.patches.push(Patch { place: source, coverage });
        let top = metrics.ymin as f32 + metrics.height as f32;
        let glyph = Glyph { source, offset: vec2(metrics.xmin as f32, -top) - MARGIN as f32 };
        self.glyphs.insert(key, glyph);
        glyph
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
