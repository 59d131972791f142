//! A game's review: who stood how after each move, and which moves gave something away.
//!
//! A move is measured against the engine's choice by searching the position after each of them
//! with the same budget. A retried move gets that budget too, so all three are on one scale.

mod reason;

use nanoserde::{DeBin, SerBin};
pub use reason::Reason;

use crate::hex::engine::{Analysis, Engine, Stop, opening_value};
use crate::hex::record::{NodeId, Record};
use crate::hex::{Cell, Color, Move, Position, Seat};

/// Visits for each position in the first pass, which only sketches the graph.
const ROUGH_VISITS: u32 = 8;
/// Visits for each position in the second pass, and for a retried move.
pub const VISITS: u32 = 400;
const EVEN: f32 = 0.5;

/// How one position stands.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Verdict {
    /// For the player who opened the game, whichever colour they now hold.
    opener_chance: f32,
    pub certain: bool,
    /// Whether the best move is to swap.
    swap: bool,
    /// Otherwise the best play from here, unless the game is over.
    pub line: Vec<Cell>,
}

impl Verdict {
    /// Restates the engine's analysis of a position.
    pub fn of(position: &Position, analysis: &Analysis) -> Self {
        let mover = position.seat_of(position.to_move().unwrap_or(Color::Red));
        let line = analysis.candidates[0].line.clone();
        Self::new(mover, analysis.win_chance, analysis.proven.is_some(), line)
    }

    /// The verdict on a position that needs no search: a finished game, or an opening that the
    /// swap rule governs.
    pub fn known(position: &Position, swap_rule: bool) -> Option<Self> {
        if let Some(winner) = position.board().winner() {
            return Some(Self::new(position.seat_of(winner), 1.0, true, Vec::new()));
        }
        if let Some(outcome) = position.outcome() {
            return Some(Self::new(position.seat_of(outcome.winner), 1.0, false, Vec::new()));
        }
        let (board, size) = (position.board(), position.board().size());
        if swap_rule && Position::new(size).as_ref() == Ok(position) {
            let unfairness = |&cell: &Cell| (opening_value(size, cell) - EVEN).abs();
            let fairest = board.cells().min_by(|a, b| unfairness(a).total_cmp(&unfairness(b)))?;
            return Some(Self::new(Seat::First, EVEN - unfairness(&fairest), false, vec![fairest]));
        }
        let swapped = first_stone_value(position).filter(|&value| swap_rule && value > EVEN)?;
        Some(Self { swap: true, ..Self::new(Seat::Second, swapped, false, Vec::new()) })
    }

    fn new(seat: Seat, chance: f32, certain: bool, line: Vec<Cell>) -> Self {
        let opener_chance = if seat == Seat::First { chance } else { 1.0 - chance };
        Self { opener_chance, certain, swap: false, line }
    }

    /// The same verdict one move earlier, with `cell` as the best move.
    fn preceded_by(mut self, cell: Cell) -> Self {
        self.line.insert(0, cell);
        Self { swap: false, ..self }
    }

    pub(crate) fn chance(&self, seat: Seat) -> f32 {
        if seat == Seat::First { self.opener_chance } else { 1.0 - self.opener_chance }
    }

    pub fn is_certain_win(&self, seat: Seat) -> bool {
        self.certain && self.chance(seat) > EVEN
    }
}

/// What Red's lone stone is worth to whoever ends up with it.
fn first_stone_value(position: &Position) -> Option<f32> {
    let cell = position.swappable_stone().filter(|_| position.to_move() == Some(Color::Blue))?;
    Some(opening_value(position.board().size(), cell))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerBin, DeBin)]
pub enum Severity {
    Slip,
    Mistake,
    Blunder,
}

impl Severity {
    /// Each with the least win chance that it gives away, worst first.
    const SCALE: [(Self, f32); 3] = [(Self::Blunder, 0.4), (Self::Mistake, 0.2), (Self::Slip, 0.1)];

