//! The stored form of the `stack` section.
//!
//! A game is a snapshot that carries its own difficulty, so a retuned table cannot break it. Cells
//! and stacks are written as in the rules: `q,r`, and colour digits from the bottom up.

use std::collections::BTreeMap;
use std::error::Error;

use serde::{Deserialize, Serialize};

use super::diagnosis;
use super::part::Section;
use crate::date::Date;
use crate::player::stack::{DailyScores, Kind, Progress, Reach, Records};
use crate::stack::deal::{self, Dealer, Recipe, TRAY_SLOTS, Tray};
use crate::stack::hint::Hint;
use crate::stack::levels::{LEVEL_BONUS, Level};
use crate::stack::run::{Mode, Run, Stock};
use crate::stack::{Board, daily};

/// Bounds far beyond any real game, which keep a damaged one from overflowing or hanging.
const MOST_COUNT: u32 = 1 << 30;
const MOST_LEVELS: u32 = 1_000_000;
const MOST_ROCKS: u8 = 6;
const MOST_TILES: u32 = 32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    /// By mode.
    games: BTreeMap<String, Game>,
    /// Their modes, the one played last first.
    recent: Vec<String>,
    best_run: StoredReach,
    last_run: Option<StoredReach>,
    best_endless: u32,
    dailies: BTreeMap<Date, StoredDaily>,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredReach {
    level: u32,
    score: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredDaily {
    first: u32,
    best: u32,
    par: u32,
}

#[derive(Serialize, Deserialize)]
struct Game {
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
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredMode {
    Levels { level: u32, quota: u32, colors: u8, mix: [u8; 3], start_score: u32 },
    Endless,
    Daily { date: Date, par: u32 },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredHint {
    Place { slot: usize, cell: String },
    Hammer(String),
    Redeal,
}

const MODES: [(Kind, &str); 3] =
    [(Kind::Levels, "levels"), (Kind::Endless, "endless"), (Kind::Daily, "daily")];

pub fn kind(name: &str) -> Option<Kind> {
    MODES.into_iter().find_map(|(kind, known)| (known == name).then_some(kind))
}

fn mode_name(run: &Run) -> String {
    MODES.into_iter().filter(|&(kind, _)| kind == Kind::of(run)).map(|(_, name)| name).collect()
}

impl Section for Progress {
    type Stored = Stored;

    fn store(&self) -> Stored {
        let Self { games, records } = self;
        let reach = |Reach { level, score }| StoredReach { level, score };
        let daily =
            |(&date, &DailyScores { first, best, par })| (date, StoredDaily { first, best, par });
        Stored {
            games: games.iter().map(|run| (mode_name(run), Game::new(run))).collect(),
            recent: games.iter().map(mode_name).collect(),
            best_run: reach(records.best_run),
            last_run: records.last_run.map(reach),
            best_endless: records.best_endless,
            dailies: records.dailies.iter().map(daily).collect(),
        }
    }

    fn restore(stored: Stored) -> Result<Self, String> {
        let reach = |StoredReach { level, score }| Reach { level, score };
        let daily =
            |(date, StoredDaily { first, best, par })| (date, DailyScores { first, best, par });
        let records = Records {
            best_run: reach(stored.best_run),
            last_run: stored.last_run.map(reach),
            best_endless: stored.best_endless,
            dailies: stored.dailies.into_iter().map(daily).collect(),
        };
        let game = |(name, game): (String, Game)| {
            let run = game.restore().map_err(diagnosis)?;
            if mode_name(&run) == name { Ok(run) } else { Err(format!("no game of {name:?}")) }
        };
        let mut games: Vec<_> = stored.games.into_iter().map(game).collect::<Result<_, _>>()?;
        games.sort_by_key(|run| stored.recent.iter().position(|name| *name == mode_name(run)));
        Ok(Self { games, records })
    }
}

impl Game {
    fn new(run: &Run) -> Self {
        let mode = match run.mode {
            Mode::Levels { level: Level { number, quota, recipe, .. }, start_score } => {
                let Recipe { colors, mix } = recipe;
                StoredMode::Levels { level: number, quota, colors, mix, start_score }
            }
            Mode::Endless => StoredMode::Endless,
            Mode::Daily { date, par } => StoredMode::Daily { date, par },
        };
        let hint = run.hint.map(|hint| match hint {
            Hint::Place { slot, cell } => StoredHint::Place { slot, cell: cell.to_string() },
            Hint::Hammer(cell) => StoredHint::Hammer(cell.to_string()),
            Hint::Redeal => StoredHint::Redeal,
        });
        Self {
            mode,
            rocks: run.board.rocks().map(|cell| cell.to_string()).collect(),
            board: run
                .board
                .stacks()
                .map(|(at, stack)| (at.to_string(), stack.to_string()))
                .collect(),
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
        }
    }

    fn restore(self) -> Result<Run, Box<dyn Error>> {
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
        let mode = match self.mode {
            StoredMode::Levels { level: number, quota, colors, mix, start_score } => {
                let (rocks, recipe) = (self.rocks.len() as u8, Recipe { colors, mix });
                Mode::Levels { level: Level { number, quota, rocks, recipe }, start_score }
            }
            StoredMode::Endless => Mode::Endless,
            StoredMode::Daily { date, par } => Mode::Daily { date, par },
        };
        let hint = match self.hint {
            Some(StoredHint::Place { slot, cell }) => {
                Some(Hint::Place { slot, cell: cell.parse()? })
            }
            Some(StoredHint::Hammer(cell)) => Some(Hint::Hammer(cell.parse()?)),
            Some(StoredHint::Redeal) => Some(Hint::Redeal),
            None => None,
        };
        let run = Run {
            mode,
            board,
            tray,
            dealer: Dealer { key: self.key, trays: self.trays_dealt, redeals: self.redeals_used },
            score: self.score,
            cleared: self.cleared,
            stock: Stock { hammers: self.hammers, redeals: self.redeals, hints: self.hints },
            hint,
            seconds: self.milliseconds as f64 / 1000.0,
        };
        check(&run)?;
        Ok(run)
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
        Mode::Endless => true,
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
