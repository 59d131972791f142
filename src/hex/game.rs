//! A game under the rules of play: alternating turns, the swap rule and undo.

use super::{Board, Cell, Color, Move, Outcome, Position, RuleError, Seat};

/// A game of Hex and its history. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    swap_rule: bool,
    position: Position,
    moves: Vec<Move>,
    /// The position before each of `moves`.
    earlier: Vec<Position>,
}

impl Game {
    /// A new game, with or without the swap rule.
    pub fn new(size: u8, swap_rule: bool) -> Result<Self, RuleError> {
        Ok(Self::from_position(Position::new(size)?, swap_rule))
    }

    /// A game that carries on from a position. Undo goes back no further than that.
    pub const fn from_position(position: Position, swap_rule: bool) -> Self {
        Self { swap_rule, position, moves: Vec::new(), earlier: Vec::new() }
    }

    /// Whether the swap rule is in force.
    pub const fn swap_rule(&self) -> bool {
        self.swap_rule
    }

    /// The current position.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        self.position.board()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn to_move(&self) -> Option<Color> {
        self.position.to_move()
    }

    /// The result, once there is one.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The player who holds a colour.
    pub const fn seat_of(&self, color: Color) -> Seat {
        self.position.seat_of(color)
    }

    /// Whether the player to move may swap.
    pub const fn can_swap(&self) -> bool {
        self.swap_rule && self.position.swappable_stone().is_some()
    }

    /// Plays a stone for the side to move.
    pub fn place(&mut self, cell: Cell) -> Result<(), RuleError> {
        let color = self.to_move().ok_or(RuleError::GameOver)?;
        self.play(Move::Place(color, cell))
    }

    /// Answers the first stone by exchanging colours.
    pub fn swap(&mut self) -> Result<(), RuleError> {
        self.play(Move::SwapSides)
    }

    /// Plays a stone, swaps sides or concedes. Either colour may concede at any time.
    pub fn play(&mut self, step: Move) -> Result<(), RuleError> {
        let turn = self.to_move().ok_or(RuleError::GameOver)?;
        match step {
            Move::Place(color, _) if color != turn => return Err(RuleError::OutOfTurn(color)),
            Move::SwapSides if !self.swap_rule => return Err(RuleError::SwapDisabled),
            Move::SwapPieces | Move::Pass(_) | Move::Setup { .. } => {
                return Err(RuleError::RecordOnly);
            }
            Move::Place(..) | Move::SwapSides | Move::Resign(_) | Move::Forfeit(_) => {}
        }
        let next = self.position.after(&step)?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(step);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }
}
