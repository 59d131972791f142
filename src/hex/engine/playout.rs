//! Tree search over random playouts, with no net and no knowledge but the bridge.
//!
//! It is the fixed yardstick that the net's search is measured against, so its behaviour should
//! not change.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::grid::DIRECTIONS;
use crate::hex::{Board, Cell, Color};

/// The side of the largest board with a border of one cell all round.
const WIDTH: usize = *Board::SIZES.end() as usize + 2;
/// Playouts through a leaf before it gets children.
const EXPAND_AFTER: f32 = 8.0;
/// The tree stops growing at about 50 MB.
const MAX_NODES: usize = 1_500_000;
/// The squared error expected of the all-moves-as-first estimate; more makes it fade sooner.
const RAVE_BIAS: f32 = 0.001;
/// Even games credited to a new move, so that one early loss does not bury it.
const PRIOR_GAMES: f32 = 8.0;

/// The best move after `playouts` playouts, or fewer if `stop` says so; `None` if the board has
/// a winner.
pub fn best_move(
    board: &Board,
    to_move: Color,
    playouts: u32,
    seed: u64,
    stop: &mut dyn FnMut() -> bool,
) -> Option<Cell> {
    if board.winner().is_some() {
        return None;
    }
    let field = Field::new(board);
    // Playouts run to a full board, so they cannot tell winning now from winning later.
    let connects = |color| board.empty_cells().find(|&cell| field.connects_with(cell, color));
    connects(to_move).or_else(|| connects(to_move.opponent())).or_else(|| {
        let mut search = Search::new(field.clone(), to_move, seed);
        for _ in (0..playouts).take_while(|_| !stop()) {
            search.simulate();
        }
        search.most_visited()
    })
}

/// An index into a [`Field`].
type Point = usize;

fn point_of(cell: Cell) -> Point {
    (usize::from(cell.row()) + 1) * WIDTH + usize::from(cell.column()) + 1
}

fn cell_of(point: Point) -> Cell {
    Cell::new((point % WIDTH - 1) as u8, (point / WIDTH - 1) as u8)
}

/// The six neighbours of a point on the board, clockwise.
fn ring(point: Point) -> [Point; 6] {
    let step = |(across, down)| isize::from(down) * WIDTH as isize + isize::from(across);
    DIRECTIONS.map(|direction: (i8, i8)| point.wrapping_add_signed(step(direction)))
}

/// A board laid out for speed. Its border holds stones, so a link to an edge is a bridge too.
#[derive(Clone)]
struct Field {
    size: usize,
    stones: [Option<Color>; WIDTH * WIDTH],
    /// The first `empty_count` entries are the empty points, in no order.
    empty: [u16; WIDTH * WIDTH],
    empty_count: usize,
    /// Where each empty point is in `empty`.
    slot: [u16; WIDTH * WIDTH],
}

impl Field {
    fn new(board: &Board) -> Self {
        let size = usize::from(board.size());
        let mut field =
            Self { size, stones: [None; _], empty: [0; _], empty_count: 0, slot: [0; _] };
        for along in 0..=size + 1 {
            for side in [0, size + 1] {
                field.stones[along * WIDTH + side] = Some(Color::Blue);
                field.stones[side * WIDTH + along] = Some(Color::Red);
            }
        }
        for cell in board.cells() {
            field.stones[point_of(cell)] = board.get(cell);
        }
        for point in board.empty_cells().map(point_of) {
            field.empty[field.empty_count] = point as u16;
            field.slot[point] = field.empty_count as u16;
            field.empty_count += 1;
        }
        field
    }

    fn place(&mut self, point: Point, color: Color) {
        self.stones[point] = Some(color);
        self.empty_count -= 1;
        let (slot, moved) = (self.slot[point], self.empty[self.empty_count]);
        self.empty[usize::from(slot)] = moved;
        self.slot[usize::from(moved)] = slot;
    }

