//! The games that are kept: the latest that were finished or imported.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Context;
use super::board::words;
use crate::date::Date;
use crate::hex::contest::{Contest, Players};
use crate::hex::record::{self, Record, RecordError};
use crate::hex::{Color, Move, Position};
use crate::save::library::{Stored, StoredGame};

const MOST_GAMES: usize = 100;
/// Browsers store about 5 MB for a site, and other saves need room too.
const MOST_BYTES: usize = 2 * record::MAX_BYTES;

/// Names a game until the app closes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(usize);

pub struct Game {
    pub id: GameId,
    pub sgf: Rc<str>,
    pub date: Date,
    pub swap_rule: Option<bool>,
    summary: OnceCell<Option<Summary>>,
}

/// What the list of games shows.
pub struct Summary {
    /// Red's and Blue's, if the record names either.
    pub players: Option<[String; 2]>,
    pub moves: usize,
    pub end: Position,
}

impl Game {
    /// `None` if the stored text is damaged. Records are read when first needed, not at start-up.
    pub fn summary(&self) -> Option<&Summary> {
        let read = || {
            let record = record::read(&*self.sgf).ok()?.record;
            let is_named = Color::BOTH.iter().any(|&color| record.player(color).is_some());
            let name = |color| words::player(&record, color).unwrap_or_else(|| "?".into());
            let end = &record[record.end()];
            let players = is_named.then(|| Color::BOTH.map(name));
            Some(Summary { players, moves: end.number(), end: *end.position() })
        };
        self.summary.get_or_init(read).as_ref()
    }
}

#[derive(Default)]
pub struct Library {
    /// Newest first.
    games: Vec<Game>,
    next_id: usize,
}

impl Library {
    pub fn restore(stored: Stored) -> Result<Self, String> {
        let mut library = Self::default();
        for StoredGame { sgf, date, swap_rule } in stored.games.into_iter().take(MOST_GAMES).rev() {
            library.push(sgf.into(), date, swap_rule);
        }
        Ok(library)
    }

    pub fn store(&self) -> Stored {
        let stored = |game: &Game| StoredGame {
            sgf: game.sgf.to_string(),
            date: game.date,
            swap_rule: game.swap_rule,
        };
        Stored { games: self.games.iter().map(stored).collect() }
    }

    pub const fn count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn games(&self) -> &[Game] {
        &self.games
    }

    pub(super) fn get(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Keeps a game, unless it is here already.
    pub(super) fn add(
        &mut self,
        record: &Record,
        swap_rule: Option<bool>,
        cx: &mut Context,
    ) -> Result<GameId, RecordError> {
        let sgf = storable(record)?;
        if let Some(known) = self.games.iter().find(|game| game.sgf == sgf) {
            return Ok(known.id);
        }
        let id = self.push(sgf, cx.today, swap_rule);
        self.make_room(id, cx);
        Ok(id)
    }

    /// Keeps a game that was played here.
    pub(super) fn file(&mut self, contest: &Contest, cx: &mut Context) -> Option<GameId> {
        let swap_rule = contest.lead_in().is_empty().then_some(contest.game().swap_rule());
        let filed = record_of(contest).and_then(|record| self.add(&record, swap_rule, cx));
        filed.map_err(|error| cx.notify("Not kept in the library", words::sentence(&error))).ok()
    }

    /// Replaces a game's record, as after adding a variation.
    pub(super) fn revise(
        &mut self,
        id: GameId,
        record: &Record,
        cx: &mut Context,
    ) -> Result<(), RecordError> {
        if let Some(game) = self.games.iter_mut().find(|game| game.id == id) {
            (game.sgf, game.summary) = (storable(record)?, OnceCell::new());
            self.make_room(id, cx);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: GameId, cx: &mut Context) {
        self.games.retain(|game| game.id != id);
        cx.save_library();
    }

    fn push(&mut self, sgf: Rc<str>, date: Date, swap_rule: Option<bool>) -> GameId {
        let id = GameId(self.next_id);
        self.next_id += 1;
        self.games.insert(0, Game { id, sgf, date, swap_rule, summary: OnceCell::new() });
        id
    }

    /// The oldest games make way for new ones, but for bytes the largest go, so that one huge
    /// import cannot push out a hundred ordinary games.
    fn make_room(&mut self, spared: GameId, cx: &mut Context) {
        self.games.truncate(MOST_GAMES);
        while self.games.iter().map(|game| game.sgf.len()).sum::<usize>() > MOST_BYTES {
            let others = self.games.iter().filter(|game| game.id != spared);
            let Some(largest) = others.max_by_key(|game| game.sgf.len()) else { break };
            self.remove(largest.id, cx);
            cx.notify("The library is full", "Its largest record was removed to make room.");
        }
        cx.save_library();
    }
}

/// A record as SGF, provided that it is short enough to be read again.
pub(super) fn storable(record: &Record) -> Result<Rc<str>, RecordError> {
    let sgf = record.to_sgf();
    if sgf.len() > record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(sgf.into()) }
}

pub(super) fn record_of(contest: &Contest) -> Result<Record, RecordError> {
    let moves: Vec<Move> = contest.all_moves().cloned().collect();
    let mut record = Record::from_moves(contest.game().board().size(), &moves)?;
    if contest.players != Players::TwoPeople {
        for color in Color::BOTH {
            record.set_player(
                color,
                contest.cpu_holding(color).map_or(words::YOU, |level| level.name()),
            );
        }
    }
    Ok(record)
}
