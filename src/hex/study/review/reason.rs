//! Why a mistake was one, where the connections show it.

use nanoserde::{DeBin, SerBin};

use crate::hex::engine::connections::{self, End, Link};
use crate::hex::engine::opening_value;
use crate::hex::{Board, Cell, Color, Move, Position};

/// A link with this many cells is a bridge, to a stone or to an edge.
const BRIDGE: usize = 2;
/// Larger templates are too loose for "inside" or "open" to mean much to a player.
const LARGEST_TEMPLATE: usize = 8;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Reason {
    pub text: String,
    /// The cells that the text speaks of.
    pub cells: Vec<Cell>,
}

impl Reason {
    /// Explains what the swap rule or a resignation has to do with `played` being worse than
    /// `better`.
    pub(super) fn of_rules(
        position: &Position,
        played: &Move,
        better: &Move,
        swap_rule: bool,
    ) -> Option<Self> {
        let opens = position.after(played).is_ok_and(|next| next.swappable_stone().is_some());
        let text = match (played, better) {
            (Move::Resign(_), _) => "Resigned with the better position.",
            (_, Move::SwapSides) => "The first stone was strong enough to swap.",
            (Move::SwapSides | Move::SwapPieces, _) => "The first stone was too weak to swap.",
            (&Move::Place(_, cell), _) if opens && swap_rule => {
                if opening_value(position.board().size(), cell) > super::EVEN {
                    "A first stone this strong just gets swapped."
                } else {
                    "A first stone this weak gives the advantage away."
                }
            }
            _ => return None,
        };
        Some(Self { text: text.into(), cells: Vec::new() })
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
        let text = format!("Missed the win: {} joins both edges.", self.better);
        board.winner().map(|_| Reason { text, cells: vec![self.better] })
    }

    fn left_link_open(&self, earlier: &Board) -> Option<Reason> {
        let opponent = self.mover.opponent();
        let intruder = self.board.stones(opponent).find(|&cell| earlier.get(cell).is_none())?;
        let link = smallest_link(earlier, self.mover, |carrier| {
            carrier.contains(&intruder)
                && carrier.contains(&self.better)
                && !carrier.contains(&self.played)
        })?;
        let text = format!("Left {} open after {opponent} pushed into it.", name(&link, "the"));
        Some(Reason { text, cells: link.carrier })
    }

    fn played_inside(&self, owner: Color) -> Option<Reason> {
        let link = smallest_link(self.board, owner, |carrier| {
            carrier.contains(&self.played) && !carrier.contains(&self.better)
        })?;
        let text = if owner == self.mover {
            format!("Filled in {}, which was already safe.", name(&link, "the"))
        } else {
            format!("Played inside {}, which holds anyway.", name(&link, &format!("{owner}'s")))
        };
        // A move inside one's own larger template often does other work as well.
        let is_telling = owner != self.mover || link.carrier.len() == BRIDGE;
        is_telling.then_some(Reason { text, cells: link.carrier })
    }

    fn ignored_threat(&self) -> Option<Reason> {
        let cells = connections::must_play(self.board, self.mover)?;
        let opponent = self.mover.opponent();
        let text = format!("Ignored {opponent}'s threat to connect: every unshaded cell loses.");
        (!cells.is_empty() && !cells.contains(&self.played)).then_some(Reason { text, cells })
    }

    fn key_cell(&self, reply: Cell) -> Option<Reason> {
        let text =
            format!("Left {reply}, the key cell for both sides, to {}.", self.mover.opponent());
        (reply == self.better).then(|| Reason { text, cells: Vec::new() })
    }

    fn dead_cell(&self) -> Option<Reason> {
        let text = format!("Wasted a move: {} could help neither player.", self.played);
        let is_dead = connections::dead_cells(self.board).contains(&self.played);
        is_dead.then(|| Reason { text, cells: vec![self.played] })
    }
}

fn smallest_link(board: &Board, color: Color, fits: impl Fn(&[Cell]) -> bool) -> Option<Link> {
    let links = connections::links(board, color).into_iter();
    links
        .filter(|link| link.carrier.len() <= LARGEST_TEMPLATE && fits(&link.carrier))
        .min_by_key(|link| link.carrier.len())
}

fn name(link: &Link, whose: &str) -> String {
    let edge = match (link.to, link.color) {
        (End::Stone(other), _) => return format!("{whose} bridge from {} to {other}", link.from),
        (End::NearEdge, Color::Red) => "top",
        (End::FarEdge, Color::Red) => "bottom",
        (End::NearEdge, Color::Blue) => "left",
        (End::FarEdge, Color::Blue) => "right",
    };
    format!("{whose} link from {} to the {edge} edge", link.from)
}

#[cfg(test)]
mod tests {
    use super::Reason;
    use crate::hex::{Color, Move, record};

    /// Why Red should have played g7, on a board where nobody threatens to connect.
    fn reason(played: &str, reply: &str) -> Option<String> {
        let stones = "(;GM[11]AB[c8][d9][h2][i2][j2][h3]AW[e5][f6][j3][i4][h4])";
        let record = record::read(stones).unwrap().record;
        let [played, better] =
            [played, "g7"].map(|name| Move::Place(Color::Red, name.parse().unwrap()));
        let position = record[record.end()].position();
        Reason::of_stone(None, position, &played, &better, reply.parse().ok()).map(|why| why.text)
    }

    #[test]
    fn names_wasted_moves_and_key_cells() {
        let expectations = [
            ("f5", "Played inside Blue's bridge from f6 to e5, which holds anyway."),
            ("d8", "Filled in the bridge from d9 to c8, which was already safe."),
            ("i3", "Wasted a move: i3 could help neither player."),
            ("a5", "Left g7, the key cell for both sides, to Blue."),
        ];
        for (played, expected) in expectations {
            assert_eq!(reason(played, "g7").as_deref(), Some(expected));
        }
        assert_eq!(reason("a5", "b7"), None);
    }
}
