//! A game's clocks.

use std::time::Duration;

use super::{Action, Contest, Event, Refusal};
use crate::hex::Seat;
use crate::player::{Clocks, Dial, Pace};

impl Contest {
    /// With clocks, for a game that has no move yet.
    pub fn timed(self, pace: Option<Pace>) -> Self {
        Self { clocks: pace.map(Clocks::new), ..self }
    }

    /// `None` if the clocks are not those of this game's moves.
    pub(crate) fn with_clocks(self, clocks: Option<Clocks>) -> Option<Self> {
        let fit =
            |clocks: &Clocks| clocks.pace.is_on_offer() && clocks.turn_count() == self.turns();
        clocks.as_ref().is_none_or(fit).then_some(Self { clocks, ..self })
    }

    pub const fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    pub fn dial(&self, seat: Seat) -> Option<Dial> {
        let clocks = self.clocks.as_ref()?;
        Some(clocks.dial(seat == self.opener))
    }

    /// Whose clock runs. None does before the first move.
    pub fn on_the_clock(&self) -> Option<Seat> {
        let color = self.game.to_move().filter(|_| self.clocks.is_some() && self.turns() > 0)?;
        Some(self.game.seat_of(color))
    }

    pub fn is_lost_on_time(&self) -> bool {
        [Seat::First, Seat::Second]
            .into_iter()
            .flat_map(|seat| self.dial(seat))
            .any(Dial::has_run_out)
    }

    pub(super) fn spend(&mut self, seat: Seat, time: Duration) -> Result<Vec<Event>, Refusal> {
        let Some(before) = self.dial(seat).filter(|_| self.on_the_clock().is_some()) else {
            return Ok(Vec::new());
        };
        self.clocks.iter_mut().for_each(|clocks| clocks.spend(time));
        let after = self.dial(seat).unwrap_or(before);
        if after.has_run_out() {
            return self.act(seat, Action::Forfeit);
        }
        let warning = Event::LowOnTime(self.game.position().color_of(seat));
        Ok(Vec::from_iter((after.is_low() && !before.is_low()).then_some(warning)))
    }
}
