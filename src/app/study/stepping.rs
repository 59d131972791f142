//! Moving through a record, by buttons and keys.

use crate::app::board::Scene;
use crate::app::board::desk::{look, scene};
use crate::hex::Move;
use crate::hex::record::{NodeId, Record};
use crate::player::settings::Settings;
use crate::ui::{Button, Icon, Key, Layout, Rect, Ui, space};
use crate::words::say;

/// Buttons that move along a line of `last + 1` positions. Returns where to go.
pub fn stepper(ui: &mut Ui, bar: Rect, index: usize, last: usize) -> Option<usize> {
    let steps = [
        (Icon::FIRST, say!("board-first"), 0),
        (Icon::PREVIOUS, say!("board-previous"), index.saturating_sub(1)),
        (Icon::NEXT, say!("board-next"), last.min(index + 1)),
        (Icon::LAST, say!("board-last"), last),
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

/// The board at a node, with move numbers if the player likes them.
pub fn scene_at(record: &Record, node: NodeId, settings: &Settings) -> Scene {
    let mut scene = scene(record[node].position(), record[node].step(), look(settings));
    if settings.move_numbers {
        for earlier in record.path_to(node).into_iter().map(|id| &record[id]) {
            if let Some(&Move::Place(color, cell)) = earlier.step()
                && scene.board.get(cell) == Some(color)
            {
                scene.at(cell).label = Some(earlier.number().into());
            }
        }
    }
    scene
}

/// The moves that lead to a node.
pub fn moves_to(record: &Record, node: NodeId) -> Vec<Move> {
    record.path_to(node).into_iter().filter_map(|id| record[id].step().cloned()).collect()
}
