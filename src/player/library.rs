//! The games that were finished or imported. Only the player ever removes one.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Contest, GameId, Player, Players};
use crate::date::Date;
use crate::hex::record::{self, Record, RecordError};
use crate::hex::{Color, Position};

/// What the records of the player's own games call them.
pub const YOU: &str = "You";

/// Browsers store about 5 MB for a site, and the rest of a profile needs room too.
pub(crate) const MOST_BYTES: usize = 4 << 20;
/// What a game takes in storage besides its record.
const BYTES_PER_GAME: usize = 80;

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
    /// The newest game has the highest.
    pub(crate) order: u32,
    pub(crate) summary: OnceCell<Option<Box<Summary>>>,
}

/// What a list of games shows.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Red's name and Blue's.
    pub players: [Option<String>; 2],
    pub moves: usize,
    pub end: Position,
}

impl Kept {
    pub fn record(&self) -> Result<Record, RecordError> {
        Ok(record::read(&*self.sgf)?.record)
    }

    /// `None` if the text is damaged. Records are read when first needed, not at start-up.
    pub fn summary(&self) -> Option<&Summary> {
        let read = || {
            let record = self.record().ok()?;
            let players = Color::BOTH.map(|color| record.player(color).map(str::to_owned));
            let end = &record[record.end()];
            Some(Box::new(Summary { players, moves: end.number(), end: *end.position() }))
        };
        self.summary.get_or_init(read).as_deref()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(crate) games: BTreeMap<GameId, Kept>,
    /// The games added, revised or removed since the last save, which takes this.
    pub(crate) changed: BTreeSet<GameId>,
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
        games.sort_unstable_by_key(|&(id, kept)| std::cmp::Reverse((kept.order, id)));
        games
    }

    /// Replaces a game's record, as after adding a variation.
    pub(crate) fn revise(&mut self, id: GameId, record: &Record) -> Result<(), Refusal> {
        let Some(kept) = self.get(id) else { return Ok(()) };
        self.put(id, storable(record)?, kept.date, kept.swap_rule)
    }

    pub fn remove(&mut self, id: GameId) {
        self.games.remove(&id);
        self.changed.insert(id);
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
        let record = match self.get(id).and_then(|kept| kept.record().ok()) {
            Some(earlier) => contest.written_into(earlier)?,
            None => contest.record()?,
        };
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
        let cost = |sgf: &str| sgf.len() + BYTES_PER_GAME;
        let used: usize = self.games.values().map(|kept| cost(&kept.sgf)).sum();
        let growth = cost(&sgf).saturating_sub(self.get(id).map_or(0, |kept| cost(&kept.sgf)));
        if growth > MOST_BYTES.saturating_sub(used) {
            return Err(Refusal::Full);
        }
        let newest = || self.games.values().map(|kept| kept.order.saturating_add(1)).max();
        let order = self.get(id).map(|kept| kept.order).or_else(newest).unwrap_or(0);
        self.games.insert(id, Kept { sgf, date, swap_rule, order, summary: OnceCell::new() });
        self.changed.insert(id);
        Ok(())
    }
}

impl Contest {
    /// The game so far, as a record.
    pub fn record(&self) -> Result<Record, RecordError> {
        self.written_into(Record::from_moves(self.game().board().size(), &[])?)
    }

    /// A record with this game as its main line.
    fn written_into(&self, mut record: Record) -> Result<Record, RecordError> {
        let play = |node, step| record.play(node, step);
        let end = self.all_moves().cloned().try_fold(Record::ROOT, play)?;
        record.promote(end);
        for color in Color::BOTH.into_iter().filter(|_| self.players() != Players::BOTH_HERE) {
            match self.holder(color) {
                Player::Here => record.set_player(color, YOU),
                Player::Cpu(level) => record.set_player(color, level.name()),
                Player::Elsewhere => {}
            }
        }
        Ok(record)
    }
}

/// A record as SGF, provided that it is short enough to be read again.
pub(super) fn storable(record: &Record) -> Result<Rc<str>, RecordError> {
    let sgf = record.to_sgf();
    if sgf.len() > record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(sgf.into()) }
}
