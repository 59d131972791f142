//! The hint: a search of every placement and every placement that could follow it.

use std::cmp::Reverse;

use super::cell::CellSet;
use super::deal::Tray;
use super::goal::Goal;
use super::terrain::Feature;
use super::{Board, Cell, Color, Layer, Stack, Step};

const PER_LAYER_GONE: i32 = 8;
const PER_EMPTY_CELL: i32 = 6;
/// The cost of a stack with no empty neighbour, which no placement can reach.
const PER_WALLED_STACK: i32 = 3;
const FULL_BOARD: i32 = 100;
/// The height of the plain stacks that stand in for a tray not yet dealt.
const STAND_IN_HEIGHT: u32 = 3;

// These weigh only on designed boards.
const PER_WANTED_TILE: i32 = 2;
/// For a hit on a crate or on ice, and for one that the goal asks for.
const PER_HIT: i32 = 6;
const PER_WANTED_HIT: i32 = 30;
/// For each top tile where a clear would make a wanted hit, or on a vent.
const PER_POISED_TILE: i32 = 2;
/// What an empty cell loses by taking one colour only.
const PER_PAINTED_CELL: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place { slot: usize, cell: Cell },
    Hammer(Cell),
    Redeal,
}

/// All that the hint may know.
pub struct Search<'a> {
    pub board: &'a Board,
    pub tray: &'a Tray,
    /// The colours in play.
    pub palette: &'a [Color],
    /// What is left to do, if the game can be won.
    pub goal: Option<Goal>,
}

/// How a placement turns out, looking no further.
#[derive(Clone, Copy)]
struct Trial {
    gain: i32,
    position: i32,
    wins: bool,
    fills_board: bool,
}

impl Trial {
    fn value(self) -> i32 {
        self.gain + self.position
    }
}

/// The worth of a first placement. Earlier fields outrank later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    wins_now: bool,
    wins_next: bool,
    /// Multiplied by the number of colours, which keeps their average whole.
    two_moves: i32,
    one_move: i32,
}

impl Search<'_> {
    /// The best placement, or the tool to use first. `None` if there is nothing to play or hit.
    pub fn advise(&self, may_redeal: bool) -> Option<Move> {
        self.advise_roughly(may_redeal, || 0)
    }

    /// Like [`Self::advise`], but by the immediate result alone.
    pub fn advise_greedily(&self, may_redeal: bool) -> Option<Move> {
        self.advise_greedily_and_roughly(may_redeal, || 0)
    }

    /// Like [`Self::advise`], for a simulated player who misjudges each placement by `error`.
    pub fn advise_roughly(&self, may_redeal: bool, mut error: impl FnMut() -> i32) -> Option<Move> {
        self.choose(may_redeal, |now, slot, cell, stack| {
            let rank = self.rank(now, slot, cell, stack);
            Rank { two_moves: rank.two_moves + self.palette.len() as i32 * error(), ..rank }
        })
    }

    pub fn advise_greedily_and_roughly(
        &self,
        may_redeal: bool,
        mut error: impl FnMut() -> i32,
    ) -> Option<Move> {
        self.choose(may_redeal, |now, _, cell, stack| {
            let trial = now.try_placing(cell, stack);
            (trial.wins, trial.value() + error())
        })
    }

    fn choose<R: Ord>(
        &self,
        may_redeal: bool,
        mut rank: impl FnMut(&Position, usize, Cell, &Stack) -> R,
    ) -> Option<Move> {
        if self.board.is_full() {
            return self.hammer_target();
        }
        let now = Position::new(self.board.clone(), self.goal);
        let is_dead_end = |(_, cell, stack)| {
            let trial = now.try_placing(cell, stack);
            trial.fills_board && !trial.wins
        };
        if may_redeal && placements(self.board, self.tray).all(is_dead_end) {
            return Some(Move::Redeal);
        }
        // The first of equals wins, and placements come by slot and then in cell order.
        placements(self.board, self.tray)
            .min_by_key(|&(slot, cell, stack)| Reverse(rank(&now, slot, cell, stack)))
            .map(|(slot, cell, _)| Move::Place { slot, cell })
            .or_else(|| self.hammer_target())
    }

    fn rank(&self, now: &Position, slot: usize, cell: Cell, stack: &Stack) -> Rank {
        let (next, first) = now.place(cell, stack);
        let colors = self.palette.len() as i32;
        let seconds = placements(&next.board, self.tray).filter(|&(other, ..)| other != slot);
        let (best, wins_next) = seconds
            .map(|(_, cell, stack)| next.try_placing(cell, stack))
            .fold((None, first.wins), |(best, wins), second| {
                (best.max(Some(second.value())), wins || second.wins)
            });
        let stuck = first.position - FULL_BOARD;
        let second_term = match best {
            Some(value) => colors * value,
            None if first.fills_board || self.tray.iter().flatten().count() > 1 => colors * stuck,
            None => self.palette.iter().map(|&color| next.stand_in(color).unwrap_or(stuck)).sum(),
        };
        Rank {
            wins_now: first.wins,
            wins_next,
            two_moves: colors * first.gain + second_term,
            one_move: first.value(),
        }
    }

    fn hammer_target(&self) -> Option<Move> {
        let worth = |&(cell, stack): &(Cell, &Stack)| {
            let mut board = self.board.clone();
            board.remove(cell);
            let next = Position::new(board, self.goal);
            let values = placements(&next.board, self.tray)
                .map(|(_, cell, stack)| next.try_placing(cell, stack).value());
            let best = values.max().unwrap_or(-10 * FULL_BOARD);
            Reverse(PER_LAYER_GONE * stack.layers().count() as i32 + best)
        };
        let loose = self.board.stacks().filter(|&(cell, _)| !self.board.is_frozen(cell));
        loose.min_by_key(worth).map(|(cell, _)| Move::Hammer(cell))
    }
}

