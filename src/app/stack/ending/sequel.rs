//! What the player can do once a game has ended.

use crate::stack::journey;
use crate::stack::run::{Mode, Run, Status};
use crate::ui::Icon;
use crate::words::{Text, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    NextLevel,
    NextPuzzle,
    /// Leaves the last level or puzzle.
    Done,
    Retry,
    NewStacks,
    PlayAgain,
    CopyResult,
    Undo,
    Review,
}

impl Sequel {
    /// The primary one comes first.
    pub fn after(run: &Run) -> &'static [Self] {
        use Sequel::*;
        match (run.mode, run.status() == Status::Won) {
            (Mode::Levels { .. }, true) => &[NextLevel],
            (Mode::Levels { .. }, false) => &[Retry, NewStacks],
            (Mode::Endless, _) => &[PlayAgain],
            (Mode::Daily { .. }, _) => &[CopyResult, Retry, Review],
            (Mode::Journey(level), true) if level.number < journey::LEVELS => {
                &[NextLevel, Retry, Review]
            }
            (Mode::Puzzle(puzzle), true) if puzzle.number < journey::PUZZLES => {
                &[NextPuzzle, Retry, Review]
            }
            (_, true) => &[Done, Retry, Review],
            _ if run.can_take_back() => &[Retry, Undo, Review],
            _ => &[Retry, Review],
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::NextLevel => say!("stack-next-level"),
            Self::NextPuzzle => say!("stack-next-puzzle"),
            Self::Done => say!("stack-done"),
            Self::Retry => say!("stack-retry"),
            Self::NewStacks => say!("stack-new-stacks"),
            Self::PlayAgain => say!("stack-play-again"),
            Self::CopyResult => say!("stack-copy-result"),
            Self::Undo => say!("stack-undo"),
            Self::Review => say!("stack-review"),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Undo => Icon::UNDO,
            Self::Review => Icon::SEARCH,
            _ => Icon::REFRESH,
        }
    }
}
