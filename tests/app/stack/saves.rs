//! Saved games: round trips, the first stored format, and damage.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use sixfold::driver::Memory;
use sixfold::save::Store;

use super::*;

fn reloaded(run: &Run) -> Run {
    let (mut store, mut data) = Store::open(std::rc::Rc::new(Memory::default()));
    data.stack.begin(run.clone());
    store.save(&mut data);
    let (_, data) = Store::open(store.storage());
    data.stack.game(Kind::of(run)).unwrap().clone()
}

/// Any action at all, legal or not. Placements are the commonest, and often the best ones.
fn act(run: &mut Run, choice: usize, cell: Index) -> bool {
    let cells: Vec<Cell> = run.board.cells().collect();
    match choice {
        0..3 => run.place(choice, *cell.get(&cells)).is_ok(),
        3 => run.hammer(*cell.get(&cells)).is_ok(),
        4 => run.redeal().is_ok(),
        5 => run.take_hint().is_ok(),
        _ => run.advice().is_some_and(|hint| run.follow(hint).is_ok()),
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing_that_follows(
        mode in prop_oneof![
            (1..40u32).prop_map(level),
            Just(Mode::Endless),
            Just(Mode::Daily { date: "2026-12-25".parse().unwrap(), par: 800 }),
        ],
        key: u32,
        actions in prop::collection::vec((0..14usize, any::<Index>()), 0..120),
    ) {
        let mut unsaved = Run::new(mode, key);
        let mut saved = unsaved.clone();
        for (choice, cell) in actions {
            prop_assert_eq!(act(&mut saved, choice, cell), act(&mut unsaved, choice, cell));
            saved = reloaded(&saved);
            prop_assert_eq!(&saved, &unsaved);
        }
        prop_assert_eq!(saved.retry(), unsaved.retry());
    }
}

#[test]
fn a_reload_in_mid_cascade_resumes_after_the_move() {
    let mut game = playing(ripe(level(2)));
    game.tap("Stack 1").tap("c3").advance(0.3).restart().tap("Continue Hex Stack");
    assert!(game.sees("c3, 4 blue") && game.sees("Score 100"));
}

#[test]
fn an_impossible_game_gives_a_fresh_start_with_a_notice() {
    let sound: Value = playing(ripe(level(2))).stored()["player1-stack"].parse().unwrap();
    for (path, value, cause) in [
        ("/board", json!({"0,0": "1", "0,1": "21"}), "unmerged stacks"),
        ("/board", json!({"3,0": "1"}), "3,0 is off the board"),
        ("/rocks", json!(["0,-1"]), "0,-1 is a rock"),
        ("/tray/0", json!("19"), "\"19\" is not a stack"),
        ("/tray/0", json!("01".repeat(500)), "too tall"),
        ("/mode/levels/colors", json!(9), "impossible difficulty"),
        ("/mode/levels/mix", json!([200, 200, 0]), "impossible difficulty"),
        ("/mode/levels/level", json!(u32::MAX), "impossible difficulty"),
        ("/score", json!(u32::MAX), "impossible score"),
        ("/cleared", json!(60), "impossible score"),
        ("/trays_dealt", json!(0), "impossible score"),
        ("/hints", json!(4), "too many tools"),
        ("/hint", json!({"place": {"slot": 7, "cell": "0,0"}}), "impossible hint"),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(&format!("/games/levels{path}")).unwrap() = value;
        let mut game = Driver::with([("player1-stack".into(), save.to_string())].into(), 1);
        assert!(game.report().contains(cause), "{path}");
        assert!(game.tap("OK").tap("Play Hex Stack").tap("Play: Levels").sees("Level 1"));
    }
}
