//! The games in progress, and the few that ended last.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Action, Contest, Event, Name, Refusal};
use crate::hex::Seat;
use crate::order::Order;

/// How many finished games stay, for their result cards. The library has the rest.
const MOST_FINISHED: usize = 5;

/// Names a game for good: in play, in the library and on other devices. Written as 12 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub const fn new(random: u64) -> Self {
        Self(random % (1 << 48))
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The id of a rematch by link. Both friends derive it, so two offers that cross are one game.
    pub const fn rematch(self) -> Self {
        Self::new(self.0 + 1)
    }

    /// One of `count` groups, among which ids are spread evenly.
    pub const fn group(self, count: u8) -> u8 {
        (self.0 % count as u64) as u8
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let id = u64::from_str_radix(text, 16).map(Self::new);
        id.ok().filter(|id| id.to_string() == text).ok_or(())
    }
}

/// A game, and its place among the others: the one played last has the highest `order`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub order: u32,
    pub contest: Contest,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(pub(crate) BTreeMap<GameId, Listed>);

impl Games {
    pub fn get(&self, id: GameId) -> Option<&Contest> {
        self.0.get(&id).map(|listed| &listed.contest)
    }

    /// All of them, the one played last first.
    pub fn recent(&self) -> impl Iterator<Item = (GameId, &Contest)> {
        let mut games = Vec::from_iter(&self.0);
        games.order_by_key(|(_, listed)| listed.order);
        games.into_iter().rev().map(|(&id, listed)| (id, &listed.contest))
    }

    pub fn in_progress(&self) -> impl Iterator<Item = (GameId, &Contest)> {
        self.recent().filter(|(_, contest)| contest.game().outcome().is_none())
    }

    /// The game that was played last, if it is over. Its result is still of interest.
    pub fn just_ended(&self) -> Option<(GameId, &Contest)> {
        self.recent().next().filter(|(_, contest)| contest.game().outcome().is_some())
    }

    pub fn rename(&mut self, id: GameId, seat: Seat, name: Name) {
        if let Some(listed) = self.0.get_mut(&id) {
            listed.contest.terms.names[seat as usize] = name;
        }
    }

    pub fn remove(&mut self, id: GameId) {
        self.0.remove(&id);
    }

    pub(super) fn add(&mut self, id: GameId, contest: Contest) {
        let finished = self.recent().filter(|(_, contest)| contest.game().outcome().is_some());
        let old: Vec<_> = finished.skip(MOST_FINISHED).map(|(id, _)| id).collect();
        self.0.retain(|id, _| !old.contains(id));
        self.0.insert(id, Listed { order: self.next_order(), contest });
    }

    pub(super) fn act(
        &mut self,
        id: GameId,
        seat: Seat,
        action: Action,
    ) -> Result<(&mut Contest, Vec<Event>), Refusal> {
        let order = self.next_order();
        let listed = self.0.get_mut(&id).ok_or(Refusal::NoSuchGame)?;
        let events = listed.contest.act(seat, action)?;
        listed.order = order;
        Ok((&mut listed.contest, events))
    }

    fn next_order(&self) -> u32 {
        self.0.values().map(|listed| listed.order.saturating_add(1)).max().unwrap_or(0)
    }
}
