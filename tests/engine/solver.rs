use std::collections::HashMap;

use serde::Deserialize;
use sixfold::hex::engine::connections::virtual_winner;
use sixfold::hex::engine::{Analysis, Engine};
use sixfold::hex::{Board, Color, Game};

use crate::{board, brute_force, cells, game, random_boards, with_stone};

#[derive(Deserialize)]
struct Solved {
    size: u8,
    moves: Vec<String>,
    winning: Vec<String>,
}

impl Solved {
    fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../data/solved-positions.json")).unwrap()
    }

    fn game(&self) -> Game {
        game(self.size, false, &self.moves.join(" "))
    }
}

fn analyze(engine: &mut Engine, board: &Board, color: Color, visits: u32) -> Analysis {
    engine.analyze(board, color, visits, &mut || false, &mut |_| {})
}

#[test]
fn proofs_in_analysis_agree_with_brute_force() {
    let mut engine = Engine::new(1);
    let searched = |&(board, color): &_| virtual_winner(&board, color).is_none();
    for (board, color) in
        random_boards(6, 14, 5).filter(searched).take(12).chain(random_boards(5, 11, 6).take(100))
    {
        let analysis = analyze(&mut engine, &board, color, u32::MAX);
        assert_eq!(analysis.proven, Some(brute_force::winner(&board, color)), "{board:?}");
        for candidate in analysis.candidates.iter().filter(|_| analysis.proven == Some(color)) {
            let after = with_stone(board, candidate.cell, color);
            assert_eq!(
                brute_force::winner(&after, color.opponent()),
                color,
                "{candidate:?} on {board:?}"
            );
        }
    }
}

#[test]
fn solutions_agree_with_brute_force() {
    let (mut engines, mut searched) = ([1, 3].map(Engine::new), 0);
    let is_open = |(board, color): &_| virtual_winner(board, *color).is_none();
    let kinds = [(2, 4), (3, 8), (4, 12), (5, 13), (7, 13), (12, 13)];
    let boards = kinds.into_iter().flat_map(|(size, empty)| {
        let boards = |seed| random_boards(size, empty, seed);
        boards(15).take(8).chain(boards(16).take(1500).filter(is_open).take(10))
    });
    for (round, (board, color)) in boards.enumerate() {
        let engine = &mut engines[round % 2];
        let solution = engine.solve(&board, color, u32::MAX, &mut || false).unwrap();
        assert_eq!(solution.winner, brute_force::winner(&board, color), "{board:?}");
        let after = with_stone(board, solution.best.unwrap(), color);
        assert_eq!(solution.winner, brute_force::winner(&after, color.opponent()), "{board:?}");
        searched += usize::from(solution.visits > 0);
    }
    assert!(searched > 10, "{searched}");
}

#[test]
fn every_opening_up_to_five_by_five_is_solved() {
    let known =
        ["b1 a2", "c1 a2 b2 c2 a3", "d1 c2 b3 a4", "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5"];
    for (size, winning) in (2..).zip(known) {
        let winners =
            Engine::new(1).solve_moves(&board(size, "", ""), Color::Red, u32::MAX, &mut || false);
        assert_eq!(winners.len(), usize::from(size * size));
        let wins =
            winners.iter().filter(|(_, winner)| *winner == Color::Red).map(|&(cell, _)| cell);
        assert_eq!(wins.collect::<Vec<_>>(), cells(winning));
    }
}

#[test]
#[ignore = "slow"]
fn every_seven_by_seven_opening_is_solved() {
    let known: HashMap<u8, Vec<String>> =
        serde_json::from_str(include_str!("../data/openings.json")).unwrap();
    let winners =
        Engine::new(2).solve_moves(&board(7, "", ""), Color::Red, u32::MAX, &mut || false);
    assert_eq!(winners.len(), 49);
    for (cell, winner) in winners {
        assert_eq!(winner == Color::Red, known[&7].contains(&cell.to_string()), "{cell}");
    }
}

