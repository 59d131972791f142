//! The small things that lie about each world. Lengths are in units, from a prop's foot.

use super::{ellipse, figure};
use crate::app::stack::world::Palette;
use crate::stack::journey::World;
use crate::ui::{Brush, Color, Layout, Rect, Tint, Ui, Vec2, vec2};

const HERE: Vec2 = Vec2::ZERO;

/// One of a world's props, chosen by a number from 0 to 1. Most are slight.
pub fn draw(ui: &mut Ui, palette: &Palette, luck: f32) {
    let white = palette.lit(0xFFFFFF);
    match (palette.world, luck) {
        (World::Meadow, ..0.25) => tree(ui, palette, HERE, 1.0),
        (World::Meadow, ..0.6) => flowers(ui, palette),
        (World::Meadow, _) => tuft(ui, palette.ground[1].darker(0.15)),
        (World::Harbor, ..0.16) => boat(ui, palette),
        (World::Harbor, _) => ripples(ui, white.alpha(0.4)),
        (World::Glacier, ..0.35) => pine(ui, palette),
        (World::Glacier, ..0.55) => shards(ui, palette.lit(0x8FDCFF)),
        (World::Glacier, _) => ripples(ui, white.alpha(0.7)),
        (World::Canyon, ..0.25) => cactus(ui, palette.lit(0x4E9A5A)),
        (World::Canyon, ..0.5) => stones(ui, palette.near),
        (World::Canyon, _) => ripples(ui, palette.near.alpha(0.35)),
        (World::Skies, ..0.14) => balloon(ui, palette),
        (World::Skies, ..0.6) => cloud(ui, HERE, 0.8, palette.ground[0].mix(palette.near, 0.7)),
        (World::Skies, _) => twinkle(ui, white.alpha(0.8)),
        (World::Volcano, ..0.25) => lava(ui),
        (World::Volcano, ..0.45) => shards(ui, palette.lit(0x8C66B0)),
        (World::Volcano, ..0.7) => stones(ui, palette.near),
        (World::Volcano, _) => twinkle(ui, Color::from_hex(0xFF9A4A).alpha(0.7)),
    }
}

pub fn cloud(ui: &mut Ui, foot: Vec2, size: f32, color: Color) {
    ui.rounded(
        Rect::around(foot - size * vec2(0.0, 7.0), size * vec2(60.0, 14.0)),
        7.0 * size,
        color,
    );
    ui.circle(foot + size * vec2(-9.0, -14.0), 13.0 * size, color);
    ui.circle(foot + size * vec2(10.0, -12.0), 10.0 * size, color);
}

pub fn tree(ui: &mut Ui, palette: &Palette, foot: Vec2, size: f32) {
    let (leaf, at) = (palette.lit(0x2F9650), |x, y| foot + size * vec2(x, y));
    shadow(ui, foot, 13.0 * size);
    ui.line(foot, at(0.0, -14.0), 5.0 * size, palette.lit(0x8A5A34));
    ui.circle(at(-7.0, -19.0), 10.0 * size, leaf.darker(0.1));
    ui.circle(at(7.0, -19.0), 10.0 * size, leaf.darker(0.16));
    ui.circle(
        at(-1.0, -27.0),
        12.0 * size,
        Brush::gradient(leaf.mix(palette.ground[0], 0.5), leaf),
    );
}

fn shadow(ui: &mut Ui, foot: Vec2, radius: f32) {
    ellipse(ui, foot + vec2(0.0, 1.0), vec2(radius, 0.32 * radius), ui.theme.black.alpha(0.14));
}

fn flowers(ui: &mut Ui, palette: &Palette) {
    for (x, y, petals) in [(-9.0, 0.0, 0xFFFFFF), (3.0, -7.0, 0xFFC2DA), (10.0, 4.0, 0xFFFFFF)] {
        ui.circle(vec2(x, y), 3.6, palette.lit(petals));
        ui.circle(vec2(x, y), 1.4, palette.lit(0xF5B01E));
    }
}

fn tuft(ui: &mut Ui, color: Color) {
    for (x, lean, height) in [(-4.0, -3.0, 6.0), (0.0, 0.0, 9.0), (4.0, 3.0, 6.0)] {
        ui.line(vec2(x, 0.0), vec2(x + lean, -height), 2.2, color.alpha(0.55));
    }
}

