//! Nothing here depends on the net, which decides only who is in the top grade.

use std::collections::HashSet;

use sixfold::hex::engine::{Engine, connections};
use sixfold::hex::study::puzzle::{Attempt, Grade, Puzzle, Status, plain_connection};
use sixfold::hex::{Board, Cell, Color, record};

/// Far more than the miner allowed, so that another net can take a longer way.
const VISITS: u32 = 200_000;

fn winner(engine: &mut Engine, puzzle: &Puzzle, path: &[Cell]) -> Color {
    let (board, mover) = (puzzle.board_after(path), puzzle.mover_after(path));
    connections::virtual_winner(&board, mover).unwrap_or_else(|| {
        engine.solve(&board, mover, VISITS, &mut || false).expect("a proof").winner
    })
}

fn prove_again(puzzle: &Puzzle) {
    let (solver, mut engine) = (puzzle.solver(), Engine::new(1));
    for findings in &puzzle.findings {
        for cell in puzzle.board_after(&findings.path).empty_cells() {
            let mut path = [&findings.path[..], &[cell]].concat();
            path.extend(findings.losses.get(&cell));
            let wins = winner(&mut engine, puzzle, &path) == solver;
            assert_eq!(wins, findings.wins.contains_key(&cell), "{}: {path:?}", puzzle.to_json());
        }
    }
}

/// Follows hints against the opponent's replies until the attempt is over.
fn play_out(attempt: &mut Attempt) {
    let mut engine = Engine::new(1);
    while let Some(mover) = attempt.to_move() {
        let mut solve = || engine.solve(&attempt.board(), mover, VISITS, &mut || false).unwrap();
        if mover == attempt.puzzle().solver() {
            attempt.play(attempt.known_win().or_else(|| solve().best).unwrap()).unwrap();
        } else if let Some(reply) = attempt.known_reply() {
            attempt.reply(reply, None).unwrap();
        } else {
            let solution = solve();
            attempt.reply(solution.best.unwrap(), Some(solution.winner)).unwrap();
        }
    }
}

#[test]
fn the_set_is_large_graded_and_free_of_duplicates() {
    let all = Puzzle::all();
    assert!(all.len() >= 200);
    assert!(2 * all.iter().filter(|puzzle| puzzle.board.size() >= 9).count() >= all.len());
    for grade in Grade::ALL {
        assert!(Puzzle::of_grade(grade).count() >= 40, "{grade:?}");
    }
    assert_eq!(all.iter().map(Puzzle::canonical).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn findings_are_legal_and_survive_their_file_format() {
    for puzzle in Puzzle::all() {
        assert_eq!(Puzzle::from_json(&puzzle.to_json()).as_ref(), Some(puzzle));
        assert!(puzzle.findings[0].path.is_empty());
        assert!((1..=3).contains(&puzzle.findings[0].wins.len()));
        for findings in &puzzle.findings {
            let board = puzzle.board_after(&findings.path);
            for (&cell, &reply) in findings.wins.iter().chain(&findings.losses) {
                assert!(cell != reply && board.get(cell).is_none() && board.get(reply).is_none());
            }
        }
        let threat = connections::must_play(&puzzle.board, puzzle.solver());
        assert!(threat.is_some(), "the screen says that the opponent threatens to connect");
    }
}

#[test]
fn a_sample_is_proven_again_cell_by_cell() {
    Puzzle::all().iter().step_by(25).for_each(prove_again);
}

#[test]
#[ignore = "slow"]
fn every_puzzle_is_proven_again_cell_by_cell() {
    Puzzle::all().iter().for_each(prove_again);
}

#[test]
fn every_winning_first_move_of_a_sample_leads_to_a_solution() {
    for puzzle in Puzzle::all().iter().step_by(16) {
        for &first in puzzle.findings[0].wins.keys() {
            let mut attempt = Attempt::new(puzzle);
            attempt.play(first).unwrap();
            play_out(&mut attempt);
            assert!(matches!(attempt.status(), Status::Solved(_)), "{}", puzzle.to_json());
        }
    }
}

#[test]
fn in_a_sample_a_wrong_move_is_known_at_once_and_loses_on_the_board() {
    for puzzle in Puzzle::all().iter().step_by(40) {
        let is_wrong = |cell: &Cell| !puzzle.findings[0].wins.contains_key(cell);
        let wrong = puzzle.board.empty_cells().find(is_wrong).unwrap();
        let mut attempt = Attempt::new(puzzle);
        attempt.play(wrong).unwrap();
        assert_eq!(attempt.status(), &Status::Lost(Some(wrong)));
        play_out(&mut attempt);
        assert_eq!(attempt.board().winner(), Some(puzzle.solver().opponent()));
        attempt.take_back();
        assert_eq!((attempt.status(), attempt.board()), (&Status::Winning, puzzle.board));
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_months() {
    let ids: HashSet<_> = (-75..75).map(|day| Puzzle::daily(day).id()).collect();
    assert_eq!(ids.len(), 150);
}

#[test]
fn a_plain_connection_needs_links_that_share_no_cell() {
    let board = |stones: &str| -> Board {
        let record = record::read(format!("(;GM[11]SZ[7]{stones})")).unwrap().record;
        *record[record.end()].position().board()
    };
    let links = |stones| plain_connection(&board(stones), Color::Red).map(|links| links.len());
    assert_eq!(links("AB[e2][d4][c6]"), Some(4));
    assert_eq!(links("AB[e2][d4][c6]AW[d3]"), None);
    assert_eq!(links("AB[a1][a2][a3][a4][a5][a6][a7]"), Some(0));
    // The only way leads from d2 to c4 and on to e3, and both bridges need d3.
    let wall = "AB[d1][d2][c4][e3][f3][f4][f5][f6][f7]AW[e2][e1][f1][f2][e4][d5][c5][b5][b4]";
    assert_eq!(links(wall), None);
}
