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
    /// The app has yet to see another window's changes, so nothing of its own may be written.
    behind: bool,
}

impl<S: Shelf> Store<S> {
    /// Reads what is stored; the event tells of a shelf that cannot be read.
    pub fn open(shelf: S) -> (Self, Option<Event>) {
        let mut store =
            Self { shelf, known: Documents::new(), to_set_aside: Vec::new(), behind: false };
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

    /// Marks the end of a frame's saves. The next frame has seen any event returned so far.
    pub const fn end_frame(&mut self) {
        self.behind = false;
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
        if self.behind || self.known.get(&slot) == Some(&text) {
            return Ok(None);
        }
        let _lock = self.shelf.lock()?;
        if self.shelf.read(slot.name())?.as_ref() != self.known.get(&slot) {
            self.behind = true;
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

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use super::*;

    /// Holds at most `capacity` texts.
    struct Memory {
        texts: RefCell<BTreeMap<String, String>>,
        capacity: usize,
    }

    impl Memory {
        fn new(capacity: usize, save: &str) -> Self {
            Self { texts: RefCell::new([("save".into(), save.into())].into()), capacity }
        }

        fn contents(&self) -> Vec<String> {
            self.texts.borrow().iter().map(|(name, text)| format!("{name}={text}")).collect()
        }
    }

    impl Shelf for &Memory {
        type Lock = ();

        fn lock(&self) -> Result<(), String> {
            Ok(())
        }

        fn read(&self, name: &str) -> Result<Option<String>, String> {
            Ok(self.texts.borrow().get(name).cloned())
        }

        fn write(&self, name: &str, text: &str) -> Result<(), String> {
            let mut texts = self.texts.borrow_mut();
            if texts.len() == self.capacity && !texts.contains_key(name) {
                return Err("full".to_owned());
            }
            texts.insert(name.to_owned(), text.to_owned());
            Ok(())
        }

        fn copy(&self, from: &str, to: &str) -> Result<(), String> {
            self.write(to, &self.read(from)?.unwrap())
        }
    }

    #[test]
    fn each_document_set_aside_gets_its_own_name_or_is_not_overwritten() {
        let memory = Memory::new(3, "a");
        let mut store = Store::open(&memory).0;
        let outcomes = ["b", "c", "d"].map(|text| {
            store.set_aside(Slot::Main);
            store.save(Slot::Main, text.to_owned())
        });
        assert_eq!(outcomes, [None, None, Some(Event::SaveFailed("full".to_owned()))]);
        assert_eq!(memory.contents(), ["save=c", "save-set-aside-1=a", "save-set-aside-2=b"]);
    }

    #[test]
    fn a_window_that_is_behind_writes_nothing_until_it_has_caught_up() {
        let memory = Memory::new(2, "a");
        let [mut first, mut second] = [(); 2].map(|()| Store::open(&memory).0);
        assert_eq!(first.save(Slot::Main, "b".to_owned()), None);
        let news = Event::StoredElsewhere(first.documents().clone());
        assert_eq!(second.save(Slot::Main, "c".to_owned()), Some(news));
        assert_eq!(second.save(Slot::Library, "c".to_owned()), None);
        assert_eq!(memory.contents(), ["save=b"]);
        second.end_frame();
        assert_eq!(second.save(Slot::Main, "d".to_owned()), None);
        assert_eq!(memory.contents(), ["save=d"]);
    }
}
