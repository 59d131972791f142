//! The search for a key whose game is known to be fair, slow enough to belong in the background.

use nanoserde::{DeBin, SerBin};

use super::daily;
use super::deal;
use super::levels::Level;
use super::run::{Mode, Run, Status};
use crate::date::Date;

/// A game to be checked. Equal orders give equal plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Order {
    Level { number: u32, seed: u32 },
    Daily { year: i16, month: u8, day: u8 },
}

/// A checked game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Plan {
    pub order: Order,
    key: u32,
    /// The score of following the hint.
    par: u32,
}

impl Order {
    pub fn daily(date: Date) -> Self {
        Self::Daily { year: date.year, month: date.month, day: date.day }
    }

    /// Tries keys until following the hint, without tools, wins the level or places every stack.
    pub fn prepare(self) -> Plan {
        self.prepare_unless(|| false).expect("the keys never run out")
    }

    /// Like [`Self::prepare`], but asks before each key whether to give up.
    pub(crate) fn prepare_unless(self, mut stop: impl FnMut() -> bool) -> Option<Plan> {
        let keys = match self {
            Self::Level { number, seed } => deal::keys(seed, number),
            Self::Daily { year, month, day } => {
                deal::keys(year as u32 * 10_000 + u32::from(month) * 100 + u32::from(day), 0)
            }
        };
        let check = |key| {
            let plan = Plan { order: self, key, par: 0 };
            let mut run = plan.start(0);
            run.follow_hints();
            let fair = match self {
                Self::Level { .. } => run.status() == Status::Won,
                Self::Daily { .. } => run.stacks_played() == daily::STACKS,
            };
            fair.then_some(Plan { par: run.score, ..plan })
        };
        keys.take_while(|_| !stop()).find_map(check)
    }
}

impl Plan {
    /// Begins the game. A level carries on from `score`.
    pub fn start(self, score: u32) -> Run {
        let mode = match self.order {
            Order::Level { number, .. } => {
                Mode::Levels { level: Level::new(number), start_score: score }
            }
            Order::Daily { year, month, day } => {
                Mode::Daily { date: Date { year, month, day }, par: self.par }
            }
        };
        Run::new(mode, self.key)
    }
}
