//! The Hex board on screen, for play, study and diagrams.
//!
//! A screen describes a [`Scene`] in each pass and hands it to its [`BoardView`], which animates
//! whatever changed and reports the cell that the player chose, by whatever means.

mod camera;
mod geometry;
mod links;
mod paint;
mod scene;
mod slab;
mod stone;

pub use scene::{Scene, Sign, Wire};
pub use stone::paint as stone_color;

use super::Look;
use crate::hex::{Board, Cell, Color};
use crate::save::settings::BoardLayout;
use crate::ui::{
    Brush, Button, Hexagon, Icon, Key, Layout, Orientation, Rect, Surface, Ui, Vec2, duration,
    metric, space,
};
use camera::Camera;
use geometry::{Geometry, Turn};
use links::Connections;
use paint::Motion;

/// How long the winning line takes to cross the board.
const TRACE_SECONDS: f64 = 0.8;
/// The tall board is used only if its cells are this much larger than the familiar wide one's.
const WORTH_TURNING: f32 = 1.08;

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

/// The lasting state of one board on screen.
#[derive(Default)]
pub struct BoardView {
    camera: Camera,
    cursor: Option<Cell>,
    pending: Option<Cell>,
    seen: Option<Seen>,
    /// Kept while what it was chosen for stays the same, so that a panel cannot flip the board.
    turn: Option<(Turn, (Rect, BoardLayout))>,
    connections: Option<Connections>,
}

/// The stones last shown, and the change that led to them.
struct Seen {
    board: Board,
    before: Board,
    changed_at: f64,
    winning_path: Vec<Cell>,
}

impl BoardView {
    /// The board's label, by which it can be given the focus.
    pub const NAME: &str = "Hex board";

    /// Draws the board as large as fits in `rect`. Returns the cell chosen in this pass.
    ///
    /// It takes the arrow keys, Enter, Space, plus and minus, unless the screen has done so.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, accept: Accept) -> Option<Cell> {
        let is_open = |cell: &Cell| match accept {
            Accept::Nothing => false,
            Accept::Stone { .. } => scene.board.get(*cell).is_none(),
            Accept::AnyCell => true,
        };
        self.notice(scene, ui.now);
        self.pending = self.pending.filter(is_open);
        let surface = ui.surface(Self::NAME, rect);
        let (layout, window) = self.aim(ui, rect, scene, &surface);
        let tapped = surface
            .tap
            .and_then(|at| self.tap(layout.cell_at(&scene.board, at).filter(is_open), accept));
        let entered = self.enter(ui, scene, &surface);

