//! What saving needs from a platform.

use crate::order::{Gather, Order};
use std::any::Any;
use std::collections::BTreeMap;

use serde_json::json;

/// Texts by their names.
pub type Entries = BTreeMap<String, String>;

const SET_ASIDE: &str = "-set-aside-";
/// While several entries are being replaced, this one holds what they were.
const JOURNAL: &str = "journal";

/// Each entry's earlier text, or `None` if it was not there.
type Journal = BTreeMap<String, Option<String>>;

/// Whether some build could have written an entry of this name, which is safe as a file's too.
pub(super) fn is_entry_name(name: &str) -> bool {
    const LONGEST: usize = 64;
    is_plain(name) && name.len() <= LONGEST && !name.contains(SET_ASIDE)
}

fn is_plain(name: &str) -> bool {
    name.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Blocked,
    /// The data folder cannot be used. The cause is in the system's own words.
    Folder {
        path: String,
        cause: String,
    },
}

/// A place for named texts, which other windows use too.
pub trait Storage {
    /// Keeps other windows from writing for as long as the result lives, where that is possible.
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        Ok(Box::new(()))
    }

    /// Whether a kill can fall between two writes. A browser finishes the script that it is running.
    fn can_be_interrupted(&self) -> bool;

    fn names(&self) -> Result<Vec<String>, StorageError>;

    fn read(&self, name: &str) -> Result<Option<String>, StorageError>;

    /// Replaces a text completely or not at all. `None` removes it.
    fn write(&self, name: &str, text: Option<&str>) -> Result<(), StorageError>;

    /// Copies byte for byte.
    fn copy(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.write(to, self.read(from)?.as_deref())
    }
}

impl dyn Storage {
    /// Takes the lock, and undoes an exchange that a kill cut short.
    pub(super) fn claim(&self) -> Result<Box<dyn Any>, StorageError> {
        let lock = self.lock()?;
        if let Some(text) = self.read(JOURNAL)? {
            let journal: Journal = serde_json::from_str(&text).unwrap_or_default();
            for (name, text) in journal.iter().filter(|(name, _)| is_plain(name)) {
                if self.read(name)? != *text {
                    self.write(name, text.as_deref())?;
                }
            }
            self.write(JOURNAL, None)?;
        }
        Ok(lock)
    }

    /// Waits for an exchange that is under way, or undoes it, so that no reader sees half of it.
    pub(super) fn settle(&self) -> Result<(), StorageError> {
        self.read(JOURNAL)?.map_or(Ok(()), |_| self.claim().map(drop))
    }

    pub(super) fn texts(
        &self,
        names: impl Iterator<Item = String>,
    ) -> Result<Entries, StorageError> {
        let text = |name: String| Some(self.read(&name).transpose()?.map(|text| (name, text)));
        names.filter_map(text).try_gather()
    }

    /// Keeps a copy of a text where no save will overwrite it.
    pub(super) fn set_aside(&self, name: &str) -> Result<(), StorageError> {
        let taken = self.names()?;
        let mut copies = (1..).map(|number| format!("{name}{SET_ASIDE}{number}"));
        self.copy(name, &copies.find(|copy| !taken.contains(copy)).expect("numbers never run out"))
    }

    /// Puts `new` in place of `old`, or leaves `old` as it was, even if the window is killed. The
    /// caller holds the lock.
    pub(super) fn exchange(&self, old: &Entries, new: &Entries) -> Result<(), StorageError> {
        let names = old.keys().chain(new.keys());
        let journal: Journal = names.map(|name| (name.clone(), old.get(name).cloned())).gather();
        if !self.can_be_interrupted() || journal.len() == 1 {
            return self.exchange_one_by_one(old, new);
        }
        self.write(JOURNAL, Some(&json!(journal).to_string()))?;
        // After a failure the journal stays, for the next claim to finish putting things back.
        self.exchange_one_by_one(old, new)?;
        self.write(JOURNAL, None)
    }

    fn exchange_one_by_one(&self, old: &Entries, new: &Entries) -> Result<(), StorageError> {
        let write = |name, from: &Entries| self.write(name, from.get(name).map(String::as_str));
        let length = |name, of: &Entries| of.get(name).map_or(0, |text| text.len() as i64);
        let added = new.keys().filter(|name| !old.contains_key(*name));
        let mut names: Vec<&str> = old.keys().chain(added).map(String::as_str).collect();
        // What shrinks goes first, so that every step fits if the result does, and so does every
        // step back.
        names.order_by_key(|&name| length(name, new) - length(name, old));
        for (done, name) in names.iter().enumerate() {
            if let Err(error) = write(name, new) {
                names[..done].iter().rev().try_for_each(|name| write(name, old))?;
                return Err(error);
            }
        }
        Ok(())
    }
}
