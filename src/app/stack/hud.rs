//! What surrounds the board in play: its layout, the score, the line of advice and the tools.

use super::geometry::Field;
use super::hand::{Action, Holding};
use super::words;
use crate::stack::hint::Hint;
use crate::stack::run::{Mode, Run, Status};
use crate::stack::{Board, daily, endless};
use crate::ui::{
    Brush, Button, Icon, Layout, Rect, Style, Ui, Vec2, duration, metric, space, text_height,
};
use crate::words::{Text, say};

const SCORE_HEIGHT: f32 = 42.0;
/// How much the score grows while a hundred points or more are rolling in.
const SCORE_SWELL: f32 = 0.2;
const METER_HEIGHT: f32 = 12.0;
const NOTE_HEIGHT: f32 = 40.0;
const RESULT_HEIGHT: f32 = 148.0;
const PANEL_WIDTH: f32 = 330.0;
const PANEL_HEIGHT: f32 = 440.0;
const CARD_HEIGHT: f32 = 128.0;
const KEYS_HEIGHT: f32 = 64.0;
/// The board with its tray is this much as wide as it is tall.
const FIELD_SHAPE: f32 = 0.74;

/// Where each part of the play screen goes.
pub struct Places {
    pub header: Rect,
    /// A card behind the score, where there is room for one.
    card: Option<Rect>,
    score: Rect,
    pub note: Rect,
    pub field: Field,
    pub tools: Rect,
    /// Has no height where there is no room to list the keys.
    keys: Rect,
    /// Covers the tools and, when upright, the tray.
    pub result: Rect,
}

impl Places {
    pub fn new(ui: &Ui, board: &Board) -> Self {
        let mut area = ui.area();
        area.cut_bottom(space::S);
        if ui.is_landscape() { Self::side_by_side(area, board) } else { Self::upright(area, board) }
    }

    fn upright(area: Rect, board: &Board) -> Self {
        let mut area = area.narrowed(metric::COLUMN + 2.0 * space::XXL);
        let header = area.cut_top(metric::HEADER - space::S);
        let score = area.cut_top(SCORE_HEIGHT).inset_xy(space::L, 0.0);
        let note = area.cut_top(NOTE_HEIGHT).inset_xy(space::L, 0.0);
        let mut result = area.inset_xy(space::M, 0.0);
        let tools = area.cut_bottom(metric::BUTTON + space::XS).inset_xy(space::L, 0.0);
        area.cut_bottom(space::M);
        let field = Field::fit(area.inset_xy(space::S, 0.0), board);
        // On a tall screen the advice stays close to the board.
        let note = note.offset(Vec2::Y * (field.board.y - note.bottom()) / 2.0);
        let result = result.cut_bottom((result.bottom() - field.tray.y).max(RESULT_HEIGHT));
        let result = result.centered(result.w, RESULT_HEIGHT + space::XL);
        Self {
            header,
            card: None,
            keys: Rect::default(),
            score,
            note,
            field,
            tools: tools.narrowed(field.tray.w.max(PANEL_WIDTH)),
            result,
        }
    }

    fn side_by_side(mut area: Rect, board: &Board) -> Self {
        area.cut_top(space::S);
        let margin = (0.03 * area.h).floor();
        let mut area = area.narrowed(PANEL_WIDTH + 2.0 * margin + FIELD_SHAPE * area.h);
        let mut panel =
            area.cut_left(PANEL_WIDTH.min(area.w / 2.0)).centered(PANEL_WIDTH, PANEL_HEIGHT);
        area.cut_left(2.0 * margin);
        let header = panel.cut_top(metric::HEADER - space::S);
        panel = panel.inset_xy(space::M, 0.0);
        let card = panel.cut_top(CARD_HEIGHT);
        panel.cut_top(space::M);
        let result = Rect { h: panel.h.min(RESULT_HEIGHT + space::XL), ..panel };
        let keys = panel.cut_bottom(if area.h > PANEL_HEIGHT { KEYS_HEIGHT } else { 0.0 });
        let tools = panel.cut_bottom(metric::ROW);
        let field = Field::fit(area.inset_xy(0.0, margin - space::S), board);
        let score = card.inset(space::L + space::XS);
        Self { header, card: Some(card), score, note: panel, field, tools, keys, result }
    }

