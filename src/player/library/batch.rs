//! Importing a collection: read a little at a time, and then kept in one step.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::{BYTES_AT_A_TIME, Kept, Library, Summary, storable};
use crate::date::Date;
use crate::hex::record::{Collection, Notice, RecordError};
use crate::order::Order;
use crate::player::GameId;

/// A collection that is being read. Games are numbered from 1, in the file's order.
pub struct Batch {
    collection: Rc<Collection>,
    games: Vec<(Rc<str>, Summary)>,
    pub refused: Vec<(usize, RecordError)>,
    /// Each notice, with the number of games that it is about.
    pub notices: Vec<(Notice, usize)>,
}

/// What became of the games that could be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub known: usize,
    pub without_room: usize,
}

impl Batch {
    pub const fn new(collection: Rc<Collection>) -> Self {
        Self { collection, games: Vec::new(), refused: Vec::new(), notices: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.collection.count()
    }

    pub const fn done(&self) -> usize {
        self.games.len() + self.refused.len()
    }

    /// True once every game has been read.
    pub fn read_on(&mut self) -> bool {
        let mut spent = 0;
        while spent < BYTES_AT_A_TIME && self.done() < self.count() {
            let index = self.done();
            spent += self.collection.length(index);
            if let Err(error) = self.read(index) {
                self.refused.push((index + 1, error));
            }
        }
        self.done() == self.count()
    }

    fn read(&mut self, index: usize) -> Result<(), RecordError> {
        let import = self.collection.read(index)?;
        self.games.push((storable(&import.record)?, Summary::of(&import.record)));
        for notice in import.notices {
            match self.notices.iter_mut().find(|(known, _)| *known == notice) {
                Some((_, games)) => *games += 1,
                None => self.notices.push((notice, 1)),
            }
        }
        Ok(())
    }
}

impl Library {
    /// The games are listed by date, and otherwise as the file lists them.
    pub(in crate::player) fn take_in(
        &mut self,
        batch: &Batch,
        ids: &[GameId],
        today: Date,
    ) -> Intake {
        let mut known: HashSet<_> = self.games.values().map(|kept| Rc::clone(&kept.sgf)).collect();
        let mut games = Vec::from_iter(&batch.games);
        games.order_by_key(|(_, summary)| std::cmp::Reverse(summary.day()));
        let (mut intake, mut room) = (Intake::default(), self.room());
        let orders = (0..games.len() as u32).rev();
        let first_order = self.next_order();
        for (((sgf, summary), &id), order) in games.into_iter().zip(ids).zip(orders) {
            let kept = Kept::new(Rc::clone(sgf), today, first_order.saturating_add(order));
            if !known.insert(Rc::clone(sgf)) {
                intake.known += 1;
            } else if let Some(left) = room.checked_sub(kept.cost()) {
                let summary = OnceCell::from(Some(Box::new(summary.clone())));
                self.insert(id, Kept { summary, ..kept });
                (room, intake.added) = (left, intake.added + 1);
            } else {
                intake.without_room += 1;
            }
        }
        intake
    }
}
