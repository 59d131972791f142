use std::collections::BTreeSet;

use sixfold::hex::engine::Engine;
use sixfold::hex::study::lesson::{Attempt, Exercise, Goal, Standing, course};
use sixfold::hex::{Board, Cell, Color};
use sixfold::words::Text;

use crate::cell;

const VISITS: u32 = 100_000;

fn exercises(goals: &[Goal]) -> Vec<&'static Exercise> {
    let all = course().iter().flat_map(|lesson| &lesson.exercises);
    let chosen: Vec<_> = all.filter(|exercise| goals.contains(&exercise.goal)).collect();
    assert!(!chosen.is_empty());
    chosen
}

fn text(exercise: &Exercise, part: &str) -> String {
    Text::keyed(format!("lesson-{}-{part}", exercise.id)).given("monochrome", false).to_string()
}

fn winner(engine: &mut Engine, board: &Board, to_move: Color) -> Color {
    engine.solve(board, to_move, VISITS, &mut || false).expect("the position is provable").winner
}

fn winning_moves(engine: &mut Engine, board: &Board, color: Color) -> BTreeSet<Cell> {
    let wins = |&cell: &Cell| {
        let mut after = *board;
        after.place(cell, color).unwrap();
        winner(engine, &after, color.opponent()) == color
    };
    board.empty_cells().filter(wins).collect()
}

#[test]
fn the_answers_are_exactly_the_winning_moves() {
    let engine = &mut Engine::new(1);
    for exercise in exercises(&[Goal::Find, Goal::Connect]) {
        let board = exercise.sketch().board;
        let proven = winning_moves(engine, &board, exercise.learner());
        assert_eq!(proven, exercise.answers().into_iter().collect(), "{}", exercise.id);
        assert!((1..board.empty_cells().count()).contains(&proven.len()), "{}", exercise.id);
    }
}

#[test]
fn a_swap_is_right_exactly_when_the_first_stone_wins() {
    let engine = &mut Engine::new(1);
    for exercise in exercises(&[Goal::Swap]) {
        let board = exercise.sketch().board;
        let openings = winning_moves(engine, &Board::new(board.size()).unwrap(), Color::Red);
        assert_eq!(openings, exercise.answers().into_iter().collect());
        let mut attempt = Attempt::new(exercise);
        attempt.decide(true);
        let stone_wins = winner(engine, &board, Color::Blue) == Color::Red;
        assert_eq!(attempt.standing() == Standing::Solved, stone_wins, "{}", exercise.id);
        assert_eq!(text(exercise, "moral").starts_with("Yes"), stone_wins);
    }
}

/// The opponent trusts a line without asking the solver, so no move in it may throw the win away.
#[test]
fn model_lines_keep_the_win_and_cautionary_ones_lose() {
    let engine = &mut Engine::new(1);
    for exercise in exercises(&[Goal::Connect, Goal::Follow]) {
        let learner = exercise.learner();
        let expected = if exercise.goal == Goal::Follow { learner.opponent() } else { learner };
        assert!(exercise.goal != Goal::Follow || exercise.lines().next().is_some());
        for line in exercise.lines() {
            let mut board = exercise.sketch().board;
            for (cell, color) in
                line.into_iter().zip([learner, learner.opponent()].into_iter().cycle())
            {
                assert_eq!(board.winner(), None, "{}", exercise.id);
                board.place(cell, color).unwrap();
                assert_eq!(
                    winner(engine, &board, color.opponent()),
                    expected,
                    "{cell}: {}",
                    exercise.id
                );
            }
        }
    }
}

#[test]
fn a_retry_goes_back_to_just_before_the_first_mistake() {
    let mut attempt = Attempt::new(&course()[0].exercises[1]);
    attempt.play(cell("d3"));
    attempt.reply(cell("c4"), false);
    attempt.play(cell("a1"));
    attempt.reply(cell("d4"), true);
    attempt.play(cell("b1"));
    attempt.reply(cell("e5"), true);
    assert_eq!(attempt.standing(), Standing::Astray(2));
    attempt.retry();
    assert_eq!(
        (attempt.moves(), attempt.standing()),
        (&["d3", "c4"].map(cell)[..], Standing::Open)
    );
}

#[test]
fn the_catalogue_holds_the_text_of_every_exercise_and_no_more() {
    let mut wanted = Vec::new();
    for lesson in course() {
        wanted.extend(["title", "summary"].map(|part| format!("lesson-{}-{part}", lesson.id)));
        for exercise in &lesson.exercises {
            let can_stray = exercise.goal != Goal::Fill;
            for part in
                ["prompt", "nudge", "moral"].into_iter().filter(|&p| can_stray || p != "nudge")
            {
                assert!(!text(exercise, part).is_empty());
                wanted.push(format!("lesson-{}-{part}", exercise.id));
            }
        }
    }
    let catalogue = include_str!("../../assets/words/en/lessons.ftl");
    let keys = catalogue.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    assert_eq!(Vec::from_iter(keys), wanted);
    assert!(!catalogue.contains("Red") && !catalogue.contains("Blue"), "stones may be black");
}