        let mut activated = None;
        let mut draw = |ui: &mut Ui| {
            self.paint(ui, &layout, scene);
            let hovered = surface.hover.and_then(|at| layout.cell_at(&scene.board, at));
            self.draw_pointers(
                ui,
                &layout,
                scene,
                accept,
                hovered.filter(is_open),
                surface.focused,
            );
            activated = self.name_cells(ui, &layout, scene);
        };
        match window {
            Some(window) => ui.clipped(window, draw),
            None => draw(ui),
        }
        self.offer_whole_board(ui, rect);
        tapped.or(entered).or(activated).filter(is_open)
    }

    /// The previewed cell, for a "Place here" button.
    pub const fn pending(&self) -> Option<Cell> {
        self.pending
    }

    /// When the last change has finished playing, the winning line included.
    pub fn at_rest_from(&self) -> f64 {
        self.seen.as_ref().map_or(f64::NEG_INFINITY, |seen| {
            seen.changed_at
                + duration::QUICK
                + if seen.winning_path.is_empty() { 0.0 } else { TRACE_SECONDS }
        })
    }

    /// Moves the keyboard cursor, as to a hint.
    pub const fn point_at(&mut self, cell: Cell) {
        self.cursor = Some(cell);
    }

    fn notice(&mut self, scene: &Scene, now: f64) {
        let board = scene.board;
        let before =
            self.seen.as_ref().map(|seen| seen.board).filter(|seen| seen.size() == board.size());
        if before.is_none() {
            *self = Self::default();
        }
        if before != Some(board) {
            let winning_path = board.winning_path().unwrap_or_default();
            if !winning_path.is_empty() {
                self.camera = Camera::default();
            }
            self.pending = None;
            self.seen = Some(Seen {
                board,
                before: before.unwrap_or(board),
                changed_at: before.map_or(f64::NEG_INFINITY, |_| now),
                winning_path,
            });
        }
        let known = self.connections.take();
        self.connections = scene.connections.and_then(|to_move| {
            known
                .filter(|known| known.is_about(&board, to_move))
                .or_else(|| Connections::find(&board, to_move))
        });
    }

    /// Moves the camera and the cursor. Returns the layout, and a clip if the board overflows.
    fn aim(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        scene: &Scene,
        surface: &Surface,
    ) -> (Geometry, Option<Rect>) {
        let chosen_for = (ui.area(), scene.look.layout);
        let kept = self.turn.filter(|&(_, reason)| reason == chosen_for);
        let turn = kept.map_or_else(|| best_turn(rect, scene), |(turn, _)| turn);
        self.turn = Some((turn, chosen_for));
        let fitted = fit(rect, scene, turn);

        self.camera.steer(ui, surface, &fitted);
        let stepped = surface.focused.then(|| self.step_cursor(ui, scene)).flatten();
        let is_fresh = self.seen.as_ref().is_some_and(|seen| seen.changed_at == ui.now);
        if let Some(cell) = stepped.or(scene.last.filter(|_| is_fresh)) {
            let layout = self.camera.look_at(&fitted, rect);
            self.camera.reveal(layout.center_of(cell), 2.0 * layout.radius, rect);
        }
        (self.camera.look_at(&fitted, rect), self.camera.is_zoomed().then_some(rect))
    }

    fn step_cursor(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Cell> {
        let step = ui.take_key(Key::direction)?;
        let last = scene.board.size() - 1;
        let shift = |at: u8, by: f32| at.saturating_add_signed(by as i8).min(last);
        let moved = |cell: Cell| Cell::new(shift(cell.column(), step.x), shift(cell.row(), step.y));
        let cell = moved(self.cursor_on(&scene.board));
        self.cursor = Some(cell);
        ui.announce(self.spoken(scene, cell));
        Some(cell)
    }

    fn cursor_on(&self, board: &Board) -> Cell {
        self.cursor.unwrap_or(Cell::new(board.size() / 2, board.size() / 2))
    }

    /// The cursor is its own preview, so keys need no confirming.
    fn enter(&self, ui: &mut Ui, scene: &Scene, surface: &Surface) -> Option<Cell> {
        let pressed = surface.focused && (ui.key(Key::Enter) || ui.key(Key::Space));
        pressed.then(|| self.cursor_on(&scene.board))
    }

    fn tap(&mut self, cell: Option<Cell>, accept: Accept) -> Option<Cell> {
        self.cursor = cell.or(self.cursor);
        let previewed = self.pending.take();
        if matches!(accept, Accept::Stone { confirm: true, .. }) && previewed != cell {
            self.pending = cell;
            return None;
        }
        cell
    }

    fn paint(&self, ui: &mut Ui, layout: &Geometry, scene: &Scene) {
        let Some(Seen { before, changed_at, winning_path, .. }) = &self.seen else { return };
        let settled = ui.progress(*changed_at, duration::QUICK);
        let is_won = !winning_path.is_empty();
        let traced =
            if is_won { ui.progress(changed_at + duration::QUICK, TRACE_SECONDS) } else { 0.0 };
        let motion = Motion { before, settled, winning_path, traced };
        paint::paint(ui, layout, scene, &motion, self.connections.as_ref());
    }

    fn draw_pointers(
        &self,
        ui: &mut Ui,
        layout: &Geometry,
        scene: &Scene,
        accept: Accept,
        hovered: Option<Cell>,
        focused: bool,
    ) {
        let ring = Brush::outline(ui.theme.focus, (0.12 * layout.radius).max(2.0));
        match (accept, hovered.map(|cell| layout.hexagon(cell))) {
            (Accept::Stone { color, .. }, Some(place)) => {
                ui.faded(0.6, |ui| stone::draw_ghost(ui, place, scene.look, color, None));
            }
            (_, Some(place)) => ui.faded(0.4, |ui| ui.hexagon(place, ring)),
            (_, None) => {}
        }
        if let (Accept::Stone { color, .. }, Some(cell)) = (accept, self.pending) {
            // The halo shows around a fingertip.
            ui.hexagon(
                layout.hexagon(cell).scaled(1.25),
                Brush::soft(ui.theme.accent, 0.3 * layout.radius),
            );
            stone::draw_ghost(ui, layout.hexagon(cell), scene.look, color, None);
        }
        if focused {
            ui.hexagon(layout.hexagon(self.cursor_on(&scene.board)).scaled(1.04), ring);
        }
    }

    /// Lists the cells for screen readers. Returns the one activated in this pass.
    fn name_cells(&self, ui: &mut Ui, layout: &Geometry, scene: &Scene) -> Option<Cell> {
        let mut activated = None;
        for cell in scene.board.cells() {
            if ui.cell(cell, self.spoken(scene, cell), layout.rect_of(cell)) {
                activated = Some(cell);
            }
        }
        activated
    }

    fn spoken(&self, scene: &Scene, cell: Cell) -> String {
        let mut text = scene.spoken(cell);
        if let Some(connections) = &self.connections {
            text += &connections.spoken(cell);
        }
        text
    }

    fn offer_whole_board(&mut self, ui: &mut Ui, rect: Rect) {
        let corner = rect.inset(space::S).cut_top(metric::TOUCH).cut_right(metric::TOUCH);
        if self.camera.is_zoomed()
            && ui.button(corner, Button::symbol(Icon::MINUS, "Show the whole board"))
        {
            self.camera = Camera::default();
        }
    }
}

/// Draws a still board that takes no input. The caller describes it to screen readers.
pub fn diagram(ui: &mut Ui, rect: Rect, scene: &Scene) {
    let winning_path = scene.board.winning_path().unwrap_or_default();
    let motion =
        Motion { before: &scene.board, settled: 1.0, winning_path: &winning_path, traced: 1.0 };
    paint::paint(ui, &fit(rect, scene, best_turn(rect, scene)), scene, &motion, None);
}

/// Draws one stone off the board, as beside a player's name.
pub fn token(ui: &mut Ui, center: Vec2, radius: f32, look: Look, color: Color) {
    stone::draw(ui, Hexagon::new(center, radius, Orientation::Pointy), look, color, None);
}

fn fit(rect: Rect, scene: &Scene, turn: Turn) -> Geometry {
    let with_rim = |rim| Geometry::fit(rect, scene.board.size(), turn, rim);
    let plain = with_rim(slab::PLAIN_RIM);
    if scene.look.coordinates { with_rim(slab::labelled_rim(plain.radius)) } else { plain }
}

fn best_turn(rect: Rect, scene: &Scene) -> Turn {
    let (wide, tall) = match scene.look.layout {
        BoardLayout::Largest => (Turn::WIDE, Turn::TALL),
        BoardLayout::Diamond => (Turn::WIDE_DIAMOND, Turn::TALL_DIAMOND),
        BoardLayout::Flat => return Turn::WIDE,
    };
    if fit(rect, scene, tall).radius > WORTH_TURNING * fit(rect, scene, wide).radius {
        tall
    } else {
        wide
    }
}
