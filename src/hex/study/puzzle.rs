//! Puzzles: positions from the engine's own games in which few moves win. `sixfold-lab puzzles`
//! mines them.

mod attempt;
pub(super) mod chain;
mod check;
mod problem;
mod theme;

use std::fmt;
use std::sync::LazyLock;

pub use attempt::{Attempt, Status};
pub use chain::plain_connection;
pub use check::Flaw;
pub use problem::{NotAProblem, Problem};
pub use theme::Theme;

use crate::hex::Cell;
use crate::order::Order;

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/puzzles.txt").lines();
    lines.map(|line| Puzzle::read(line).expect("the embedded puzzles are valid")).collect()
});

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Beginner,
    Improver,
    Advanced,
    Master,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Improver, Self::Advanced, Self::Master];

    pub const fn of(rating: u16) -> Self {
        match rating {
            ..900 => Self::Beginner,
            900..1300 => Self::Improver,
            1300..1700 => Self::Advanced,
            1700.. => Self::Master,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Names it in saved progress and in links, so it never changes.
    pub id: u32,
    pub problem: Problem,
    pub theme: Theme,
    /// How hard it is, on the scale of the player's puzzle rating.
    pub rating: u16,
    /// Every winning move.
    pub wins: Vec<Cell>,
    /// A solution against stubborn defence, up to the move that makes a plain connection.
    pub line: Vec<Cell>,
}

impl Puzzle {
    /// The shipped puzzles, easiest first. They are read at the first call.
    pub fn all() -> &'static [Self] {
        &SHIPPED
    }

    pub fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().iter().find(|puzzle| puzzle.id == id)
    }

    pub fn of_grade(grade: Grade) -> &'static [Self] {
        let up_to = &Self::all()[..Self::all().partition_point(|it| it.grade() <= grade)];
        &up_to[up_to.partition_point(|it| it.grade() < grade)..]
    }

    /// The same for everyone on a given day. None repeats until all its grade have had their turn.
    pub fn daily(day: i32, grade: Grade) -> &'static Self {
        let mut pool = Vec::from_iter(Self::of_grade(grade));
        let place = day.rem_euclid(pool.len() as i32) as usize;
        pool.order_by_key(|puzzle| puzzle.id);
        pool[place]
    }

    pub const fn grade(&self) -> Grade {
        Grade::of(self.rating)
    }

    /// The player's moves in the solution.
    pub const fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    pub fn attempt(&'static self) -> Attempt {
        Attempt::new(self.problem, &self.wins, &self.line)
    }

    /// Reads a line of the puzzle file, as `Display` writes it.
    pub fn read(line: &str) -> Option<Self> {
        let [id, rating, theme, problem, wins, solution] = Vec::from_iter(line.split(' '))[..]
        else {
            return None;
        };
        let cells =
            |names: &str| names.split(',').map(|name| name.parse().ok()).collect::<Option<_>>();
        Some(Self {
            id: u32::from_str_radix(id, 16).ok()?,
            problem: problem.parse().ok()?,
            theme: Theme::ALL.into_iter().find(|it| it.name() == theme)?,
            rating: rating.parse().ok()?,
            wins: cells(wins)?,
            line: cells(solution)?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, problem, theme, rating, wins, line } = self;
        let list = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(",");
        write!(f, "{id:08x} {rating} {} {problem} {} {}", theme.name(), list(wins), list(line))
    }
}
