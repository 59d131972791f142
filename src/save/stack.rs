//! The stored form of the `stack` section.

mod game;

use std::collections::BTreeMap;

use game::Game;
use serde::{Deserialize, Serialize};

use super::diagnosis;
use super::part::Section;
use crate::date::Date;
use crate::order::{Gather, Order};
use crate::player::stack::{Best, DailyScores, Kind, Progress, Reach, Records};
use crate::stack::design::MOST_STARS;
use crate::stack::run::Run;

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
    /// An object rather than a list, so that two windows' dates are merged.
    late: BTreeMap<Date, bool>,
    journey: BTreeMap<u32, StoredBest>,
    puzzles: BTreeMap<u32, StoredBest>,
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
struct StoredBest {
    stars: u8,
    placements: u32,
}

const MODES: [(Kind, &str); 5] = [
    (Kind::Levels, "levels"),
    (Kind::Endless, "endless"),
    (Kind::Daily, "daily"),
    (Kind::Journey, "journey"),
    (Kind::Puzzle, "puzzle"),
];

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
            games: games.iter().map(|run| (mode_name(run), Game::new(run))).gather(),
            recent: games.iter().map(mode_name).collect(),
            best_run: reach(records.best_run),
            last_run: records.last_run.map(reach),
            best_endless: records.best_endless,
            dailies: records.dailies.iter().map(daily).gather(),
            late: records.late.iter().map(|&date| (date, true)).gather(),
            journey: store_wins(&records.journey),
            puzzles: store_wins(&records.puzzles),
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
            dailies: stored.dailies.into_iter().map(daily).gather(),
            late: stored.late.into_iter().filter_map(|(date, late)| late.then_some(date)).gather(),
            journey: restore_wins(stored.journey)?,
            puzzles: restore_wins(stored.puzzles)?,
        };
        let game = |(name, game): (String, Game)| {
            let run = game.restore().map_err(diagnosis)?;
            if mode_name(&run) == name { Ok(run) } else { Err(format!("no game of {name:?}")) }
        };
        let mut games: Vec<_> = stored.games.into_iter().map(game).collect::<Result<_, _>>()?;
        games.order_by_key(|run| stored.recent.iter().position(|name| *name == mode_name(run)));
        Ok(Self { games, records })
    }
}

fn store_wins(wins: &BTreeMap<u32, Best>) -> BTreeMap<u32, StoredBest> {
    let win = |(&number, &Best { stars, placements })| (number, StoredBest { stars, placements });
    wins.iter().map(win).gather()
}

fn restore_wins(wins: BTreeMap<u32, StoredBest>) -> Result<BTreeMap<u32, Best>, String> {
    let win = |(number, StoredBest { stars, placements })| match stars {
        1..=MOST_STARS => Ok((number, Best { stars, placements })),
        _ => Err(format!("a win of {stars} stars")),
    };
    wins.into_iter().map(win).try_gather()
}
