//! Keeps a profile and its storage in step, while other windows do the same.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::Value;

use super::backup::{Backup, Contents, Refusal};
use super::entry::{self, Entry, VERSION};
use super::storage::is_entry_name;
use super::{Fault, Owner, Part, Roster, Storage, StorageError, Subject, format1, library};
use crate::order::Gather;
use crate::player::Profile;

/// What the player may need to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// What is damaged is set aside, and what is newer is left alone. No part is named when it is
    /// a whole save of format 1.
    Unusable(Option<Part>, Fault),
    ChangedElsewhere(Subject),
    /// Told once, until the cause changes or saving has worked again.
    Failed(StorageError),
}

/// A document of format 1, which goes once all that it held is stored in the present format.
struct Outdated {
    name: &'static str,
    text: String,
    /// Whether something in it may not have come across, so that it is to be set aside.
    keep: bool,
}

pub struct Store {
    storage: Rc<dyn Storage>,
    owner: Owner,
    entries: BTreeMap<Part, Entry>,
    /// The parts that may have changes. One stays here until it has been written.
    unsaved: BTreeSet<Part>,
    outdated: Vec<Outdated>,
    failure: Option<StorageError>,
    news: Vec<News>,
    /// What was found wrong with damaged entries, for a problem report.
    diagnoses: BTreeSet<String>,
}

impl Store {
    /// Reads all that can be read of the profile that was used last.
    pub fn open(storage: Rc<dyn Storage>) -> (Self, Profile) {
        let owner = Roster::read(Rc::clone(&storage)).last_used();
        Self::open_as(owner, storage)
    }

    pub fn open_as(owner: Owner, storage: Rc<dyn Storage>) -> (Self, Profile) {
        let (entries, unsaved, outdated, failure, news, diagnoses) = Default::default();
        let mut store =
            Self { storage, owner, entries, unsaved, outdated, failure, news, diagnoses };
        let mut profile = Profile::default();
        let migrated = store.storage.settle().and_then(|()| store.migrate(&mut profile));
        store.note(migrated);
        store.catch_up(&mut profile);
        (store, profile)
    }

    pub fn storage(&self) -> Rc<dyn Storage> {
        Rc::clone(&self.storage)
    }

    pub const fn owner(&self) -> Owner {
        self.owner
    }

