//! Why a mistake was one. A reason states only what the board shows or what has been proved.

mod stone;
mod ties;

use nanoserde::{DeBin, SerBin};

use super::{EVEN, percent};
use crate::hex::engine::connections::{End, Link};
use crate::hex::engine::opening_value;
use crate::hex::{Cell, Color, Move, Position};

/// The opening map can have a stone on the wrong side of even if it is fewer points from it.
const CLEAR_LEAD: u8 = 15;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub enum Reason {
    /// Resigned a game that was won.
    Resigned,
    /// Left a first stone that was worth taking over.
    MissedSwap,
    /// Took over a weak first stone.
    WeakSwap,
    /// Opened with a stone that invites the swap.
    StrongOpening,
    WeakOpening,
    /// This cell would have joined the mover's edges.
    MissedWin(Cell),
    /// This cell would have completed links from edge to edge that cannot be cut.
    MissedConnection(Cell),
    /// Did not answer when the opponent pushed into this link.
    LeftOpen(Link),
    /// Played inside a bridge of the mover's own.
    FilledIn(Link),
    /// Played inside a link of the opponent's.
    PlayedInside(Link),
    /// Played outside the only cells that meet this colour's threat to connect.
    IgnoredThreat(Color, Vec<Cell>),
    /// Left a cell that wins for either side to this colour.
    KeyCell(Color, Cell),
    /// Played on a cell that can help neither side.
    DeadCell(Cell),
    /// Played on a cell that was as good as this colour's already.
    CapturedCell(Color, Cell),
    /// Played a stone that this colour makes useless by replying on this cell.
    Killable(Color, Cell),
    /// A stone on this cell would have made this link.
    MissedTie(Cell, Link),
    /// The opponent makes this link by replying on this cell.
    AllowedTie(Cell, Link),
    /// Played right beside this stone of this colour, where the better move keeps away from it.
    TooClose(Color, Cell),
    /// Played right beside a stone of the mover's own, where the better move makes this bridge.
    ShortStep(Link),
    /// Played far from this colour's last stone, where the better move answers it.
    Unanswered(Color, Cell),
    /// Played a lone stone at the rim early on, where the better move is further in.
    OnTheRim(Cell),
    /// This colour now wins by force, starting on this cell.
    Refuted(Color, Cell),
    /// The better move stands between this colour's stone and this edge; the move played does not.
    MissedBlock(Color, Cell, End),
    /// Played with no bridge to the mover's other stones, where the better move makes this one.
    LooseStone(Link),
    /// The opponent's best reply makes this bridge, which the better move would have prevented.
    AllowedBridge(Link),
}

impl Reason {
    /// The cells to shade.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::MissedWin(cell) | Self::DeadCell(cell) | Self::Killable(_, cell) => {
                std::slice::from_ref(cell)
            }
            Self::LeftOpen(link)
            | Self::FilledIn(link)
            | Self::PlayedInside(link)
            | Self::MissedTie(_, link)
            | Self::AllowedTie(_, link)
            | Self::ShortStep(link)
            | Self::LooseStone(link)
            | Self::AllowedBridge(link) => &link.carrier,
            Self::IgnoredThreat(_, cells) => cells,
            _ => &[],
        }
    }
}

/// A move that was played, and a better one.
pub(super) struct Choice<'a> {
    pub position: &'a Position,
    /// The stone that led to the position.
    pub last: Option<Cell>,
    pub played: &'a Move,
    pub better: &'a Move,
    /// The opponent's best answer to `played`.
    pub reply: Option<Cell>,
    /// Whether `better` is proved to win, and `played` to lose to `reply`.
    pub is_certain: bool,
    pub swap_rule: bool,
}

impl Choice<'_> {
    pub fn reason(&self) -> Option<Reason> {
        let Self { position, last, reply, is_certain, .. } = *self;
        let board = position.board();
        let opens = position.after(self.played).is_ok_and(|next| next.swappable_stone().is_some());
        // Whether a first stone is strong, where the opening map leaves no doubt.
        let is_strong = |cell| {
            let value = percent(opening_value(board.size(), cell), false);
            (value.abs_diff(EVEN) >= CLEAR_LEAD).then_some(value > EVEN)
        };
        let first_stone = || is_strong(position.swappable_stone()?);
        match (self.played, self.better) {
            (Move::Resign(_), _) => is_certain.then_some(Reason::Resigned),
            (_, Move::SwapSides) => first_stone()?.then_some(Reason::MissedSwap),
            (Move::SwapSides | Move::SwapPieces, _) => {
                (!first_stone()?).then_some(Reason::WeakSwap)
            }
            (&Move::Place(_, cell), _) if opens && self.swap_rule => {
                Some(if is_strong(cell)? { Reason::StrongOpening } else { Reason::WeakOpening })
            }
            (&Move::Place(mover, played), &Move::Place(_, better)) => {
                stone::Stones { board, mover, last, played, better, reply, is_certain }.reason()
            }
            _ => None,
        }
    }
}
