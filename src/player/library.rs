//! The games that were finished or imported, and studies. Only the player ever removes one.

mod batch;
mod catalogue;
mod habits;
mod precedents;
mod query;
mod summary;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use batch::{Batch, Intake};
pub use catalogue::Catalogue;
pub use precedents::{Precedents, Tally, Whose};
pub use query::{Fate, Query, Shelf};
pub use summary::Summary;

use super::{Contest, GameId};
use crate::date::Date;
use crate::hex::record::{self, Info, Record, RecordError};
use crate::order::Order;

/// What the records of the player's own games call them.
pub const YOU: &str = "You";

/// Browsers store about 5 MB for a site, and the rest of a profile needs room too.
pub(crate) const MOST_BYTES: usize = 4 << 20;
/// What a game takes in storage besides its record.
const BYTES_PER_GAME: usize = 80;

/// How much SGF is read between two frames: about forty games.
const BYTES_AT_A_TIME: usize = 24 << 10;

/// Why a record was not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Record(RecordError),
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

/// A game in the library.
#[derive(Clone, Debug)]
pub struct Kept {
    pub sgf: Rc<str>,
    /// When it was played or imported.
    pub date: Date,
    /// `None` where the record does not say, as for an imported game.
    pub swap_rule: Option<bool>,
    pub is_starred: bool,
    /// A named tree of preparation rather than a game that was played.
    pub is_study: bool,
    /// The engine's review, in its own encoding. It may be of an earlier main line.
    pub review: Option<Rc<str>>,
    /// The newest game has the highest.
    pub(crate) order: u32,
    pub(crate) summary: OnceCell<Option<Box<Summary>>>,
}

impl Kept {
    fn new(sgf: Rc<str>, date: Date, order: u32) -> Self {
        let (swap_rule, is_starred, is_study, review, summary) = Default::default();
        Self { sgf, date, swap_rule, is_starred, is_study, review, order, summary }
    }

    /// In bytes of storage.
    fn cost(&self) -> usize {
        self.sgf.len() + self.review.as_ref().map_or(0, |review| review.len()) + BYTES_PER_GAME
    }

    /// Whether it is known to have been made here, so that `date` is its own.
    pub const fn is_from_here(&self) -> bool {
        self.swap_rule.is_some() || self.is_study
    }

    pub fn record(&self) -> Result<Record, RecordError> {
        Ok(record::read(&*self.sgf)?.record)
    }

    /// `None` if the text is damaged. Records are read when first needed, not at start-up.
    pub fn summary(&self) -> Option<&Summary> {
        let read = || self.record().ok().map(|record| Box::new(Summary::of(&record)));
        self.summary.get_or_init(read).as_deref()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(crate) games: BTreeMap<GameId, Kept>,
    /// The games added, revised or removed since the last save, which takes this.
    pub(crate) changed: BTreeSet<GameId>,
    /// Dropped at any change to `games`.
    pub(crate) catalogue: RefCell<Option<Catalogue>>,
}

impl Library {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, id: GameId) -> Option<&Kept> {
        self.games.get(&id)
    }

    /// The newest first.
    pub fn games(&self) -> Vec<(GameId, &Kept)> {
        let mut games: Vec<_> = self.games.iter().map(|(&id, kept)| (id, kept)).collect();
        games.order_by_key(|&(id, kept)| std::cmp::Reverse((kept.order, id)));
        games
    }

    /// Replaces a game's record, as after adding a variation.
    pub(crate) fn revise(&mut self, id: GameId, record: &Record) -> Result<(), Refusal> {
        let Some(kept) = self.get(id) else { return Ok(()) };
        self.put(id, storable(record)?, kept.date, kept.swap_rule)
    }

    /// Returns the game, for [`Self::put_back`].
    pub fn remove(&mut self, id: GameId) -> Option<Kept> {
        self.note_change(id);
        self.games.remove(&id)
    }

