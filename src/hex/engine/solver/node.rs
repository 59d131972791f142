//! An unproven position: its moves, and the work that proving or refuting each should take.

use super::defence::Defence;
use super::tuning::{
    CONFIDENCE, CROWDING, DEPTH, EASE, EXTREME, FIRST_HANDICAP, HANDICAP, HOPELESS, NOT_URGENT,
    PATIENCE, PUNISHMENT, REFUTATION,
};
use crate::hex::engine::bits::{Bits, Index};

/// Keeps sums and products of costs finite.
const DEAREST: f32 = 1e20;

/// Proof numbers, from the mover's side.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    pub win: f32,
    pub loss: f32,
}

impl Costs {
    pub const EVEN: Self = Self { win: 1.0, loss: 1.0 };
    pub const UNLIMITED: Self = Self { win: f32::INFINITY, loss: f32::INFINITY };

    pub const fn flipped(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }

    pub fn are_within(self, limits: Self) -> bool {
        self.win < limits.win && self.loss < limits.loss
    }
}

pub struct Choice {
    pub cell: Index,
    /// The threads that are searching it.
    pub busy: u8,
    pub work: u32,
    /// Multiplies the cost of a win, so that an unlikely move gets a fixed share of the work.
    handicap: f32,
    pub costs: Costs,
}

pub struct Node<const W: usize> {
    pub defence: Defence<W>,
    /// The moves that must be refuted, as things stand.
    pub urgent: Bits<W>,
    pub choices: Vec<Choice>,
    log_odds: f32,
    /// Whether the estimates are the net's.
    pub is_guided: bool,
    /// The visits made below it.
    pub work: u32,
    /// The solver's count of visits when the library was last searched for this position.
    pub recalled_at: u32,
}

/// A move to search. The limits and the expected log-odds are for the player who answers it.
pub struct Step {
    pub cell: Index,
    pub limits: Costs,
    pub log_odds: f32,
}

impl<const W: usize> Node<W> {
    pub fn new(defence: Defence<W>, urgent: Bits<W>, recalled_at: u32) -> Self {
        let choice = |cell| Choice { cell, busy: 0, work: 0, handicap: 1.0, costs: Costs::EVEN };
        let mut choices = Vec::with_capacity(defence.unrefuted().len() as usize);
        choices.extend(defence.unrefuted().iter().map(choice));
        Self { defence, urgent, choices, log_odds: 0.0, is_guided: false, work: 0, recalled_at }
    }

    /// Starts the numbers from an opinion of the position: the surer a result, the cheaper.
    pub fn estimate(&mut self, log_odds: f32, logit: impl Fn(Index) -> f32) {
        self.log_odds = log_odds.clamp(-EXTREME, EXTREME);
        let lead = CONFIDENCE * self.log_odds;
        let peak = self.choices.iter().map(|choice| logit(choice.cell)).fold(f32::MIN, f32::max);
        for choice in &mut self.choices {
            let doubt = (peak - logit(choice.cell)).min(EXTREME);
            choice.handicap = (HANDICAP * doubt).exp();
            if choice.work == 0 {
                choice.costs = Costs {
                    win: (FIRST_HANDICAP * doubt - lead).exp(),
                    loss: REFUTATION * (lead - EASE * doubt).exp(),
                };
            }
        }
    }

    pub fn choice(&mut self, cell: Index) -> Option<&mut Choice> {
        self.choices.iter_mut().find(|choice| choice.cell == cell)
    }

    /// The move that has taken most work.
    pub fn most_stubborn(&self) -> Option<Index> {
        let tried = self.choices.iter().filter(|choice| choice.work > 0);
        tried.max_by_key(|choice| choice.work).map(|choice| choice.cell)
    }

    fn among(&self, cells: Bits<W>) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(move |choice| cells.contains(choice.cell))
    }

    fn weight(&self, choice: &Choice) -> f32 {
        DEPTH * choice.handicap * if self.urgent.contains(choice.cell) { 1.0 } else { NOT_URGENT }
    }

    pub fn costs(&self) -> Costs {
        let wins = self.among(self.defence.unrefuted()).map(|it| it.costs.win * self.weight(it));
        let loss: f32 = self.among(self.urgent).map(|choice| choice.costs.loss).sum();
        Costs { win: wins.fold(DEAREST, f32::min), loss: loss.min(DEAREST) }
    }

    /// The move that looks cheapest to win with, given the node's own `costs` and their `limits`.
    pub fn select(&self, costs: Costs, limits: Costs) -> Step {
        let is_hopeless = costs.win > HOPELESS * costs.loss;
        let price = |choice: &Choice| {
            // Every move of a lost position needs refuting, so there threads do best apart.
            let crowding = CROWDING[usize::from(costs.loss < costs.win || choice.work == 0)];
            choice.costs.win * self.weight(choice) * (1.0 + crowding * f32::from(choice.busy))
        };
        let moves = if is_hopeless { self.urgent } else { self.defence.unrefuted() };
        let best = self.among(moves).min_by(|a, b| price(a).total_cmp(&price(b)));
        let best = best.expect("an open position has an urgent move");
        let other_losses = costs.loss - best.costs.loss;
        let own = if is_hopeless {
            let loss = limits.loss.min(PATIENCE * costs.win / HOPELESS);
            Costs { win: f32::INFINITY, loss: loss - other_losses }
        } else {
            let others = self.among(moves - Bits::of(best.cell));
            let runner_up = others.map(price).fold(f32::INFINITY, f32::min);
            let win = limits.win.min(PATIENCE * runner_up) / self.weight(best);
            Costs { win, loss: limits.loss - other_losses }
        };
        let doubt = best.handicap.ln() / HANDICAP;
        Step {
            cell: best.cell,
            limits: own.flipped(),
            log_odds: PUNISHMENT * doubt - self.log_odds,
        }
    }

    pub const fn bytes(&self) -> usize {
        size_of::<Self>() + self.choices.capacity() * size_of::<Choice>() + self.defence.bytes()
    }
}
