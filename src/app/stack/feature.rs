//! How locks, crates, ice, paint, portals and vents look. Each has a shape as well as a colour.

use std::f32::consts::PI;

use super::geometry::Grid;
use super::pile::{LEGIBLE_SIDE, Pile};
use super::symbol;
use super::timeline::Piles;
use super::view::SOCKET;
use crate::stack::Cell;
use crate::stack::terrain::{Feature, Terrain, VENT_CLEARS_AT};
use crate::ui::{Brush, Color, Hexagon, Layout, Orientation, Rect, Style, Tint, Ui, Vec2, vec2};
use crate::words::Text;

pub const WOOD: Color = Color::from_hex(0xDDA05A);
pub const ICE: Color = Color::from_hex(0xBFEBFF);
pub const BRASS: Color = Color::from_hex(0xF7C548);
const STEEL: Color = Color::from_hex(0xAEB8C8);
const FIRE: Color = Color::from_hex(0xFF6A1F);
const PORTALS: [(char, Color); 3] = [
    ('A', Color::from_hex(0xF08CFF)),
    ('B', Color::from_hex(0x6FF0C8)),
    ('C', Color::from_hex(0xFFD66B)),
];

/// What lies on the cells. Round a pile only the rim shows.
pub fn draw_floors(ui: &mut Ui, grid: Grid, terrain: &Terrain, piles: &Piles) {
    for (cell, feature) in terrain.features() {
        let (center, side, socket) = (grid.center(cell), grid.side, grid.hexagon(cell, SOCKET));
        let rim = |color| Brush::outline(color, 0.11 * side);
        match feature {
            Feature::Lock(tiles) => {
                let plate = ui.theme.board.slab_side.mix(STEEL, 0.55).darker(0.3);
                ui.hexagon(socket, Brush::gradient(plate, plate.darker(0.25)));
                padlock(ui, center, side, BRASS);
                figure(ui, center + vec2(0.0, 0.2 * side), side, 0.5, tiles.into());
            }
            Feature::Crate(hits) => crate_box(ui, center, side, hits),
            Feature::Ice(_) => ui.hexagon(socket, ui.theme.board.cell.mix(ICE, 0.6)),
            Feature::Paint(color) => {
                let shade = symbol::shade(color);
                ui.hexagon(socket, ui.theme.board.cell.mix(shade, 0.35));
                ui.hexagon(socket.scaled(0.95), rim(shade));
                ui.circle(center, 0.36 * side, shade);
                symbol::draw(ui, color, center, 0.2 * side);
            }
            Feature::Portal(_) if piles.contains_key(&cell) => {
                ui.hexagon(socket.scaled(0.95), rim(portal(terrain, cell).1));
            }
            Feature::Vent if piles.contains_key(&cell) => {
                ui.hexagon(socket.scaled(0.95), rim(FIRE))
            }
            Feature::Portal(_) => {
                let (letter, glow) = portal(terrain, cell);
                ui.hexagon(socket.scaled(0.95), rim(glow));
                ui.circle(center, 0.5 * side, Brush::soft(glow.alpha(0.55), 0.26 * side));
                ui.circle(center, 0.58 * side, Brush::outline(glow.alpha(0.8), 0.05 * side));
                ui.circle(center, 0.36 * side, glow);
                figure(ui, center, side, 0.46, Text::verbatim(letter));
            }
            Feature::Vent => {
                ui.hexagon(socket.scaled(0.95), rim(FIRE));
                ui.circle(center, 0.56 * side, Brush::soft(FIRE.alpha(0.85), 0.22 * side));
                for crack in socket.scaled(0.9).corners() {
                    ui.line(center, crack, 0.06 * side, FIRE);
                }
                ui.circle(center, 0.38 * side, Brush::gradient(BRASS.lighter(0.4), BRASS));
                figure(ui, center, side, 0.52, VENT_CLEARS_AT.into());
            }
        }
    }
}

/// The ice round a pile, if it is frozen. It is clear enough to leave every colour its own.
pub fn draw_ice(ui: &mut Ui, terrain: &Terrain, cell: Cell, pile: Pile) {
    let Some(Feature::Ice(hits)) = terrain.at(cell) else { return };
    let (side, white, thickness) = (pile.side, ui.theme.white, f32::from(hits));
    let block = pile.outline(0.11 * side);
    pile.on_its_side(ui, |ui| {
        ui.hexagon(block, ICE.alpha(0.08 + 0.08 * thickness));
        ui.hexagon(
            block.scaled(0.93),
            Brush { blur: 0.1 * side, ..Brush::outline(ICE.alpha(0.8), 0.16 * side * thickness) },
        );
        ui.hexagon(block, Brush::outline(white, 0.07 * side * thickness));
    });
    let glint = pile.summit() + side * vec2(-0.52, 0.02);
    ui.line(glint, glint + side * vec2(0.18, -0.22), 0.08 * side, white.alpha(0.9));
}

