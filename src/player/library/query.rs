//! Searching and filtering the library.

use std::cmp::Reverse;

use super::{Catalogue, Kept, Library, Summary, YOU};
use crate::hex::Color;
use crate::order::Order;
use crate::player::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Query {
    /// Each word must occur in a name, the heading or the size.
    pub text: String,
    pub shelf: Shelf,
    pub size: Option<u8>,
    pub fate: Option<Fate>,
    /// Orders by the day of play rather than the day of keeping.
    pub by_date: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shelf {
    #[default]
    All,
    Starred,
    Studies,
}

/// How a game went for the player whom the search names first, or else for the library's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Won,
    Lost,
    Unfinished,
}

impl Query {
    /// How many filters are set, besides the text.
    pub fn filters(&self) -> usize {
        let set = [self.shelf != Shelf::All, self.size.is_some(), self.fate.is_some()];
        set.into_iter().filter(|&is_set| is_set).count()
    }

    /// Whether its answer grows as more of the catalogue is read.
    pub fn reads_records(&self) -> bool {
        !self.text.trim().is_empty() || self.size.is_some() || self.fate.is_some() || self.by_date
    }

    /// The games that match, newest first. `owner` is the name that the player goes by, if any.
    pub fn find(&self, catalogue: &Catalogue, library: &Library, owner: &str) -> Vec<GameId> {
        if !self.reads_records() {
            let games = catalogue.all(library).filter(|(_, kept)| self.shelf.holds(kept));
            return games.map(|(id, _)| id).collect();
        }
        let text = self.text.to_lowercase();
        let words = Vec::from_iter(text.split_whitespace());
        let mut games =
            Vec::from_iter(catalogue.summaries(library).filter(|(_, kept, summary)| {
                self.shelf.holds(kept)
                    && self.size.is_none_or(|size| size == summary.end.board().size())
                    && words.iter().all(|word| summary.words.contains(word))
                    && self.fate.is_none_or(|wanted| fate(summary, &words, owner) == Some(wanted))
            }));
        if self.by_date {
            games.order_by_key(|(_, kept, summary)| Reverse(day(kept, summary)));
        }
        games.into_iter().map(|(id, ..)| id).collect()
    }
}

impl Shelf {
    const fn holds(self, kept: &Kept) -> bool {
        match self {
            Self::All => true,
            Self::Starred => kept.is_starred,
            Self::Studies => kept.is_study,
        }
    }
}

/// `None` for a game that was decided between other people.
fn fate(summary: &Summary, words: &[&str], owner: &str) -> Option<Fate> {
    let Some(outcome) = summary.end.outcome() else { return Some(Fate::Unfinished) };
    let names = Color::BOTH.map(|color| (color, summary.lowered_name(color)));
    let named = |word: &&str| {
        let exact = names.iter().find(|(_, name)| name == word);
        exact
            .or_else(|| names.iter().find(|(_, name)| name.contains(word)))
            .map(|&(color, _)| color)
    };
    let is_own = |&color: &Color| {
        summary.players[color as usize].as_deref().is_some_and(|name| name == YOU || name == owner)
    };
    let color = words.iter().find_map(named).or_else(|| Color::BOTH.into_iter().find(is_own))?;
    Some(if color == outcome.winner { Fate::Won } else { Fate::Lost })
}

/// An imported game with no date has no day, and so comes last.
fn day(kept: &Kept, summary: &Summary) -> Option<[u16; 3]> {
    let kept_on = [kept.date.year.unsigned_abs(), kept.date.month.into(), kept.date.day.into()];
    summary.day().or(kept.is_from_here().then_some(kept_on))
}