#[test]
fn a_proof_that_outgrows_the_memory_is_still_found() {
    const BYTES: usize = 100_000;
    let opening = board(7, "b2", "");
    let [roomy, cramped] = [1 << 30, BYTES].map(|bytes| {
        let mut engine = Engine::new(1);
        engine.set_solver_memory(bytes);
        let solution = engine.solve(&opening, Color::Blue, 200_000, &mut || false);
        assert_eq!(solution.map(|solution| solution.winner), Some(Color::Blue));
        engine.solver_bytes()
    });
    assert!(cramped <= BYTES && roomy > BYTES, "{cramped} and {roomy}");
}

#[test]
fn short_calls_add_up_to_a_proof() {
    let (mut engine, opening) = (Engine::new(1), board(6, "a2", ""));
    let mut calls = (0..2000).map(|_| engine.solve(&opening, Color::Blue, 20, &mut || false));
    assert_eq!(calls.next(), Some(None));
    assert_eq!(calls.flatten().next().map(|solution| solution.winner), Some(Color::Blue));
}

#[test]
fn analysis_takes_its_certainty_from_the_solver() {
    let (mut engine, opening) = (Engine::new(1), board(6, "a2", ""));
    let analysis = analyze(&mut engine, &opening, Color::Blue, u32::MAX);
    assert_eq!(analysis.proven, Some(Color::Blue));
    assert!(!engine.claims().is_empty());
    let after = with_stone(opening, analysis.candidates[0].cell, Color::Blue);
    let check = Engine::new(1).solve(&after, Color::Red, u32::MAX, &mut || false).unwrap();
    assert_eq!(check.winner, Color::Blue);
}

/// Solves the position after every move, and returns how many it proved within the budget.
fn check_every_move(case: &Solved, visits: u32, threads: usize) -> usize {
    let game = case.game();
    let (board, color) = (*game.board(), game.to_move().unwrap());
    let mut engine = Engine::new(threads);
    let proofs = board.empty_cells().filter_map(|cell| {
        let solution =
            engine
                .solve(&with_stone(board, cell, color), color.opponent(), visits, &mut || false)?;
        let wins = case.winning.contains(&cell.to_string());
        assert_eq!(solution.winner == color, wins, "{cell} after {:?}", case.moves);
        Some(())
    });
    proofs.count()
}

#[test]
fn proofs_agree_with_the_solved_positions() {
    let proved: usize =
        Solved::all().iter().step_by(12).map(|case| check_every_move(case, 30, 2)).sum();
    assert!(proved > 300, "{proved}");
}

#[test]
#[ignore = "slow"]
fn proofs_agree_with_all_the_solved_positions() {
    let proved: usize = Solved::all().iter().map(|case| check_every_move(case, 500, 1)).sum();
    assert!(proved > 5000, "{proved}");
}

#[test]
fn a_short_search_finds_most_winning_moves() {
    let cases = Solved::all();
    let found = cases.iter().filter(|case| {
        let game = case.game();
        let analysis = analyze(&mut Engine::new(1), game.board(), game.to_move().unwrap(), 100);
        case.winning.contains(&analysis.candidates[0].cell.to_string())
    });
    assert!(found.count() >= cases.len() * 9 / 10);
}

#[test]
fn an_exhausted_budget_proves_nothing() {
    assert_eq!(Engine::new(1).solve(&board(11, "a4", ""), Color::Blue, 20, &mut || false), None);
}

#[test]
fn a_search_stopped_at_once_still_has_a_move() {
    let board = board(19, "d4", "");
    let analysis = Engine::new(2).analyze(&board, Color::Blue, u32::MAX, &mut || true, &mut |_| {});
    assert_eq!(board.get(analysis.candidates[0].cell), None);
}

#[test]
fn a_search_repeats_exactly_and_reports_as_it_goes() {
    let board = board(11, "a4 d7", "f6");
    let mut reports = Vec::new();
    let first = Engine::new(1).analyze(&board, Color::Blue, 200, &mut || false, &mut |interim| {
        reports.push(interim.visits)
    });
    assert_eq!(first, analyze(&mut Engine::new(1), &board, Color::Blue, 200));
    assert!(reports.len() >= 2 && reports.is_sorted());
    for candidate in &first.candidates {
        assert_eq!(candidate.line[0], candidate.cell);
        let turns = [Color::Blue, Color::Red].into_iter().cycle();
        candidate
            .line
            .iter()
            .zip(turns)
            .fold(board, |board, (&cell, color)| with_stone(board, cell, color));
    }
}
