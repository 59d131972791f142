//! Time controls, and the clocks of a game. Time is handed in; nothing here runs by itself.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::hex::{Board, engine};

/// What a move of the CPU takes beyond its search, in seconds: a thinker starts and a frame passes.
const CPU_LAG: f64 = 0.15;
/// What the CPU keeps in hand, in seconds, in case the device stalls.
const CPU_RESERVE: f64 = 1.0;

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Pace {
    /// Each move adds `seconds`.
    Fischer { minutes: u8, seconds: u8 },
    /// After the main time, each move has `seconds`. Running over costs one of the periods.
    ByoYomi { minutes: u8, seconds: u8, periods: u8 },
}

impl Pace {
    pub const MINUTES: RangeInclusive<u8> = 1..=60;
    pub const INCREMENTS: RangeInclusive<u8> = 0..=30;
    pub const PERIOD_SECONDS: RangeInclusive<u8> = 5..=60;
    pub const PERIODS: RangeInclusive<u8> = 1..=10;

    pub(crate) fn is_on_offer(self) -> bool {
        Self::MINUTES.contains(&self.minutes())
            && match self {
                Self::Fischer { seconds, .. } => Self::INCREMENTS.contains(&seconds),
                Self::ByoYomi { seconds, periods, .. } => {
                    Self::PERIOD_SECONDS.contains(&seconds) && Self::PERIODS.contains(&periods)
                }
            }
    }

    pub const fn minutes(self) -> u8 {
        let (Self::Fischer { minutes, .. } | Self::ByoYomi { minutes, .. }) = self;
        minutes
    }

    /// The increment, or the length of a period.
    fn extra(self) -> Duration {
        let (Self::Fischer { seconds, .. } | Self::ByoYomi { seconds, .. }) = self;
        Duration::from_secs(seconds.into())
    }

    fn main_time(self) -> Duration {
        Duration::from_mins(self.minutes().into())
    }
}

/// One player's clock, as it reads at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pace: Pace,
    /// What remains of the main time, or of this period.
    pub left: Duration,
    /// The periods that remain, this one included; `None` during the main time.
    pub periods: Option<u8>,
}

impl Dial {
    fn new(pace: Pace) -> Self {
        Self { pace, left: pace.main_time(), periods: None }
    }

    pub const fn has_run_out(self) -> bool {
        self.left.is_zero()
    }

    /// Whether the player should be told to hurry.
    pub fn is_low(self) -> bool {
        const TEN_SECONDS: Duration = Duration::from_secs(10);
        match (self.pace, self.periods) {
            (Pace::Fischer { .. }, _) => {
                self.left <= (self.pace.main_time() / 10).clamp(TEN_SECONDS, 3 * TEN_SECONDS)
            }
            (Pace::ByoYomi { .. }, Some(_)) => self.left <= TEN_SECONDS.min(self.pace.extra() / 2),
            (Pace::ByoYomi { .. }, None) => false,
        }
    }

    /// The longest that the CPU should search for its move on `board`, in seconds.
    pub fn allowance(self, board: &Board) -> f64 {
        let (left, extra) = (self.left.as_secs_f64(), self.pace.extra().as_secs_f64());
        let mut clock = engine::Clock { left: left - CPU_RESERVE, ..Default::default() };
        if let Pace::ByoYomi { .. } = self.pace {
            clock.overtime = Some(engine::Overtime { seconds: extra - CPU_RESERVE, moves: 1 });
            clock.moves_due = self.periods.is_some().into();
        } else if extra > 0.0 {
            clock.increment = extra - CPU_LAG;
        } else {
            clock.left -= CPU_LAG * board.empty_cells().count() as f64 / 2.0;
        }
        engine::Clock { left: clock.left.max(0.0), ..clock }.allowance(board)
    }

    fn after_thinking(mut self, mut spent: Duration) -> Self {
        while let Pace::ByoYomi { periods, .. } = self.pace
            && spent >= self.left
        {
            let periods = self.periods.map_or(periods, |periods| periods.saturating_sub(1));
            if periods == 0 {
                return Self { left: Duration::ZERO, periods: Some(0), ..self };
            }
            spent -= self.left;
            (self.left, self.periods) = (self.pace.extra(), Some(periods));
        }
        Self { left: self.left.saturating_sub(spent), ..self }
    }

    fn after_moving(self) -> Self {
        let left = match (self.pace, self.periods) {
            (Pace::Fischer { .. }, _) => self.left + self.pace.extra(),
            (Pace::ByoYomi { .. }, Some(_)) => self.pace.extra(),
            (Pace::ByoYomi { .. }, None) => self.left,
        };
        Self { left, ..self }
    }
}

/// The time that a game's turns have taken. Both dials follow from it, so undo turns them back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub pace: Pace,
    /// In milliseconds, for each move made. The players take turns, even across a swap.
    turns: Vec<u32>,
    /// In milliseconds, for the turn that is not over.
    this_turn: u32,
}

impl Clocks {
    pub(super) const fn new(pace: Pace) -> Self {
        Self { pace, turns: Vec::new(), this_turn: 0 }
    }

    pub(super) const fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// The dial of the player who made each move, just after it.
    pub(super) fn readings(&self) -> impl Iterator<Item = Dial> {
        self.turns.iter().enumerate().scan([Dial::new(self.pace); 2], |dials, (turn, &spent)| {
            let dial = &mut dials[turn % 2];
            *dial = dial.after_thinking(Duration::from_millis(spent.into())).after_moving();
            Some(*dial)
        })
    }

    /// The dial of the player who made the first move, or of the other.
    pub(super) fn dial(&self, of_opener: bool) -> Dial {
        let own_moves = self.readings().skip((!of_opener).into()).step_by(2);
        let is_thinking = self.turns.len().is_multiple_of(2) == of_opener;
        let spent = Duration::from_millis(if is_thinking { self.this_turn.into() } else { 0 });
        own_moves.last().unwrap_or(Dial::new(self.pace)).after_thinking(spent)
    }

    pub(super) fn spend(&mut self, time: Duration) {
        let milliseconds = time.as_millis().try_into().unwrap_or(u32::MAX);
        self.this_turn = self.this_turn.saturating_add(milliseconds);
    }

    pub(super) fn end_turn(&mut self) {
        self.turns.push(std::mem::take(&mut self.this_turn));
    }

    /// Goes back to the start of the turn after so many moves.
    pub(super) fn rewind(&mut self, moves: usize) {
        self.turns.truncate(moves);
        self.this_turn = 0;
    }
}
