//! The choice of mode, with each one's saved game and records.

use super::pile::Pile;
use super::planner::Planner;
use super::{Kind, Play, Rules, Screen, State, words};
use crate::app::Context;
use crate::date::Date;
use crate::stack::run::{Mode, Run};
use crate::stack::{Color, Order};
use crate::ui::{Button, Confirm, Icon, Layout, Rect, Style, Ui, metric, space};

pub const STORAGE_NOTE: &str = "Progress is kept only on this device, and erasing its site data \
    or data folder removes it. Settings can export a backup.";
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

    pub fn show(&mut self, ui: &mut Ui, state: &mut State, cx: &mut Context) {
        self.planner.expect(&[self.first_level(), Order::daily(cx.today)], cx);
        let mut page = ui.area().narrowed(metric::COLUMN + 2.0 * space::L);
        let [help] = ui.header(page.cut_top(metric::HEADER), "Hex Stack");
        if ui.button(help, Button::symbol(Icon::HELP, "Rules").quiet()) {
            cx.push(Screen::Rules(Rules::default()));
        }
        ui.scroll("modes", page.inset_xy(space::L, 0.0), |ui, flow| {
            for kind in [Kind::Levels, Kind::Endless, Kind::Daily] {
                ui.panel(flow, |ui, flow| {
                    describe(ui, flow, kind, state, cx.today);
                    self.buttons(ui, flow.cut_top(metric::TOUCH + space::XS), kind, state, cx);
                });
                flow.cut_top(space::M);
            }
            ui.paragraph(flow, STORAGE_NOTE, Style::CAPTION.centered());
        });
        self.ask_before_replacing(ui, state, cx);
    }

    fn first_level(&self) -> Order {
        Order::Level { number: 1, seed: self.seed }
    }

    fn buttons(&mut self, ui: &mut Ui, row: Rect, kind: Kind, state: &mut State, cx: &mut Context) {
        let name = name(kind);
        let saved = state
            .unfinished(kind)
            .or_else(|| state.daily_of(cx.today).filter(|_| kind == Kind::Daily));
        let is_main = state.latest().map_or(Kind::Levels, Kind::of) == kind;
        let button = |ui: &mut Ui, rect, text: &str, main: bool| {
            let label = format!("{text}: {name}");
            let button = Button::new(text).label(&label);
            ui.button(rect, if main { button.primary() } else { button })
        };
        let Some(run) = saved else {
            if button(ui, row, "Play", is_main) {
                self.start(kind, state, cx);
            }
            return;
        };
        let unfinished = state.unfinished(kind).is_some();
        let [left, right] = row.columns(space::M);
        if button(ui, left, if unfinished { "Continue" } else { "Result" }, is_main) {
            Play::open(run, cx);
        }
        let again = match run.mode {
            Mode::Daily { date, .. } if date != cx.today => "Play today's",
            Mode::Daily { .. } => "Play again",
            Mode::Levels { .. } | Mode::Endless => "New game",
        };
        match button(ui, right, again, false) {
            true if unfinished => self.replacing = Some(kind),
            true => self.start(kind, state, cx),
            false => {}
        }
    }

    fn ask_before_replacing(&mut self, ui: &mut Ui, state: &mut State, cx: &mut Context) {
        let Some(run) = self.replacing.and_then(|kind| state.game(kind)) else { return };
        let text = format!("Your saved game will be lost: {}.", words::standing(run));
        let question = Confirm { title: "Start afresh?", text: &text, action: "New game" };
        if let Some(go_ahead) = ui.confirm(question)
            && let Some(kind) = self.replacing.take().filter(|_| go_ahead)
        {
            self.start(kind, state, cx);
        }
    }

    fn start(&mut self, kind: Kind, state: &mut State, cx: &mut Context) {
        let run = match kind {
            Kind::Levels => self.planner.take(self.first_level()).start(0),
            Kind::Endless => Run::new(Mode::Endless, self.seed),
            Kind::Daily => self.planner.take(Order::daily(cx.today)).start(0),
        };
        self.seed = cx.seed() as u32;
        Play::open(&run, cx);
        state.begin(run);
        cx.save();
    }
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Levels => "Levels",
        Kind::Endless => "Relaxed endless",
        Kind::Daily => "Daily puzzle",
    }
}

fn describe(ui: &mut Ui, flow: &mut Rect, kind: Kind, state: &State, today: Date) {
    use Color::*;
    let (pitch, tiles): (_, &[Color]) = match kind {
        Kind::Levels => (
            "Meet each quota as colours and rocks are added.",
            &[Blue, Blue, Yellow, Red, Red, Red],
        ),
        Kind::Endless => (
            "One long game. Tools return every 100 tiles.",
            &[Pink, Purple, Purple, Green, Green, Green, Green],
        ),
        Kind::Daily => (
            "The same 30 stacks for everyone. Beat par.",
            &[Orange, Orange, Orange, Cyan, Cyan, Yellow],
        ),
    };
    let mut words = *flow;
    let emblem = words.cut_left(EMBLEM + space::M).cut_top(EMBLEM).cut_left(EMBLEM);
    Pile { tiles, at: emblem.center(), side: 0.6 * EMBLEM }.draw(ui);
    ui.heading(words.cut_top(Style::LEAD.line_height()), name(kind), Style::LEAD);
    match state.unfinished(kind) {
        Some(run) => ui.paragraph(&mut words, &words::standing(run), Style::CAPTION),
        None => ui.paragraph(&mut words, pitch, Style::CAPTION),
    }
    if let Some(record) = record(kind, state, today) {
        ui.paragraph(&mut words, &record, Style::CAPTION.bold().color(ui.theme.accent_ink));
    }
    flow.cut_top((words.y - flow.y).max(EMBLEM) + space::M);
}

fn record(kind: Kind, state: &State, today: Date) -> Option<String> {
    let (records, number) = (&state.records, words::number);
    match kind {
        Kind::Levels => records.last_run.map(|last| {
            let best = records.best_run;
            let line = format!("Best: level {}, {} points", best.level, number(best.score));
            if last == best {
                line
            } else {
                format!("{line}\nLast: level {}, {} points", last.level, number(last.score))
            }
        }),
        Kind::Endless => (records.best_endless > 0)
            .then(|| format!("Best: {} points", number(records.best_endless))),
        Kind::Daily => records.dailies.get(&today).map(|scores| {
            let [first, best, par] = [scores.first, scores.best, scores.par].map(number);
            format!("Today: first {first}, best {best}, par {par}")
        }),
    }
}
