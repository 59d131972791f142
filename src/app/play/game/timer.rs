//! Running a game's clocks for as long as it is being looked at.

use std::time::Duration;

use crate::app::Context;
use crate::hex::Seat;
use crate::player::Contest;
use crate::ui::Ui;

/// A running clock has a frame every second. So a longer gap means that the game was covered, or
/// the page frozen or the device asleep, and nobody is charged for it.
const LONGEST_GAP: f64 = 2.5;
/// The most that a crash can give back, in seconds.
const SAVED_EVERY: f64 = 5.0;

#[derive(Default)]
pub struct Timer {
    /// Until when time has been charged; `None` while no clock runs.
    charged_to: Option<f64>,
    saved_at: f64,
}

impl Timer {
    /// The time that has passed on a player's clock since the last call.
    pub fn tick(
        &mut self,
        contest: &Contest,
        now: f64,
        is_paused: bool,
        cx: &mut Context,
    ) -> Option<(Seat, Duration)> {
        let since = self.charged_to.take().filter(|since| now - since <= LONGEST_GAP);
        let seat = contest.on_the_clock()?;
        // Clocks count whole milliseconds, and the rest is carried over.
        let time = Duration::from_millis((1000.0 * (now - since.unwrap_or(now))) as u64);
        self.charged_to = (!is_paused).then(|| since.unwrap_or(now) + time.as_secs_f64());
        if since.is_some() && (is_paused || now >= self.saved_at + SAVED_EVERY) {
            self.saved_at = now;
            cx.save();
        }
        (!time.is_zero()).then_some((seat, time))
    }

    /// Asks for a frame when the running clock will read a second less.
    pub fn wake(&self, contest: &Contest, ui: &mut Ui) {
        const MARGIN: f64 = 0.002;
        let dial = contest.on_the_clock().and_then(|seat| contest.dial(seat));
        if let Some((dial, since)) = dial.zip(self.charged_to) {
            let left = dial.left.as_secs_f64();
            ui.wake_at(since + left - (left.ceil() - 1.0) + MARGIN);
        }
    }
}
