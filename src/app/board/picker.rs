//! Choosing a cell by tap, click or keys, and showing what is about to be chosen.

use super::geometry::{Geometry, Turn};
use super::{Scene, stone};
use crate::hex::{Board, Cell, Color};
use crate::ui::{Brush, Key, Surface, Ui};

/// What the player may choose on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accept {
    Nothing,
    /// An empty cell for a stone. With `confirm`, a first tap only previews it.
    Stone {
        color: Color,
        confirm: bool,
    },
    /// Any cell, as when setting up a position.
    AnyCell,
}

impl Accept {
    pub(super) fn allows(self, board: &Board, cell: Cell) -> bool {
        match self {
            Self::Nothing => false,
            Self::Stone { .. } => board.get(cell).is_none(),
            Self::AnyCell => true,
        }
    }
}

#[derive(Default)]
pub struct Picker {
    /// The keyboard's cell; the middle one until it has moved.
    pub cursor: Option<Cell>,
    /// The cell previewed by a first tap.
    pub pending: Option<Cell>,
    hovered: Option<Cell>,
    has_focus: bool,
}

impl Picker {
    /// Follows an arrow key, and returns where the cursor went.
    pub fn step(
        &mut self,
        ui: &mut Ui,
        surface: &Surface,
        board: &Board,
        turn: Turn,
    ) -> Option<Cell> {
        let step = turn.step(ui.take_key(|key| key.direction().filter(|_| surface.focused))?);
        let shift = |at: u8, by: f32| at.saturating_add_signed(by as i8).min(board.size() - 1);
        let from = self.cursor_on(board);
        self.cursor = Some(Cell::new(shift(from.column(), step.x), shift(from.row(), step.y)));
        self.cursor
    }

    /// The cell chosen in this pass.
    pub fn pick(
        &mut self,
        ui: &mut Ui,
        surface: &Surface,
        geometry: &Geometry,
        board: &Board,
        accept: Accept,
    ) -> Option<Cell> {
        let is_open = |cell: &Cell| accept.allows(board, *cell);
        let open_cell_at = |at| geometry.cell_at(board, at).filter(is_open);
        self.pending = self.pending.filter(is_open);
        self.hovered = surface.hover.and_then(open_cell_at);
        self.has_focus = surface.focused;
        // The cursor is its own preview, so keys need no confirming.
        if surface.focused && (ui.key(Key::Enter) || ui.key(Key::Space)) {
            return Some(self.cursor_on(board)).filter(is_open);
        }
        let tapped = open_cell_at(surface.tap?);
        self.cursor = tapped.or(self.cursor);
        if matches!(accept, Accept::Stone { confirm: true, .. }) && self.pending != tapped {
            self.pending = tapped;
            return None;
        }
        self.pending = None;
        tapped
    }

    pub fn draw(&self, ui: &mut Ui, geometry: &Geometry, scene: &Scene, accept: Accept) {
        let ring = Brush::outline(ui.theme.focus, (0.12 * geometry.radius).max(2.0));
        let preview = |ui: &mut Ui, cell| match accept {
            Accept::Stone { color, .. } => {
                stone::draw_ghost(ui, geometry.hexagon(cell), scene.look, color, None)
            }
            Accept::AnyCell | Accept::Nothing => ui.hexagon(geometry.hexagon(cell), ring),
        };
        if let Some(cell) = self.hovered {
            ui.faded(0.6, |ui| preview(ui, cell));
        }
        if let Some(cell) = self.pending {
            let halo = Brush::soft(ui.theme.accent, 0.3 * geometry.radius);
            ui.hexagon(geometry.hexagon(cell).scaled(1.25), halo);
            preview(ui, cell);
        }
        if self.has_focus {
            ui.hexagon(geometry.hexagon(self.cursor_on(&scene.board)).scaled(1.04), ring);
        }
    }

    fn cursor_on(&self, board: &Board) -> Cell {
        self.cursor.unwrap_or(Cell::new(board.size() / 2, board.size() / 2))
    }
}
