//! Where a review spends its visits.
//!
//! A glance at each position sketches the graph. A short search of each follows, from the last
//! move backwards, so that what is proved about later positions helps with earlier ones. The rest
//! of a fixed allowance goes, a little at a time, to whichever search or proof promises most.

use nanoserde::{DeBin, SerBin};

use super::{EVEN, Review, Turn, Verdict, is_same_choice};
use crate::hex::engine::{Engine, Stop};
use crate::hex::{Color, Move, Position};

/// Visits for each position in the first pass, and by the end of the second.
const GLANCE: u32 = 2;
const SHORT: u32 = 16;
/// The allowance after those, for each position of the game.
const SPARE: u32 = 72;
/// No position is searched further than this.
const MOST: u32 = 1024;
/// Visits for a move that is tried in place of the game's.
const RETRY: u32 = 400;

// What makes a verdict doubtful, as weights.
const ANY_POSITION: f32 = 0.5;
/// A jump to either neighbour, of up to so many points, may be a mistake to confirm.
const LARGEST_JUMP: u8 = 20;
/// For each point by which the latest search moved it.
const SURPRISE: f32 = 0.2;
/// A factor for a position whose verdict hindsight has only adjusted.
const OVERRULED: f32 = 0.3;

// What makes a proof likely.
const PROOF: f32 = 16.0;
/// It halves with each move from a proven position, up to so many.
const REACH: usize = 10;
const FAR_FROM_PROOF: f32 = 0.05;
const NO_LEAD: f32 = 0.1;
/// The solver counts as having spent this much on each position already.
const HEAD_START: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Effort {
    visits: u32,
    /// The solver's visits, since the position before was proved if it has been.
    attempts: u32,
    /// How many points the latest search moved the verdict.
    surprise: u8,
}

impl Effort {
    /// For a verdict that no further search is to change.
    pub const FINAL: Self = Self { visits: MOST, attempts: MOST, surprise: 0 };
}

/// Each with its visits.
#[derive(Clone, Copy)]
enum Task {
    Search(u32),
    Solve(u32),
}

pub(super) const fn spare_visits(turns: usize) -> u32 {
    SPARE * turns as u32
}

impl Turn {
    /// Whether the verdict is good enough to judge a move by.
    pub const fn is_settled(&self) -> bool {
        self.is_concession() || self.effort.visits >= SHORT
    }

    fn is_proven(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::is_certain)
    }

    /// Whether more work could change the verdict.
    fn is_open(&self) -> bool {
        !self.is_concession() && self.effort.visits < MOST && !self.is_proven()
    }
}

