//! The app's side of saving: when it happens, and what the player is told about it.

use super::App;
use super::context::Navigation;
use super::trouble::{cause, damage};
use crate::save::{Fault, News, Part, Subject};
use crate::words::{Text, say};

impl App {
    /// Stores what this frame changed. True if that has left something to show.
    pub(super) fn save(&mut self) -> bool {
        if std::mem::take(&mut self.cx.unsaved) || !self.profile.library.changed.is_empty() {
            self.cx.store.save(&mut self.profile);
        }
        self.tell_news()
    }

    pub(super) fn catch_up(&mut self) {
        self.cx.store.catch_up(&mut self.profile);
        self.tell_news();
        self.stale = true;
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
                News::Unusable(part, Fault::Damaged(diagnosis)) => {
                    let (damage, diagnosis) = (damage(*part), Text::verbatim(diagnosis));
                    self.cx.notify(
                        say!("save-set-aside-title"),
                        say!("save-set-aside-text", damage, diagnosis),
                    );
                }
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
        if let Some(index) =
            self.screens.iter().position(|screen| screen.subject() == Some(subject))
        {
            self.cx.navigation.push(Navigation::Pop(self.screens.len() - index));
            self.navigate();
            self.cx.notify(say!("save-elsewhere-title"), say!("save-elsewhere-text"));
        }
    }
}
