//! Running the review of the desk's main line.

use crate::app::{Context, Task, Update};
use crate::hex::record::Record;
use crate::hex::study::review::{Review, Turn};
use crate::player::Kept;
use crate::think::FinishReview;

pub struct Reviewer {
    pub review: Review,
    swap_rule: Option<bool>,
    task: Option<Task<Review>>,
    is_stopped: bool,
    /// Whether the review differs from the one that was kept.
    has_news: bool,
}

impl Reviewer {
    /// One that waits to be started.
    pub fn idle(record: &Record) -> Self {
        let review = Review::new(record, None);
        Self { review, swap_rule: None, task: None, is_stopped: true, has_news: false }
    }

    pub fn of(record: &Record, kept: &Kept, starts: bool) -> Self {
        let (mut review, swap_rule) = (Review::new(record, kept.swap_rule), kept.swap_rule);
        if let Some(text) = kept.review.as_ref().filter(|_| suits_engine(&review)) {
            review.restore(text);
        }
        Self { review, swap_rule, task: None, is_stopped: !starts, has_news: false }
    }

    pub const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn has_work_left(&self) -> bool {
        suits_engine(&self.review) && !self.review.is_complete()
    }

    pub fn toggle(&mut self) {
        self.is_stopped ^= true;
        self.rest();
    }

    pub fn rest(&mut self) {
        self.task = None;
    }

    /// Follows an edit. Verdicts stay as far as the main line has.
    pub fn follow(&mut self, record: &Record) {
        let mut fresh = Review::new(record, self.swap_rule);
        let place = |turn: &Turn| (turn.node, turn.position);
        if !fresh.turns().iter().map(place).eq(self.review.turns().iter().map(place)) {
            fresh.inherit(&self.review);
            self.adopt(fresh);
        }
    }

    pub fn adopt(&mut self, review: Review) {
        self.has_news |= review != self.review;
        (self.review, self.task) = (review, None);
    }

    /// True when the review has just been finished.
    pub fn think(&mut self, cx: &mut Context) -> bool {
        let mut is_finished = false;
        while let Some(update) = self.task.as_ref().and_then(Task::poll) {
            if matches!(update, Update::Done(_)) {
                self.task = None;
            }
            let (Update::Interim(found) | Update::Done(found)) = update;
            // A thinker that was restarted repeats itself.
            if self.task.is_none() || found.share_done() >= self.review.share_done() {
                is_finished = self.task.is_none() && found.is_complete();
                (self.review, self.has_news) = (found, true);
            }
        }
        if self.task.is_none() && !self.is_stopped && self.has_work_left() {
            self.task = Some(cx.think(FinishReview(self.review.clone())));
        }
        is_finished
    }

    /// The text to keep, once for each complete review.
    pub fn take_news(&mut self) -> Option<String> {
        std::mem::take(&mut self.has_news).then(|| self.review.to_text())?
    }
}

fn suits_engine(review: &Review) -> bool {
    review.turns()[0].position.board().suits_engine()
}
