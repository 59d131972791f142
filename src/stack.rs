//! The board of Hex Stack, and how a placement on it resolves.
//!
//! Neighbouring stacks that show the same colour pool their top layers on the biggest of them. A
//! layer of ten or more tiles is cleared, and each colour uncovered on the way merges in its turn.
//! As text, a stack is its colour digits from the bottom up and a cell is `q,r`.
//!
//! ```
//! use sixfold::stack::Board;
//!
//! let mut board = Board::new(2)?;
//! board.set_stack("0,-1".parse()?, "110000000".parse()?)?;
//! let outcome = board.place("0,0".parse()?, "1000".parse()?)?;
//! assert_eq!((outcome.cleared, outcome.score), (10, 100));
//! assert_eq!(board.stack("0,-1".parse()?), Some(&"111".parse()?));
//! # Ok::<(), sixfold::stack::RuleError>(())
//! ```

mod board;
mod cell;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod deal;
#[doc(hidden)]
pub mod design;
#[doc(hidden)]
pub mod endless;
#[doc(hidden)]
pub mod goal;
#[doc(hidden)]
pub mod hint;
#[doc(hidden)]
pub mod journey;
#[doc(hidden)]
pub mod levels;
#[doc(hidden)]
pub mod line;
mod plan;
mod resolve;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod terrain;
mod tiles;

pub use board::Board;
pub use cell::Cell;
#[doc(hidden)]
pub use plan::{Order, Plan};
pub use resolve::{CLEAR_AT, Merge, Outcome, Step};
pub use tiles::{Color, Layer, Stack};

/// Why a board, a stack or a placement was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The radius is above [`Board::MAX_RADIUS`].
    #[error("unsupported radius {0}: boards run from 0 to {max}", max = Board::MAX_RADIUS)]
    UnsupportedRadius(u8),
    /// The text is not two whole numbers with a comma between them.
    #[error("\"{0}\" is not a cell; write q,r such as 0,-1")]
    NotACell(String),
    /// The text is empty or holds something other than colour digits.
    #[error("\"{0}\" is not a stack; write one digit from 0 to 7 for each tile")]
    NotAStack(String),
    /// The cell lies beyond the board's edge.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell holds a rock.
    #[error("{0} is a rock")]
    Rock(Cell),
    /// The cell already holds a stack.
    #[error("{0} is occupied")]
    Occupied(Cell),
    /// On a designed board, the cell is locked, holds a crate or is painted another colour.
    #[doc(hidden)]
    #[error("{0} does not take that stack")]
    Closed(Cell),
}
