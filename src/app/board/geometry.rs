//! Where cells lie on the screen. Drawing and pointing share it.

use std::f32::consts::FRAC_PI_6;

use crate::hex::{Board, Cell, Color};
use crate::ui::{Hexagon, Layout, Orientation, Rect, Vec2, vec2};

/// The distance between neighbouring centres, in cell radii.
const PITCH: f32 = 2.0 * Hexagon::APOTHEM;
/// The distance between neighbouring rows, in cell radii.
pub const ROW_PITCH: f32 = 1.5;
/// How many rows beyond the corner cells the board's corners are rounded about. It squares them
/// up enough to hold the first coordinates.
pub const CORNER_OFFSET: f32 = 0.2;
/// The board's thickness, in cell radii.
pub const THICKNESS: f32 = 0.32;

/// How far the board is turned clockwise, in twelfths of a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(i8);

impl Turn {
    /// Rows are level, as in books.
    pub const WIDE: Self = Self(0);
    /// Columns are upright. Red's edges slope, but are still the top and the bottom.
    pub const TALL: Self = Self(1);
    pub const WIDE_DIAMOND: Self = Self(-1);
    pub const TALL_DIAMOND: Self = Self(2);

    pub const fn further(self, twelfths: u8) -> Self {
        Self(self.0 + (twelfths % 12) as i8)
    }

    /// The step in columns and rows for an arrow key, which goes roughly the way that it points.
    pub fn step(self, arrow: Vec2) -> Vec2 {
        const ROUNDING: f32 = 0.01;
        let [column, row] = self.axes();
        if column.x.abs() + ROUNDING >= row.x.abs() {
            vec2(arrow.x * column.x.signum(), arrow.y * row.y.signum())
        } else {
            vec2(arrow.y * column.y.signum(), arrow.x * row.x.signum())
        }
    }

    /// The steps to the next column and to the next row, in cell radii.
    fn axes(self) -> [Vec2; 2] {
        [0, 2].map(|twelfths| PITCH * Vec2::from_angle(f32::from(self.0 + twelfths) * FRAC_PI_6))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub center: Vec2,
    /// From a cell's centre to its corners.
    pub radius: f32,
    /// From the centres of the outer cells to the outside of the coloured edges, in cell radii.
    pub rim: f32,
    size: u8,
    turn: Turn,
    axes: [Vec2; 2],
}

impl Geometry {
    /// The largest board that fits in `rect`.
    pub fn fit(rect: Rect, size: u8, turn: Turn, rim: f32) -> Self {
        let unit = Self { center: Vec2::ZERO, radius: 1.0, rim, size, turn, axes: turn.axes() };
        let radius = (rect.size() / unit.extent()).min_element().max(f32::EPSILON);
        Self { center: rect.center() - vec2(0.0, radius * THICKNESS / 2.0), radius, ..unit }
    }

    /// The width and height of the whole board.
    pub fn extent(&self) -> Vec2 {
        let span = (self.axes[0].abs() + self.axes[1].abs()) * (self.last() + 2.0 * CORNER_OFFSET);
        (span + vec2(0.0, THICKNESS)) * self.radius + 2.0 * self.corner_radius()
    }

    pub fn corner_radius(&self) -> f32 {
        (self.rim - CORNER_OFFSET * ROW_PITCH) * self.radius
    }

    /// The points so many rows beyond the corner cells, clockwise from `a1`.
    pub fn corners(&self, beyond: f32) -> [Vec2; 4] {
        let (near, far) = (-beyond, self.last() + beyond);
        [vec2(near, near), vec2(far, near), vec2(far, far), vec2(near, far)]
            .map(|place| self.point(place))
    }

    /// The number of the last column or row.
    pub fn last(&self) -> f32 {
        f32::from(self.size - 1)
    }

    /// The point at a column and a row, which may be fractional or off the board.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let from_middle = place - self.last() / 2.0;
        self.center + (self.axes[0] * from_middle.x + self.axes[1] * from_middle.y) * self.radius
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.point(place_of(cell))
    }

    pub fn hexagon(&self, cell: Cell) -> Hexagon {
        let orientation =
            if self.turn.0 % 2 == 0 { Orientation::Pointy } else { Orientation::Flat };
        Hexagon::new(self.center_of(cell), self.radius, orientation)
    }

    /// A square around a cell's centre that keeps clear of its neighbours' squares.
    pub fn rect_of(&self, cell: Cell) -> Rect {
        Rect::around(self.center_of(cell), Vec2::splat(self.radius * 1.48))
    }

    /// The cell under a point. A little of the edge counts for the cell beside it.
    pub fn cell_at(&self, board: &Board, at: Vec2) -> Option<Cell> {
        const REACH: f32 = 1.25;
        let distances = board.cells().map(|cell| (self.center_of(cell).distance(at), cell));
        let (distance, cell) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= REACH * self.radius).then_some(cell)
    }
}

pub fn place_of(cell: Cell) -> Vec2 {
    vec2(cell.column().into(), cell.row().into())
}

/// The step in columns and rows that leads one row straight towards the bottom or right edge.
pub const fn towards_far_edge(color: Color) -> Vec2 {
    match color {
        Color::Red => vec2(-0.5, 1.0),
        Color::Blue => vec2(1.0, -0.5),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_found_where_it_is_drawn_and_lies_inside_the_room_given() {
        let room = Rect::new(10.0, 20.0, 340.0, 500.0);
        for turn in (0..12).map(|twelfths| Turn::WIDE_DIAMOND.further(twelfths)) {
            for arrow in [Vec2::X, Vec2::Y] {
                let ([column, row], step) = (turn.axes(), turn.step(arrow));
                assert!((column * step.x + row * step.y).dot(arrow) > 0.5, "{turn:?}");
            }
            let (board, geometry) = (Board::new(7).unwrap(), Geometry::fit(room, 7, turn, 1.4));
            for cell in board.cells() {
                for corner in geometry.hexagon(cell).scaled(0.98).corners() {
                    assert_eq!(geometry.cell_at(&board, corner), Some(cell));
                    assert!(room.contains(corner));
                }
            }
            assert_eq!(geometry.cell_at(&board, vec2(room.right(), room.y)), None);
        }
    }
}
