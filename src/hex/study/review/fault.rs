//! The kinds of mistake, as a player would count and study them.

use super::{Mistake, Reason};
use crate::hex::engine::connections::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fault {
    Resigning,
    Swap,
    MissedWin,
    LeftOpen,
    Inside,
    IgnoredThreat,
    KeyCell,
    UselessStone,
    MissedLink,
    AllowedLink,
    Blocking,
    ShortStep,
    Rim,
}

impl Fault {
    /// Each with the name that it is stored and worded by, and the id of its lesson.
    pub const ALL: [(Self, &'static str, &'static str); 13] = [
        (Self::Resigning, "resigning", "connecting"),
        (Self::Swap, "swap", "swap"),
        (Self::MissedWin, "missed-win", "double-threats"),
        (Self::LeftOpen, "left-open", "bridges"),
        (Self::Inside, "inside", "inside"),
        (Self::IgnoredThreat, "ignored-threat", "must-play"),
        (Self::KeyCell, "key-cell", "minimax"),
        (Self::UselessStone, "useless-stone", "dead-cells"),
        (Self::MissedLink, "missed-link", "bridges"),
        (Self::AllowedLink, "allowed-link", "must-play"),
        (Self::Blocking, "blocking", "distance"),
        (Self::ShortStep, "short-step", "bridges"),
        (Self::Rim, "rim", "centre"),
    ];

    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub const fn lesson(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().map(|(fault, ..)| fault).find(|fault| fault.name() == name)
    }
}

impl Mistake {
    pub fn fault(&self) -> Option<Fault> {
        use Reason::*;
        Some(match self.reason.as_ref()? {
            Resigned => Fault::Resigning,
            MissedSwap | WeakSwap | StrongOpening | WeakOpening => Fault::Swap,
            MissedWin(_) | MissedConnection(_) | Refuted(..) => Fault::MissedWin,
            LeftOpen(_) => Fault::LeftOpen,
            FilledIn(_) | PlayedInside(_) => Fault::Inside,
            IgnoredThreat(..) => Fault::IgnoredThreat,
            KeyCell(..) => Fault::KeyCell,
            DeadCell(_) | CapturedCell(..) | Killable(..) => Fault::UselessStone,
            MissedTie(..) | LooseStone(_) => Fault::MissedLink,
            AllowedTie(..) => Fault::AllowedLink,
            TooClose(..) | Unanswered(..) | MissedBlock(..) | AllowedBridge(_) => Fault::Blocking,
            ShortStep(_) => Fault::ShortStep,
            OnTheRim(_) => Fault::Rim,
        })
    }

    /// The id of the lesson that teaches what was missed.
    pub fn lesson(&self) -> &'static str {
        match &self.reason {
            Some(Reason::MissedWin(_)) => "connecting",
            Some(Reason::CapturedCell(..)) => "captured-cells",
            Some(Reason::LeftOpen(link) | Reason::MissedTie(_, link))
                if !matches!(link.to, End::Stone(_)) =>
            {
                "templates"
            }
            // With no tactical cause, the better move did more for both attack and defence.
            _ => self.fault().unwrap_or(Fault::KeyCell).lesson(),
        }
    }
}
