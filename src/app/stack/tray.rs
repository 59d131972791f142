//! The tray under the board, and a stack on its way out of it or back.

use super::geometry::Field;
use super::hand::{Drag, Hand, Holding};
use super::pile::Pile;
use crate::stack::Color;
use crate::stack::hint::Hint;
use crate::stack::run::Run;
use crate::ui::{
    Brush, Hexagon, Layout, Orientation, Style, Tint, Ui, Vec2, duration, ease, space, vec2,
};

/// Each dealt stack slides in this long after the one before.
const DEAL_GAP: f64 = 0.07;
const DEAL_SECONDS: f64 = 0.3;
const LIFT_SECONDS: f64 = 0.08;
/// How far below the middle of its slot a stack sits, in cell sides.
const SEAT: f32 = 0.09;
/// How far a selected stack rises, and how far a dragged one hangs over its shadow, in cell sides.
const RAISE: f32 = 0.16;

/// Draws the tray with the stacks that are at home, which were dealt at `dealt_at`.
pub fn draw(ui: &mut Ui, field: &Field, run: &Run, hand: &Hand, dealt_at: f64) {
    let (theme, side) = (ui.theme, field.grid.side);
    let (corner, floor) = (0.5 * side, theme.board.slab.mix(theme.board.cell, 0.3));
    ui.rounded(field.tray, corner, Brush::gradient(floor.mix(theme.board.slab_side, 0.25), floor));
    ui.rounded(field.tray.inset(0.5), corner, Brush::outline(theme.board.slab.alpha(0.9), 1.0));
    let away = travelling(ui, field, hand).map(|(slot, _)| slot);
    for (slot, rect) in field.slots().into_iter().enumerate() {
        let held = hand.slot() == Some(slot) && away != Some(slot);
        let raised = ui.glide(("raised", slot), f32::from(held), duration::QUICK);
        let seat = rect.inset(0.1 * side);
        if raised > 0.0 {
            ui.rounded(seat, 0.8 * corner, theme.board.cell.alpha(raised));
            ui.rounded(seat, 0.8 * corner, Brush::outline(theme.focus.alpha(raised), 0.07 * side));
        }
        let is_hinted =
            matches!(run.hint, Some(Hint::Place { slot: hinted, .. }) if hinted == slot);
        if is_hinted && hand.holding != Holding::Hammer {
            ui.rounded(seat, 0.8 * corner, Brush::outline(theme.hint, 0.11 * side));
        }
        if ui.using_keyboard() {
            let label = Style::CAPTION.bold().color(theme.ink);
            ui.stamp(seat.point() + (0.26 * side).max(space::S), slot + 1, label);
        }
        let outline = Hexagon::new(rect.center(), 0.6 * side, Orientation::Flat);
        let arrival = ui.progress(dealt_at + DEAL_GAP * slot as f64, DEAL_SECONDS);
        if run.tray[slot].is_none() || away == Some(slot) {
            ui.hexagon(outline, Brush::outline(theme.board.ink.alpha(0.16), 0.06 * side));
        } else if arrival > 0.0 {
            let at = rect.center()
                + side * vec2(1.2 * (1.0 - ease::cubic_out(arrival)), SEAT - RAISE * raised / 2.0);
            let size = Vec2::splat(0.3 + 0.7 * ease::back_out(arrival));
            ui.scaled(at, size, |ui| Pile { tiles: &tiles(run, slot), at, side }.draw(ui));
        }
    }
}

/// Draws the stack that is being dragged or is flying home, above everything else.
pub fn draw_travelling(ui: &mut Ui, field: &Field, run: &Run, hand: &Hand) {
    if let Some((slot, at)) = travelling(ui, field, hand) {
        let side = field.grid.side;
        let pile = Pile { tiles: &tiles(run, slot), at, side };
        Pile { at: at + vec2(0.0, 2.0 * RAISE * side), ..pile }.draw_shadow(ui);
        pile.draw_body(ui);
        pile.draw_label(ui);
    }
}

pub fn tiles(run: &Run, slot: usize) -> Vec<Color> {
    run.tray[slot].iter().flat_map(|stack| stack.tiles()).collect()
}

/// The slot of the stack that is out of the tray, and where it is.
fn travelling(ui: &mut Ui, field: &Field, hand: &Hand) -> Option<(usize, Vec2)> {
    let (Drag { slot, place, .. }, outwards) = match (hand.drag, hand.missed) {
        (Some(drag @ Drag { lifted_at: Some(start), .. }), _) => {
            (drag, ease::quad_out(ui.progress(start, LIFT_SECONDS)))
        }
        (_, Some((drag, start))) => {
            let home = ui.progress(start, duration::NORMAL);
            (home < 1.0).then(|| (drag, 1.0 - ease::cubic_out(home)))?
        }
        _ => return None,
    };
    Some((slot, field.slots()[slot].center().lerp(field.grid.point(place), outwards)))
}
