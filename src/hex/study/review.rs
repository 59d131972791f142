//! A game's review: who stood how after each move, and which moves gave something away.
//!
//! Each position has one verdict, and every mark and figure is derived from those. They agree: a
//! position is worth just what its best move is, and no move is worth more.

mod effort;
mod fault;
mod kept;
mod reason;
mod summary;
mod verdict;

pub use fault::Fault;
pub use kept::faults_in;
use nanoserde::{DeBin, SerBin};
pub use reason::Reason;
pub use verdict::{Verdict, percent};

use crate::hex::record::{NodeId, Record};
use crate::hex::{Move, Position, Seat};
use effort::Effort;
use verdict::EVEN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerBin, DeBin)]
pub enum Severity {
    Slip,
    Mistake,
    Blunder,
}

impl Severity {
    /// Each with the fewest points of win chance that it gives away, worst first.
    const SCALE: [(Self, u8); 3] = [(Self::Blunder, 40), (Self::Mistake, 20), (Self::Slip, 10)];

    /// How bad it is to lose so many points; `None` if that is within the engine's doubt.
    pub fn of(loss: u8) -> Option<Self> {
        Self::SCALE.into_iter().find(|&(_, least)| loss >= least).map(|(severity, _)| severity)
    }
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Mistake {
    pub seat: Seat,
    pub severity: Severity,
    /// In points of win chance.
    pub loss: u8,
    pub reason: Option<Reason>,
}

impl Mistake {
    /// Whether a proven win became a proven loss.
    pub const fn is_certain(&self) -> bool {
        self.loss == 100
    }
}

/// One position of the game.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Turn {
    pub node: NodeId,
    pub position: Position,
    /// The move that led here.
    pub step: Option<Move>,
    /// A resignation or a forfeit changes nothing on the board, and has the verdict before it.
    pub verdict: Option<Verdict>,
    /// What was wrong with `step`.
    pub mistake: Option<Mistake>,
    /// The verdict of this position's own search, without hindsight.
    found: Option<Verdict>,
    /// The same for its second choice.
    runner_up: Option<Verdict>,
    effort: Effort,
}

impl Turn {
    pub const fn is_concession(&self) -> bool {
        matches!(self.step, Some(Move::Resign(_) | Move::Forfeit(_)))
    }

    /// Who is to move.
    pub fn mover(&self) -> Option<Seat> {
        self.position.to_move().map(|color| self.position.seat_of(color))
    }

    /// The move that the verdict recommends.
    pub fn best_step(&self) -> Option<Move> {
        self.verdict.as_ref()?.best_step(&self.position)
    }
}

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Review {
    turns: Vec<Turn>,
    /// `None` if the record does not say; then the first stone is not judged.
    swap_rule: Option<bool>,
    /// The visits left for looking again at doubtful positions.
    spare_visits: u32,
}

