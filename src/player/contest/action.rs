//! What goes in at a game's door, and what comes out.

use std::time::Duration;

use crate::hex::{Cell, Color, Outcome, RuleError};

/// What a player can do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Cell),
    Swap,
    Resign,
    /// Lose by default, as on time.
    Forfeit,
    /// Take back a person's last move, and the CPU's reply with it.
    Undo,
    TakeHint,
    SeeConnections,
    /// Turn the coach on or off.
    Coach(bool),
    /// Let the clock run.
    Spend(Duration),
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Color, Cell),
    Swapped,
    /// This colour resigned or forfeited.
    Conceded(Color),
    TakenBack,
    Helped,
    /// This colour's clock has just become low.
    LowOnTime(Color),
    /// Undo can reopen a game, so it may end more than once.
    Ended {
        outcome: Outcome,
        first_time: bool,
    },
    /// The game that ended did not fit in the library.
    NotKept,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchGame,
    NotYourTurn,
    NothingToUndo,
    HelpIsOff,
    Illegal(RuleError),
}
