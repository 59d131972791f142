//! What a screen can ask of the app.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::jobs::Jobs;
use super::{Effect, Go, Incoming, Sharing, Task};
use crate::date::Date;
use crate::player::letter::{Letter, Unreadable};
use crate::save::{Owner, Roster, Store};
use crate::sound::Sound;
use crate::think::Work;
use crate::words::{Text, say};

pub(super) enum Navigation {
    Go(Go),
    Pop(usize),
    Switch(Owner),
    StartOver,
    Deliver(Result<Letter, Unreadable>),
}

/// Navigation, saving, thinking and the world outside. Requests take effect after the pass.
pub struct Context {
    /// The local date.
    pub today: Date,
    /// Whether the window is hidden or has lost the focus.
    pub away: bool,
    /// A file or text that has just arrived. A screen that wants it takes it.
    pub incoming: Option<Incoming>,
    pub(super) effects: Vec<Effect>,
    pub(super) store: Store,
    pub(super) roster: Roster,
    pub(super) sharing: Sharing,
    pub(super) may_lose_saves: bool,
    /// What to say once the clipboard has taken the last text.
    pub(super) when_copied: Text,
    pub(super) unsaved: bool,
    pub(super) reporting: bool,
    pub(super) notices: VecDeque<(Text, Text)>,
    pub(super) navigation: Vec<Navigation>,
    pub(super) jobs: Jobs,
    rng: Xoshiro256PlusPlus,
}

impl Context {
    pub(super) fn new(
        store: Store,
        roster: Roster,
        sharing: Sharing,
        seed: u64,
        today: Date,
    ) -> Self {
        Self {
            today,
            away: false,
            incoming: None,
            effects: Vec::new(),
            store,
            roster,
            sharing,
            may_lose_saves: false,
            when_copied: Text::NONE,
            unsaved: false,
            reporting: false,
            notices: VecDeque::new(),
            navigation: Vec::new(),
            jobs: Jobs::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Opens a place over this screen, which keeps its state and its tasks.
    pub fn go(&mut self, place: Go) {
        self.navigation.push(Navigation::Go(place));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, place: Go) {
        self.back();
        self.go(place);
    }

    pub(crate) fn back(&mut self) {
        self.navigation.push(Navigation::Pop(1));
    }

    /// Closes every screen.
    pub fn home(&mut self) {
        self.navigation.push(Navigation::Pop(usize::MAX));
    }

    /// Closes every screen, and opens another person's profile.
    pub(super) fn switch_to(&mut self, owner: Owner) {
        self.navigation.push(Navigation::Switch(owner));
    }

    /// Goes to the game that a friend's link is about, in whichever profile is playing it.
    pub fn deliver(&mut self, letter: Result<Letter, Unreadable>) {
        self.navigation.push(Navigation::Deliver(letter));
    }

    /// Leaves the profile that has just been erased.
    pub(super) fn start_over(&mut self) {
        self.navigation.push(Navigation::StartOver);
    }

    pub(super) fn name_of(&self, owner: Owner) -> Text {
        match self.roster.name(owner) {
            _ if owner == Owner::GUEST => say!("profiles-guest"),
            "" => say!("profiles-nameless", number = owner.0),
            name => Text::verbatim(name),
        }
    }

    /// Who is playing, unless they have the device to themselves.
    pub(super) fn player(&self) -> Option<Text> {
        let owner = self.store.owner();
        (owner == Owner::GUEST || self.roster.members().len() > 1).then(|| self.name_of(owner))
    }

    /// Stores whatever has changed. The library needs no asking.
    pub const fn save(&mut self) {
        self.unsaved = true;
    }

    /// Starts slow work off the main thread. Dropping the task cancels it.
    pub fn think<W: Work>(&mut self, work: W) -> Task<W::Reply> {
        self.jobs.start(&work.into())
    }

    /// A fresh random number.
    pub fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Shows a message that must be acknowledged, over whichever screen is open.
    pub fn notify(&mut self, title: impl Into<Text>, text: impl Into<Text>) {
        let notice = (title.into(), text.into());
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// Plays a sound, unless the player has muted them.
    pub fn play(&mut self, sound: Sound) {
        self.effects.push(Effect::Play(sound));
    }

    /// Vibrates a phone, unless the player has turned that off.
    pub(crate) fn buzz(&mut self, milliseconds: u8) {
        self.effects.push(Effect::Buzz(milliseconds));
    }

    /// Copies a text, and says `done` if the clipboard takes it.
    pub fn copy(&mut self, text: impl Into<String>, done: Text) {
        self.when_copied = done;
        self.effects.push(Effect::Copy(text.into()));
    }

    pub const fn has_share_sheet(&self) -> bool {
        self.sharing.has_sheet
    }

    pub fn share(&mut self, text: String) {
        self.effects.push(Effect::Share(text));
    }

    /// A link to this app: with its address where it is hosted, and otherwise only for pasting.
    pub fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.sharing.site)
    }

    /// "Report a problem": copies the version and the saved games, for the player to send.
    pub const fn report(&mut self) {
        self.reporting = true;
    }

    /// Pastes into the field in use, or else as [`Self::incoming`].
    pub(crate) fn paste(&mut self) {
        self.effects.push(Effect::Paste);
    }

    /// Asks the player for a file, which arrives as [`Self::incoming`].
    pub(crate) fn pick_file(&mut self) {
        self.effects.push(Effect::PickFile);
    }

    /// Offers a file to save or download, and tells the player how that went.
    pub(crate) fn save_file(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.effects.push(Effect::SaveFile { name: name.into(), bytes: bytes.into() });
    }
}