impl Review {
    /// Prepares to review a record's main line.
    pub fn new(record: &Record, swap_rule: Option<bool>) -> Self {
        let turn = |node| Turn {
            node,
            position: *record[node].position(),
            step: record[node].step().cloned(),
            verdict: None,
            mistake: None,
            found: None,
            runner_up: None,
            effort: Effort::default(),
        };
        let line = record.line_through(Record::ROOT).into_iter();
        let turns = line.filter(|&node| node == Record::ROOT || record[node].step().is_some());
        let turns: Vec<_> = turns.map(turn).collect();
        let is_swap = |turn: &Turn| matches!(turn.step, Some(Move::SwapSides | Move::SwapPieces));
        let swap_rule = turns.iter().any(is_swap).then_some(true).or(swap_rule);
        Self { spare_visits: effort::spare_visits(turns.len()), turns, swap_rule }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn swap_rule(&self) -> bool {
        self.swap_rule == Some(true)
    }

    /// Takes over what a review of another main line found, as far as the two are one game.
    pub fn inherit(&mut self, older: &Self) {
        if self.swap_rule != older.swap_rule {
            return;
        }
        let is_same = |(own, other): &(&Turn, &Turn)| own.position == other.position;
        let shared = self.turns.iter().zip(&older.turns).take_while(is_same).count();
        for (own, other) in self.turns.iter_mut().zip(&older.turns).take(shared) {
            *own = Turn { node: own.node, step: own.step.take(), ..other.clone() };
        }
        self.spare_visits = older.spare_visits + effort::spare_visits(self.turns.len() - shared);
        if let Some(last) = shared.checked_sub(1) {
            self.reconcile(last);
        }
    }

    /// What is wrong with playing `step` at `index`, given the verdict on where it leads.
    pub fn fault(&self, index: usize, step: &Move, after: &Verdict) -> Option<Mistake> {
        let turn = &self.turns[index];
        let (before, seat) = (turn.verdict.as_ref()?, self.judged_seat(index, step)?);
        let loss = match step {
            Move::Resign(_) => Some(before.percent(seat)).filter(|&chance| chance > EVEN)?,
            _ => before.percent(seat).checked_sub(after.percent(seat))?,
        };
        let severity = Severity::of(loss)?;
        let better = turn.best_step().filter(|better| !is_same_choice(better, step))?;
        let choice = reason::Choice {
            position: &turn.position,
            last: turn.step.as_ref().and_then(Move::cell),
            played: step,
            better: &better,
            reply: after.line.first().copied(),
            is_certain: loss == 100,
            swap_rule: self.swap_rule(),
        };
        Some(Mistake { seat, severity, loss, reason: choice.reason() })
    }

    /// Who chose `step` at `index`, if it is a choice that can be judged.
    fn judged_seat(&self, index: usize, step: &Move) -> Option<Seat> {
        let position = &self.turns[index].position;
        let mover = position.to_move()?;
        let opens = position.after(step).is_ok_and(|next| next.swappable_stone().is_some());
        let is_choice = match *step {
            Move::Place(color, _) => color == mover && (!opens || self.swap_rule.is_some()),
            Move::Pass(color) | Move::Resign(color) => color == mover,
            Move::SwapSides | Move::SwapPieces => true,
            Move::Forfeit(_) | Move::Setup { .. } => false,
        };
        is_choice.then(|| position.seat_of(mover))
    }

    /// Brings the verdicts and the marks into line with what was just found at `changed`.
    fn reconcile(&mut self, changed: usize) {
        for index in (0..=changed).rev() {
            let verdict = self.with_hindsight(index);
            let is_news = self.turns[index].verdict != verdict;
            self.turns[index].verdict = verdict;
            self.mark(index);
            if !is_news && index < changed {
                break;
            }
        }
    }

    /// A position's own verdict, in the light of what the move played in it led to.
    fn with_hindsight(&self, index: usize) -> Option<Verdict> {
        let Turn { position, found, runner_up, .. } = &self.turns[index];
        let found = found.as_ref()?;
        let revised = || {
            let next = self.turns.get(index + 1).filter(|next| !next.is_concession())?;
            let (step, after) = next.step.as_ref().zip(next.verdict.as_ref())?;
            let seat = self.judged_seat(index, step).filter(|_| !found.is_certain())?;
            let (hoped, got) = (found.percent(seat), after.percent(seat));
            let is_best = found.best_step(position).is_some_and(|best| is_same_choice(&best, step));
            if got >= hoped || !is_best {
                return (got >= hoped + u8::from(!is_best))
                    .then(|| found.overruled(seat, step, after));
            }
            // What the search overlooked after its first choice may well spoil its second too.
            let second = runner_up.as_ref().map(|second| second.lowered(seat, (hoped - got) / 2));
            second
                .filter(|second| second.percent(seat) > got)
                .or_else(|| Some(found.overruled(seat, step, after)))
        };
        revised().or_else(|| Some(found.clone()))
    }

    /// Judges the move played at `index`, unless either of its verdicts is still rough.
    fn mark(&mut self, index: usize) {
        let Some([turn, next]) = self.turns.get_mut(index..index + 2) else { return };
        if next.is_concession() {
            next.verdict.clone_from(&turn.verdict);
        }
        let [turn, next] = [index, index + 1].map(|index| &self.turns[index]);
        let played = next.step.as_ref().zip(next.verdict.as_ref());
        let played = played.filter(|_| turn.is_settled() && next.is_settled());
        self.turns[index + 1].mistake =
            played.and_then(|(step, after)| self.fault(index, step, after));
    }
}

fn is_same_choice(better: &Move, played: &Move) -> bool {
    better == played || (*better == Move::SwapSides && *played == Move::SwapPieces)
}
