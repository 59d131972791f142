//! One game in progress: the tray, the score, the tools and how it ends.

use super::deal::{self, Dealer, Recipe, TRAY_SLOTS, Tray};
use super::hint::{Hint, Search};
use super::levels::{LEVEL_BONUS, Level};
use super::{Board, Cell, Color, Order, Outcome, RuleError, Stack, daily, endless};
use crate::date::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Levels { level: Level, start_score: u32 },
    Endless,
    Daily { date: Date, par: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// The board is full, and only the hammer can carry the game on.
    NeedsHammer,
    /// The level's quota is met.
    Won,
    /// The board is full for good, or the daily stacks are used up.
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
    pub stock: Stock,
    /// The latest hint, which is free to repeat until the board or the tray changes.
    pub hint: Option<Hint>,
    /// Time played, which the caller keeps.
    pub seconds: f64,
}

impl Run {
    pub fn new(mode: Mode, key: u32) -> Self {
        let (rocks, score, stock) = match mode {
            Mode::Levels { level, start_score } => (level.rocks, start_score, Stock::FULL),
            Mode::Endless => (0, 0, Stock::FULL),
            Mode::Daily { .. } => (daily::ROCKS, 0, Stock::default()),
        };
        let mut run = Self {
            mode,
            board: deal::board(key, rocks),
            tray: Tray::default(),
            dealer: Dealer::new(key),
            score,
            cleared: 0,
            stock,
            hint: None,
            seconds: 0.0,
        };
        run.tray = run.dealer.deal(run.recipe());
        run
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
            Mode::Endless | Mode::Daily { .. } => None,
        }
    }

    pub fn recipe(&self) -> Recipe {
        match self.mode {
            Mode::Levels { level, .. } => level.recipe,
            Mode::Endless => endless::recipe(self.cleared),
            Mode::Daily { .. } => daily::RECIPE,
        }
    }

    pub fn stacks_played(&self) -> u32 {
        self.dealer.trays * TRAY_SLOTS as u32 - self.tray.iter().flatten().count() as u32
    }

    pub fn status(&self) -> Status {
        if self.tiles_to_win() == Some(0) {
            Status::Won
        } else if self.tray_is_empty() || self.board.is_full() && self.stock.hammers == 0 {
            Status::Over
        } else if self.board.is_full() {
            Status::NeedsHammer
        } else {
            Status::Playing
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
        self.hint = None;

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
        let last_tray =
            matches!(self.mode, Mode::Daily { .. }) && self.dealer.trays >= daily::TRAYS;
        let dealt = self.tray_is_empty() && won.is_none() && !last_tray;
        if dealt {
            self.tray = self.dealer.deal(self.recipe());
        }
        Ok(Turn { outcome, restocked, new_color, dealt })
    }

    /// Destroys a stack on the board and returns it.
    pub fn hammer(&mut self, cell: Cell) -> Result<Stack, Refusal> {
        self.check_open()?;
        let left = self.stock.hammers.checked_sub(1).ok_or(Refusal::NoHammer)?;
        let stack = self.board.remove(cell).ok_or(Refusal::NothingToHit)?;
        (self.stock.hammers, self.hint) = (left, None);
        Ok(stack)
    }

    /// Swaps the stacks left in the tray for new ones.
    pub fn redeal(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        self.stock.redeals = self.stock.redeals.checked_sub(1).ok_or(Refusal::NoRedeal)?;
        self.dealer.redeal(self.recipe(), &mut self.tray);
        self.hint = None;
        Ok(())
    }

    /// Spends a hint, unless the latest one still stands.
    pub fn take_hint(&mut self) -> Result<Hint, Refusal> {
        self.check_open()?;
        if let Some(hint) = self.hint {
            return Ok(hint);
        }
        self.stock.hints = self.stock.hints.checked_sub(1).ok_or(Refusal::NoHints)?;
        self.hint = self.advice();
        self.hint.ok_or(Refusal::Ended)
    }

    /// What a hint would say, at no cost; `None` once the game has ended.
    pub fn advice(&self) -> Option<Hint> {
        self.check_open().ok()?;
        self.search().advise(self.stock.redeals > 0)
    }

    /// A search that sees the board and the tray, and nothing of the deals to come.
    pub fn search(&self) -> Search<'_> {
        Search {
            board: &self.board,
            tray: &self.tray,
            palette: self.recipe().palette(),
            tiles_to_win: self.tiles_to_win(),
        }
    }

    /// Does as a hint says.
    pub fn follow(&mut self, hint: Hint) -> Result<(), Refusal> {
        match hint {
            Hint::Place { slot, cell } => self.place(slot, cell).map(drop),
            Hint::Hammer(cell) => self.hammer(cell).map(drop),
            Hint::Redeal => self.redeal(),
        }
    }

    /// Plays the hint's placement at every turn, without tools, for as long as there is one.
    pub(super) fn follow_hints(&mut self) {
        self.stock = Stock::default();
        while self.advice().is_some_and(|hint| self.follow(hint).is_ok()) {}
    }

    fn tiles_to_win(&self) -> Option<u32> {
        self.level().map(|level| level.quota.saturating_sub(self.cleared))
    }

    fn tray_is_empty(&self) -> bool {
        self.tray.iter().all(Option::is_none)
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.has_ended() { Err(Refusal::Ended) } else { Ok(()) }
    }
}
