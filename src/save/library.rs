//! The stored form of the library. It is spread over pages, so that a change rewrites little and
//! thousands of games still make few files.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Part;
use crate::date::Date;
use crate::order::Gather;
use crate::player::{GameId, Kept, Library};

const PAGES: u8 = 64;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    games: BTreeMap<String, Game>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    sgf: String,
    date: Date,
    swap_rule: Option<bool>,
    order: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    starred: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    study: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    review: Option<String>,
}

pub const fn page(id: GameId) -> Part {
    Part::Library(id.group(PAGES))
}

pub fn store(library: &Library, page: u8) -> Page {
    let games = library.games.iter().filter(|(id, _)| id.group(PAGES) == page).map(|(id, kept)| {
        let Kept { date, swap_rule, order, is_starred: starred, is_study: study, .. } = *kept;
        let review = kept.review.as_deref().map(str::to_owned);
        (
            id.to_string(),
            Game { sgf: kept.sgf.to_string(), date, swap_rule, order, starred, study, review },
        )
    });
    Page { games: games.gather() }
}

/// Replaces the games of one page.
pub(crate) fn restore(stored: Page, page: u8, library: &mut Library) -> Result<(), String> {
    let mut games = Vec::new();
    for (name, game) in stored.games {
        let Game { sgf, date, swap_rule, order, starred: is_starred, study: is_study, .. } = game;
        let id = name.parse().ok().filter(|id: &GameId| id.group(PAGES) == page);
        let id = id.ok_or_else(|| format!("{name:?} is no game of this page"))?;
        // An open review tells by the text's address whether its game has changed.
        let same = library.get(id).map(|kept| kept.sgf.clone()).filter(|known| **known == sgf);
        let sgf = same.unwrap_or_else(|| sgf.into());
        let (review, summary) = (game.review.map(Into::into), OnceCell::new());
        games.push((
            id,
            Kept { sgf, date, swap_rule, is_starred, is_study, review, order, summary },
        ));
    }
    library.games.retain(|id, _| id.group(PAGES) != page);
    library.games.extend(games);
    library.catalogue.take();
    Ok(())
}
