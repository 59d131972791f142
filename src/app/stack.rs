//! The screens of Hex Stack.

mod attempt;
mod calendar;
mod coach;
mod ending;
mod examples;
mod feature;
mod geometry;
mod goals;
mod hand;
mod hud;
mod launch;
mod map;
mod menu;
mod pause;
mod pile;
mod places;
mod planner;
mod play;
mod poster;
mod puzzles;
mod replay;
mod rules;
mod scenery;
mod sparks;
mod stage;
mod star;
mod symbol;
mod timeline;
mod tray;
mod view;
mod words;
mod world;

pub use calendar::Calendar;
pub use map::Map;
pub use menu::Menu;
pub use play::Play;
pub use puzzles::Puzzles;
pub use replay::Replay;
pub use rules::Rules;

use super::{Context, Door, Go};
use crate::date::Date;
use crate::player::Profile;
use crate::player::stack::{Kind, Progress};
use crate::stack::Order;
use crate::stack::journey::World;
use crate::ui::{Icon, Rect, Ui};
use crate::words::{Text, say};
use geometry::Grid;
use world::Palette;

/// A few words on the unfinished game, if there is one.
pub fn resumable(profile: &Profile) -> Option<Text> {
    profile.stack.latest().map(words::standing)
}

/// Opens the unfinished game, with the choice of modes one step back from it.
pub fn resume(profile: &mut Profile, cx: &mut Context) {
    start(profile, cx);
    if let Some(run) = profile.stack.latest() {
        enter(Kind::of(run), cx);
    }
}

/// Opens a saved game from the choice of modes, over the map or the list that it belongs to.
fn enter(kind: Kind, cx: &mut Context) {
    match kind {
        Kind::Journey => cx.go(Go::StackMap),
        Kind::Puzzle => cx.go(Go::StackPuzzles),
        Kind::Levels | Kind::Endless | Kind::Daily => {}
    }
    cx.go(Go::StackGame(kind));
}

/// Opens the choice of modes.
pub fn start(_profile: &mut Profile, cx: &mut Context) {
    cx.go(Go::StackModes);
}

/// The entry for the home screen.
pub(super) fn door(progress: &Progress, today: Date) -> Door {
    let detail = match progress.records.dailies.get(&today) {
        Some(scores) => say!("stack-door-played", best = scores.best, par = scores.par),
        None => say!("stack-door-fresh"),
    };
    let days = progress.records.streak(today).current;
    let detail = if days > 1 { Text::facts([detail, say!("stack-streak", days)]) } else { detail };
    Door::new(Icon::CALENDAR, say!("stack-door"), detail, Go::StackDaily)
}

/// Leads to today's puzzle, unless that would replace an unfinished one without asking.
pub(super) fn daily(progress: &mut Progress, cx: &mut Context) -> Go {
    if progress.daily_of(cx.today).is_none() && progress.unfinished(Kind::Daily).is_none() {
        progress.begin(Order::daily(cx.today).prepare().start(0));
        cx.save();
    }
    progress.daily_of(cx.today).map_or(Go::StackModes, |_| Go::StackGame(Kind::Daily))
}

/// Draws a small still board.
pub fn preview(ui: &mut Ui, rect: Rect) {
    let board = examples::small_board(["1100000", "222", "", "44333", "", "2211111"]);
    Palette::of(ui, World::Meadow)
        .within(ui, |ui| view::draw_still(ui, Grid::fit(rect, &board), &board));
}
