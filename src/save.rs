//! The stored formats, kept apart from the live types so that those can change freely.
//!
//! A document is a JSON object with a `version` and one section for each part of the app.

pub mod backup;
pub mod hex;
pub mod library;
pub mod settings;
pub mod shop;
pub mod stack;
pub mod study;

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

/// The newest format, which is the one written.
const VERSION: u64 = 1;
const VERSION_KEY: &str = "version";

/// One of the stored documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// Settings, games in progress and progress, so that an action is a single write.
    Main,
    /// Finished and imported games, which are large and change seldom.
    Library,
}

impl Slot {
    pub const ALL: [Self; 2] = [Self::Main, Self::Library];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Main => "save",
            Self::Library => "library",
        }
    }
}

/// The text of each document that exists.
pub type Documents = BTreeMap<Slot, String>;

/// Why some or all of a document could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it comes from a newer version of Sixfold")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

/// Takes a document apart. What cannot be read falls back to its default, and is noted.
#[derive(Default)]
pub struct Reader {
    sections: Map<String, Value>,
    fault: Option<Fault>,
}

impl Reader {
    /// `None` stands for a document that was never written.
    pub fn open(text: Option<&str>) -> Self {
        match text.map(Self::parse).transpose() {
            Ok(sections) => Self { sections: sections.unwrap_or_default(), fault: None },
            Err(fault) => Self { fault: Some(fault), ..Self::default() },
        }
    }

    fn parse(text: &str) -> Result<Map<String, Value>, Fault> {
        let sections: Map<String, Value> =
            serde_json::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|error| Fault::Damaged(error.to_string()))?;
        match sections.get(VERSION_KEY).and_then(Value::as_u64) {
            Some(1..=VERSION) => Ok(sections),
            Some(0) | None => Err(Fault::Damaged("no version".to_owned())),
            Some(_) => Err(Fault::Newer),
        }
    }

    /// Reads a section's stored form, and has `restore` check it and make it live.
    pub fn section<Stored: DeserializeOwned, Live: Default>(
        &mut self,
        name: &str,
        restore: impl FnOnce(Stored) -> Result<Live, String>,
    ) -> Live {
        let Some(value) = self.sections.remove(name) else { return Live::default() };
        let stored = serde_json::from_value(value).map_err(|error| error.to_string());
        stored.and_then(restore).unwrap_or_else(|cause| {
            self.fault.get_or_insert(Fault::Damaged(format!("{name}: {cause}")));
            Live::default()
        })
    }

    /// The first thing that was wrong.
    pub fn finish(self) -> Option<Fault> {
        self.fault
    }
}

/// Puts a document together.
#[derive(Default)]
pub struct Writer(BTreeMap<&'static str, Box<RawValue>>);

impl Writer {
    pub fn section(mut self, name: &'static str, stored: impl Serialize) -> Self {
        self.0.insert(name, to_raw_value(&stored).expect("stored types are plain data"));
        self
    }

    pub fn finish(self) -> String {
        serde_json::to_string(&self.section(VERSION_KEY, VERSION).0).expect("the sections are JSON")
    }
}
