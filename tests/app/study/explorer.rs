use sixfold::app::{Go, Source};
use sixfold::driver::Driver;
use sixfold::hex::record;
use sixfold::ui::Key;

use super::expect;

/// One opening, c2 d4 b5, as it is: plain, turned, after each kind of swap, and in another order.
const GAMES: &str = "\
(;GM[11]SZ[7]PB[Ann]PW[Bo]RE[B+Resign];B[c2];W[d4];B[b5];W[c5])
(;GM[11]SZ[7]PB[Anna]PW[Ann]RE[W+Resign];B[e6];W[d4];B[f3];W[e3])
(;GM[11]SZ[7]PB[Ann]PW[Cy]RE[B+Resign];B[c2];W[swap-sides];W[d4];B[b5];W[c5])
(;GM[11]SZ[7]PB[Ann]PW[Di]RE[B+Resign];B[c2];W[swap-pieces];B[d4];W[e2];B[a1])
(;GM[11]SZ[7]PB[Ed]PW[Bo];B[b5];W[d4];B[c2];W[c5])
(;GM[11]SZ[7]AB[c2]PL[W];W[d4];B[b5];W[c5])
(;GM[11]SZ[9];B[c2];W[d4];B[b5];W[c5])";

fn exploring() -> Driver {
    let mut app = Driver::new();
    app.receive(Source::File, GAMES).advance(1.0).tap("More").tap("Opening explorer");
    app
}

/// The moves that were played, without the engine's figures.
fn played(app: &Driver) -> Vec<&str> {
    let rows = app.labels().into_iter().filter_map(|label| label.strip_prefix("Play "));
    let rows = rows.map(|row| row.split(", engine").next().unwrap());
    rows.filter(|row| !row.ends_with(" 0 games")).collect()
}

#[test]
fn half_turns_swaps_and_orders_of_moves_are_merged() {
    let mut app = exploring();
    assert_eq!(played(app.audit_layout()), ["c2, 4 games, 2 won, 2 lost", "f3, 1 game"]);
    expect(app.tap("Play c2"), "Swapped in 2 of 4.");
    assert_eq!(played(&app), ["d4, 4 games, 2 won, 2 lost"]);
    app.tap("d4").tap("Play b5").finish_thinking().audit_layout();
    assert_eq!(played(&app), ["c5, 4 games, 1 won, 2 lost", "a1, 1 game, 1 won, 0 lost"]);
    expect(&app, "%");
    expect(app.tap("Ann vs Di"), "4. Blue e2");
}

#[test]
fn a_position_after_swapped_pieces_finds_the_same_games() {
    let mut app = exploring();
    let record = record::read("7x7 c2 swap-pieces d4 e2").unwrap().record;
    app.arrange(|_, cx| cx.go(Go::Explorer { node: record.end(), record: record.into() }));
    assert_eq!(played(&app), ["e3, 4 games, 1 won, 2 lost", "a1, 1 game, 1 won, 0 lost"]);
}

#[test]
fn one_players_games_are_picked_out_by_colour() {
    let mut app = exploring();
    app.tap("Player and board").fill("Player's name", "ann").tap("Colour: Red").audit_layout();
    // Ann opened the first game and the fourth. Cy opened the third, and Anna is someone else.
    assert_eq!(played(app.tap("OK")), ["c2, 2 games, 1 won, 1 lost"]);
    // She went on with that stone in the first game and the third.
    assert_eq!(played(app.tap("Play c2")), ["d4, 2 games, 0 won, 2 lost"]);
    app.tap("Player and board").tap("9×9").key(Key::Escape);
    expect(&app, "No game in the library has this position.");
}

#[test]
fn a_board_too_large_for_the_engine_is_explored_without_it() {
    let mut app = Driver::new();
    app.receive(Source::Paste, "25x25 a2 m13").key(Key::Escape).tap("Library").tap("More");
    app.tap("Opening explorer").tap("Play a2");
    assert!(!app.is_thinking());
    assert_eq!(played(&app), ["m13, 1 game"]);
}
