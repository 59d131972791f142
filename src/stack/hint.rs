//! The hint: a search of every placement and every placement that could follow it.

use std::cmp::Reverse;

use super::cell::CellSet;
use super::deal::Tray;
use super::{Board, CLEAR_AT, Cell, Color, Layer, Stack};

const PER_LAYER_GONE: i32 = 8;
const PER_EMPTY_CELL: i32 = 6;
/// The cost of a stack with no empty neighbour, which no placement can reach.
const PER_WALLED_STACK: i32 = 3;
const FULL_BOARD: i32 = 100;
/// The height of the plain stacks that stand in for a tray not yet dealt.
const STAND_IN_HEIGHT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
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
    /// What is left of the quota, if there is one.
    pub tiles_to_win: Option<u32>,
}

/// How a placement turns out, looking no further.
#[derive(Clone, Copy)]
struct Trial {
    gain: i32,
    position: i32,
    cleared: u32,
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
    pub(crate) fn advise(&self, may_redeal: bool) -> Option<Hint> {
        self.choose(may_redeal, |slot, cell, stack| self.rank(slot, cell, stack))
    }

    /// Like [`Self::advise`], but by the immediate result alone.
    pub fn advise_greedily(&self, may_redeal: bool) -> Option<Hint> {
        self.choose(may_redeal, |_, cell, stack| {
            let trial = try_placing(self.board, cell, stack);
            (self.wins(trial.cleared), trial.value())
        })
    }

    fn choose<R: Ord>(
        &self,
        may_redeal: bool,
        rank: impl Fn(usize, Cell, &Stack) -> R,
    ) -> Option<Hint> {
        if self.board.is_full() {
            return self.hammer_target().map(Hint::Hammer);
        }
        let is_dead_end = |(_, cell, stack)| {
            let trial = try_placing(self.board, cell, stack);
            trial.fills_board && !self.wins(trial.cleared)
        };
        if may_redeal && self.placements(self.board).all(is_dead_end) {
            return Some(Hint::Redeal);
        }
        // The first of equals wins, and placements come by slot and then in cell order.
        self.placements(self.board)
            .min_by_key(|&(slot, cell, stack)| Reverse(rank(slot, cell, stack)))
            .map(|(slot, cell, _)| Hint::Place { slot, cell })
    }

    fn rank(&self, slot: usize, cell: Cell, stack: &Stack) -> Rank {
        let (board, first) = place_on_copy(self.board, cell, stack);
        let colors = self.palette.len() as i32;
        let seconds = self.placements(&board).filter(|&(other, ..)| other != slot);
        let (best, most_cleared) = seconds
            .map(|(_, cell, stack)| try_placing(&board, cell, stack))
            .fold((None, 0), |(best, cleared), second| {
                (best.max(Some(second.value())), cleared.max(second.cleared))
            });
        let second_term = match best {
            Some(value) => colors * value,
            None if first.fills_board => colors * (first.position - FULL_BOARD),
            None => self.palette.iter().filter_map(|&color| best_stand_in(&board, color)).sum(),
        };
        Rank {
            wins_now: self.wins(first.cleared),
            wins_next: self.wins(first.cleared + most_cleared),
            two_moves: colors * first.gain + second_term,
            one_move: first.value(),
        }
    }

    fn hammer_target(&self) -> Option<Cell> {
        let worth = |&(cell, stack): &(Cell, &Stack)| {
            let mut board = self.board.clone();
            board.remove(cell);
            let values = self
                .placements(&board)
                .map(|(_, cell, stack)| try_placing(&board, cell, stack).value());
            Reverse(PER_LAYER_GONE * stack.layers().count() as i32 + values.max().unwrap_or(0))
        };
        self.board.stacks().min_by_key(worth).map(|(cell, _)| cell)
    }

    fn placements(&self, board: &Board) -> impl Iterator<Item = (usize, Cell, &Stack)> {
        let cells = board.empty();
        let stacks =
            self.tray.iter().enumerate().filter_map(|(slot, stack)| Some((slot, stack.as_ref()?)));
        stacks.flat_map(move |(slot, stack)| cells.map(move |cell| (slot, cell, stack)))
    }

    fn wins(&self, cleared: u32) -> bool {
        self.tiles_to_win.is_some_and(|needed| cleared >= needed)
    }
}

fn best_stand_in(board: &Board, color: Color) -> Option<i32> {
    let stack = Stack::from_layers([Layer { color, count: STAND_IN_HEIGHT }])?;
    board.empty().map(|cell| try_placing(board, cell, &stack).value()).max()
}

/// Most placements merge with nothing, and those are judged without copying the board.
fn try_placing(board: &Board, cell: Cell, stack: &Stack) -> Trial {
    let top = stack.top();
    if top.count >= CLEAR_AT || board.matching_neighbors(cell, top.color).next().is_some() {
        return place_on_copy(board, cell, stack).1;
    }
    let placed = CellSet::of(cell);
    judge(board.empty() - placed, board.occupied() | placed, 0, 0)
}

fn place_on_copy(board: &Board, cell: Cell, stack: &Stack) -> (Board, Trial) {
    let mut board = board.clone();
    let outcome = board.place(cell, stack.clone()).expect("only empty cells are tried");
    // Every step but the placing itself gives a layer away or clears one.
    let layers_gone = outcome.steps.len() - 1;
    let trial = judge(board.empty(), board.occupied(), layers_gone, outcome.cleared);
    (board, trial)
}

fn judge(empty: CellSet, occupied: CellSet, layers_gone: usize, cleared: u32) -> Trial {
    let walled = occupied - empty.surroundings();
    let fills_board = empty.is_empty();
    Trial {
        gain: PER_LAYER_GONE * layers_gone as i32 + cleared as i32,
        position: PER_EMPTY_CELL * empty.len() as i32
            - PER_WALLED_STACK * walled.len() as i32
            - FULL_BOARD * i32::from(fills_board),
        cleared,
        fills_board,
    }
}