    /// The other half of a bridge of `color` that the stone on `intruder` has entered.
    fn bridge_to_save(&self, intruder: Point, color: Color, first_look: usize) -> Option<Point> {
        let ring = ring(intruder);
        let mask = |stone| {
            let bits =
                (0..6).fold(0u32, |bits, i| bits | u32::from(self.stones[ring[i]] == stone) << i);
            bits | bits << 6 | bits << 12
        };
        let own = mask(Some(color));
        let gaps = (mask(None) & own << 1 & own >> 1) >> (first_look + 1);
        (gaps != 0).then(|| ring[(gaps.trailing_zeros() as usize + first_look + 1) % 6])
    }

    /// Fills the board at random, saving bridges, and returns the winner.
    fn play_out(
        &mut self,
        mut color: Color,
        mut last: Point,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Color {
        while self.empty_count > 0 {
            let pick = rng.random_range(0..6 * self.empty_count as u32) as usize;
            last =
                self.bridge_to_save(last, color, pick % 6).unwrap_or(self.empty[pick / 6].into());
            self.place(last, color);
            color = color.opponent();
        }
        if self.connects(Color::Red) { Color::Red } else { Color::Blue }
    }

    fn connects_with(&self, cell: Cell, color: Color) -> bool {
        let mut field = self.clone();
        field.place(point_of(cell), color);
        field.connects(color)
    }

    /// Walks the rim of the stones joined to `color`'s first edge, from the corner at `a1`, with
    /// them on one hand. It comes out at the far edge if they reach it.
    fn connects(&self, color: Color) -> bool {
        let (along, away) = match color {
            Color::Red => (1, WIDTH),
            Color::Blue => (WIDTH, 1),
        };
        let (mut inside, mut outside, mut behind) = (along, away, 0);
        loop {
            let ahead = inside + outside - behind;
            let (column, row) = (ahead % WIDTH, ahead / WIDTH);
            let (depth, breadth) = if color == Color::Red { (row, column) } else { (column, row) };
            if depth > self.size || breadth > self.size {
                return depth > self.size;
            }
            let side = if self.stones[ahead] == Some(color) { &mut inside } else { &mut outside };
            behind = std::mem::replace(side, ahead);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: f32,
    games: f32,
}

impl Tally {
    fn add(&mut self, won: bool) {
        self.wins += f32::from(won);
        self.games += 1.0;
    }
}

/// A move, scored for the side that plays it.
struct Node {
    point: Point,
    direct: Tally,
    /// Playouts in which the same side took this point at any later time.
    all_moves: Tally,
    children: Range<u32>,
}

impl Node {
    fn new(point: Point) -> Self {
        let all_moves = Tally { wins: PRIOR_GAMES / 2.0, games: PRIOR_GAMES };
        Self { point, direct: Tally::default(), all_moves, children: 0..0 }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    /// Both tallies pooled, the plentiful but biased one counting for a bounded number of games.
    fn value(&self) -> f32 {
        let weight = 1.0 / (1.0 + RAVE_BIAS * self.all_moves.games);
        (self.direct.wins + weight * self.all_moves.wins)
            / (self.direct.games + weight * self.all_moves.games)
    }
}

struct Search {
    field: Field,
    to_move: Color,
    /// The root comes first.
    nodes: Vec<Node>,
    path: Vec<usize>,
    rng: Xoshiro256PlusPlus,
}

impl Search {
    fn new(field: Field, to_move: Color, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut search = Self {
            field: field.clone(),
            to_move,
            nodes: vec![Node::new(0)],
            path: Vec::new(),
            rng,
        };
        search.expand(0, &field);
        search
    }

    fn expand(&mut self, parent: usize, field: &Field) {
        let first = self.nodes.len() as u32;
        let points = &field.empty[..field.empty_count];
        self.nodes.extend(points.iter().map(|&point| Node::new(point.into())));
        self.nodes[parent].children = first..self.nodes.len() as u32;
    }

    fn best_child(&self, parent: usize, score: impl Fn(&Node) -> f32) -> Option<usize> {
        let scored = self.nodes[parent].children().map(|child| (score(&self.nodes[child]), child));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }

    fn most_visited(&self) -> Option<Cell> {
        let best = self.best_child(0, |node| node.direct.games + node.value())?;
        Some(cell_of(self.nodes[best].point))
    }

    fn simulate(&mut self) {
        let (mut field, mut color, mut leaf) = (self.field.clone(), self.to_move, 0);
        self.path.clear();
        while let Some(child) = self.best_child(leaf, Node::value) {
            field.place(self.nodes[child].point, color);
            self.path.push(child);
            (color, leaf) = (color.opponent(), child);
        }
        if self.nodes[leaf].direct.games >= EXPAND_AFTER && self.nodes.len() < MAX_NODES {
            self.expand(leaf, &field);
        }
        let winner = field.play_out(color, self.nodes[leaf].point, &mut self.rng);
        self.record(&field, winner);
    }

    fn record(&mut self, filled: &Field, winner: Color) {
        let (mut parent, mut color) = (0, self.to_move);
        for &chosen in &self.path {
            let siblings = self.nodes[parent].children();
            for node in &mut self.nodes[siblings] {
                let taken = f32::from(filled.stones[node.point] == Some(color));
                node.all_moves.games += taken;
                node.all_moves.wins += taken * f32::from(color == winner);
            }
            self.nodes[chosen].direct.add(color == winner);
            (parent, color) = (chosen, color.opponent());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(size: u8, red: &str, blue: &str) -> Board {
        let mut board = Board::new(size).unwrap();
        for (color, cells) in [(Color::Red, red), (Color::Blue, blue)] {
            for name in cells.split_whitespace() {
                board.place(name.parse().unwrap(), color).unwrap();
            }
        }
        board
    }

    fn best(board: &Board, to_move: Color, playouts: u32) -> Option<String> {
        best_move(board, to_move, playouts, 1, &mut || false).map(|cell| cell.to_string())
    }

    #[test]
    fn the_rim_walk_agrees_with_the_rules() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for size in Board::SIZES.cycle().take(600) {
            let mut board = Board::new(size).unwrap();
            for cell in board.cells() {
                let color = Color::BOTH[rng.random_range(0..2)];
                board.set(cell, rng.random_bool(0.9).then_some(color)).unwrap();
            }
            let field = Field::new(&board);
            let winner = Color::BOTH.into_iter().find(|&color| field.connects(color));
            assert_eq!(winner, board.winner(), "{board:?}");
        }
    }

    #[test]
    fn playouts_save_bridges_between_stones_and_to_an_edge() {
        let field = Field::new(&board(7, "c2 d3", "d2 c1"));
        for first_look in 0..6 {
            let answer = |name: &str| {
                let intruder = point_of(name.parse().unwrap());
                let saved = field.bridge_to_save(intruder, Color::Red, first_look);
                saved.map(|point| cell_of(point).to_string())
            };
            assert_eq!(answer("d2").as_deref(), Some("c3"));
            assert_eq!(answer("c1").as_deref(), Some("d1"));
            assert_eq!(answer("f5"), None);
        }
    }

    #[test]
    fn it_wins_at_once_and_has_no_move_afterwards() {
        assert_eq!(best(&board(5, "c1 c2 c4 c5", "a1"), Color::Red, 0).unwrap(), "c3");
        assert_eq!(best(&board(5, "c1 c2 c3 c4 c5", ""), Color::Blue, 100), None);
    }

    #[test]
    fn it_finds_the_only_move_that_keeps_a_connection() {
        let board = board(5, "d2 c4", "c3 b3 a3 e3 e2");
        assert_eq!(best(&board, Color::Red, 2000).unwrap(), "d3");
    }
}
