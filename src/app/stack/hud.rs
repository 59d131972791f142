//! What surrounds the board in play: the score, the line of advice and the tools.

use super::hand::{Action, Holding};
use super::places::Places;
use super::stage::Stage;
use super::{goals, words};
use crate::stack::hint::Move;
use crate::stack::run::{Mode, Run, Status};
use crate::stack::{Color, daily, endless};
use crate::ui::{
    Brush, Button, Icon, Layout, Rect, Style, Tint, Ui, Vec2, duration, metric, space, text_height,
    vec2,
};
use crate::words::{Text, say};

pub const TOOLS_HEIGHT: f32 = metric::BUTTON + space::XS;
/// How much the score grows while a hundred points or more are rolling in.
const SCORE_SWELL: f32 = 0.2;
const METER_HEIGHT: f32 = 12.0;

/// For each colour, the point that its cleared tiles fly to, if they count.
pub type Targets = [Option<Vec2>; Color::ALL.len()];

/// The card that says how a game stands, as far as the stage has shown it. It holds back some
/// points of `bonus` too.
pub fn standing(ui: &mut Ui, places: &Places, run: &Run, stage: &Stage, bonus: u32) -> Targets {
    ui.card(places.card);
    if let Some(design) = run.design() {
        return goals::show(ui, places, run, design, stage);
    }
    let (tiles, points) = stage.pending();
    [Some(scoreboard(ui, places, run, (tiles, points + bonus))); _]
}

/// The tiles, the score and the time over a bar. Returns the end of what is filled.
fn scoreboard(ui: &mut Ui, places: &Places, run: &Run, pending: (u32, u32)) -> Vec2 {
    let (cleared, score) = (run.cleared - pending.0, run.score - pending.1);
    let mut row = places.score();
    let meter = row.cut_bottom(METER_HEIGHT);
    row.cut_bottom(space::XS);
    let ([tiles, points, time], large, small) = if places.is_roomy {
        let mut line = row.cut_bottom(Style::BODY.line_height());
        let time = line.cut_right(line.w / 3.0);
        ([line, row, time], Style::DISPLAY, Style::BODY.bold().muted())
    } else {
        let middle = (Style::TITLE.least_width(score) + space::XS).max(row.w / 3.0);
        let tiles = row.cut_left((row.w - middle) / 2.0);
        ([tiles, row.cut_left(middle), row], Style::TITLE, Style::CAPTION.bold())
    };
    ui.text(tiles, words::progress(run, cleared), small);

    // Keyed by the deal, so that a fresh board starts from its own figures.
    let game = (run.dealer.key, run.stacks_played() == 0);
    let rolling = ui.glide(("score", game), score as f32, duration::SLOW).round() as u32;
    ui.describe(points, say!("stack-score", points = score));
    let swell = 1.0 + SCORE_SWELL * (score.abs_diff(rolling) as f32 / 100.0).min(1.0);
    ui.scaled(points.center(), Vec2::splat(swell), |ui| {
        ui.lettering(points, rolling, large.centered());
    });
    ui.text(time, words::clock(run.seconds), small.right());

    let laps = match run.mode {
        Mode::Levels { level, .. } => (cleared as f32 / level.quota as f32).min(1.0),
        Mode::Daily { .. } => run.stacks_played() as f32 / daily::STACKS as f32,
        _ => cleared as f32 / endless::REFILL_EVERY as f32,
    };
    let laps = ui.glide(("laps", game), laps, duration::SLOW);
    let filled = if run.mode == Mode::Endless { laps.fract() } else { laps };
    ui.meter(meter, filled, ui.theme.accent);
    vec2(meter.x + meter.w * filled, meter.center().y)
}

/// A line or two of advice or news, in the largest size that fits.
pub fn note(ui: &mut Ui, rect: Rect, text: Text, urgent: bool) {
    let color = if urgent { ui.theme.ink } else { ui.theme.muted };
    let [large, small] =
        [Style::BODY, Style::CAPTION].map(|style| style.bold().color(color).centered());
    let fits = text_height(&text, rect.w - 2.0 * space::M, large) + space::XS <= rect.h;
    let style = if fits { large } else { small };
    let mut inside = plaque(ui, rect, &text, style);
    ui.paragraph(&mut inside, text, style);
}

/// Keeps a paragraph clear of the scenery. Returns the room for it.
fn plaque(ui: &mut Ui, rect: Rect, text: &Text, style: Style) -> Rect {
    let width = (style.width(text) + 1.0).min(rect.w - 2.0 * space::M);
    let mut inside = Rect::around(rect.center(), vec2(width, text_height(text, width, style)));
    // One that is too tall grows downwards, away from the card.
    inside.y = inside.y.max(rect.y + space::XS);
    let margin = if inside.h + 2.0 * space::M < rect.h { space::XS } else { 1.0 };
    ui.rounded(inside.inset_xy(-space::M, -margin), metric::CORNER, ui.theme.card);
    inside
}

/// A reminder of the keys, for a player at a desk.
pub fn keys(ui: &mut Ui, places: &Places, run: &Run) {
    if places.keys.h > 0.0 && !ui.using_touch() {
        let (text, style) = (words::keys(run.mode), Style::CAPTION.centered());
        let mut inside = plaque(ui, places.keys, &text, style);
        ui.wrapped_lettering(&mut inside, text, style);
    }
}

/// The mode's tools, each with how many are left.
pub fn tools(ui: &mut Ui, row: Rect, run: &Run, holding: Holding) -> Option<Action> {
    let (stock, is_puzzle) = (run.stock, matches!(run.mode, Mode::Puzzle(_)));
    let tools = [
        run.design().map(|_| (Action::Undo, Icon::UNDO, say!("stack-undo"), None)),
        (!is_puzzle).then(|| {
            (Action::ToggleHammer, Icon::HAMMER, say!("stack-hammer"), Some(stock.hammers))
        }),
        (!is_puzzle)
            .then(|| (Action::Redeal, Icon::REFRESH, say!("stack-redeal"), Some(stock.redeals))),
        Some((Action::Hint, Icon::HINT, say!("stack-hint"), Some(stock.hints))),
    ];
    let places = row.split_columns(tools.iter().flatten().count(), space::S);
    let mut chosen = None;
    for ((action, icon, tool, left), rect) in tools.into_iter().flatten().zip(places) {
        let urged = match action {
            Action::ToggleHammer => run.status() == Status::NeedsHammer && stock.hammers > 0,
            Action::Redeal => run.hint == Some(Move::Redeal),
            _ => false,
        };
        if urged {
            let ring = Brush::outline(ui.theme.hint, 3.0);
            ui.rounded(rect.inset(-space::XS), metric::CORNER + space::XS, ring);
        }
        let mut button = Button::tool(icon, &tool);
        if let Some(left) = left {
            button = button.badge(left).label(say!("stack-tool-left", tool, left));
        }
        if action == Action::ToggleHammer {
            button = button.selected(holding == Holding::Hammer);
        }
        let usable = left.map_or(run.can_take_back(), |left| left > 0)
            || action == Action::Hint && run.hint.is_some();
        if button_on_scenery(ui, rect, button, usable) {
            chosen = Some(action);
        }
    }
    chosen
}

/// A disabled button is only a tint, which needs something plain under it.
pub fn button_on_scenery(ui: &mut Ui, rect: Rect, button: Button, enabled: bool) -> bool {
    if !enabled {
        let face = Rect { y: rect.y + 1.5, h: rect.h - metric::DEPTH, ..rect };
        ui.rounded(face, metric::CORNER, ui.theme.card.alpha(0.8));
    }
    ui.button(rect, button.enabled(enabled))
}
