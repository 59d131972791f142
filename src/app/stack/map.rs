//! The Journey's map: a road through the six worlds, with each level as a small island.

use super::geometry::Grid;
use super::launch::Launcher;
use super::scenery::{self, Scenery};
use super::world::Palette;
use super::{feature, poster, star, view, words};
use crate::app::Context;
use crate::player::stack::{Progress, Records};
use crate::stack::design::Design;
use crate::stack::journey::{self, World};
use crate::stack::run::{Mode, Run};
use crate::ui::{
    Brush, Button, Control, Icon, Layout, Rect, Role, Style, Tint, Ui, Vec2, metric, space, vec2,
};
use crate::words::{Text, say};

/// From the top of a world to its horizon, and on to its first level.
const SKY: f32 = 210.0;
const APPROACH: f32 = 84.0;
/// From one level down to the next.
const STEP: f32 = 122.0;
const WORLD_HEIGHT: f32 = SKY + APPROACH + STEP * World::LEVELS as f32;
const STOP: Vec2 = vec2(124.0, 112.0);
const PLATE: Vec2 = vec2(98.0, 28.0);
/// How far the road swings to either side at most, and through what angle from level to level.
const SWING: f32 = 190.0;
const TURN: f32 = 1.15;
const ROAD_WIDTH: f32 = 26.0;
const FOOTER: f32 = metric::BUTTON + 2.0 * space::M;

#[derive(Default)]
pub struct Map {
    /// The level that was last scrolled into view.
    revealed: u32,
    launcher: Launcher,
}

/// One world's stretch of the map.
#[derive(Clone, Copy)]
struct Stretch {
    palette: Palette,
    rect: Rect,
}

impl Map {
    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        let (current, records) = (poster::current_level(progress), &progress.records);
        let mut area = ui.area();
        let column = metric::COLUMN + 2.0 * space::L;
        let bar = area.cut_top(metric::HEADER).narrowed(column);
        let [first, _, last] = ui.header(bar, say!("stack-journey"));
        let tally = first.combine_with(last).inset_xy(space::S, 0.0);
        poster::tally(ui, tally, records.stars(1..=journey::LEVELS), journey::LEVELS);

        let footer = area.cut_bottom(FOOTER).narrowed(column).inset_xy(space::L, space::M);
        let play = Button::new(say!("stack-play-level", level = current.number)).icon(Icon::PLAY);
        let mut chosen = ui.button(footer, play.primary()).then_some(current);
        ui.scroll("map", area.inset_xy(space::M, 0.0), |ui, flow| {
            for world in World::ALL {
                let rect = flow.cut_top(WORLD_HEIGHT).inset_xy(-space::M, 0.0);
                let stretch = Stretch { palette: Palette::of(ui, world), rect };
                stretch.draw_land(ui, records);
                for (index, number) in world.levels().enumerate() {
                    let level = &journey::levels()[number as usize - 1];
                    let place = Rect::around(stretch.road(index as f32), STOP);
                    if stretch.stop(ui, place, level, records, number == current.number) {
                        chosen = Some(level);
                    }
                    if number == current.number
                        && std::mem::replace(&mut self.revealed, number) != number
                    {
                        let above = if index == 0 { area.h / 5.0 } else { 0.0 };
                        let view = vec2(STOP.x, area.h - 2.0 * space::S);
                        ui.reveal(Rect::around(place.center() - vec2(0.0, above), view));
                    }
                }
            }
        });
        if let Some(level) = chosen {
            self.launcher.open(Run::designed(Mode::Journey(level)), progress, cx);
        }
        self.launcher.ask(ui, progress, cx);
    }
}

impl Stretch {
    /// The point of the road at a level's place in the world, or between two.
    fn road(self, index: f32) -> Vec2 {
        let swing = ((self.rect.w - STOP.x) / 2.0 - space::L).min(SWING);
        vec2(
            self.rect.center().x + swing * (TURN * index).sin(),
            self.rect.y + SKY + APPROACH + STEP * index,
        )
    }

    fn draw_land(self, ui: &mut Ui, records: &Records) {
        let Self { palette, rect } = self;
        let whole = rect.inset_xy(0.0, -space::S);
        if ui.is_visible(whole) {
            let first = self.road(0.0).y;
            let is_off_road = |at: Vec2| {
                let index = (at.y - first) / STEP;
                let near = [index - 0.2, index, index.round()].map(|index| self.road(index));
                at.y < rect.bottom() - STEP / 2.0
                    && near.iter().all(|road| road.distance(at) > 0.5 * STOP.x)
            };
            Scenery { palette, rect: whole, horizon: rect.y + SKY, unit: 1.0 }
                .draw(ui, is_off_road);
            self.draw_road(ui, records.frontier());
            if palette.world != World::Meadow {
                self.draw_cloud_bank(ui);
            }
        }
        self.banner(ui, records);
    }

    fn draw_road(self, ui: &mut Ui, frontier: u32) {
        const PIECES: u32 = 8;
        let palette = self.palette;
        let point = |piece: u32| self.road(piece as f32 / PIECES as f32);
        let shows = |&piece: &u32| ui.is_visible(Rect::around(point(piece), Vec2::splat(STEP)));
        let pieces = Vec::from_iter((0..=PIECES * World::LEVELS - PIECES / 2).filter(shows));
        let points = Vec::from_iter(pieces.iter().map(|&piece| point(piece)));
        let surface = palette.slab.mix(palette.ground[0], 0.3);
        ui.polyline(&points, ROAD_WIDTH + space::XS, palette.ground[1].darker(0.12));
        ui.polyline(&points, ROAD_WIDTH, surface);
        // The way that has been come is paved with gold.
        let reached = PIECES * frontier.saturating_sub(*palette.world.levels().start());
        for (piece, at) in pieces.into_iter().zip(points) {
            if piece < reached {
                ui.circle(at, 5.5, ui.theme.accent_side);
                ui.circle(at, 4.0, ui.theme.accent);
            } else {
                ui.circle(at, 2.0, surface.darker(0.2));
            }
        }
    }

