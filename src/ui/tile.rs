//! The one material: thick, softly rounded tiles lit from above.

use super::{Brush, Color, Finish, Hexagon, Layout, Rect, Tint, Ui, metric, space, vec2};

/// A thick hexagonal piece.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    face: Hexagon,
    color: Color,
    thickness: f32,
    shadow: bool,
}

impl Tile {
    /// The usual thickness, as a fraction of the radius.
    pub const THICKNESS: f32 = 0.18;

    /// A tile with this top face. Its side hangs below the face.
    pub const fn new(face: Hexagon, color: Color) -> Self {
        Self { face, color, thickness: face.radius * Self::THICKNESS, shadow: true }
    }

    pub const fn thickness(self, thickness: f32) -> Self {
        Self { thickness, ..self }
    }

    pub const fn without_shadow(self) -> Self {
        Self { shadow: false, ..self }
    }
}

impl Ui {
    /// Draws a tile in the player's finish.
    pub fn tile(&mut self, Tile { face, color, thickness, shadow }: Tile) {
        if shadow {
            let ground = face.offset(vec2(0.0, thickness + face.radius * 0.08));
            self.hexagon(ground, Brush::soft(self.theme.shadow.alpha(1.5), face.radius * 0.2));
        }
        self.tile_side(face, thickness, color);
        self.tile_face(face, color);
    }

    /// Only the side of a tile, for one buried in a pile.
    fn tile_side(&mut self, face: Hexagon, thickness: f32, color: Color) {
        self.hexagon(Hexagon { depth: thickness, ..face }, color.darker(0.3));
    }

    /// Only the top of a tile.
    pub fn tile_face(&mut self, face: Hexagon, color: Color) {
        let rim = Brush::gradient(color.lighter(0.42), color.darker(0.04));
        self.hexagon(face, rim);
        match self.theme.finish {
            Finish::Satin => {
                self.hexagon(face.scaled(0.93), Brush::gradient(color.lighter(0.12), color));
            }
            Finish::Gloss => self.gloss(face, color),
            Finish::Inlay => {
                self.hexagon(face, color.darker(0.3));
                self.hexagon(face.scaled(0.86), color);
                self.hexagon(
                    face.scaled(0.87),
                    Brush::outline(color.lighter(0.62), face.radius * 0.06),
                );
            }
            Finish::Gem => self.facets(face, color),
        }
    }

    fn gloss(&mut self, face: Hexagon, color: Color) {
        let white = self.theme.white;
        self.hexagon(face.scaled(0.94), Brush::gradient(color.darker(0.14), color.lighter(0.16)));
        let shine = Rect::around(
            face.center - vec2(0.0, face.radius * 0.42),
            face.radius * vec2(1.04, 0.56),
        );
        self.rounded(shine, face.radius, Brush::gradient(white.alpha(0.5), white.alpha(0.0)));
    }

    fn facets(&mut self, face: Hexagon, color: Color) {
        const TABLE: f32 = 0.64;
        let light = vec2(-0.4, -0.9);
        let (outer, inner) = (face.scaled(0.94).corners(), face.scaled(TABLE).corners());
        for (a, b) in (0..6).map(|a| (a, (a + 1) % 6)) {
            let lit = (outer[a].midpoint(outer[b]) - face.center).normalize_or_zero().dot(light);
            let shade =
                if lit > 0.0 { color.lighter(0.5 * lit) } else { color.darker(-0.24 * lit) };
            self.polygon([outer[a], outer[b], inner[b], inner[a]], shade);
        }
        let table = Hexagon { corner: 0.0, ..face.scaled(TABLE) };
        self.hexagon(table, Brush::gradient(color.lighter(0.1), color));
    }

    /// A raised panel that fills `rect`, its side included.
    pub fn card(&mut self, rect: Rect) {
        let ground = rect.offset(vec2(0.0, space::XS)).inset(space::XS / 2.0);
        self.rounded(ground, metric::CARD_CORNER, Brush::soft(self.theme.shadow, space::M));
        self.slab(rect, metric::CARD_CORNER, self.theme.card.into(), self.theme.card_side, 0.0);
    }

    /// A thick rounded box, pushed `sunk` points into the table. Returns its top face.
    pub fn slab(&mut self, rect: Rect, corner: f32, top: Brush, side: Color, sunk: f32) -> Rect {
        let mut body = rect;
        body.cut_top(sunk);
        let face = Rect { h: rect.h - metric::DEPTH, ..body };
        self.rounded(body, corner, side);
        self.rounded(face, corner, top);
        let edge = if self.theme.dark { self.theme.white.alpha(0.08) } else { side.alpha(0.55) };
        let rim = Brush { bottom: edge.alpha(0.3), ..Brush::outline(edge, 1.0) };
        self.rounded(face.inset(0.5), corner, rim);
        face
    }
}