    /// Whether the last save stored all that had changed.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        for news in &self.news {
            if let News::Unusable(_, Fault::Damaged(diagnosis)) = news {
                self.diagnoses.insert(diagnosis.clone());
            }
        }
        std::mem::take(&mut self.news)
    }

    /// Writes what has changed, and what could not be written before.
    pub fn save(&mut self, profile: &mut Profile) {
        let known_games = self.entries.keys().filter(|part| matches!(part, Part::Game(_)));
        self.unsaved.extend(known_games.copied().chain(Part::outside_library(profile)));
        self.unsaved
            .extend(std::mem::take(&mut profile.library.changed).into_iter().map(library::page));
        self.flush(profile);
    }

    /// Takes in what other windows have written.
    pub fn catch_up(&mut self, profile: &mut Profile) {
        let names = self.storage.settle().and_then(|()| self.own_names());
        let names = names.map_err(|error| self.note(Err(error))).unwrap_or_default();
        let stored = names.iter().filter_map(|name| Part::named(name));
        for part in stored.chain(self.entries.keys().copied()).gather::<BTreeSet<_>>() {
            let pulled = self.pull(part, None, profile);
            self.note(pulled.map(drop));
        }
        if !self.unsaved.is_empty() || !self.outdated.is_empty() {
            self.flush(profile);
        }
    }

    /// The profile as it is now, saved or not, with the entries that this build does not know.
    pub fn contents(&self, profile: &Profile) -> Contents {
        let names = self.own_names().unwrap_or_default().into_iter();
        let unknown = names.filter(|name| Part::named(name).is_none()).filter_map(|name| {
            let text = self.storage.read(&self.owner.key(&name)).ok()??;
            Some((name, text.parse().ok()?))
        });
        let pages = profile.library.games.keys().copied().map(library::page);
        let parts = pages.chain(Part::outside_library(profile)).gather::<BTreeSet<_>>();
        let known = parts.into_iter().filter_map(|part| {
            let value = self.entries.get(&part).unwrap_or(&Entry::new(part)).value(profile)?;
            Some((part.name(), entry::stamp(value)))
        });
        known.chain(unknown).gather()
    }

    /// The sections, the games and any damage, for a problem report.
    pub(crate) fn games_as_text(&self, profile: &Profile) -> String {
        let parts = Part::outside_library(profile).map(|part| (part.name(), part.encode(profile)));
        let damage = self.diagnoses.iter().map(|diagnosis| format!("\n{diagnosis}"));
        Value::Object(parts.gather()).to_string() + &String::from_iter(damage)
    }

    /// Stores a backup in place of everything, or changes nothing.
    pub fn replace(&mut self, backup: &Backup, profile: &mut Profile) -> Result<(), Refusal> {
        let lock = self.storage.claim()?;
        let mut old =
            self.storage.texts(self.own_names()?.iter().map(|name| self.owner.key(name)))?;
        if old.values().any(|text| entry::parse(text, VERSION) == Err(Fault::Newer)) {
            return Err(Refusal::NewerSave);
        }
        old.extend(self.outdated.iter().map(|old| (old.name.to_owned(), old.text.clone())));
        let new =
            backup.contents.iter().map(|(name, value)| (self.owner.key(name), value.to_string()));
        self.storage.exchange(&old, &new.gather())?;
        drop(lock);
        (*self, *profile) = Self::open_as(self.owner, self.storage());
        Ok(())
    }

    /// The names of the profile's entries, less the prefix.
    fn own_names(&self) -> Result<Vec<String>, StorageError> {
        let (names, prefix) = (self.storage.names()?, self.owner.key(""));
        let own = names.iter().filter_map(|name| name.strip_prefix(&prefix));
        Ok(own.filter(|name| is_entry_name(name)).map(str::to_owned).collect())
    }

    fn migrate(&mut self, profile: &mut Profile) -> Result<(), StorageError> {
        let documents = if self.owner == Owner::FIRST { &format1::DOCUMENTS[..] } else { &[] };
        for &(name, part) in documents {
            let Some(text) = self.storage.read(name)? else { continue };
            let (parts, mut keep) = match entry::parse(&text, 1).map(format1::convert) {
                Ok(converted) => (converted.parts, converted.has_strays),
                Err(fault) => {
                    self.news.push(News::Unusable(part, fault.clone()));
                    if fault == Fault::Newer {
                        continue;
                    }
                    (Vec::new(), true)
                }
            };
            for (part, value) in parts {
                self.pull(part, Some(&value), profile)?;
                keep |=
                    self.entries.get(&part).is_some_and(|e| e.text.is_some() || e.fault.is_some());
            }
            self.outdated.push(Outdated { name, text, keep });
        }
        Ok(())
    }

    /// True if there was anything new to take in.
    fn pull(
        &mut self,
        part: Part,
        inherited: Option<&Value>,
        profile: &mut Profile,
    ) -> Result<bool, StorageError> {
        let text = self.storage.read(&self.owner.key(&part.name()))?;
        let entry = self.entries.entry(part).or_insert_with(|| Entry::new(part));
        let is_new = text != entry.text || inherited.is_some();
        if is_new {
            let changed = entry.take_in(text, inherited, profile);
            self.news.extend(changed.into_iter().map(News::ChangedElsewhere));
            self.news.extend(entry.fault.clone().map(|fault| News::Unusable(Some(part), fault)));
            self.unsaved.extend((inherited.is_some() || entry.fault.is_some()).then_some(part));
        }
        Ok(is_new)
    }

    fn push(&mut self, part: Part, ours: Value, profile: &mut Profile) -> Result<(), StorageError> {
        let _lock = self.storage.claim()?;
        let was_merged = self.pull(part, None, profile)?;
        let name = self.owner.key(&part.name());
        let entry = self.entries.get_mut(&part).expect("pulling makes the entry");
        let Some(ours) = (if was_merged { entry.due(profile) } else { Some(ours) }) else {
            return Ok(());
        };
        if entry.fault.is_some() && entry.text.is_some() {
            self.storage.set_aside(&name)?;
        }
        entry.fault = None;
        entry.write(ours, |text| self.storage.write(&name, text))
    }

    fn flush(&mut self, profile: &mut Profile) {
        let (mut outcome, mut had_changes) = (Ok(()), false);
        for part in self.unsaved.clone() {
            let due = self.entries.entry(part).or_insert_with(|| Entry::new(part)).due(profile);
            had_changes |= due.is_some();
            match due.map_or(Ok(()), |ours| self.push(part, ours, profile)) {
                Ok(()) => drop(self.unsaved.remove(&part)),
                Err(error) => outcome = Err(error),
            }
        }
        let outcome = outcome.and_then(|()| self.retire_outdated());
        self.failure.take_if(|_| had_changes && outcome.is_ok());
        self.note(outcome);
    }

    fn retire_outdated(&mut self) -> Result<(), StorageError> {
        while let Some(Outdated { name, text, keep }) = self.outdated.last() {
            let _lock = self.storage.claim()?;
            // If an older build has written there since, the next start takes that in too.
            if self.storage.read(name)?.as_ref() == Some(text) {
                if *keep {
                    self.storage.set_aside(name)?;
                }
                self.storage.write(name, None)?;
            }
            self.outdated.pop();
        }
        Ok(())
    }

    fn note(&mut self, outcome: Result<(), StorageError>) {
        if let Err(error) = outcome
            && self.failure.replace(error.clone()).as_ref() != Some(&error)
        {
            self.news.push(News::Failed(error));
        }
    }
}
