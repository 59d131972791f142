//! The stars that a win earns.

use super::symbol;
use crate::stack::design::MOST_STARS;
use crate::ui::{Color, Rect, Tint, Ui, Vec2, vec2};

/// From this radius a star has facets.
const LARGE: f32 = 14.0;

pub fn draw(ui: &mut Ui, center: Vec2, radius: f32) {
    let (gold, edge) = (ui.theme.accent, ui.theme.accent_side.darker(0.25));
    let points = symbol::star(center, 0.86 * radius, 0.54);
    if radius < LARGE {
        ui.polygon(symbol::star(center, 1.12 * radius, 0.58), edge);
        return ui.polygon(points, gold.lighter(0.15));
    }
    rounded(ui, center + vec2(0.0, 0.1 * radius), radius, edge);
    rounded(ui, center, radius, gold.darker(0.06));
    for (index, &point) in points.iter().enumerate() {
        let facet = [center, point, points[(index + 1) % points.len()]];
        ui.polygon(facet, gold.lighter(if index % 2 == 0 { 0.12 } else { 0.5 }));
    }
}

/// The place of a star that is not won. It is smaller, so that it differs by more than colour.
pub fn draw_socket(ui: &mut Ui, center: Vec2, radius: f32, color: Color) {
    if radius < LARGE {
        ui.polygon(symbol::star(center, 0.8 * radius, 0.54), color);
    } else {
        rounded(ui, center, 0.8 * radius, color);
    }
}

/// Three small ones across `rect`, of which so many are won.
pub fn draw_row(ui: &mut Ui, rect: Rect, won: u8, socket: Color) {
    let radius = (rect.w / 6.6).min(rect.h / 2.0).min(LARGE - 1.0);
    for index in 0..MOST_STARS {
        let center = rect.center() + vec2(2.2 * radius * (f32::from(index) - 1.0), 0.0);
        if index < won { draw(ui, center, radius) } else { draw_socket(ui, center, radius, socket) }
    }
}

fn rounded(ui: &mut Ui, center: Vec2, radius: f32, color: Color) {
    let points = symbol::star(center, 0.88 * radius, 0.54);
    ui.polyline(&points, 0.24 * radius, color);
    ui.line(points[9], points[0], 0.24 * radius, color);
    ui.polygon(points, color);
}
