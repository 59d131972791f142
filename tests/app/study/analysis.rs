use sixfold::driver::Driver;
use sixfold::hex::Board;
use sixfold::hex::engine::opening_value;
use sixfold::ui::{Input, Key};

use super::{BLUNDER, expect, reviewing};

fn small_board() -> Driver {
    let mut app = Driver::new();
    app.tap("Analysis").tap("More").advance(1.0).audit_layout().tap("New board");
    app.advance(1.0).audit_layout();
    let slider = app.widget("Board size").rect;
    app.drag(slider.center(), slider.point());
    for _ in *Board::SIZES.start()..5 {
        app.input(Input::Focus(app.widget("Board size").id)).key(Key::Right);
    }
    app.tap("Start");
    assert!(app.find("e5").is_some() && app.find("f6").is_none());
    app
}

fn exported(app: &mut Driver) -> String {
    const PORTABLE: &str = "In the form that PlayHex reads";
    if app.tap("Share").find(PORTABLE).is_some() {
        app.tap(PORTABLE);
    }
    app.tap("Copy SGF").key(Key::Escape);
    app.clipboard().unwrap().split_once("SZ[5]").unwrap().1.trim_end().to_owned()
}

#[test]
fn variations_branch_and_outlast_a_restart() {
    let mut app = small_board();
    app.tap("c3").settle().audit_layout().tap("b4").tap("Previous move").tap("d2").tap("e1");
    app.restart().tap("Analysis").tap("Previous move").settle().audit_layout();
    app.tap("Variation d2").tap("Previous move").tap("Last move");
    expect(&app, "3. Red e1");
    assert_eq!(exported(&mut app), ";B[c3](;W[b4])(;W[d2];B[e1]))");

    app.tap("More").tap("Make this the main line").tap("More").tap("Delete from this move");
    app.advance(1.0).audit_layout().tap("Delete");
    assert_eq!(exported(&mut app), ";B[c3](;W[d2])(;W[b4]))");
}

#[test]
fn set_up_stones_are_analysed_and_played_on() {
    let mut app = small_board();
    app.tap("Set up").tap("c2").tap("b4").tap("a1").tap("a1").tap("Stones: Blue").audit_layout();
    app.tap("a3").tap("b3").tap("d3").tap("e3").tap("To move: Blue").tap("Done").settle().settle();
    assert_eq!(exported(&mut app), ";AB[c2][b4]AW[a3][b3][d3][e3]PL[W])");
    app.settle().settle();
    expect(&app, "Blue wins");
    expect(&app, "c3, empty, candidate 1, 100 percent");
    app.tap("Candidate c3");
    expect(&app, "Blue won by joining both edges.");

    app.tap("Previous move").tap("Play on").tap("You play: Red").tap("Opponent: Master");
    app.tap("Start").settle().settle();
    expect(&app, "c3, blue");
}

#[test]
fn candidates_update_before_the_search_ends_and_late_ones_are_dropped() {
    let mut app = Driver::new();
    app.tap("Analysis").advance(1.0);
    let mut reports = app.work(0);
    let late = reports.split_off(1);
    app.send(reports);
    expect(&app, "candidate 1");
    app.tap("a1").send(late);
    assert!(!app.sees("candidate 1"));
    app.tap("More").tap("Engine").key(Key::Escape).advance(1.0);
    assert!(!app.is_thinking());
}

#[test]
fn variations_on_a_reviewed_game_go_back_into_the_library() {
    let mut app = reviewing(BLUNDER);
    app.tap("Next mistake").tap("Analyse").tap("e1").key(Key::Escape);
    expect(&app, "Blunder");
    assert!(exported(&mut app).ends_with("(;W[e1]))"));
    app.restart().tap("Library").tap("Ann vs Bo");
    assert!(exported(&mut app).ends_with("(;W[e1]))"));
}

#[test]
fn the_keyboard_both_steps_and_places() {
    let mut app = small_board();
    app.tap("a1").key(Key::Left);
    expect(&app, "a1, empty");
    app.key(Key::Down).key(Key::Right).key(Key::Enter);
    expect(&app, "1. Red b2");
    app.key(Key::PageUp);
    expect(&app, "Variation b2");
}

#[test]
fn the_opening_map_advises_on_any_cell() {
    let mut app = small_board();
    app.tap("Openings").advance(1.0).audit_layout().tap("c3").audit_layout();
    for cell in Board::new(5).unwrap().cells() {
        let percent = (100.0 * opening_value(5, cell)).round().clamp(1.0, 99.0);
        app.tap(&cell.to_string());
        expect(&app, &format!("Whoever gets {cell} wins {percent}% of the time."));
    }
}
