//! Puzzles: positions from the engine's own games in which few moves win, with what their proofs
//! found. `sixfold-lab puzzles` mines them.

mod attempt;
mod chain;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use attempt::{Attempt, Status};
pub use chain::plain_connection;
use nanoserde::{DeJson, SerJson};

use crate::hex::{Board, Cell, Color};

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/puzzles.jsonl").lines();
    lines.map(|line| Puzzle::from_json(line).expect("the embedded puzzles are valid")).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Beginner,
    Improver,
    Advanced,
    /// The net's first instinct is wrong.
    Master,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Improver, Self::Advanced, Self::Master];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Improver => "Improver",
            Self::Advanced => "Advanced",
            Self::Master => "Master",
        }
    }
}

/// All that is known at one of the solver's turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The moves since the puzzle's start.
    pub path: Vec<Cell>,
    /// Every winning move, with the most stubborn defence to it.
    pub wins: BTreeMap<Cell, Cell>,
    /// Losing moves with their refutations. Those left out ignore a threat, and the connections
    /// refute them without a search.
    pub losses: BTreeMap<Cell, Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grade: Grade,
    /// The visits that the proof took.
    pub effort: u32,
    /// The solver's moves to a plain connection against the most stubborn defence.
    pub length: u32,
    pub board: Board,
    /// The game so far, Red first.
    pub moves: Vec<Cell>,
    /// The start comes first.
    pub findings: Vec<Findings>,
}

impl Puzzle {
    /// The shipped puzzles, easiest first.
    pub fn all() -> &'static [Self] {
        &SHIPPED
    }

    pub fn of_grade(grade: Grade) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(move |puzzle| puzzle.grade == grade)
    }

    /// The same for everyone on a given day. None repeats until all have had their turn.
    pub fn daily(day: i32) -> &'static Self {
        let mut pool: Vec<_> = Self::all().iter().filter(|p| p.grade > Grade::Beginner).collect();
        pool.sort_by_cached_key(|puzzle| puzzle.id());
        pool[day.rem_euclid(pool.len() as i32) as usize]
    }

    pub fn solver(&self) -> Color {
        self.mover_after(&[])
    }

    /// Whose turn it is after some more moves.
    pub fn mover_after(&self, path: &[Cell]) -> Color {
        Color::BOTH[(self.moves.len() + path.len()) % 2]
    }

    /// The board after some more moves, which must be legal.
    pub fn board_after(&self, path: &[Cell]) -> Board {
        let mut board = self.board;
        for (index, &cell) in path.iter().enumerate() {
            board.place(cell, self.mover_after(&path[..index])).expect("the path is legal");
        }
        board
    }

    /// Names the position in saved progress, whatever its grade or place in the set (FNV-1a).
    pub fn id(&self) -> u32 {
        const OFFSET: u32 = 0x811c_9dc5;
        const PRIME: u32 = 0x0100_0193;
        let cells = self.moves.iter().flat_map(|cell| [cell.column(), cell.row()]);
        let bytes = cells.chain([self.board.size()]);
        bytes.fold(OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
    }

    /// Equal for puzzles that differ only by a half turn, or by mirroring with colours exchanged.
    pub fn canonical(&self) -> (u8, [Vec<Cell>; 2]) {
        let (size, solver) = (self.board.size(), self.solver());
        let view = |turned: bool| {
            [solver, solver.opponent()].map(|color| {
                let orient = |cell: Cell| {
                    let cell = if solver == Color::Red { cell } else { cell.transposed() };
                    let opposite = Cell::new(size - 1 - cell.column(), size - 1 - cell.row());
                    if turned { opposite } else { cell }
                };
                let mut stones: Vec<_> = self.board.stones(color).map(orient).collect();
                stones.sort();
                stones
            })
        };
        (size, view(false).min(view(true)))
    }

    /// Reads one line of the puzzle file, which must come from [`Self::to_json`].
    pub fn from_json(line: &str) -> Option<Self> {
        let stored = Stored::deserialize_json(line).ok()?;
        let moves = cells(&stored.moves)?;
        let mut board = Board::new(stored.size).ok()?;
        for (&cell, color) in moves.iter().zip(Color::BOTH.into_iter().cycle()) {
            board.place(cell, color).ok()?;
        }
        let pairs = |text| Some(cells(text)?.chunks_exact(2).map(|p| (p[0], p[1])).collect());
        let findings = stored.findings.iter().map(|StoredFindings { path, wins, losses }| {
            Some(Findings { path: cells(path)?, wins: pairs(wins)?, losses: pairs(losses)? })
        });
        Some(Self {
            grade: Grade::ALL.into_iter().find(|grade| grade.name() == stored.grade)?,
            effort: stored.effort,
            length: stored.length,
            board,
            moves,
            findings: findings.collect::<Option<_>>()?,
        })
    }

    pub fn to_json(&self) -> String {
        let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        let pairs = |pairs: &BTreeMap<Cell, Cell>| {
            pairs
                .iter()
                .map(|(cell, reply)| format!("{cell}:{reply}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let findings = self.findings.iter().map(|Findings { path, wins, losses }| StoredFindings {
            path: list(path),
            wins: pairs(wins),
            losses: pairs(losses),
        });
        let stored = Stored {
            grade: self.grade.name().into(),
            effort: self.effort,
            length: self.length,
            size: self.board.size(),
            moves: list(&self.moves),
            findings: findings.collect(),
        };
        stored.serialize_json()
    }
}

#[derive(DeJson, SerJson)]
struct Stored {
    grade: String,
    effort: u32,
    length: u32,
    size: u8,
    moves: String,
    findings: Vec<StoredFindings>,
}

#[derive(DeJson, SerJson)]
struct StoredFindings {
    path: String,
    wins: String,
    losses: String,
}

fn cells(text: &str) -> Option<Vec<Cell>> {
    text.split([' ', ':']).filter(|name| !name.is_empty()).map(|name| name.parse().ok()).collect()
}
