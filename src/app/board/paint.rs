//! Painting a scene: cells, stones, marks and the winning line.

use super::geometry::{Geometry, place_of, towards_far_edge};
use super::links::Connections;
use super::scene::{Marks, Scene, Sign};
use super::{annotation, slab, stone};
use crate::hex::{Board, Cell, Color};
use crate::ui::{self, Brush, Hexagon, Icon, Layout, Tint, Ui, Vec2, ease, vec2};

/// The part of its place that an empty cell covers; the bed shows in the rest.
pub const CELL: f32 = 0.92;
/// How much of a cell shows when it is out of play.
const CLOSED: f32 = 0.16;
/// How much the stones outside a winning chain fade into their cells.
const DIMMING: f32 = 0.55;

/// The state of a board's animations.
pub struct Motion<'a> {
    /// The stones that were there before the last change.
    pub before: &'a Board,
    /// How far the new stones have settled, from 0 to 1.
    pub settled: f32,
    pub winning_path: &'a [Cell],
    /// How much of the winning line is drawn, from 0 to 1.
    pub traced: f32,
}

pub fn paint(
    ui: &mut Ui,
    geometry: &Geometry,
    scene: &Scene,
    motion: &Motion,
    connections: Option<&Connections>,
) {
    slab::draw(ui, geometry, scene);
    let in_view = |cell: &Cell| ui.is_visible(geometry.rect_of(*cell).inset(-geometry.radius));
    let (closed, cells): (Vec<Cell>, Vec<Cell>) =
        scene.board.cells().filter(in_view).partition(|&cell| scene.is_closed(cell));
    for cell in closed {
        let faint = stone::ground(&ui.theme, scene.look).cell.alpha(CLOSED);
        ui.hexagon(geometry.hexagon(cell).scaled(CELL), faint);
    }
    let is_new = |cell| motion.settled < 1.0 && motion.before.get(cell) != scene.board.get(cell);
    for &cell in cells.iter().filter(|&&cell| scene.board.get(cell).is_none() || is_new(cell)) {
        let (plain, heat) = (
            stone::ground(&ui.theme, scene.look).cell,
            scene.marks.get(&cell).and_then(|marks| marks.heat),
        );
        let fill = heat.map_or(plain, |heat| plain.mix(heat.with_alpha(1.0), heat.a));
        ui.hexagon(geometry.hexagon(cell).scaled(CELL), fill);
    }
    if let Some(connections) = connections {
        connections.draw(ui, geometry, scene.look);
    }
    if let Some(color) = scene.goal {
        draw_goal(ui, geometry, stone::paint(&ui.theme, scene.look, color), color);
    }
    for wire in &scene.wires {
        let [from, to] = [wire.from, wire.to].map(|cell| geometry.center_of(cell));
        ui.line(from, to, wire.width * geometry.radius, wire.paint);
    }
    for &cell in &cells {
        let settled = if is_new(cell) { motion.settled } else { 1.0 };
        draw_content(ui, geometry.hexagon(cell), scene, cell, settled);
    }
    draw_win(ui, geometry, scene, motion);
    if let Some(connections) = connections {
        connections.draw_names(ui, geometry);
    }
    annotation::draw(ui, geometry, scene);
    for (&cell, marks) in &scene.marks {
        if let Some(sign) = marks.sign {
            draw_sign(ui, geometry.hexagon(cell), sign);
        }
    }
}

fn draw_content(ui: &mut Ui, place: Hexagon, scene: &Scene, cell: Cell, settled: f32) {
    let marks = scene.marks.get(&cell);
    let label = marks.and_then(|marks| marks.label.as_ref());
    match (scene.board.get(cell), marks) {
        (Some(color), _) => {
            let height = 1.0 - ease::quad_in(settled);
            let place =
                place.scaled(1.0 + 0.22 * height).offset(vec2(0.0, -0.4 * height * place.radius));
            ui.faded(0.4 + 2.0 * settled, |ui| stone::draw(ui, place, scene.look, color, label));
            if scene.last == Some(cell) {
                let ring =
                    Brush::outline(stone::ink(&ui.theme, scene.look, color), 0.12 * place.radius);
                ui.hexagon(stone::face(place).scaled(0.84), ring);
            }
        }
        (None, Some(&Marks { ghost: Some(color), .. })) => {
            stone::draw_ghost(ui, place, scene.look, color, label);
        }
        (None, _) => {
            if let Some(label) = label {
                stone::stamp(ui, place.scaled(CELL), label, ui.theme.ink);
            }
        }
    }
}

