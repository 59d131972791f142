//! The stored form of what carries over from one game of Hex to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::diagnosis;
use super::part::Section;
use crate::hex::{Board, Seat};
use crate::order::Gather;
use crate::player::rating::{Rating, Ratings};
use crate::player::{Name, Opponent, Pace, Play, Rules, Score, Scoreboard, Setup, handicap};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    setup: Option<StoredSetup>,
    options: Options,
    usual: Option<Rules>,
    knows_swap: Option<bool>,
    /// By level and size, as in `hard-11`.
    scores: BTreeMap<String, Score>,
    /// By size: as Red, and as Blue.
    colors: BTreeMap<String, [Score; 2]>,
    ratings: Ratings,
    show_connections: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    size: u8,
    swap_rule: bool,
    level: Option<String>,
    human_opens: Option<bool>,
}

/// The rest of the setup.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Options {
    /// The opponent, if the setup names no level.
    otherwise: Unlevelled,
    handicap: u8,
    pace: Option<Pace>,
    no_help: bool,
    coached: bool,
    own_name: Name,
    other_name: Name,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Unlevelled {
    #[default]
    Here,
    Elsewhere,
    MyLevel,
}

impl Section for Play {
    type Stored = Stored;

    fn store(&self) -> Stored {
        let (setup, options) = store_setup(self.setup.clone());
        let Scoreboard { levels, colors } = &self.scoreboard;
        let scores = levels.iter().map(|((level, size), &own)| (format!("{level}-{size}"), own));
        Stored {
            setup: Some(setup),
            options,
            usual: Some(self.usual),
            knows_swap: Some(self.knows_swap),
            scores: scores.gather(),
            colors: colors.iter().map(|(size, &own)| (size.to_string(), own)).gather(),
            ratings: self.ratings.clone(),
            show_connections: self.show_connections,
        }
    }

    fn restore(stored: Stored) -> Result<Self, String> {
        let levels = keyed(stored.scores, |name| {
            let (level, size) = name.split_once('-')?;
            Some((level.parse().ok()?, size.parse().ok()?))
        })?;
        let colors = keyed(stored.colors, |size| size.parse().ok())?;
        let setup = stored.setup.map(|setup| restore_setup(setup, stored.options));
        let setup = setup.transpose()?.unwrap_or_default();
        // Whoever has results from before these fields existed is no newcomer.
        let has_played = !levels.is_empty();
        let usual = stored.usual.or(has_played.then_some(setup.rules)).unwrap_or_default();
        if !stored.ratings.values().all(Rating::is_sound) {
            return Err("a rating is out of range".to_owned());
        }
        Ok(Self {
            setup,
            usual: checked(usual)?,
            knows_swap: stored.knows_swap.unwrap_or(has_played),
            scoreboard: Scoreboard { levels, colors },
            ratings: stored.ratings,
            show_connections: stored.show_connections,
        })
    }
}

fn store_setup(setup: Setup) -> (StoredSetup, Options) {
    let Setup { rules, opponent, seat, handicap, pace, help, coached, own_name, other_name } =
        setup;
    let (level, otherwise) = match opponent {
        Opponent::Level(level) => (Some(level.to_string()), Unlevelled::default()),
        Opponent::Here => (None, Unlevelled::Here),
        Opponent::Elsewhere => (None, Unlevelled::Elsewhere),
        Opponent::MyLevel => (None, Unlevelled::MyLevel),
    };
    let human_opens = seat.map(|seat| seat == Seat::First);
    (
        StoredSetup { size: rules.size, swap_rule: rules.swap_rule, level, human_opens },
        Options { otherwise, handicap, pace, no_help: !help, coached, own_name, other_name },
    )
}

fn restore_setup(setup: StoredSetup, options: Options) -> Result<Setup, String> {
    let StoredSetup { size, swap_rule, level, human_opens } = setup;
    let Options { otherwise, handicap, pace, no_help, coached, own_name, other_name } = options;
    Ok(Setup {
        rules: checked(Rules { size, swap_rule })?,
        opponent: match (level, otherwise) {
            (Some(level), _) => Opponent::Level(level.parse().map_err(diagnosis)?),
            (None, Unlevelled::Here) => Opponent::Here,
            (None, Unlevelled::Elsewhere) => Opponent::Elsewhere,
            (None, Unlevelled::MyLevel) => Opponent::MyLevel,
        },
        seat: human_opens.map(|opens| if opens { Seat::First } else { Seat::Second }),
        handicap: handicap.min(handicap::MOST_STONES),
        pace: pace.filter(|pace| pace.is_on_offer()),
        help: !no_help,
        coached,
        own_name,
        other_name,
    })
}

/// Rules that a new game can have. A smaller board may have been played from a record.
fn checked(rules: Rules) -> Result<Rules, String> {
    let size = Board::new(rules.size).map_err(diagnosis)?.size().max(*Setup::SIZES.start());
    Ok(Rules { size, ..rules })
}

/// The members of an object, by what their names stand for.
fn keyed<Key: Ord, Value>(
    members: BTreeMap<String, Value>,
    read: impl Fn(&str) -> Option<Key>,
) -> Result<BTreeMap<Key, Value>, String> {
    let member = |(name, value): (String, Value)| match read(&name) {
        Some(key) => Ok((key, value)),
        None => Err(format!("unknown key {name:?}")),
    };
    members.into_iter().map(member).try_gather()
}
