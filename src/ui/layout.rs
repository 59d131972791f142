//! The window's measurements, and cutting rectangles into smaller ones.

use super::{Rect, Vec2, vec2};

/// Margins taken by notches and system bars.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// The window, in points. A point is a logical pixel, enlarged by `zoom` in a large window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// Logical pixels to a point.
    pub zoom: f32,
    insets: Insets,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(Self::SMALLEST, Insets::default())
    }
}

impl Viewport {
    /// Screens are laid out for at least this much, upright or on its side.
    const SMALLEST: Vec2 = vec2(320.0, 480.0);
    /// Beyond this, in both directions, the interface grows with the window.
    const LARGEST: Vec2 = vec2(800.0, 1000.0);

    /// Measures a window given in logical pixels.
    pub fn new(size: Vec2, insets: Insets) -> Self {
        let size = size.max(Vec2::ONE);
        let upright = vec2(size.min_element(), size.max_element());
        let shrink = (upright / Self::SMALLEST).min_element().min(1.0);
        let grow = (upright / Self::LARGEST).min_element().max(1.0);
        Self { size: size / (shrink * grow), zoom: shrink * grow, insets }
    }

    pub const fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    pub fn safe_area(&self) -> Rect {
        let mut area = self.bounds();
        area.cut_top(self.insets.top / self.zoom);
        area.cut_right(self.insets.right / self.zoom);
        area.cut_bottom(self.insets.bottom / self.zoom);
        area.cut_left(self.insets.left / self.zoom);
        area
    }
}

/// Layout by cutting: each `cut_` removes a strip from a rectangle and returns it.
pub trait Layout: Sized {
    fn around(center: Vec2, size: Vec2) -> Self;
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    /// Shrinks by a margin on the left and right, and by another above and below.
    fn inset_xy(self, x: f32, y: f32) -> Self;
    /// Shrinks on every side; a negative margin grows.
    fn inset(self, margin: f32) -> Self {
        self.inset_xy(margin, margin)
    }
    /// The middle part, no larger than the size given.
    fn centered(self, width: f32, height: f32) -> Self;
    /// The middle part, at full height and no wider than `width`.
    fn narrowed(self, width: f32) -> Self {
        self.centered(width, f32::INFINITY)
    }
    /// Equal columns with gaps between them.
    fn split_columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
    /// Equal rows with gaps between them.
    fn split_rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
    fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut parts = self.split_columns(N, gap);
        std::array::from_fn(|_| parts.next().expect("one part for each column"))
    }
    fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut parts = self.split_rows(N, gap);
        std::array::from_fn(|_| parts.next().expect("one part for each row"))
    }
    /// Cuts rows of equal places from the top, each with a gap under it.
    fn cut_grid(&mut self, count: usize, columns: usize, height: f32, gap: f32) -> Vec<Self> {
        let row = |_| self.cut_top(height + gap).cut_top(height).split_columns(columns, gap);
        (0..count.div_ceil(columns)).flat_map(row).collect()
    }
    /// The point inside that is closest to `point`.
    fn nearest(self, point: Vec2) -> Vec2;
}

impl Layout for Rect {
    fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.min(self.h), ..*self };
        (self.y, self.h) = (strip.bottom(), self.h - strip.h);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let h = height.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.min(self.w), ..*self };
        (self.x, self.w) = (strip.right(), self.w - strip.w);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let w = width.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    fn inset_xy(self, x: f32, y: f32) -> Self {
        let (x, y) = (x.min(self.w / 2.0), y.min(self.h / 2.0));
        Self::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    fn centered(self, width: f32, height: f32) -> Self {
        let size = self.size().min(vec2(width, height));
        let corner = self.point() + (self.size() - size) / 2.0;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    fn split_columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.w + gap) / count as f32;
        (0..count).map(move |i| Self {
            x: self.x + step * i as f32,
            w: (step - gap).max(0.0),
            ..self
        })
    }

    fn split_rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.h + gap) / count as f32;
        (0..count).map(move |i| Self {
            y: self.y + step * i as f32,
            h: (step - gap).max(0.0),
            ..self
        })
    }

    fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.point()).min(self.point() + self.size())
    }
}
