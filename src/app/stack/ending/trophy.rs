//! What a win puts on the board: a classic level's medal, or stars that land one by one.

use std::f32::consts::TAU;

use crate::app::stack::{sparks, star};
use crate::stack::design::MOST_STARS;
use crate::stack::levels::LEVEL_BONUS;
use crate::ui::{
    Affine2, Brush, Hexagon, Layout, Orientation, Rect, Style, Tile, Tint, Ui, Vec2, ease, vec2,
};
use crate::words::{Text, say};

const MEDAL_SECONDS: f64 = 0.5;
const RAYS_SECONDS: f64 = 2.4;
/// From one star's landing to the next, the last part of which it spends falling.
const STAR_GAP: f64 = 0.42;
const FALL_SECONDS: f64 = 0.26;
const RIPPLE_SECONDS: f64 = 0.5;

/// When a star lands, counting from 0.
pub fn landing(start: f64, star: u8) -> f64 {
    start + STAR_GAP * f64::from(star + 1)
}

pub fn stars(ui: &mut Ui, center: Vec2, side: f32, won: u8, start: f64) {
    let theme = ui.theme;
    let arrival = rays(ui, center, side, start);
    ui.scaled(center, Vec2::splat(ease::back_out(arrival).max(0.01)), |ui| {
        let plaque = Rect::around(center, side * vec2(7.0, 3.0));
        let shadow = Brush::soft(theme.black.alpha(0.35), 0.4 * side);
        ui.rounded(plaque.offset(vec2(0.0, 0.3 * side)), 1.5 * side, shadow);
        ui.rounded(plaque.offset(vec2(0.0, 0.16 * side)), 1.5 * side, theme.accent_side);
        ui.rounded(plaque, 1.5 * side, Brush::gradient(theme.accent.lighter(0.5), theme.accent));
        let floor = theme.blue.darker(0.45);
        ui.rounded(
            plaque.inset(0.14 * side),
            1.5 * side,
            Brush::gradient(floor, theme.blue.darker(0.1)),
        );
        for index in 0..MOST_STARS {
            let across = f32::from(index) - 1.0;
            let at = center + side * vec2(2.05 * across, 0.04 + 0.1 * across.abs());
            let radius = side * (1.2 - 0.25 * across.abs());
            star::draw_socket(ui, at, radius, floor.darker(0.4));
            if index < won {
                land(ui, at, radius, 0.2 * across, landing(start, index));
            }
        }
    });
}

fn land(ui: &mut Ui, at: Vec2, radius: f32, tilt: f32, time: f64) {
    let fall = ui.progress(time - FALL_SECONDS, FALL_SECONDS);
    let after = ui.progress(time, RIPPLE_SECONDS);
    let (height, gold) = (1.0 - ease::quad_in(fall), ui.theme.accent.lighter(0.5));
    if after > 0.0 && after < 1.0 {
        let reach = radius * (0.8 + 1.3 * ease::cubic_out(after));
        ui.circle(at, reach, Brush::outline(gold.alpha(1.0 - after), 0.2 * radius * (1.0 - after)));
        for spark in 0..10 {
            let heading = Vec2::from_angle(TAU * spark as f32 / 10.0);
            ui.circle(at + 1.25 * reach * heading, 0.12 * radius * (1.0 - after), gold);
        }
    }
    let bounce = 0.14 * (1.0 - after) * (TAU * after).sin();
    let size = Vec2::splat(1.0 + 1.6 * height - bounce);
    let place = Affine2::from_scale_angle_translation(
        size,
        tilt - 1.2 * height,
        at - vec2(0.0, radius * height),
    );
    ui.faded(3.0 * fall, |ui| ui.transformed(place, |ui| star::draw(ui, Vec2::ZERO, radius)));
}

pub fn medal(ui: &mut Ui, center: Vec2, side: f32, number: u32, start: f64) {
    let (theme, arrival) = (ui.theme, rays(ui, center, side, start));
    ui.scaled(center, Vec2::splat(ease::back_out(arrival).max(0.01)), |ui| {
        let face = Hexagon::new(center - vec2(0.0, 0.2 * side), 2.0 * side, Orientation::Flat);
        ui.tile(Tile::new(face, theme.accent));
        ui.hexagon(face.scaled(0.84), Brush::outline(theme.accent_side.alpha(0.6), 0.06 * side));
        let caption = Style::sized((0.52 * side).round()).bold().color(theme.on_accent);
        ui.stamp(face.center - vec2(0.0, 0.78 * side), say!("stack-medal"), caption);
        let digits = number.ilog10() + 1;
        let size = (side * (3.6 / digits as f32).min(1.6)).round();
        ui.stamp(
            face.center + vec2(0.0, 0.36 * side),
            Text::verbatim(number),
            Style::sized(size).bold().color(theme.on_accent),
        );
        let bonus = say!("stack-level-bonus", points = LEVEL_BONUS * number);
        sparks::tag(
            ui,
            center + vec2(0.0, 2.5 * side),
            bonus,
            0.5 * side,
            [theme.black, theme.white],
        );
    });
}

/// Returns how far the trophy has arrived.
fn rays(ui: &mut Ui, center: Vec2, side: f32, start: f64) -> f32 {
    const RAYS: u8 = 12;
    let theme = ui.theme;
    let arrival = ui.progress(start, MEDAL_SECONDS);
    let turn = ease::cubic_out(ui.progress(start, RAYS_SECONDS)) / f32::from(RAYS);
    for ray in 0..RAYS {
        let heading = Vec2::from_angle(TAU * (turn + f32::from(ray) / f32::from(RAYS)));
        let reach = heading * side * ease::cubic_out(arrival);
        let tip = center + reach * if ray % 2 == 0 { 4.1 } else { 3.2 };
        let [left, right] = [-0.42, 0.42].map(|wide| center + 1.5 * reach + wide * reach.perp());
        ui.polygon([left, tip, right], theme.accent.alpha(0.85));
    }
    ui.circle(
        center,
        2.1 * side,
        Brush::soft(theme.accent.lighter(0.4).alpha(0.7 * arrival), side),
    );
    arrival
}
