//! Everything that one player owns.

use super::library::{self, Batch, Intake, Library};
use super::settings::Settings;
use super::shop::Wallet;
use super::{
    Action, Analysis, Contest, Course, Event, GameId, Games, Play, Player, Puzzles, Refusal, stack,
};
use crate::date::Date;
use crate::hex::Seat;
use crate::hex::record::Record;

#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub games: Games,
    pub play: Play,
    pub course: Course,
    pub puzzles: Puzzles,
    pub analysis: Analysis,
    pub library: Library,
    pub stack: stack::Progress,
    pub shop: Wallet,
}

impl Profile {
    /// Adds a game to those in progress.
    pub fn begin(&mut self, contest: Contest, seed: u64) -> GameId {
        let id = self.unused_id(seed);
        self.begin_as(id, contest);
        id
    }

    /// Adds a game that has an id already, such as one from a friend.
    pub fn begin_as(&mut self, id: GameId, contest: Contest) {
        self.play.note_start(&contest);
        self.games.add(id, contest);
    }

    /// Begins the game that follows another. A CPU that fitted the player is fitted again.
    pub fn rematch(&mut self, id: GameId, seed: u64) -> Option<GameId> {
        let mut next = self.games.get(id)?.rematch();
        if next.terms.fitted {
            let strength = self.play.fitting(next.game().board().size());
            next = next.against(strength);
        }
        let is_shared = next.players().opponent() == Player::Elsewhere;
        match self.games.get(id.rematch()) {
            Some(_) if is_shared => Some(id.rematch()),
            _ => Some(self.begin(next, if is_shared { id.rematch().bits() } else { seed })),
        }
    }

    /// Takes the player's answer to [`Play::is_swap_due`].
    pub fn settle_swap(&mut self, id: GameId, wanted: bool) {
        let Some(contest) = self.games.get(id).filter(|game| self.play.is_swap_due(game)) else {
            return;
        };
        self.begin_as(id, contest.restarted(wanted));
        self.play.knows_swap = true;
        self.play.setup.rules.swap_rule |= wanted;
    }

    /// Removes a game from those in progress. Walking away from a rated one is a loss.
    pub fn delete(&mut self, id: GameId, today: Date) {
        if let Some(contest) = self.games.get(id).filter(|contest| contest.is_at_stake()) {
            let winner = contest.game().position().color_of(contest.near_seat().opponent());
            self.play.count(contest, winner, today);
        }
        self.games.remove(id);
    }

    /// Does what the player in `seat` asks, whether by a tap, as the CPU or from afar. The record,
    /// the rating and the library react here, and the events are returned for the screen.
    pub fn act(
        &mut self,
        id: GameId,
        seat: Seat,
        action: Action,
        today: Date,
    ) -> Result<Vec<Event>, Refusal> {
        let (contest, mut events) = self.games.act(id, seat, action)?;
        if let Some(&Event::Ended { outcome, first_time }) = events.last() {
            if first_time {
                contest.rated = self.play.count(contest, outcome.winner, today);
            }
            events.extend(self.library.file(id, contest, today).err().map(|_| Event::NotKept));
        }
        Ok(events)
    }

    /// Keeps a record from outside in the library.
    pub fn import(
        &mut self,
        record: &Record,
        seed: u64,
        today: Date,
    ) -> Result<GameId, library::Refusal> {
        self.library.import(self.unused_id(seed), record, today)
    }

    /// Keeps as many of the games that were read as are new and find room.
    pub fn import_all(&mut self, batch: &Batch, seed: u64, today: Date) -> Intake {
        let ids = Vec::from_iter(self.unused_ids(seed).take(batch.count()));
        self.library.take_in(batch, &ids, today)
    }

    /// Keeps a record in the library as a study. Its title names it.
    pub fn begin_study(
        &mut self,
        record: &Record,
        seed: u64,
        today: Date,
    ) -> Result<GameId, library::Refusal> {
        self.library.add_study(self.unused_id(seed), record, today)
    }

    fn unused_id(&self, seed: u64) -> GameId {
        self.unused_ids(seed).next().expect("there are more ids than games")
    }

    fn unused_ids(&self, seed: u64) -> impl Iterator<Item = GameId> {
        let ids = (0..).map(move |step| GameId::new(seed.wrapping_add(step)));
        ids.filter(|&id| self.games.get(id).is_none() && self.library.get(id).is_none())
    }
}
