//! The daily puzzles of a month, any of which can still be played, with streaks and statistics.

use super::ending::{kept_result_line, result_line};
use super::launch::Launcher;
use super::{star, words};
use crate::app::Context;
use crate::date::Date;
use crate::player::stack::{DailyScores, Progress, Records};
use crate::stack::Order;
use crate::ui::{
    Brush, Button, Control, Icon, Layout, Rect, Role, Style, Tint, Ui, metric, space, vec2,
};
use crate::words::{Text, say};

const WEEK: usize = 7;
/// The calendar goes back this far, or to the first puzzle played.
const MONTHS_BACK: i32 = 12;
const WIDEST: f32 = 860.0;
const FIGURE_HEIGHT: f32 = 62.0;

pub struct Calendar {
    /// The month shown is this day's.
    selected: Date,
    launcher: Launcher,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self { selected: today, launcher: Launcher::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        let is_wide = ui.is_landscape() && ui.area().w >= 2.0 * WEEK as f32 * metric::TOUCH + 80.0;
        let mut page = ui.area().narrowed(if is_wide { WIDEST } else { metric::COLUMN });
        let [] = ui.header(page.cut_top(metric::HEADER), say!("stack-calendar"));
        self.selected = self.selected.min(cx.today);
        ui.scroll("calendar", page.inset_xy(space::L, 0.0), |ui, flow| {
            if is_wide {
                let [mut left, mut right] = flow.columns(space::XL);
                self.month(ui, &mut left, &progress.records, cx.today);
                self.day(ui, &mut right, progress, cx);
                statistics(ui, &mut right, &progress.records, cx.today);
                flow.cut_top(left.y.max(right.y) - flow.y);
            } else {
                self.month(ui, flow, &progress.records, cx.today);
                self.day(ui, flow, progress, cx);
                statistics(ui, flow, &progress.records, cx.today);
            }
        });
        self.launcher.ask(ui, progress, cx);
    }

    fn month(&mut self, ui: &mut Ui, flow: &mut Rect, records: &Records, today: Date) {
        let first = self.selected.months_on(0);
        let earliest = records
            .dailies
            .keys()
            .next()
            .map_or(today, |&date| date)
            .min(today.months_on(-MONTHS_BACK));
        let mut bar = flow.cut_top(metric::TOUCH);
        let turns = [
            (
                bar.cut_left(metric::TOUCH),
                Icon::PREVIOUS,
                say!("stack-earlier-month"),
                -1,
                first > earliest,
            ),
            (
                bar.cut_right(metric::TOUCH),
                Icon::NEXT,
                say!("stack-later-month"),
                1,
                first.months_on(1) <= today,
            ),
        ];
        ui.heading(bar, month_name(first), Style::LEAD.centered());
        for (rect, icon, label, months, enabled) in turns {
            if ui.button(rect, Button::symbol(icon, label).quiet().enabled(enabled)) {
                self.selected = first.months_on(months);
                ui.announce(month_name(self.selected));
            }
        }
        // On the narrowest phone a week takes the margins too.
        let spill = (WEEK as f32 * metric::TOUCH - flow.w).max(0.0) / 2.0;
        let names = flow.cut_top(space::XL).inset_xy(-spill, 0.0).split_columns(WEEK, 0.0);
        for (weekday, rect) in names.enumerate() {
            ui.lettering(rect, say!("stack-weekday", weekday), Style::CAPTION.centered());
        }
        let mut grid = flow.inset_xy(-spill, 0.0);
        let height = (grid.w / WEEK as f32 - space::XS).clamp(metric::TOUCH, metric::ROW);
        let places =
            grid.cut_grid(first.weekday() + first.whole_month().count(), WEEK, height, 0.0);
        for (date, &rect) in first.whole_month().zip(&places[first.weekday()..]) {
            if day_button(ui, rect, date, date == self.selected, records, today) {
                self.selected = date;
            }
        }
        flow.cut_top(grid.y - flow.y + space::M);
    }