    /// How bad it is to lose this much win chance; `None` if it is within the engine's doubt.
    pub fn of(loss: f32) -> Option<Self> {
        Self::SCALE.into_iter().find(|&(_, least)| loss >= least).map(|(severity, _)| severity)
    }
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Mistake {
    pub severity: Severity,
    /// A proven win became a proven loss.
    pub certain: bool,
    pub reason: Option<Reason>,
}

/// One position of the game.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Turn {
    pub node: NodeId,
    pub position: Position,
    /// The move that led here.
    pub step: Option<Move>,
    pub verdict: Option<Verdict>,
    /// What was wrong with `step`.
    pub mistake: Option<Mistake>,
}

/// What some work on a review found, for a copy of that review elsewhere.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct Progress {
    done: usize,
    /// The index of the first of `turns`.
    first: usize,
    turns: Vec<(Option<Verdict>, Option<Mistake>)>,
}

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Review {
    turns: Vec<Turn>,
    /// `None` if the record does not say; then the first stone is not judged.
    swap_rule: Option<bool>,
    /// How many searches of the two passes are done.
    done: usize,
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
        };
        let turns: Vec<_> = record.line_through(Record::ROOT).into_iter().map(turn).collect();
        let is_swap = |turn: &Turn| matches!(turn.step, Some(Move::SwapSides | Move::SwapPieces));
        let swap_rule = turns.iter().any(is_swap).then_some(true).or(swap_rule);
        Self { turns, swap_rule, done: 0 }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn swap_rule(&self) -> bool {
        self.swap_rule == Some(true)
    }

    /// Whether every position has at least a rough verdict.
    pub fn is_sketched(&self) -> bool {
        self.done >= self.turns.len()
    }

    pub fn is_complete(&self) -> bool {
        self.done == 2 * self.turns.len()
    }

    /// The share of positions whose verdict is final.
    pub(crate) fn share_settled(&self) -> f32 {
        self.done.saturating_sub(self.turns.len()) as f32 / self.turns.len() as f32
    }

    /// Whether a position's verdict, and the judgement of the move played in it, are final.
    pub(crate) fn is_settled(&self, index: usize) -> bool {
        self.done + index >= 2 * self.turns.len()
    }

    /// How many steps of work are done.
    pub const fn done(&self) -> usize {
        self.done
    }

    /// What has been found since an earlier count of [`Self::done`].
    pub fn progress_since(&self, done: usize) -> Progress {
        let count = self.turns.len();
        let changed = match (done < count, self.done > count) {
            (true, false) => done..self.done,
            (true, true) => 0..count,
            (false, _) => 2 * count - self.done..count.min(2 * count - done + 1),
        };
        let found = |turn: &Turn| (turn.verdict.clone(), turn.mistake.clone());
        let first = changed.start;
        Progress { done: self.done, first, turns: self.turns[changed].iter().map(found).collect() }
    }

    pub fn catch_up(&mut self, progress: Progress) {
        // A thinker that was restarted repeats itself.
        if progress.done > self.done {
            self.done = progress.done;
            for (turn, found) in self.turns[progress.first..].iter_mut().zip(progress.turns) {
                (turn.verdict, turn.mistake) = found;
            }
        }
    }

    /// Does the next position. The rough pass runs forwards. The careful one runs backwards, so
    /// that what the engine has proved about later positions helps it with earlier ones.
    pub fn advance(&mut self, engine: &mut Engine, stop: Stop) {
        if self.is_complete() {
            return;
        }
        if self.is_sketched() {
            self.refine(2 * self.turns.len() - 1 - self.done, engine, stop);
        } else {
            let verdict = self.judge(&self.turns[self.done].position, ROUGH_VISITS, engine, stop);
            self.turns[self.done].verdict = Some(verdict);
        }
        self.done += 1;
    }

    /// The verdict after another move at `index`, if the review has already searched that move.
    pub fn verdict_after(&self, index: usize, step: &Move) -> Option<Verdict> {
        let (turn, next) = (&self.turns[index], self.turns.get(index + 1)?);
        if next.step.as_ref() == Some(step) {
            return next.verdict.clone();
        }
        let best = turn.verdict.as_ref()?;
        if best_step(&turn.position, best).as_ref() == Some(step) {
            return Some(Verdict {
                swap: false,
                line: best.line.iter().skip(1).copied().collect(),
                ..*best
            });
        }
        Verdict::known(&turn.position.after(step).ok()?, self.swap_rule())
    }

    /// What is wrong with playing `step` at `index`, given the verdict on where it leads.
    pub fn fault(&self, index: usize, step: &Move, after: &Verdict) -> Option<Mistake> {
        let Turn { position, verdict, .. } = &self.turns[index];
        let (before, seat) = (verdict.as_ref()?, self.judged_seat(index, step)?);
        let severity = Severity::of(before.chance(seat) - after.chance(seat))?;
        if matches!(step, Move::Resign(_)) && before.chance(seat) < EVEN {
            return None;
        }
        let earlier = index.checked_sub(1).map(|earlier| self.turns[earlier].position.board());
        let better = best_step(position, before)?;
        Some(Mistake {
            severity,
            certain: before.is_certain_win(seat) && after.is_certain_win(seat.opponent()),
            reason: Reason::of_rules(position, step, &better, self.swap_rule()).or_else(|| {
                Reason::of_stone(earlier, position, step, &better, after.line.first().copied())
            }),
        })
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

    fn judge(&self, position: &Position, visits: u32, engine: &mut Engine, stop: Stop) -> Verdict {
        Verdict::known(position, self.swap_rule()).unwrap_or_else(|| {
            let mover = position.to_move().unwrap_or(Color::Red);
            Verdict::of(
                position,
                &engine.analyze(position.board(), mover, visits, stop, &mut |_| {}),
            )
        })
    }

    fn refine(&mut self, index: usize, engine: &mut Engine, stop: Stop) {
        let position = self.turns[index].position;
        let mut verdict = self.judge(&position, VISITS, engine, stop);
        let Some(Turn { step: Some(step), verdict: Some(after), .. }) =
            self.turns.get(index + 1).cloned()
        else {
            self.turns[index].verdict = Some(verdict);
            return;
        };
        let better = best_step(&position, &verdict).filter(|better| !is_same_choice(better, &step));
        if let Some(seat) = self.judged_seat(index, &step) {
            let is_suspect = Severity::of(verdict.chance(seat) - after.chance(seat)).is_some();
            if let Some(better) = better.as_ref().filter(|_| is_suspect) {
                verdict = self.look_past(&position, better, verdict, engine, stop);
            }
            // Hindsight: a position is at least as good as the move that was played in it.
            if let Move::Place(_, cell) = step
                && !verdict.certain
                && after.chance(seat) > verdict.chance(seat)
            {
                verdict = after.clone().preceded_by(cell);
            }
        }
        self.turns[index].verdict = Some(verdict);
        self.turns[index + 1].mistake = better.and_then(|_| self.fault(index, &step, &after));
    }

    /// Replaces a verdict with the one after its best move, searched like the move played.
    fn look_past(
        &self,
        position: &Position,
        better: &Move,
        verdict: Verdict,
        engine: &mut Engine,
        stop: Stop,
    ) -> Verdict {
        let (&Move::Place(color, cell), Ok(next)) = (better, position.after(better)) else {
            return verdict;
        };
        let after = self.judge(&next, VISITS, engine, stop).preceded_by(cell);
        if verdict.certain {
            return Verdict { line: after.line, ..verdict };
        }
        // One move's failure does not prove that the position is lost.
        Verdict { certain: after.is_certain_win(position.seat_of(color)), ..after }
    }
}

/// The move that a verdict recommends.
pub fn best_step(position: &Position, verdict: &Verdict) -> Option<Move> {
    let mover = position.to_move()?;
    Some(if verdict.swap { Move::SwapSides } else { Move::Place(mover, *verdict.line.first()?) })
}

fn is_same_choice(better: &Move, played: &Move) -> bool {
    better == played || (*better == Move::SwapSides && *played == Move::SwapPieces)
}
