//! What stands on each world's horizon. Lengths are in units, from the middle of the horizon.

use super::{ellipse, figure, noise, props};
use crate::app::stack::world::Palette;
use crate::stack::journey::World;
use crate::ui::{Brush, Color, Layout, Rect, Tint, Ui, Vec2, vec2};

/// From one landmark to the next in its row.
const SPACING: f32 = 190.0;

/// A far row and a near one, out to `reach` on either side.
pub fn draw(ui: &mut Ui, palette: &Palette, reach: f32) {
    let count = (reach / SPACING).ceil() as i32 + 1;
    if palette.world == World::Skies {
        rainbow(ui, palette);
    }
    for (row, color) in [palette.far, palette.near].into_iter().enumerate() {
        let is_near = row == 1;
        for index in -count..count {
            let luck = |series| noise(index, 100 + 4 * row as i32 + series);
            let (spacing, shift) = if is_near { (1.5 * SPACING, 0.42) } else { (SPACING, 0.0) };
            let foot = vec2(spacing * (index as f32 + shift + 0.2 * luck(0)), 0.0);
            let size = if is_near { 0.8 } else { 0.9 } + 0.3 * luck(1);
            if foot.x.abs() > reach + SPACING {
                continue;
            }
            match palette.world {
                World::Meadow => hill(ui, palette, foot, size, is_near),
                World::Harbor if is_near => lighthouse(ui, palette, foot, index % 2 != 0),
                World::Harbor => ellipse(ui, foot, size * vec2(80.0, 20.0), color),
                World::Glacier => peak(ui, foot, size, color, palette.lit(0xFFFFFF)),
                World::Canyon => mesa(ui, foot, size * if is_near { 1.1 } else { 0.8 }, color),
                World::Skies => {
                    props::cloud(ui, foot + vec2(0.0, 12.0), 3.4 * size - row as f32, color)
                }
                World::Volcano => {
                    cone(ui, foot, size * if is_near { 1.15 } else { 0.7 }, color, is_near)
                }
            }
        }
    }
    // Low swells of the ground itself keep the horizon from being a ruled line.
    if palette.world != World::Harbor {
        for index in -2 * count..2 * count {
            let foot = vec2(SPACING * 0.7 * (index as f32 + 0.4 * noise(index, 90)), 4.0);
            ellipse(ui, foot, vec2(95.0, 10.0 + 9.0 * noise(index, 91)), palette.ground[0]);
        }
    }
}

fn hill(ui: &mut Ui, palette: &Palette, foot: Vec2, size: f32, is_near: bool) {
    let (color, height) = if is_near { (palette.near, 58.0) } else { (palette.far, 76.0) };
    let brush = Brush::gradient(color.lighter(0.08), color.darker(0.08));
    ellipse(ui, foot + vec2(0.0, 14.0), size * vec2(135.0, height), brush);
    if is_near {
        for (x, y, scale) in [(-14.0, 0.97, 0.62), (12.0, 0.93, 0.8), (70.0, 0.8, 0.55)] {
            props::tree(ui, palette, foot + vec2(0.0, 16.0) + size * vec2(x, -y * height), scale);
        }
    }
}

fn lighthouse(ui: &mut Ui, palette: &Palette, foot: Vec2, has_tower: bool) {
    let base = foot - vec2(0.0, 16.0);
    if has_tower {
        let (lamp, red) = (Color::from_hex(0xFFE27A), palette.lit(0xE5484D));
        ui.circle(base - vec2(0.0, 58.0), 15.0, Brush::soft(lamp.alpha(0.6), 14.0));
        figure(
            ui,
            base,
            1.0,
            &[(-11., 0.), (-7., -52.), (7., -52.), (11., 0.)],
            palette.lit(0xFFFFFF),
        );
        figure(ui, base, 1.0, &[(-10., -12.), (-9.2, -23.), (9.2, -23.), (10., -12.)], red);
        figure(ui, base, 1.0, &[(-8.4, -34.), (-7.6, -44.), (7.6, -44.), (8.4, -34.)], red);
        ui.rounded(Rect::around(base - vec2(0.0, 57.0), Vec2::splat(11.0)), 2.0, lamp);
        figure(ui, base, 1.0, &[(-10., -62.), (0., -72.), (10., -62.)], red);
    } else {
        props::tree(ui, palette, base - vec2(8.0, 3.0), 0.8);
        props::tree(ui, palette, base + vec2(16.0, 0.0), 0.6);
    }
    ellipse(ui, foot, vec2(70.0, 9.0), palette.lit(0xF7E2A8));
    ellipse(ui, foot, vec2(52.0, 22.0), palette.near);
}

