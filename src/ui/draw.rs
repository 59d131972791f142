//! Adding shapes to the picture.

use std::f32::consts::TAU;

use super::{Affine2, Brush, Color, Hexagon, Layout, Rect, Shape, Skin, Theme, Tint, Ui, Vec2};

impl Ui {
    pub fn rounded(&mut self, rect: Rect, corner: f32, brush: impl Into<Brush>) {
        let brush = self.ink(brush);
        self.pass.shapes.push(Shape::Rounded { rect, corner, brush });
    }

    pub fn circle(&mut self, center: Vec2, radius: f32, brush: impl Into<Brush>) {
        self.rounded(Rect::around(center, Vec2::splat(2.0 * radius)), radius, brush);
    }

    pub fn hexagon(&mut self, hexagon: Hexagon, brush: impl Into<Brush>) {
        let brush = self.ink(brush);
        self.pass.shapes.push(Shape::Hexagon(hexagon, brush));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, brush: impl Into<Brush>) {
        let brush = self.ink(brush);
        self.pass.shapes.push(Shape::Line { from, to, width, brush });
    }

    /// Joins points with lines. A translucent colour is denser at the joints.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, brush: impl Into<Brush>) {
        let brush = brush.into();
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, brush);
        }
    }

    /// Fills an outline, which may be concave but must not cross itself.
    pub fn polygon(&mut self, points: impl Into<Vec<Vec2>>, color: Color) {
        self.pass.shapes.push(Shape::Polygon(points.into(), color.alpha(self.pass.pen.opacity)));
    }

    /// Part of a circle, between two fractions of a clockwise turn from the right.
    pub fn arc(&mut self, center: Vec2, radius: f32, turns: (f32, f32), width: f32, color: Color) {
        const STEPS_A_TURN: f32 = 32.0;
        let (from, sweep) = (turns.0, turns.1 - turns.0);
        let steps = (sweep.abs() * STEPS_A_TURN).ceil().max(1.0);
        let point = |i| center + radius * Vec2::from_angle(TAU * (from + sweep * i as f32 / steps));
        let points: Vec<Vec2> = (0..=steps as usize).map(point).collect();
        self.polyline(&points, width, color);
    }

    /// The ring that marks a hint.
    pub fn dashed_ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        const DASHES: usize = 8;
        const FILLED: f32 = 0.45;
        for dash in (0..DASHES).map(|dash| dash as f32) {
            let turns = (dash / DASHES as f32, (dash + FILLED) / DASHES as f32);
            self.arc(center, radius, turns, width, color);
        }
    }

    /// Draws with every shape made more transparent.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.pass.pen.opacity;
        self.pass.pen.opacity *= opacity.clamp(0.0, 1.0);
        let result = draw(self);
        self.pass.pen.opacity = outer;
        result
    }

    /// Draws only inside `rect`; controls outside it cannot be hit either.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.pass.pen.clip;
        self.set_clip(Some(outer.map_or(rect, |outer| outer.intersect(rect).unwrap_or_default())));
        let result = draw(self);
        self.set_clip(outer);
        result
    }

    /// Draws shapes moved, turned or squashed. Widgets and clips stay where they are.
    pub fn transformed<T>(&mut self, by: Affine2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.pass.pen.transform;
        self.set_transform(outer * by);
        let result = draw(self);
        self.set_transform(outer);
        result
    }

    /// Draws scaled about a point. This is how to animate the size of text.
    pub fn scaled<T>(&mut self, about: Vec2, by: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let transform = Affine2::from_scale_angle_translation(by, 0.0, about - by * about);
        self.transformed(transform, draw)
    }

    /// Draws in other cosmetics than the player's own.
    pub fn with_skin<T>(&mut self, skin: Skin, draw: impl FnOnce(&mut Self) -> T) -> T {
        let preview = Theme::new(self.theme.dark, skin);
        let outer = std::mem::replace(&mut self.theme, preview);
        let result = draw(self);
        self.theme = outer;
        result
    }

    fn ink(&self, brush: impl Into<Brush>) -> Brush {
        brush.into().faded(self.pass.pen.opacity)
    }

    fn set_clip(&mut self, clip: Option<Rect>) {
        self.pass.pen.clip = clip;
        self.pass.shapes.push(Shape::Clip(clip));
    }

    fn set_transform(&mut self, transform: Affine2) {
        self.pass.pen.transform = transform;
        self.pass.shapes.push(Shape::Transform(transform));
    }
}
