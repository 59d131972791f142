//! The solver proves what the course says. Nothing here depends on the net's numbers.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sixfold::hex::engine::{Engine, Inferior, connections, inferior_cells};
use sixfold::hex::study::ladder::ladders;
use sixfold::hex::study::lesson::{Exercise, Goal, Slip, Standing, chapters, course, place_of};
use sixfold::hex::study::puzzle::{Problem, Theme};
use sixfold::hex::study::template;
use sixfold::hex::{Board, Cell, Color};
use sixfold::words::Text;

use crate::cell;

const VISITS: u32 = 200_000;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    course().iter().flat_map(|lesson| &lesson.exercises)
}

fn with_goal(goals: &[Goal]) -> Vec<&'static Exercise> {
    let chosen = Vec::from_iter(exercises().filter(|exercise| goals.contains(&exercise.goal)));
    assert!(!chosen.is_empty());
    chosen
}

fn named(id: &str) -> &'static Exercise {
    exercises().find(|exercise| exercise.id == id).expect(id)
}

fn problem(exercise: &Exercise) -> Problem {
    let sketch = exercise.sketch();
    Problem { board: sketch.board, to_move: exercise.learner(), last: sketch.last }
}

fn text(exercise: &Exercise, part: &str) -> String {
    Text::keyed(format!("lesson-{}-{part}", exercise.id)).given("monochrome", false).to_string()
}

fn set(cells: impl IntoIterator<Item = Cell>) -> BTreeSet<Cell> {
    cells.into_iter().collect()
}

fn with(board: &Board, cell: Cell, stone: Option<Color>) -> Board {
    let mut board = *board;
    board.set(cell, stone).unwrap();
    board
}

fn winner(engine: &mut Engine, board: &Board, to_move: Color) -> Color {
    engine.solve(board, to_move, VISITS, &mut || false).expect("the position is provable").winner
}

fn winning_moves(engine: &mut Engine, board: &Board, color: Color) -> BTreeSet<Cell> {
    let verdicts = engine.solve_moves(board, color, VISITS, &mut || false);
    assert_eq!(verdicts.len(), board.empty_cells().count(), "every move is provable");
    verdicts.into_iter().filter(|&(_, winner)| winner == color).map(|(cell, _)| cell).collect()
}

#[test]
fn the_course_has_thirty_lessons_of_four_exercises() {
    assert!(course().len() >= 30 && course().iter().all(|lesson| lesson.exercises.len() >= 4));
    let ids = BTreeSet::from_iter(exercises().map(|exercise| &exercise.id));
    assert_eq!(ids.len(), exercises().count());
    assert!(Theme::ALL.iter().all(|theme| place_of(theme.lesson()).is_some()));
    let released = course().iter().map(|lesson| lesson.first_release).filter(|&count| count > 0);
    assert_eq!((released.clone().count(), released.sum::<usize>()), (10, 29));
}

#[test]
fn the_answers_are_exactly_the_winning_moves() {
    let engine = &mut Engine::new(1);
    for exercise in with_goal(&[Goal::Find, Goal::Connect, Goal::Secure, Goal::Judge]) {
        let board = exercise.sketch().board;
        let proven = winning_moves(engine, &board, exercise.learner());
        assert_eq!(proven, set(exercise.answers()), "{}", exercise.id);
        if exercise.goal == Goal::Judge {
            let learner = exercise.learner();
            let winner = if proven.is_empty() { learner.opponent() } else { learner };
            assert!(text(exercise, "moral").starts_with(&format!("{winner} wins")));
        } else {
            assert!((1..board.empty_cells().count()).contains(&proven.len()), "{}", exercise.id);
        }
    }
}

