//! How to play, the lessons and About Hex.

use sixfold::app::Go;
use sixfold::driver::Driver;
use sixfold::hex::study::lesson::{Exercise, Goal, course, place_of};
use sixfold::hex::study::template::gallery;
use sixfold::words::Text;

use super::{new_game, tap_all};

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

/// Taps a cell, and confirms it if it is only previewed. Then the opponent answers.
fn place(driver: &mut Driver, cell: &str) {
    if driver.tap(cell).find("Place here").is_some() {
        driver.tap("Place here");
    }
    driver.finish_thinking().advance(1.0);
}

fn take_hint(driver: &mut Driver) {
    let cell = cell_with(driver.tap("Hint").finish_thinking(), ", hint");
    place(driver, &cell);
}

/// Makes one step towards the goal with what the screen offers.
fn advance(driver: &mut Driver, exercise: &Exercise) {
    let moral = text(exercise, "moral");
    let button = match exercise.goal {
        Goal::Follow => return place(driver, &cell_with(driver, ", hint")),
        Goal::Swap if moral.starts_with("Yes") => "Swap",
        Goal::Swap => "Leave it",
        Goal::Judge if moral.starts_with("Red") => "Red wins",
        Goal::Judge => "Blue wins",
        Goal::Fill => "Fill at random",
        _ => return take_hint(driver),
    };
    driver.tap(button);
}

/// Audits the layout before and after every `nth` exercise.
fn finish_the_course_by_touch(nth: usize) {
    let mut driver = Driver::new();
    driver.touch = true;
    driver.tap("Learn Hex").tap("Start the course");
    for (index, exercise) in course().iter().flat_map(|lesson| &lesson.exercises).enumerate() {
        let check = |driver: &mut Driver, part| {
            if index % nth == 0 {
                driver.audit_layout();
            }
            assert!(driver.sees(&text(exercise, part)), "{:?}", driver.labels());
        };
        check(&mut driver, "prompt");
        while onward(&driver).is_none() {
            advance(&mut driver, exercise);
        }
        check(&mut driver, "moral");
        driver.tap(onward(&driver).unwrap());
    }
    assert!(driver.audit_layout().sees("Lessons: 31 of 31 done"));
    assert!(driver.restart().sees("31 of 31 lessons done"));
}

#[test]
fn the_whole_course_can_be_finished_by_touch() {
    finish_the_course_by_touch(15);
}

#[test]
#[ignore = "lays out 248 screens on 16 devices"]
fn every_exercise_fits_every_screen() {
    finish_the_course_by_touch(1);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_taken_back() {
    let mut driver = opened("4. Bridges");
    driver.tap("e5").settle().audit_layout();
    assert!(driver.sees("e5 loses") && driver.sees("e5, red, mistake"));
    assert!(driver.sees("blue, last move") && !driver.sees("d2, blue, last move"));
    assert!(driver.tap("Try again").sees("e5, empty") && driver.sees("d2, blue, last move"));
}

#[test]
fn a_later_slip_gets_a_nudge_that_fits_the_board_and_earns_no_progress() {
    let mut driver = opened("1. Connect and block");
    driver.tap("c3").tap("Next").tap("d3").settle().tap("a1").settle();
    assert!(driver.sees("a1, red, mistake") && driver.sees("Blue needed only d4"));
    assert!(!driver.sees("plug the gap") && driver.tap("Try again").sees("d3, red"));
    assert!(driver.tap("Restart").tap("a1").sees("plug the gap"));
    assert_eq!(Vec::from_iter(&driver.data().course.exercises), ["connecting-1"]);
}

#[test]
fn a_wrong_answer_to_a_question_is_explained() {
    let mut driver = opened("30. When to swap");
    assert!(driver.tap("Leave it").sees("Not quite"));
    assert!(driver.tap("Try again").tap("Swap").sees("Well done"));
    let mut driver = opened("24. Dead cells");
    assert!(driver.tap("c2").tap("a1").sees("four stones of one colour"));
    assert!(driver.tap("Try again").tap("c3").sees("Well done"));
}

#[test]
fn a_lesson_resumes_where_it_was_left() {
    let mut driver = opened("1. Connect and block");
    assert!(driver.tap("c3").reload().sees("2 of 4"));
    assert!(driver.restart().tap("Learn Hex").sees("1 of 4 exercises done"));
    assert!(driver.tap("Continue the course").sees("2 of 4"));
}

#[test]
fn a_lesson_finished_in_the_first_release_stays_finished_and_opens_at_what_is_new() {
    let mut driver = Driver::new();
    driver.arrange(|data, _| {
        data.course.lessons = [("bridges".into(), 2), ("ladders".into(), 3)].into();
    });
    assert!(driver.tap("Learn Hex").sees("Lessons: 1 of 31 done"));
    assert!(driver.tap("4. Bridges").sees("3 of 4"));
    driver.arrange(|_, cx| cx.go(Go::Lesson(place_of("ladders").unwrap())));
    assert!(driver.sees("4 of 4"));
}

#[test]
fn every_template_holds_against_the_player_who_then_defends_it() {
    let mut driver = opened("Template gallery");
    assert!(driver.audit_layout().tap("Ziggurat").audit_layout().sees("a1, out of play"));
    for place_in_gallery in 0..gallery().len() {
        driver.arrange(|_, cx| cx.replace(Go::Template(place_in_gallery)));
        while !driver.sees("The template held") {
            let cell = cell_with(&driver, ", empty");
            place(&mut driver, &cell);
        }
        driver.tap("Defend it");
        while driver.find("Next attack").is_none() {
            take_hint(&mut driver);
        }
        assert!(driver.tap("Next attack").sees("2 of"));
    }
    assert!(driver.audit_layout().tap("Change sides").sees("You are Blue"));
}

#[test]
fn the_overlay_names_templates_and_ladders() {
    let mut driver = new_game("Small, Two players");
    tap_all(&mut driver, "d3, a7, b6, b7, c6");
    driver.key(sixfold::ui::Key::Char('c')).audit_layout();
    assert!(driver.widget("d3").label.contains("linked to the top, Ziggurat"));
    assert!(driver.widget("c6").label.ends_with("Row 2 ladder"));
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
