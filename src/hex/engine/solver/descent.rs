//! One thread's depth-first proof-number search.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::defence::{Defence, Outlook};
use super::frontier::Key;
use super::node::{Costs, Node, Step};
use super::table::Table;
use super::tuning::{FOREGONE, RECALL_VISITS, UNGUIDED_DOUBT, UNGUIDED_VISITS};
use super::win::Win;
use crate::hex::Color;
use crate::hex::engine::bits::{Bits, Index};
use crate::hex::engine::connections::{Assessment, Finder, Proof, Survey};
use crate::hex::engine::inferior;
use crate::hex::engine::net::features::{Features, oriented};
use crate::hex::engine::net::{Net, Scratch};
use crate::hex::engine::state::State;

/// One thread's means of looking at a position.
pub struct Judge {
    net: Arc<Net>,
    finder: Finder,
    scratch: Scratch,
}

impl Judge {
    pub fn new(net: &Arc<Net>) -> Self {
        Self { net: Arc::clone(net), finder: Finder::default(), scratch: Scratch::default() }
    }

    /// Asks the net, and returns what gives its opinion to a node.
    fn opinion<const W: usize>(
        &mut self,
        state: &State,
        survey: &Survey,
    ) -> impl Fn(&mut Node<W>) + use<W> {
        let output = self.net.evaluate(&Features::new(state, survey), &mut self.scratch);
        let (state, moves) = (*state, survey.moves);
        move |node| {
            // The net has never been asked about the other moves.
            let logit = |cell| moves.contains(cell).then(|| output.logits[oriented(&state, cell)]);
            node.estimate(output.value, |cell| logit(cell).unwrap_or(f32::MIN));
            node.is_guided = true;
        }
    }
}

pub enum Outcome<const W: usize> {
    Won(Color, Win<W>),
    Open(Costs),
}

/// A proof, which ends the work on a position early.
type Proven<const W: usize> = (Color, Win<W>);

pub struct Descent<'a, const W: usize> {
    table: &'a Table<W>,
    judge: &'a mut Judge,
    /// Is given the count after each visit, and says whether to climb back to the root.
    on_visit: &'a mut dyn FnMut(u32) -> bool,
    is_climbing: bool,
    pub visits: u32,
    /// The move that took most work in the position proven last, if any was searched.
    pub stubborn: Option<Index>,
}

impl<'a, const W: usize> Descent<'a, W> {
    pub fn new(
        table: &'a Table<W>,
        judge: &'a mut Judge,
        on_visit: &'a mut dyn FnMut(u32) -> bool,
    ) -> Self {
        Self { table, judge, on_visit, is_climbing: false, visits: 0, stubborn: None }
    }

    /// Searches until the position is proven or its costs reach the `limits`. The mover is
    /// expected to have these `log_odds`.
    pub fn search(&mut self, state: State, limits: Costs, log_odds: f32) -> Outcome<W> {
        let mut fills = Vec::new();
        let filled = inferior::filled_by(state, |fill| fills.push(fill));
        match self.search_filled(&filled, limits, log_odds) {
            Ok(costs) => Outcome::Open(costs),
            Err((winner, win)) => {
                let node = self.table.frontier().remove(&Key::of(&filled));
                self.stubborn = node.and_then(|node| node.most_stubborn());
                let stones = filled.stones(winner).resized();
                Outcome::Won(winner, win.unfilled(&self.table.grid, winner, stones, &fills))
            }
        }
    }

    fn search_filled(
        &mut self,
        state: &State,
        limits: Costs,
        log_odds: f32,
    ) -> Result<Costs, Proven<W>> {
        let (table, key) = (self.table, Key::of(state));
        // A return to a known node always takes a step, or stale numbers could stall the search.
        let mut must_step = table.frontier().get(&key).is_some();
        if !must_step {
            let visited = self.visit(state, log_odds);
            self.visits += 1;
            table.visits.fetch_add(1, Relaxed);
            self.is_climbing |= (self.on_visit)(self.visits);
            let node = visited?;
            table.frontier().insert(key, node);
        }
        let mut refutation = None;
        loop {
            self.refresh(state, refutation.take())?;
            let mut frontier = table.frontier();
            // Another thread has proven the node or dropped it, and the next visit will tell which.
            let Some(node) = frontier.get(&key) else { return Ok(Costs::EVEN) };
            let costs = node.costs();
            if self.is_climbing || !(std::mem::take(&mut must_step) || costs.are_within(limits)) {
                return Ok(costs);
            }
            let step = node.select(costs, limits);
            node.choice(step.cell).expect("it has just been selected").busy += 1;
            drop(frontier);
            refutation = self.take(state, &step)?;
        }
    }

