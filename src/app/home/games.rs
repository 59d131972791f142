//! The games of Hex in progress, each with a small board.

use crate::app::board::{self, Look, Scene};
use crate::app::{Context, Go, play};
use crate::hex::Move;
use crate::player::{Contest, GameId, Profile};
use crate::ui::{Button, Control, Layout, Rect, Role, Style, Ui, metric, space, text_height};
use crate::words::say;

const ROW: f32 = 80.0;
const THUMBNAIL: f32 = 84.0;
const NARROWEST: f32 = 300.0;
/// More would push the two games off a phone's screen.
const ON_A_PHONE: usize = 2;
const DOT_RADIUS: f32 = 5.0;

fn columns(width: f32) -> usize {
    ((width / NARROWEST) as usize).max(1)
}

/// How many games the home screen shows in this width, and whether there are more.
fn at_home(profile: &Profile, width: f32) -> (usize, bool) {
    let (count, room) = (play::listed(profile).len(), columns(width).max(ON_A_PHONE));
    (count.min(room), count > room)
}

/// The room that [`show_first`] takes.
pub fn height(profile: &Profile, width: f32) -> f32 {
    let (count, has_more) = at_home(profile, width);
    let rows = count.div_ceil(columns(width)) as f32;
    rows * (ROW + space::M) + if has_more { metric::TOUCH + space::S } else { 0.0 }
}

/// The first few, and the way to the rest.
pub fn show_first(ui: &mut Ui, flow: &mut Rect, profile: &Profile, cx: &mut Context) {
    let (games, (count, has_more)) = (play::listed(profile), at_home(profile, flow.w));
    list(ui, flow, &games[..count], profile, cx);
    if has_more {
        let waiting = games.iter().filter(|(_, contest)| contest.turn_here().is_some()).count();
        let all = Button::new(say!("home-all-games", count = games.len(), waiting)).quiet();
        let place = flow.cut_top(metric::TOUCH + space::S).cut_top(metric::TOUCH);
        if ui.button(place.narrowed(metric::COLUMN), all) {
            cx.go(Go::Games);
        }
    }
}

/// The screen that lists them all.
pub fn show_all(ui: &mut Ui, profile: &Profile, cx: &mut Context) {
    let page = ui.page(say!("home-games"));
    let games = play::listed(profile);
    ui.scroll("games", page, |ui, flow| list(ui, flow, &games, profile, cx));
    if games.is_empty() {
        cx.back();
    }
}

fn list(
    ui: &mut Ui,
    flow: &mut Rect,
    games: &[(GameId, &Contest)],
    profile: &Profile,
    cx: &mut Context,
) {
    let look = Look { monochrome: profile.settings.black_and_white, ..Look::PLAIN };
    let columns = columns(flow.w).min(games.len().max(2));
    for (&(id, contest), rect) in
        games.iter().zip(flow.cut_grid(games.len(), columns, ROW, space::M))
    {
        if row(ui, rect, id, contest, look) {
            cx.go(Go::Game(id));
        }
    }
}

/// True when it is picked.
fn row(ui: &mut Ui, rect: Rect, id: GameId, contest: &Contest, look: Look) -> bool {
    let (state, summary) = (play::state(contest), play::summary(contest));
    let label = say!("home-game-label", state = &state, summary = &summary);
    let response = ui.control(rect, Control::new(Role::Button, label).key(id));
    if !ui.is_visible(rect) {
        return response.clicked;
    }
    let mut face = ui.blank_button(rect, response).inset_xy(space::S, space::XS);
    let mut scene = Scene::new(contest.game().board(), look);
    scene.last = contest.all_moves().rev().find_map(Move::cell);
    board::diagram(ui, face.cut_left(THUMBNAIL), &scene);
    face.cut_left(space::S);
    let is_awaited = contest.turn_here().is_some();
    if is_awaited && contest.is_by_link() {
        ui.circle(face.cut_right(space::L).center(), DOT_RADIUS, ui.theme.accent_side);
    }
    let title = if is_awaited { Style::BODY.bold() } else { Style::BODY };
    let room = face.h - title.line_height();
    let height = text_height(&summary, face.w, Style::CAPTION);
    let mut words = face.centered(face.w, title.line_height() + height);
    ui.lettering(words.cut_top(title.line_height()), state, title);
    if height <= room {
        ui.wrapped_lettering(&mut words, summary, Style::CAPTION);
    } else {
        ui.lettering(words, summary, Style::CAPTION);
    }
    response.clicked
}
