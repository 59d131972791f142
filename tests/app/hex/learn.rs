//! How to play, the lessons and About Hex.

use sixfold::driver::Driver;
use sixfold::hex::study::lesson::{Exercise, Goal, course};
use sixfold::words::Text;

use super::tap_all;

fn opened(entry: &str) -> Driver {
    let mut driver = Driver::new();
    driver.tap("Learn Hex").tap(entry);
    driver
}

/// The name of the first cell whose label contains the text.
fn cell_with(driver: &Driver, text: &str) -> String {
    let label = driver.labels().into_iter().find(|label| label.contains(text));
    label
        .unwrap_or_else(|| panic!("no {text} in {:?}", driver.labels()))
        .split(',')
        .next()
        .unwrap()
        .to_owned()
}

fn text(exercise: &Exercise, part: &str) -> String {
    Text::keyed(format!("lesson-{}-{part}", exercise.id)).given("monochrome", false).to_string()
}

fn onward(driver: &Driver) -> Option<&'static str> {
    ["Next", "Next lesson", "Finish"].into_iter().find(|label| driver.find(label).is_some())
}

/// Makes one step towards the goal with what the screen offers.
fn advance(driver: &mut Driver, exercise: &Exercise) {
    let label = match exercise.goal {
        Goal::Find | Goal::Connect => cell_with(driver.tap("Hint").finish_thinking(), ", hint"),
        Goal::Follow => cell_with(driver, ", hint"),
        Goal::Swap => {
            if text(exercise, "moral").starts_with("Yes") { "Swap" } else { "Leave it" }.to_owned()
        }
        Goal::Fill => "Fill at random".to_owned(),
    };
    driver.tap(&label).settle();
}

#[test]
fn the_whole_course_can_be_finished_and_fits_every_screen() {
    let mut driver = opened("1. Connect and block");
    for exercise in course().iter().flat_map(|lesson| &lesson.exercises) {
        assert!(driver.audit_layout().sees(&text(exercise, "prompt")));
        while onward(&driver).is_none() {
            advance(&mut driver, exercise);
        }
        assert!(driver.sees(&text(exercise, "moral")));
        let next = onward(driver.audit_layout()).unwrap();
        driver.tap(next);
    }
    assert!(driver.audit_layout().sees("Lessons: 10 of 10 done"));
    assert!(driver.restart().sees("10 of 10 lessons done"));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_taken_back() {
    let mut driver = opened("3. Bridges");
    driver.tap("e5").settle().audit_layout();
    assert!(driver.sees("That move loses") && driver.sees("e5, red, mistake"));
    assert!(driver.sees("blue, last move") && !driver.sees("d2, blue, last move"));
    assert!(driver.tap("Try again").sees("e5, empty") && driver.sees("d2, blue, last move"));
}

#[test]
fn a_later_slip_is_caught_too_and_earns_no_progress() {
    let mut driver = opened("3. Bridges");
    driver.tap("c2").settle().tap("a1").settle();
    assert!(driver.sees("a1, red, mistake"));
    assert!(driver.tap("Try again").sees("c2, red"));
    assert!(driver.data().course.lessons.is_empty());
}

#[test]
fn a_wrong_swap_decision_is_explained() {
    let mut driver = opened("9. When to swap");
    assert!(driver.tap("Leave it").sees("Not quite"));
    assert!(driver.tap("Try again").tap("Swap").sees("Well done"));
}

#[test]
fn a_lesson_resumes_where_it_was_left() {
    let mut driver = opened("1. Connect and block");
    driver.tap("c3").restart();
    tap_all(&mut driver, "Learn Hex, 1. Connect and block");
    assert!(driver.sees("2 of 3"));
}

#[test]
fn how_to_play_uses_the_players_names_for_the_colours() {
    let mut driver = opened("How to play");
    assert!(driver.audit_layout().sees("Red owns the top and bottom"));
    driver.arrange(|data, _| data.settings.black_and_white = true);
    assert!(driver.sees("Black owns the top and bottom") && !driver.sees("Blue"));
}

#[test]
fn the_resistor_machine_answers_and_the_current_shifts() {
    let mut driver = opened("About Hex");
    let before = driver.audit_layout().widget("d5").label.clone();
    assert!(before.ends_with("% of the current"));
    assert!(driver.activate("d4").settle().sees("blue, last move"));
    assert_ne!(driver.widget("d5").label, before);
    assert_eq!(driver.tap("Clear the board").widget("d5").label, before);
}
