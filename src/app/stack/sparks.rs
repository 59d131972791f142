//! Bursts, rising points and confetti. They outlive the replay that threw them.

use std::f32::consts::TAU;

use super::geometry::Grid;
use super::symbol;
use crate::stack::{Cell, Color as TileColor};
use crate::ui::{
    Affine2, Brush, Color, Hexagon, Layout, Orientation, Rect, Style, Tint, Ui, Vec2, ease, vec2,
};
use crate::words::{Text, say};

const CONFETTI_SECONDS: f64 = 2.6;
const CHEER_SECONDS: f64 = 1.1;

#[derive(Clone, Debug)]
pub enum Spark {
    /// A ring of dust round a stack that has landed.
    Dust,
    /// Cleared tiles scatter and then fly to the score.
    Burst { color: TileColor, count: u32 },
    /// Smashed or swept tiles fall off the board.
    Rubble(Vec<TileColor>),
    /// Pieces of a lock, a crate or ice.
    Splinters(Color),
    /// `chain` counts the earlier clears of the cascade.
    Points { points: u32, bonus: u32, chain: usize },
}

impl Spark {
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Dust => 0.3,
            Self::Burst { .. } | Self::Rubble(_) | Self::Splinters(_) => 0.75,
            Self::Points { .. } => 1.25,
        }
    }

    /// Draws it at an age from 0 to 1. Cleared tiles fly to `goal`, or else just scatter.
    pub fn draw(
        &self,
        ui: &mut Ui,
        grid: Grid,
        cell: Cell,
        age: f32,
        goal: impl Fn(TileColor) -> Option<Vec2>,
    ) {
        let (center, side) = (grid.center(cell), grid.side);
        match self {
            Self::Dust => {
                ripple(ui, grid.hexagon(cell, 0.85), ui.theme.board.ink.alpha(0.4), 0.3, age)
            }
            Self::Burst { color, count } => {
                let shade = symbol::shade(*color);
                ripple(ui, grid.hexagon(cell, 0.8), shade.lighter(0.3), 1.5, 1.8 * age);
                flash(ui, center, side, shade, 1.7 * age);
                (0..*count).for_each(|index| {
                    fling(ui, [center, goal(*color).unwrap_or(center)], side, shade, index, age)
                });
            }
            Self::Rubble(tiles) => {
                for (index, &color) in (u32::from(cell.q.abs_diff(cell.r))..).zip(tiles) {
                    let throw = Vec2::from_angle(TAU * scatter(index, 0));
                    let speed = throw * (1.8 + 1.6 * scatter(index, 1)) - vec2(0.0, 3.0);
                    let at = center + side * age * (speed + vec2(0.0, 6.5 * age));
                    let radius = 0.3 * side * (1.0 - ease::quart_in(age));
                    chip(ui, at, radius, speed.x * 4.0 * age, symbol::shade(color));
                }
            }
            Self::Splinters(shade) => {
                ripple(ui, grid.hexagon(cell, 0.8), *shade, 0.6, 2.0 * age);
                for index in 0..10 {
                    let throw = Vec2::from_angle(TAU * scatter(index, 0));
                    let speed = throw * (1.2 + 1.6 * scatter(index, 1)) - vec2(0.0, 2.2);
                    let at = center + side * (0.4 * throw + age * (speed + vec2(0.0, 5.0 * age)));
                    let left = side * (1.0 - ease::quart_in(age));
                    let half = throw.rotate(Vec2::from_angle(speed.x * 3.0 * age)) * 0.16 * left;
                    ui.line(
                        at - half,
                        at + half,
                        0.17 * left,
                        shade.darker(0.3 * scatter(index, 2)),
                    );
                }
            }
            Self::Points { points, bonus, chain } => {
                let at = center - vec2(0.0, side * (0.2 + ease::cubic_out(age)));
                let pop = Vec2::splat(ease::back_out((5.0 * age).min(1.0)).max(0.01));
                ui.faded((1.0 - age) * 4.0, |ui| {
                    ui.scaled(at, pop, |ui| draw_points(ui, at, side, [*points, *bonus], *chain));
                });
            }
        }
    }
}

/// A pill with a few bold characters on it, kept inside the window.
pub fn tag(ui: &mut Ui, center: Vec2, text: Text, size: f32, [fill, ink]: [Color; 2]) {
    let style = Style::sized(size.round().max(1.0)).bold().color(ink);
    let extent = vec2(style.width(&text) + size, 1.45 * size);
    let pill =
        Rect::around(ui.area().inset_xy(extent.x / 2.0, extent.y / 2.0).nearest(center), extent);
    ui.rounded(
        pill.offset(vec2(0.0, 0.14 * size)),
        size,
        Brush::soft(ui.theme.shadow.alpha(1.6), 0.25 * size),
    );
    ui.rounded(pill, size, Brush::gradient(fill.lighter(0.18), fill));
    ui.stamp(pill.center(), text, style);
}

/// A word of praise over the board for a chain of so many clears, larger as the chain grows.
pub fn cheer(ui: &mut Ui, grid: Grid, clears: usize, start: f64) {
    let age = ui.progress(start, CHEER_SECONDS);
    if age >= 1.0 {
        return;
    }
    let (theme, text) = (ui.theme, say!("stack-cheer", clears));
    let at = grid.middle - vec2(0.0, grid.side * (3.0 + 0.4 * age));
    let at = vec2(at.x, at.y.max(ui.area().y + grid.side));
    let pop = ease::back_out((6.0 * age).min(1.0)).max(0.01) * (0.85 + 0.1 * clears.min(5) as f32);
    let turn = Affine2::from_scale_angle_translation(Vec2::splat(pop), -0.06, at);
    ui.faded((1.0 - age) * 5.0, |ui| {
        ui.transformed(turn, |ui| {
            // One size for every board, so that its glyphs are rasterised once.
            let style = Style::TITLE;
            let plate = Rect::around(Vec2::ZERO, vec2(style.width(&text) + 36.0, 44.0));
            ui.rounded(plate.inset(-6.0), 28.0, Brush::soft(theme.accent.alpha(0.7), 16.0));
            ui.rounded(plate.inset(-3.0), 25.0, theme.white);
            ui.rounded(
                plate,
                22.0,
                Brush::gradient(theme.red.lighter(0.15), theme.red.darker(0.1)),
            );
            ui.stamp(Vec2::ZERO, text, style.color(theme.white));
        });
    });
}

