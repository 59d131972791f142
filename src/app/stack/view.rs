//! The board itself: its slab, cells and rocks, and the marks that guide a move.

use super::geometry::{Grid, RIM, ROW, SLAB_DEPTH};
use super::pile::{LEGIBLE_SIDE, Pile};
use super::timeline::piles_of;
use super::{feature, sparks, symbol};
use crate::order::Order;
use crate::stack::{Board, Cell, Layer};
use crate::ui::{Brush, Color, Hexagon, Tint, Ui, Vec2, vec2};
use crate::words::say;

pub const SOCKET: f32 = 0.94;
const OUTLINE: f32 = 0.09;

/// What to point out on the board.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// The top layer of the stack being dragged or selected.
    pub held: Option<Layer>,
    /// The cell under that stack, the mouse or the keyboard cursor.
    pub aim: Option<Cell>,
    pub hammer: bool,
    pub hint: Option<Cell>,
}

impl Marks {
    /// Where the held stack would land.
    fn landing(&self, board: &Board) -> Option<(Cell, Layer)> {
        self.aim.zip(self.held).filter(|&(cell, held)| board.takes(cell, held.color))
    }

    /// The stacks that the held one would merge with: where it is aimed, or else anywhere.
    pub fn matches(&self, board: &Board) -> Vec<Cell> {
        let Some(held) = self.held else { return Vec::new() };
        let landing = self.landing(board);
        let places = board.empty_cells().filter(|&cell| {
            board.takes(cell, held.color) && landing.is_none_or(|(aim, _)| aim == cell)
        });
        let mut cells: Vec<Cell> =
            places.flat_map(|cell| board.matching_neighbors(cell, held.color)).collect();
        cells.order();
        cells.dedup();
        cells
    }

    /// The marks that lie under the piles.
    pub fn draw_on_cells(&self, ui: &mut Ui, grid: Grid, board: &Board) {
        let theme = ui.theme;
        let outline = |color| Brush::outline(color, OUTLINE * grid.side);
        if let Some(shade) = self.held.map(|held| symbol::shade(held.color)) {
            for socket in self.matches(board).into_iter().map(|cell| grid.hexagon(cell, SOCKET)) {
                ui.hexagon(socket.scaled(1.14), Brush::soft(shade.lighter(0.1), 0.18 * grid.side));
                ui.hexagon(socket.scaled(1.06), shade.lighter(0.55));
                ui.hexagon(socket.scaled(1.06), outline(shade.darker(0.1)));
            }
            if let Some((cell, _)) = self.landing(board) {
                ui.hexagon(
                    grid.hexagon(cell, SOCKET),
                    theme.board.cell.mix(shade, 0.55).alpha(0.8),
                );
            }
        }
        let refuses = |&cell: &Cell| self.held.is_some_and(|held| !board.takes(cell, held.color));
        for cell in board.empty_cells().filter(refuses) {
            ui.hexagon(grid.hexagon(cell, SOCKET + OUTLINE / 2.0), theme.board.cell.alpha(0.75));
        }
        if self.hammer {
            for (cell, _) in board.stacks().filter(|&(cell, _)| !board.is_frozen(cell)) {
                let strength = if self.aim == Some(cell) { 0.8 } else { 0.3 };
                ui.hexagon(grid.hexagon(cell, SOCKET), theme.board.cell.mix(theme.red, strength));
            }
        }
        if let Some(cell) = self.aim {
            ui.hexagon(grid.hexagon(cell, SOCKET - OUTLINE), outline(theme.board.ink));
        }
    }

    /// The hint's ring, and the preview of which stack collects and how many it then has.
    pub fn draw_over_piles(&self, ui: &mut Ui, grid: Grid, board: &Board) {
        let (theme, side) = (ui.theme, grid.side);
        if let Some(cell) = self.hint {
            let radius = if board.is_free(cell) { 0.56 } else { 0.95 };
            ui.dashed_ring(grid.center(cell), radius * side, 0.11 * side, theme.hint);
        }
        let Some((cell, held)) = self.landing(board) else { return };
        let (merge, matches) = (board.merge_at(cell, held), self.matches(board));
        for &other in &matches {
            let (from, to) = if other == merge.collector { (cell, other) } else { (other, cell) };
            arrow(ui, grid.center(from), grid.center(to), side);
        }
        if !matches.is_empty() {
            let (text, colors) = match merge.count {
                count if count >= board.clears_at(merge.collector) => {
                    (say!("stack-tag-clear", count), [theme.accent, theme.on_accent])
                }
                count => (say!("stack-tag-merge", count), [theme.black, theme.white]),
            };
            let at = grid.center(merge.collector) - vec2(0.0, 1.12 * side);
            sparks::tag(ui, at, text, 0.44 * side, colors);
        }
    }
}

