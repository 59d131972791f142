//! A backup: all of a profile in one file, the same on every platform.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::entry::{VERSION, stamp, unstamp};
use super::storage::is_entry_name;
use super::{Fault, Part, StorageError, format1, json};
use crate::date::Date;
use crate::hex::record;
use crate::player::{Profile, library};

const FORMAT: &str = "sixfold-backup";
pub const MOST_MEGABYTES: usize = 64;
// Twice a full library and analysis board, even if JSON takes six bytes for each of theirs.
const _: () = assert!(MOST_MEGABYTES << 20 >= 2 * 6 * (library::MOST_BYTES + record::MAX_BYTES));

/// The entries of a profile, by name.
pub type Contents = BTreeMap<String, Value>;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Foreign,
    Newer,
    /// It ends before it is complete.
    CutShort,
    /// Names the part that cannot be read, if it is known.
    Damaged(Option<Part>),
    /// It would replace what a newer version has saved.
    NewerSave,
    Storage(StorageError),
}

impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

#[derive(Deserialize)]
struct File {
    exported: Date,
    /// The names of the entries once more, so that the loss of one is noticed.
    #[serde(default)]
    index: Vec<String>,
    #[serde(alias = "documents")]
    entries: Contents,
}

/// A file of which every part has been read and found sound.
pub struct Backup {
    pub exported: Date,
    pub profile: Profile,
    pub(super) contents: Contents,
}

impl Backup {
    /// Whether a file is meant as a backup, since no kind of game record is a JSON object.
    pub(crate) fn is_meant(bytes: &[u8]) -> bool {
        const OPENING: usize = 256;
        decode(&bytes[..bytes.len().min(OPENING)]).trim_start().starts_with('{')
    }

    pub fn write(exported: Date, contents: Contents) -> String {
        let index = Vec::from_iter(contents.keys());
        let (index, contents) = (json!(index), json!(contents));
        // The format comes first, so that even the beginning of a backup is known for one.
        format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"exported":"{exported}","index":{index},"entries":{contents}}}"#
        ) + "\n"
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let value = parse(bytes)?;
        let is_format_1 = value["version"] == 1;
        let file = unstamp(value, VERSION).map_err(refusal(None))?;
        let File { exported, index, entries } =
            serde_json::from_value(file).or(Err(Refusal::Damaged(None)))?;
        let contents = if is_format_1 { convert(entries)? } else { entries };
        if let Some(lost) = index.iter().find(|name| !contents.contains_key(*name)) {
            return Err(Refusal::Damaged(Part::named(lost)));
        }
        let mut profile = Profile::default();
        for (name, value) in &contents {
            check(name, value, &mut profile)?;
        }
        Ok(Self { exported, profile, contents })
    }
}

fn parse(bytes: &[u8]) -> Result<Value, Refusal> {
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(Refusal::TooLarge);
    }
    let text = decode(bytes);
    match text.parse::<Value>() {
        Ok(value) if value["format"] == FORMAT => Ok(value),
        Err(error) if text.contains(FORMAT) && error.is_eof() => Err(Refusal::CutShort),
        Err(_) if text.contains(FORMAT) => Err(Refusal::Damaged(None)),
        _ => Err(Refusal::Foreign),
    }
}

fn convert(mut documents: Contents) -> Result<Contents, Refusal> {
    let mut contents = Contents::new();
    for (name, part) in format1::DOCUMENTS {
        let document = unstamp(documents.remove(name).unwrap_or_default(), 1);
        let converted = format1::convert(document.map_err(refusal(part))?);
        if converted.has_strays || converted.parts.iter().any(|(_, value)| !value.is_object()) {
            return Err(Refusal::Damaged(part));
        }
        contents
            .extend(converted.parts.into_iter().map(|(part, value)| (part.name(), stamp(value))));
    }
    Ok(contents)
}

/// Reads one entry into `profile`. One that this build does not know only needs a harmless name.
fn check(name: &str, value: &Value, profile: &mut Profile) -> Result<(), Refusal> {
    let Some(part) = Part::named(name) else {
        return is_entry_name(name).then_some(()).ok_or(Refusal::Damaged(None));
    };
    let fields = unstamp(value.clone(), VERSION).map_err(refusal(Some(part)))?;
    let is_sound =
        part.decode(&fields, profile).is_ok() && !json::is_misspelt(&fields, &part.encode(profile));
    is_sound.then_some(()).ok_or(Refusal::Damaged(Some(part)))
}

fn refusal(part: Option<Part>) -> impl Fn(Fault) -> Refusal {
    move |fault| if fault == Fault::Newer { Refusal::Newer } else { Refusal::Damaged(part) }
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    crate::charset::decode(encoding_rs::UTF_8, bytes).0
}
