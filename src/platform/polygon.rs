//! Triangles for a filled outline with a smooth edge.

use earcut::Earcut;

use crate::ui::Vec2;

/// Limits how far the rim sticks out at a sharp corner, in pixels.
const LONGEST_MITRE: f32 = 2.0;

/// Reused from one outline to the next, so that it allocates nothing.
#[derive(Default)]
pub struct Polygon {
    /// Each with its opacity: an opaque one and then a clear one for every corner.
    pub vertices: Vec<(Vec2, f32)>,
    pub indices: Vec<u16>,
    corners: Vec<Vec2>,
    /// The direction of the edge that leaves each corner.
    edges: Vec<Vec2>,
    earcut: Earcut<f32>,
}

impl Polygon {
    /// The corners are in pixels.
    pub fn build(&mut self, outline: impl Iterator<Item = Vec2>) {
        let Self { vertices, indices, corners, edges, earcut } = self;
        corners.clear();
        corners.extend(outline);
        let count = corners.len();
        let next = |i: usize| if i + 1 == count { 0 } else { i + 1 };
        edges.clear();
        edges.extend((0..count).map(|i| (corners[next(i)] - corners[i]).normalize_or_zero()));
        let winding =
            (0..count).map(|i| corners[i].perp_dot(corners[next(i)])).sum::<f32>().signum();

        indices.clear();
        if (0..count).all(|i| edges[i].perp_dot(edges[next(i)]) * winding >= 0.0) {
            indices.extend((2..count as u16).flat_map(|i| [0, i - 1, i]));
        } else {
            earcut.earcut(corners.iter().map(Vec2::to_array), &[], indices);
        }
        indices.iter_mut().for_each(|corner| *corner *= 2);

        vertices.clear();
        for (i, &corner) in corners.iter().enumerate() {
            let outward = edges[(i + count - 1) % count].midpoint(edges[i]).perp() * -winding;
            let mitre = outward / outward.length_squared().max(f32::EPSILON);
            let rim = mitre.clamp_length_max(LONGEST_MITRE) / 2.0;
            vertices.extend([(corner - rim, 1.0), (corner + rim, 0.0)]);
            let (a, b) = (2 * i as u16, 2 * next(i) as u16);
            indices.extend([a, b, b + 1, a, b + 1, a + 1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ink_adds_up_to_the_area_whichever_way_the_outline_runs() {
        let square = [(0, 0), (100, 0), (100, 100), (0, 100)];
        let notched = [(0, 0), (100, 0), (100, 100), (50, 50), (0, 100)];
        let mut polygon = Polygon::default();
        for (outline, area) in [(&square[..], 10_000.0), (&notched[..], 7_500.0), (&[], 0.0)] {
            let points = outline.iter().map(|&(x, y)| Vec2::new(x as f32, y as f32));
            for points in [points.clone().collect::<Vec<_>>(), points.rev().collect()] {
                polygon.build(points.into_iter());
                let ink = polygon.indices.chunks(3).map(|triangle| {
                    let [a, b, c] = [0, 1, 2].map(|i| polygon.vertices[usize::from(triangle[i])]);
                    (b.0 - a.0).perp_dot(c.0 - a.0).abs() / 2.0 * (a.1 + b.1 + c.1) / 3.0
                });
                assert!((ink.sum::<f32>() - area).abs() < 2.0);
            }
        }
    }
}
