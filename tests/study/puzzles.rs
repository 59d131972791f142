//! The shipped puzzles, and the player's progress in them. Nothing here depends on the net.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sixfold::date::Date;
use sixfold::hex::engine::{Engine, connections};
use sixfold::hex::study::puzzle::{
    Attempt, Flaw, Grade, Problem, Puzzle, Status, Theme, plain_connection,
};
use sixfold::hex::{Board, Color, record};
use sixfold::player::Puzzles;

/// Far more than the miner allowed, so that another net can take a longer way.
const VISITS: u32 = 200_000;

fn prove_again(puzzle: &Puzzle) {
    let (problem, mut engine) = (&puzzle.problem, Engine::new(1));
    let verdicts = engine.solve_moves(&problem.board, problem.to_move, VISITS, &mut || false);
    assert_eq!(verdicts.len(), problem.board.empty_cells().count(), "{puzzle}");
    let wins = verdicts.into_iter().filter(|it| it.1 == problem.to_move).map(|it| it.0);
    assert_eq!(Vec::from_iter(wins), puzzle.wins, "{puzzle}");
    for path in (1..puzzle.line.len()).step_by(2).map(|length| &puzzle.line[..length]) {
        let (board, mover) = (problem.board_after(path), problem.mover_after(path));
        let proof = engine.solve(&board, mover, VISITS, &mut || false);
        assert_eq!(proof.map(|it| it.winner), Some(problem.to_move), "{puzzle}");
    }
}

/// Follows hints against the opponent's replies until the attempt is over.
fn play_out(attempt: &mut Attempt) {
    let mut engine = Engine::new(1);
    while let Some(mover) = attempt.to_move() {
        let solution = engine.solve(&attempt.board(), mover, VISITS, &mut || false).unwrap();
        let cell = attempt.scripted().or(solution.best).unwrap();
        if mover == attempt.problem().to_move {
            attempt.play(cell).unwrap();
        } else {
            attempt.reply(cell, Some(solution.winner)).unwrap();
        }
    }
}

fn day(month: u8, day: u8) -> Date {
    Date { year: 2027, month, day }
}