/// A board at rest.
pub fn draw_still(ui: &mut Ui, grid: Grid, board: &Board) {
    draw_ground(ui, grid, board);
    let piles = piles_of(board);
    feature::draw_floors(ui, grid, board.terrain(), &piles);
    for (cell, tiles) in &piles {
        let pile = Pile { tiles, at: grid.center(*cell), side: grid.side };
        pile.draw(ui);
        feature::draw_ice(ui, board.terrain(), *cell, pile);
    }
    feature::draw_badges(ui, grid, board.terrain(), &piles);
}

/// Everything but the features and the piles.
pub fn draw_ground(ui: &mut Ui, grid: Grid, board: &Board) {
    let (colors, side) = (ui.theme.board, grid.side);
    let outermost = |cell: &Cell| cell.neighbors().iter().any(|&next| !board.contains(next));
    let slab = |cell| grid.hexagon(cell, 1.0 + RIM / Hexagon::APOTHEM);
    let depth = SLAB_DEPTH * side;
    for cell in board.cells().filter(outermost) {
        let ground = slab(cell).offset(vec2(0.0, 1.6 * depth));
        ui.hexagon(ground, Brush::soft(ui.theme.black.alpha(0.2), 0.22 * side));
    }
    // The side is laid down in strata, from the lowest.
    let strata = [
        (1.0, colors.slab_side.darker(0.25)),
        (0.7, colors.slab_side),
        (0.25, colors.slab.mix(colors.slab_side, 0.45)),
    ];
    for (share, color) in strata {
        for cell in board.cells().filter(outermost) {
            ui.hexagon(Hexagon { depth: share * depth, ..slab(cell) }, color);
        }
    }
    board.cells().for_each(|cell| ui.hexagon(slab(cell), colors.slab));
    for cell in board.cells() {
        let socket = grid.hexagon(cell, SOCKET);
        if board.is_rock(cell) {
            rock(ui, grid.center(cell), side);
        } else if side < LEGIBLE_SIDE {
            ui.hexagon(socket, colors.cell);
        } else {
            ui.hexagon(socket, Brush::gradient(colors.cell.darker(0.45), colors.cell));
            let floor = socket.scaled(0.95).offset(vec2(0.0, 0.04 * side));
            ui.hexagon(floor, Brush::gradient(colors.cell, colors.cell.lighter(0.13)));
        }
    }
}

/// A faceted boulder, grey so that it is never taken for a tile.
fn rock(ui: &mut Ui, center: Vec2, side: f32) {
    #[rustfmt::skip]
    const FACETS: [(f32, &[(f32, f32)]); 4] = [
        (0.3, &[(-0.74, 0.26), (-0.58, -0.3), (-0.16, -0.64), (0.36, -0.54), (0.72, -0.06), (0.68, 0.42), (0.18, 0.64), (-0.46, 0.58)]),
        (0.62, &[(-0.74, 0.26), (-0.58, -0.3), (-0.26, 0.02), (-0.46, 0.58)]),
        (0.48, &[(-0.26, 0.02), (0.28, -0.04), (0.18, 0.64), (-0.46, 0.58)]),
        (0.9, &[(-0.58, -0.3), (-0.16, -0.64), (0.36, -0.54), (0.28, -0.04), (-0.26, 0.02)]),
    ];
    let [dark, light] = [0x363B47, 0xB4B9C4].map(Color::from_hex);
    let shadow = Brush::soft(ui.theme.shadow.alpha(2.0), 0.16 * side);
    ui.scaled(center + vec2(0.0, 0.75 * side), vec2(1.0, 0.55), |ui| {
        ui.circle(center + vec2(0.0, 0.1 * side), 0.74 * side, shadow);
    });
    for (lit, outline) in FACETS {
        let points: Vec<Vec2> = outline.iter().map(|&(x, y)| center + side * vec2(x, y)).collect();
        ui.polygon(points, dark.mix(light, lit));
    }
}

/// A small arrow halfway between two cells, on a dotted line if a portal joins them.
fn arrow(ui: &mut Ui, from: Vec2, to: Vec2, side: f32) {
    let dots = (from.distance(to) / side / (ROW / 4.0)).round() as u16;
    for at in (2..dots.saturating_sub(1)).map(|dot| from.lerp(to, f32::from(dot) / f32::from(dots)))
    {
        ui.circle(at, 0.11 * side, ui.theme.black);
        ui.circle(at, 0.07 * side, ui.theme.white);
    }
    let (middle, ahead) = (from.midpoint(to), (to - from).normalize() * 0.075 * side);
    ui.circle(middle, 0.23 * side, ui.theme.black);
    let wing = |turn: f32| middle - 0.7 * ahead + turn * 1.5 * ahead.perp();
    ui.polyline(&[wing(1.0), middle + ahead, wing(-1.0)], 0.07 * side, ui.theme.white);
}
