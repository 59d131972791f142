//! The landscape behind a board: sky, skyline and ground. It is still, so an idle game draws nothing.

mod props;
mod skyline;

use super::world::Palette;
use crate::ui::{Affine2, Brush, Color, Layout, Rect, Tint, Ui, Vec2, vec2};

/// The ground has at most one prop in each square this wide, in units.
const PLOT: f32 = 70.0;
/// Covers any notch or system bar.
const BLEED: f32 = 80.0;

/// A view of a world. Parts of it reach beyond `rect`, so clip it if that matters.
#[derive(Clone, Copy)]
pub struct Scenery {
    pub palette: Palette,
    pub rect: Rect,
    /// Where the ground begins.
    pub horizon: f32,
    /// Points to a unit, which is one point on a phone.
    pub unit: f32,
}

impl Scenery {
    /// Fills the window, and gives the rest of the pass the world's colours. No prop is put where
    /// it would poke out from behind something `busy`.
    pub fn backdrop(ui: &mut Ui, palette: Palette, busy: &[Rect]) {
        palette.dress(&mut ui.theme);
        let area = ui.area();
        let unit = (area.size().min_element() / 480.0).max(1.0);
        let horizon = area.y + (0.36 * area.h).max(170.0 * unit);
        let scenery = Self { palette, rect: area.inset(-BLEED), horizon, unit };
        scenery.draw(ui, |at| busy.iter().all(|rect| !rect.contains(at)));
    }

    pub fn draw(&self, ui: &mut Ui, is_free: impl Fn(Vec2) -> bool) {
        let (Palette { sky, ground, .. }, mut land) = (self.palette, self.rect);
        let air = land.cut_top(self.horizon - land.y);
        if ui.is_visible(air) {
            ui.rounded(air.inset_xy(0.0, -0.5), 0.0, Brush::gradient(sky[0], sky[1]));
            self.heavens(ui, air);
            let origin = vec2(air.center().x, self.horizon);
            let reach = air.w / 2.0 / self.unit;
            self.at(ui, origin, 1.0, |ui| skyline::draw(ui, &self.palette, reach));
        }
        ui.rounded(land.inset_xy(0.0, -0.5), 0.0, Brush::gradient(ground[0], ground[1]));
        let plot = PLOT * self.unit;
        let columns = (land.w / plot / 2.0).ceil() as i32;
        for row in 0..(land.h / plot).ceil() as i32 {
            let strip = Rect { y: land.y + plot * row as f32, h: plot, ..land };
            for column in -columns..columns {
                let luck = |series: i32| noise(column, 8 * row + series);
                let offset = vec2(column as f32 + 0.15 + 0.7 * luck(0), 0.3 + 0.6 * luck(1));
                let at = vec2(land.center().x, strip.y) + plot * offset;
                let shows = ui.is_visible(Rect::around(at, Vec2::splat(1.5 * plot)));
                if shows && at.y < land.bottom() && is_free(at) {
                    let size = 0.8 + 0.35 * luck(2);
                    self.at(ui, at, size, |ui| props::draw(ui, &self.palette, luck(3)));
                }
            }
        }
    }

    /// The sun and clouds, or the moon and stars.
    fn heavens(&self, ui: &mut Ui, air: Rect) {
        let white = ui.theme.white;
        let across = (0.3 * (air.w - 2.0 * BLEED)).clamp(110.0 * self.unit, 420.0);
        let disc = vec2(air.center().x + across, self.horizon - 78.0 * self.unit);
        let light = Color::from_hex(if self.palette.is_night { 0xE6ECFF } else { 0xFFF6C4 });
        ui.circle(disc, 36.0 * self.unit, Brush::soft(light.alpha(0.4), 26.0 * self.unit));
        ui.circle(disc, 19.0 * self.unit, light);
        let spacing = if self.palette.is_night { 16.0 } else { 150.0 } * self.unit;
        let count = (air.w / spacing / 2.0).ceil() as i32;
        for index in -count..count {
            let x = air.center().x + spacing * (index as f32 + noise(index, -1));
            if self.palette.is_night {
                let at = vec2(x, air.y + air.h * noise(index, -2));
                ui.circle(at, 0.6 + noise(index, -3), white.alpha(0.3 + 0.4 * noise(index, -4)));
            } else {
                let at = vec2(x, self.horizon - self.unit * (70.0 + 55.0 * noise(index, -2)));
                let size = 0.8 + 0.6 * noise(index, -3);
                let shade = self.palette.sky[1].lighter(0.8);
                self.at(ui, at, size, |ui| props::cloud(ui, Vec2::ZERO, 1.0, shade));
            }
        }
    }

    /// Draws in units about a point.
    fn at(&self, ui: &mut Ui, origin: Vec2, size: f32, draw: impl FnOnce(&mut Ui)) {
        let scale = Vec2::splat(size * self.unit);
        ui.transformed(Affine2::from_scale_angle_translation(scale, 0.0, origin), draw);
    }
}

/// A number from 0 to 1 that is always the same for a place, and unrelated to its neighbours'.
pub fn noise(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B9) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    (mixed >> 16) as f32 / 65_536.0
}

pub fn ellipse(ui: &mut Ui, center: Vec2, radii: Vec2, brush: impl Into<Brush>) {
    ui.scaled(center, vec2(1.0, radii.y / radii.x), |ui| ui.circle(center, radii.x, brush));
}

/// Fills an outline given about `origin`, at `size` times its scale.
pub fn figure(ui: &mut Ui, origin: Vec2, size: f32, outline: &[(f32, f32)], color: Color) {
    ui.polygon(Vec::from_iter(outline.iter().map(|&(x, y)| origin + size * vec2(x, y))), color);
}
