//! The replay of a move that the rules have already finished, as a function of time.

use std::collections::BTreeMap;

use super::geometry::{ROW, position};
use crate::order::{Gather, Order};
use crate::stack::goal::Goal;
use crate::stack::hint::Move;
use crate::stack::run::Run;
use crate::stack::terrain::{Feature, Terrain};
use crate::stack::{Board, Cell, Color, Layer, Stack, Step};
use crate::ui::Vec2;

const DROP: f64 = 0.11;
/// A stack played by a tap or a key has further to go than a dragged one.
const FLIGHT_PER_SIDE: f64 = 0.018;
const FLIP: f64 = 0.18;
const FLIP_GAP: f64 = 0.04;
/// A tile that passes through the active cell turns over twice, a little faster. One that takes a
/// portal is as long on its way.
const TWO_FLIPS: f64 = 1.7;
/// A full layer swells for this long before it bursts, and the next merge waits a little more.
const SWELL: f64 = 0.16;
const AFTER_BURST: f64 = 0.14;
/// What a clear breaks follows it, one thing after another.
const WEAR: f64 = 0.07;
const SWING: f64 = 0.2;
const BEFORE_SWEEP: f64 = 0.3;
const SWEEP_GAP: f64 = 0.045;
/// Each merge takes this fraction of the time of the one before, down to a floor.
const QUICKENING: f64 = 0.9;
const QUICKEST: f64 = 0.55;

/// The tiles in each cell, from the bottom up.
pub type Piles = BTreeMap<Cell, Vec<Color>>;

pub fn piles_of(board: &Board) -> Piles {
    board.stacks().map(|(cell, stack)| (cell, stack.tiles().collect())).gather()
}

/// Something that takes a moment, and changes the piles when it ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// A stack lands, coming from a place given in sides from the board's centre.
    Drop {
        cell: Cell,
        tiles: Vec<Color>,
        from: Vec2,
    },
    /// One tile moves; it leaves its pile at the start. `note` counts the cascade's tiles.
    Flip {
        from: Cell,
        via: Option<Cell>,
        to: Cell,
        color: Color,
        note: usize,
    },
    /// `chain` counts the earlier clears of the cascade.
    Clear {
        cell: Cell,
        layer: Layer,
        points: u32,
        bonus: u32,
        chain: usize,
    },
    /// A lock opens, or a crate or ice is hit.
    Wear {
        cell: Cell,
        was: Feature,
    },
    Smash {
        cell: Cell,
        tiles: Vec<Color>,
    },
    /// A pile left over from a won level pops. `note` counts those before it.
    Sweep {
        cell: Cell,
        tiles: Vec<Color>,
        note: usize,
    },
}

#[derive(Clone, Debug)]
struct Beat {
    start: f64,
    end: f64,
    motion: Motion,
}

/// The piles at one instant, and what is moving among them.
pub struct Scene<'a> {
    pub piles: Piles,
    /// Each with how far it has got, from 0 to 1.
    pub moving: Vec<(&'a Motion, f32)>,
}

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// The piles once every beat already taken has ended.
    piles: Piles,
    /// The features then, and what is then left of the goal.
    pub terrain: Terrain,
    pub goal: Goal,
    /// A designed game shows no score, so its clears count tiles.
    pub is_scoreless: bool,
    /// In the order in which they end.
    beats: Vec<Beat>,
}

impl Timeline {
    pub fn still(board: &Board) -> Self {
        Self { piles: piles_of(board), terrain: board.terrain().clone(), ..Self::default() }
    }

    /// Replays a placement on the board as it was before. `from` is where the stack comes from.
    pub fn placement(before: &Board, steps: &[Step], from: Vec2, now: f64) -> Self {
        let mut timeline = Self::still(before);
        let (mut clock, mut pace) = (now, 1.0 / QUICKENING);
        let (mut note, mut chain, mut stream) = (0, 0, None);
        for step in steps {
            match *step {
                Step::Placed { cell, ref stack } => {
                    let distance = f64::from(from.distance(position(cell)));
                    let motion = Motion::Drop { cell, tiles: stack.tiles().collect(), from };
                    timeline.add(clock, DROP + FLIGHT_PER_SIDE * (distance - 1.0).max(0.0), motion);
                }
                Step::Moved { from, to, via, layer: Layer { color, count } } => {
                    // Layers bound for the same pile follow each other without a pause.
                    if stream.replace((to, color)) != Some((to, color)) {
                        (clock, pace) =
                            (clock.max(timeline.end()), QUICKEST.max(pace * QUICKENING));
                    }
                    let is_far = via.is_some() || position(from).distance(position(to)) > 1.5 * ROW;
                    let length = pace * FLIP * if is_far { TWO_FLIPS } else { 1.0 };
                    for _ in 0..count {
                        timeline.add(clock, length, Motion::Flip { from, via, to, color, note });
                        (clock, note) = (clock + pace * FLIP_GAP, note + 1);
                    }
                }
                Step::Cleared { cell, layer, points, bonus } => {
                    let motion = Motion::Clear { cell, layer, points, bonus, chain };
                    timeline.add(clock.max(timeline.end()), SWELL, motion);
                    // The tune starts again after a clear, a little higher each time.
                    chain += 1;
                    (clock, note, stream) = (timeline.end() + pace * AFTER_BURST, chain, None);
                }
                Step::Worn { cell, was } => {
                    timeline.add(timeline.end().max(now), WEAR, Motion::Wear { cell, was });
                    clock = clock.max(timeline.end());
                }
            }
        }
        timeline
    }

