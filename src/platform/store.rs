//! Keeps the documents, and never overwrites one that another window has changed.

use crate::app::Event;
use crate::save::{Documents, Slot};

/// A place for named texts. Errors are sentences for the player.
pub trait Shelf {
    /// Excludes other windows for as long as it lives.
    type Lock;

    fn lock(&self) -> Result<Self::Lock, String>;
    fn read(&self, name: &str) -> Result<Option<String>, String>;
    /// Replaces a text completely or not at all.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;
    /// Copies byte for byte.
    fn copy(&self, from: &str, to: &str) -> Result<(), String>;
}

pub struct Store<S> {
    shelf: S,
    /// What this window last read or wrote.
    known: Documents,
    /// Documents that may not be overwritten until a copy of them has been made.
    to_set_aside: Vec<Slot>,
}

impl<S: Shelf> Store<S> {
    /// Reads what is stored; the event tells of a shelf that cannot be read.
    pub fn open(shelf: S) -> (Self, Option<Event>) {
        let mut store = Self { shelf, known: Documents::new(), to_set_aside: Vec::new() };
        let failure = store.refresh().err().map(Event::SaveFailed);
        (store, failure)
    }

    pub const fn documents(&self) -> &Documents {
        &self.known
    }

    /// Looks for another window's changes.
    pub fn check(&mut self) -> Option<Event> {
        self.refresh().ok().flatten()
    }

    /// Has a document copied before it is next written.
    pub fn set_aside(&mut self, slot: Slot) {
        self.to_set_aside.push(slot);
    }

    /// Writes a document, or returns the event that says why not.
    pub fn save(&mut self, slot: Slot, text: String) -> Option<Event> {
        self.try_save(slot, text).unwrap_or_else(|cause| Some(Event::SaveFailed(cause)))
    }

    fn try_save(&mut self, slot: Slot, text: String) -> Result<Option<Event>, String> {
        if self.known.get(&slot) == Some(&text) {
            return Ok(None);
        }
        let _lock = self.shelf.lock()?;
        if self.shelf.read(slot.name())?.as_ref() != self.known.get(&slot) {
            return self.refresh();
        }
        if self.to_set_aside.contains(&slot) {
            self.shelf.copy(slot.name(), &self.unused_name(slot)?)?;
            self.to_set_aside.retain(|&other| other != slot);
        }
        self.shelf.write(slot.name(), &text)?;
        self.known.insert(slot, text);
        Ok(None)
    }

    fn refresh(&mut self) -> Result<Option<Event>, String> {
        let mut stored = Documents::new();
        for slot in Slot::ALL {
            stored.extend(self.shelf.read(slot.name())?.map(|text| (slot, text)));
        }
        if stored == self.known {
            return Ok(None);
        }
        self.known.clone_from(&stored);
        self.to_set_aside.clear();
        Ok(Some(Event::StoredElsewhere(stored)))
    }

    fn unused_name(&self, slot: Slot) -> Result<String, String> {
        let mut number = 1;
        loop {
            let name = format!("{}-set-aside-{number}", slot.name());
            if self.shelf.read(&name)?.is_none() {
                return Ok(name);
            }
            number += 1;
        }
    }
}