    /// Returns games that were removed to their places: all of them, or none.
    pub fn put_back(&mut self, games: &[(GameId, Kept)]) -> Result<(), Refusal> {
        let missing = Vec::from_iter(games.iter().filter(|&&(id, _)| self.get(id).is_none()));
        if missing.iter().map(|(_, kept)| kept.cost()).sum::<usize>() > self.room() {
            return Err(Refusal::Full);
        }
        missing.into_iter().for_each(|(id, kept)| self.insert(*id, kept.clone()));
        Ok(())
    }

    pub fn set_starred(&mut self, id: GameId, is_starred: bool) {
        if let Some(kept) = self.get(id) {
            self.insert(id, Kept { is_starred, ..kept.clone() });
        }
    }

    pub fn keep_review(&mut self, id: GameId, review: String) -> Result<(), Refusal> {
        let Some(kept) = self.get(id) else { return Ok(()) };
        self.fit(id, Kept { review: Some(review.into()), ..kept.clone() })
    }

    /// Some games as one SGF file, with the kind of swap that every program reads.
    pub fn export(&self, games: &[GameId]) -> String {
        let portable = |kept: &Kept| {
            let record = kept.sgf.contains("[swap-sides]").then(|| kept.record().ok()).flatten();
            record.map_or(kept.sgf.to_string(), |record| record.with_pieces_swapped().to_sgf())
        };
        games.iter().filter_map(|&id| self.get(id)).map(portable).collect()
    }

    pub(super) fn add_study(
        &mut self,
        id: GameId,
        record: &Record,
        today: Date,
    ) -> Result<GameId, Refusal> {
        let study =
            Kept { is_study: true, ..Kept::new(storable(record)?, today, self.next_order()) };
        self.fit(id, study).map(|()| id)
    }

    /// Keeps a record under `id`, unless just that record is here already.
    pub(super) fn import(
        &mut self,
        id: GameId,
        record: &Record,
        today: Date,
    ) -> Result<GameId, Refusal> {
        let sgf = storable(record)?;
        match self.games.iter().find(|(_, kept)| kept.sgf == sgf) {
            Some((&known, _)) => Ok(known),
            None => self.put(id, sgf, today, None).map(|()| id),
        }
    }

    /// Keeps a game that was played. If it is here from an earlier ending, that line and whatever
    /// was added to it stay as variations.
    pub fn file(&mut self, id: GameId, contest: &Contest, today: Date) -> Result<(), Refusal> {
        let mut record = match self.get(id).and_then(|kept| kept.record().ok()) {
            Some(earlier) => contest.written_into(earlier)?,
            None => contest.record()?,
        };
        record.set_info(Info::Date, &today.to_string());
        let swap_rule = contest.lead_in().is_empty().then_some(contest.game().swap_rule());
        self.put(id, storable(&record)?, today, swap_rule)
    }

    fn put(
        &mut self,
        id: GameId,
        sgf: Rc<str>,
        date: Date,
        swap_rule: Option<bool>,
    ) -> Result<(), Refusal> {
        let kept = match self.get(id) {
            Some(kept) => Kept { sgf, date, summary: OnceCell::new(), ..kept.clone() },
            None => Kept::new(sgf, date, self.next_order()),
        };
        self.fit(id, Kept { swap_rule, ..kept })
    }

    fn fit(&mut self, id: GameId, kept: Kept) -> Result<(), Refusal> {
        if kept.cost() > self.room() + self.get(id).map_or(0, Kept::cost) {
            return Err(Refusal::Full);
        }
        self.insert(id, kept);
        Ok(())
    }

    fn insert(&mut self, id: GameId, kept: Kept) {
        self.games.insert(id, kept);
        self.note_change(id);
    }

    fn note_change(&mut self, id: GameId) {
        self.changed.insert(id);
        self.catalogue.take();
    }

    /// In bytes.
    fn room(&self) -> usize {
        MOST_BYTES.saturating_sub(self.games.values().map(Kept::cost).sum())
    }

    fn next_order(&self) -> u32 {
        self.games.values().map(|kept| kept.order.saturating_add(1)).max().unwrap_or(0)
    }
}

/// A record as SGF, provided that it is short enough to be read again.
pub(super) fn storable(record: &Record) -> Result<Rc<str>, RecordError> {
    let sgf = record.to_sgf();
    if sgf.len() > record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(sgf.into()) }
}