    /// Replays a move on the game as it was before. A placed stack comes from `from`.
    pub fn of_move(before: &Run, action: Move, from: Vec2, now: f64) -> Self {
        let (board, mut after) = (&before.board, before.clone());
        let timeline = match action {
            Move::Place { slot, cell } => {
                let turn = after.place(slot, cell).ok();
                turn.map(|turn| Self::placement(board, &turn.outcome.steps, from, now))
            }
            Move::Hammer(cell) => {
                board.stack(cell).map(|stack| Self::smash(board, cell, stack, now))
            }
            Move::Redeal => None,
        };
        Self {
            goal: before.goal().unwrap_or_default(),
            is_scoreless: before.design().is_some(),
            ..timeline.unwrap_or(Self::still(board))
        }
    }

    /// Replays a hammer blow on the board as it was before.
    pub fn smash(before: &Board, cell: Cell, stack: &Stack, now: f64) -> Self {
        let mut timeline = Self::still(before);
        timeline.add(now, SWING, Motion::Smash { cell, tiles: stack.tiles().collect() });
        timeline
    }

    /// Adds the popping of every pile on a board, from the centre outwards.
    pub fn then_sweep(&mut self, board: &Board) {
        let mut piles = Vec::from_iter(piles_of(board));
        piles.order_by(|a, b| position(a.0).length().total_cmp(&position(b.0).length()));
        let start = self.end() + BEFORE_SWEEP;
        for (note, (cell, tiles)) in piles.into_iter().enumerate() {
            self.add(start + SWEEP_GAP * note as f64, SWELL, Motion::Sweep { cell, tiles, note });
        }
    }

    pub fn piles(&self) -> usize {
        self.piles.len()
    }

    pub fn is_over(&self) -> bool {
        self.beats.is_empty()
    }

    /// The tiles and the points of the clears not yet shown.
    pub fn pending(&self) -> (u32, u32) {
        self.beats.iter().fold((0, 0), |(tiles, score), beat| match beat.motion {
            Motion::Clear { layer, points, bonus, .. } => {
                (tiles + layer.count, score + points + bonus)
            }
            _ => (tiles, score),
        })
    }

    /// Takes the motions that have ended by now, each exactly once.
    pub fn take_ended(&mut self, now: f64) -> Vec<Motion> {
        let ended = self.beats.partition_point(|beat| beat.end <= now);
        let motions: Vec<Motion> = self.beats.drain(..ended).map(|beat| beat.motion).collect();
        for motion in &motions {
            motion.begin(&mut self.piles);
            motion.finish(&mut self.piles);
            match *motion {
                Motion::Clear { layer, .. } => {
                    self.terrain.count_down(layer.count);
                    self.goal.count(layer);
                }
                Motion::Wear { cell, was } => self.terrain.set(cell, was.worn()),
                _ => {}
            }
        }
        motions
    }

    /// The picture at the time last given to [`Self::take_ended`].
    pub fn scene(&self, now: f64) -> Scene<'_> {
        let mut piles = self.piles.clone();
        let started = self.beats.iter().filter(|beat| beat.start <= now);
        let moving = started.map(|beat| {
            beat.motion.begin(&mut piles);
            (&beat.motion, ((now - beat.start) / (beat.end - beat.start)) as f32)
        });
        Scene { moving: moving.collect(), piles }
    }

    fn end(&self) -> f64 {
        self.beats.last().map_or(f64::NEG_INFINITY, |beat| beat.end)
    }

    fn add(&mut self, start: f64, length: f64, motion: Motion) {
        let end = self.end().max(start + length);
        self.beats.push(Beat { start, end, motion });
    }
}

impl Motion {
    fn begin(&self, piles: &mut Piles) {
        if let Self::Flip { from, .. } = self {
            take_tiles(piles, *from, 1);
        }
    }

    fn finish(&self, piles: &mut Piles) {
        match self {
            Self::Drop { cell, tiles, .. } => piles.entry(*cell).or_default().extend(tiles),
            Self::Flip { to, color, .. } => piles.entry(*to).or_default().push(*color),
            Self::Clear { cell, layer, .. } => take_tiles(piles, *cell, layer.count as usize),
            Self::Smash { cell, tiles } | Self::Sweep { cell, tiles, .. } => {
                take_tiles(piles, *cell, tiles.len())
            }
            Self::Wear { .. } => {}
        }
    }
}

fn take_tiles(piles: &mut Piles, cell: Cell, count: usize) {
    let tiles = piles.entry(cell).or_default();
    tiles.truncate(tiles.len().saturating_sub(count));
    if tiles.is_empty() {
        piles.remove(&cell);
    }
}

#[cfg(test)]
mod tests;
