//! The tray under the board, and a stack on its way out of it or back.

use super::geometry::Field;
use super::hand::{Drag, Hand, Holding};
use super::pile::Pile;
use crate::stack::Color;
use crate::stack::hint::Move;
use crate::stack::run::Run;
use crate::ui::{
    Brush, Hexagon, Layout, Orientation, Style, Tint, Ui, Vec2, duration, ease, space, vec2,
};
use crate::words::{Text, say};

/// Each dealt stack slides in this long after the one before.
const DEAL_GAP: f64 = 0.07;
const DEAL_SECONDS: f64 = 0.3;
const LIFT_SECONDS: f64 = 0.08;
/// How far below the middle of its slot a stack sits, in cell sides.
const SEAT: f32 = 0.04;
/// How far a selected stack rises, and how far a dragged one hangs over its shadow, in cell sides.
const RAISE: f32 = 0.16;

/// Draws the tray with the stacks that are at home, which were dealt at `dealt_at`.
pub fn draw(ui: &mut Ui, field: &Field, run: &Run, hand: &Hand, dealt_at: f64) {
    let (theme, side) = (ui.theme, field.grid.side);
    let (corner, colors) = (0.5 * side, theme.board);
    let frame = field.tray.inset(-0.07 * side);
    let below = |depth: f32| frame.offset(vec2(0.0, depth * side));
    ui.rounded(below(0.22), corner, Brush::soft(theme.black.alpha(0.25), 0.2 * side));
    ui.rounded(below(0.12), corner, colors.slab_side);
    ui.rounded(frame, corner, colors.slab);
    let floor = Brush::gradient(colors.cell.darker(0.15), colors.cell.lighter(0.1));
    ui.rounded(field.tray.inset(0.04 * side), 0.8 * corner, floor);
    draw_queue(ui, field, run);
    let away = travelling(ui, field, hand).map(|(slot, _)| slot);
    for (slot, rect) in field.slots().into_iter().enumerate() {
        let held = hand.slot() == Some(slot) && away != Some(slot);
        let raised = ui.glide(("raised", slot), f32::from(held), duration::QUICK);
        let seat = rect.inset(0.1 * side);
        if raised > 0.0 {
            ui.rounded(seat, 0.8 * corner, colors.ink.alpha(0.16 * raised));
            ui.rounded(seat, 0.8 * corner, Brush::outline(colors.ink.alpha(raised), 0.07 * side));
        }
        let is_hinted =
            matches!(run.hint, Some(Move::Place { slot: hinted, .. }) if hinted == slot);
        if is_hinted && hand.holding != Holding::Hammer {
            ui.rounded(seat, 0.8 * corner, Brush::outline(theme.hint, 0.11 * side));
        }
        if ui.using_keyboard() {
            let label = Style::CAPTION.bold().color(colors.ink);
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

/// The stacks that a puzzle deals next, smaller, under the tray.
fn draw_queue(ui: &mut Ui, field: &Field, run: &Run) {
    const SCALE: f32 = 0.76;
    let stacks = Vec::from_iter(run.stacks_to_come().iter().flatten());
    if stacks.is_empty() {
        return;
    }
    let (side, mut row) = (SCALE * field.grid.side, field.queue);
    row.cut_top(0.3 * side);
    let caption = 2.6 * side;
    let mut row = row.narrowed(caption + (1.9 * stacks.len() as f32 + 0.4) * side);
    let list = Text::join(stacks.iter().map(|&stack| stack.into()), |first, next| {
        say!("stack-example-stacks", first, next)
    });
    ui.describe(row, say!("stack-to-come-label", stacks = list));
    ui.rounded(row, 0.5 * side, ui.theme.card);
    ui.lettering(row.cut_left(caption), say!("stack-to-come"), Style::CAPTION.bold().centered());
    for stack in stacks {
        let at = row.cut_left(1.9 * side).center();
        Pile { tiles: &Vec::from_iter(stack.tiles()), at, side }.draw(ui);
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
