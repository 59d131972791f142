use sixfold::driver::Driver;
use sixfold::hex::Board;
use sixfold::hex::engine::opening_value;
use sixfold::ui::{Input, Key};

use super::{BLUNDER, expect, exported, reviewing};

fn small_board() -> Driver {
    let mut app = Driver::new();
    app.seconds_per_poll = 0.5;
    app.tap("Analysis").tap("More").tap("New board");
    app.advance(1.0);
    let slider = app.widget("Board size").rect;
    app.drag(slider.center(), slider.point());
    for _ in *Board::SIZES.start()..5 {
        app.input(Input::Focus(app.widget("Board size").id)).key(Key::Right);
    }
    app.tap("Start");
    assert!(app.find("e5").is_some() && app.find("f6").is_none());
    app
}

#[test]
fn variations_branch_and_outlast_a_restart() {
    let mut app = small_board();
    app.tap("c3").settle().audit_layout().tap("b4").tap("Previous move").tap("d2").tap("e1");
    app.restart().tap("Analysis").tap("Panel: Moves").tap("Go to 2. Blue d2").audit_layout();
    app.tap("Previous move").tap("Next move").tap("Next move").tap("Panel: Edit");
    expect(&app, "3. Red e1");
    assert_eq!(exported(&mut app), ";B[c3](;W[b4])(;W[d2];B[e1]))");

    app.tap("Panel: Moves").tap("Promote").tap("Delete");
    assert_eq!(exported(&mut app), ";B[c3](;W[d2])(;W[b4]))");
    app.tap("More").audit_layout().tap("New board").audit_layout().tap("Start");
    assert_eq!(exported(&mut app), ")");
    app.tap("Undo").tap("Undo").key(Key::Undo);
    assert_eq!(exported(app.restart().tap("Analysis")), ";B[c3](;W[b4])(;W[d2];B[e1]))");
}

#[test]
fn either_swap_is_entered_and_an_undone_move_redone() {
    let mut app = small_board();
    app.tap("b1").tap("More").tap("Swap pieces");
    expect(&app, "a2, blue");
    app.tap("More").tap("Undo").tap("More").tap("Redo").tap("Previous move").tap("Panel: Review");
    app.audit_layout().tap("Swap sides");
    expect(&app, "b1, red");
    assert_eq!(exported(&mut app), ";B[b1](;W[swap-pieces])(;W[swap-sides]))");
}

#[test]
fn a_heat_map_rates_every_cell_and_a_proof_shows_its_carrier() {
    let mut app = reviewing("(;GM[11]SZ[5]AB[c2][b4]AW[a3][b3][d3][e3]PL[B])");
    app.tap("Panel: Engine").tap("Heat map").settle().audit_layout();
    expect(&app, "c3, empty, candidate 1, 100 percent");
    let lost = app.labels().into_iter().filter(|label| label.ends_with(", 0 percent")).count();
    assert_eq!(lost, 25 - 6 - 1);

    app.tap("Solve").settle().audit_layout();
    expect(&app, "Proved: Red wins with c3.");
    expect(&app, "c3, empty, needed by the proof");
    assert!(!app.sees("e5, empty, needed") && !app.is_thinking());
}

#[test]
fn a_named_study_grows_in_the_library() {
    let mut app = small_board();
    app.tap("c3").tap("More").tap("Save as study").audit_layout();
    app.fill("Name of the study", "Centre lines").tap("Save").tap("b4").audit_layout();
    expect(app.reload(), "Centre lines");
    assert_eq!(exported(&mut app), "GN[Centre lines];B[c3];W[b4])");
    assert_eq!(exported(app.key(Key::Escape).tap("Analysis")), ";B[c3])");
}

#[test]
fn the_board_turns_and_the_arrows_still_point_the_right_way() {
    let mut app = small_board();
    let center = |app: &Driver, cell| app.widget(cell).rect.center();
    let corner = center(&app, "e5");
    app.tap("More").tap("Turn board").audit_layout();
    app.input(Input::Edit(app.widget("Angle of the board").id, "6".into())).tap("Done");
    assert!(center(&app, "a1").distance(corner) < 1.0);
    app.tap("c3").key(Key::Down).key(Key::Enter);
    expect(&app, "2. Blue c2");
}

#[test]
fn set_up_stones_are_analysed_and_played_on() {
    let mut app = small_board();
    app.tap("Panel: Edit")
        .tap("Set up")
        .tap("c2")
        .tap("b4")
        .tap("a1")
        .tap("a1")
        .tap("Stones: Blue")
        .audit_layout();
    app.tap("a3")
        .tap("b3")
        .tap("d3")
        .tap("e3")
        .tap("To move: Blue")
        .tap("Done")
        .tap("Panel: Engine");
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
    app.seconds_per_poll = 0.5;
    app.tap("Analysis").advance(1.0);
    let mut reports = app.work(0);
    let late = reports.split_off(1);
    app.send(reports);
    expect(&app, "candidate 1");
    app.tap("a1").send(late);
    assert!(!app.sees("candidate 1"));
    assert!(app.advance(1.0).advance(600.0).is_thinking());
    assert!(!app.tap("Stop").tap("b2").advance(1.0).is_thinking());
}

#[test]
fn variations_on_a_reviewed_game_go_back_into_the_library() {
    let mut app = reviewing(BLUNDER);
    app.tap("Next mistake").tap("e1").tap("Back to the main line");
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
    expect(app.tap("Panel: Review"), "Variation b2");
    app.tap("Variation b2").key(Key::Char('['));
    expect(&app, "1. Red a1");
}

#[test]
fn the_opening_map_advises_on_any_cell() {
    let mut app = small_board();
    app.tap("More").tap("Openings").advance(1.0).audit_layout().tap("c3").audit_layout();
    for cell in Board::new(5).unwrap().cells() {
        let percent = (100.0 * opening_value(5, cell)).round().clamp(1.0, 99.0);
        app.tap(&cell.to_string());
        expect(&app, &format!("Whoever gets {cell} wins {percent}% of the time."));
    }
    app.tap("c3").tap("Show the replies").settle();
    expect(&app, "1. Red c3");
    assert_eq!(app.labels().into_iter().filter(|label| label.contains(", candidate ")).count(), 24);
}
