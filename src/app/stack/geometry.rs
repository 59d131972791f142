//! Where cells and tray slots lie on screen. Lengths here are in sides of a cell.

use crate::stack::deal::TRAY_SLOTS;
use crate::stack::run::{Mode, Run};
use crate::stack::{Board, Cell};
use crate::ui::{Hexagon, Layout, Orientation, Rect, Vec2, vec2};

/// From one cell's centre to the next in its column.
pub const ROW: f32 = 2.0 * Hexagon::APOTHEM;
const COLUMN: f32 = 1.5;
/// How far the slab reaches beyond the cells.
pub const RIM: f32 = 0.16;
pub const SLAB_DEPTH: f32 = 0.36;
/// Wide enough for a finger to hold a stack over the lowest cell without being on the tray.
const TRAY_GAP: f32 = 0.5;
const TRAY: Vec2 = vec2(7.8, 2.15);
/// The height of the row of stacks that a puzzle has yet to deal.
const QUEUE: f32 = 1.6;

/// A board fitted to a place on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    origin: Vec2,
    /// The middle of the board, which a designed one need not have at its origin.
    pub middle: Vec2,
    /// The side of a cell, in points.
    pub side: f32,
}

impl Grid {
    pub fn fit(rect: Rect, board: &Board) -> Self {
        let slab = extent(board);
        let side = (rect.size() / slab.size()).min_element();
        Self { origin: rect.center() - side * slab.center(), middle: rect.center(), side }
    }

    pub fn around(origin: Vec2, side: f32) -> Self {
        Self { origin, middle: origin, side }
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
    /// Has no height unless the game is a puzzle with a second tray.
    pub queue: Rect,
}

impl Field {
    pub fn fit(rect: Rect, run: &Run) -> Self {
        let (size, slab) = (Self::size(run), extent(&run.board));
        let side = (rect.size() / size).min_element();
        let mut room = rect.centered(side * size.x, side * size.y);
        let queue = room.cut_bottom(side * queue_height(run)).narrowed(side * TRAY.x);
        let tray = room.cut_bottom(side * TRAY.y).narrowed(side * TRAY.x);
        let board = room.cut_top(side * slab.h).narrowed(side * slab.w);
        Self { grid: Grid::fit(board, &run.board), board, tray, queue }
    }

    pub fn size(run: &Run) -> Vec2 {
        let slab = extent(&run.board);
        vec2(slab.w.max(TRAY.x), slab.h + TRAY_GAP + TRAY.y + queue_height(run))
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

fn queue_height(run: &Run) -> f32 {
    let has_queue = matches!(run.mode, Mode::Puzzle(puzzle) if puzzle.opening.len() > TRAY_SLOTS);
    if has_queue { QUEUE } else { 0.0 }
}

/// The box round a board's slab.
fn extent(board: &Board) -> Rect {
    let size = 2.0 * (vec2(1.0, Hexagon::APOTHEM) + RIM);
    let boxes = board.cells().map(|cell| Rect::around(position(cell), size));
    let top = boxes.reduce(Rect::combine_with).unwrap_or_default();
    Rect { h: top.h + SLAB_DEPTH, ..top }
}

/// Where the keyboard's cursor starts.
pub fn central_cell(board: &Board) -> Cell {
    let distance = |cell: &Cell| position(*cell).length();
    board.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
}

/// Where an arrow key takes the cursor, over any gap. Sideways it keeps its row, so that going back
/// undoes it.
pub fn steer(board: &Board, from: Cell, direction: Vec2) -> Cell {
    let row = |cell: Cell| cell.r + cell.q.div_euclid(2);
    let offset = |cell: Cell| (cell.q - from.q, row(cell) - row(from));
    let is_ahead = |&cell: &Cell| match (direction.x as i8, offset(cell)) {
        (0, (across, down)) => across == 0 && down * direction.y as i8 > 0,
        (sideways, (across, _)) => across * sideways > 0,
    };
    let distance = |&cell: &Cell| (offset(cell).0.abs(), offset(cell).1.abs());
    board.cells().filter(is_ahead).min_by_key(distance).unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::stack::journey;

    #[test]
    fn arrows_reach_every_cell_of_every_designed_board() {
        for design in journey::levels().iter().chain(journey::puzzles()) {
            let board = &design.ground;
            let mut reached = BTreeSet::from([central_cell(board)]);
            for _ in board.cells() {
                let arrows = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
                let steps = |&cell: &Cell| arrows.map(|arrow| steer(board, cell, arrow));
                reached.extend(Vec::from_iter(reached.iter().flat_map(steps)));
            }
            assert!(board.cells().eq(reached), "{}", design.number);
        }
    }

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
