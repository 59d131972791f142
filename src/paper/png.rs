//! A drawing as pixels.

use png::{ColorType, Compression, Encoder, EncodingError, FilterType};
use zeno::{Cap, Fill, Join, Mask, Stroke, Style, Transform};

use super::Drawing;

/// Pixels to a point, unless that makes the picture wider than [`WIDEST`].
const DENSITY: f32 = 3.0;
const WIDEST: f32 = 2000.0;

impl Drawing {
    pub fn to_png(&self) -> Vec<u8> {
        let scale = DENSITY.min(WIDEST / self.size.x);
        let [width, height] = (self.size * scale).round().as_uvec2().to_array();
        let mut canvas =
            Canvas { width, height, pixels: vec![[u8::MAX; 3]; (width * height) as usize] };
        for item in &self.items {
            let path = item.form.path();
            let fill = item.fill.map(|color| (color, Style::Fill(Fill::NonZero)));
            let stroke = item.pen.map(|(color, width)| {
                (color, Style::Stroke(*Stroke::new(width).cap(Cap::Round).join(Join::Round)))
            });
            for (color, style) in fill.into_iter().chain(stroke) {
                let mut mask = Mask::new(&path);
                canvas.paint(
                    mask.style(style).transform(Some(Transform::scale(scale, scale))),
                    color.into(),
                );
            }
        }
        canvas.encode().expect("a picture with an area can be written to memory")
    }
}

struct Canvas {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    fn paint(&mut self, mask: &Mask<impl zeno::PathData>, color: [u8; 4]) {
        let (coverage, place) = mask.render();
        let inside = |at: i32, limit| u32::try_from(at).ok().filter(|&at| at < limit);
        for (row, y) in coverage.chunks(place.width.max(1) as usize).zip(place.top..) {
            for (&cover, x) in row.iter().zip(place.left..).filter(|&(&cover, _)| cover > 0) {
                let Some((x, y)) = inside(x, self.width).zip(inside(y, self.height)) else {
                    continue;
                };
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                for (under, over) in pixel.iter_mut().zip(color) {
                    let change = (i32::from(over) - i32::from(*under)) * i32::from(cover) / 255;
                    *under = (i32::from(*under) + change) as u8;
                }
            }
        }
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(ColorType::Rgb);
        encoder.set_compression(Compression::Default);
        encoder.set_filter(FilterType::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
