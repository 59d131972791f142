//! What was played from a position in the library's games.
//!
//! A game counts however it reached the position: in any order of moves, turned by half a circle,
//! and with either kind of swap or none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Catalogue, Library, Summary};
use crate::hex::{Board, Cell, Color, Position, Seat};
use crate::order::Order;
use crate::player::GameId;

/// Whose games count. With no name, everyone's do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Whose {
    /// A whole name in either case, or else part of one.
    pub name: String,
    /// The colour that they hold on the board shown. On an empty board, Red is whoever opened.
    pub color: Option<Color>,
}

/// Results for the colour to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Precedents {
    /// The newest first, each with the number of the move that reached the position.
    pub games: Vec<(GameId, usize)>,
    /// In how many of them the first stone was swapped.
    pub swapped: usize,
    /// The commonest first. Moves that a half turn makes alike are one.
    pub moves: Vec<(Cell, Tally)>,
}

/// A position as the games' lines are kept: with Red as the colour that opened.
struct Sought {
    board: Board,
    stones: usize,
    is_mirrored: bool,
}

impl Precedents {
    pub fn find(
        position: &Position,
        whose: &Whose,
        catalogue: &Catalogue,
        library: &Library,
    ) -> Self {
        let (board, mut found) = (position.board(), Self::default());
        let Some(mover) = position.to_move() else { return found };
        let sought = Sought::new(board, mover);
        let games = || catalogue.summaries(library).filter(|(_, kept, _)| !kept.is_study);
        let name = whose.name.trim().to_lowercase();
        let has_name = |game: &Summary| Color::BOTH.iter().any(|&c| game.lowered_name(c) == name);
        let is_whole = !name.is_empty() && games().any(|(.., game)| has_name(game));
        let is_symmetric = is_symmetric(board);
        let mut moves = BTreeMap::<Cell, Tally>::new();
        for (id, _, game) in games() {
            let Some(is_turned) = sought.place_in(game) else { continue };
            let is_theirs = |color| {
                let player = game.lowered_name(sought.holder(color, game));
                if is_whole { player == name } else { player.contains(&name) }
            };
            let colors = whose.color.as_ref().map_or(&Color::BOTH[..], std::slice::from_ref);
            if !name.is_empty() && !colors.iter().copied().any(is_theirs) {
                continue;
            }
            let swap = usize::from(game.line.is_swapped);
            found.games.push((id, sought.stones + if sought.stones > 1 { swap } else { 0 }));
            found.swapped += swap;
            let Some(&next) = game.line.stones.get(sought.stones) else { continue };
            let next = sought.shown(next, is_turned);
            let next = if is_symmetric { next.min(turned(board, next)) } else { next };
            let winner = game.end.outcome().map(|outcome| outcome.winner);
            let has_won = winner.map(|winner| winner == sought.in_record(mover, game));
            let tally = moves.entry(next).or_default();
            tally.games += 1;
            tally.won += usize::from(has_won == Some(true));
            tally.lost += usize::from(has_won == Some(false));
        }
        found.moves = Vec::from_iter(moves);
        found.moves.order_by_key(|(_, tally)| Reverse((tally.games, tally.won)));
        found
    }

    /// The cell under which a move is counted.
    pub fn merged(board: &Board, cell: Cell) -> Cell {
        if is_symmetric(board) { cell.min(turned(board, cell)) } else { cell }
    }
}

impl Sought {
    fn new(board: &Board, mover: Color) -> Self {
        let stones = Color::BOTH.iter().map(|&color| board.stones(color).count()).sum::<usize>();
        Self { board: *board, stones, is_mirrored: mover != Color::BOTH[stones % 2] }
    }

    /// If a game passes through this position, whether it does so turned by half a circle.
    fn place_in(&self, game: &Summary) -> Option<bool> {
        let line = &game.line.stones;
        let is_alike = game.end.board().size() == self.board.size() && !line.is_empty();
        let opening = line.get(..self.stones).filter(|_| is_alike)?;
        [false, true].into_iter().find(|&is_turned| {
            opening.iter().zip(usize::from(self.is_mirrored)..).all(|(&cell, turn)| {
                self.board.get(self.shown(cell, is_turned)) == Some(Color::BOTH[turn % 2])
            })
        })
    }

    /// Where a stone of a game's line lies on the board shown.
    fn shown(&self, cell: Cell, is_turned: bool) -> Cell {
        let cell = if self.is_mirrored { cell.transposed() } else { cell };
        if is_turned { turned(&self.board, cell) } else { cell }
    }

    /// What a game's record calls the stones that are shown in a colour.
    fn in_record(&self, color: Color, game: &Summary) -> Color {
        if self.is_mirrored == game.line.is_mirrored { color } else { color.opponent() }
    }

    /// The colour under which a game's record names the holder of a colour shown.
    fn holder(&self, color: Color, game: &Summary) -> Color {
        match (self.stones, color) {
            (0, Color::Red) => game.end.color_of(Seat::First),
            (0, Color::Blue) => game.end.color_of(Seat::Second),
            _ => self.in_record(color, game),
        }
    }
}

const fn turned(board: &Board, cell: Cell) -> Cell {
    let last = board.size() - 1;
    Cell::new(last - cell.column(), last - cell.row())
}

fn is_symmetric(board: &Board) -> bool {
    board.cells().all(|cell| board.get(cell) == board.get(turned(board, cell)))
}
