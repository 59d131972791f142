//! Piles of tiles, seen from the front and above. Lengths here are in sides of a cell.
//!
//! A pile is never taller than the gap between its top and the pile behind it, so however many
//! tiles it has, it hides nothing of a neighbour.

use std::f32::consts::PI;

use super::geometry::ROW;
use super::symbol;
use crate::stack::Color as TileColor;
use crate::ui::{
    Affine2, Brush, Color, Hexagon, Layout, Orientation, Rect, Style, Tint, Ui, Vec2, vec2,
};

/// In a cell with a shorter side than this, in points, nothing is written.
pub const LEGIBLE_SIDE: f32 = 16.0;
/// And with a shorter one than this, a buried layer shows its symbol without its count.
const ROOMY_SIDE: f32 = 26.0;

/// Narrow enough to pass between the piles of the next columns.
const RADIUS: f32 = 0.77;
/// How much the view flattens a tile's face.
const SQUASH: f32 = 0.65;
const FACE_HEIGHT: f32 = ROW * RADIUS * SQUASH;
const MAX_HEIGHT: f32 = ROW - FACE_HEIGHT - 0.01;
/// A lone tile's. In a taller pile they are pressed thinner.
const THICKNESS: f32 = 0.19;
/// What a buried layer needs for its symbol and count, and the top one to be seen.
const BURIED_BAND: f32 = 0.27;
const TOP_BAND: f32 = 0.14;
/// How far below its cell's centre a pile stands, which centres a middling one.
const FOOT: f32 = 0.33;

/// Tiles from the bottom up, standing in a cell or held at a point.
#[derive(Clone, Copy)]
pub struct Pile<'a> {
    pub tiles: &'a [TileColor],
    /// The centre of the cell, in points.
    pub at: Vec2,
    /// The side of the cell, in points.
    pub side: f32,
}

impl<'a> Pile<'a> {
    /// The centre of the top face.
    pub fn summit(self) -> Vec2 {
        self.foot() - vec2(0.0, self.side * self.bands().map(|(_, band)| band).sum::<f32>())
    }

    /// Its silhouette with a margin, to be drawn in [`Self::on_its_side`].
    pub fn outline(self, margin: f32) -> Hexagon {
        let depth = (self.foot().y - self.summit().y) / SQUASH;
        let top = self.face(self.foot() - vec2(0.0, depth));
        Hexagon { depth, radius: top.radius + margin, ..top }
    }

    /// Draws foreshortened, as the tiles are.
    pub fn on_its_side(self, ui: &mut Ui, draw: impl FnOnce(&mut Ui)) {
        ui.scaled(self.foot(), vec2(1.0, SQUASH), draw);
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
        self.on_its_side(ui, |ui| {
            ui.hexagon(self.outline(0.035 * self.side), ui.theme.black.alpha(0.55));
            let mut face = self.face(self.foot());
            for (layer, band) in self.bands() {
                let shade = symbol::shade(layer[0]);
                let tiles = if self.side < LEGIBLE_SIDE { 1 } else { layer.len() };
                let depth = self.side * band / SQUASH / tiles as f32;
                for _ in 0..tiles {
                    face.center.y -= depth;
                    ui.hexagon(Hexagon { depth, ..face }, shade.darker(0.38));
                    ui.hexagon(Hexagon { depth: 0.8 * depth, ..face }, shade.darker(0.07));
                }
            }
            light_flanks(ui, face, self.foot().y - face.center.y);
            ui.tile_face(face, symbol::shade(top));
        });
    }

    /// Each layer's symbol and count: on the top face, or on the front of a buried one.
    pub fn draw_label(self, ui: &mut Ui) {
        let (side, mut front) = (self.side, self.foot() + vec2(0.0, self.side * FACE_HEIGHT / 2.0));
        let style = |size: f32, color| Style::sized(size.round()).bold().color(symbol::ink(color));
        let mut bands = self.bands().filter(|_| side >= LEGIBLE_SIDE).peekable();
        while let Some((layer, band)) = bands.next() {
            let (color, band) = (layer[0], band * side);
            let (middle, room) = (front - vec2(0.0, band / 2.0), band.min(BURIED_BAND * side));
            front.y -= band;
            if bands.peek().is_none() {
                // Side by side, a ring would read as a zero and a cross as a sign.
                symbol::draw(ui, color, self.summit() - vec2(0.0, 0.225 * side), 0.135 * side);
                ui.stamp(
                    self.summit() + vec2(0.0, 0.165 * side),
                    layer.len(),
                    style(0.54 * side, color),
                );
            } else if side < ROOMY_SIDE {
                symbol::draw(ui, color, middle, 0.36 * room);
            } else {
                let plate = Rect::around(middle, vec2(0.62 * side, 0.92 * room));
                ui.rounded(plate, 0.06 * side, symbol::shade(color));
                symbol::draw(ui, color, middle + vec2(0.14 * side, 0.0), 0.33 * room);
                ui.stamp(middle - vec2(0.13 * side, 0.0), layer.len(), style(1.08 * room, color));
            }
        }
    }

    fn foot(self) -> Vec2 {
        self.at + vec2(0.0, FOOT * self.side)
    }

    fn face(self, center: Vec2) -> Hexagon {
        Hexagon::new(center, RADIUS * self.side, Orientation::Flat)
    }

    /// Each layer from the bottom up, with its height. Every one has room to be read, and what
    /// is left of the pile's height goes by the number of tiles.
    fn bands(self) -> impl Iterator<Item = (&'a [TileColor], f32)> {
        let layers = self.tiles.chunk_by(PartialEq::eq);
        let (count, tiles) = (layers.clone().count(), self.tiles.len() as f32);
        let least = move |index| if index + 1 < count { BURIED_BAND } else { TOP_BAND };
        let needed: f32 = (0..count).map(least).sum();
        let height = MAX_HEIGHT * (tiles * THICKNESS / MAX_HEIGHT).tanh();
        let (squeeze, spare) = ((MAX_HEIGHT / needed).min(1.0), (height - needed).max(0.0));
        let band = move |(index, layer): (usize, &'a [TileColor])| {
            (layer, squeeze * least(index) + spare * layer.len() as f32 / tiles)
        };
        layers.enumerate().map(band)
    }
}

/// Lightens a pile's left flank and darkens its right one.
fn light_flanks(ui: &mut Ui, top: Hexagon, height: f32) {
    let [right, front_right, front_left, left, ..] = top.scaled(0.965).corners();
    let down = vec2(0.0, height);
    let flanks = [
        (left, front_left, ui.theme.white.alpha(0.16)),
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
                assert!(
                    pile.bands()
                        .all(|(layer, band)| band >= BURIED_BAND
                            || layer[0] == tiles[tiles.len() - 1])
                );
            }
        }
    }
}
