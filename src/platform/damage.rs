//! Which part of the window a frame changes.

use macroquad::models::Vertex;

use super::mesh::{Batch, Mesh};
use crate::ui::{Layout, Rect, Vec2};

/// Remembers the triangles of the frame before.
#[derive(Default)]
pub struct Damage(Vec<Batch>);

impl Damage {
    /// The pixels that differ from the last mesh given, or `None` if any of them might.
    pub fn of(&mut self, mesh: &Mesh) -> Option<Rect> {
        let is_alike =
            |(old, new): (&Batch, &Batch)| (old.clip, &old.indices) == (new.clip, &new.indices);
        let pairs = self.0.iter().zip(&mesh.batches);
        // New glyphs may have taken the place of old ones in the atlas.
        let is_comparable = mesh.atlas.patches.is_empty()
            && self.0.len() == mesh.batches.len()
            && pairs.clone().all(is_alike);
        let corners = pairs.flat_map(|(old, new)| {
            let triangles = new.indices.as_chunks::<3>().0.iter().map(move |triangle| {
                triangle.map(|index| [old, new].map(|batch| &batch.vertices[usize::from(index)]))
            });
            triangles
                .filter(|triangle| triangle.iter().any(|&[was, is]| differs(was, is)))
                .flatten()
        });
        let damage = is_comparable.then(|| bounds(corners.flatten()));
        self.0.clone_from(&mesh.batches);
        damage
    }
}

fn differs(a: &Vertex, b: &Vertex) -> bool {
    (a.position, a.uv, a.color, a.normal) != (b.position, b.uv, b.color, b.normal)
}

fn bounds<'a>(vertices: impl Iterator<Item = &'a Vertex>) -> Rect {
    let pixels = vertices.map(|vertex| Rect::around(vertex.position.truncate(), Vec2::splat(2.0)));
    pixels.reduce(Rect::combine_with).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Color, Shape};

    #[test]
    fn it_covers_where_a_shape_was_and_is_and_little_more() {
        let (mut mesh, mut damage) = (Mesh::default(), Damage::default());
        let mut draw = |lefts: &[f32]| {
            let square = |&left| Shape::Rounded {
                rect: Rect::new(left, 0.0, 10.0, 10.0),
                corner: 0.0,
                brush: Color::default().into(),
            };
            mesh.build(&lefts.iter().map(square).collect::<Vec<_>>(), 1.0);
            damage.of(&mesh)
        };
        assert_eq!(draw(&[0.0, 100.0]), None);
        assert_eq!(draw(&[0.0, 100.0]), Some(Rect::default()));
        let moved = draw(&[0.0, 150.0]).unwrap();
        assert!((95.0..100.0).contains(&moved.x) && (160.0..165.0).contains(&moved.right()));
        assert_eq!(draw(&[0.0]), None);
    }
}
