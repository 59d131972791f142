//! The parts of a profile, and the way of each to and from JSON.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{diagnosis, game, library};
use crate::order::Gather;
use crate::player::stack::Kind;
use crate::player::{GameId, Profile};

/// What is stored as one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// One of the pages over which the library is spread.
    Library(u8),
    Settings,
    Play,
    Course,
    Puzzles,
    Analysis,
    Stack,
    Shop,
    Game(GameId),
}

/// What a screen may be in the middle of when another window changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    Kept(GameId),
    Analysis,
    Stack(Kind),
}

/// A part that every profile has once.
pub(super) trait Section: Sized {
    /// Each field needs a default: then it may be added later, and read when others are damaged.
    type Stored: Serialize + DeserializeOwned;

    fn store(&self) -> Self::Stored;

    /// Checks the stored form and makes it live, or diagnoses it.
    fn restore(stored: Self::Stored) -> Result<Self, String>;
}

impl Part {
    const SECTIONS: [Self; 7] = [
        Self::Settings,
        Self::Play,
        Self::Course,
        Self::Puzzles,
        Self::Analysis,
        Self::Stack,
        Self::Shop,
    ];

    /// The sections and the games of a profile.
    pub(super) fn outside_library(profile: &Profile) -> impl Iterator<Item = Self> {
        Self::SECTIONS.into_iter().chain(profile.games.0.keys().copied().map(Self::Game))
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Library(page) => format!("library-{page}"),
            Self::Settings => "settings".into(),
            Self::Play => "play".into(),
            Self::Course => "course".into(),
            Self::Puzzles => "puzzles".into(),
            Self::Analysis => "analysis".into(),
            Self::Stack => "stack".into(),
            Self::Shop => "shop".into(),
            Self::Game(id) => format!("game-{id}"),
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let part = match name.split_once('-') {
            Some(("library", page)) => Self::Library(page.parse().ok()?),
            Some(("game", id)) => Self::Game(id.parse().ok()?),
            _ => Self::SECTIONS.into_iter().find(|section| section.name() == name)?,
        };
        (part.name() == name).then_some(part)
    }

    /// `null` for a game that is not there.
    pub(super) fn encode(self, profile: &Profile) -> Value {
        match self {
            Self::Library(page) => json!(library::store(&profile.library, page)),
            Self::Settings => json!(profile.settings.store()),
            Self::Play => json!(profile.play.store()),
            Self::Course => json!(profile.course.store()),
            Self::Puzzles => json!(profile.puzzles.store()),
            Self::Analysis => json!(profile.analysis.store()),
            Self::Stack => json!(profile.stack.store()),
            Self::Shop => json!(profile.shop.store()),
            Self::Game(id) => json!(profile.games.0.get(&id).map(game::store)),
        }
    }

    /// Puts a stored value into a profile, or changes nothing. `null` empties the part.
    pub(super) fn decode(self, value: &Value, profile: &mut Profile) -> Result<(), String> {
        match self {
            Self::Library(page) => library::restore(read(value)?, page, &mut profile.library)?,
            Self::Settings => profile.settings = Section::restore(read(value)?)?,
            Self::Play => profile.play = Section::restore(read(value)?)?,
            Self::Course => profile.course = Section::restore(read(value)?)?,
            Self::Puzzles => profile.puzzles = Section::restore(read(value)?)?,
            Self::Analysis => profile.analysis = Section::restore(read(value)?)?,
            Self::Stack => profile.stack = Section::restore(read(value)?)?,
            Self::Shop => profile.shop = Section::restore(read(value)?)?,
            Self::Game(id) if value.is_null() => profile.games.remove(id),
            Self::Game(id) => drop(profile.games.0.insert(id, game::restore(read(value)?)?)),
        }
        Ok(())
    }

    /// How many objects deep two windows' changes are merged. A game is never taken apart,
    /// whether it is an entry or, like a lesson or a score, a member of a section's field.
    pub(super) const fn merge_depth(self) -> u8 {
        if matches!(self, Self::Game(_)) { 0 } else { 2 }
    }

    /// What differs between two values of this part.
    pub(super) fn differences(self, before: &Value, after: &Value) -> Vec<Subject> {
        let games = [before, after].map(|value| value["games"].as_object());
        let names: BTreeSet<_> =
            games.into_iter().flatten().flat_map(|games| games.keys()).gather();
        let changed =
            names.into_iter().filter(|&name| before["games"][name] != after["games"][name]);
        match self {
            Self::Game(id) if before != after => vec![Subject::Game(id)],
            Self::Analysis if before != after => vec![Subject::Analysis],
            Self::Library(_) => changed.flat_map(|id| id.parse()).map(Subject::Kept).collect(),
            Self::Stack => {
                changed.flat_map(|name| super::stack::kind(name)).map(Subject::Stack).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn read<Stored: DeserializeOwned>(value: &Value) -> Result<Stored, String> {
    match value {
        Value::Null => Stored::deserialize(&json!({})).map_err(diagnosis),
        Value::Object(_) => Stored::deserialize(value).map_err(diagnosis),
        _ => Err("not an object".to_owned()),
    }
}
