//! Documents as entries in `localStorage`.

use quad_storage::LocalStorage as Entries;

use crate::platform::store::Shelf;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// How the last access ended, which quad-storage cannot tell: 0 well, 1 full, 2 blocked.
    safe fn sixfold_storage_status() -> u32;
}

pub struct LocalStorage;

fn key(name: &str) -> String {
    format!("sixfold.{name}")
}

fn checked<T>(value: T) -> Result<T, String> {
    match sixfold_storage_status() {
        0 => Ok(value),
        1 => Err("The browser's storage for this page is full.".to_owned()),
        _ => Err("The browser blocks storage for this page.".to_owned()),
    }
}

impl Shelf for LocalStorage {
    type Lock = ();

    fn lock(&self) -> Result<(), String> {
        Ok(())
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        checked(Entries::default().get(&key(name)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        Entries::default().set(&key(name), text);
        checked(())
    }

    fn copy(&self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.read(from)?.unwrap_or_default())
    }
}
