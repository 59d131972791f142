//! The app's side of saving: when it happens, and what the player is told about it.

use super::App;
use super::trouble::{cause, damage};
use crate::player::{Contest, Name};
use crate::save::{Fault, News, Owner, Part, Roster, Store, Subject};
use crate::words::say;

impl App {
    /// Stores what this frame changed. True if that has left something to show.
    pub(super) fn save(&mut self) -> bool {
        if std::mem::take(&mut self.cx.unsaved) || !self.profile.library.changed.is_empty() {
            self.cx.store.save(&mut self.profile);
        }
        self.tell_news()
    }

    pub(super) fn catch_up(&mut self) {
        self.cx.roster = Roster::read(self.cx.store.storage());
        if self.cx.roster.has(self.cx.store.owner()) {
            self.cx.store.catch_up(&mut self.profile);
        } else {
            self.start_over();
            self.cx.notify(say!("profiles-gone-title"), say!("profiles-gone-text"));
        }
        self.tell_news();
        self.stale = true;
    }

    /// Goes home as another person. False if that would lose what this one has done.
    pub(super) fn switch_to(&mut self, owner: Owner) -> bool {
        if owner == self.cx.store.owner() {
            self.close_screens(usize::MAX);
            return true;
        }
        self.cx.store.save(&mut self.profile);
        if !self.cx.store.is_saved() {
            self.cx.notify(say!("profiles-unsaved-title"), say!("profiles-unsaved-text"));
            return false;
        }
        // If this cannot be stored, the next start merely opens the earlier profile.
        self.cx.roster.note_use(owner).ok();
        self.open_profile(owner);
        true
    }

    /// Leaves a profile that has been erased.
    pub(super) fn start_over(&mut self) {
        let (owner, roster) = (self.cx.store.owner(), &self.cx.roster);
        self.open_profile(if roster.has(owner) { owner } else { roster.last_used() });
    }

    fn open_profile(&mut self, owner: Owner) {
        self.close_screens(usize::MAX);
        (self.cx.store, self.profile) = Store::open_as(owner, self.cx.store.storage());
        let own_name = &mut self.profile.play.setup.own_name;
        if own_name.is_empty() {
            *own_name = Name::new(self.cx.roster.name(owner));
            self.cx.unsaved |= !own_name.is_empty();
        }
        self.tell_news();
        self.ui.announce(say!("profiles-switched", name = self.cx.name_of(owner)));
    }

    /// True if there was any.
    pub(super) fn tell_news(&mut self) -> bool {
        let mut news = self.cx.store.take_news();
        // However many pages of the library are damaged, that is one piece of news.
        let is_library = |news: &News| matches!(news, News::Unusable(Some(Part::Library(_)), _));
        news.dedup_by(|one, other| is_library(one) && is_library(other));
        for item in &news {
            match item {
                &News::ChangedElsewhere(subject) => self.interrupt(subject),
                News::Unusable(_, Fault::Newer) => {
                    self.cx.notify(say!("save-newer-title"), say!("save-newer-text"))
                }
                News::Unusable(part, Fault::Damaged(_)) => self.cx.notify(
                    say!("save-set-aside-title"),
                    say!("save-set-aside-text", damage = damage(*part)),
                ),
                News::Failed(error) => self.cx.notify(
                    say!("save-failed-title"),
                    say!("save-failed-text", cause = cause(error)),
                ),
            }
        }
        !news.is_empty()
    }

    /// Closes the screen that is in the middle of what another window has changed, if there is one.
    fn interrupt(&mut self, subject: Subject) {
        // Each link that is clicked opens a tab, and the earlier ones simply follow the game.
        if matches!(subject, Subject::Game(id) if self.profile.games.get(id).is_some_and(Contest::is_by_link))
        {
            return;
        }
        if let Some(index) =
            self.screens.iter().position(|screen| screen.subject() == Some(subject))
        {
            self.close_screens(self.screens.len() - index);
            self.cx.notify(say!("save-elsewhere-title"), say!("save-elsewhere-text"));
        }
    }
}
