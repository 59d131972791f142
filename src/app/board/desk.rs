//! The furniture for study and puzzles: a board with a panel under it or beside it.

use std::ops::RangeInclusive;

use super::words::dimensions;
use super::{Accept, FLAT_SHAPE, Look, Scene, diagram};
use crate::hex::{Board, Color, Move, Position};
use crate::player::settings::Settings;
use crate::ui::{Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

/// The height of a row of buttons in the panel.
const BAR: f32 = 48.0;
const SIDE_PANEL: f32 = 360.0;
/// Five buttons still fit in a row.
const NARROWEST_PANEL: f32 = 296.0;

/// A window whose shorter side is this long can spare a margin around the board.
const ROOMY: f32 = 600.0;

pub struct Desk {
    pub header: Rect,
    pub board: Rect,
    pub panel: Rect,
}

impl Desk {
    /// The panel is as tall as the board allows, within `heights`.
    pub fn new(ui: &Ui, heights: RangeInclusive<f32>) -> Self {
        let (least, most) = heights.into_inner();
        let mut area = ui.area();
        let margin = if area.w.min(area.h) >= ROOMY { space::XL } else { space::XS };
        if ui.is_landscape() {
            area.cut_left(margin - space::XS);
            let width = (area.w / 2.0).clamp(NARROWEST_PANEL, SIDE_PANEL);
            let mut side = area.cut_left(width).centered(width, metric::HEADER + most + space::S);
            let header = side.cut_top(metric::HEADER);
            side.cut_bottom(space::S);
            return Self { header, board: area.inset(margin), panel: side.inset_xy(space::M, 0.0) };
        }
        let header = area.cut_top(metric::HEADER);
        area.cut_bottom(space::M);
        let spare = area.h - FLAT_SHAPE * area.w;
        let panel = area.cut_bottom(spare.clamp(least, most)).inset_xy(space::M, 0.0);
        area.cut_bottom(space::S);
        Self { header, board: area.inset(margin), panel: panel.narrowed(metric::COLUMN) }
    }
}

/// Cuts a row for buttons from the bottom of a panel.
pub fn bar(panel: &mut Rect) -> Rect {
    let bar = panel.cut_bottom(BAR);
    panel.cut_bottom(space::S);
    bar
}

/// A position with the stone that `step` put there marked.
pub fn scene(position: &Position, step: Option<&Move>, look: Look) -> Scene {
    let mut scene = Scene::new(position.board(), look);
    if let Some(&Move::Place(_, cell)) = step {
        scene.last = Some(cell);
    }
    scene
}

/// The player's look, with coordinates because the text names cells.
pub const fn look(settings: &Settings) -> Look {
    Look { coordinates: true, ..Look::of(settings) }
}

/// Lets the player place a stone of this colour, if there is one to place.
pub fn accept(ui: &Ui, settings: &Settings, color: Option<Color>) -> Accept {
    let confirm = settings.confirms_placing(ui.using_touch());
    color.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm })
}

/// The look of a board too small for coordinates.
pub const fn small_look(settings: &Settings) -> Look {
    Look { monochrome: settings.black_and_white, ..Look::PLAIN }
}

/// A small board at the top of a page.
pub fn picture(
    ui: &mut Ui,
    flow: &mut Rect,
    position: &Position,
    step: Option<&Move>,
    settings: &Settings,
) {
    const SHARE_OF_WINDOW: f32 = 0.24;
    let rect = flow.cut_top(SHARE_OF_WINDOW * ui.area().h);
    diagram(ui, rect, &scene(position, step, small_look(settings)));
    let board = position.board();
    let stones = board.cells().filter(|&cell| board.get(cell).is_some()).count();
    ui.describe(rect, say!("board-picture", size = board.size(), stones));
}

/// Chooses an empty board by its size. True when it changed.
pub fn size_slider(
    ui: &mut Ui,
    mut rect: Rect,
    board: &mut Board,
    sizes: RangeInclusive<u8>,
) -> bool {
    let style = Style::BODY.bold();
    let caption = rect.cut_left(style.width(dimensions(*sizes.end())) + space::M);
    let mut size = i32::from(board.size());
    let sizes = i32::from(*sizes.start())..=i32::from(*sizes.end());
    let changed =
        ui.slider(rect.centered(rect.w, metric::TOUCH), say!("analysis-size"), &mut size, sizes);
    *board = u8::try_from(size).ok().and_then(|size| Board::new(size).ok()).unwrap_or(*board);
    ui.lettering(caption, dimensions(board.size()), style);
    changed
}
