//! Locks, crates, ice, paint, portals and vents, and the hint's grasp of each.

use sixfold::stack::design::Design;
use sixfold::stack::hint::Move;
use sixfold::stack::run::{Mode, Refusal, Run, Status};
use sixfold::stack::terrain::Feature;
use sixfold::stack::{Cell, RuleError, line};

/// A level from its fields and its picture, with `/` between the rows.
fn level(fields: &str, picture: &str) -> Run {
    let text = format!("1: colors 4; {fields}\n{}", picture.replace('/', "\n"));
    let design = Design::read_all(&text).unwrap().remove(0);
    Run::designed(Mode::Journey(Box::leak(Box::new(design))))
}

fn after(run: &Run, moves: &str) -> Run {
    run.replay(&line::read(&run.board, moves).unwrap()).unwrap()
}

fn at(run: &Run, name: &str) -> Cell {
    run.board.cells().find(|&cell| line::name(&run.board, cell) == name).unwrap()
}

fn feature(run: &Run, name: &str) -> Option<Feature> {
    run.board.terrain().at(at(run, name))
}

fn tiles(run: &Run, name: &str) -> String {
    run.board.stack(at(run, name)).map(ToString::to_string).unwrap_or_default()
}

fn advice(run: &Run) -> String {
    line::write(&run.board, &[run.advice().unwrap()])
}

#[test]
fn locks_count_every_tile_cleared_anywhere() {
    let mut run = level("tiles 99; opening 0000 1", "0000000/./#/L11/L12");
    let locked = at(&run, "a4");
    assert_eq!(run.place(1, locked), Err(Refusal::NotFree(RuleError::Closed(locked))));
    let run = after(&run, "1a2");
    assert_eq!([feature(&run, "a4"), feature(&run, "a5")], [None, Some(Feature::Lock(1))]);
    assert_eq!(tiles(&after(&run, "2a4"), "a4"), "1");
}

#[test]
fn a_crate_is_hit_only_by_a_clear_on_a_cell_beside_it() {
    let run = after(&level("crates; opening 000 1", "C/CC/0000000/./C"), "1a4");
    let left = ["a1", "a2", "a5"].map(|name| feature(&run, name));
    assert_eq!(left, [Some(Feature::Crate(1)); 3]);
    assert_eq!(after(&level("crates; opening 000", "C/0000000/."), "1a3").status(), Status::Won);
}

#[test]
fn a_frozen_stack_merges_only_once_freed_and_then_in_the_same_cascade() {
    let mut run = level("tiles 99; opening 111 000", "./*11/0000000/.");
    assert_eq!(run.hammer(at(&run, "a2")), Err(Refusal::Frozen));
    let run = after(&run, "1a1");
    assert_eq!([tiles(&run, "a1"), tiles(&run, "a2")], ["111", "11"]);
    let run = after(&run, "2a4");
    assert_eq!([tiles(&run, "a1"), tiles(&run, "a2")], ["11111", ""]);
    let thick = after(&level("ice; opening 000", "**11/0000000/."), "1a3");
    assert_eq!(feature(&thick, "a1"), Some(Feature::Ice(1)));
}

#[test]
fn paint_goes_by_the_top_color_and_a_tray_that_fits_nowhere_calls_for_redeal() {
    let run = level("tiles 99; opening 10 01", "P0/P0");
    assert_eq!(Vec::from_iter(run.placements().map(|(slot, _)| slot)), [0, 0]);
    let stuck = after(&run, "1a1");
    assert_eq!((stuck.status(), stuck.advice()), (Status::NeedsHammer, Some(Move::Redeal)));
}

#[test]
fn twin_portals_merge_once_whether_or_not_they_touch() {
    for picture in ["@a00/#/@a", "@a00/@a"] {
        let run = level("tiles 99; opening 0", picture);
        let last = run.board.cells().count();
        assert_eq!(tiles(&after(&run, &format!("1a{last}")), "a1"), "000");
    }
}

#[test]
fn a_vent_clears_six_but_only_when_it_collects() {
    let run = level("tiles 99; opening 0000 00", "000/V");
    assert_eq!([after(&run, "1a2").cleared, after(&run, "2a2").cleared], [7, 0]);
    assert_eq!(after(&level("tiles 99; opening 00", "0000/V"), "1a2").cleared, 0);
}

#[test]
fn the_hint_takes_the_clear_that_the_goal_or_the_board_rewards() {
    let cases = [
        ("crates; opening 000", "./0000000/#/./0000000/C/C", "1a4"),
        ("ice; opening 000", "./0000000/#/./0000000/*1/*2", "1a4"),
        ("blue 30; opening 000 111", "0000000/./1111111", "2a2"),
        ("tiles 99; opening 000", "././@a/#/@a0000000", "1a3"),
        ("tiles 99; opening 0000", "./00/V/#/.", "1a3"),
        ("tiles 99; opening 0", "././#/P0/#/.", "1a4"),
    ];
    for (fields, picture, expected) in cases {
        let run = level(&format!("limit 1; {fields}"), picture);
        let hint = line::write(&run.board, &[run.search().advise_greedily(false).unwrap()]);
        assert_eq!(hint, expected, "{fields} on {picture}");
    }
    assert_eq!(advice(&level("crates; opening 000", "./0000000/#/./0000000/C")), "1a4");
}

#[test]
fn a_limit_ends_the_game_unless_its_last_placement_wins() {
    let run = level("tiles 10; limit 1; opening 000 1", "0000000/./.");
    assert_eq!(
        [after(&run, "1a2").status(), after(&run, "2a2").status()],
        [Status::Won, Status::Over]
    );
}

#[test]
fn a_faulty_design_names_its_fault() {
    for (text, fault) in [
        ("1: tiles 10\n. Q", "\"Q\" is not a cell"),
        ("1: tiles 10\n. @a", "no twin"),
        ("1: speed 10\n.", "no field is called \"speed\""),
        ("1: par 1z9\n.", "\"1z9\" is not a move"),
        ("1: tiles 10\n. . . . . . . .", "1 to 7 rows and columns"),
    ] {
        let error = Design::read_all(text).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}
