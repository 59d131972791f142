//! The people who share a device. Each has a profile, whose entries have a prefix of their own.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::backup::Refusal;
use super::entry::{self, VERSION};
use super::{Fault, Part, Storage, json};
use crate::player::{Contest, GameId, Profile};

/// It is stored only once there is more than one nameless profile.
const ENTRY: &str = "profiles";

/// Whose a profile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Owner(pub u16);

impl Owner {
    pub const GUEST: Self = Self(0);
    /// The one that a first start has, and that takes over a save of format 1.
    pub const FIRST: Self = Self(1);

    /// The name in storage of one of the profile's entries.
    pub(super) fn key(self, entry: &str) -> String {
        format!("player{}-{entry}", self.0)
    }

    fn of_key(key: &str) -> Option<Self> {
        let owner = Self(key.strip_prefix("player")?.split_once('-')?.0.parse().ok()?);
        key.starts_with(&owner.key("")).then_some(owner)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// Of all but the guest. A name may be empty.
    names: BTreeMap<Owner, String>,
    last_used: Option<Owner>,
    /// No number is given out twice, since another window may still have a deleted profile open.
    highest: u16,
}

pub struct Roster {
    storage: Rc<dyn Storage>,
    stored: Stored,
    /// What could be read, unknown fields included.
    fields: Value,
    fault: Option<Fault>,
}

impl Roster {
    /// Enough for a class.
    pub const MOST: usize = 40;

    /// A profile is known by its entries too, so damage to the roster costs only names.
    pub fn read(storage: Rc<dyn Storage>) -> Self {
        // Storage that cannot be used is reported by the store.
        storage.settle().ok();
        let text = storage.read(ENTRY).unwrap_or_default();
        let parsed = text.map_or(Ok(json!({})), |text| entry::parse(&text, VERSION));
        let fields = parsed.clone().unwrap_or_default();
        let read = parsed.and_then(|fields| {
            Stored::deserialize(&fields).map_err(super::diagnosis).map_err(Fault::Damaged)
        });
        let fault = read.as_ref().err().cloned();
        let mut stored = read.unwrap_or_default();
        for owner in storage.names().unwrap_or_default().iter().filter_map(|key| Owner::of_key(key))
        {
            stored.names.entry(owner).or_default();
        }
        stored.names.remove(&Owner::GUEST);
        if stored.names.is_empty() {
            stored.names.insert(Owner::FIRST, String::new());
        }
        stored.highest = stored.names.keys().map(|owner| owner.0).fold(stored.highest, u16::max);
        Self { storage, stored, fields, fault }
    }

    /// Everyone but the guest, in the order in which they were added.
    pub fn members(&self) -> impl ExactSizeIterator<Item = Owner> {
        self.stored.names.keys().copied()
    }

    pub fn has(&self, owner: Owner) -> bool {
        owner == Owner::GUEST || self.stored.names.contains_key(&owner)
    }

    pub fn name(&self, owner: Owner) -> &str {
        self.stored.names.get(&owner).map_or("", String::as_str)
    }

    /// Whose profile opens at the start.
    pub fn last_used(&self) -> Owner {
        let last = self.stored.last_used.filter(|&owner| self.has(owner));
        last.or_else(|| self.members().next()).unwrap_or(Owner::FIRST)
    }

    pub fn note_use(&mut self, owner: Owner) -> Result<(), Refusal> {
        self.edit(|stored| stored.last_used = Some(owner), None)
    }

    pub fn add(&mut self, name: &str) -> Result<Owner, Refusal> {
        let add = |stored: &mut Stored| {
            stored.highest = stored.highest.saturating_add(1);
            stored.names.insert(Owner(stored.highest), name.to_owned());
        };
        self.edit(add, None).map(|()| Owner(self.stored.highest))
    }

    pub fn rename(&mut self, owner: Owner, name: &str) -> Result<(), Refusal> {
        self.edit(|stored| drop(stored.names.insert(owner, name.to_owned())), None)
    }

    /// Erases all of a profile, or nothing. The guest stays, and starts afresh.
    pub fn remove(&mut self, owner: Owner) -> Result<(), Refusal> {
        self.edit(|stored| drop(stored.names.remove(&owner)), Some(owner))
    }

    /// Each profile's copy of a game, as it is stored.
    pub fn holders(&self, id: GameId) -> impl Iterator<Item = (Owner, Contest)> {
        self.members().chain([Owner::GUEST]).filter_map(move |owner| {
            let (part, mut profile) = (Part::Game(id), Profile::default());
            let text = self.storage.read(&owner.key(&part.name())).ok()??;
            part.decode(&entry::parse(&text, VERSION).ok()?, &mut profile).ok()?;
            Some((owner, profile.games.get(id)?.clone()))
        })
    }

    /// Changes the roster as it is now stored, since another window may have changed it too.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Stored),
        erased: Option<Owner>,
    ) -> Result<(), Refusal> {
        let storage = Rc::clone(&self.storage);
        let _lock = storage.claim()?;
        let Self { mut stored, fields, fault, .. } = Self::read(Rc::clone(&storage));
        match fault {
            Some(Fault::Newer) => return Err(Refusal::NewerSave),
            Some(Fault::Damaged(_)) => storage.set_aside(ENTRY)?,
            None => {}
        }
        let understood = json!(stored);
        change(&mut stored);
        let mut changed = json!(stored);
        json::keep_unknown(&mut changed, &fields, &understood);
        let goes = |key: &String| key == ENTRY || erased.is_some() && Owner::of_key(key) == erased;
        let old = storage.texts(storage.names()?.into_iter().filter(goes))?;
        storage.exchange(&old, &[(ENTRY.to_owned(), entry::stamp(changed).to_string())].into())?;
        *self = Self::read(storage);
        Ok(())
    }
}
