use serde::Deserialize;
use sixfold::hex::engine::{Analysis, Engine};
use sixfold::hex::{Board, Color, Game};

use crate::{board, brute_force, game, random_boards, with_stone};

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
fn proofs_agree_with_brute_force() {
    let mut engine = Engine::new(1);
    let searched = |&(board, color): &_| {
        sixfold::hex::engine::connections::virtual_winner(&board, color).is_none()
    };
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
