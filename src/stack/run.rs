//! One game in progress: the tray, the score, the tools and how it ends.

mod advice;
mod history;

pub use advice::LONGEST_LINE;

use super::deal::{self, Dealer, Recipe, TRAY_SLOTS, Tray};
use super::design::Design;
use super::goal::Goal;
use super::hint::{self, Move};
use super::levels::{LEVEL_BONUS, Level};
use super::{Board, Cell, Color, Order, Outcome, RuleError, Stack, daily, endless};
use crate::date::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Levels { level: Level, start_score: u32 },
    Endless,
    Daily { date: Date, par: u32 },
    Journey(&'static Design),
    Puzzle(&'static Design),
}

impl Mode {
    pub fn design(self) -> Option<&'static Design> {
        match self {
            Self::Journey(design) | Self::Puzzle(design) => Some(design),
            Self::Levels { .. } | Self::Endless | Self::Daily { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// No stack can be placed, and only a tool can carry the game on: on a full board, the hammer.
    NeedsHammer,
    /// The quota or the goal is met.
    Won,
    /// No stack can be placed for good, or the stacks or the placements are used up.
    Over,
}

/// How many of each aid are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    pub hammers: u8,
    pub redeals: u8,
    pub hints: u8,
}

impl Stock {
    pub const FULL: Self = Self { hammers: 1, redeals: 1, hints: 3 };
}

/// What a placement did, on the board and beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub outcome: Outcome,
    pub restocked: bool,
    pub new_color: Option<Color>,
    pub dealt: bool,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ended,
    VacantSlot,
    NotFree(RuleError),
    NothingToHit,
    NoHammer,
    NoRedeal,
    NoHints,
    Frozen,
    /// The puzzle cannot be solved from here.
    DeadEnd,
    NoTakeBack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub mode: Mode,
    pub board: Board,
    pub tray: Tray,
    pub dealer: Dealer,
    pub score: u32,
    /// Tiles cleared in this level, or in the whole of any other game.
    pub cleared: u32,
    /// The tiles of each colour that a designed goal still wants.
    pub wanted: [u32; 8],
    /// What has been played, in the modes that have a par.
    pub moves: Vec<Move>,
    /// How many of those moves came before a designed game last showed new stacks.
    pub settled: usize,
    pub stock: Stock,
    /// The latest hint, which is free to repeat until the board or the tray changes.
    pub hint: Option<Move>,
    /// Time played, which the caller keeps.
    pub seconds: f64,
}

impl Run {
    pub fn new(mode: Mode, key: u32) -> Self {
        let (board, score, stock) = match mode {
            Mode::Levels { level, start_score } => {
                (deal::board(key, level.rocks), start_score, Stock::FULL)
            }
            Mode::Endless => (deal::board(key, 0), 0, Stock::FULL),
            Mode::Daily { .. } => (deal::board(key, daily::ROCKS), 0, Stock::default()),
            Mode::Journey(design) => (design.board(), 0, Stock::FULL),
            Mode::Puzzle(design) => (design.board(), 0, Stock { hints: 1, ..Stock::default() }),
        };
        let mut run = Self {
            mode,
            board,
            tray: Tray::default(),
            dealer: Dealer::new(key),
            score,
            cleared: 0,
            wanted: mode.design().map_or([0; 8], |design| design.goal.colors),
            moves: Vec::new(),
            settled: 0,
            stock,
            hint: None,
            seconds: 0.0,
        };
        run.deal();
        run
    }

    /// A level of the Journey or a puzzle, with its own deal.
    pub fn designed(mode: Mode) -> Self {
        Self::new(mode, mode.design().map_or(0, |design| design.key))
    }

    /// The same rocks and deals from the start, with the score and the stock of that moment.
    pub fn retry(&self) -> Self {
        Self::new(self.mode, self.dealer.key)
    }

    /// The order for a level to play after this one: the next, or this again with new stacks.
    pub fn order(&self, number: u32) -> Order {
        Order::Level { number, seed: self.dealer.key }
    }

    pub fn level(&self) -> Option<Level> {
        match self.mode {
            Mode::Levels { level, .. } => Some(level),
            _ => None,
        }
    }

    pub fn design(&self) -> Option<&'static Design> {
        self.mode.design()
    }

    /// Those of a designed game that has been won.
    pub fn stars(&self) -> Option<u8> {
        let design = self.design().filter(|_| self.status() == Status::Won)?;
        Some(design.stars(self.stacks_played()))
    }

    /// What is left to do, if the game can be won.
    pub fn goal(&self) -> Option<Goal> {
        let whole = match self.mode {
            Mode::Levels { level, .. } => Goal { tiles: level.quota, ..Goal::default() },
            mode => mode.design()?.goal,
        };
        Some(Goal { tiles: whole.tiles.saturating_sub(self.cleared), colors: self.wanted, ..whole })
    }

    /// The stacks of a puzzle that have yet to reach the tray.
    pub fn stacks_to_come(&self) -> &'static [Option<Stack>] {
        let Mode::Puzzle(design) = self.mode else { return &[] };
        design.opening.get(self.dealer.trays as usize * TRAY_SLOTS..).unwrap_or_default()
    }

    /// Every legal placement, as a slot and a cell.
    pub fn placements(&self) -> impl Iterator<Item = (usize, Cell)> {
        hint::placements(&self.board, &self.tray).map(|(slot, cell, _)| (slot, cell))
    }

    pub fn is_out_of_placements(&self) -> bool {
        let limit = self.design().and_then(|design| design.limit);
        self.tray_is_empty() || limit.is_some_and(|limit| self.stacks_played() >= limit)
    }

    pub fn recipe(&self) -> Recipe {
        match self.mode {
            Mode::Levels { level, .. } => level.recipe,
            Mode::Endless => endless::recipe(self.cleared),
            Mode::Daily { .. } => daily::RECIPE,
            Mode::Journey(design) | Mode::Puzzle(design) => design.recipe,
        }
    }

    pub fn stacks_played(&self) -> u32 {
        if self.design().is_some() {
            return self.moves.iter().filter(|action| matches!(action, Move::Place { .. })).count()
                as u32;
        }
        self.dealer.trays * TRAY_SLOTS as u32 - self.tray.iter().flatten().count() as u32
    }

    pub fn status(&self) -> Status {
        let can_hammer = || {
            self.stock.hammers > 0 && self.board.stacks().any(|(at, _)| !self.board.is_frozen(at))
        };
        if self.is_won() {
            Status::Won
        } else if self.is_out_of_placements() {
            Status::Over
        } else if self.placements().next().is_some() {
            Status::Playing
        } else if can_hammer() || self.stock.redeals > 0 && !self.board.is_full() {
            Status::NeedsHammer
        } else {
            Status::Over
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Over)
    }

    /// Plays a tray stack on an empty cell.
    pub fn place(&mut self, slot: usize, cell: Cell) -> Result<Turn, Refusal> {
        self.check_open()?;
        let stack = self.tray.get(slot).cloned().flatten().ok_or(Refusal::VacantSlot)?;
        let outcome = self.board.place(cell, stack).map_err(Refusal::NotFree)?;
        self.tray[slot] = None;
        self.wanted = self.goal().unwrap_or_default().after(&outcome).colors;
        self.log(Move::Place { slot, cell });

        let (refills, colors) = (self.cleared / endless::REFILL_EVERY, self.recipe().colors);
        self.score += outcome.score;
        self.cleared += outcome.cleared;
        let restocked =
            self.mode == Mode::Endless && self.cleared / endless::REFILL_EVERY > refills;
        if restocked {
            self.stock = Stock::FULL;
        }
        let new_color = self.recipe().palette().get(usize::from(colors)).copied();

        let won = self.level().filter(|level| self.cleared >= level.quota);
        self.score += won.map_or(0, |level| LEVEL_BONUS * level.number);
        let has_more = match self.mode {
            Mode::Daily { .. } => self.dealer.trays < daily::TRAYS,
            Mode::Puzzle(_) => !self.stacks_to_come().is_empty(),
            Mode::Journey(design) => design.limit.is_none_or(|limit| self.stacks_played() < limit),
            Mode::Levels { .. } | Mode::Endless => true,
        };
        let dealt = self.tray_is_empty() && !self.is_won() && has_more;
        if dealt {
            self.deal();
        }
        Ok(Turn { outcome, restocked, new_color, dealt })
    }

    /// Destroys a stack on the board and returns it.
    pub fn hammer(&mut self, cell: Cell) -> Result<Stack, Refusal> {
        self.check_open()?;
        let left = self.stock.hammers.checked_sub(1).ok_or(Refusal::NoHammer)?;
        if self.board.is_frozen(cell) {
            return Err(Refusal::Frozen);
        }
        let stack = self.board.remove(cell).ok_or(Refusal::NothingToHit)?;
        self.stock.hammers = left;
        self.log(Move::Hammer(cell));
        Ok(stack)
    }

    /// Swaps the stacks left in the tray for new ones.
    pub fn redeal(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        self.stock.redeals = self.stock.redeals.checked_sub(1).ok_or(Refusal::NoRedeal)?;
        self.dealer.redeal(self.recipe(), &mut self.tray);
        self.log(Move::Redeal);
        self.settle();
        Ok(())
    }

    /// Makes any move.
    pub fn follow(&mut self, hint: Move) -> Result<(), Refusal> {
        match hint {
            Move::Place { slot, cell } => self.place(slot, cell).map(drop),
            Move::Hammer(cell) => self.hammer(cell).map(drop),
            Move::Redeal => self.redeal(),
        }
    }

    fn settle(&mut self) {
        self.settled = self.design().map_or(0, |_| self.moves.len());
    }

    fn deal(&mut self) {
        self.settle();
        let opening = self.design().map_or(&[][..], |design| &design.opening);
        match opening.chunks(TRAY_SLOTS).nth(self.dealer.trays as usize) {
            Some(stacks) => {
                self.tray = std::array::from_fn(|slot| stacks.get(slot).cloned().flatten());
                self.dealer.trays += 1;
            }
            None => self.tray = self.dealer.deal(self.recipe()),
        }
    }

    fn log(&mut self, action: Move) {
        self.hint = None;
        if !matches!(self.mode, Mode::Levels { .. } | Mode::Endless) {
            self.moves.push(action);
        }
    }

    fn is_won(&self) -> bool {
        self.goal().is_some_and(|goal| goal.is_met(&self.board))
    }

    fn tray_is_empty(&self) -> bool {
        self.tray.iter().all(Option::is_none)
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.has_ended() { Err(Refusal::Ended) } else { Ok(()) }
    }
}
