//! Working the board by touch, mouse, keyboard and screen reader.

use sixfold::driver::Driver;
use sixfold::hex::engine::Level;
use sixfold::player::settings::BoardLayout;
use sixfold::ui::{Input, Key, Phase, Pointer, Shape, Vec2, vec2};

use super::{game_against, move_count, new_game, tap_all};

fn cell_spacing(driver: &Driver) -> f32 {
    driver.widget("a1").rect.center().distance(driver.widget("b1").rect.center())
}

fn finger(driver: &mut Driver, id: u64, phase: Phase, at: Vec2) {
    driver.input(Input::Pointer(Pointer::finger(id, phase, at)));
}

#[test]
fn a_finger_previews_and_then_confirms() {
    let mut driver = new_game("Small, Two players");
    driver.touch = true;
    tap_all(&mut driver, "a1, b2");
    assert_eq!(move_count(&driver), 0);
    assert!(driver.tap("b2").sees("b2, red, last move"));
    assert!(driver.tap("c3").tap("Place here").sees("c3, blue, last move"));
    assert!(driver.tap("d4").tap("c3").find("Place here").is_none());
    driver.arrange(|data, _| data.settings.confirm_placing = Some(false));
    assert!(driver.tap("e5").sees("e5, red"));
}

#[test]
fn a_cancelled_touch_places_nothing() {
    let mut driver = new_game("Small, Two players");
    driver.arrange(|data, _| data.settings.confirm_placing = Some(false)).touch = true;
    let at = driver.locate("d4");
    assert_eq!(move_count(driver.point(Phase::Down, at).point(Phase::Cancel, at)), 0);
    assert_eq!(move_count(driver.tap_at(at)), 1);
}

#[test]
fn a_phone_gets_larger_cells_than_a_level_board_would_give() {
    let mut driver = new_game("Standard");
    let largest = cell_spacing(&driver);
    driver.arrange(|data, _| data.settings.board_layout = BoardLayout::Flat);
    assert!(largest > 26.0 && largest > 1.25 * cell_spacing(&driver), "{largest}");
}

#[test]
fn every_layout_places_the_stone_under_the_pointer() {
    for layout in [BoardLayout::Flat, BoardLayout::Diamond, BoardLayout::Largest] {
        let mut driver = new_game("Medium, Two players");
        driver.arrange(|data, _| data.settings.board_layout = layout).audit_layout();
        assert!(
            driver.tap("i1").sees("i1, red")
                && driver.resize(1280.0, 800.0).tap("b9").sees("b9, blue")
        );
    }
}

#[test]
fn pinching_and_panning_place_nothing_and_a_tap_then_hits_its_cell() {
    let mut driver = new_game("Grand, Two players");
    driver.arrange(|data, _| data.settings.confirm_placing = Some(false)).touch = true;
    let (fitted, middle) = (cell_spacing(&driver), driver.locate("j10"));
    for (phase, spread) in [(Phase::Down, 30.0), (Phase::Move, 60.0), (Phase::Up, 60.0)] {
        finger(&mut driver, 0, phase, middle - vec2(spread, 0.0));
        finger(&mut driver, 1, phase, middle + vec2(spread, 0.0));
    }
    assert!((cell_spacing(&driver) / fitted - 2.0).abs() < 0.01);
    assert!(driver.locate("j10").distance(middle) < 1.0);

    driver.drag(middle, middle + vec2(50.0, 40.0));
    assert!(driver.locate("j10").distance(middle + vec2(50.0, 40.0)) < 1.0);
    assert_eq!(move_count(&driver), 0);
    assert!(driver.tap("k9").sees("k9, red"));
    assert_eq!(cell_spacing(driver.tap("Show the whole board")), fitted);
}

#[test]
fn a_zoomed_board_follows_the_keyboard_cursor() {
    let mut driver = new_game("Grand, Two players");
    let at = driver.locate("j10");
    driver.input(Input::Wheel { at, down: -900.0 });
    let is_shown = |driver: &Driver| {
        driver.widget("Hex board").rect.contains(driver.widget("a10").rect.center())
    };
    assert!(!is_shown(&driver));
    for _ in 0..12 {
        driver.key(Key::Left);
    }
    assert!(is_shown(&driver) && driver.key(Key::Enter).sees("a10, red"));
}

