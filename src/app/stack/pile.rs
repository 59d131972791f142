//! Piles of tiles, seen from the front and above. Lengths here are in sides of a cell.
//!
//! A pile is never taller than the gap between its top and the pile behind it, so however many
//! tiles it has, it hides nothing of a neighbour.

use std::f32::consts::PI;

use super::geometry::ROW;
use super::symbol;
use crate::stack::Color as TileColor;
use crate::ui::{Affine2, Brush, Color, Hexagon, Orientation, Style, Tint, Ui, Vec2, vec2};

/// Narrow enough to pass between the piles of the next columns.
const RADIUS: f32 = 0.78;
/// How much the view flattens a tile's face.
const SQUASH: f32 = 0.76;
const FACE_HEIGHT: f32 = ROW * RADIUS * SQUASH;
const MAX_HEIGHT: f32 = ROW - FACE_HEIGHT - 0.02;
const THICKNESS: f32 = 0.125;
/// How far below its cell's centre a pile stands, which centres a middling one.
const FOOT: f32 = 0.25;
/// The top layer shows its count, so past this many its tiles give way to the buried ones.
const FULL_TOP_TILES: usize = 3;
const CROWDED_WEIGHT: f32 = 0.5;

/// Tiles from the bottom up, standing in a cell or held at a point.
#[derive(Clone, Copy)]
pub struct Pile<'a> {
    pub tiles: &'a [TileColor],
    /// The centre of the cell, in points.
    pub at: Vec2,
    /// The side of the cell, in points.
    pub side: f32,
}

impl Pile<'_> {
    fn top_count(self) -> usize {
        self.tiles.chunk_by(PartialEq::eq).next_back().map_or(0, <[_]>::len)
    }

    /// The centre of the top face.
    pub fn summit(self) -> Vec2 {
        self.foot() - vec2(0.0, self.side * self.thicknesses().sum::<f32>())
    }

    pub fn draw(self, ui: &mut Ui) {
        self.draw_shadow(ui);
        self.draw_body(ui);
        self.draw_label(ui);
    }

    pub fn draw_shadow(self, ui: &mut Ui) {
        if !self.tiles.is_empty() {
            let ground = self.face(self.foot()).offset(vec2(0.0, 0.08 * self.side));
            let brush = Brush::soft(ui.theme.shadow.alpha(1.9), 0.14 * self.side);
            ui.scaled(self.foot(), vec2(1.0, SQUASH), |ui| ui.hexagon(ground, brush));
        }
    }

    /// Lays a colour over the top face.
    pub fn tint_top(self, ui: &mut Ui, brush: impl Into<Brush>) {
        let face = self.face(self.summit());
        ui.scaled(face.center, vec2(1.0, SQUASH), |ui| ui.hexagon(face, brush));
    }

    pub fn draw_body(self, ui: &mut Ui) {
        let Some(&top) = self.tiles.last() else { return };
        ui.scaled(self.foot(), vec2(1.0, SQUASH), |ui| {
            let mut face = self.face(self.foot());
            for (&color, thickness) in self.tiles.iter().zip(self.thicknesses()) {
                let (shade, depth) = (symbol::shade(color), self.side * thickness / SQUASH);
                face.center.y -= depth;
                ui.hexagon(Hexagon { depth, ..face }, shade.darker(0.45));
                ui.hexagon(Hexagon { depth: 0.76 * depth, ..face }, shade.darker(0.13));
            }
            light_flanks(ui, face, self.foot().y - face.center.y);
            ui.tile_face(face, symbol::shade(top));
        });
    }

    /// The top layer's symbol and count, and a small symbol on each buried layer.
    pub fn draw_label(self, ui: &mut Ui) {
        let Some(&top) = self.tiles.last() else { return };
        let (summit, count) = (self.summit(), self.top_count());
        let style =
            Style::sized((0.58 * self.side).round().max(1.0)).bold().color(symbol::ink(top));
        // Side by side, a ring would read as a zero and a cross as a sign.
        symbol::draw(ui, top, summit - vec2(0.0, 0.235 * self.side), 0.155 * self.side);
        ui.stamp(summit + vec2(0.0, 0.2 * self.side), count, style);

        let mut front = self.foot() + vec2(0.0, self.side * FACE_HEIGHT / 2.0);
        let mut thicknesses = self.thicknesses();
        for layer in self.tiles[..self.tiles.len() - self.top_count()].chunk_by(PartialEq::eq) {
            let band = self.side * thicknesses.by_ref().take(layer.len()).sum::<f32>();
            let radius = (0.42 * band).min(0.1 * self.side);
            symbol::draw(ui, layer[0], front - vec2(0.0, 0.54 * band), radius);
            front.y -= band;
        }
    }

    fn foot(self) -> Vec2 {
        self.at + vec2(0.0, FOOT * self.side)
    }

    fn face(self, center: Vec2) -> Hexagon {
        Hexagon::new(center, RADIUS * self.side, Orientation::Flat)
    }

    fn thicknesses(self) -> impl Iterator<Item = f32> {
        let top = self.top_count();
        let spare = top.saturating_sub(FULL_TOP_TILES) as f32;
        let buried = self.tiles.len() - top;
        let crowded = top as f32 - spare * (1.0 - CROWDED_WEIGHT);
        let unit = THICKNESS.min(MAX_HEIGHT / (buried as f32 + crowded));
        let top_height = (unit * top as f32).min(MAX_HEIGHT - unit * buried as f32);
        (0..self.tiles.len()).map(move |i| if i < buried { unit } else { top_height / top as f32 })
    }
}