    fn day(&mut self, ui: &mut Ui, flow: &mut Rect, progress: &mut Progress, cx: &mut Context) {
        let date = self.selected;
        let (scores, saved) =
            (progress.records.dailies.get(&date).copied(), progress.daily_of(date));
        let under_way = saved.filter(|run| !run.has_ended());
        let play = ui.panel(flow, |ui, flow| {
            ui.heading(
                flow.cut_top(Style::LEAD.line_height()),
                say!("stack-daily-of", date),
                Style::LEAD,
            );
            let (action, line) = match (under_way, scores) {
                (Some(run), _) => (say!("stack-continue"), words::progress(run, run.cleared)),
                (None, Some(DailyScores { first, best, par })) => {
                    (say!("stack-play-again"), say!("stack-day-scores", first, best, par))
                }
                _ if date == cx.today => (say!("stack-play"), say!("stack-daily-pitch")),
                _ => (say!("stack-play"), say!("stack-day-missed")),
            };
            ui.paragraph(flow, line, Style::CAPTION);
            flow.cut_top(space::S);
            let mut row = flow.cut_top(metric::TOUCH + space::XS);
            let share = scores.map(|scores| (scores, row.cut_right((row.w + space::M) / 2.0)));
            let play = ui.button(row, Button::new(action).key("play the day").primary());
            if let Some((scores, mut rect)) = share {
                rect.cut_left(space::M);
                if ui.button(rect, Button::new(say!("stack-copy-result"))) {
                    let best_run = saved.filter(|run| run.has_ended() && run.score == scores.best);
                    let line = best_run.and_then(|run| result_line(run, &progress.records));
                    cx.copy(
                        line.unwrap_or(kept_result_line(date, scores)).to_string(),
                        say!("stack-result-copied"),
                    );
                }
            }
            play
        });
        flow.cut_top(space::M);
        if play {
            self.launcher.open(Order::daily(date).prepare().start(0), progress, cx);
        }
    }
}

fn month_name(date: Date) -> Text {
    say!("stack-month", month = date.month, year = Text::verbatim(date.year))
}

/// A day that made par has a star, and one that was played a tick.
fn day_button(
    ui: &mut Ui,
    rect: Rect,
    date: Date,
    is_selected: bool,
    records: &Records,
    today: Date,
) -> bool {
    let (theme, scores) = (ui.theme, records.dailies.get(&date));
    let result = scores.map_or(Text::NONE, |scores| words::against_par(scores.best, scores.par));
    let label = Text::list([date.into(), result]);
    let control = Control::new(Role::Toggle(is_selected), label).key(date).enabled(date <= today);
    let response = ui.control(rect, control);
    let (face, corner) = (rect.inset(2.5), space::M);
    let (fill, ink) = match scores {
        _ if date > today => (theme.table.alpha(0.0), theme.muted.alpha(0.5)),
        Some(_) if !records.late.contains(&date) => (theme.card.mix(theme.accent, 0.34), theme.ink),
        _ => (theme.card, theme.ink),
    };
    ui.rounded(face, corner, fill);
    ui.highlight(face, response);
    if is_selected {
        ui.rounded(face, corner, Brush::outline(theme.ink, 2.5));
    } else if date == today {
        ui.rounded(face, corner, Brush::outline(theme.accent_side, 2.0));
    }
    let (mark, raise) = (face.center() + vec2(0.0, 9.5), if scores.is_some() { 7.0 } else { 0.0 });
    ui.stamp(face.center() - vec2(0.0, raise), date.day, Style::BODY.bold().color(ink));
    match scores {
        Some(scores) if scores.best >= scores.par => star::draw(ui, mark, 7.0),
        Some(_) => ui.icon(Icon::CHECK, mark, 13.0, ink),
        None => {}
    }
    response.clicked
}

fn statistics(ui: &mut Ui, flow: &mut Rect, records: &Records, today: Date) {
    let (streak, played) = (records.streak(today), records.dailies.values());
    let made_par = |score: fn(&DailyScores) -> u32| {
        played.clone().filter(|day| score(day) >= day.par).count() as u32
    };
    let figures = [
        (say!("stack-current-streak"), streak.current),
        (say!("stack-longest-streak"), streak.longest),
        (say!("stack-days-played"), played.len() as u32),
        (say!("stack-par-made"), made_par(|day| day.best)),
        (say!("stack-par-first-try"), made_par(|day| day.first)),
        (say!("stack-best-day"), played.clone().map(|day| day.best).max().unwrap_or(0)),
    ];
    ui.panel(flow, |ui, flow| {
        let places = flow.cut_grid(figures.len(), 3, FIGURE_HEIGHT, space::XS);
        for ((name, figure), mut rect) in figures.into_iter().zip(places) {
            ui.describe(rect, say!("stack-figure", name = &name, figure));
            ui.lettering(rect.cut_top(30.0), figure, Style::TITLE.centered());
            let height = Style::CAPTION.fitted_height(&name, rect.w);
            ui.lettering(rect.cut_top(height), name, Style::CAPTION.centered());
        }
    });
}