#[test]
fn a_whole_game_is_played_by_keyboard_alone() {
    let mut driver = Driver::new();
    let press = |driver: &mut Driver, label: &str| {
        let has_focus =
            |driver: &Driver| driver.frame.picture.focus == Some(driver.widget(label).id);
        assert!((0..40).any(|_| has_focus(driver.key(Key::Tab))), "Tab never reaches {label}");
        driver.key(Key::Enter);
    };
    for label in ["Play Hex", "Small", "Two players", "Start game"] {
        press(&mut driver, label);
    }
    driver.key(Key::Up).key(Key::Up).key(Key::Up).key(Key::Enter);
    press(&mut driver, "Swap");
    assert!(driver.key(Key::Char('u')).key(Key::Char('s')).sees("Player 1, Blue, to move"));
    for _ in 0..6 {
        driver.key(Key::Left).key(Key::Space).key(Key::Right).key(Key::Down).key(Key::Enter);
    }
    assert!(driver.settle().sees("Player 2 wins"));
    press(&mut driver, "Rematch");
    assert!(driver.key(Key::Enter).sees("d4, red, last move"));
}

#[test]
fn a_screen_reader_places_without_confirming_and_hears_both_moves() {
    let mut driver = game_against(Level::Hard, "c1 a5 c2 b5 a1 d5 b1 e5");
    driver.arrange(|data, _| data.settings.confirm_placing = Some(true));
    driver.activate("e1, empty").settle();
    assert_eq!(
        driver.announcements,
        ["Red played e1.", "Blue played c5.", "Blue joined left to right. Hard wins"]
    );
}

#[test]
fn the_connections_overlay_is_spoken_too() {
    let mut driver = game_against(Level::Easy, "d2 a3 b4 b3 a1 d3");
    assert!(!driver.sees("linked"));
    driver.key(Key::Char('c'));
    assert!(
        driver.sees("d2, red, linked to the top") && driver.sees("b4, red, linked to the bottom")
    );
    assert!(driver.sees("must play") && !driver.sees("e5, empty, must play"));
}

fn is_in_view(driver: &Driver, cell: &str) -> bool {
    driver.widget("Hex board").rect.contains(driver.widget(cell).rect.center())
}

#[test]
fn a_zoomed_board_shows_its_hint_and_drops_a_preview_that_leaves_the_view() {
    let mut driver = new_game("Grand, Two players");
    let at = driver.tap("a1").tap("b1").locate("s19");
    driver.input(Input::Wheel { at, down: -900.0 }).tap("Hint").settle();
    let hint = driver.labels().into_iter().find_map(|label| label.strip_suffix(", empty, hint"));
    let hint = hint.unwrap().to_owned();
    assert!(is_in_view(&driver, &hint) && !is_in_view(&driver, "s19"));

    driver.touch = true;
    let board = driver.tap(&hint).widget("Hex board").rect;
    assert!(driver.find("Place here").is_some());
    for _ in 0..3 {
        driver.drag(board.center(), vec2(board.center().x, board.bottom()));
    }
    assert!(!is_in_view(&driver, &hint) && driver.find("Place here").is_none());
    // The keyboard's cursor is still there, so the first Enter only shows it.
    driver.key(Key::Left).touch = false;
    for _ in 0..3 {
        driver.drag(board.center(), vec2(board.center().x, board.bottom()));
    }
    driver.input(Input::Focus(driver.widget("Hex board").id));
    assert_eq!(move_count(driver.key(Key::Enter).advance(0.1)), 2);
    assert_eq!(move_count(driver.key(Key::Enter)), 3);
}

#[test]
fn a_rematch_does_not_turn_the_board() {
    let mut driver = new_game("Small, Two players");
    let before = driver.settle().locate("g1");
    tap_all(&mut driver, "More, Resign, Resign");
    assert_eq!(driver.settle().tap("Rematch").settle().locate("g1"), before);
}

#[test]
fn the_winning_line_passes_under_the_move_numbers() {
    let mut driver = game_against(Level::Hard, super::RACE);
    driver.arrange(|data, _| data.settings.move_numbers = true).tap("c5").settle();
    let (cell, shapes) = (driver.widget("c3").rect, &driver.frame.picture.shapes);
    let is_line = |shape: &Shape| matches!(shape, Shape::Line { to, .. } if cell.contains(*to));
    let is_number = |shape: &Shape| matches!(shape, Shape::Text(run) if &*run.text == "5");
    let numbers = shapes.iter().enumerate().filter(|(_, shape)| is_number(shape));
    let line = shapes.iter().rposition(is_line).unwrap();
    assert_eq!(numbers.filter(|&(index, _)| index > line).count(), 1);
}
