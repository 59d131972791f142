//! The card of a designed game: a gauge for each part of the goal, and the stars still in reach.

use super::hud::Targets;
use super::pile::Pile;
use super::places::Places;
use super::stage::Stage;
use super::{feature, star, symbol, words};
use crate::stack::Color as TileColor;
use crate::stack::design::Design;
use crate::stack::goal::{Goal, Part};
use crate::stack::run::{Run, Status};
use crate::ui::{
    Color, Hexagon, Icon, Layout, Orientation, Rect, Style, Tile, Tint, Ui, Vec2, duration, space,
    vec2,
};
use crate::words::say;

const GAUGE_HEIGHT: f32 = 42.0;
const PAR_WIDTH: f32 = 112.0;
const EMBLEM: f32 = 34.0;
/// So few placements before the limit are a warning.
const FEW_LEFT: u32 = 3;

pub fn show(ui: &mut Ui, places: &Places, run: &Run, design: &Design, stage: &Stage) -> Targets {
    let mut gauges = places.score();
    let [stars, count] = if places.is_roomy {
        gauges.cut_bottom(gauges.h - GAUGE_HEIGHT).cut_bottom(space::XXL).columns(0.0)
    } else {
        let block = gauges.cut_right(PAR_WIDTH.min(0.4 * gauges.w));
        gauges.cut_right(space::S);
        block.rows(0.0)
    };
    let (goal, terrain, stacks): (Goal, _, _) = match stage.shown() {
        shown if !stage.is_at_rest() => (shown.goal, &shown.terrain, shown.piles()),
        _ => (run.goal().unwrap_or_default(), run.board.terrain(), run.board.stacks().count()),
    };
    let mut targets = Targets::default();
    let rects = gauges.split_columns(design.goal.parts().count(), space::XS + 2.0);
    for (index, (part, rect)) in design.goal.parts().zip(rects).enumerate() {
        let left = goal.left(part, terrain, stacks);
        let whole = design.goal.left(part, design.ground.terrain(), design.ground.cells().count());
        let filled = 1.0 - left as f32 / whole as f32;
        // Keyed so that a fresh board starts from its own figures.
        let filled = ui.glide(("gauge", index, run.moves.is_empty()), filled, duration::SLOW);
        let target = Some(gauge(ui, rect, part, left, filled));
        match part {
            Part::Tiles => targets = targets.map(|taken| taken.or(target)),
            Part::Color(color) => targets[color as usize] = target,
            Part::Crates | Part::Ice | Part::Stacks => {}
        }
    }
    par(ui, [stars, count], run, design, places.is_roomy);
    targets
}

/// Returns the middle of its emblem.
fn gauge(ui: &mut Ui, rect: Rect, part: Part, left: u32, filled: f32) -> Vec2 {
    let (theme, corner) = (ui.theme, space::M);
    let shade = match part {
        Part::Color(color) => symbol::shade(color),
        Part::Crates => feature::WOOD,
        Part::Ice => Color::from_hex(0x4CB4FF),
        Part::Tiles | Part::Stacks => theme.accent,
    };
    ui.describe(rect, words::left(part, left));
    ui.rounded(rect, corner, theme.ink.alpha(0.08));
    if filled > 0.0 {
        let fill = theme.card.mix(shade, if theme.dark { 0.4 } else { 0.55 });
        let level = Rect { w: rect.w * filled, ..rect };
        ui.clipped(level, |ui| ui.rounded(rect, corner, fill));
    }
    let mut inside = rect.narrowed(EMBLEM + 56.0).inset_xy(2.0, 0.0);
    let center = inside.cut_left(EMBLEM.min(0.48 * inside.w)).center();
    emblem(ui, center, part);
    if left == 0 {
        ui.icon(Icon::CHECK, inside.center(), space::XL, theme.ink);
    } else {
        let fits = Style::TITLE.width(left) <= inside.w;
        ui.lettering(inside, left, if fits { Style::TITLE } else { Style::LEAD }.centered());
    }
    center
}

fn emblem(ui: &mut Ui, center: Vec2, part: Part) {
    use TileColor::{Blue, Red, Yellow};
    match part {
        Part::Tiles => Pile { tiles: &[Blue, Red, Yellow], at: center, side: 15.9 }.draw(ui),
        Part::Color(color) => {
            let face = Hexagon::new(center - vec2(0.0, 1.5), 14.0, Orientation::Flat);
            ui.tile(Tile::new(face, symbol::shade(color)).without_shadow());
            symbol::draw(ui, color, face.center, 5.5);
        }
        Part::Crates => feature::crate_box(ui, center, 18.0, 1),
        Part::Ice => feature::snowflake(ui, center, 13.0),
        Part::Stacks => ui.icon(Icon::TRASH, center, space::XL, ui.theme.ink),
    }
}

fn par(ui: &mut Ui, [stars, count]: [Rect; 2], run: &Run, design: &Design, is_roomy: bool) {
    let (played, par) = (run.stacks_played(), design.par());
    let in_reach = match run.status() {
        Status::Over => 0,
        Status::Won => design.stars(played),
        Status::Playing | Status::NeedsHammer => design.stars(played + 1),
    };
    ui.describe(stars, say!("stack-stars-in-reach", stars = in_reach));
    star::draw_row(ui, stars.inset_xy(0.0, 1.0), in_reach, ui.theme.ink.alpha(0.18));
    let style = if is_roomy { Style::BODY.muted() } else { Style::CAPTION }.bold().centered();
    match design.limit.map(|limit| limit - played) {
        Some(left) => {
            let style = if left <= FEW_LEFT { style.color(ui.theme.bad) } else { style };
            ui.text(count, say!("stack-placements-left", left), style);
        }
        None => ui.text(count, say!("stack-placements-of", played, par), style),
    }
}