    /// Hides the seam between one world's ground and the next one's sky.
    fn draw_cloud_bank(self, ui: &mut Ui) {
        const SPACING: f32 = 34.0;
        let (rect, count) = (self.rect, (self.rect.w / SPACING / 2.0) as i32 + 1);
        let white = self.palette.lit(0xFFFFFF);
        for (row, color) in [(1, white.mix(self.palette.sky[0], 0.4)), (0, white)] {
            for index in -count..=count {
                let x = rect.center().x + SPACING * (index as f32 + 0.5 * row as f32);
                let radius = 22.0 + 10.0 * scenery::noise(index, row);
                ui.circle(vec2(x, rect.y - 18.0 + 12.0 * row as f32), radius, color);
            }
        }
    }

    /// The world's name, its stars and its rule.
    fn banner(self, ui: &mut Ui, records: &Records) {
        let (world, style) = (self.palette.world, Style::CAPTION);
        let top = if world == World::Meadow { space::S } else { space::XXL };
        let mut flow = self.rect.inset_xy(space::L, top).narrowed(380.0);
        ui.panel(&mut flow, |ui, flow| {
            let sample = flow.cut_left(metric::BUTTON).point() + vec2(20.0, 26.0);
            self.palette.within(ui, |ui| feature::draw_sample(ui, sample, 24.0, world.feature()));
            let mut title = flow.cut_top(Style::LEAD.line_height());
            let tally = title.cut_right(88.0);
            ui.heading(title, words::world(world), Style::LEAD);
            poster::tally(ui, tally, records.stars(world.levels()), World::LEVELS);
            ui.paragraph(flow, words::rule(world.feature()), style);
        });
    }

    /// A level. True when it is chosen.
    fn stop(
        self,
        ui: &mut Ui,
        rect: Rect,
        level: &'static Design,
        records: &Records,
        is_current: bool,
    ) -> bool {
        let (theme, number) = (ui.theme, level.number);
        let (is_open, is_hard) = (number <= records.frontier(), journey::is_hard(number));
        let won = records.journey.get(&number).map(|best| best.stars);
        let state = match won {
            Some(stars) => words::stars(stars),
            None if is_open => words::goal(Mode::Journey(level)),
            None => say!("stack-locked"),
        };
        let hard = if is_hard { say!("stack-hard") } else { Text::NONE };
        let label = Text::list([say!("stack-level", level = number), hard, state]);
        let response = ui.control(
            rect,
            Control::new(Role::Button, label).key(("level", number)).enabled(is_open),
        );
        if !ui.is_visible(rect.inset(-space::XXL)) {
            return response.clicked;
        }
        let lift = if response.pressed { 2.0 } else { -3.0 * f32::from(response.hovered) };
        let mut island = rect.offset(vec2(0.0, lift));
        let mut plate = island.cut_bottom(PLATE.y).narrowed(PLATE.x);
        if is_current {
            ui.circle(island.center(), 56.0, Brush::soft(theme.accent.lighter(0.6), 26.0));
        }
        self.palette.within(ui, |ui| {
            let board = if is_open { &level.board() } else { &level.ground };
            if !is_open {
                let haze = self.palette.ground[0].mix(self.palette.ground[1], 0.5);
                let colors = &mut ui.theme.board;
                for color in [&mut colors.slab, &mut colors.slab_side, &mut colors.cell] {
                    *color = color.mix(haze, 0.42);
                }
            }
            let stand = island.inset_xy(space::XS, 0.0).offset(vec2(0.0, space::XS));
            view::draw_still(ui, Grid::fit(stand, board), board);
        });
        let (fill, ink) = match (is_current, is_hard) {
            (true, _) => (theme.accent, theme.on_accent),
            (_, true) => (theme.red.darker(0.15), theme.white),
            _ => (theme.card, theme.ink),
        };
        plate = if is_open { plate } else { plate.narrowed(0.68 * PLATE.x) };
        ui.rounded(plate.offset(vec2(0.0, 2.5)), PLATE.y, fill.darker(0.35));
        ui.rounded(plate, PLATE.y, fill);
        let mut inside = plate.inset_xy(space::XS + 2.0, 0.0);
        ui.stamp(inside.cut_left(space::XXL).center(), number, Style::BODY.bold().color(ink));
        if is_open {
            star::draw_row(ui, inside, won.unwrap_or(0), ink.alpha(0.25));
        } else {
            feature::padlock(ui, inside.center() - vec2(0.0, 1.0), 12.0, ink.mix(fill, 0.45));
        }
        if is_current {
            pin(ui, vec2(rect.center().x, rect.y + space::M + lift));
        }
        response.clicked
    }
}

/// Marks where the player is.
fn pin(ui: &mut Ui, tip: Vec2) {
    let (theme, head) = (ui.theme, tip - vec2(0.0, 24.0));
    for (radius, color) in [(16.0, theme.white), (13.0, theme.red)] {
        scenery::figure(ui, head, radius, &[(-0.8, 0.58), (0.8, 0.58), (0.0, 1.68)], color);
        ui.circle(head, radius, color);
    }
    ui.circle(head, 5.0, theme.white);
}