fn peak(ui: &mut Ui, foot: Vec2, size: f32, rock: Color, snow: Color) {
    figure(ui, foot, size, &[(-110., 0.), (0., -100.), (110., 0.)], rock);
    let cap = [
        (0., -100.),
        (40., -63.6),
        (20., -68.),
        (8., -54.),
        (-10., -68.),
        (-26., -58.),
        (-36., -67.3),
    ];
    figure(ui, foot, size, &cap, snow);
    figure(ui, foot, size, &[(0., -100.), (110., 0.), (26., 0.)], rock.darker(0.5).alpha(0.2));
}

fn mesa(ui: &mut Ui, foot: Vec2, size: f32, rock: Color) {
    figure(ui, foot, size, &[(-85., 0.), (-48., -34.), (56., -34.), (96., 0.)], rock.darker(0.06));
    for (x, width, height) in [(-44.0, 64.0, 84.0), (26.0, 11.0, 66.0), (41.0, 12.0, 54.0)] {
        let corner = foot + size * vec2(x, -height);
        let mut butte = Rect::new(corner.x, corner.y, size * width, size * (height - 28.0));
        ui.rounded(butte, 5.0 * size, Brush::gradient(rock.lighter(0.1), rock.darker(0.06)));
        butte.cut_top(11.0 * size);
        ui.rounded(butte.cut_top(5.0 * size), 0.0, rock.darker(0.12));
    }
}

fn cone(ui: &mut Ui, foot: Vec2, size: f32, rock: Color, is_live: bool) {
    let (lava, crater) = (Color::from_hex(0xFF7A2E), foot - size * vec2(0.0, 78.0));
    if is_live {
        ui.circle(crater, 26.0 * size, Brush::soft(lava.alpha(0.6), 24.0 * size));
        for (x, y, radius) in [(2.0, 10.0, 8.0), (10.0, 21.0, 10.0), (25.0, 30.0, 12.0)] {
            ui.circle(crater + size * vec2(x, -y), radius * size, rock.lighter(0.35).alpha(0.45));
        }
    }
    let slopes = [(-120., 0.), (-56., -36.), (-17., -78.), (17., -78.), (56., -36.), (120., 0.)];
    figure(ui, foot, size, &slopes, rock);
    figure(
        ui,
        foot,
        size,
        &[(6., -78.), (17., -78.), (56., -36.), (120., 0.), (34., 0.)],
        rock.darker(0.16),
    );
    if is_live {
        for (x, y, to_x, to_y) in
            [(-14., 1., 14., 1.), (-11., 2., -20., 17.), (-1., 2., -2., 30.), (10., 2., 15., 13.)]
        {
            ui.line(crater + size * vec2(x, y), crater + size * vec2(to_x, to_y), 7.0 * size, lava);
        }
    }
}

fn rainbow(ui: &mut Ui, palette: &Palette) {
    const BAND: f32 = 7.0;
    for (index, color) in [0xFF8FA8, 0xFFD479, 0x9BE8A8, 0x8FCBFF].into_iter().enumerate() {
        let brush = Brush::outline(palette.lit(color).alpha(0.75), BAND);
        ui.circle(vec2(-95.0, 14.0), 122.0 - BAND * index as f32, brush);
    }
}