#[test]
fn the_set_is_large_varied_and_free_of_duplicates() {
    let all = Puzzle::all();
    let count = |is: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|it| is(it)).count();
    assert!(all.len() >= 1000 && all.is_sorted_by_key(|puzzle| puzzle.rating));
    assert!((4..=13).all(|size| count(&|it| it.problem.board.size() == size) >= 20));
    assert!(Theme::ALL.iter().all(|&theme| count(&|it| it.theme == theme) >= 20));
    assert!(Grade::ALL.iter().all(|&grade| Puzzle::of_grade(grade).len() >= 120));
    assert_eq!(
        all.iter().map(|it| it.problem.canonical()).collect::<HashSet<_>>().len(),
        all.len()
    );
    assert_eq!(all.iter().map(|it| it.id).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn every_puzzle_of_the_first_release_keeps_its_id() {
    let ids = Vec::from_iter(include_str!("../data/first-release-puzzles.txt").split_whitespace());
    assert_eq!(ids.len(), 207);
    assert!(ids.iter().all(|id| Puzzle::with_id(u32::from_str_radix(id, 16).unwrap()).is_some()));
}

#[test]
fn every_solution_is_legal_and_ends_in_a_plain_connection() {
    for puzzle in Puzzle::all() {
        assert_eq!(Puzzle::read(&puzzle.to_string()).as_ref(), Some(puzzle));
        let Puzzle { problem, wins, line, .. } = puzzle;
        assert!((1..=3).contains(&wins.len()) && wins.contains(&line[0]) && line.len() % 2 == 1);
        assert!(plain_connection(&problem.board_after(line), problem.to_move).is_some());
        let threat = connections::must_play(&problem.board, problem.to_move);
        assert!(threat.is_some(), "the screen says that the opponent threatens to connect");
    }
}

#[test]
fn a_sample_is_proven_again_cell_by_cell_and_has_its_theme() {
    for puzzle in Puzzle::all().iter().step_by(50) {
        prove_again(puzzle);
        assert_eq!(Theme::of(&puzzle.problem, &puzzle.line), puzzle.theme);
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proven_again_cell_by_cell() {
    Puzzle::all().iter().for_each(prove_again);
}

#[test]
fn every_winning_first_move_of_a_sample_leads_to_a_solution() {
    for puzzle in Puzzle::all().iter().step_by(70) {
        for &first in &puzzle.wins {
            let mut attempt = puzzle.attempt();
            attempt.play(first).unwrap();
            play_out(&mut attempt);
            assert!(matches!(attempt.status(), Status::Solved(_)), "{puzzle}");
        }
    }
}

#[test]
fn in_a_sample_a_wrong_move_is_known_at_once_and_loses_on_the_board() {
    for puzzle in Puzzle::all().iter().skip(30).step_by(150) {
        let Problem { board, to_move, .. } = puzzle.problem;
        let wrong = board.empty_cells().find(|cell| !puzzle.wins.contains(cell)).unwrap();
        let mut attempt = puzzle.attempt();
        attempt.play(wrong).unwrap();
        assert_eq!(attempt.status(), &Status::Lost(Some(wrong)));
        play_out(&mut attempt);
        assert_eq!(attempt.board().winner(), Some(to_move.opponent()));
        attempt.take_back();
        assert_eq!((attempt.status(), attempt.board()), (&Status::Winning, board));
    }
}

#[test]
fn each_grade_has_a_daily_puzzle_that_does_not_repeat_for_months() {
    for grade in Grade::ALL {
        let days = Vec::from_iter((-60..60).map(|day| Puzzle::daily(day, grade)));
        assert!(days.iter().all(|puzzle| puzzle.grade() == grade));
        assert_eq!(days.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), 120);
    }
}

#[test]
fn the_first_puzzle_is_one_move_on_four_by_four_and_the_rest_find_the_players_level() {
    let first = Puzzles::default().fitting(None).unwrap();
    assert_eq!((first.problem.board.size(), first.length()), (4, 1));
    for ability in [700, 1200, 1800] {
        let mut progress = Puzzles::default();
        for _ in 0..80 {
            let &Puzzle { id, rating, .. } = progress.fitting(None).unwrap();
            if rating > ability {
                progress.miss(id, Some(rating), day(1, 1));
            }
            progress.solve(id, Some(rating), day(1, 1));
        }
        let next = progress.fitting(None).unwrap().rating;
        assert!(next.abs_diff(ability) <= 100, "{next} for {ability}");
    }
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_and_is_rated_once() {
    let mut progress = Puzzles::default();
    progress.miss(7, Some(500), day(1, 1));
    let rating = progress.rating;
    let mut returns = Vec::new();
    for today in (1..=3).flat_map(|month| (1..=28 + 3 * (month % 2)).map(move |at| day(month, at)))
    {
        if progress.due(today).next() == Some(7) {
            returns.push(today);
        }
        progress.solve(7, Some(500), today);
    }
    assert_eq!(returns, [day(1, 2), day(1, 5), day(1, 14), day(2, 10)]);
    assert!(rating.value < 500 && progress.rating == rating && progress.flawless.is_empty());
    progress.miss(7, Some(500), day(4, 1));
    assert_eq!((progress.due(day(4, 2)).count(), progress.rating), (1, rating));
}

#[test]
fn own_puzzles_are_kept_once_and_only_learnt_ones_make_room() {
    let mut progress = Puzzles::default();
    let add = |progress: &mut Puzzles, nth: usize| {
        let Problem { board, to_move, last } = Puzzle::all()[nth].problem;
        progress.add_own(board, to_move, last)
    };
    assert!((0..200).all(|nth| add(&mut progress, nth)));
    assert!(!add(&mut progress, 0) && !add(&mut progress, 200));
    let learnt = Puzzle::all()[5].problem.id();
    progress.solve(learnt, None, day(1, 1));
    assert!(add(&mut progress, 200) && !progress.own.contains_key(&learnt));
    assert_eq!(progress.rating, Puzzles::default().rating);
}

#[test]
fn a_position_is_refused_for_its_own_flaw() {
    for (text, flaw) in [
        ("4/4/4/4:R", None),
        ("4/2R1/1R2/4:R", Some(Flaw::AnyMoveWins)),
        ("4/2R1/1R2/4:B", Some(Flaw::Lost)),
        ("R1/R1:B", Some(Flaw::Over)),
        ("11/11/11/11/11/11/11/11/11/11/11:R", Some(Flaw::Unproven)),
    ] {
        let mut polls = 0..100;
        let stop = &mut || polls.next().is_none();
        assert_eq!(
            text.parse::<Problem>().unwrap().flaw(&mut Engine::new(1), stop),
            flaw,
            "{text}"
        );
    }
    for text in
        ["", "2/2", "2/2:", "2/2:RB", "2/3:R", "2/1:R", "2/RRR:R", "2/X1:R", "2/999:R", "1:R"]
    {
        assert!(text.parse::<Problem>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_reads_as_a_position_is_written_back_as_itself(
        rows in prop::collection::vec(prop::sample::select(
            &["3", "R2", "1b1", "BRr", "255R", "é2", "03", "", "2B1"][..]
        ), 3),
    ) {
        if let Ok(problem) = format!("{}:B", rows.join("/")).parse::<Problem>() {
            prop_assert_eq!(problem.to_string().parse(), Ok(problem));
        }
    }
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