fn draw_sign(ui: &mut Ui, place: Hexagon, sign: Sign) {
    let (theme, radius) = (ui.theme, place.radius);
    let (icon, paint) = match sign {
        Sign::Hint => {
            return ui.dashed_ring(
                place.center,
                0.6 * radius,
                (0.15 * radius).max(2.0),
                theme.hint,
            );
        }
        Sign::Dot => return ui.circle(place.center, 0.2 * radius, theme.board.ink.alpha(0.7)),
        Sign::Good => (Icon::CHECK, theme.good),
        Sign::Bad => (Icon::CLOSE, theme.ink),
    };
    ui.hexagon(place.scaled(0.96), Brush::outline(paint, 0.14 * radius));
    let badge = place.center + radius * vec2(0.62, -0.62);
    ui.circle(badge, 0.42 * radius, paint);
    ui.icon(icon, badge, 0.66 * radius, theme.card);
}

/// A dotted arrow through the middle of the board, with a head at each of a colour's edges.
fn draw_goal(ui: &mut Ui, geometry: &Geometry, paint: ui::Color, color: Color) {
    const DOTS_TO_A_CELL: f32 = 3.0;
    let (last, radius) = (geometry.last(), geometry.radius);
    let along = |at: f32| match color {
        Color::Red => geometry.point(vec2((last / 2.0).floor(), at)),
        Color::Blue => geometry.point(vec2(at, (last / 2.0).floor())),
    };
    for dot in 0..=(last * DOTS_TO_A_CELL) as u8 {
        ui.circle(along(f32::from(dot) / DOTS_TO_A_CELL), 0.11 * radius, paint);
    }
    for (end, other) in [(along(0.0), along(last)), (along(last), along(0.0))] {
        let ahead = (end - other).normalize() * 0.42 * radius;
        let tip = end + 1.2 * ahead;
        ui.polyline(&[end + ahead.perp(), tip, end - ahead.perp()], 0.2 * radius, paint);
    }
}

/// Dims every other stone, and draws a glowing line from edge to edge.
fn draw_win(ui: &mut Ui, geometry: &Geometry, scene: &Scene, motion: &Motion) {
    let path = motion.winning_path;
    let Some(winner) = path.first().and_then(|&cell| scene.board.get(cell)) else { return };
    if motion.traced == 0.0 {
        return;
    }
    let veil =
        stone::ground(&ui.theme, scene.look).cell.alpha(DIMMING * ease::cubic_out(motion.traced));
    let has_stone = |&cell: &Cell| scene.board.get(cell).is_some() && !scene.is_closed(cell);
    for cell in scene.board.cells().filter(has_stone).filter(|cell| !path.contains(cell)) {
        ui.hexagon(geometry.hexagon(cell).scaled(0.97), veil);
    }
    let points =
        leading_part(&edge_to_edge(geometry, path, winner), ease::sine_in_out(motion.traced));
    let (glow, radius) = (ui.theme.accent, geometry.radius);
    ui.polyline(&points, 0.6 * radius, Brush::soft(glow.alpha(0.5), 0.5 * radius));
    ui.polyline(&points, 0.32 * radius, glow);
    ui.polyline(&points, 0.14 * radius, glow.lighter(0.85));
    // The line is threaded through the stones' numbers, rather than drawn over them.
    for &cell in path {
        if let Some(label) = scene.marks.get(&cell).and_then(|marks| marks.label.as_ref()) {
            stone::draw_bead(ui, geometry.hexagon(cell), scene.look, winner, label);
        }
    }
}

fn edge_to_edge(geometry: &Geometry, path: &[Cell], winner: Color) -> Vec<Vec2> {
    let outwards = 0.75 * towards_far_edge(winner);
    let places: Vec<Vec2> = path.iter().map(|&cell| place_of(cell)).collect();
    let (start, end) = (places[0] - outwards, places[places.len() - 1] + outwards);
    [start].into_iter().chain(places).chain([end]).map(|place| geometry.point(place)).collect()
}

/// The first `fraction` of a line of two or more evenly spaced points.
fn leading_part(points: &[Vec2], fraction: f32) -> Vec<Vec2> {
    let reach = fraction * (points.len() - 1) as f32;
    let passed = (reach as usize).min(points.len() - 2);
    let tip = points[passed].lerp(points[passed + 1], reach - passed as f32);
    points[..=passed].iter().copied().chain([tip]).collect()
}
