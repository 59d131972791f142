//! What a puzzle is about, read from the shape of its solution.

use serde::{Deserialize, Serialize};

use super::{Problem, plain_connection};
use crate::hex::engine::connections::{self, End, Link};
use crate::hex::study::ladder::{Ladder, ladders};
use crate::hex::{Board, Cell, Color};

/// Where several fit, the first is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// The move joins the edges.
    Finish,
    /// It lies ahead of one of the player's ladders, off the cell that would push it.
    Escape,
    /// The solution pushes a ladder.
    Ladder,
    /// It blocks one of the opponent's ladders, or stands in its path.
    Defence,
    /// It wins by bridges alone, or mends one that was just entered.
    Bridge,
    /// It wins at once with a ziggurat or another small template, on which it stands.
    Template,
    /// It leaves two ways to finish that share no cell.
    DoubleThreat,
    /// It enters one of the opponent's bridges or templates.
    Intrusion,
    /// It stands between two of the opponent's chains.
    Cut,
    /// It touches no stone of the opponent's.
    Distance,
    /// None of the above.
    Reading,
}

impl Theme {
    pub const ALL: [Self; 11] = [
        Self::Finish,
        Self::Bridge,
        Self::Template,
        Self::DoubleThreat,
        Self::Cut,
        Self::Ladder,
        Self::Escape,
        Self::Defence,
        Self::Intrusion,
        Self::Distance,
        Self::Reading,
    ];

    /// Names it in the puzzle file and in the catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::Escape => "escape",
            Self::Ladder => "ladder",
            Self::Defence => "defence",
            Self::Bridge => "bridge",
            Self::Template => "template",
            Self::DoubleThreat => "double",
            Self::Intrusion => "intrusion",
            Self::Cut => "cut",
            Self::Distance => "distance",
            Self::Reading => "reading",
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::Finish | Self::Cut => "connecting",
            Self::Escape => "escapes",
            Self::Ladder => "ladders",
            Self::Defence => "breaking",
            Self::Bridge => "bridges",
            Self::Template => "ziggurat",
            Self::DoubleThreat => "double-threats",
            Self::Intrusion => "forcing-moves",
            Self::Distance => "distance",
            Self::Reading => "must-play",
        }
    }

    /// `line` is a solution, from the first move to the one that completes a plain connection.
    pub fn of(problem: &Problem, line: &[Cell]) -> Self {
        let (board, color, key) = (&problem.board, problem.to_move, line[0]);
        let (after, opponent) = (problem.board_after(&[key]), color.opponent());
        let links = plain_connection(&after, color);
        let is_template = |link: &Link| link.from == key && link.carrier.len() > 2;
        let is_cramping = |ladder: &Ladder| ladder.block == Some(key) || ladder.path.contains(&key);
        let touching = Vec::from_iter(stones_beside(board, key, opponent));
        if after.winner().is_some() {
            Self::Finish
        } else if ladders(board, color).iter().any(|ladder| is_ahead(board, ladder, key)) {
            Self::Escape
        } else if pushes_a_ladder(problem, line) {
            Self::Ladder
        } else if ladders(board, opponent).iter().any(is_cramping) {
            Self::Defence
        } else if mends_a_bridge(problem, key)
            || links.as_ref().is_some_and(|links| links.iter().all(|it| it.carrier.len() == 2))
        {
            Self::Bridge
        } else if links.as_ref().is_some_and(|links| links.iter().any(is_template)) {
            Self::Template
        } else if links.is_none() && has_two_finishes(&after, color, key) {
            Self::DoubleThreat
        } else if connections::links(board, opponent).iter().any(|it| it.carrier.contains(&key)) {
            Self::Intrusion
        } else if touching.iter().any(|&stone| !chain(board, touching[0]).contains(&stone)) {
            Self::Cut
        } else if touching.is_empty() {
            Self::Distance
        } else {
            Self::Reading
        }
    }
}

fn stones_beside(board: &Board, cell: Cell, color: Color) -> impl Iterator<Item = Cell> {
    board.neighbors(cell).filter(move |&other| board.get(other) == Some(color))
}

fn chain(board: &Board, stone: Cell) -> Vec<Cell> {
    super::chain::joined_to(board, vec![stone])
}

fn is_ahead(board: &Board, ladder: &Ladder, cell: Cell) -> bool {
    let is_beside = |&step: &Cell| step == cell || board.neighbors(step).any(|it| it == cell);
    let is_close = board.neighbors(ladder.head).any(|it| it == cell);
    !is_close && ladder.path[1..].iter().any(is_beside)
}

fn pushes_a_ladder(problem: &Problem, line: &[Cell]) -> bool {
    (0..line.len()).step_by(2).any(|turn| {
        let found = ladders(&problem.board_after(&line[..=turn]), problem.to_move);
        found.iter().any(|ladder| ladder.head == line[turn] && ladder.rungs > 1)
    })
}

fn mends_a_bridge(problem: &Problem, key: Cell) -> bool {
    problem.last.is_some_and(|last| {
        let mut before = problem.board;
        before.set(last, None).expect("the stone is on the board");
        connections::links(&before, problem.to_move).iter().any(|link| {
            matches!(link.to, End::Stone(_)) && [last, key].iter().all(|c| link.carrier.contains(c))
        })
    })
}

/// Whether two more stones would each make a plain connection, and one move cannot spoil both.
fn has_two_finishes(board: &Board, color: Color, key: Cell) -> bool {
    let is_near = |cell: &Cell| {
        cell.row().abs_diff(key.row()) <= 2 && cell.column().abs_diff(key.column()) <= 2
    };
    let finishes = Vec::from_iter(board.empty_cells().filter(is_near).filter_map(|cell| {
        let mut after = *board;
        after.place(cell, color).ok()?;
        Some((cell, plain_connection(&after, color)?))
    }));
    // A link that both of them use is safe on its own.
    let own_cells = |(cell, links): &(Cell, Vec<Link>), (_, shared): &(Cell, Vec<Link>)| {
        let own = links.iter().filter(|link| shared.iter().all(|it| it.carrier != link.carrier));
        Vec::from_iter(own.flat_map(|link| link.carrier.clone()).chain([*cell]))
    };
    let are_apart = |a, b| own_cells(a, b).iter().all(|cell| !own_cells(b, a).contains(cell));
    finishes.iter().any(|a| finishes.iter().any(|b| are_apart(a, b)))
}
