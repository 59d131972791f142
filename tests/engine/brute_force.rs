//! A plain game-tree search that shares no code with the engine.

use std::collections::HashMap;

use sixfold::hex::{Board, Cell, Color};

/// A fight to join two sets of cells, played out on some of the empty cells.
pub struct Fight {
    /// For each cell of the arena, the arena cells that it touches, directly or through stones.
    touches: Vec<u32>,
    at_start: u32,
    at_goal: u32,
    joined_already: bool,
    known: HashMap<(u32, u32), bool>,
    wins: HashMap<(u32, u32, u32), Option<u32>>,
}

impl Fight {
    pub fn new(board: &Board, color: Color, start: &[Cell], goal: &[Cell], arena: &[Cell]) -> Self {
        // The given cells, and whatever touches the stones among and joined to them.
        let reach = |from: &[Cell]| {
            let mut reached = from.to_vec();
            let mut next = 0;
            while let Some(&cell) = reached.get(next) {
                if board.get(cell) == Some(color) {
                    let fresh: Vec<_> =
                        board.neighbors(cell).filter(|n| !reached.contains(n)).collect();
                    reached.extend(fresh);
                }
                next += 1;
            }
            reached
        };
        let mask = |cells: Vec<Cell>| {
            (0..).zip(arena).filter(|(_, cell)| cells.contains(cell)).map(|(bit, _)| 1 << bit).sum()
        };
        let neighbors = |&cell: &Cell| board.neighbors(cell).collect::<Vec<_>>();
        Self {
            touches: arena.iter().map(|cell| mask(reach(&neighbors(cell)))).collect(),
            at_start: mask(reach(start)),
            at_goal: mask(reach(goal)),
            joined_already: reach(start)
                .iter()
                .any(|&cell| goal.contains(&cell) && board.get(cell) == Some(color)),
            known: HashMap::new(),
            wins: HashMap::new(),
        }
    }

    fn joins(&self, held: u32) -> bool {
        let (mut reached, mut frontier) = (0, self.at_start & held);
        while frontier != 0 {
            let bit = frontier.trailing_zeros();
            reached |= 1 << bit;
            frontier = (frontier | self.touches[bit as usize] & held) & !reached;
        }
        self.joined_already || reached & self.at_goal != 0
    }

    pub fn joiner_wins(&mut self, joiner_moves: bool) -> bool {
        self.search(0, self.arena(), joiner_moves)
    }

    /// `joiner_wins(false)` for arenas too large to exhaust. Short wins are looked for first.
    pub fn joiner_holds(&mut self) -> bool {
        let most = self.touches.len().div_ceil(2) as u32;
        (0..=most).any(|stones| self.win_within(0, self.arena(), stones).is_some())
    }

    /// The cells that the joiner uses to win with so many stones, moving second. A cut outside
    /// the cells of a win already found loses to that same win, and is not tried.
    fn win_within(&mut self, held: u32, free: u32, stones: u32) -> Option<u32> {
        if self.joins(held) {
            return Some(0);
        }
        if stones == 0 || !self.joins(held | free) {
            return None;
        }
        if let Some(&known) = self.wins.get(&(held, free, stones)) {
            return known;
        }
        let (mut cuts, mut used) = (free, Some(0));
        while let Some(so_far) = used.filter(|_| cuts != 0) {
            let rest = free ^ 1 << cuts.trailing_zeros();
            let mut replies = (0..32).map(|bit| 1 << bit).filter(|bit| rest & bit != 0);
            let win = replies
                .find_map(|bit| Some(bit | self.win_within(held | bit, rest ^ bit, stones - 1)?));
            cuts &= win.unwrap_or(0);
            used = win.map(|win| win | so_far);
        }
        self.wins.insert((held, free, stones), used);
        used
    }

    fn arena(&self) -> u32 {
        (1 << self.touches.len()) - 1
    }

    fn search(&mut self, held: u32, free: u32, joiner_moves: bool) -> bool {
        if self.joins(held) || !self.joins(held | free) {
            return self.joins(held);
        }
        let key = (held | u32::from(joiner_moves) << 31, free);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut moves = (0..self.touches.len()).map(|bit| 1 << bit).filter(|bit| free & bit != 0);
        let wins = match joiner_moves {
            true => moves.any(|bit| self.search(held | bit, free ^ bit, false)),
            false => moves.all(|bit| self.search(held, free ^ bit, true)),
        };
        self.known.insert(key, wins);
        wins
    }
}

/// The cells along a colour's edge at a depth of 0 or `size - 1`.
pub fn edge(board: &Board, color: Color, depth: u8) -> Vec<Cell> {
    let at = |cell: &Cell| if color == Color::Red { cell.row() } else { cell.column() };
    board.cells().filter(|cell| at(cell) == depth).collect()
}

pub fn winner(board: &Board, to_move: Color) -> Color {
    let [top, bottom] = [0, board.size() - 1].map(|depth| edge(board, Color::Red, depth));
    let arena: Vec<_> = board.empty_cells().collect();
    let mut fight = Fight::new(board, Color::Red, &top, &bottom, &arena);
    if fight.joiner_wins(to_move == Color::Red) { Color::Red } else { Color::Blue }
}
