//! The move list.

use super::Shown;
use crate::app::board;
use crate::app::play::words;
use crate::hex::{Cell, Move};
use crate::player::Contest;
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, space};
use crate::words::say;

/// The height of a row of moves.
pub const LINE: f32 = 26.0;
const NARROWEST_ENTRY: f32 = 70.0;
const TOKEN_RADIUS: f32 = 7.0;

/// For each numbered move, where its stone now stands, if it has one.
pub fn stones(contest: &Contest) -> Vec<Option<Cell>> {
    let mut stones: Vec<Option<Cell>> = Vec::new();
    for step in words::numbered_moves(contest) {
        let mirrored =
            stones.last_mut().filter(|_| *step == Move::SwapPieces).and_then(Option::take);
        stones.push(step.cell().or(mirrored.map(Cell::transposed)));
    }
    // A setup may have taken stones away.
    let is_there = |&cell: &Cell| contest.game().board().get(cell).is_some();
    stones.into_iter().map(|cell| cell.filter(is_there)).collect()
}

/// As many of the latest moves as fit.
pub fn draw_latest(ui: &mut Ui, mut rect: Rect, shown: &Shown) {
    let (count, rows, columns) =
        (words::numbered_moves(shown.contest).count(), (rect.h / LINE) as usize, columns(rect));
    // Several rows scroll by whole rows, so that each colour keeps its columns.
    let step = if rows > 1 { columns } else { 1 };
    draw_from(ui, &mut rect, count.saturating_sub(rows * columns).next_multiple_of(step), shown);
}

/// The moves after the first `skipped`, cut from the top of `flow`.
pub fn draw_from(ui: &mut Ui, flow: &mut Rect, skipped: usize, shown: &Shown) {
    let moves: Vec<(usize, &Move)> =
        (1..).zip(words::numbered_moves(shown.contest)).skip(skipped).collect();
    let columns = columns(*flow);
    for row in moves.chunks(columns) {
        for (&(number, step), mut rect) in
            row.iter().zip(flow.cut_top(LINE).split_columns(columns, 0.0))
        {
            let notation = match step {
                Move::SwapPieces => board::words::step(&Move::SwapSides),
                _ => board::words::step(step),
            };
            ui.control(
                rect,
                Control::new(Role::Text, say!("game-move", number, step = &notation)).key(number),
            );
            ui.lettering(rect.cut_left(space::XL), number, Style::CAPTION.right());
            if let Move::Place(color, _) = *step {
                board::token(
                    ui,
                    rect.cut_left(2.0 * TOKEN_RADIUS + space::XS).center(),
                    TOKEN_RADIUS,
                    shown.look,
                    color,
                );
            } else {
                rect.cut_left(space::XS);
            }
            ui.lettering(rect, notation, Style::CAPTION.bold().color(ui.theme.ink));
        }
    }
}

/// An even number, so that turns line up.
fn columns(rect: Rect) -> usize {
    2 * ((rect.w / (2.0 * NARROWEST_ENTRY)) as usize).max(1)
}