fn ripples(ui: &mut Ui, color: Color) {
    ui.line(vec2(-14.0, 0.0), vec2(6.0, 0.0), 3.0, color);
    ui.line(vec2(0.0, 7.0), vec2(14.0, 7.0), 3.0, color);
}

fn boat(ui: &mut Ui, palette: &Palette) {
    ui.line(vec2(-19.0, 1.0), vec2(19.0, 1.0), 3.0, palette.lit(0xFFFFFF).alpha(0.5));
    figure(ui, HERE, 1.0, &[(-17., -8.), (17., -8.), (11., 0.), (-11., 0.)], palette.lit(0xD9484D));
    figure(ui, HERE, 1.0, &[(0., -36.), (15., -10.), (0., -10.)], palette.lit(0xFFFFFF));
    figure(ui, HERE, 1.0, &[(-2., -29.), (-2., -10.), (-13., -10.)], palette.lit(0xFFE7B0));
}

fn pine(ui: &mut Ui, palette: &Palette) {
    let needles = palette.lit(0x2E7D82);
    shadow(ui, HERE, 14.0);
    figure(ui, HERE, 1.0, &[(-15., 0.), (0., -25.), (15., 0.)], needles.darker(0.15));
    figure(ui, HERE, 1.0, &[(-12., -12.), (0., -38.), (12., -12.)], needles);
    figure(
        ui,
        HERE,
        1.0,
        &[(-6., -25.), (0., -38.), (6., -25.), (0., -22.)],
        palette.lit(0xFFFFFF),
    );
}

fn shards(ui: &mut Ui, color: Color) {
    shadow(ui, HERE, 13.0);
    figure(
        ui,
        HERE,
        1.0,
        &[(2., 0.), (6., -12.), (12., -15.), (13., -8.), (9., 0.)],
        color.darker(0.15),
    );
    figure(ui, HERE, 1.0, &[(-7., 0.), (-9., -16.), (-3., -24.), (4., -16.), (3., 0.)], color);
    figure(ui, HERE, 1.0, &[(-7., 0.), (-9., -16.), (-3., -24.), (-2., 0.)], color.lighter(0.3));
}

fn cactus(ui: &mut Ui, green: Color) {
    shadow(ui, vec2(0.0, 2.0), 12.0);
    let arm = |side: f32, y: f32| [vec2(0.0, y), vec2(side, y), vec2(side, y - 9.0)];
    ui.polyline(&arm(-10.0, -11.0), 5.5, green.darker(0.08));
    ui.polyline(&arm(10.0, -16.0), 5.5, green.darker(0.16));
    ui.line(vec2(0.0, -2.0), vec2(0.0, -30.0), 8.5, green);
}

fn stones(ui: &mut Ui, color: Color) {
    let brush = Brush::gradient(color.lighter(0.12), color.darker(0.2));
    shadow(ui, HERE, 14.0);
    ui.rounded(Rect::new(-11.0, -11.0, 17.0, 12.0), 5.5, brush);
    ui.rounded(Rect::new(4.0, -5.0, 10.0, 7.0), 3.5, brush);
}

fn balloon(ui: &mut Ui, palette: &Palette) {
    let (silk, middle) = (palette.lit(0xFF7A93), vec2(0.0, -26.0));
    figure(ui, HERE, 1.0, &[(-11., -18.), (11., -18.), (3., -6.), (-3., -6.)], silk.darker(0.1));
    ui.circle(middle, 14.0, silk);
    ellipse(ui, middle + vec2(0.0, 2.0), vec2(6.0, 16.0), palette.lit(0xFFF0C8));
    ui.rounded(Rect::new(-4.0, -4.0, 8.0, 6.0), 2.0, palette.lit(0x96592B));
}

fn twinkle(ui: &mut Ui, color: Color) {
    figure(ui, HERE, 1.0, &[(0., -6.), (2., 0.), (0., 6.), (-2., 0.)], color);
    figure(ui, HERE, 1.0, &[(-6., 0.), (0., -2.), (6., 0.), (0., 2.)], color);
}

fn lava(ui: &mut Ui) {
    let [hot, hottest] = [0xF0501E, 0xFFC04A].map(Color::from_hex);
    ellipse(ui, HERE, vec2(24.0, 10.0), Brush::soft(hot.alpha(0.45), 14.0));
    ellipse(ui, HERE, vec2(20.0, 7.0), hot);
    ellipse(ui, vec2(-3.0, 0.0), vec2(11.0, 3.2), hottest);
}
