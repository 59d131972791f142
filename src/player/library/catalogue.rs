//! Reading the whole library a little at a time, so that no frame waits for thousands of records.

use std::rc::Rc;

use super::{BYTES_AT_A_TIME, Kept, Library, Summary};
use crate::player::GameId;

/// The games, newest first, and how far they have been read. What was worked out from one
/// catalogue holds for as long as the library gives an equal one.
#[derive(Clone, Debug)]
pub struct Catalogue {
    ids: Rc<[GameId]>,
    read: usize,
    read_at: Option<f64>,
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.ids, &other.ids) && self.read == other.read
    }
}

impl Library {
    /// The catalogue, after reading some more of it unless that was done at this very time.
    pub fn read_on(&self, now: f64) -> Catalogue {
        let mut catalogue = self.catalogue.borrow_mut();
        let catalogue = catalogue.get_or_insert_with(|| Catalogue {
            ids: self.games().into_iter().map(|(id, _)| id).collect(),
            read: 0,
            read_at: None,
        });
        let mut spent =
            if catalogue.read_at.replace(now) == Some(now) { BYTES_AT_A_TIME } else { 0 };
        while let Some(id) = catalogue.ids.get(catalogue.read).filter(|_| spent < BYTES_AT_A_TIME) {
            let kept = &self.games[id];
            spent += if kept.summary.get().is_none() { kept.sgf.len() } else { 0 };
            kept.summary();
            catalogue.read += 1;
        }
        catalogue.clone()
    }
}

impl Catalogue {
    pub fn is_complete(&self) -> bool {
        self.read == self.ids.len()
    }

    /// The share that has been read.
    pub fn progress(&self) -> f32 {
        self.read as f32 / self.ids.len().max(1) as f32
    }

    /// The sizes of board among the games that have been read, smallest first.
    pub fn sizes(&self, library: &Library) -> Vec<u8> {
        let sizes = self.summaries(library).map(|(_, _, summary)| summary.end.board().size());
        let seen = sizes.fold(0_u32, |seen, size| seen | 1 << size);
        (0..u32::BITS as u8).filter(|size| seen >> size & 1 == 1).collect()
    }

    pub(super) fn all<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = (GameId, &'a Kept)> {
        self.ids.iter().filter_map(|&id| Some((id, library.get(id)?)))
    }

    /// The games that have been read and are sound.
    pub(super) fn summaries<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = (GameId, &'a Kept, &'a Summary)> {
        let read = self.all(library).take(self.read);
        read.filter_map(|(id, kept)| Some((id, kept, kept.summary()?)))
    }
}
