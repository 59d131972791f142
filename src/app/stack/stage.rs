//! A board in motion: the replay of the latest move, with its sparks and sounds.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use super::geometry::Grid;
use super::pile::{self, Pile};
use super::sparks::{self, Spark};
use super::timeline::{Motion, Piles, Timeline};
use super::view::{self, Marks};
use super::{feature, symbol};
use crate::app::Context;
use crate::sound::Sound;
use crate::stack::terrain::Feature;
use crate::stack::{Board, Cell, Color};
use crate::ui::{Affine2, Brush, Layout, Rect, Tint, Ui, Vec2, ease, vec2};

const BOUNCE_SECONDS: f64 = 0.22;
/// How much a pile squashes when a stack, or a single tile, lands on it.
const STACK_BOUNCE: f32 = 0.16;
const TILE_BOUNCE: f32 = 0.05;
const QUAKE_SECONDS: f64 = 0.32;
/// How far the board shakes for each earlier clear of a chain, in sides of a cell.
const QUAKE: f32 = 0.05;
/// A chain of so many clears throws confetti.
const CONFETTI_CLEARS: usize = 3;

#[derive(Default)]
pub struct Stage {
    timeline: Timeline,
    /// Each with its cell and the time it was thrown.
    sparks: Vec<(Spark, Cell, f64)>,
    /// When each pile was last struck, and how hard.
    bounces: BTreeMap<Cell, (f64, f32)>,
    /// When a chain last grew beyond one clear, and to how many.
    chain: Option<(f64, usize)>,
}

impl Stage {
    pub fn new(board: &Board) -> Self {
        Self { timeline: Timeline::still(board), ..Self::default() }
    }

    /// A board whose piles have been swept away.
    pub fn swept(board: &Board) -> Self {
        let mut stage = Self::default();
        stage.timeline.terrain = board.terrain().clone();
        stage
    }

    /// Starts a replay in place of the one before.
    pub fn play(&mut self, timeline: Timeline, now: f64) {
        self.hurry(now);
        self.timeline = timeline;
    }

    /// Jumps to the end of the replay, though its clears still burst.
    pub fn hurry(&mut self, now: f64) {
        for motion in self.timeline.take_ended(f64::INFINITY) {
            self.react(motion, now);
        }
    }

    /// Catches up with the clock. Only the most important thing that happened is heard.
    pub fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        let until = if ui.reduced_motion { f64::INFINITY } else { ui.now };
        let ended = self.timeline.take_ended(until);
        let sounds = ended.into_iter().map(|motion| self.react(motion, ui.now));
        let sound = sounds.max_by_key(|sound| matches!(sound, Sound::Clear(_)));
        self.sparks.retain(|(spark, _, start)| ui.progress(*start, spark.seconds()) < 1.0);
        if !self.is_at_rest() {
            ui.animate();
        }
        if let Some(sound) = sound {
            strike(ui, sound, cx);
        }
    }

    /// How the board stands in the replay.
    pub fn shown(&self) -> &Timeline {
        &self.timeline
    }

    pub fn is_at_rest(&self) -> bool {
        self.timeline.is_over()
    }

    /// The tiles and the points that the rules have counted but the player has yet to see.
    pub fn pending(&self) -> (u32, u32) {
        self.timeline.pending()
    }

    /// Draws the board, which is the one that the replay ends with.
    pub fn draw(&self, ui: &mut Ui, grid: Grid, board: &Board, marks: &Marks) {
        let shake = self.chain.map_or(0.0, |(start, clears)| {
            let age = ui.progress(start, QUAKE_SECONDS);
            QUAKE * (clears - 1).min(4) as f32 * (1.0 - age) * (6.0 * PI * age).sin()
        });
        let shift = Affine2::from_translation(grid.side * shake * vec2(1.0, 0.4));
        ui.transformed(shift, |ui| self.draw_board(ui, grid, board, marks));
    }

    fn draw_board(&self, ui: &mut Ui, grid: Grid, board: &Board, marks: &Marks) {
        view::draw_ground(ui, grid, board);
        let scene = self.timeline.scene(ui.now);
        feature::draw_floors(ui, grid, &self.timeline.terrain, &scene.piles);
        marks.draw_on_cells(ui, grid, board);
        let matches = marks.matches(board);
        for &cell in scene.piles.keys() {
            let pile = pile_on(&scene.piles, grid, cell);
            let swell = scene.moving.iter().find_map(|(motion, progress)| {
                matches!(motion, Motion::Clear { cell: at, .. } | Motion::Sweep { cell: at, .. } if *at == cell).then_some(*progress)
            });
            let scale = self.bounce(ui, cell) * (1.0 + 0.2 * swell.map_or(0.0, ease::quad_out));
            pile.draw_shadow(ui);
            ui.scaled(pile.at + vec2(0.0, grid.side / 2.0), scale, |ui| {
                pile.draw_body(ui);
                if let Some(swell) = swell {
                    pile.tint_top(ui, ui.theme.white.alpha(0.75 * swell));
                }
                if matches.contains(&cell) {
                    pile.tint_top(ui, ui.theme.white.alpha(0.06));
                    pile.tint_top(ui, Brush::outline(ui.theme.white, 0.08 * grid.side));
                }
                if marks.hammer && !board.is_frozen(cell) {
                    pile.tint_top(ui, Brush::outline(ui.theme.board.ink, 0.07 * grid.side));
                }
                pile.draw_label(ui);
                feature::draw_ice(ui, &self.timeline.terrain, cell, pile);
            });
        }
        feature::draw_badges(ui, grid, &self.timeline.terrain, &scene.piles);
        for &(motion, progress) in &scene.moving {
            draw_motion(ui, grid, &scene.piles, motion, progress);
        }
    }

    /// Draws what flies over everything else. Cleared tiles head for their colour's `goal`.
    pub fn draw_sparks(&self, ui: &mut Ui, grid: Grid, goal: impl Fn(Color) -> Option<Vec2>) {
        for (spark, cell, start) in &self.sparks {
            let age = ui.progress(*start, spark.seconds());
            spark.draw(ui, grid, *cell, age, &goal);
        }
        if let Some((start, clears)) = self.chain {
            if clears >= CONFETTI_CLEARS {
                sparks::confetti(ui, Rect::around(grid.middle, grid.side * vec2(9.0, 10.0)), start);
            }
            sparks::cheer(ui, grid, clears, start);
        }
    }

    fn bounce(&self, ui: &mut Ui, cell: Cell) -> Vec2 {
        let squash = self.bounces.get(&cell).map_or(0.0, |&(start, strength)| {
            let age = ui.progress(start, BOUNCE_SECONDS);
            strength * (1.0 - age) * (1.5 * PI * age).cos()
        });
        vec2(1.0 + squash / 2.0, 1.0 - squash)
    }

    fn react(&mut self, motion: Motion, now: f64) -> Sound {
        match motion {
            Motion::Drop { cell, .. } => {
                self.bounces.insert(cell, (now, STACK_BOUNCE));
                self.sparks.push((Spark::Dust, cell, now));
                Sound::Drop
            }
            Motion::Flip { to, note, .. } => {
                self.bounces.insert(to, (now, TILE_BOUNCE));
                Sound::tile(note)
            }
            Motion::Clear { cell, layer, points, bonus, chain } => {
                self.sparks.push((
                    Spark::Burst { color: layer.color, count: layer.count },
                    cell,
                    now,
                ));
                let (points, bonus) =
                    if self.timeline.is_scoreless { (layer.count, 0) } else { (points, bonus) };
                self.sparks.push((Spark::Points { points, bonus, chain }, cell, now));
                if chain > 0 {
                    self.chain = Some((now, chain + 1));
                }
                Sound::clear(chain)
            }
            Motion::Wear { cell, was } => {
                let (shade, sound) = match was {
                    Feature::Crate(_) => (feature::WOOD, Sound::Splinter),
                    Feature::Ice(_) => (feature::ICE, Sound::Shatter),
                    _ => (feature::BRASS, Sound::Unlock),
                };
                self.bounces.insert(cell, (now, STACK_BOUNCE));
                self.sparks.push((Spark::Splinters(shade), cell, now));
                sound
            }
            Motion::Sweep { cell, tiles, note } => {
                self.sparks.push((Spark::Rubble(tiles), cell, now));
                Sound::tile(note)
            }
            Motion::Smash { cell, tiles } => {
                self.sparks.push((Spark::Dust, cell, now));
                self.sparks.push((Spark::Rubble(tiles.repeat(2)), cell, now));
                Sound::Hammer
            }
        }
    }
}

