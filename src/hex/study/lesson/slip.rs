//! What went wrong with a move in the middle of an exercise, read from the board at that moment.

use crate::hex::engine::connections::{self, End};
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A stone on this cell would have joined the learner's edges.
    MissedFinish(Cell),
    /// The opponent needed only this cell.
    Unblocked(Cell),
    /// The opponent had just entered the link from this stone, and then took its other cell.
    LinkCut(Cell),
    /// The opponent's reply wins, for a reason that has no short name.
    Refuted,
}

impl Slip {
    /// `before` is the board on which the learner went wrong, just after the opponent's `last` move.
    pub(super) fn of(before: &Board, learner: Color, last: Cell, reply: Cell) -> Self {
        let finishes = |color| {
            before.empty_cells().filter(move |&cell| {
                let mut after = *before;
                after.place(cell, color).is_ok() && after.winner() == Some(color)
            })
        };
        if let Some(cell) = finishes(learner).next() {
            return Self::MissedFinish(cell);
        }
        if finishes(learner.opponent()).any(|cell| cell == reply) {
            return Self::Unblocked(reply);
        }
        let mut earlier = *before;
        earlier.set(last, None).expect("the move is on the board");
        let mut links = connections::links(&earlier, learner);
        links.order_by_key(|link| !matches!(link.to, End::Stone(_)));
        let cut = links.iter().find(|it| it.carrier == [last.min(reply), last.max(reply)]);
        cut.map_or(Self::Refuted, |link| Self::LinkCut(link.from))
    }
}
