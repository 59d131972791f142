//! Turning a position into a puzzle: every move settled, and the defence worked out.

use std::collections::VecDeque;

use sixfold::hex::engine::{Engine, Solution, connections};
use sixfold::hex::study::puzzle::{Findings, Grade, Puzzle, plain_connection};
use sixfold::hex::{Board, Cell, Color};

/// The most visits spent on one proof.
const PROOF_VISITS: u32 = 1000;
/// The most cells that a threat may leave worth proving.
const LARGEST_REGION: usize = 30;
/// At most this many first moves may win.
const MOST_WINS: usize = 3;
/// The most turns of one puzzle whose findings are shipped.
const MOST_FINDINGS: usize = 4;
/// The most moves that a player should need.
const LONGEST: u32 = 9;

pub fn solve(engine: &mut Engine, board: &Board, to_move: Color) -> Option<Solution> {
    engine.solve(board, to_move, PROOF_VISITS, &mut || false)
}

/// The move that the net plays without search. The engine is new, so it remembers no proof.
fn instinct(puzzle: &Puzzle) -> Cell {
    let (board, solver) = (&puzzle.board, puzzle.solver());
    Engine::new(1).analyze(board, solver, 0, &mut || false, &mut |_| {}).candidates[0].cell
}

/// The cells worth proving, if a threat narrows them down enough. All others are known to lose.
pub fn region(board: &Board, to_move: Color) -> Option<Vec<Cell>> {
    connections::must_play(board, to_move).filter(|cells| cells.len() <= LARGEST_REGION)
}

/// A won position as a puzzle without findings, with the least grade that it can turn out to have.
pub fn draft(engine: &mut Engine, board: Board, moves: Vec<Cell>, effort: u32) -> Option<Puzzle> {
    let mut draft =
        Puzzle { grade: Grade::Master, effort, length: 0, board, moves, findings: Vec::new() };
    let (solver, after_instinct) = (draft.solver(), draft.board_after(&[instinct(&draft)]));
    if solve(engine, &after_instinct, solver.opponent())?.winner == solver {
        draft.grade = grade_by_proof(&draft);
    }
    Some(draft)
}

/// Fills in a puzzle's findings, length and grade; `None` if it would make a poor puzzle.
pub fn complete(engine: &mut Engine, mut puzzle: Puzzle) -> Option<Puzzle> {
    let start = settle(engine, &puzzle, Vec::new(), MOST_WINS)?;
    let lengths = start.wins.keys().map(|&first| length(engine, &puzzle, first));
    puzzle.length = lengths.collect::<Option<Vec<_>>>()?.into_iter().min()?;

    let mut queue = VecDeque::from([start]);
    while let Some(findings) = queue.pop_front() {
        for (&win, &defence) in &findings.wins {
            let path = [&findings.path[..], &[win, defence]].concat();
            let has_room = puzzle.findings.len() + queue.len() + 1 < MOST_FINDINGS;
            if has_room && !is_solved(&puzzle, &path[..path.len() - 1]) {
                queue.extend(settle(engine, &puzzle, path, usize::MAX));
            }
        }
        puzzle.findings.push(findings);
    }
    // What the miner's engine already knew made its proof look cheaper than it is.
    puzzle.effort = solve(&mut Engine::new(1), &puzzle.board, puzzle.solver())?.visits;
    puzzle.grade = grade(&puzzle);
    Some(puzzle)
}

/// The top grade goes by the shipped net, and the others by what the proof took.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let is_obvious = puzzle.findings[0].wins.contains_key(&instinct(puzzle));
    if is_obvious { grade_by_proof(puzzle) } else { Grade::Master }
}

const fn grade_by_proof(puzzle: &Puzzle) -> Grade {
    match (puzzle.effort, puzzle.length) {
        (..=1, ..=2) => Grade::Beginner,
        (..=10, ..=4) => Grade::Improver,
        _ => Grade::Advanced,
    }
}

/// Proves every move after `path` to win or lose, unless one resists or too many win.
fn settle(
    engine: &mut Engine,
    puzzle: &Puzzle,
    path: Vec<Cell>,
    most_wins: usize,
) -> Option<Findings> {
    let (solver, mut findings) = (puzzle.solver(), Findings::default());
    for cell in region(&puzzle.board_after(&path), solver)? {
        let board = puzzle.board_after(&[&path[..], &[cell]].concat());
        let Solution { winner, best, .. } = solve(engine, &board, solver.opponent())?;
        let table = if winner == solver { &mut findings.wins } else { &mut findings.losses };
        table.insert(cell, best?);
        if findings.wins.len() > most_wins {
            return None;
        }
    }
    (!findings.wins.is_empty()).then_some(Findings { path, ..findings })
}

/// The moves that the solver needs from `first` on, against the most stubborn defence.
fn length(engine: &mut Engine, puzzle: &Puzzle, first: Cell) -> Option<u32> {
    let (solver, mut path) = (puzzle.solver(), vec![first]);
    for moves in 1..=LONGEST {
        if is_solved(puzzle, &path) {
            return Some(moves);
        }
        path.push(solve(engine, &puzzle.board_after(&path), solver.opponent())?.best?);
        let board = puzzle.board_after(&path);
        let analysis = engine.analyze(&board, solver, PROOF_VISITS, &mut || false, &mut |_| {});
        analysis.proven?;
        let mut wins = analysis.candidates.iter().map(|candidate| candidate.cell);
        let finisher = wins.find(|&cell| is_solved(puzzle, &[&path[..], &[cell]].concat()));
        path.push(finisher.unwrap_or(analysis.candidates[0].cell));
    }
    None
}

fn is_solved(puzzle: &Puzzle, path: &[Cell]) -> bool {
    plain_connection(&puzzle.board_after(path), puzzle.solver()).is_some()
}
