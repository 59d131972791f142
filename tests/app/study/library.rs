use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::hex::record::MAX_BYTES;
use sixfold::hex::{Board, record};
use sixfold::save::Entries;
use sixfold::ui::Key;

use super::{BLUNDER, expect, reviewing};

#[test]
fn a_pasted_record_is_exported_intact() {
    let mut app = Driver::new();
    app.tap("Library").advance(1.0).audit_layout().tap("Import a game").advance(1.0);
    app.receive(Source::Paste, "e5 f4 g3 f4").tap("Import").audit_layout();
    expect(&app, "Move 4: f4 is occupied.");
    assert_eq!(app.data().library.count(), 0);

    app.receive(Source::Paste, BLUNDER).tap("Import").tap("Share").advance(1.0).audit_layout();
    let original = record::read(BLUNDER).unwrap().record;
    app.tap("Save SGF file");
    assert_eq!(
        app.saved_file(),
        Some(("hex-2026-12-25.sgf", original.to_portable_sgf().unwrap().as_str()))
    );
    app.tap("In the form that PlayHex reads").tap("Save SGF file");
    assert_eq!(app.saved_file(), Some(("hex-2026-12-25.sgf", original.to_sgf().as_str())));
    app.tap("Copy HexWorld link");
    assert_eq!(app.clipboard(), Some(original.to_hexworld(original.end()).as_str()));
    app.tap("Copy move list");
    assert_eq!(app.clipboard(), Some(original.to_move_list(original.end()).as_str()));
}

#[test]
fn a_game_with_a_swap_leaves_in_the_form_that_other_programs_read() {
    let mut app = Driver::new();
    app.receive(Source::Paste, "9x9 c2 swap-sides e5 f4")
        .advance(1.0)
        .tap("Share")
        .tap("Copy HexWorld link");
    assert_eq!(app.clipboard(), Some("https://hexworld.org/board/#9c1,c2:se5d6"));
    assert_eq!(app.tap("Copy move list").clipboard(), Some("9x9, c2 :s e5 d6"));
    let sgf = app.tap("Copy SGF").clipboard().unwrap().to_owned();
    assert!(sgf.contains("W[swap-pieces]"));
    assert_eq!(app.receive(Source::Paste, sgf).data().library.count(), 1);
}

#[test]
fn a_bad_record_changes_nothing() {
    let mut app = reviewing(BLUNDER);
    let before = app.app.contents();
    app.receive(Source::File, "(;GM[1];B[dd])");
    expect(&app, "This is not Hex");
    app.tap("OK");
    expect(&app, "3. Blue c3");
    assert_eq!(app.app.contents(), before);
}

#[test]
fn an_import_says_what_it_assumed() {
    expect(&reviewing("5x5 c3 swap"), "read as swap-sides");
}

#[test]
fn games_are_kept_once_each_until_they_are_deleted() {
    let mut app = Driver::new();
    for cell in Board::new(11).unwrap().cells().take(102) {
        app.receive(Source::Paste, format!("(;GM[11]PB[P{cell}];B[{cell}])")).key(Key::Escape);
    }
    app.receive(Source::Paste, "(;GM[11]PB[Pc1];B[c1])").restart().tap("Library").advance(1.0);
    assert_eq!(app.data().library.count(), 102);
    assert!(app.sees("Pc10 vs") && app.data().library.games()[101].1.sgf.contains("Pa1"));
    app.audit_layout().tap("Delete Pc10 vs ?").advance(1.0).audit_layout().restart();
    assert_eq!(app.data().library.count(), 101);

    // Only the games near the window are listed, yet Tab walks on to the oldest.
    assert!(!app.tap("Library").sees("Pa1 vs"));
    let is_there = |app: &Driver| {
        app.find("Delete Pa1 vs ?").is_some_and(|last| app.frame.picture.focus == Some(last.id))
    };
    assert!((0..4 * 101).any(|_| is_there(app.key(Key::Tab))));
}

#[test]
fn a_full_library_says_so_and_drops_nothing() {
    let mut app = reviewing(BLUNDER);
    for letter in ["w", "x", "y", "z"] {
        let text = format!("(;GM[11]SZ[5]C[{}])", letter.repeat(MAX_BYTES - 100));
        app.receive(Source::File, text);
    }
    expect(&app, "The library is full");
    app.restart().tap("Library");
    assert_eq!(app.data().library.count(), 4);
    expect(&app, "Ann vs Bo");
}

#[test]
fn the_first_stored_format_still_opens() {
    let documents = Entries::from([
        ("save".into(), include_str!("../../data/save-1-study.json").into()),
        ("library".into(), include_str!("../../data/library-1.json").into()),
    ]);
    let mut app = Driver::with(documents, 0);
    assert_eq!(app.data().puzzles.solved.len(), 2);
    app.tap("Puzzles");
    expect(&app, "3 days in a row");
    app.key(Key::Escape).tap("Analysis");
    expect(&app, "2. Blue c5");
    app.key(Key::Escape).tap("Library").tap("Damaged record");
    expect(&app, "truncated");
    app.tap("OK").tap("You vs Easy");
    expect(&app, "Easy won by resignation.");
}