fn draw_points(ui: &mut Ui, at: Vec2, side: f32, [points, bonus]: [u32; 2], chain: usize) {
    let theme = ui.theme;
    tag(ui, at, say!("stack-tag-points", points), 0.56 * side, [theme.black, theme.white]);
    if bonus > 0 {
        let text = say!("stack-tag-chain", clears = chain + 1, points = bonus);
        tag(ui, at - vec2(0.0, 0.8 * side), text, 0.44 * side, [theme.accent, theme.on_accent]);
    }
}

/// An outline that grows by `reach` times its size as it fades.
fn ripple(ui: &mut Ui, start: Hexagon, color: Color, reach: f32, age: f32) {
    if age < 1.0 {
        let brush = Brush::outline(color.alpha(1.0 - age), 0.26 * start.radius * (1.0 - age));
        ui.hexagon(start.scaled(1.0 + reach * ease::cubic_out(age)), brush);
    }
}

/// A glow, and streaks that shoot out of it.
fn flash(ui: &mut Ui, center: Vec2, side: f32, shade: Color, age: f32) {
    const STREAKS: u32 = 12;
    if age >= 1.0 {
        return;
    }
    let glow = shade.lighter(0.75).alpha(ease::cubic_in(1.0 - age));
    ui.circle(center, side * (0.8 + 0.5 * age), Brush::soft(glow, 0.6 * side));
    for index in 0..STREAKS {
        let ray = Vec2::from_angle(TAU * index as f32 / STREAKS as f32)
            * side
            * (1.6 + 1.1 * scatter(index, 2));
        let (tail, head) = (0.3 + 0.7 * ease::quad_out(age), 0.3 + 0.7 * ease::quart_out(age));
        let color = if index % 2 == 0 { shade } else { ui.theme.accent };
        ui.line(center + ray * tail, center + ray * head, 0.13 * side * (1.0 - age), color);
    }
}

/// One cleared tile, thrown outwards and then drawn to the goal.
fn fling(ui: &mut Ui, [from, goal]: [Vec2; 2], side: f32, shade: Color, index: u32, age: f32) {
    let age = (age * (1.0 + 0.35 * scatter(index, 1))).min(1.0);
    let throw = Vec2::from_angle(TAU * scatter(index, 0)) * side * (1.0 + 0.9 * scatter(index, 2));
    let scattered = from + throw * ease::quart_out(age);
    let (at, shrink) = if goal == from {
        (scattered, 1.0)
    } else {
        (scattered.lerp(goal, ease::cubic_in(age)), 0.65)
    };
    if age < 1.0 {
        chip(ui, at, 0.34 * side * (1.0 - shrink * age), throw.x / side * 3.0 * age, shade);
    }
}

/// A small spinning tile.
fn chip(ui: &mut Ui, at: Vec2, radius: f32, angle: f32, shade: Color) {
    let face = Hexagon::new(Vec2::ZERO, radius, Orientation::Flat);
    ui.transformed(Affine2::from_angle_translation(angle, at), |ui| {
        ui.hexagon(face, shade.darker(0.25));
        ui.hexagon(face.scaled(0.8), shade.lighter(0.12));
    });
}

/// Two volleys of tiles from the lower corners of `area`, which began at `start`.
pub fn confetti(ui: &mut Ui, area: Rect, start: f64) {
    const PIECES: u32 = 72;
    let age = ui.progress(start, CONFETTI_SECONDS);
    if age <= 0.0 || age >= 1.0 {
        return;
    }
    for index in 0..PIECES {
        let inwards = if index % 2 == 0 { 1.0 } else { -1.0 };
        let flight = ease::expo_out((2.2 * age).min(1.0));
        let aim =
            vec2(inwards * (0.05 + 0.75 * scatter(index, 0)), -0.3 - 0.75 * scatter(index, 1));
        let sway = 0.025 * (TAU * (2.0 * age + scatter(index, 2))).sin();
        let place = vec2(0.5 - inwards / 2.0, 0.9) + aim * flight + vec2(sway, 0.8 * age * age);
        let spin = TAU * (3.0 * age + scatter(index, 2));
        let at = area.point() + area.size() * place;
        let tumble = Affine2::from_scale_angle_translation(
            vec2(1.0, 0.25 + 0.75 * spin.sin().abs()),
            0.4 * spin,
            at,
        );
        let shade = symbol::shade(TileColor::ALL[index as usize / 2 % TileColor::ALL.len()]);
        let radius = area.w * (0.014 + 0.012 * scatter(index, 2));
        let piece = Hexagon::new(Vec2::ZERO, radius, Orientation::Flat);
        ui.transformed(tumble, |ui| ui.hexagon(piece, shade.alpha((5.0 * (1.0 - age)).min(1.0))));
    }
}

/// A number from 0 to 1 that looks random but spreads evenly, in any of three unrelated series.
fn scatter(index: u32, series: usize) -> f32 {
    const STRIDES: [f32; 3] = [0.618_034, 0.414_214, 0.732_051];
    ((index + 1) as f32 * STRIDES[series]).fract()
}
