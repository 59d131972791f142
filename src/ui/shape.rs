//! Everything that can be painted, as plain data.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use super::{Affine2, Color, Rect, Tint, Vec2, Weight, text_width};

/// One step of painting a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle with rounded corners, which includes circles and pills.
    Rounded {
        rect: Rect,
        corner: f32,
        brush: Brush,
    },
    Hexagon(Hexagon, Brush),
    /// A straight stroke with round ends.
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        brush: Brush,
    },
    /// A filled outline that does not cross itself.
    Polygon(Vec<Vec2>, Color),
    Text(TextRun),
    /// Confines the shapes that follow.
    Clip(Option<Rect>),
    /// Moves the shapes that follow.
    Transform(Affine2),
}

/// How a shape is filled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub top: Color,
    pub bottom: Color,
    /// How far the edge fades to either side, for shadows and glows.
    pub blur: f32,
    /// The width of a line along the edge, drawn in place of a fill; 0 fills.
    pub outline: f32,
}

impl Brush {
    pub const fn gradient(top: Color, bottom: Color) -> Self {
        Self { top, bottom, blur: 0.0, outline: 0.0 }
    }

    pub const fn outline(color: Color, width: f32) -> Self {
        Self { outline: width, ..Self::gradient(color, color) }
    }

    pub const fn soft(color: Color, blur: f32) -> Self {
        Self { blur, ..Self::gradient(color, color) }
    }

    pub(super) fn faded(self, opacity: f32) -> Self {
        Self { top: self.top.alpha(opacity), bottom: self.bottom.alpha(opacity), ..self }
    }
}

impl From<Color> for Brush {
    fn from(color: Color) -> Self {
        Self::gradient(color, color)
    }
}

/// What a hexagon has at its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Pointy,
    Flat,
}

/// A regular hexagon with rounded corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hexagon {
    pub center: Vec2,
    /// From the centre to a corner, before rounding.
    pub radius: f32,
    pub orientation: Orientation,
    /// The radius of the rounding.
    pub corner: f32,
    /// How far the shape is swept downwards, to make the side of a thick tile.
    pub depth: f32,
}

impl Hexagon {
    /// The distance from the centre to a side, for a radius of 1.
    pub const APOTHEM: f32 = 0.866_025_4;
    const ROUNDING: f32 = 0.24;

    pub const fn new(center: Vec2, radius: f32, orientation: Orientation) -> Self {
        Self { center, radius, orientation, corner: radius * Self::ROUNDING, depth: 0.0 }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, corner: self.corner * factor, ..self }
    }

    pub fn offset(self, by: Vec2) -> Self {
        Self { center: self.center + by, ..self }
    }

    /// The corners before rounding, clockwise from the right (flat) or the lower right (pointy).
    pub fn corners(self) -> [Vec2; 6] {
        let first = if self.orientation == Orientation::Pointy { FRAC_PI_6 } else { 0.0 };
        let corner = |i| self.center + self.radius * Vec2::from_angle(first + FRAC_PI_3 * i as f32);
        std::array::from_fn(corner)
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct TextRun {
    pub text: String,
    /// The left end of the baseline.
    pub origin: Vec2,
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
    /// It did not fit and ends in an ellipsis.
    pub truncated: bool,
}

impl TextRun {
    /// The height of a capital letter, for a size of 1.
    pub const CAP_HEIGHT: f32 = 0.705;

    /// The box around the capitals.
    pub fn bounds(&self) -> Rect {
        let height = self.size * Self::CAP_HEIGHT;
        let width = text_width(&self.text, self.size, self.weight);
        Rect::new(self.origin.x, self.origin.y - height, width, height)
    }
}
