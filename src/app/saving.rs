//! The app's side of saving: when it happens, and what the player is told about it.

use super::App;
use super::context::Navigation;
use crate::save::{Fault, News, Part, StorageError, Subject};

impl App {
    /// Stores what this frame changed. True if that has left something to show.
    pub(super) fn save(&mut self) -> bool {
        if std::mem::take(&mut self.cx.unsaved) || !self.data.library.changed.is_empty() {
            self.cx.store.save(&mut self.data);
        }
        self.tell_news()
    }

    pub(super) fn catch_up(&mut self) {
        self.cx.store.catch_up(&mut self.data);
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
                News::Unusable(_, Fault::Newer) => self.cx.notify(
                    "Saved by a newer version",
                    "A newer version of Sixfold has saved progress here. This one leaves it untouched, so what you do now may not be kept. Open the newer version to carry on.",
                ),
                News::Unusable(part, Fault::Damaged(diagnosis)) => self.cx.notify(
                    "Saved data set aside",
                    format!("{} Whatever could be read is kept, and the original is set aside, untouched.\n\nFor a problem report: {diagnosis}", damage(*part)),
                ),
                News::Failed(error) => self.cx.notify(
                    "Progress is not being saved",
                    format!("You can keep playing, but your progress will be lost when Sixfold closes, unless you export a backup from Settings.\n\n{}", cause(error)),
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
            self.cx.notify(
                "Open in another window",
                "This game was changed in another window or tab. This one has caught up with it, and you can continue from there.",
            );
        }
    }
}

/// Says which part is damaged, if that is known.
pub(super) fn damage(part: Option<Part>) -> String {
    match part {
        Some(Part::Library(_)) => "The library is damaged.",
        Some(Part::Settings) => "The settings are damaged.",
        Some(Part::Play) => "The record against the CPU is damaged.",
        Some(Part::Course) => "The progress in the lessons is damaged.",
        Some(Part::Puzzles) => "The progress in the puzzles is damaged.",
        Some(Part::Analysis) => "The analysis board is damaged.",
        Some(Part::Stack) => "The progress in Hex Stack is damaged.",
        Some(Part::Shop) => "The coins and purchases are damaged.",
        Some(Part::Game(_)) => "A game of Hex is damaged.",
        None => "The saved progress is damaged.",
    }
    .to_owned()
}

pub(super) fn cause(error: &StorageError) -> String {
    match error {
        StorageError::Full => "The browser's storage for this page is full.".to_owned(),
        StorageError::Blocked => "The browser blocks storage for this page.".to_owned(),
        StorageError::Folder { path, cause } => {
            format!("The folder {path} cannot be used: {cause}.")
        }
    }
}