/// Every legal placement, by slot and then in cell order.
pub(super) fn placements<'a>(
    board: &'a Board,
    tray: &'a Tray,
) -> impl Iterator<Item = (usize, Cell, &'a Stack)> {
    let stacks = tray.iter().enumerate().filter_map(|(slot, stack)| Some((slot, stack.as_ref()?)));
    stacks.flat_map(|(slot, stack)| {
        board.open_to(stack.top().color).map(move |cell| (slot, cell, stack))
    })
}

/// A board, with what every placement on it needs to know.
struct Position {
    board: Board,
    goal: Option<Goal>,
    /// Where tiles are worth gathering.
    prized: CellSet,
    /// The top tiles already there.
    poised: u32,
}

impl Position {
    fn new(board: Board, goal: Option<Goal>) -> Self {
        let (terrain, none) = (board.terrain(), CellSet::default());
        let crates = if goal.is_some_and(|goal| goal.crates) { terrain.crates } else { none };
        let ice = if goal.is_some_and(|goal| goal.ice) { terrain.ice } else { none };
        let prized = ((crates | ice).surroundings() | terrain.vents) - terrain.ice;
        let tops = (prized & board.occupied()).filter_map(|cell| board.stack(cell));
        let poised = tops.map(|stack| stack.top().count).sum();
        Self { board, goal, prized, poised }
    }

    fn stand_in(&self, color: Color) -> Option<i32> {
        let stack = Stack::from_layers([Layer { color, count: STAND_IN_HEIGHT }])?;
        self.board.open_to(color).map(|cell| self.try_placing(cell, &stack).value()).max()
    }

    /// Most placements merge with nothing, and those are judged without copying the board.
    fn try_placing(&self, cell: Cell, stack: &Stack) -> Trial {
        let (board, top) = (&self.board, stack.top());
        if top.count >= board.clears_at(cell)
            || board.matching_neighbors(cell, top.color).next().is_some()
        {
            return self.place(cell, stack).1;
        }
        let poised = self.poised + if self.prized.contains(cell) { top.count } else { 0 };
        self.judge(CellSet::of(cell), poised)
    }

    fn place(&self, cell: Cell, stack: &Stack) -> (Self, Trial) {
        let mut board = self.board.clone();
        let outcome = board.place(cell, stack.clone()).expect("only legal placements are tried");
        let goal = self.goal.unwrap_or_default();
        let gain = |step: &Step| match *step {
            Step::Placed { .. } | Step::Worn { was: Feature::Lock(_), .. } => 0,
            Step::Moved { .. } => PER_LAYER_GONE,
            Step::Cleared { layer: Layer { color, count }, .. } => {
                let wanted = goal.colors[color as usize].min(count);
                PER_LAYER_GONE + count as i32 + PER_WANTED_TILE * wanted as i32
            }
            Step::Worn { was: Feature::Crate(_), .. } if goal.crates => PER_WANTED_HIT,
            Step::Worn { was: Feature::Ice(_), .. } if goal.ice => PER_WANTED_HIT,
            Step::Worn { .. } => PER_HIT,
        };
        let next = Self::new(board, self.goal.map(|goal| goal.after(&outcome)));
        let trial = Trial {
            gain: outcome.steps.iter().map(gain).sum(),
            wins: next.goal.is_some_and(|goal| goal.is_met(&next.board)),
            ..next.judge(CellSet::default(), next.poised)
        };
        (next, trial)
    }

    /// The board with stacks on some more cells.
    fn judge(&self, placed: CellSet, poised: u32) -> Trial {
        let (board, terrain) = (&self.board, self.board.terrain());
        let empty = board.empty() - placed;
        let walled = (board.occupied() | placed) - terrain.ice - empty.surroundings();
        Trial {
            gain: 0,
            position: PER_EMPTY_CELL * empty.len() as i32
                - PER_PAINTED_CELL * (empty & terrain.paint).len() as i32
                - PER_WALLED_STACK * walled.len() as i32
                - FULL_BOARD * i32::from(empty.is_empty())
                + PER_POISED_TILE * poised as i32,
            wins: false,
            fills_board: empty.is_empty(),
        }
    }
}
