//! The named part of the connections overlay: templates beyond the bridge, and ladders.

use super::geometry::Geometry;
use super::words;
use crate::hex::engine::connections::{End, Link};
use crate::hex::study::ladder::ladders;
use crate::hex::study::template::{self, Found};
use crate::hex::{Board, Cell, Color};
use crate::ui::{self, Layout, Rect, Style, Tint, Ui, Vec2, font, space, vec2};
use crate::words::{Text, say};

/// Smaller names could not be read.
const LEAST_TEXT: f32 = 10.0;

pub struct Shape {
    pub color: Color,
    /// The stone whose name for screen readers includes it.
    pub stone: Cell,
    pub name: Text,
    /// The empty cells that it needs, or along which it runs.
    pub cells: Vec<Cell>,
    pub is_ladder: bool,
}

/// `links` are the colour's own.
pub fn find(board: &Board, color: Color, links: &[Link]) -> Vec<Shape> {
    let mut found = template::found(board, color);
    found.retain(|it| it.carrier.len() > 2);
    let shape = |stone, name, cells| Shape { color, stone, name, cells, is_ladder: false };
    let to_edges = links.iter().filter(|link| link.carrier.len() > 2).map(|link| {
        let depth = color.depth(link.from);
        let row = if link.to == End::NearEdge { depth + 1 } else { board.size() - depth };
        let known = found.iter().find(|it| it.carrier == link.carrier);
        let name = known.map_or(say!("board-row-template", row), |it| words::template(it.template));
        shape(link.from, name, link.carrier.clone())
    });
    let mut shapes = Vec::from_iter(to_edges);
    for Found { template, stones, carrier } in found {
        if template.row.is_none() {
            shapes.push(shape(stones[0], words::template(template), carrier));
        }
    }
    shapes.extend(ladders(board, color).into_iter().map(|ladder| Shape {
        is_ladder: true,
        ..shape(ladder.head, say!("board-ladder", row = ladder.row), ladder.path)
    }));
    shapes
}

/// A dotted line from a ladder's head along its path.
pub fn draw_ladder(ui: &mut Ui, geometry: &Geometry, ladder: &Shape, paint: ui::Color) {
    let mut from = geometry.center_of(ladder.stone);
    for to in ladder.cells.iter().map(|&cell| geometry.center_of(cell)) {
        for dot in [from.midpoint(to), to] {
            ui.circle(dot, 0.14 * geometry.radius, paint);
        }
        from = to;
    }
}

/// Each name over the middle of its cells, unless it would cover another.
pub fn draw_names(ui: &mut Ui, geometry: &Geometry, shapes: &[Shape]) {
    let size = (0.7 * geometry.radius).round().clamp(LEAST_TEXT, font::CAPTION);
    let style = Style::sized(size).bold();
    let mut taken: Vec<Rect> = Vec::new();
    for Shape { name, cells, .. } in shapes {
        let sum: Vec2 = cells.iter().map(|&cell| geometry.center_of(cell)).sum();
        let size = vec2(style.width(name) + space::S, style.line_height());
        let pill = Rect::around(sum / cells.len() as f32, size);
        let is_inside = [pill.left(), pill.right()]
            .iter()
            .all(|x| (ui.area().left()..ui.area().right()).contains(x));
        if is_inside && !taken.iter().any(|other| other.overlaps(&pill)) {
            ui.rounded(pill, pill.h, ui.theme.card.alpha(0.9));
            ui.stamp(pill.center(), name, style);
            taken.push(pill);
        }
    }
}
