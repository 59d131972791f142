//! Turns shapes into triangles. Most shapes are one quad, in which `shape.frag` finds the edge.

use macroquad::math::{Vec4, vec3, vec4};
use macroquad::models::Vertex;

use super::atlas::{self, Atlas, Patch};
use super::polygon::Polygon;
use crate::ui::{
    Affine2, Brush, Color, Hexagon, Layout, Orientation, Placed, Rect, Shape, TextRun, Tint, Vec2,
    vec2,
};

pub(super) const BATCH_VERTICES: usize = 8_000;
pub(super) const BATCH_INDICES: usize = 12_000;
/// Half the width of an anti-aliased edge, in pixels.
const FEATHER: f32 = 0.7;

/// How the shader reads a vertex. The values match `shape.frag`.
#[derive(Clone, Copy)]
enum Kind {
    Solid = 0,
    Glyph = 1,
    Box = 2,
    FlatHexagon = 3,
    PointyHexagon = 4,
}

impl Kind {
    /// A vertex has one number to spare, which carries both the kind and the outline's width.
    fn with_outline(self, width: f32) -> f32 {
        const KIND_STEP: f32 = 256.0;
        self as u8 as f32 * KIND_STEP + width.min(KIND_STEP - 1.0)
    }
}

/// The triangles of one draw call, in pixels.
#[derive(Clone, Default)]
pub(super) struct Batch {
    pub clip: Option<Rect>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

/// A frame's triangles and the glyphs they need. Building it takes no window.
#[derive(Default)]
pub struct Mesh {
    pub(super) atlas: Atlas,
    /// Kept between frames for their capacity; those past `current` are empty.
    pub(super) batches: Vec<Batch>,
    current: usize,
    /// Pixels to a point.
    scale: f32,
    /// From the current shapes' coordinates to pixels.
    transform: Affine2,
    feather: f32,
    polygon: Polygon,
}

impl Mesh {
    /// `scale` is the number of pixels to a point.
    pub fn build(&mut self, shapes: &[Shape], scale: f32) {
        self.scale = scale;
        self.tessellate(shapes);
        if self.atlas.has_overflowed() {
            self.atlas = Atlas::default();
            self.tessellate(shapes);
        }
    }

    /// The glyphs that the painter has not been given yet.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.atlas.patches)
    }

    fn tessellate(&mut self, shapes: &[Shape]) {
        for batch in &mut self.batches {
            batch.vertices.clear();
            batch.indices.clear();
        }
        self.open_batch(0, None);
        self.set_transform(Affine2::IDENTITY);
        for shape in shapes {
            match *shape {
                Shape::Rounded { rect, corner, brush } => {
                    self.rounded(rect.center(), Vec2::X, rect.size() / 2.0, corner, brush);
                }
                Shape::Line { from, to, width, brush } => {
                    let axis = (to - from).try_normalize().unwrap_or(Vec2::X);
                    let half = vec2(from.distance(to) + width, width) / 2.0;
                    self.rounded(from.midpoint(to), axis, half, width, brush);
                }
                Shape::Hexagon(hexagon, brush) => self.hexagon(hexagon, brush),
                Shape::Polygon(ref points, color) => self.polygon(points, color),
                Shape::Text(ref run) => self.text(run),
                Shape::Clip(clip) => {
                    let in_pixels = |clip: Rect| {
                        Rect::around(clip.center() * self.scale, clip.size() * self.scale)
                    };
                    self.open_batch(self.current + 1, clip.map(in_pixels));
                }
                Shape::Transform(transform) => self.set_transform(transform),
            }
        }
    }

    fn set_transform(&mut self, transform: Affine2) {
        const FLATTEST: f32 = 0.05;
        self.transform = Affine2::from_scale(Vec2::splat(self.scale)) * transform;
        self.feather = FEATHER / self.transform.matrix2.determinant().abs().sqrt().max(FLATTEST);
    }

    fn open_batch(&mut self, index: usize, clip: Option<Rect>) {
        if index == self.batches.len() {
            self.batches.push(Batch::default());
        }
        self.current = index;
        self.batches[index].clip = clip;
    }

