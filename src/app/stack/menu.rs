//! The choice of mode, with each one's saved game and records.

use super::launch::Launcher;
use super::pile::Pile;
use super::planner::Planner;
use super::{poster, words};
use crate::app::{Context, Go};
use crate::date::Date;
use crate::player::stack::{DailyScores, Kind, Progress, Reach, Records};
use crate::stack::run::{Mode, Run};
use crate::stack::{Color, Order, journey};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const EMBLEM: f32 = 56.0;
/// A narrower window has one column of cards.
const NARROWEST: f32 = 640.0;
const WIDEST: f32 = 1000.0;
/// Beside the other modes, the Journey's card is no taller than this.
const TALLEST_POSTER: f32 = 620.0;

pub struct Menu {
    /// For the next run of levels.
    seed: u32,
    planner: Planner,
    launcher: Launcher,
}

impl Menu {
    pub fn new(seed: u32) -> Self {
        Self { seed, planner: Planner::default(), launcher: Launcher::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        self.planner.expect(&[self.first_level(), Order::daily(cx.today)], cx);
        let is_wide = ui.is_landscape() && ui.area().w >= NARROWEST;
        let mut page =
            ui.area().narrowed(if is_wide { WIDEST } else { metric::COLUMN + 2.0 * space::L });
        let [help] = ui.header(page.cut_top(metric::HEADER), say!("stack"));
        if ui.button(help, Button::symbol(Icon::HELP, say!("stack-rules")).quiet()) {
            cx.go(Go::StackRules);
        }
        let mut page = page.inset_xy(space::L, 0.0);
        let is_main = progress.latest().is_none_or(|run| Kind::of(run) == Kind::Journey);
        if is_wide {
            let mut left = page.cut_left((page.w - space::L) / 2.0).inset_xy(0.0, space::S);
            poster::show(ui, left.cut_top(TALLEST_POSTER), progress, is_main, cx);
            page.cut_left(space::L);
        }
        ui.scroll("modes", page, |ui, flow| {
            if !is_wide {
                let height = poster::HEIGHT.min(page.h - space::XXL);
                poster::show(ui, flow.cut_top(height), progress, is_main, cx);
                flow.cut_top(space::M);
            }
            for kind in [Kind::Daily, Kind::Puzzle, Kind::Levels, Kind::Endless] {
                ui.panel(flow, |ui, flow| {
                    describe(ui, flow, kind, progress, cx.today);
                    self.buttons(ui, flow.cut_top(metric::TOUCH + space::XS), kind, progress, cx);
                });
                flow.cut_top(space::M);
            }
            ui.paragraph(flow, say!("stack-storage"), Style::CAPTION.centered());
        });
        self.launcher.ask(ui, progress, cx);
    }

    fn first_level(&self) -> Order {
        Order::Level { number: 1, seed: self.seed }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        kind: Kind,
        progress: &mut Progress,
        cx: &mut Context,
    ) {
        if kind == Kind::Daily {
            let calendar = Button::symbol(Icon::CALENDAR, say!("stack-calendar"));
            if ui.button(row.cut_right(metric::BUTTON), calendar) {
                cx.go(Go::StackCalendar);
            }
            row.cut_right(space::M);
        }
        let saved = progress
            .unfinished(kind)
            .or_else(|| progress.daily_of(cx.today).filter(|_| kind == Kind::Daily))
            .filter(|_| kind != Kind::Puzzle);
        let is_main = progress.latest().map(Kind::of) == Some(kind);
        let button = |ui: &mut Ui, rect, action: Text, main: bool| {
            let label = say!("stack-mode-button", action = &action, mode = name(kind));
            let button = Button::new(action).label(label);
            ui.button(rect, if main { button.primary() } else { button })
        };
        let Some(run) = saved else {
            if button(ui, row, say!("stack-play"), is_main) {
                self.start(kind, progress, cx);
            }
            return;
        };
        let unfinished = progress.unfinished(kind).is_some();
        let [left, right] = row.columns(space::M);
        if button(
            ui,
            left,
            if unfinished { say!("stack-continue") } else { say!("stack-result") },
            is_main,
        ) {
            cx.go(Go::StackGame(kind));
        }
        let again = match run.mode {
            Mode::Daily { date, .. } if date != cx.today => say!("stack-play-today"),
            Mode::Daily { .. } => say!("stack-play-again"),
            _ => say!("stack-new-game"),
        };
        if button(ui, right, again, false) {
            self.start(kind, progress, cx);
        }
    }

    fn start(&mut self, kind: Kind, progress: &mut Progress, cx: &mut Context) {
        let run = match kind {
            Kind::Levels => self.planner.take(self.first_level()).start(0),
            Kind::Endless => Run::new(Mode::Endless, self.seed),
            Kind::Daily => self.planner.take(Order::daily(cx.today)).start(0),
            Kind::Journey => return cx.go(Go::StackMap),
            Kind::Puzzle => return cx.go(Go::StackPuzzles),
        };
        self.seed = cx.seed() as u32;
        self.launcher.start(run, progress, cx);
    }
}

fn name(kind: Kind) -> Text {
    match kind {
        Kind::Levels => say!("stack-levels"),
        Kind::Endless => say!("stack-relaxed-endless"),
        Kind::Daily => say!("stack-daily"),
        Kind::Journey => say!("stack-journey"),
        Kind::Puzzle => say!("stack-puzzles"),
    }
}

fn describe(ui: &mut Ui, flow: &mut Rect, kind: Kind, progress: &Progress, today: Date) {
    use Color::*;
    let (pitch, tiles): (_, &[Color]) = match kind {
        Kind::Levels => (say!("stack-levels-pitch"), &[Blue, Blue, Yellow, Red, Red, Red]),
        Kind::Endless => {
            (say!("stack-endless-pitch"), &[Pink, Purple, Purple, Green, Green, Green, Green])
        }
        Kind::Daily => (say!("stack-daily-pitch"), &[Orange, Orange, Orange, Cyan, Cyan, Yellow]),
        Kind::Journey | Kind::Puzzle => {
            (say!("stack-puzzles-pitch"), &[Green, Yellow, Yellow, Purple, Purple])
        }
    };
    let mut words = *flow;
    let emblem = words.cut_left(EMBLEM + space::M).cut_top(EMBLEM).cut_left(EMBLEM);
    Pile { tiles, at: emblem.center(), side: 0.6 * EMBLEM }.draw(ui);
    ui.heading(words.cut_top(Style::LEAD.line_height()), name(kind), Style::LEAD);
    ui.paragraph(
        &mut words,
        progress.unfinished(kind).map_or(pitch, words::standing),
        Style::CAPTION,
    );
    for record in records(kind, &progress.records, today).into_iter().flatten() {
        ui.paragraph(&mut words, record, Style::CAPTION.bold().color(ui.theme.accent_ink));
    }
    flow.cut_top((words.y - flow.y).max(EMBLEM) + space::M);
}

/// Up to two lines of a mode's results.
fn records(kind: Kind, records: &Records, today: Date) -> [Option<Text>; 2] {
    let &Records { best_run: best, last_run: last, best_endless, .. } = records;
    match kind {
        Kind::Levels => {
            let latest = |Reach { level, score }| say!("stack-last-run", level, points = score);
            [
                last.map(|_| say!("stack-best-run", level = best.level, points = best.score)),
                last.filter(|&last| last != best).map(latest),
            ]
        }
        Kind::Endless => {
            [(best_endless > 0).then(|| say!("stack-best-endless", points = best_endless)), None]
        }
        Kind::Daily => {
            let line = |&DailyScores { first, best, par }| say!("stack-today", first, best, par);
            let days = records.streak(today).current;
            [records.dailies.get(&today).map(line), (days > 0).then(|| say!("stack-streak", days))]
        }
        Kind::Journey | Kind::Puzzle => {
            let (solved, all) = (records.puzzles.len(), journey::PUZZLES);
            [(solved > 0).then(|| say!("stack-puzzles-solved", solved, all)), None]
        }
    }
}
