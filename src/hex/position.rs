//! Every kind of move that a game or a record can hold, and what each does.

use nanoserde::{DeBin, SerBin};

use super::{Board, Cell, Color, RuleError};

/// A player, as opposed to the colour they hold: swapping sides exchanges colours, not seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
pub enum Seat {
    /// The player who opens the game.
    First,
    /// The player who answers, and may swap.
    Second,
}

impl Seat {
    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One step of a game or a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
#[non_exhaustive]
pub enum Move {
    /// A stone on an empty cell.
    Place(Color, Cell),
    /// The players exchange colours. The first stone stays, and Blue moves next.
    SwapSides,
    /// The first stone is mirrored in the long diagonal and changes colour.
    SwapPieces,
    /// A colour gives its turn away.
    Pass(Color),
    /// A colour gives up.
    Resign(Color),
    /// A colour loses by default, such as on time.
    Forfeit(Color),
    /// An edit of the board, outside of play.
    Setup {
        /// The cells to change, each with its new stone or `None` to empty it.
        cells: Vec<(Cell, Option<Color>)>,
        /// Whose turn it is afterwards.
        to_move: Color,
    },
}

impl Move {
    /// The cell of a [`Move::Place`].
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Place(_, cell) => Some(cell),
            _ => None,
        }
    }
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
#[non_exhaustive]
pub enum Ending {
    /// The winner joined their edges.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser lost by default.
    Forfeit,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
pub struct Outcome {
    /// The colour that won.
    pub winner: Color,
    /// How it won.
    pub ending: Ending,
}

/// The state after some moves. It allows what records do, such as one colour moving twice;
/// [`Game`](super::Game) adds the stricter rules of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
pub struct Position {
    board: Board,
    turn: Color,
    red_seat: Seat,
    stage: Stage,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerBin, DeBin)]
enum Stage {
    Untouched,
    FirstStone(Cell),
    PastSwap,
}

impl Position {
    /// An empty board with Red to move.
    pub fn new(size: u8) -> Result<Self, RuleError> {
        Ok(Self {
            board: Board::new(size)?,
            turn: Color::Red,
            red_seat: Seat::First,
            stage: Stage::Untouched,
            outcome: None,
        })
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn to_move(&self) -> Option<Color> {
        self.outcome.is_none().then_some(self.turn)
    }

    /// The result, once there is one.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The player who holds a colour.
    pub const fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Red => self.red_seat,
            Color::Blue => self.red_seat.opponent(),
        }
    }

    /// The colour that a player holds.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.red_seat { Color::Red } else { Color::Blue }
    }

    /// The first stone, while it is the only move so far and so could be swapped.
    pub const fn swappable_stone(&self) -> Option<Cell> {
        match self.stage {
            Stage::FirstStone(cell) => Some(cell),
            Stage::Untouched | Stage::PastSwap => None,
        }
    }

    /// The position after a move. Only a setup may follow the end of the game.
    pub fn after(mut self, step: &Move) -> Result<Self, RuleError> {
        if self.outcome.is_some() && !matches!(step, Move::Setup { .. }) {
            return Err(RuleError::GameOver);
        }
        let swappable = self.swappable_stone().ok_or(RuleError::MisplacedSwap);
        let opening = self.stage == Stage::Untouched;
        self.stage = Stage::PastSwap;
        let mut conceded = None;
        match *step {
            Move::Place(color, cell) => {
                self.board.place(cell, color)?;
                self.turn = color.opponent();
                if opening {
                    self.stage = Stage::FirstStone(cell);
                }
            }
            Move::SwapSides => {
                swappable?;
                self.red_seat = self.red_seat.opponent();
            }
            Move::SwapPieces => {
                let cell = swappable?;
                self.board.set(cell, None)?;
                self.board.place(cell.transposed(), self.turn)?;
                self.turn = self.turn.opponent();
            }
            Move::Pass(color) => self.turn = color.opponent(),
            Move::Resign(loser) => conceded = Some((loser.opponent(), Ending::Resignation)),
            Move::Forfeit(loser) => conceded = Some((loser.opponent(), Ending::Forfeit)),
            Move::Setup { ref cells, to_move } => {
                cells.iter().try_for_each(|&(cell, stone)| self.board.set(cell, stone))?;
                self.turn = to_move;
            }
        }
        let connected = self.board.winner().map(|winner| (winner, Ending::Connection));
        self.outcome = connected.or(conceded).map(|(winner, ending)| Outcome { winner, ending });
        Ok(self)
    }
}
