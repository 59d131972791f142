//! The Hex board on screen, for play, study and diagrams.
//!
//! A screen describes a [`Scene`] in each pass and hands it to its [`BoardView`], which animates
//! whatever changed and reports the cell that the player chose, by whatever means.

mod annotation;
mod camera;
pub mod desk;
mod geometry;
mod links;
mod look;
pub mod note;
mod paint;
mod picker;
mod scene;
mod shapes;
mod slab;
pub mod stage;
mod stone;
pub mod words;

pub use look::Look;
pub use picker::Accept;
pub use scene::{Scene, Sign, Wire};
pub use stone::paint as stone_color;

use crate::hex::study::lesson::Sketch;
use crate::hex::{Board, Cell, Color};
use crate::player::settings::BoardLayout;
use crate::ui::{
    Button, Hexagon, Icon, Layout, Orientation, Rect, Surface, Ui, Vec2, duration, metric, space,
};
use crate::words::{Text, say};
use camera::Camera;
use geometry::{Geometry, Turn};
use links::Connections;
use paint::Motion;
use picker::Picker;

/// The height that a board with level rows needs for its width.
pub const FLAT_SHAPE: f32 = 0.74;
/// How long the winning line takes to cross the board.
const TRACE_SECONDS: f64 = 0.8;
/// The tall board is used only if its cells are this much larger than the familiar wide one's.
const WORTH_TURNING: f32 = 1.08;

/// The lasting state of one board on screen.
#[derive(Default)]
pub struct BoardView {
    camera: Camera,
    picker: Picker,
    /// A cell to bring into view in the next pass.
    to_reveal: Option<Cell>,
    seen: Option<Seen>,
    /// Kept while what it was chosen for stays the same, so that a panel cannot flip the board.
    turn: Option<(Turn, (Rect, BoardLayout, u8))>,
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
    /// Gives the keyboard's focus to the board on screen.
    pub fn focus(ui: &mut Ui) {
        ui.focus(say!("board"));
    }