#[test]
fn a_swap_is_right_exactly_when_the_first_stone_wins() {
    let engine = &mut Engine::new(1);
    for exercise in with_goal(&[Goal::Swap]) {
        let board = exercise.sketch().board;
        let openings = winning_moves(engine, &Board::new(board.size()).unwrap(), Color::Red);
        assert_eq!(openings, set(exercise.answers()));
        let mut attempt = exercise.attempt();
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
    for exercise in with_goal(&[Goal::Connect, Goal::Secure, Goal::Follow]) {
        let (learner, problem) = (exercise.learner(), problem(exercise));
        let expected = if exercise.goal == Goal::Follow { learner.opponent() } else { learner };
        assert!(exercise.goal != Goal::Follow || exercise.lines().next().is_some());
        for line in exercise.lines() {
            for path in (1..=line.len()).map(|length| &line[..length]) {
                assert_eq!(problem.board_after(&path[..path.len() - 1]).winner(), None);
                let proven = winner(engine, &problem.board_after(path), problem.mover_after(path));
                assert_eq!(proven, expected, "{}: {path:?}", exercise.id);
            }
        }
    }
}

/// The two empty cells between two others, if those are a bridge apart.
fn bridge(board: &Board, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let touches = |a, b| board.neighbors(a).any(|it| it == b);
    let between = board.neighbors(from).filter(|&it| touches(it, to) && board.get(it).is_none());
    Some(Vec::from_iter(between)).filter(|cells| cells.len() == 2 && !touches(from, to))
}

/// Whether some way of filling the board leaves the result hanging on a cell.
fn is_live(board: &Board, cell: Cell) -> bool {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..20_000).any(|_| {
        let mut full = *board;
        for empty in board.empty_cells() {
            full.place(empty, Color::BOTH[usize::from(rng.random::<bool>())]).unwrap();
        }
        Color::BOTH.iter().all(|&color| with(&full, cell, Some(color)).winner() == Some(color))
    })
}

/// The forms of a claim are listed in docs/learn.md.
fn holds(engine: &mut Engine, exercise: &Exercise, claim: &str) -> bool {
    let (problem, sketch, answers) =
        (problem(exercise), exercise.sketch(), set(exercise.answers()));
    let (board, learner) = (&problem.board, problem.to_move);
    let words = Vec::from_iter(claim.split(' '));
    let cells = Vec::from_iter(words[1..].iter().filter_map(|word| word.parse::<Cell>().ok()));
    let named_or_answers = if cells.is_empty() { answers.clone() } else { set(cells.clone()) };
    match words[0] {
        "wins" | "loses" => {
            let proven = winner(engine, &problem.board_after(&cells), problem.mover_after(&cells));
            (proven == learner) == (words[0] == "wins")
        }
        "only" | "all-wins" => winning_moves(engine, board, learner) == named_or_answers,
        "needs" => winner(engine, &with(board, cells[0], None), learner) != learner,
        "region" => connections::must_play(board, learner) == Some(sketch.marked),
        "bridge" => bridge(board, cells[0], cells[1]).is_some(),
        "bridge-ends" => {
            answers == set(board.empty_cells().filter(|&to| bridge(board, cells[0], to).is_some()))
        }
        "links" => sketch.marked.iter().all(|&link| {
            let touches = |end| board.neighbors(link).any(|it| it == end);
            cells.iter().all(|&end| touches(end) || bridge(board, link, end).is_some())
        }),
        "template" => {
            let mut before = cells.first().map_or(*board, |&it| with(board, it, Some(Color::Red)));
            if let Some(intrusion) = problem.last.filter(|_| cells.is_empty()) {
                before = with(&before, intrusion, None);
            }
            template::found(&before, Color::Red).iter().any(|it| it.template.id == words[1])
        }
        "ladder" => ladders(board, Color::Red).iter().any(|it| it.row.to_string() == words[1]),
        "double" => Theme::of(&problem, &exercise.answers()[..1]) == Theme::DoubleThreat,
        "distant" => answers
            .iter()
            .flat_map(|&cell| board.neighbors(cell))
            .all(|beside| board.get(beside) != Some(learner.opponent())),
        "dead" => {
            answers == set(connections::dead_cells(board))
                && board.empty_cells().all(|cell| is_live(board, cell) != answers.contains(&cell))
        }
        "killers" => board.empty_cells().all(|reply| {
            let after = with(&with(board, reply, Some(learner)), cells[0], None);
            is_live(&after, cells[0]) != answers.contains(&reply)
        }),
        "captured" => {
            let all = inferior_cells(board, Color::Blue).into_iter();
            let captured =
                set(all.filter(|it| it.1 == Inferior::Captured(Color::Red)).map(|it| it.0));
            if cells.is_empty() {
                captured == answers
            } else {
                captured.is_superset(&named_or_answers)
            }
        }
        other => panic!("no claim is called {other}"),
    }
}

#[test]
fn what_the_texts_claim_beyond_the_answers_is_true() {
    let claims: BTreeMap<String, Vec<String>> =
        serde_json::from_str(include_str!("../data/lesson-claims.json")).unwrap();
    assert!(with_goal(&[Goal::Mark]).iter().all(|exercise| claims.contains_key(&exercise.id)));
    let engine = &mut Engine::new(1);
    let all = claims.iter().flat_map(|(id, claims)| claims.iter().map(move |claim| (id, claim)));
    let untrue = Vec::from_iter(all.filter(|(id, claim)| !holds(engine, named(id), claim)));
    assert!(untrue.is_empty(), "{untrue:?}");
}

