//! The furniture of a study screen: a board with a panel under it or beside it.

use std::ops::RangeInclusive;

use super::{Accept, FLAT_SHAPE, Look, Scene, diagram, words};
use crate::app::{Context, Data, Go};
use crate::hex::record::{NodeId, Record};
use crate::hex::{Color, Move, Position};
use crate::ui::{Button, Icon, Key, Layout, Rect, Ui, metric, space};

/// The height of a row of buttons in the panel.
const BAR: f32 = 48.0;
const SIDE_PANEL: f32 = 360.0;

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
            let width = SIDE_PANEL.min(area.w / 2.0);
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

/// Buttons that move along a line of `last + 1` positions. Returns where to go.
pub fn stepper(ui: &mut Ui, bar: Rect, index: usize, last: usize) -> Option<usize> {
    let steps = [
        (Icon::FIRST, "First move", 0),
        (Icon::PREVIOUS, "Previous move", index.saturating_sub(1)),
        (Icon::NEXT, "Next move", last.min(index + 1)),
        (Icon::LAST, "Last move", last),
    ];
    let mut chosen = None;
    for ((icon, label, target), rect) in steps.into_iter().zip(bar.columns::<4>(space::XS)) {
        if ui.button(rect, Button::symbol(icon, label).enabled(target != index)) {
            chosen = Some(target);
        }
    }
    chosen
}

/// The keys that do what [`stepper`] does. The board may need the arrows for its cursor.
pub fn step_key(ui: &mut Ui, index: usize, last: usize, arrows: bool) -> Option<usize> {
    let (back, forward) = (index.saturating_sub(1), last.min(index + 1));
    let target = ui.take_key(|key| match key {
        Key::Home => Some(0),
        Key::End => Some(last),
        Key::PageUp | Key::Char(',') | Key::Undo => Some(back),
        Key::PageDown | Key::Char('.') => Some(forward),
        Key::Left if arrows => Some(back),
        Key::Right if arrows => Some(forward),
        _ => None,
    });
    target.filter(|&target| target != index)
}

/// A position with the stone that `step` put there marked.
pub fn scene(position: &Position, step: Option<&Move>, look: Look) -> Scene {
    let mut scene = Scene::new(position.board(), look);
    if let Some(&Move::Place(_, cell)) = step {
        scene.last = Some(cell);
    }
    scene
}

/// The board at a node, with move numbers if the player likes them.
pub fn scene_at(record: &Record, node: NodeId, data: &Data) -> Scene {
    let mut scene = scene(record[node].position(), record[node].step(), look(data));
    if data.settings.move_numbers {
        for earlier in record.path_to(node).into_iter().map(|id| &record[id]) {
            if let Some(&Move::Place(color, cell)) = earlier.step()
                && scene.board.get(cell) == Some(color)
            {
                scene.at(cell).label = Some(earlier.number().to_string());
            }
        }
    }
    scene
}

/// The player's look, with coordinates because the text names cells.
pub const fn look(data: &Data) -> Look {
    Look { coordinates: true, ..Look::of(&data.settings) }
}

/// Lets the player place a stone of this colour, if there is one to place.
pub fn accept(ui: &Ui, data: &Data, color: Option<Color>) -> Accept {
    let confirm = data.settings.confirms_placing(ui.using_touch());
    color.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm })
}

/// The moves that lead to a node.
pub fn moves_to(record: &Record, node: NodeId) -> Vec<Move> {
    record.path_to(node).into_iter().filter_map(|id| record[id].step().cloned()).collect()
}

/// A button that leads to a game from a node. True when it is pressed.
pub fn offer_game(
    ui: &mut Ui,
    rect: Rect,
    record: &Record,
    node: NodeId,
    cx: &mut Context,
) -> bool {
    let is_open = record[node].position().board().winner().is_none();
    let pressed = ui.button(rect, Button::tool(Icon::PLAY, "Play on").enabled(is_open));
    if pressed {
        cx.go(Go::PlayOn { size: record.size(), moves: moves_to(record, node) });
    }
    pressed
}

/// The look of a board too small for coordinates.
pub const fn small_look(data: &Data) -> Look {
    Look { monochrome: data.settings.black_and_white, ..Look::PLAIN }
}

/// A small board at the top of a page.
pub fn picture(
    ui: &mut Ui,
    flow: &mut Rect,
    position: &Position,
    step: Option<&Move>,
    data: &Data,
) {
    const SHARE_OF_WINDOW: f32 = 0.24;
    let rect = flow.cut_top(SHARE_OF_WINDOW * ui.area().h);
    diagram(ui, rect, &scene(position, step, small_look(data)));
    let board = position.board();
    let stones = board.cells().filter(|&cell| board.get(cell).is_some()).count();
    ui.describe(
        rect,
        format!("{0}×{0} board with {1}", board.size(), words::counted(stones, "stone")),
    );
}