    /// Draws the board as large as fits in `rect`. Returns the cell chosen in this pass.
    ///
    /// It takes the arrow keys, Enter, Space, plus and minus, unless the screen has done so.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, accept: Accept) -> Option<Cell> {
        self.notice(scene, ui.now);
        let surface = ui.surface(say!("board"), rect);
        let geometry = self.aim(ui, rect, scene, &surface);
        // No stone is placed unseen: a preview that leaves the view is dropped, and a key that
        // would play out of view shows the cell instead.
        let is_hidden = |cell| !rect.contains(geometry.center_of(cell));
        self.picker.pending.take_if(|&mut cell| is_hidden(cell));
        let mut picked = self.picker.pick(ui, &surface, &geometry, &scene.board, accept);
        let by_key = picked.take_if(|&mut cell| surface.tap.is_none() && is_hidden(cell));
        self.to_reveal = by_key.or(self.picker.pending.filter(|&cell| is_hidden(cell)));
        if self.to_reveal.is_some() {
            ui.animate();
        }
        let draw = |ui: &mut Ui| {
            if ui.may_be_shown() {
                self.paint(ui, &geometry, scene);
                self.picker.draw(ui, &geometry, scene, accept);
            }
            self.name_cells(ui, &geometry, scene)
        };
        // A whole board is left unclipped for its shadow's sake.
        let activated = if self.camera.is_zoomed() { ui.clipped(rect, draw) } else { draw(ui) };
        self.offer_whole_board(ui, rect);
        picked.or(activated.filter(|&cell| accept.allows(&scene.board, cell)))
    }

    /// Decides which way the board lies, unless that is decided for this window already.
    pub fn turn_to_fit(&mut self, ui: &Ui, rect: Rect, scene: &Scene) -> Turn {
        let chosen_for = (ui.area(), scene.look.layout, scene.board.size());
        let kept = self.turn.filter(|&(_, reason)| reason == chosen_for);
        let turn = kept.map_or_else(|| best_turn(rect, scene), |(turn, _)| turn);
        self.turn = Some((turn, chosen_for));
        turn
    }

    /// The previewed cell, for a "Place here" button.
    pub const fn pending(&self) -> Option<Cell> {
        self.picker.pending
    }

    /// Whether the change to this board has finished playing, the winning line included. If not,
    /// a frame is drawn when it has.
    pub fn has_played(&self, ui: &mut Ui, board: &Board) -> bool {
        match self.seen.as_ref().filter(|seen| seen.board == *board) {
            _ if ui.reduced_motion => true,
            Some(seen) => {
                let tracing = if seen.winning_path.is_empty() { 0.0 } else { TRACE_SECONDS };
                ui.reached(seen.changed_at + duration::QUICK + tracing)
            }
            None => {
                ui.animate();
                false
            }
        }
    }

    /// Moves the keyboard cursor and the view to a hint, and drops any preview.
    pub const fn point_at(&mut self, cell: Cell) {
        self.to_reveal = Some(cell);
        self.picker.cursor = Some(cell);
        self.picker.pending = None;
    }

    /// Starts the animations of whatever has changed, and keeps the overlay up to date.
    fn notice(&mut self, scene: &Scene, now: f64) {
        let board = scene.board;
        let before =
            self.seen.as_ref().map(|seen| seen.board).filter(|seen| seen.size() == board.size());
        if before.is_none() {
            *self = Self { turn: self.turn, ..Self::default() };
        }
        if before != Some(board) {
            let winning_path = board.winning_path().unwrap_or_default();
            if !winning_path.is_empty() {
                self.camera = Camera::default();
            }
            self.picker.pending = None;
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

    /// Moves the camera and the cursor. Returns where the cells then lie.
    fn aim(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, surface: &Surface) -> Geometry {
        let turn = self.turn_to_fit(ui, rect, scene).further(scene.turned);
        let fitted = fit(rect, scene, turn);

        self.camera.steer(ui, surface, &fitted);
        let stepped = self.picker.step(ui, surface, &scene.board, turn);
        if let Some(cell) = stepped {
            ui.announce(self.spoken(scene, cell));
        }
        let is_fresh = self.seen.as_ref().is_some_and(|seen| seen.changed_at == ui.now);
        if let Some(cell) = stepped.or(self.to_reveal.take()).or(scene.last.filter(|_| is_fresh)) {
            let geometry = self.camera.look_at(&fitted, rect);
            self.camera.reveal(geometry.center_of(cell), 2.0 * geometry.radius, rect);
        }
        self.camera.look_at(&fitted, rect)
    }

    fn paint(&self, ui: &mut Ui, geometry: &Geometry, scene: &Scene) {
        let Some(Seen { before, changed_at, winning_path, .. }) = &self.seen else { return };
        let settled = ui.progress(*changed_at, duration::QUICK);
        let is_won = !winning_path.is_empty();
        let traced =
            if is_won { ui.progress(changed_at + duration::QUICK, TRACE_SECONDS) } else { 0.0 };
        let motion = Motion { before, settled, winning_path, traced };
        paint::paint(ui, geometry, scene, &motion, self.connections.as_ref());
    }

    /// Lists the cells for screen readers. Returns the one activated in this pass.
    fn name_cells(&self, ui: &mut Ui, geometry: &Geometry, scene: &Scene) -> Option<Cell> {
        let mut activated = None;
        for cell in scene.board.cells() {
            let label = if ui.may_be_shown() { self.spoken(scene, cell) } else { cell.into() };
            if ui.cell(cell, label, geometry.rect_of(cell)) {
                activated = Some(cell);
            }
        }
        activated
    }

    fn spoken(&self, scene: &Scene, cell: Cell) -> Text {
        let links = self.connections.as_ref().map(|connections| connections.spoken(cell));
        Text::list([scene.spoken(cell), links.unwrap_or_default()])
    }

    fn offer_whole_board(&mut self, ui: &mut Ui, rect: Rect) {
        let corner = rect.inset(space::S).cut_top(metric::TOUCH).cut_right(metric::TOUCH);
        if self.camera.is_zoomed()
            && ui.button(corner, Button::symbol(Icon::MINUS, say!("board-whole")))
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

/// Draws a small still board for the home screen.
pub fn preview(ui: &mut Ui, rect: Rect) {
    const POSITION: [&str; 5] = [
        ". . . R .", //
        " . . R B .",
        "  . B R . B",
        "   B . . . .",
        "    . R . . .",
    ];
    diagram(ui, rect, &Scene::of_sketch(&Sketch::new(&POSITION), Look::PLAIN));
}