impl Review {
    /// Whether every position has at least a rough verdict.
    pub fn is_sketched(&self) -> bool {
        self.turns.iter().all(|turn| turn.verdict.is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.next_task().is_none()
    }

    /// From 0 to 1, and never falling.
    pub fn share_done(&self) -> f32 {
        let searched = self.turns.iter().filter(|turn| !turn.is_concession());
        let owed: u32 = searched.map(|turn| SHORT.saturating_sub(turn.effort.visits)).sum();
        let all = (SHORT + SPARE) * self.turns.len() as u32;
        1.0 - (owed + self.spare_visits).min(all) as f32 / all as f32
    }

    /// Makes the next search or attempt at a proof.
    pub fn advance(&mut self, engine: &mut Engine, stop: Stop) {
        let Some((index, task)) = self.next_task() else { return };
        let (swap_rule, turn) = (self.swap_rule(), &mut self.turns[index]);
        let (position, was_settled) = (&turn.position, turn.is_settled());
        let (found, spent) = match (Verdict::known(position, swap_rule), task) {
            (Some(known), _) => {
                turn.effort = Effort::FINAL;
                (Some(known), 0)
            }
            (None, Task::Search(visits)) => {
                turn.effort.visits += visits;
                let analysis =
                    engine.analyze(position.board(), mover(position), visits, stop, &mut |_| {});
                turn.runner_up = Verdict::runner_up(position, &analysis);
                (Some(Verdict::of(position, &analysis)), visits)
            }
            (None, Task::Solve(visits)) => {
                turn.effort.attempts += visits;
                match engine.solve(position.board(), mover(position), visits, stop) {
                    Some(solution) => (Some(search(position, 0, engine, stop)), solution.visits),
                    None => (None, visits),
                }
            }
        };
        if was_settled {
            self.spare_visits = self.spare_visits.saturating_sub(spent);
        }
        if let Some(found) = found {
            self.take_in(index, found);
        }
    }

    fn take_in(&mut self, index: usize, found: Verdict) {
        let turn = &mut self.turns[index];
        let earlier = turn.found.replace(found.clone());
        turn.effort.surprise =
            earlier.map_or(0, |it| it.opener_percent.abs_diff(found.opener_percent));
        if found.is_certain() {
            turn.effort = Effort::FINAL;
            self.turns.get_mut(index + 1).into_iter().for_each(|next| next.effort.attempts = 0);
        }
        self.reconcile(index);
    }

    /// Judges another move at `index`. If it beats the review's own choice, it takes its place.
    pub fn weigh(
        &mut self,
        index: usize,
        step: &Move,
        engine: &mut Engine,
        stop: Stop,
    ) -> Option<Verdict> {
        let (turn, next) = (&self.turns[index], self.turns.get(index + 1)?);
        let (best, seat) = (turn.verdict.clone()?, turn.mover()?);
        if next.step.as_ref().is_some_and(|played| is_same_choice(step, played)) {
            return next.verdict.clone();
        }
        if turn.best_step().as_ref() == Some(step) {
            return Some(best.followed());
        }
        let position = turn.position.after(step).ok()?;
        let after = Verdict::known(&position, self.swap_rule())
            .unwrap_or_else(|| search(&position, RETRY, engine, stop));
        if after.percent(seat) > best.percent(seat) {
            let turn = &mut self.turns[index];
            (turn.found, turn.effort) = (Some(best.overruled(seat, step, &after)), Effort::FINAL);
            self.reconcile(index);
        }
        Some(after)
    }

    fn next_task(&self) -> Option<(usize, Task)> {
        let mut turns = self.turns.iter();
        if let Some(index) = turns.clone().position(|turn| turn.verdict.is_none()) {
            return Some((index, Task::Search(GLANCE)));
        }
        if let Some(index) = turns.rposition(|turn| !turn.is_settled()) {
            return Some((index, Task::Search(SHORT - self.turns[index].effort.visits)));
        }
        // A proof covers what follows every losing move, so this is often free.
        let follows_proof = |[turn, next]: &[Turn; 2]| {
            turn.is_proven() && next.is_open() && next.effort.attempts == 0
        };
        if let Some(index) = self.turns.array_windows().position(follows_proof) {
            return Some((index + 1, Task::Solve(HEAD_START)));
        }
        if self.spare_visits == 0 {
            return None;
        }
        let more = |spent: u32| (spent / 2).max(SHORT).min(self.spare_visits);
        let open = self.turns.iter().enumerate().filter(|(_, turn)| turn.is_open());
        let tasks = open.flat_map(|(index, turn)| {
            let (visits, attempts) = (turn.effort.visits, turn.effort.attempts + HEAD_START);
            [
                (self.doubt(index) / visits as f32, index, Task::Search(more(visits))),
                (self.promise(index) / attempts as f32, index, Task::Solve(more(attempts))),
            ]
        });
        tasks.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index, task)| (index, task))
    }

    /// How much a longer search of a position may change the review.
    fn doubt(&self, index: usize) -> f32 {
        let turn = &self.turns[index];
        let jumps = self.around(index, 1).map(|other| percent(other).abs_diff(percent(turn)));
        let jump = f32::from(jumps.fold(0, u8::max).min(LARGEST_JUMP)) / f32::from(LARGEST_JUMP);
        let own = turn.found.as_ref().map_or(EVEN, |found| found.opener_percent);
        let is_overruled = (1..=LARGEST_JUMP / 2).contains(&own.abs_diff(percent(turn)));
        let signs =
            ANY_POSITION + jump + SURPRISE * f32::from(turn.effort.surprise) + self.nearness(index);
        signs * (1.0 - lead(turn).powi(2)) * if is_overruled { OVERRULED } else { 1.0 }
    }

    /// How likely the solver is to prove a position.
    fn promise(&self, index: usize) -> f32 {
        PROOF * (self.nearness(index) + FAR_FROM_PROOF) * (lead(&self.turns[index]) + NO_LEAD)
    }

    /// 1 beside a proven position, and less further off.
    fn nearness(&self, index: usize) -> f32 {
        let gap = (1..=REACH).position(|gap| self.around(index, gap).any(Turn::is_proven));
        gap.map_or(0.0, |gap| (-(gap as f32)).exp2())
    }

    /// The turns so many moves before and after one.
    fn around(&self, index: usize, gap: usize) -> impl Iterator<Item = &Turn> {
        [index.checked_sub(gap), Some(index + gap)].into_iter().filter_map(|at| self.turns.get(at?))
    }
}

fn percent(turn: &Turn) -> u8 {
    turn.verdict.as_ref().map_or(EVEN, |verdict| verdict.opener_percent)
}

/// From 0 for an even game to 1 for a decided one.
fn lead(turn: &Turn) -> f32 {
    f32::from(percent(turn).abs_diff(EVEN)) / f32::from(EVEN)
}

fn mover(position: &Position) -> Color {
    position.to_move().unwrap_or(Color::Red)
}

fn search(position: &Position, visits: u32, engine: &mut Engine, stop: Stop) -> Verdict {
    let analysis = engine.analyze(position.board(), mover(position), visits, stop, &mut |_| {});
    Verdict::of(position, &analysis)
}