    fn push(&mut self, vertices: impl ExactSizeIterator<Item = Vertex>, indices: &[u16]) {
        let batch = &self.batches[self.current];
        if batch.vertices.len() + vertices.len() > BATCH_VERTICES
            || batch.indices.len() + indices.len() > BATCH_INDICES
        {
            self.open_batch(self.current + 1, batch.clip);
        }
        let batch = &mut self.batches[self.current];
        let first = batch.vertices.len() as u16;
        batch.vertices.extend(vertices);
        batch.indices.extend(indices.iter().map(|index| first + index));
    }

    /// `vertex` is given each corner of the square from (-1, -1) to (1, 1).
    fn quad(&mut self, vertex: impl Fn(Vec2) -> Vertex) {
        const CORNERS: [Vec2; 4] =
            [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        self.push(CORNERS.into_iter().map(vertex), &[0, 1, 2, 0, 2, 3]);
    }

    fn rounded(&mut self, center: Vec2, axis: Vec2, half: Vec2, corner: f32, brush: Brush) {
        let form = half.extend(corner.min(half.min_element()));
        self.field(Kind::Box, center, axis, half, form.extend(0.0), brush);
    }

    fn hexagon(
        &mut self,
        Hexagon { center, radius, orientation, corner, depth }: Hexagon,
        brush: Brush,
    ) {
        let apothem = radius * Hexagon::APOTHEM;
        let (kind, half) = match orientation {
            Orientation::Flat => (Kind::FlatHexagon, vec2(radius, apothem)),
            Orientation::Pointy => (Kind::PointyHexagon, vec2(apothem, radius)),
        };
        let sweep = vec2(0.0, depth / 2.0);
        self.field(
            kind,
            center + sweep,
            Vec2::X,
            half + sweep,
            vec4(apothem, sweep.y, corner, 0.0),
            brush,
        );
    }

    /// A quad around a shape whose edge the shader works out from `form`.
    fn field(
        &mut self,
        kind: Kind,
        center: Vec2,
        axis: Vec2,
        half: Vec2,
        mut form: Vec4,
        brush: Brush,
    ) {
        if half.min_element() <= 0.0 {
            return;
        }
        form.w = brush.blur.max(self.feather);
        let reach = half + form.w + brush.outline / 2.0;
        let (transform, z) = (self.transform, kind.with_outline(brush.outline));
        let (top, bottom) = (brush.top.into(), brush.bottom.into());
        self.quad(|corner| Vertex {
            position: transform.transform_point2(center + axis.rotate(corner * reach)).extend(z),
            uv: corner * reach,
            color: if corner.y < 0.0 { top } else { bottom },
            normal: form,
        });
    }

    /// Fills the outline, and fades a thin rim around it to clear.
    fn polygon(&mut self, points: &[Vec2], color: Color) {
        let mut polygon = std::mem::take(&mut self.polygon);
        polygon.build(points.iter().map(|&point| self.transform.transform_point2(point)));
        let solid = |(at, opacity): &(Vec2, f32)| {
            Vertex::new2(
                at.extend(Kind::Solid.with_outline(0.0)),
                Vec2::ZERO,
                color.alpha(*opacity),
            )
        };
        self.push(polygon.vertices.iter().map(solid), &polygon.indices);
        self.polygon = polygon;
    }

    fn text(&mut self, run: &TextRun) {
        let size = ((run.size * self.scale * 2.0).round() / 2.0).clamp(1.0, atlas::LARGEST_TEXT);
        let transform = self.transform;
        let stretch = if size < atlas::LARGEST_TEXT { 1.0 / self.scale } else { run.size / size };
        // Unless it is being scaled or turned, a glyph sits on whole pixels and stays sharp.
        let is_still = transform.matrix2.x_axis == vec2(self.scale, 0.0);
        for Placed { glyph, start, .. } in run.weight.set(&run.text) {
            let atlas::Sprite { source, offset } = self.atlas.sprite(run.weight, glyph, size);
            let pen = transform.transform_point2(run.origin + vec2(start * run.size, 0.0));
            let pen = if is_still { vec2((pen.x * 4.0).round() / 4.0, pen.y.round()) } else { pen };
            self.quad(|corner| {
                let within = (corner + 1.0) / 2.0 * source.size();
                let at = pen + transform.transform_vector2((offset + within) * stretch);
                let uv = (source.point() + within) / atlas::SIDE as f32;
                Vertex::new2(vec3(at.x, at.y, Kind::Glyph.with_outline(0.0)), uv, run.color)
            });
        }
    }
}
