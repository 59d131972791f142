//! The stored forms of the settings and of the player's progress in Hex.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::diagnosis;
use super::part::Section;
use crate::hex::{Board, Seat, record};
use crate::player::settings::Settings;
use crate::player::{Analysis, Course, Play, Puzzles, Score, Scoreboard, Setup};

macro_rules! stored_as_they_are_used {
    ($($section:ty),*) => {$(
        impl Section for $section {
            type Stored = Self;

            fn store(&self) -> Self {
                self.to_owned()
            }

            fn restore(stored: Self) -> Result<Self, String> {
                Ok(stored)
            }
        }
    )*};
}
stored_as_they_are_used!(Settings, Course, Puzzles);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPlay {
    setup: Option<StoredSetup>,
    /// By level and size, as in `hard-11`.
    scores: BTreeMap<String, Score>,
    show_connections: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    size: u8,
    swap_rule: bool,
    level: Option<String>,
    human_opens: Option<bool>,
}

impl Section for Play {
    type Stored = StoredPlay;

    fn store(&self) -> StoredPlay {
        let Setup { size, swap_rule, level, seat } = self.setup;
        let level = level.map(|level| level.to_string());
        let human_opens = seat.map(|seat| seat == Seat::First);
        let scores = self.scoreboard.0.iter();
        StoredPlay {
            setup: Some(StoredSetup { size, swap_rule, level, human_opens }),
            scores: scores
                .map(|((level, size), &score)| (format!("{level}-{size}"), score))
                .collect(),
            show_connections: self.show_connections,
        }
    }

    fn restore(stored: StoredPlay) -> Result<Self, String> {
        let setup = |StoredSetup { size, swap_rule, level, human_opens }| -> Result<_, String> {
            Ok(Setup {
                size: Board::new(size).map_err(diagnosis)?.size(),
                swap_rule,
                level: level.map(|level| level.parse()).transpose().map_err(diagnosis)?,
                seat: human_opens.map(|opens| if opens { Seat::First } else { Seat::Second }),
            })
        };
        let score = |(name, score): (String, Score)| -> Result<_, String> {
            let (level, size) = name.split_once('-').unwrap_or_default();
            Ok(((level.parse().map_err(diagnosis)?, size.parse().map_err(diagnosis)?), score))
        };
        Ok(Self {
            setup: stored.setup.map(setup).transpose()?.unwrap_or_default(),
            scoreboard: Scoreboard(stored.scores.into_iter().map(score).collect::<Result<_, _>>()?),
            show_connections: stored.show_connections,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredAnalysis {
    sgf: Option<String>,
}

impl Section for Analysis {
    type Stored = StoredAnalysis;

    fn store(&self) -> StoredAnalysis {
        StoredAnalysis { sgf: self.sgf.as_deref().map(str::to_owned) }
    }

    fn restore(StoredAnalysis { sgf }: StoredAnalysis) -> Result<Self, String> {
        sgf.as_ref().map(record::read).transpose().map_err(diagnosis)?;
        Ok(Self { sgf: sgf.map(Into::into) })
    }
}
