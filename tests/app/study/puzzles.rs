use sixfold::date::Date;
use sixfold::driver::Driver;
use sixfold::hex::study::puzzle::{Grade, Puzzle};
use sixfold::ui::Key;

use super::expect;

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

#[test]
fn a_wrong_move_is_refuted_at_once_and_the_right_one_solves() {
    let advanced = (1..).zip(Puzzle::of_grade(Grade::Advanced));
    let (number, puzzle) =
        advanced.into_iter().find(|(_, p)| !p.findings[0].losses.is_empty()).unwrap();
    let (wrong, refutation) = puzzle.findings[0].losses.first_key_value().unwrap();
    let (right, defence) = puzzle.findings[0].wins.last_key_value().unwrap();

    let mut app = Driver::new();
    app.tap("Puzzles").advance(1.0).audit_layout().tap("Grade: Advanced");
    app.tap(&format!("Puzzle {number}")).advance(1.0).audit_layout().tap(&wrong.to_string());
    assert!(!app.is_thinking(), "the findings answer");
    app.advance(1.0).audit_layout();
    expect(&app, &format!("{wrong} loses"));
    expect(&app, &format!("answers {refutation}."));

    app.tap("Try again").tap(&right.to_string()).advance(1.0);
    expect(&app, &format!("answers {defence}. Keep going."));
    follow_hints(&mut app);
    app.audit_layout().restart().tap("Puzzles").tap("Grade: Advanced");
    assert!(app.widget(&format!("Puzzle {number}")).label.ends_with(", solved"));
}

#[test]
fn a_flawless_solution_earns_a_star_and_leads_on() {
    let puzzle = &Puzzle::all()[0];
    assert_eq!(puzzle.length, 1);
    let mut app = Driver::new();
    app.tap("Puzzles").tap("Start");
    for win in puzzle.findings[0].wins.keys() {
        if !app.tap(&win.to_string()).settle().sees("Solved") {
            app.tap("Restart");
        } else {
            break;
        }
    }
    expect(&app, "Flawless");
    app.tap("Analyse").key(Key::Escape).tap("Next puzzle");
    expect(&app, "Beginner 2");
    app.key(Key::Escape);
    expect(&app, "solved flawlessly");
}

#[test]
fn a_second_tap_on_place_here_takes_nothing_back() {
    let (wrong, _) = Puzzle::all()[0].findings[0].losses.first_key_value().unwrap();
    let mut app = Driver::new();
    app.touch = true;
    let place = app.tap("Puzzles").tap("Start").tap(&wrong.to_string()).locate("Place here");
    app.tap_at(place).tap_at(place).settle();
    expect(&app, &format!("{wrong} loses"));
}

#[test]
fn daily_puzzles_make_a_streak() {
    let mut app = Driver::new();
    app.tap("Puzzles");
    for (day, streak) in [(25, "1 day in"), (26, "2 days in"), (28, "1 day in")] {
        app.conditions.today = Date { year: 2026, month: 12, day };
        app.redraw().tap("Daily Hex puzzle");
        follow_hints(&mut app);
        app.tap("Done");
        expect(&app, streak);
    }
}
