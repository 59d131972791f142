//! The stored form of one game of Hex Stack.
//!
//! It is a snapshot that carries its own difficulty, so a retuned table cannot break it. Cells and
//! stacks are written as in the rules: `q,r`, and colour digits from the bottom up. A designed game
//! is replayed from its moves, which must lead to the snapshot.

use std::collections::BTreeMap;
use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::order::Gather;
use crate::stack::deal::{self, Dealer, Recipe, TRAY_SLOTS, Tray};
use crate::stack::hint::Move;
use crate::stack::levels::{LEVEL_BONUS, Level};
use crate::stack::run::{Mode, Run, Stock};
use crate::stack::{Board, daily, journey, line};

/// Bounds far beyond any real game, which keep a damaged one from overflowing or hanging.
const MOST_COUNT: u32 = 1 << 30;
const MOST_LEVELS: u32 = 1_000_000;
const MOST_ROCKS: u8 = 6;
const MOST_TILES: u32 = 32;

#[derive(Serialize, Deserialize)]
pub struct Game {
    mode: StoredMode,
    rocks: Vec<String>,
    board: BTreeMap<String, String>,
    tray: [Option<String>; TRAY_SLOTS],
    key: u32,
    trays_dealt: u32,
    redeals_used: u32,
    score: u32,
    cleared: u32,
    hammers: u8,
    redeals: u8,
    hints: u8,
    hint: Option<StoredHint>,
    milliseconds: u64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredMode {
    Levels { level: u32, quota: u32, colors: u8, mix: [u8; 3], start_score: u32 },
    Endless,
    Daily { date: Date, par: u32 },
    Journey(u32),
    Puzzle(u32),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredHint {
    Place { slot: usize, cell: String },
    Hammer(String),
    Redeal,
}

impl Game {
    pub fn new(run: &Run) -> Self {
        let mode = match run.mode {
            Mode::Levels { level: Level { number, quota, recipe, .. }, start_score } => {
                let Recipe { colors, mix } = recipe;
                StoredMode::Levels { level: number, quota, colors, mix, start_score }
            }
            Mode::Endless => StoredMode::Endless,
            Mode::Daily { date, par } => StoredMode::Daily { date, par },
            Mode::Journey(level) => StoredMode::Journey(level.number),
            Mode::Puzzle(puzzle) => StoredMode::Puzzle(puzzle.number),
        };
        let hint = run.hint.map(|hint| match hint {
            Move::Place { slot, cell } => StoredHint::Place { slot, cell: cell.to_string() },
            Move::Hammer(cell) => StoredHint::Hammer(cell.to_string()),
            Move::Redeal => StoredHint::Redeal,
        });
        Self {
            mode,
            rocks: run.board.rocks().map(|cell| cell.to_string()).collect(),
            board: run
                .board
                .stacks()
                .map(|(at, stack)| (at.to_string(), stack.to_string()))
                .gather(),
            tray: run.tray.each_ref().map(|slot| slot.as_ref().map(ToString::to_string)),
            key: run.dealer.key,
            trays_dealt: run.dealer.trays,
            redeals_used: run.dealer.redeals,
            score: run.score,
            cleared: run.cleared,
            hammers: run.stock.hammers,
            redeals: run.stock.redeals,
            hints: run.stock.hints,
            hint,
            milliseconds: (run.seconds * 1000.0).round() as u64,
            moves: line::write(&run.board, &run.moves),
        }
    }

    pub fn restore(self) -> Result<Run, Box<dyn Error>> {
        let mode = self.mode().ok_or("no such level or puzzle")?;
        let mut run = match mode.design() {
            // The level has been dealt anew since, so this attempt starts again.
            Some(design) if design.key != self.key => return Ok(Run::designed(mode)),
            Some(_) => self.replay(mode)?,
            None => self.snapshot(mode)?,
        };
        run.hint = match self.hint {
            Some(StoredHint::Place { slot, cell }) => {
                Some(Move::Place { slot, cell: cell.parse()? })
            }
            Some(StoredHint::Hammer(cell)) => Some(Move::Hammer(cell.parse()?)),
            Some(StoredHint::Redeal) => Some(Move::Redeal),
            None => None,
        };
        (run.stock.hints, run.seconds) = (self.hints, self.milliseconds as f64 / 1000.0);
        check(&run)?;
        Ok(run)
    }

    fn mode(&self) -> Option<Mode> {
        Some(match self.mode {
            StoredMode::Levels { level: number, quota, colors, mix, start_score } => {
                let (rocks, recipe) = (self.rocks.len() as u8, Recipe { colors, mix });
                Mode::Levels { level: Level { number, quota, rocks, recipe }, start_score }
            }
            StoredMode::Endless => Mode::Endless,
            StoredMode::Daily { date, par } => Mode::Daily { date, par },
            StoredMode::Journey(number) => Mode::Journey(journey::level(number)?),
            StoredMode::Puzzle(number) => Mode::Puzzle(journey::puzzle(number)?),
        })
    }

    fn replay(&self, mode: Mode) -> Result<Run, Box<dyn Error>> {
        let start = Run::designed(mode);
        let arrives = |run: &Run| {
            let again = Self::new(run);
            again.board == self.board && again.tray == self.tray
        };
        let run = start.replay(&line::read(&start.board, &self.moves)?).filter(arrives);
        Ok(run.ok_or("the moves do not lead to the position")?)
    }

    fn snapshot(&self, mode: Mode) -> Result<Run, Box<dyn Error>> {
        let mut board = Board::new(deal::RADIUS)?;
        for cell in &self.rocks {
            board.set_rock(cell.parse()?)?;
        }
        for (cell, stack) in &self.board {
            board.set_stack(cell.parse()?, stack.parse()?)?;
        }
        let mut tray = Tray::default();
        for (slot, text) in tray.iter_mut().zip(&self.tray) {
            *slot = text.as_deref().map(str::parse).transpose()?;
        }
        Ok(Run {
            mode,
            moves: line::read(&board, &self.moves)?,
            board,
            tray,
            dealer: Dealer { key: self.key, trays: self.trays_dealt, redeals: self.redeals_used },
            score: self.score,
            cleared: self.cleared,
            wanted: Default::default(),
            settled: 0,
            stock: Stock { hammers: self.hammers, redeals: self.redeals, hints: self.hints },
            hint: None,
            seconds: 0.0,
        })
    }
}

/// Refuses a snapshot that play could not have led to.
fn check(run: &Run) -> Result<(), &'static str> {
    let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
    let mode_fits = match run.mode {
        Mode::Levels { level, start_score } => {
            (1..=MOST_LEVELS).contains(&level.number)
                && level.quota > 0
                && level.rocks <= MOST_ROCKS
                && level.recipe.is_sound()
                && start_score <= run.score
        }
        Mode::Endless | Mode::Journey(_) | Mode::Puzzle(_) => true,
        Mode::Daily { .. } => run.dealer.trays <= daily::TRAYS,
    };
    require(mode_fits, "impossible difficulty")?;
    let (Dealer { trays, redeals, .. }, Stock { hammers, hints, .. }) = (run.dealer, run.stock);
    let counts = [run.score, run.cleared, trays, redeals];
    require(trays > 0 && counts.iter().all(|&count| count <= MOST_COUNT), "impossible score")?;
    let won = run.level().filter(|level| run.cleared >= level.quota);
    require(won.is_none_or(|level| run.score >= LEVEL_BONUS * level.number), "impossible score")?;
    let full = Stock::FULL;
    let stock_fits =
        hammers <= full.hammers && run.stock.redeals <= full.redeals && hints <= full.hints;
    require(stock_fits, "too many tools")?;
    let mut stacks = run.board.stacks().map(|(_, stack)| stack).chain(run.tray.iter().flatten());
    require(stacks.all(|stack| stack.height() <= MOST_TILES), "a stack is too tall")?;
    require(run.board.is_at_rest(), "unmerged stacks on the board")?;
    require(run.hint.is_none_or(|hint| run.clone().follow(hint).is_ok()), "impossible hint")
}
