//! The screens of Hex Stack.

mod attempt;
mod coach;
mod ending;
mod examples;
mod geometry;
mod hand;
mod hud;
mod menu;
mod pause;
mod pile;
mod planner;
mod play;
mod rules;
mod sparks;
mod stage;
mod symbol;
mod timeline;
mod tray;
mod view;
mod words;

pub use crate::player::stack::{Kind, State};

use super::{Context, Data, Door};
use crate::stack::Order;
use crate::ui::{Icon, Rect, Ui};
use geometry::Grid;
use menu::Menu;
use play::Play;
use rules::Rules;

pub enum Screen {
    Menu(Menu),
    Play(Box<Play>),
    Rules(Rules),
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        match self {
            Self::Menu(menu) => menu.show(ui, &mut data.stack, cx),
            Self::Play(play) => play.show(ui, data, cx),
            Self::Rules(rules) => rules.show(ui, cx),
        }
    }
}

/// A few words on the unfinished game, if there is one.
pub fn resumable(data: &Data) -> Option<String> {
    data.stack.latest().map(words::standing)
}

/// Opens the unfinished game, with the choice of modes one step back from it.
pub fn resume(data: &mut Data, cx: &mut Context) {
    start(data, cx);
    if let Some(run) = data.stack.latest() {
        Play::open(run, cx);
    }
}

/// Opens the choice of modes.
pub fn start(_data: &mut Data, cx: &mut Context) {
    let menu = Menu::new(cx.seed() as u32);
    cx.push(Screen::Menu(menu));
}

/// Entries for the home screen.
pub fn doors(data: &Data, cx: &Context) -> Vec<Door> {
    let detail = match data.stack.records.dailies.get(&cx.today) {
        Some(scores) => format!("Best {}, par {}", scores.best, scores.par),
        None => "Today's 30 stacks".to_owned(),
    };
    vec![Door { icon: Icon::CALENDAR, title: "Daily Hex Stack", detail, open: open_daily }]
}

/// Opens today's puzzle, unless that would replace an unfinished one without asking.
fn open_daily(data: &mut Data, cx: &mut Context) {
    let state = &mut data.stack;
    if state.daily_of(cx.today).is_none() && state.unfinished(Kind::Daily).is_none() {
        state.begin(Order::daily(cx.today).prepare().start(0));
        cx.save();
    }
    match state.daily_of(cx.today) {
        Some(run) => Play::open(run, cx),
        None => start(data, cx),
    }
}

/// Draws a small still board.
pub fn preview(ui: &mut Ui, rect: Rect) {
    let board = examples::small_board(["1100000", "222", "", "44333", "", "2211111"]);
    view::draw_still(ui, Grid::fit(rect, &board), &board);
}
