//! Which of a colour's stones and edges hang together, and what one more stone would join.

use crate::hex::engine::connections::{self, End, Link};
use crate::hex::{Board, Cell, Color};

/// A link that needs more cells than this is too loose for a player to see.
const LARGEST_TIE: usize = 12;

/// A colour's stones and edges, sorted into the parts that links hold together.
pub struct Parts {
    parts: Vec<Vec<End>>,
}

impl Parts {
    pub fn of(board: &Board, color: Color) -> Self {
        let mut parts = Self { parts: Vec::new() };
        for stone in board.stones(color) {
            contacts(board, color, stone).for_each(|other| parts.join(End::Stone(stone), other));
        }
        for Link { from, to, .. } in connections::links(board, color) {
            parts.join(End::Stone(from), to);
        }
        parts
    }

    pub fn are_joined(&self, one: End, other: End) -> bool {
        one == other || self.parts.iter().any(|part| part.contains(&one) && part.contains(&other))
    }

    fn join(&mut self, one: End, other: End) {
        let touched =
            self.parts.extract_if(.., |part| part.contains(&one) || part.contains(&other));
        let mut joined: Vec<_> =
            touched.flatten().filter(|&end| end != one && end != other).collect();
        joined.extend([one, other]);
        self.parts.push(joined);
    }
}

/// The smallest link between two parts that a stone on an empty cell would make.
pub fn tie(board: &Board, color: Color, cell: Cell) -> Option<Link> {
    let (parts, board) = (Parts::of(board, color), with_stone(board, cell, color));
    let chain = chain(&board, cell);
    let mut arms: Vec<_> = contacts(&board, color, cell).map(|end| (end, Vec::new())).collect();
    for Link { from, to, carrier, .. } in connections::links(&board, color) {
        if chain.contains(&from) {
            arms.push((to, carrier));
        } else if matches!(to, End::Stone(stone) if chain.contains(&stone)) {
            arms.push((End::Stone(from), carrier));
        }
    }
    let pairs = arms.iter().flat_map(|one| arms.iter().map(move |other| (one, other)));
    let ties = pairs.filter_map(|((start, one), (to, other))| {
        let End::Stone(from) = *start else { return None };
        let is_tie = !parts.are_joined(*start, *to) && !one.iter().any(|cell| other.contains(cell));
        is_tie.then(|| Link { color, from, to: *to, carrier: [&one[..], other].concat() })
    });
    ties.filter(|link| link.carrier.len() <= LARGEST_TIE).min_by_key(|link| link.carrier.len())
}

/// The stones that touch a stone, directly or through one another.
fn chain(board: &Board, stone: Cell) -> Vec<Cell> {
    let (mut chain, mut seen) = (vec![stone], 0);
    while let Some(&cell) = chain.get(seen) {
        let is_new = |next: &Cell| board.get(*next) == board.get(stone) && !chain.contains(next);
        chain.extend(Vec::from_iter(board.neighbors(cell).filter(is_new)));
        seen += 1;
    }
    chain
}

pub fn with_stone(board: &Board, cell: Cell, color: Color) -> Board {
    let mut board = *board;
    board.set(cell, Some(color)).expect("the cell is on the board");
    board
}

/// The stones and edges of a colour that a cell touches.
fn contacts(board: &Board, color: Color, cell: Cell) -> impl Iterator<Item = End> {
    let line = if color == Color::Red { cell.row() } else { cell.column() };
    let edges = [(0, End::NearEdge), (board.size() - 1, End::FarEdge)];
    let edges = edges.into_iter().filter(move |&(at, _)| at == line).map(|(_, edge)| edge);
    let stones = board.neighbors(cell).filter(move |&next| board.get(next) == Some(color));
    stones.map(End::Stone).chain(edges)
}
