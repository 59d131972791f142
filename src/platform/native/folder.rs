//! Saves as files in the data folder.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use crate::save::{Storage, StorageError};

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: PathBuf) -> Self {
        let folder = Self(path);
        // If the folder cannot be used, the first save says so.
        folder.sweep().ok();
        folder
    }

    /// Removes the temporary files of writes that were killed, named like `.NAME.json.Ab12Cd`.
    fn sweep(&self) -> Result<(), StorageError> {
        const RANDOM_LETTERS: usize = 6;
        let is_temporary = |name: &String| {
            let suffix = name.strip_prefix('.').and_then(|name| name.rsplit_once(".json."));
            suffix.is_some_and(|(_, random)| random.len() == RANDOM_LETTERS)
        };
        for name in self.files()?.into_iter().filter(is_temporary) {
            // A window that is writing one holds the lock until it has renamed it.
            let _lock = self.lock()?;
            self.explain(unless_missing(fs::remove_file(self.0.join(name))))?;
        }
        Ok(())
    }

    fn files(&self) -> Result<Vec<String>, StorageError> {
        let listing = self.explain(unless_missing(fs::read_dir(&self.0)))?.into_iter().flatten();
        let names = listing.map(|file| Ok(file?.file_name().to_string_lossy().into_owned()));
        self.explain(names.collect())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    fn explain<T>(&self, result: io::Result<T>) -> Result<T, StorageError> {
        let path = || self.0.display().to_string();
        result.map_err(|error| StorageError::Folder { path: path(), cause: error.to_string() })
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Storage for Folder {
    fn lock(&self) -> Result<Box<dyn Any>, StorageError> {
        self.explain(fs::create_dir_all(&self.0))?;
        let file = self.explain(File::create(self.0.join(".lock")))?;
        self.explain(file.lock())?;
        Ok(Box::new(file))
    }

    fn can_be_interrupted(&self) -> bool {
        true
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        let files = self.files()?.into_iter();
        Ok(files.filter_map(|file| Some(file.strip_suffix(".json")?.to_owned())).collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let bytes = self.explain(unless_missing(fs::read(self.path(name))))?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), StorageError> {
        self.explain(match text {
            Some(text) => AtomicWriteFile::open(self.path(name)).and_then(|mut file| {
                file.write_all(text.as_bytes())?;
                file.commit()
            }),
            None => unless_missing(fs::remove_file(self.path(name))).map(drop),
        })
    }

    fn copy(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.explain(fs::copy(self.path(from), self.path(to)).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_removes_what_a_killed_write_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let files = [".lock", ".save.json.Ab12Cd", ".save.json.swp", "notes.txt", "save.json"];
        for name in files {
            fs::write(folder.path().join(name), "{").unwrap();
        }
        let mut left = Folder::open(folder.path().into()).files().unwrap();
        left.sort();
        assert_eq!(left, [".lock", ".save.json.swp", "notes.txt", "save.json"]);
    }
}
