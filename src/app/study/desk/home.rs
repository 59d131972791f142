//! Where the desk keeps its record, and what a finished review leaves behind.

use std::rc::Rc;

use super::DeskScreen;
use crate::app::Context;
use crate::app::board::words::not_kept;
use crate::hex::study::review::Turn;
use crate::hex::{Move, Seat};
use crate::player::{GameId, Library, Profile};
use crate::words::say;

#[derive(Clone, PartialEq, Eq)]
pub enum Home {
    /// The analysis board of the home screen.
    Board,
    Library {
        id: GameId,
        /// What the library held when the desk last read or wrote it.
        sgf: Rc<str>,
    },
    Nowhere,
}

impl DeskScreen {
    /// Saves the record after any change to it.
    pub(super) fn keep(&mut self, profile: &mut Profile, cx: &mut Context) {
        let (record, library) = (self.tree.record(), &mut profile.library);
        self.reviewer.follow(record);
        let kept = match &mut self.home {
            Home::Board => profile.analysis.keep(record).map(|()| cx.save()),
            Home::Library { id, sgf } => library.revise(*id, record).map(|()| {
                *sgf = library.get(*id).map_or(sgf.clone(), |kept| kept.sgf.clone());
            }),
            Home::Nowhere => Ok(()),
        };
        if let Err(error) = kept {
            cx.notify(say!("analysis-not-kept"), not_kept(&error));
        }
    }

    /// Takes up what another screen or window has done to the record.
    pub(super) fn follow_library(&mut self, library: &Library) {
        let Home::Library { id, sgf } = &mut self.home else { return };
        let Some(kept) = library.get(*id) else { return self.home = Home::Nowhere };
        if !Rc::ptr_eq(sgf, &kept.sgf)
            && std::mem::replace(sgf, kept.sgf.clone()) != kept.sgf
            && let Ok(record) = kept.record()
        {
            self.tree.reload(record);
            self.reviewer.follow(self.tree.record());
            self.retry = None;
        }
    }

    /// Where the player sat, in a game of their own.
    pub(super) fn own_seat(&self, profile: &Profile) -> Option<Seat> {
        let Home::Library { id, .. } = self.home else { return None };
        profile.library.get(id)?.own_seat(profile.play.setup.own_name.as_str())
    }

    /// Keeps a review that has just been finished or corrected, and makes a puzzle of each proven
    /// win that the player threw away.
    pub(super) fn file_review(&mut self, profile: &mut Profile, cx: &mut Context) {
        let Home::Library { id, .. } = self.home else { return };
        let Some(text) = self.reviewer.take_news() else { return };
        // A full library has refused a game already; this review is just made again next time.
        profile.library.keep_review(id, text).ok();
        let (review, seat) = (&self.reviewer.review, self.own_seat(profile));
        for (index, mistake) in review.mistakes().filter(|(_, it)| Some(it.seat) == seat) {
            let Turn { position, step, .. } = &review.turns()[index - 1];
            if let Some(to_move) = position.to_move().filter(|_| mistake.is_certain()) {
                let last = step.as_ref().and_then(Move::cell);
                profile.puzzles.add_own(*position.board(), to_move, last);
            }
        }
        cx.save();
    }
}
