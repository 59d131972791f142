//! Why a mistake was one, where the connections show it.

use nanoserde::{DeBin, SerBin};

use crate::hex::engine::connections::{self, Link};
use crate::hex::engine::opening_value;
use crate::hex::{Board, Cell, Color, Move, Position};

/// A link with this many cells is a bridge, to a stone or to an edge.
const BRIDGE: usize = 2;
/// Larger templates are too loose for "inside" or "open" to mean much to a player.
const LARGEST_TEMPLATE: usize = 8;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub enum Reason {
    /// Resigned with the better position.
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
    /// Did not answer when the opponent pushed into this link.
    LeftOpen(Link),
    /// Played inside a link of the mover's own.
    FilledIn(Link),
    /// Played inside a link of the opponent's.
    PlayedInside(Link),
    /// Played outside the only cells that meet this colour's threat to connect.
    IgnoredThreat(Color, Vec<Cell>),
    /// Left the best cell for both sides to this colour.
    KeyCell(Color, Cell),
    /// Played on a cell that can help neither side.
    DeadCell(Cell),
}

impl Reason {
    /// The cells to shade.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::MissedWin(cell) | Self::DeadCell(cell) => std::slice::from_ref(cell),
            Self::LeftOpen(link) | Self::FilledIn(link) | Self::PlayedInside(link) => &link.carrier,
            Self::IgnoredThreat(_, cells) => cells,
            _ => &[],
        }
    }

    /// Explains what the swap rule or a resignation has to do with `played` being worse than
    /// `better`.
    pub(super) fn of_rules(
        position: &Position,
        played: &Move,
        better: &Move,
        swap_rule: bool,
    ) -> Option<Self> {
        let opens = position.after(played).is_ok_and(|next| next.swappable_stone().is_some());
        Some(match (played, better) {
            (Move::Resign(_), _) => Self::Resigned,
            (_, Move::SwapSides) => Self::MissedSwap,
            (Move::SwapSides | Move::SwapPieces, _) => Self::WeakSwap,
            (&Move::Place(_, cell), _) if opens && swap_rule => {
                let is_strong = opening_value(position.board().size(), cell) > super::EVEN;
                if is_strong { Self::StrongOpening } else { Self::WeakOpening }
            }
            _ => return None,
        })
    }

    /// Explains why one stone was worse than another. `earlier` is the board before the opponent's
    /// last move, and `reply` their best answer to `played`.
    pub(super) fn of_stone(
        earlier: Option<&Board>,
        position: &Position,
        played: &Move,
        better: &Move,
        reply: Option<Cell>,
    ) -> Option<Self> {
        let (&Move::Place(mover, played), &Move::Place(_, better)) = (played, better) else {
            return None;
        };
        let choice = Choice { board: position.board(), mover, played, better };
        // The most telling explanation comes first.
        choice
            .missed_connection()
            .or_else(|| choice.left_link_open(earlier?))
            .or_else(|| choice.ignored_threat())
            .or_else(|| choice.played_inside(mover.opponent()))
            .or_else(|| choice.played_inside(mover))
            .or_else(|| choice.dead_cell())
            .or_else(|| choice.key_cell(reply?))
    }
}

struct Choice<'a> {
    board: &'a Board,
    mover: Color,
    played: Cell,
    better: Cell,
}

impl Choice<'_> {
    fn missed_connection(&self) -> Option<Reason> {
        let mut board = *self.board;
        board.place(self.better, self.mover).ok()?;
        board.winner().map(|_| Reason::MissedWin(self.better))
    }

    fn left_link_open(&self, earlier: &Board) -> Option<Reason> {
        let opponent = self.mover.opponent();
        let intruder = self.board.stones(opponent).find(|&cell| earlier.get(cell).is_none())?;
        let link = smallest_link(earlier, self.mover, |carrier| {
            carrier.contains(&intruder)
                && carrier.contains(&self.better)
                && !carrier.contains(&self.played)
        })?;
        Some(Reason::LeftOpen(link))
    }

    fn played_inside(&self, owner: Color) -> Option<Reason> {
        let link = smallest_link(self.board, owner, |carrier| {
            carrier.contains(&self.played) && !carrier.contains(&self.better)
        })?;
        if owner != self.mover {
            return Some(Reason::PlayedInside(link));
        }
        // A move inside one's own larger template often does other work as well.
        (link.carrier.len() == BRIDGE).then_some(Reason::FilledIn(link))
    }

    fn ignored_threat(&self) -> Option<Reason> {
        let cells = connections::must_play(self.board, self.mover)?;
        let is_ignored = !cells.is_empty() && !cells.contains(&self.played);
        is_ignored.then_some(Reason::IgnoredThreat(self.mover.opponent(), cells))
    }

    fn key_cell(&self, reply: Cell) -> Option<Reason> {
        (reply == self.better).then_some(Reason::KeyCell(self.mover.opponent(), reply))
    }

    fn dead_cell(&self) -> Option<Reason> {
        let is_dead = connections::dead_cells(self.board).contains(&self.played);
        is_dead.then_some(Reason::DeadCell(self.played))
    }
}

fn smallest_link(board: &Board, color: Color, fits: impl Fn(&[Cell]) -> bool) -> Option<Link> {
    let links = connections::links(board, color).into_iter();
    links
        .filter(|link| link.carrier.len() <= LARGEST_TEMPLATE && fits(&link.carrier))
        .min_by_key(|link| link.carrier.len())
}

#[cfg(test)]
mod tests {
    use super::{Link, Reason};
    use crate::hex::engine::connections::End;
    use crate::hex::{Cell, Color, Move, record};

    /// Why Red should have played g7, on a board where nobody threatens to connect.
    fn reason(played: &str, reply: &str) -> Option<Reason> {
        let stones = "(;GM[11]AB[c8][d9][h2][i2][j2][h3]AW[e5][f6][j3][i4][h4])";
        let record = record::read(stones).unwrap().record;
        let [played, better] =
            [played, "g7"].map(|name| Move::Place(Color::Red, name.parse().unwrap()));
        let position = record[record.end()].position();
        Reason::of_stone(None, position, &played, &better, reply.parse().ok())
    }

    #[test]
    fn names_wasted_moves_and_key_cells() {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        let bridge = |color, names: [&str; 4]| {
            let [from, to, first, second] = names.map(cell);
            Link { color, from, to: End::Stone(to), carrier: vec![first, second] }
        };
        let expectations = [
            ("f5", Reason::PlayedInside(bridge(Color::Blue, ["f6", "e5", "f5", "e6"]))),
            ("d8", Reason::FilledIn(bridge(Color::Red, ["d9", "c8", "d8", "c9"]))),
            ("i3", Reason::DeadCell(cell("i3"))),
            ("a5", Reason::KeyCell(Color::Blue, cell("g7"))),
        ];
        for (played, expected) in expectations {
            assert_eq!(reason(played, "g7"), Some(expected));
        }
        assert_eq!(reason("a5", "b7"), None);
    }
}
