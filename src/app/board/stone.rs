//! Stones, and the emblems that tell them apart without colour.

use super::Look;
use crate::hex::Color;
use crate::ui::{self, BoardColors, Brush, Hexagon, Style, Theme, Tile, Tint, Ui, Vec2, vec2};
use crate::words::Text;

/// The part of its cell that a stone's top covers.
const FACE: f32 = 0.88;
/// Under a smaller stone a shadow cannot be seen, and there are hundreds of them.
const SMALLEST_WITH_SHADOW: f32 = 18.0;

pub fn paint(theme: &Theme, look: Look, color: Color) -> ui::Color {
    match (color, look.monochrome) {
        (Color::Red, false) => theme.red,
        (Color::Blue, false) => theme.blue,
        (Color::Red, true) => theme.black.lighter(if theme.dark { 0.0 } else { 0.1 }),
        (Color::Blue, true) => theme.white.darker(0.08),
    }
}

/// The player's board, brought towards a middle tone under black and white stones.
pub fn ground(theme: &Theme, look: Look) -> BoardColors {
    let mut board = theme.board;
    (board.cell, board.slab) = match (look.monochrome, theme.dark) {
        (false, _) => return board,
        (true, false) => (board.slab, board.slab_side),
        (true, true) => (board.cell.lighter(0.12), board.cell),
    };
    board
}

/// What reads well on [`paint`].
pub fn ink(theme: &Theme, look: Look, color: Color) -> ui::Color {
    if look.monochrome && color == Color::Blue { theme.black } else { theme.white }
}

/// Whole sizes only, so that zooming does not rasterise every glyph anew in each frame.
pub fn text_size(wanted: f32) -> f32 {
    wanted.round().max(1.0)
}

/// The top face of the stone on a cell.
pub fn face(cell: Hexagon) -> Hexagon {
    cell.scaled(FACE).offset(vec2(0.0, -cell.radius * FACE * Tile::THICKNESS / 2.0))
}

/// A stone with its emblem, or with a label in its place.
pub fn draw(ui: &mut Ui, cell: Hexagon, look: Look, color: Color, label: Option<&Text>) {
    let (face, ink) = (face(cell), ink(&ui.theme, look, color));
    let tile = Tile::new(face, paint(&ui.theme, look, color));
    ui.tile(if cell.radius < SMALLEST_WITH_SHADOW { tile.without_shadow() } else { tile });
    match label {
        Some(label) => write(ui, face, label, color, ink),
        None => emblem(ui, face.center, 0.3 * face.radius, color, ink.alpha(0.5)),
    }
}

/// The middle of a stone with its label, to lie over whatever crosses the stone.
pub fn draw_bead(ui: &mut Ui, cell: Hexagon, look: Look, color: Color, label: &Text) {
    let face = face(cell);
    ui.circle(face.center, 0.74 * face.radius, paint(&ui.theme, look, color));
    stamp(ui, face, label, ink(&ui.theme, look, color));
}

/// A stone that is not there yet.
pub fn draw_ghost(ui: &mut Ui, cell: Hexagon, look: Look, color: Color, label: Option<&Text>) {
    let (shape, paint) = (cell.scaled(0.84), paint(&ui.theme, look, color));
    let ink = ui.theme.board.ink;
    ui.hexagon(
        shape,
        ground(&ui.theme, look).cell.mix(paint, if ui.theme.dark { 0.45 } else { 0.28 }),
    );
    let edge =
        if look.monochrome { ink } else { paint.lighter(if ui.theme.dark { 0.3 } else { 0.0 }) };
    ui.hexagon(shape, Brush::outline(edge, 0.09 * cell.radius));
    match label {
        Some(label) => write(ui, shape, label, color, ui.theme.ink),
        None => emblem(ui, shape.center, 0.3 * shape.radius, color, edge),
    }
}

/// Red's emblem is a ring and Blue's a diamond.
pub fn emblem(ui: &mut Ui, center: Vec2, radius: f32, color: Color, ink: ui::Color) {
    match color {
        Color::Red => ui.circle(center, radius, Brush::outline(ink, 0.45 * radius)),
        Color::Blue => {
            let tips = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            ui.polygon(tips.map(|tip| center + 1.15 * radius * tip), ink);
        }
    }
}

/// Red's ring moves out to surround the label.
fn write(ui: &mut Ui, face: Hexagon, label: &Text, color: Color, ink: ui::Color) {
    if color == Color::Red {
        ui.circle(
            face.center,
            0.72 * face.radius,
            Brush::outline(ink.alpha(0.35), 0.07 * face.radius),
        );
    }
    stamp(ui, face, label, ink);
}

/// A few characters, as large as fit on a face.
pub fn stamp(ui: &mut Ui, face: Hexagon, label: &Text, ink: ui::Color) {
    let size = face.radius * (1.4 / Style::sized(1.0).bold().width(label)).min(0.95);
    ui.stamp(face.center, label, Style::sized(text_size(size)).bold().color(ink));
}
