//! Where cells and tray slots lie on screen. Lengths here are in sides of a cell.

use crate::stack::deal::TRAY_SLOTS;
use crate::stack::{Board, Cell};
use crate::ui::{Hexagon, Layout, Orientation, Rect, Vec2, vec2};

/// From one cell's centre to the next in its column.
pub const ROW: f32 = 2.0 * Hexagon::APOTHEM;
const COLUMN: f32 = 1.5;
/// How far the slab reaches beyond the cells.
pub const RIM: f32 = 0.2;
pub const SLAB_DEPTH: f32 = 0.2;
/// Wide enough for a finger to hold a stack over the lowest cell without being on the tray.
const TRAY_GAP: f32 = 0.5;
const TRAY: Vec2 = vec2(7.8, 2.15);

/// A board fitted to a place on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    origin: Vec2,
    /// The side of a cell, in points.
    pub side: f32,
}

impl Grid {
    pub fn fit(rect: Rect, board: &Board) -> Self {
        let size = extent(board);
        let side = (rect.size() / size).min_element();
        Self { origin: rect.center() - vec2(0.0, side * SLAB_DEPTH / 2.0), side }
    }

    pub fn center(self, cell: Cell) -> Vec2 {
        self.point(position(cell))
    }

    /// The point on screen of a place given in sides from the board's centre.
    pub fn point(self, place: Vec2) -> Vec2 {
        self.origin + self.side * place
    }

    /// The inverse of [`Self::point`].
    pub fn place(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.side
    }

    pub fn hexagon(self, cell: Cell, radius: f32) -> Hexagon {
        Hexagon::new(self.center(cell), radius * self.side, Orientation::Flat)
    }

    /// A box for the cell that overlaps no other cell's.
    pub fn bounds(self, cell: Cell) -> Rect {
        Rect::around(self.center(cell), self.side * vec2(COLUMN, ROW))
    }

    pub fn cell_at(self, board: &Board, point: Vec2) -> Option<Cell> {
        let place = self.place(point);
        board.cells().find(|&cell| {
            let offset = (place - position(cell)).abs();
            offset.y.max(offset.dot(vec2(Hexagon::APOTHEM, 0.5))) <= Hexagon::APOTHEM
        })
    }
}

/// A board with the tray under it.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub grid: Grid,
    pub board: Rect,
    pub tray: Rect,
}

impl Field {
    pub fn fit(rect: Rect, board: &Board) -> Self {
        let board_size = extent(board);
        let size = board_size + vec2(0.0, TRAY_GAP + TRAY.y);
        let side = (rect.size() / size).min_element();
        let mut room = rect.centered(side * size.x, side * size.y);
        let tray = room.cut_bottom(side * TRAY.y).narrowed(side * TRAY.x);
        let area = room.cut_top(side * board_size.y);
        Self { grid: Grid::fit(area, board), board: area, tray }
    }

    pub fn bounds(&self) -> Rect {
        self.board.combine_with(self.tray)
    }

    pub fn slots(&self) -> [Rect; TRAY_SLOTS] {
        self.tray.columns(0.0)
    }

    pub fn slot_at(&self, point: Vec2) -> Option<usize> {
        self.slots().iter().position(|slot| slot.contains(point))
    }
}

/// A cell's centre, from the centre of the board.
pub fn position(cell: Cell) -> Vec2 {
    let (q, r) = (f32::from(cell.q), f32::from(cell.r));
    vec2(COLUMN * q, ROW * (r + q / 2.0))
}

/// The size of a board's slab.
fn extent(board: &Board) -> Vec2 {
    let reach = board.cells().map(position).fold(Vec2::ZERO, Vec2::max);
    2.0 * (reach + vec2(1.0, Hexagon::APOTHEM) + RIM) + vec2(0.0, SLAB_DEPTH)
}

/// Where an arrow key takes the cursor. Sideways it keeps its row, so that going back undoes it.
pub fn steer(board: &Board, from: Cell, direction: Vec2) -> Cell {
    let row = |cell: Cell| cell.r + cell.q.div_euclid(2);
    let (q, wanted) = (from.q + direction.x as i8, row(from) + direction.y as i8);
    let column = board.cells().filter(|cell| cell.q == q);
    column.min_by_key(|&cell| (row(cell) - wanted).abs()).unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_the_row_and_stop_at_the_edge() {
        let board = Board::new(2).unwrap();
        let step = |q, r, direction| steer(&board, Cell::new(q, r), direction).to_string();
        assert_eq!(step(0, 0, Vec2::NEG_Y), "0,-1");
        assert_eq!(step(0, 2, Vec2::Y), "0,2");
        assert_eq!(step(0, 0, Vec2::NEG_X), "-1,1");
        assert_eq!(step(1, 0, Vec2::X), "2,-1");
        assert_eq!(step(0, 2, Vec2::X), "1,1");
        assert_eq!(step(2, 0, Vec2::X), "2,0");
    }
}