/// Plays a sound, and under a finger adds its buzz.
pub fn strike(ui: &Ui, sound: Sound, cx: &mut Context) {
    cx.play(sound);
    if let Some(milliseconds) = sound.buzz().filter(|_| ui.using_touch()) {
        cx.buzz(milliseconds);
    }
}

fn pile_on(piles: &Piles, grid: Grid, cell: Cell) -> Pile<'_> {
    let tiles: &[Color] = piles.get(&cell).map_or(&[], Vec::as_slice);
    Pile { tiles, at: grid.center(cell), side: grid.side }
}

fn draw_motion(ui: &mut Ui, grid: Grid, piles: &Piles, motion: &Motion, progress: f32) {
    let summit = |cell| pile_on(piles, grid, cell).summit();
    match motion {
        Motion::Drop { cell, tiles, from } => {
            let at = grid.point(*from).lerp(grid.center(*cell), ease::sine_in_out(progress));
            Pile { tiles, at, side: grid.side }.draw(ui);
        }
        &Motion::Flip { from, via, to, color, .. } => {
            let (hop, progress) = match via {
                None => ([from, to], progress),
                Some(via) if progress < 0.5 => ([from, via], 2.0 * progress),
                Some(via) => ([via, to], 2.0 * progress - 1.0),
            };
            pile::draw_flip(ui, symbol::shade(color), hop.map(summit), grid.side, progress);
        }
        Motion::Smash { cell, .. } => draw_hammer(ui, summit(*cell), grid.side, progress),
        Motion::Clear { .. } | Motion::Wear { .. } | Motion::Sweep { .. } => {}
    }
}

/// A mallet that swings down on a point, about the end of its handle.
fn draw_hammer(ui: &mut Ui, target: Vec2, side: f32, progress: f32) {
    const HANDLE: f32 = 1.8;
    let theme = ui.theme;
    let grip = target + side * vec2(HANDLE, -0.5);
    let swing = Affine2::from_angle_translation(1.1 * (1.0 - ease::back_in(progress)), grip);
    ui.transformed(swing, |ui| {
        let head = Rect::around(vec2(-HANDLE * side, 0.0), side * vec2(0.72, 1.2));
        ui.line(Vec2::ZERO, head.center(), 0.24 * side, theme.accent_side);
        ui.rounded(head, 0.16 * side, theme.black.lighter(0.2));
        ui.rounded(head.inset_xy(0.07 * side, 0.2 * side), 0.06 * side, theme.black.lighter(0.55));
    });
}
