//! A backup: every stored document in one file, the same on every platform.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Documents, Fault, Slot};
use crate::date::Date;

const FORMAT: &str = "sixfold-backup";
const VERSION: u64 = 1;
/// Several times the largest backup that the game can write.
const MOST_MEGABYTES: usize = 8;

/// Why a file cannot be imported.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is over {MOST_MEGABYTES} MB, far larger than any backup")]
    TooLarge,
    #[error("it is not a Sixfold backup")]
    Foreign,
    #[error(transparent)]
    Faulty(#[from] Fault),
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    exported: Date,
    documents: BTreeMap<String, Value>,
}

pub struct Backup {
    pub exported: Date,
    pub documents: Documents,
}

impl Backup {
    /// Whether a file is meant as a backup, since no kind of game record is a JSON object.
    pub fn is_meant(bytes: &[u8]) -> bool {
        const OPENING: usize = 256;
        decode(&bytes[..bytes.len().min(OPENING)]).trim_start().starts_with('{')
    }

    /// Takes a file apart. The documents themselves are checked when they are restored.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > MOST_MEGABYTES << 20 {
            return Err(Refusal::TooLarge);
        }
        let text = decode(bytes);
        let damaged = |error: serde_json::Error| Fault::Damaged(error.to_string());
        if !text.contains(FORMAT) {
            return Err(Refusal::Foreign);
        }
        let value: Value = serde_json::from_str(&text).map_err(damaged)?;
        if value["format"] != FORMAT {
            return Err(Refusal::Foreign);
        }
        if value["version"].as_u64() > Some(VERSION) {
            return Err(Fault::Newer.into());
        }
        let file: File = serde_json::from_value(value).map_err(damaged)?;
        let document = |slot: Slot| match file.documents.get(slot.name()) {
            Some(document) => Ok((slot, document.to_string())),
            None => Err(Fault::Damaged(format!("its \"{}\" part is missing", slot.name()))),
        };
        let documents = Slot::ALL.into_iter().map(document).collect::<Result<_, _>>()?;
        Ok(Self { exported: file.exported, documents })
    }

    pub fn write(&self) -> String {
        let part = |(slot, text): (&Slot, &String)| {
            (slot.name().to_owned(), text.parse().expect("the game wrote this document"))
        };
        let documents = self.documents.iter().map(part).collect();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            exported: self.exported,
            documents,
        };
        serde_json::to_string(&file).expect("a backup is plain data") + "\n"
    }
}

fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
