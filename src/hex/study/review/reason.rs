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
    /// Explains why `played` was worse than `better`. `earlier` is the board before the opponent's
    /// last move.
    pub(super) fn find(
        earlier: Option<&Board>,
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
            (&Move::Place(mover, played), &Move::Place(_, better)) => {
                return Choice { board: position.board(), mover, played, better }.explain(earlier);
            }
            _ => return None,
        };
        Some(Self { text: text.into(), cells: Vec::new() })
    }
}

struct Choice<'a> {
    board: &'a Board,
    mover: Color,
    played: Cell,
    better: Cell,
}

impl Choice<'_> {
    /// Tries the most telling explanations first.
    fn explain(&self, earlier: Option<&Board>) -> Option<Reason> {
        self.missed_connection()
            .or_else(|| self.left_link_open(earlier?))
            .or_else(|| self.played_inside(self.mover.opponent()))
            .or_else(|| self.ignored_threat())
            .or_else(|| self.played_inside(self.mover))
            .or_else(|| self.dead_cell())
    }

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
