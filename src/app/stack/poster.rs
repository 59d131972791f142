//! The Journey's card among the modes: the next level, standing in its world.

use super::geometry::Grid;
use super::scenery::Scenery;
use super::world::Palette;
use super::{enter, star, view, words};
use crate::app::{Context, Go};
use crate::player::stack::{Kind, Progress};
use crate::stack::design::{Design, MOST_STARS};
use crate::stack::journey::{self, World};
use crate::stack::run::{Mode, Run};
use crate::ui::{Brush, Button, Icon, Layout, Rect, Style, Ui, metric, space, vec2};
use crate::words::{Text, say};

pub const HEIGHT: f32 = 268.0;
const TALLY_WIDTH: f32 = 108.0;

/// The level under way, or else the furthest that is open.
pub fn current_level(progress: &Progress) -> &'static Design {
    let saved =
        progress.game(Kind::Journey).filter(|run| !run.has_ended() && !run.moves.is_empty());
    let furthest = &journey::levels()[progress.records.frontier() as usize - 1];
    saved.and_then(Run::design).unwrap_or(furthest)
}

pub fn show(ui: &mut Ui, rect: Rect, progress: &mut Progress, is_main: bool, cx: &mut Context) {
    let level = current_level(progress);
    let world = World::of_level(level.number);
    ui.card(rect);
    let mut inside = rect.inset(space::S);
    inside.cut_bottom(metric::DEPTH + space::XS);
    let mut buttons = inside.cut_bottom(metric::BUTTON).inset_xy(space::S, 0.0);
    let mut title = inside.cut_bottom(metric::ROW).inset_xy(space::S, space::S - 1.0);
    picture(ui, inside, world, level);

    let stars = title.cut_right(TALLY_WIDTH);
    ui.heading(title.cut_top(Style::LEAD.line_height()), say!("stack-journey"), Style::LEAD);
    let place = Text::facts([words::world(world), say!("stack-level", level = level.number)]);
    ui.text(title, place, Style::CAPTION);
    tally(ui, stars, progress.records.stars(1..=journey::LEVELS), journey::LEVELS);

    let map = buttons.cut_right(0.34 * buttons.w);
    buttons.cut_right(space::M);
    let is_under_way = progress
        .game(Kind::Journey)
        .is_some_and(|run| run.design() == Some(level) && !run.has_ended());
    let action = if is_under_way { say!("stack-continue") } else { say!("stack-play") };
    let label = say!("stack-mode-button", action = &action, mode = say!("stack-journey"));
    let play = Button::new(action).icon(Icon::PLAY).label(label);
    if ui.button(buttons, if is_main { play.primary() } else { play }) {
        if !is_under_way {
            progress.begin(Run::designed(Mode::Journey(level)));
            cx.save();
        }
        enter(Kind::Journey, cx);
    }
    if ui.button(map, Button::new(say!("stack-map"))) {
        cx.go(Go::StackMap);
    }
}

/// The stars won in so many levels, on the right of `rect`.
pub fn tally(ui: &mut Ui, mut rect: Rect, stars: u32, levels: u32) {
    let (most, style) = (levels * u32::from(MOST_STARS), Style::BODY.bold().right());
    ui.describe(rect, say!("stack-stars-of", stars, most));
    let text = say!("stack-tally", stars, most);
    let figures = rect.cut_right((style.width(&text) + 1.0).min(rect.w - space::XL));
    ui.lettering(figures, text, style);
    star::draw(ui, rect.cut_right(space::XL + 2.0).center(), 10.0);
}

fn picture(ui: &mut Ui, rect: Rect, world: World, level: &Design) {
    const FRAME: f32 = space::S;
    let (palette, board) = (Palette::of(ui, world), level.board());
    let stand = rect
        .inset(space::S)
        .centered(0.6 * rect.w, 0.62 * rect.h + 44.0)
        .offset(vec2(0.0, 0.02 * rect.h));
    let unit = (rect.h / 330.0).clamp(0.62, 1.1);
    let scenery = Scenery { palette, rect, horizon: rect.y + 0.46 * rect.h, unit };
    ui.clipped(rect, |ui| {
        scenery.draw(ui, |_| true);
        palette.within(ui, |ui| view::draw_still(ui, Grid::fit(stand, &board), &board));
    });
    // A clip is square, so the card is painted back over its corners.
    let frame = Brush::outline(ui.theme.card, FRAME);
    ui.rounded(rect.inset(1.0 - FRAME / 2.0), metric::CORNER + FRAME / 2.0, frame);
}
