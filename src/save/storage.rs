//! What saving needs from a platform.

use std::any::Any;
use std::collections::BTreeMap;

/// Texts by their names.
pub type Entries = BTreeMap<String, String>;

const SET_ASIDE: &str = "-set-aside-";

/// Whether some build could have written an entry of this name, which is safe as a file's too.
pub(super) fn is_entry_name(name: &str) -> bool {
    const LONGEST: usize = 64;
    let is_plain = name.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    is_plain && name.len() <= LONGEST && !name.contains(SET_ASIDE)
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
    /// Keeps a copy of a text where no save will overwrite it.
    pub(super) fn set_aside(&self, name: &str) -> Result<(), StorageError> {
        let taken = self.names()?;
        let mut copies = (1..).map(|number| format!("{name}{SET_ASIDE}{number}"));
        self.copy(name, &copies.find(|copy| !taken.contains(copy)).expect("numbers never run out"))
    }

    /// Puts `new` in place of `old`, or leaves `old` as it was.
    pub(super) fn exchange(&self, old: &Entries, new: &Entries) -> Result<(), StorageError> {
        let write = |name, from: &Entries| self.write(name, from.get(name).map(String::as_str));
        let length = |name, of: &Entries| of.get(name).map_or(0, |text| text.len() as i64);
        let added = new.keys().filter(|name| !old.contains_key(*name));
        let mut names: Vec<&str> = old.keys().chain(added).map(String::as_str).collect();
        // What shrinks goes first, so that every step fits if the result does, and so does every
        // step back.
        names.sort_by_key(|&name| length(name, new) - length(name, old));
        for (done, name) in names.iter().enumerate() {
            if let Err(error) = write(name, new) {
                names[..done].iter().rev().try_for_each(|name| write(name, old))?;
                return Err(error);
            }
        }
        Ok(())
    }
}
