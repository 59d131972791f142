//! The point at which a puzzle counts as solved: a win that a player can see.

use crate::hex::engine::connections::{self, End, Link};
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

/// The third-row template is the largest that can be taken in at a glance.
const LARGEST_TEMPLATE: usize = 8;

/// Bridges and small edge templates that share no cell and, with a colour's stones, join its
/// edges. The list is empty if the stones alone do.
pub fn plain_connection(board: &Board, color: Color) -> Option<Vec<Link>> {
    if board.winner().is_some() {
        return (board.winner() == Some(color)).then(Vec::new);
    }
    let mut links = connections::links(board, color);
    links.retain(|link| link.carrier.len() <= LARGEST_TEMPLATE);
    links.order_by_key(|link| link.carrier.len());
    let mut walk = Walk { board, color, links: &links, used: Vec::new(), reached: Vec::new() };
    let on_near_edge = board.stones(color).filter(|&stone| color.depth(stone) == 0).collect();
    walk.onward(on_near_edge).then(|| walk.used.into_iter().cloned().collect())
}

/// A depth-first walk from the near edge.
struct Walk<'a> {
    board: &'a Board,
    color: Color,
    links: &'a [Link],
    used: Vec<&'a Link>,
    reached: Vec<Cell>,
}

impl Walk<'_> {
    /// Whether the far edge can be reached from the chains that hold some stones.
    fn onward(&mut self, stones: Vec<Cell>) -> bool {
        let chain = joined_to(self.board, stones);
        if chain.iter().any(|&stone| self.color.depth(stone) == self.board.size() - 1) {
            return true;
        }
        let reached_before = self.reached.len();
        self.reached.extend(&chain);
        for link in self.links {
            let overlaps = |used: &&Link| used.carrier.iter().any(|c| link.carrier.contains(c));
            let next = match link.to {
                _ if self.used.iter().any(overlaps) => continue,
                End::FarEdge if chain.contains(&link.from) => None,
                End::NearEdge if self.used.is_empty() => Some(link.from),
                End::Stone(other) if chain.contains(&link.from) => Some(other),
                End::Stone(other) if chain.contains(&other) => Some(link.from),
                _ => continue,
            };
            self.used.push(link);
            if next.is_none_or(|stone| !self.reached.contains(&stone) && self.onward(vec![stone])) {
                return true;
            }
            self.used.pop();
        }
        self.reached.truncate(reached_before);
        false
    }
}

/// Some stones, and all those of the same colour that are joined to them.
pub(in crate::hex::study) fn joined_to(board: &Board, mut stones: Vec<Cell>) -> Vec<Cell> {
    let mut next = 0;
    while let Some(&stone) = stones.get(next) {
        for neighbor in board.neighbors(stone) {
            if board.get(neighbor) == board.get(stone) && !stones.contains(&neighbor) {
                stones.push(neighbor);
            }
        }
        next += 1;
    }
    stones
}
