use sixfold::app::{Go, Series, Source};
use sixfold::date::Date;
use sixfold::driver::Driver;
use sixfold::hex::study::puzzle::{Grade, Problem, Puzzle};
use sixfold::ui::Key;

use super::expect;

/// Red wins only by c3.
const POSITION: &str = "5/1RB2/3B1/1BR1R/5:R";

/// Plays each hint by keyboard until the puzzle is solved.
fn follow_hints(app: &mut Driver) {
    for _ in 0..40 {
        if app.sees("Solved") {
            return;
        }
        app.key(Key::Char('h')).finish_thinking().key(Key::Enter).settle();
    }
    panic!("unsolved: {:?}", app.labels());
}

fn open<'a>(app: &'a mut Driver, puzzle: &Puzzle) -> &'a mut Driver {
    app.arrange(|_, cx| cx.go(Go::Puzzle(puzzle.id, Series::Rated)))
}

fn solve(app: &mut Driver, puzzle: &Puzzle) {
    for cell in puzzle.line.iter().step_by(2) {
        app.tap(&cell.to_string()).settle();
    }
    expect(app, "Solved");
}

fn wrong_move(puzzle: &Puzzle) -> String {
    puzzle.problem.board.empty_cells().find(|cell| !puzzle.wins.contains(cell)).unwrap().to_string()
}

#[test]
fn a_wrong_move_is_refuted_and_its_star_stays_lost_until_the_puzzle_comes_back() {
    let puzzle = Puzzle::of_grade(Grade::Advanced).iter().find(|it| it.length() == 3).unwrap();
    let (mut app, wrong) = (Driver::new(), wrong_move(puzzle));
    open(&mut app, puzzle).audit_layout().tap(&wrong);
    expect(&app, &format!("{wrong} loses"));
    expect(app.settle().audit_layout(), "answers");
    let rating = app.data().puzzles.rating;

    solve(open(app.restart(), puzzle), puzzle);
    assert!(!app.audit_layout().sees("Flawless") && app.data().puzzles.flawless.is_empty());
    assert_eq!(app.data().puzzles.rating, rating);

    app.conditions.today.day += 1;
    expect(app.restart(), "1 to try again");
    solve(app.tap("Puzzles").tap("Next puzzle"), puzzle);
    assert!(!app.restart().sees("to try again") && app.data().puzzles.flawless.is_empty());
}

#[test]
fn a_hint_costs_the_star_even_after_a_reload() {
    let (mut app, puzzle) = (Driver::new(), &Puzzle::all()[0]);
    solve(app.tap("Puzzles").tap("Start").tap("Hint").reload(), puzzle);
    assert!(!app.sees("Flawless"));
}

#[test]
fn a_flawless_solution_earns_a_star_raises_the_rating_and_leads_on() {
    let (mut app, puzzle) = (Driver::new(), &Puzzle::all()[0]);
    solve(app.tap("Puzzles").audit_layout().tap("Start"), puzzle);
    let rating = app.data().puzzles.rating.value;
    expect(&app, "Flawless");
    expect(&app, &format!("The last stone · Your rating: {rating} (+{})", rating - 500));
    app.tap("Analyse").key(Key::Escape).tap("Next puzzle");
    expect(&app, "to play and win");
    expect(app.key(Key::Escape), &format!("Puzzle rating, {rating}, 1 solved, 1 star"));
    assert!(app.tap("The last stone").widget("Puzzle 1").label.ends_with("solved flawlessly"));
}

#[test]
fn a_theme_is_browsed_by_grade_and_leads_to_its_lesson() {
    let mut app = Driver::new();
    app.tap("Puzzles").tap("Ladders").tap("Grade: Advanced").audit_layout().tap("Puzzle 1");
    expect(&app, "Advanced puzzle");
    follow_hints(&mut app);
    expect(&app, "Ladders");
    app.key(Key::Escape).tap("Print puzzle sheets");
    assert!(app.find("Take the lesson").is_none());
    expect(app.key(Key::Escape).tap("Take the lesson"), "Ladders and escapes");
}

#[test]
fn a_second_tap_on_place_here_takes_nothing_back() {
    let (mut app, puzzle) = (Driver::new(), &Puzzle::of_grade(Grade::Improver)[0]);
    app.touch = true;
    let place = open(&mut app, puzzle).tap(&wrong_move(puzzle)).locate("Place here");
    app.tap_at(place).tap_at(place).settle();
    expect(&app, &format!("{} loses", wrong_move(puzzle)));
}

#[test]
fn a_daily_puzzle_of_any_grade_adds_to_the_streak() {
    let mut app = Driver::new();
    app.tap("Puzzles");
    for (day, grade, streak) in [
        (25, "Beginner", "1 day in"),
        (26, "Improver", "2 days in"),
        (26, "Beginner", "2 days in"),
        (28, "Beginner", "1 day in"),
    ] {
        app.conditions.today = Date { year: 2026, month: 12, day };
        assert!(!app.redraw().widget(grade).label.ends_with("done"));
        follow_hints(app.tap(grade));
        expect(app.tap("Done"), streak);
        assert!(app.widget(grade).label.ends_with("done"));
    }
}

#[test]
fn a_players_own_mistake_is_a_puzzle_that_is_never_rated() {
    let Problem { board, to_move, last } = POSITION.parse().unwrap();
    let mut app = Driver::new();
    app.arrange(|data, cx| {
        assert!(data.puzzles.add_own(board, to_move, last));
        cx.save();
    });
    app.restart().tap("Puzzles").tap("From your games").audit_layout().tap("Puzzle 1");
    expect(app.tap("a1").settle(), "a1 loses");
    expect(app.tap("Try again").tap("c3").settle(), "Solved");
    expect(app.tap("Done").key(Key::Escape), "Puzzle rating, 500, 1 solved");
}

#[test]
fn a_teachers_links_open_the_same_lesson_puzzle_and_position() {
    let position = Go::Problem(Box::new(POSITION.parse().unwrap()));
    let puzzle = Go::Puzzle(Puzzle::all()[500].id, Series::Rated);
    for (place, kind) in [(Go::Lesson(12), "lesson"), (puzzle, "puzzle"), (position, "puzzle")] {
        let (mut teacher, mut pupil) = (Driver::new(), Driver::new());
        teacher.arrange(|_, cx| cx.go(place)).settle().tap(&format!("Copy a link to this {kind}"));
        let link = format!("https://example.org/hex{}", teacher.clipboard().unwrap());
        assert_eq!(pupil.receive(Source::Paste, link).settle().labels(), teacher.settle().labels());
    }
}

#[test]
fn a_set_position_is_checked_before_it_is_played() {
    let mut app = Driver::new();
    app.receive(Source::Address, format!("#position={}", POSITION.replace('/', "%2F")));
    expect(app.audit_layout(), "Checking the position");
    expect(app.settle().tap("c3").settle(), "Solved");
    assert_eq!(app.data().puzzles, Default::default());
    for (link, why) in [
        ("#position=4/2R1/1R2/4:B", "Blue is to move, and loses"),
        ("#position=4/2R1/1R2/4:R", "with any move"),
        ("#position=4/2R1/1R", "damaged or cut short"),
        ("#lesson=alchemy", "no such lesson"),
        ("#puzzle=xyz", "no such puzzle"),
    ] {
        expect(Driver::new().receive(Source::Address, link).settle(), why);
    }
}
