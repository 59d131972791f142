//! The choice of mode, with each one's saved game and records.

use super::pile::Pile;
use super::planner::Planner;
use super::words;
use crate::app::{Context, Go};
use crate::date::Date;
use crate::player::stack::{DailyScores, Kind, Progress, Reach, Records};
use crate::stack::run::{Mode, Run};
use crate::stack::{Color, Order};
use crate::ui::{Button, Confirm, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const EMBLEM: f32 = 56.0;

pub struct Menu {
    /// For the next run of levels.
    seed: u32,
    planner: Planner,
    /// The mode whose unfinished game the player has asked to replace.
    replacing: Option<Kind>,
}

impl Menu {
    pub fn new(seed: u32) -> Self {
        Self { seed, planner: Planner::default(), replacing: None }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        self.planner.expect(&[self.first_level(), Order::daily(cx.today)], cx);
        let mut page = ui.area().narrowed(metric::COLUMN + 2.0 * space::L);
        let [help] = ui.header(page.cut_top(metric::HEADER), say!("stack"));
        if ui.button(help, Button::symbol(Icon::HELP, say!("stack-rules")).quiet()) {
            cx.go(Go::StackRules);
        }
        ui.scroll("modes", page.inset_xy(space::L, 0.0), |ui, flow| {
            for kind in [Kind::Levels, Kind::Endless, Kind::Daily] {
                ui.panel(flow, |ui, flow| {
                    describe(ui, flow, kind, progress, cx.today);
                    self.buttons(ui, flow.cut_top(metric::TOUCH + space::XS), kind, progress, cx);
                });
                flow.cut_top(space::M);
            }
            ui.paragraph(flow, say!("stack-storage"), Style::CAPTION.centered());
        });
        self.ask_before_replacing(ui, progress, cx);
    }

    fn first_level(&self) -> Order {
        Order::Level { number: 1, seed: self.seed }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        kind: Kind,
        progress: &mut Progress,
        cx: &mut Context,
    ) {
        let saved = progress
            .unfinished(kind)
            .or_else(|| progress.daily_of(cx.today).filter(|_| kind == Kind::Daily));
        let is_main = progress.latest().map_or(Kind::Levels, Kind::of) == kind;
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
            Mode::Levels { .. } | Mode::Endless => say!("stack-new-game"),
        };
        match button(ui, right, again, false) {
            true if unfinished => self.replacing = Some(kind),
            true => self.start(kind, progress, cx),
            false => {}
        }
    }

    fn ask_before_replacing(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        let Some(run) = self.replacing.and_then(|kind| progress.game(kind)) else { return };
        let text = say!("stack-replace-text", standing = words::standing(run));
        let question =
            Confirm { title: say!("stack-replace"), text, action: say!("stack-new-game") };
        if let Some(go_ahead) = ui.confirm(question)
            && let Some(kind) = self.replacing.take().filter(|_| go_ahead)
        {
            self.start(kind, progress, cx);
        }
    }

    fn start(&mut self, kind: Kind, progress: &mut Progress, cx: &mut Context) {
        let run = match kind {
            Kind::Levels => self.planner.take(self.first_level()).start(0),
            Kind::Endless => Run::new(Mode::Endless, self.seed),
            Kind::Daily => self.planner.take(Order::daily(cx.today)).start(0),
        };
        self.seed = cx.seed() as u32;
        cx.go(Go::StackGame(kind));
        progress.begin(run);
        cx.save();
    }
}

fn name(kind: Kind) -> Text {
    match kind {
        Kind::Levels => say!("stack-levels"),
        Kind::Endless => say!("stack-relaxed-endless"),
        Kind::Daily => say!("stack-daily"),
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
            [records.dailies.get(&today).map(line), None]
        }
    }
}
