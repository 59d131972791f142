//! Documents as files in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use crate::platform::store::Shelf;

pub struct Folder(pub PathBuf);

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name).with_extension("json")
    }

    fn explain<T>(&self, act: impl FnOnce() -> io::Result<T>) -> Result<T, String> {
        act().map_err(|error| format!("The folder {} cannot be used: {error}.", self.0.display()))
    }
}

impl Shelf for Folder {
    type Lock = File;

    fn lock(&self) -> Result<File, String> {
        self.explain(|| {
            fs::create_dir_all(&self.0)?;
            let file = File::create(self.0.join(".lock"))?;
            file.lock()?;
            Ok(file)
        })
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.explain(|| match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        })
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.explain(|| {
            let mut file = AtomicWriteFile::open(self.path(name))?;
            file.write_all(text.as_bytes())?;
            file.commit()
        })
    }

    fn copy(&self, from: &str, to: &str) -> Result<(), String> {
        self.explain(|| fs::copy(self.path(from), self.path(to)).map(drop))
    }
}
