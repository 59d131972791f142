//! Storage without a disk.

use std::cell::{Cell, RefCell};

use crate::save::{Entries, Storage, StorageError};

/// Like a browser's storage, it may have a limit and be shared by several windows.
#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<Entries>,
    /// The most bytes that the texts may take together.
    pub limit: Cell<Option<usize>>,
    /// Makes it like a folder whose window is killed after so many more writes.
    pub writes_left: Cell<Option<usize>>,
}

impl Memory {
    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    /// Leaves just so many bytes free.
    pub fn leave_room(&self, bytes: usize) {
        self.limit.set(Some(self.used() + bytes));
    }
}

impl Storage for Memory {
    fn can_be_interrupted(&self) -> bool {
        self.writes_left.get().is_some()
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.entries.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), StorageError> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(StorageError::Blocked)?));
        }
        let others = self.used() - self.entries.borrow().get(name).map_or(0, String::len);
        let mut entries = self.entries.borrow_mut();
        match text {
            Some(text) if self.limit.get().is_some_and(|limit| others + text.len() > limit) => {
                return Err(StorageError::Full);
            }
            Some(text) => entries.insert(name.to_owned(), text.to_owned()),
            None => entries.remove(name),
        };
        Ok(())
    }
}