/// A badge on each cell whose feature is under a pile.
pub fn draw_badges(ui: &mut Ui, grid: Grid, terrain: &Terrain, piles: &Piles) {
    for &cell in piles.keys() {
        draw_badge(ui, terrain, cell, grid.center(cell) + grid.side * vec2(0.62, 0.6), grid.side);
    }
}

fn draw_badge(ui: &mut Ui, terrain: &Terrain, cell: Cell, corner: Vec2, side: f32) {
    let badge = |ui: &mut Ui, fill: Color| {
        ui.circle(corner, 0.27 * side, ui.theme.black);
        ui.circle(corner, 0.23 * side, fill);
    };
    match terrain.at(cell) {
        Some(Feature::Ice(hits)) => {
            for at in [corner, corner - vec2(1.24 * side, 0.0)].into_iter().take(hits.into()) {
                snowflake(ui, at, 0.25 * side);
            }
        }
        Some(Feature::Portal(_)) => {
            let (letter, glow) = portal(terrain, cell);
            badge(ui, glow);
            figure(ui, corner, side, 0.32, Text::verbatim(letter));
        }
        Some(Feature::Vent) => {
            badge(ui, BRASS);
            figure(ui, corner, side, 0.34, VENT_CLEARS_AT.into());
        }
        Some(Feature::Paint(color)) => {
            badge(ui, symbol::shade(color));
            symbol::draw(ui, color, corner, 0.13 * side);
        }
        _ => {}
    }
}

/// A feature alone on a cell, to stand for its rule.
pub fn draw_sample(ui: &mut Ui, center: Vec2, side: f32, feature: Feature) {
    let (grid, cell, mut terrain) =
        (Grid::around(center, side), Cell::default(), Terrain::default());
    terrain.set(cell, Some(feature));
    ui.hexagon(Hexagon::new(center, side, Orientation::Flat), ui.theme.board.cell);
    draw_floors(ui, grid, &terrain, &Piles::new());
    if matches!(feature, Feature::Ice(_)) {
        snowflake(ui, center, 0.6 * side);
    }
}

pub fn padlock(ui: &mut Ui, center: Vec2, side: f32, color: Color) {
    let shackle = Rect::around(center - vec2(0.0, 0.2 * side), side * vec2(0.56, 0.76));
    ui.rounded(shackle, 0.28 * side, Brush::outline(color.lighter(0.5), 0.13 * side));
    let body = Rect::around(center + vec2(0.0, 0.2 * side), side * vec2(1.0, 0.7));
    ui.rounded(body.offset(vec2(0.0, 0.07 * side)), 0.16 * side, color.darker(0.4));
    ui.rounded(body, 0.16 * side, Brush::gradient(color.lighter(0.25), color));
}

/// One that takes a second hit is bound in steel.
pub fn crate_box(ui: &mut Ui, center: Vec2, side: f32, hits: u8) {
    let front = Rect::around(center + vec2(0.0, 0.14 * side), side * vec2(1.2, 1.04));
    let whole = Rect { y: front.y - 0.3 * side, h: front.h + 0.3 * side, ..front };
    let (frame, width) = if hits > 1 { (STEEL, 0.19 * side) } else { (WOOD, 0.15 * side) };
    ui.rounded(whole.inset(-0.04 * side), 0.14 * side, WOOD.darker(0.7));
    ui.rounded(whole, 0.11 * side, frame.lighter(0.4));
    ui.rounded(front, 0.08 * side, WOOD.darker(0.36));
    let inner = front.inset(0.08 * side);
    ui.line(vec2(inner.x, inner.bottom()), vec2(inner.right(), inner.y), width, frame.darker(0.08));
    if hits > 1 {
        ui.line(inner.point(), inner.point() + inner.size(), width, frame.darker(0.08));
    }
    ui.rounded(inner, 0.02 * side, Brush::outline(frame, width));
}

pub fn snowflake(ui: &mut Ui, center: Vec2, radius: f32) {
    ui.circle(center, radius, Color::from_hex(0x1F6FC0));
    for spoke in 0..3 {
        let reach = 0.66 * radius * Vec2::from_angle(PI * (0.5 + spoke as f32 / 3.0));
        ui.line(center - reach, center + reach, 0.2 * radius, ui.theme.white);
    }
}

/// Dark writing, if the cell is large enough for any. `size` is in sides.
fn figure(ui: &mut Ui, center: Vec2, side: f32, size: f32, text: Text) {
    if side >= LEGIBLE_SIDE {
        ui.stamp(center, text, Style::sized((size * side).round()).bold().color(ui.theme.black));
    }
}

/// The letter and the colour that a portal shares with its twin.
fn portal(terrain: &Terrain, cell: Cell) -> (char, Color) {
    let first = terrain.beyond(cell).map_or(cell, |twin| twin.min(cell));
    let opens_earlier = |&(at, feature): &(Cell, Feature)| matches!(feature, Feature::Portal(twin) if at < twin && at < first);
    PORTALS[terrain.features().filter(opens_earlier).count() % PORTALS.len()]
}