    pub fn meter(&self) -> Rect {
        Rect { y: self.score.bottom() - METER_HEIGHT, h: METER_HEIGHT, ..self.score }
    }
}

/// The tiles, the score and the time over a bar. `pending` is what the replay has yet to show.
/// Returns how full the bar is.
pub fn scoreboard(ui: &mut Ui, places: &Places, run: &Run, pending: (u32, u32)) -> f32 {
    let (cleared, score) = (run.cleared - pending.0, run.score - pending.1);
    let mut row = places.score;
    row.cut_bottom(METER_HEIGHT + space::XS);
    let ([tiles, points, time], large, small) = if let Some(card) = places.card {
        ui.card(card);
        let mut line = row.cut_bottom(Style::BODY.line_height());
        let time = line.cut_right(line.w / 3.0);
        ([line, row, time], Style::DISPLAY, Style::BODY.bold().muted())
    } else {
        (row.columns(0.0), Style::TITLE, Style::CAPTION.bold())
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
        Mode::Endless => cleared as f32 / endless::REFILL_EVERY as f32,
        Mode::Daily { .. } => run.stacks_played() as f32 / daily::STACKS as f32,
    };
    let laps = ui.glide(("laps", game), laps, duration::SLOW);
    let filled = if run.mode == Mode::Endless { laps.fract() } else { laps };
    ui.meter(places.meter(), filled, ui.theme.accent);
    filled
}

/// A line or two of advice or news, in the largest size that fits.
pub fn note(ui: &mut Ui, rect: Rect, text: Text, urgent: bool) {
    let color = if urgent { ui.theme.ink } else { ui.theme.muted };
    let [large, small] =
        [Style::BODY, Style::CAPTION].map(|style| style.bold().color(color).centered());
    let style = if text_height(&text, rect.w, large) <= rect.h { large } else { small };
    ui.paragraph(&mut rect.centered(rect.w, text_height(&text, rect.w, style)), text, style);
}

/// A reminder of the keys, for a player at a desk.
pub fn keys(ui: &mut Ui, places: &Places) {
    let mut rect = places.keys;
    if rect.h > 0.0 && !ui.using_touch() {
        rect.cut_top(space::XL);
        ui.wrapped_lettering(&mut rect, say!("stack-keys"), Style::CAPTION.centered());
    }
}

/// The hammer, Redeal and the hint, each with how many are left.
pub fn tools(ui: &mut Ui, row: Rect, run: &Run, holding: Holding) -> Option<Action> {
    let stock = run.stock;
    let tools = [
        (Action::ToggleHammer, Icon::HAMMER, say!("stack-hammer"), stock.hammers),
        (Action::Redeal, Icon::REFRESH, say!("stack-redeal"), stock.redeals),
        (Action::Hint, Icon::HINT, say!("stack-hint"), stock.hints),
    ];
    let mut chosen = None;
    for ((action, icon, tool, left), rect) in tools.into_iter().zip(row.columns::<3>(space::M)) {
        let urged = match action {
            Action::ToggleHammer => run.status() == Status::NeedsHammer,
            Action::Redeal => run.hint == Some(Hint::Redeal),
            _ => false,
        };
        if urged {
            ui.rounded(
                rect.inset(-space::XS),
                metric::CORNER + space::XS,
                Brush::outline(ui.theme.hint, 3.0),
            );
        }
        let usable = left > 0 || action == Action::Hint && run.hint.is_some();
        let mut button = Button::tool(icon, &tool).badge(left).enabled(usable);
        if action == Action::ToggleHammer {
            button = button.selected(holding == Holding::Hammer);
        }
        if ui.button(rect, button.label(say!("stack-tool-left", tool, left))) {
            chosen = Some(action);
        }
    }
    chosen
}
