//! The rules of Hex and its game records.
//!
//! Red moves first and joins the top row to the bottom row; Blue joins left to right. A cell is a
//! column letter and a row number, and `a1` is the acute corner at the top left.
//!
//! ```
//! use sixfold::hex::{Color, Game, Seat};
//!
//! let mut game = Game::new(11, true)?;
//! game.place("c2".parse()?)?;
//! game.swap()?;
//! assert_eq!(game.to_move(), Some(Color::Blue));
//! assert_eq!(game.seat_of(Color::Blue), Seat::First);
//! # Ok::<(), sixfold::hex::RuleError>(())
//! ```

mod board;
mod cell;
#[doc(hidden)]
pub mod circuit;
#[doc(hidden)]
pub mod engine;
mod game;
#[doc(hidden)]
pub mod htp;
mod position;
pub mod record;
#[doc(hidden)]
pub mod study;

pub use board::{Board, Color};
pub use cell::Cell;
pub use game::Game;
pub use position::{Ending, Move, Outcome, Position, Seat};

/// Why a board, a cell or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The size is outside [`Board::SIZES`].
    #[error("unsupported size {0}: boards run from 2 to 25")]
    UnsupportedSize(usize),
    /// The engine was wanted on a size of board that it does not play.
    #[error("unsupported size {0}: the engine plays on boards from 2 to 19")]
    TooLargeForEngine(usize),
    /// The text is not a column letter followed by a row number.
    #[error("\"{0}\" is not a cell; write a letter and a number, such as f6")]
    NotACell(String),
    /// The cell lies beyond the board's edge.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell already holds a stone.
    #[error("{0} is occupied")]
    Occupied(Cell),
    /// A swap came anywhere but in reply to the first stone.
    #[error("misplaced swap: a swap may only answer the first stone")]
    MisplacedSwap,
    /// The game is played without the swap rule.
    #[error("this game is played without the swap rule")]
    SwapDisabled,
    /// A colour tried to move on the other's turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Color),
    /// Passes, setup stones and `swap-pieces` occur in records, not in a [`Game`].
    #[error("that move may only appear in a record")]
    RecordOnly,
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
}
