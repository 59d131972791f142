//! The win-chance graph. It follows the players, so a swap of colours is no jump.

use crate::app::board::{Look, stone_color};
use crate::hex::Color;
use crate::hex::study::review::{Review, Severity};
use crate::ui::{Brush, Control, Icon, Layout, Rect, Role, Tint, Ui, Vec2, metric, space, vec2};
use crate::words::say;

/// Longer games are sampled, since there is no room to show more.
const MOST_POINTS: usize = 160;
/// Keeps a decided game's curve off the frame.
const MARGIN: f32 = 5.0;

/// Draws the graph with a cursor at `index`. Returns the move that the player dragged it to.
pub fn show(ui: &mut Ui, rect: Rect, review: &Review, index: usize, look: Look) -> Option<usize> {
    let turns = review.turns();
    let (last, plot) = (turns.len() - 1, rect.inset_xy(space::S, space::XS));
    let mut chosen = index as i32;
    let moved = ui.scrubber(rect, plot, say!("review-graph"), &mut chosen, 0..=last as i32);

    let seat = turns[last].position.seat_of(Color::Red);
    let x_of = |index: usize| plot.x + plot.w * index as f32 / last.max(1) as f32;
    let point = |index: usize| {
        let chance = f32::from(turns[index].verdict.as_ref()?.percent(seat)) / 100.0;
        Some(vec2(x_of(index), plot.bottom() - MARGIN - chance * (plot.h - 2.0 * MARGIN)))
    };
    let sampled = (0..last).step_by(last.div_ceil(MOST_POINTS).max(1)).chain([last]);
    let curve: Vec<Vec2> = sampled.map_while(point).collect();

    let theme = ui.theme;
    ui.rounded(rect, space::S, theme.well);
    areas(ui, plot, &curve, look);
    let middle = plot.center().y;
    if !curve.is_empty() {
        ui.line(vec2(plot.x, middle), vec2(plot.right(), middle), 1.0, theme.ink.alpha(0.25));
    }
    ui.polyline(&curve, 1.5, theme.ink);
    // What is still rough stays pale; the careful pass uncovers it from the right.
    if let Some(rough) = turns.iter().rposition(|turn| !turn.is_settled()) {
        ui.rounded(Rect { w: x_of(rough) - plot.x, ..plot }, 0.0, theme.well.alpha(0.55));
    }
    if !curve.is_empty() {
        ui.line(vec2(x_of(index), rect.y), vec2(x_of(index), rect.bottom()), 2.0, theme.ink);
    }
    for (index, turn) in turns.iter().enumerate() {
        if let Some((mistake, at)) = turn.mistake.as_ref().zip(point(index)) {
            marker(ui, at, mistake.severity);
        }
    }
    moved.then_some(chosen as usize)
}

/// Red's share lies under the curve and Blue's above it.
fn areas(ui: &mut Ui, plot: Rect, curve: &[Vec2], look: Look) {
    let [first, .., last] = curve else { return };
    for (color, edge) in [(Color::Red, plot.bottom()), (Color::Blue, plot.y)] {
        let outline = [curve, &[vec2(last.x, edge), vec2(first.x, edge)]].concat();
        ui.polygon(outline, ui.theme.well.mix(stone_color(&ui.theme, look, color), 0.62));
    }
}

/// Size tells the severities apart.
fn marker(ui: &mut Ui, at: Vec2, severity: Severity) {
    let radius = match severity {
        Severity::Slip => 2.5,
        Severity::Mistake => 3.7,
        Severity::Blunder => 5.0,
    };
    ui.circle(at, radius + 1.5, ui.theme.black);
    ui.circle(at, radius, ui.theme.accent);
}

/// A ring that fills as the review goes on, around a button to stop or resume it.
pub fn progress_button(ui: &mut Ui, rect: Rect, review: &Review, stopped: bool) -> bool {
    const RING: f32 = 3.0;
    const TOP: f32 = -0.25;
    let share = review.share_done();
    let label = match review.is_sketched() {
        true => say!("review-toggle", stopped, percent = (100.0 * share).round() as u8),
        false => say!("review-toggle-sketching", stopped),
    };
    let control = Control::new(Role::Button, label).key("progress");
    let response = ui.control(rect, control);
    ui.highlight(rect, response);
    let (theme, center, radius) =
        (ui.theme, rect.center(), metric::TOUCH / 2.0 - space::XS - RING / 2.0);
    ui.circle(center, radius, Brush::outline(theme.ink.alpha(0.15), RING));
    ui.arc(center, radius, (TOP, TOP + share), RING, theme.accent_side);
    if stopped {
        ui.icon(Icon::PLAY, center, space::L, theme.ink);
    } else {
        ui.rounded(Rect::around(center, Vec2::splat(space::M)), 2.0, theme.ink);
    }
    response.clicked
}
