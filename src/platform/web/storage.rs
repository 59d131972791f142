//! Saves as entries in `localStorage`.

use quad_storage::LocalStorage as Entries;

use crate::save::{Storage, StorageError};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// How the last access ended, which quad-storage cannot tell: 0 well, 1 full, 2 blocked.
    safe fn sixfold_storage_status() -> u32;
}

/// Other pages of the same origin may store things too.
const PREFIX: &str = "sixfold.";

pub struct LocalStorage;

fn checked<T>(value: T) -> Result<T, StorageError> {
    match sixfold_storage_status() {
        0 => Ok(value),
        1 => Err(StorageError::Full),
        _ => Err(StorageError::Blocked),
    }
}

impl Storage for LocalStorage {
    fn can_be_interrupted(&self) -> bool {
        false
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        let entries = Entries::default();
        let keys = (0..checked(entries.len())?).filter_map(|index| entries.key(index));
        Ok(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        checked(Entries::default().get(&format!("{PREFIX}{name}")))
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), StorageError> {
        let key = format!("{PREFIX}{name}");
        match text {
            Some(text) => Entries::default().set(&key, text),
            None => Entries::default().remove(&key),
        }
        checked(())
    }
}