#[test]
fn every_template_holds_and_needs_each_of_its_cells() {
    let engine = &mut Engine::new(1);
    for it in template::gallery() {
        let board = &it.sketch.board;
        assert_eq!(winner(engine, board, Color::Blue), Color::Red, "{}", it.id);
        for &cell in &it.carrier {
            let spoilt = with(board, cell, Some(Color::Blue));
            assert_eq!(winner(engine, &spoilt, Color::Blue), Color::Blue, "{} {cell}", it.id);
            // The stones that lead on to the edges must lend the shape no reach of their own.
            let touched = Vec::from_iter(board.neighbors(cell));
            for lead in touched.iter().filter(|&&at| board.get(at) == Some(Color::Red)) {
                let is_own = |at: Cell| it.stones.contains(&at) && touched.contains(&at);
                assert!(is_own(*lead) || board.neighbors(*lead).any(is_own), "{} {lead}", it.id);
            }
        }
    }
}

#[test]
fn every_template_is_recognised_whichever_way_round() {
    for it in template::gallery() {
        let (board, last) = (&it.sketch.board, it.sketch.board.size() - 1);
        for (color, is_turned) in Color::BOTH.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let moved = |cell: Cell| {
                let cell = if color == Color::Red { cell } else { cell.transposed() };
                if is_turned { Cell::new(last - cell.column(), last - cell.row()) } else { cell }
            };
            let mut image = Board::new(board.size()).unwrap();
            it.stones.iter().for_each(|&stone| image.place(moved(stone), color).unwrap());
            let carrier = Vec::from_iter(set(it.carrier.iter().copied().map(moved)));
            let is_found = |board| {
                let found = template::found(board, color);
                found.iter().any(|found| found.template.id == it.id && found.carrier == carrier)
            };
            let spoilt = with(&image, carrier[0], Some(color.opponent()));
            assert!(is_found(&image) && !is_found(&spoilt), "{}", it.id);
        }
    }
}

#[test]
fn a_ladder_is_followed_from_its_head() {
    let mut attempt = named("ladders-1").attempt();
    attempt.play(cell("c6"));
    let [ladder] = &ladders(attempt.board(), Color::Red)[..] else { panic!("one ladder") };
    assert_eq!((ladder.row, ladder.head, ladder.block), (2, cell("c6"), Some(cell("c7"))));
    assert_eq!(ladder.path, ["d6", "e6", "f6", "g6"].map(cell));
    assert_eq!(ladders(attempt.board(), Color::Blue), []);
}

#[test]
fn a_later_slip_is_explained_from_the_board_and_a_retry_goes_back_to_it() {
    for (id, moves, slip) in [
        ("connecting-2", "d3 c4 a1 d4", Slip::Unblocked(cell("d4"))),
        ("bridges-1", "c2 b4 a1 c4", Slip::MissedFinish(cell("c4"))),
        ("bridges-2", "c5 b6 a1 c6", Slip::LinkCut(cell("b7"))),
        ("centre-2", "c3 c2 a1 d2", Slip::Refuted),
    ] {
        let (moves, mut attempt) =
            (Vec::from_iter(moves.split(' ').map(cell)), named(id).attempt());
        for (turn, pair) in moves.chunks(2).enumerate() {
            attempt.play(pair[0]);
            attempt.reply(pair[1], turn == 1);
        }
        assert_eq!((attempt.standing(), attempt.slip()), (Standing::Astray(2), Some(slip)), "{id}");
        attempt.retry();
        assert_eq!((attempt.moves(), attempt.standing()), (&moves[..2], Standing::Open));
    }
}

#[test]
fn the_catalogue_holds_the_text_of_every_exercise_and_no_more() {
    let mut wanted = Vec::new();
    for chapter in chapters() {
        wanted.push(format!("chapter-{}", chapter.id));
        for lesson in &chapter.lessons {
            wanted.extend(["title", "summary"].map(|part| format!("lesson-{}-{part}", lesson.id)));
            for exercise in &lesson.exercises {
                let is_said = |&part: &&str| exercise.goal != Goal::Fill || part != "nudge";
                for part in ["prompt", "nudge", "moral"].into_iter().filter(is_said) {
                    assert!(!text(exercise, part).is_empty());
                    wanted.push(format!("lesson-{}-{part}", exercise.id));
                }
            }
        }
    }
    let catalogue = include_str!("../../assets/words/en/lessons.ftl");
    let keys = catalogue.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    assert_eq!(Vec::from_iter(keys), wanted);
    assert!(!catalogue.contains("Red") && !catalogue.contains("Blue"), "stones may be black");
}
