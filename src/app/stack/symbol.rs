//! The shade and the symbol of each tile colour.

use std::f32::consts::TAU;

use crate::stack::Color as TileColor;
use crate::ui::{Brush, Color, Layout, Rect, Ui, Vec2, vec2};

/// Chosen to stay apart under each kind of colour blindness, so no theme changes them.
pub fn shade(color: TileColor) -> Color {
    const SHADES: [u32; 8] =
        [0xBC3A23, 0x4CA4FF, 0xFBE81F, 0x0D8D6C, 0x714DBB, 0xEF7305, 0x35FAFE, 0xE69EB5];
    Color::from_hex(SHADES[color as usize])
}

/// The colour of what is written on a tile.
pub fn ink(color: TileColor) -> Color {
    let on_dark = matches!(color, TileColor::Red | TileColor::Purple);
    Color::from_hex(if on_dark { 0xFFFFFF } else { 0x000000 })
}

pub fn draw(ui: &mut Ui, color: TileColor, center: Vec2, radius: f32) {
    let ink = ink(color);
    let at = |x, y| center + radius * vec2(x, y);
    let square = |half: f32| Rect::around(center, Vec2::splat(2.0 * half * radius));
    match color {
        TileColor::Red => ui.circle(center, 0.9 * radius, ink),
        TileColor::Blue => ui.rounded(square(0.8), 0.18 * radius, ink),
        TileColor::Yellow => ui.polygon([at(0.0, -0.95), at(1.0, 0.8), at(-1.0, 0.8)], ink),
        TileColor::Green => {
            ui.polygon([at(0.0, -1.1), at(0.9, 0.0), at(0.0, 1.1), at(-0.9, 0.0)], ink);
        }
        TileColor::Purple => ui.polygon(star(at(0.0, 0.08), 1.15 * radius, 0.48), ink),
        TileColor::Orange => {
            ui.rounded(square(0.95).inset_xy(0.6 * radius, 0.0), 0.1 * radius, ink);
            ui.rounded(square(0.95).inset_xy(0.0, 0.6 * radius), 0.1 * radius, ink);
        }
        TileColor::Cyan => ui.circle(center, 0.76 * radius, Brush::outline(ink, 0.4 * radius)),
        TileColor::Pink => {
            ui.circle(at(-0.46, -0.33), 0.54 * radius, ink);
            ui.circle(at(0.46, -0.33), 0.54 * radius, ink);
            ui.polygon([at(-0.85, 0.04), at(0.0, -0.3), at(0.85, 0.04), at(0.0, 0.95)], ink);
        }
    }
}

/// The outline of a five-pointed star. `waist` is the share of the radius between its points.
pub fn star(center: Vec2, radius: f32, waist: f32) -> [Vec2; 10] {
    std::array::from_fn(|index| {
        let reach = if index % 2 == 0 { radius } else { waist * radius };
        center + reach * Vec2::from_angle(TAU * (index as f32 / 10.0 - 0.25))
    })
}
