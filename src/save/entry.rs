//! What a window knows of one stored entry, and how it takes in a change to it.

use serde_json::{Value, json};

use super::{Fault, Part, Subject, diagnosis, json};
use crate::player::Profile;

/// The newest format, which is the one written.
pub const VERSION: u64 = 2;
const VERSION_KEY: &str = "version";

/// The fields of a JSON object, less its version, which may be `newest` at most.
pub fn parse(text: &str, newest: u64) -> Result<Value, Fault> {
    let value = serde_json::from_str(text.trim_start_matches('\u{feff}'));
    unstamp(value.map_err(diagnosis).map_err(Fault::Damaged)?, newest)
}

pub(crate) fn unstamp(mut value: Value, newest: u64) -> Result<Value, Fault> {
    match value.as_object_mut().and_then(|fields| fields.remove(VERSION_KEY)?.as_u64()) {
        Some(0) | None => Err(Fault::Damaged("no version".to_owned())),
        Some(version) if version > newest => Err(Fault::Newer),
        Some(_) => Ok(value),
    }
}

pub(crate) fn stamp(mut fields: Value) -> Value {
    fields[VERSION_KEY] = json!(VERSION);
    fields
}

pub struct Entry {
    part: Part,
    /// What storage held when it was last read or written.
    pub text: Option<String>,
    /// What is wrong with that text.
    pub fault: Option<Fault>,
    /// What could be read of it, unknown fields included.
    stored: Value,
    /// The same as this build would write it. The profile differs from it by this window's changes.
    understood: Value,
    /// Whether `stored` holds something that `text` does not.
    owed: bool,
}

impl Entry {
    /// An entry that has never been written.
    pub fn new(part: Part) -> Self {
        let understood = part.encode(&Profile::default());
        Self { part, text: None, fault: None, stored: Value::Null, understood, owed: false }
    }

    /// Brings the profile up to date with a new text, and with what an older format has handed
    /// down. Whatever this window changed meanwhile stays. Returns what the text changed.
    pub(crate) fn take_in(
        &mut self,
        text: Option<String>,
        inherited: Option<&Value>,
        profile: &mut Profile,
    ) -> Vec<Subject> {
        let (part, depth) = (self.part, self.part.merge_depth());
        let parsed = text.as_deref().map_or(Ok(Value::Null), |text| parse(text, VERSION));
        (self.text, self.fault) = (text, parsed.as_ref().err().cloned());
        let mut stored = parsed.unwrap_or_else(|_| self.stored.clone());
        if let Some(inherited) = inherited {
            stored = json::merge(&Value::Null, inherited, &stored, depth);
        }
        let ours = part.encode(profile);
        if let Err(diagnosis) = part.decode(&stored, profile) {
            self.fault.get_or_insert(Fault::Damaged(diagnosis));
            stored =
                json::salvage(&stored, |piece| part.decode(piece, &mut Profile::default()).is_ok());
            if part.decode(&stored, profile).is_err() {
                stored = self.stored.clone();
            }
        }
        self.owed = inherited.is_some() || self.fault.is_some();
        let theirs = part.encode(profile);
        if ours != self.understood {
            // If the two do not go together, the profile keeps the stored one.
            part.decode(&json::merge(&self.understood, &ours, &theirs, depth), profile).ok();
        }
        let changed = part.differences(&self.understood, &theirs);
        (self.stored, self.understood) = (stored, theirs);
        changed
    }

    /// The part's encoding, if there is something to write and it may be written.
    pub(crate) fn due(&self, profile: &Profile) -> Option<Value> {
        let is_due = |ours: &Value| self.owed || *ours != self.understood;
        (self.fault != Some(Fault::Newer)).then(|| self.part.encode(profile)).filter(is_due)
    }

    /// The part as it is now, with the fields that this build does not know. `None` if it is gone.
    pub fn value(&self, profile: &Profile) -> Option<Value> {
        Some(self.with_unknown(self.part.encode(profile))).filter(|value| !value.is_null())
    }

    fn with_unknown(&self, mut ours: Value) -> Value {
        json::keep_unknown(&mut ours, &self.stored, &self.understood);
        ours
    }

    /// Writes what is [due](Self::due) with `write`, and takes note if that went well.
    pub fn write<E>(
        &mut self,
        ours: Value,
        write: impl FnOnce(Option<&str>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut value = self.with_unknown(ours.clone());
        let mut text = None;
        if !value.is_null() {
            let stamped = stamp(value);
            text = Some(stamped.to_string());
            value = unstamp(stamped, VERSION).expect("it has just been stamped");
        }
        write(text.as_deref())?;
        (self.text, self.stored, self.understood, self.owed) = (text, value, ours, false);
        Ok(())
    }
}
