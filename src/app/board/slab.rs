//! The empty board: its body, its four coloured edges and their coordinates.

use super::geometry::{CORNER_OFFSET, Geometry, ROW_PITCH, THICKNESS, towards_far_edge};
use super::{Look, Scene, stone};
use crate::hex::{Cell, Color};
use crate::ui::{Brush, Style, Tint, Ui, Vec2, vec2};
use crate::words::Text;

/// How far an edge without coordinates reaches beyond the outer cells' centres, in cell radii.
pub const PLAIN_RIM: f32 = 1.4;
/// How far out the notches between the outer cells begin to have room for a mark.
const NOTCH: f32 = 0.7;
/// The depth of the room for a mark, for a text size of 1.
const MARK_ROOM: f32 = 1.6;
/// Coordinates are this large, in points, unless the cells are too small for it.
const LABEL_POINTS: f32 = 14.0;
const LARGEST_LABEL: f32 = 0.82;
/// Points on each half of a rounded corner.
const CORNER_STEPS: usize = 8;
/// The owner of each edge, clockwise from the top.
const EDGES: [Color; 4] = [Color::Red, Color::Blue, Color::Red, Color::Blue];

/// The rim that leaves room for coordinates beside cells of about this radius.
pub fn labelled_rim(radius: f32) -> f32 {
    (NOTCH + MARK_ROOM * (LABEL_POINTS / radius).min(LARGEST_LABEL)).max(PLAIN_RIM)
}

pub fn draw(ui: &mut Ui, geometry: &Geometry, scene: &Scene) {
    let corners = geometry.corners(CORNER_OFFSET);
    let edges = [0, 1, 2, 3].map(|edge| edge_outline(geometry, edge));
    let paints = EDGES.map(|color| stone::paint(&ui.theme, scene.look, color));

    let drop = vec2(0.0, THICKNESS * geometry.radius);
    let shadow = Brush::soft(ui.theme.shadow.alpha(0.8), 0.7 * geometry.radius);
    for edge in 0..4 {
        let [from, to] = [edge, (edge + 1) % 4].map(|corner| corners[corner] + 1.6 * drop);
        ui.line(from, to, 1.9 * geometry.corner_radius(), shadow);
    }
    for (outline, paint) in edges.iter().zip(paints) {
        ui.polygon(
            outline.iter().map(|&point| point + drop).collect::<Vec<_>>(),
            paint.darker(0.34),
        );
    }
    for (outline, paint) in edges.into_iter().zip(paints) {
        // Black would vanish into a dark table, and white into a light one.
        if scene.look.monochrome {
            ui.polyline(&outline, 2.0, ui.theme.muted.mix(ui.theme.table, 0.5));
        }
        ui.polygon(outline, paint);
    }
    draw_bed(ui, geometry, scene);
    for along in 0..scene.board.size() {
        draw_edge_marks(ui, geometry, scene.look, along);
    }
}

/// An edge's band: from the middle of one rounded corner to the middle of the next, then inwards.
fn edge_outline(geometry: &Geometry, edge: usize) -> Vec<Vec2> {
    let ends = |corners: [Vec2; 4]| [corners[edge], corners[(edge + 1) % 4]];
    let [from, to] = ends(geometry.corners(CORNER_OFFSET));
    let outwards = -(to - from).normalize_or_zero().perp();
    let half_corner = |corner: Vec2| {
        let sweep = outwards.angle_between(corner - geometry.center);
        (0..=CORNER_STEPS).map(move |step| {
            let turned =
                Vec2::from_angle(sweep * step as f32 / CORNER_STEPS as f32).rotate(outwards);
            corner + turned * geometry.corner_radius()
        })
    };
    half_corner(from)
        .rev()
        .chain(half_corner(to))
        .chain(ends(geometry.corners(0.0)).into_iter().rev())
        .collect()
}

/// What shows between the cells. It follows the outer cells, which gives the edges their teeth.
fn draw_bed(ui: &mut Ui, geometry: &Geometry, scene: &Scene) {
    let (slab, last) = (stone::ground(&ui.theme, scene.look).slab, scene.board.size() - 1);
    ui.polygon(geometry.corners(0.0), slab);
    let is_outer =
        |cell: &Cell| [cell.column(), cell.row()].iter().any(|&at| at == 0 || at == last);
    for cell in scene.board.cells().filter(is_outer) {
        ui.hexagon(geometry.hexagon(cell).scaled(1.08), slab);
    }
}

/// The top and left edges carry the coordinates, if shown; otherwise edges carry their emblem.
fn draw_edge_marks(ui: &mut Ui, geometry: &Geometry, look: Look, along: u8) {
    let size = geometry.radius * (geometry.rim - NOTCH) / MARK_ROOM;
    let rows_out = NOTCH.midpoint(geometry.rim) / ROW_PITCH;
    for color in Color::BOTH {
        let notch = vec2(f32::from(along) - 0.5, 0.0);
        let notch = if color == Color::Red { notch } else { vec2(notch.y, notch.x) };
        let place = notch - rows_out * towards_far_edge(color);
        let [near, far] = [place, geometry.last() - place].map(|place| geometry.point(place));
        let ink = stone::ink(&ui.theme, look, color);
        let emblem = |ui: &mut Ui, at| stone::emblem(ui, at, 0.28 * size, color, ink.alpha(0.7));
        if along > 0 {
            emblem(ui, far);
        }
        if look.coordinates {
            let label = match color {
                Color::Red => char::from(b'a' + along).to_string(),
                Color::Blue => (along + 1).to_string(),
            };
            ui.stamp(
                near,
                Text::verbatim(label),
                Style::sized(stone::text_size(size)).bold().color(ink),
            );
        } else if along > 0 {
            emblem(ui, near);
        }
    }
}