/// Lightens a pile's left flank and darkens its right one.
fn light_flanks(ui: &mut Ui, top: Hexagon, height: f32) {
    let [right, front_right, front_left, left, ..] = top.scaled(0.965).corners();
    let down = vec2(0.0, height);
    let flanks = [
        (left, front_left, ui.theme.white.alpha(0.13)),
        (front_right, right, ui.theme.black.alpha(0.2)),
    ];
    for (from, to, color) in flanks {
        ui.polygon([from, to, to + down, from + down], color);
    }
}

/// One tile turning over like a page, from the top of one pile to the top of the next.
pub fn draw_flip(ui: &mut Ui, color: Color, [from, to]: [Vec2; 2], side: f32, progress: f32) {
    const ARC: f32 = 0.62;
    /// How tall a tile looks when it stands on its edge.
    const UPRIGHT: f32 = 0.7;
    const SLICES: u8 = 3;
    let (sin, cos) = (PI * progress).sin_cos();
    let center = from.lerp(to, (1.0 - cos) / 2.0) - vec2(0.0, ARC * side * sin);
    let heading = (to - from).normalize_or(Vec2::X);
    let flat = |along: Vec2| along * vec2(1.0, SQUASH);
    let (length, hinge) = (flat(heading) * cos + Vec2::Y * UPRIGHT * sin, flat(heading.perp()));
    let edge = (flat(heading) * sin - Vec2::Y * cos) * THICKNESS * side;
    let towards_viewer = edge * length.perp_dot(hinge).signum();
    let face = Hexagon::new(Vec2::ZERO, RADIUS * side, Orientation::Flat);
    for slice in (0..=SLICES).rev() {
        let origin = center - towards_viewer * f32::from(slice) / f32::from(SLICES);
        let turn =
            Affine2::from_cols(length, hinge, origin) * Affine2::from_angle(-heading.to_angle());
        let shade = if slice == 0 { color.lighter(0.08 + 0.1 * sin) } else { color.darker(0.35) };
        ui.transformed(turn, |ui| ui.hexagon(face, shade));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stack::Stack;

    #[test]
    fn no_pile_reaches_the_one_behind_it_or_squeezes_out_a_layer() {
        for top in 1..=63 {
            for buried in ["", "1", "12", "11122"] {
                let stack: Stack = format!("{buried}{}", "0".repeat(top)).parse().unwrap();
                let tiles: Vec<_> = stack.tiles().collect();
                let pile = Pile { tiles: &tiles, at: Vec2::ZERO, side: 1.0 };
                let behind = Pile { at: vec2(0.0, -ROW), ..pile };
                assert!(pile.summit().y - behind.foot().y >= FACE_HEIGHT, "{stack}");
                if top < 10 {
                    assert!(pile.thicknesses().take(buried.len()).all(|t| t >= THICKNESS / 2.1));
                }
            }
        }
    }
}