    /// Searches one move, and returns its refutation if it loses.
    fn take(&mut self, state: &State, step: &Step) -> Result<Option<Win<W>>, Proven<W>> {
        let before = self.visits;
        let outcome = self.search(state.after(step.cell), step.limits, step.log_odds);
        let mut work = (self.visits - before).max(1);
        if let Some(node) = self.table.frontier().get(&Key::of(state)) {
            if let Some(choice) = node.choice(step.cell) {
                choice.busy = choice.busy.saturating_sub(1);
                choice.work = choice.work.saturating_add(work);
                if let Outcome::Open(costs) = outcome {
                    choice.costs = costs.flipped();
                }
            }
            work = node.work.saturating_add(work);
            node.work = work;
        }
        match outcome {
            Outcome::Won(winner, win) if winner == state.mover => {
                self.table.remember(winner, &win, Some(step.cell), work);
                Err((winner, win.before(step.cell)))
            }
            Outcome::Won(_, refutation) => Ok(Some(refutation)),
            Outcome::Open(_) => Ok(None),
        }
    }

    /// The first look at a position, cheapest means first.
    fn visit(&mut self, state: &State, log_odds: f32) -> Result<Node<W>, Proven<W>> {
        let (table, grid, key) = (self.table, &self.table.grid, Key::of(state));
        let attacker = state.mover.opponent();
        let stones = key.stones(attacker);
        let [near, far] = grid.edges(state.mover);
        let joined = grid.flood(near, key.stones(state.mover));
        if joined.meets(far) {
            let win = Win { stones: joined, carrier: Bits::NONE, key: None };
            return Err((state.mover, win.shrunk(grid, state.mover)));
        }
        let recalled = self.recall(state)?;
        let ways = table.library(attacker).ways_in(grid, &key);
        let (opposition, crossings) = self.judge.finder.oppose(state, &ways);
        let found =
            crossings.into_iter().map(|(cells, key)| Win { stones, carrier: cells.resized(), key });

        let mut defence = Defence::new(attacker, stones, state.empty().resized());
        defence.add(grid, found.chain(recalled));
        let urgent = match defence.outlook(grid) {
            Outlook::Open(urgent) => urgent,
            Outlook::Lost(win) => return Err((attacker, win)),
        };
        let mut node = Node::new(defence, urgent, table.visits.load(Relaxed));
        // The more moves are left, the likelier that one of them is good.
        let log_odds = log_odds + (urgent.len() as f32).ln();
        if urgent.len() == 1 || log_odds < FOREGONE {
            node.estimate(
                log_odds,
                |cell| if urgent.contains(cell) { 0.0 } else { -UNGUIDED_DOUBT },
            );
        } else {
            let assessment = self.judge.finder.assess_against(state, Some(opposition));
            self.consult(state, assessment)?(&mut node);
        }
        Ok(node)
    }

    /// Brings a node up to date with the `refutation` of a move, and with what is now worth asking.
    fn refresh(&mut self, state: &State, refutation: Option<Win<W>>) -> Result<(), Proven<W>> {
        let (table, key, now) = (self.table, Key::of(state), self.table.visits.load(Relaxed));
        let Some((is_stale, lacks_guide)) = table.frontier().get(&key).map(|node| {
            let is_stale = now.wrapping_sub(node.recalled_at) >= RECALL_VISITS;
            if is_stale {
                node.recalled_at = now;
            }
            (is_stale, !node.is_guided && node.work >= UNGUIDED_VISITS && node.urgent.len() > 1)
        }) else {
            return Ok(());
        };
        let recalled = if is_stale { self.recall(state)? } else { Vec::new() };
        if let Some(node) = table.frontier().get(&key)
            && node.defence.add(&table.grid, refutation.into_iter().chain(recalled))
        {
            match node.defence.outlook(&table.grid) {
                Outlook::Open(urgent) => node.urgent = urgent,
                Outlook::Lost(win) => return Err((state.mover.opponent(), win)),
            }
        }
        if lacks_guide {
            let assessment = self.judge.finder.assess(state);
            let guide = self.consult(state, assessment)?;
            table.frontier().get(&key).map(guide);
        }
        Ok(())
    }

    /// The opponent's remembered threats, unless the mover has a remembered win.
    fn recall(&self, state: &State) -> Result<Vec<Win<W>>, Proven<W>> {
        let (table, key, mover) = (self.table, Key::of(state), state.mover);
        let own = table.library(mover).wins_in(&key);
        match own.first() {
            Some(win) => Err((mover, win.shrunk(&table.grid, mover))),
            None => Ok(table.library(mover.opponent()).wins_in(&key)),
        }
    }

    /// The net's opinion, unless the connections have decided the position.
    fn consult(
        &mut self,
        state: &State,
        assessment: Assessment,
    ) -> Result<impl Fn(&mut Node<W>) + use<W>, Proven<W>> {
        match assessment {
            Assessment::Open(survey) => Ok(self.judge.opinion(state, &survey)),
            Assessment::Decided(Proof { winner, carrier, key }) => {
                let win =
                    Win { stones: state.stones(winner).resized(), carrier: carrier.resized(), key };
                Err((winner, win.shrunk(&self.table.grid, winner)))
            }
        }
    }
}
