//! Turning a position into a puzzle: every move settled, and a solution worked out.

use sixfold::hex::Cell;
use sixfold::hex::engine::net::Net;
use sixfold::hex::engine::{Engine, Solution, connections};
use sixfold::hex::study::puzzle::{Problem, Puzzle, Theme, plain_connection};

use super::difficulty;

/// The most visits spent on one proof. A phone must be able to repeat it while the player waits.
const PROOF_VISITS: u32 = 300;
/// At most this many first moves may win.
const MOST_WINS: usize = 3;
/// The most moves that a player should need.
const LONGEST: usize = 9;

/// An engine on the levels' frozen net, so that no puzzle changes with Master's.
pub struct Prover {
    pub engine: Engine,
}

impl Prover {
    pub fn new() -> Self {
        Self { engine: Engine::with_net(&Net::of_levels(), 1) }
    }

    fn solve(&mut self, problem: &Problem, path: &[Cell]) -> Option<Solution> {
        let (board, mover) = (problem.board_after(path), problem.mover_after(path));
        self.engine.solve(&board, mover, PROOF_VISITS, &mut || false)
    }

    /// `None` if the position would make a poor puzzle, or a proof is out of reach.
    pub fn puzzle(&mut self, id: u32, problem: Problem) -> Option<Puzzle> {
        let wins = self.wins(&problem)?;
        let lines = wins.iter().filter_map(|&first| self.line(&problem, first));
        let line = lines.min_by_key(Vec::len)?;
        let rating = difficulty::rating(&problem, &wins, &line);
        Some(Puzzle { id, theme: Theme::of(&problem, &line), problem, rating, wins, line })
    }

    /// A move outside the must-play region is known to lose, and each one inside it is proven.
    fn wins(&mut self, problem: &Problem) -> Option<Vec<Cell>> {
        let mut wins = Vec::new();
        for cell in connections::must_play(&problem.board, problem.to_move)? {
            if self.solve(problem, &[cell])?.winner == problem.to_move {
                wins.push(cell);
            }
            if wins.len() > MOST_WINS {
                return None;
            }
        }
        Some(wins)
    }

    /// Play from `first` on, against the most stubborn defence.
    fn line(&mut self, problem: &Problem, first: Cell) -> Option<Vec<Cell>> {
        let solver = problem.to_move;
        let is_solved = |path: &[Cell]| plain_connection(&problem.board_after(path), solver);
        let mut line = vec![first];
        for _ in 0..LONGEST {
            if is_solved(&line).is_some() {
                return Some(line);
            }
            line.push(self.solve(problem, &line)?.best?);
            let (board, proven) = (problem.board_after(&line), self.solve(problem, &line)?.best?);
            let analysis = self.engine.analyze(&board, solver, 0, &mut || false, &mut |_| {});
            let mut wins = analysis.candidates.iter().map(|candidate| candidate.cell);
            let finisher = wins.find(|&cell| is_solved(&[&line[..], &[cell]].concat()).is_some());
            line.push(finisher.unwrap_or(proven));
        }
        None
    }
}
