//! The Journey and the puzzles: the map, teaching, stars, undo and saves.

use serde_json::{Value, json};
use sixfold::player::stack::Best;
use sixfold::stack::journey::{self, LEVELS};
use sixfold::ui::{Key, Role};

use super::*;

fn win(game: &mut Driver, kind: Kind) {
    let solution = &run(game, kind).design().unwrap().solution;
    make(game, kind, solution);
    game.advance(20.0).advance(1.0);
}

fn puzzle(number: u32) -> Run {
    Run::designed(Mode::Puzzle(journey::puzzle(number).unwrap()))
}

/// On the choice of modes, with two stars for each level before this one.
fn arrived_at(level: u32) -> Driver {
    let mut game = Driver::new();
    game.arrange(|data, _| {
        data.stack
            .records
            .journey
            .extend((1..level).map(|won| (won, Best { stars: 2, placements: 99 })));
    });
    game.tap("Play Hex Stack");
    game
}

#[test]
fn every_stored_win_replays_through_the_app_from_the_first_level_to_the_last() {
    let mut game = Driver::new();
    game.tap("Play Hex Stack").tap("Play: Journey");
    for level in 1..=LEVELS {
        assert!(game.sees(&format!("Level {level}")));
        win(&mut game, Kind::Journey);
        assert!(game.sees("3 stars: "), "level {level}: {:?}", game.labels());
        game.tap(if level < LEVELS { "Next level" } else { "Done" });
    }
    assert!(game.sees("360 of 360 stars"));
    assert!(game.restart().tap("Play Hex Stack").sees("360 of 360 stars"));
}

#[test]
fn every_puzzle_is_solved_through_the_app() {
    let mut game = Driver::new();
    game.tap("Play Hex Stack").tap("Play: Stack puzzles").tap("Puzzle 1");
    for number in 1..=journey::PUZZLES {
        win(&mut game, Kind::Puzzle);
        assert!(game.sees(&format!("Puzzle {number} solved")));
        game.tap(if number < journey::PUZZLES { "Next puzzle" } else { "Done" });
    }
    assert!(game.sees("Puzzle 60, 3 stars") && game.tap("Back").sees("60 of 60 solved"));
    assert_eq!(game.data().shop.coins, Driver::new().data().shop.coins);
}

#[test]
fn the_map_opens_at_the_furthest_level_and_locks_the_rest() {
    let mut game = arrived_at(45);
    game.tap("Map");
    let here = game.widget("Level 45");
    assert!(here.enabled && here.clip.unwrap().contains(here.rect.center()));
    assert!(game.sees("Level 45, hard, Free every frozen stack") && game.sees("Level 44, 2 stars"));
    assert!(!game.widget("Level 46, locked").enabled);
    game.tap("Play level 45");
    make(&mut game, Kind::Journey, &journey::level(45).unwrap().solution[..1]);
    assert!(game.tap("Back").tap("Level 44").sees("will be lost: Journey level 45"));
    assert!(game.tap("Cancel").tap("Level 45").sees("1 of par"));
}

#[test]
fn a_better_win_is_kept_and_a_worse_one_is_not() {
    let mut game = arrived_at(3);
    win(game.tap("Map").tap("Level 1"), Kind::Journey);
    assert!(game.sees("3 stars: 3 placements, par 3, a new best"));
    game.tap("Retry").tap("Stack 2").tap("a2");
    while let Some(action) = run(&game, Kind::Journey).advice() {
        make(&mut game, Kind::Journey, &[action]);
    }
    assert!(run(&game, Kind::Journey).stars().is_some_and(|stars| stars < 3));
    assert_eq!(game.restart().data().stack.records.journey[&1], Best { stars: 3, placements: 3 });
}

#[test]
fn each_lesson_states_its_rule_and_its_cells_say_what_they_are() {
    for (level, rule, cell) in [
        (11, "a lock shows", "locked for 10 tiles"),
        (21, "beside a crate", "a1, crate"),
        (41, "a frozen stack", "5 blue, frozen"),
        (61, "A painted cell", "empty, painted red"),
        (81, "twin portals", "empty, portal to e1"),
        (101, "On a vent", "empty, vent, clears at 6"),
    ] {
        let game = playing(journey_level(level));
        assert!(game.sees(rule) && heard(&game, rule) && game.sees(cell), "{:?}", game.labels());
    }
}

#[test]
fn a_closed_cell_explains_itself_and_keeps_the_stack_in_hand() {
    let mut game = playing(journey_level(22));
    assert!(game.tap("Stack 1").tap("c2").sees("A clear beside a crate breaks it"));
    assert!(game.tap("a1").sees("Stack 1, played"));
}

#[test]
fn a_gauge_waits_for_the_crate_to_break_and_a_screen_reader_hears_it() {
    let mut game = playing(journey_level(21));
    let before =
        game.labels().into_iter().find(|label| label.ends_with("crates to go")).unwrap().to_owned();
    make(&mut game, Kind::Journey, &journey::level(21).unwrap().solution[..1]);
    assert!(game.sees(&before) && heard(&game, "The crate on b1 broke"));
    (0..120).for_each(|_| _ = game.advance(1.0 / 60.0));
    assert!(!game.sees(&before) && sounds(&game).contains(&Sound::Splinter));
}

#[test]
fn stars_land_one_by_one_with_a_buzz_or_at_once_without_motion() {
    let stars = |game: &Driver| {
        Vec::from_iter(sounds(game).into_iter().filter(|sound| matches!(sound, Sound::Star(_))))
    };
    let buzzes =
        |game: &Driver| game.effects.iter().any(|effect| matches!(effect, Effect::Buzz(_)));
    for is_calm in [false, true] {
        let mut game = playing(journey_level(101));
        game.touch = true;
        if is_calm {
            game.tap("Menu").tap("Reduce motion").tap("Vibration").tap("Close");
        }
        make(&mut game, Kind::Journey, &journey::level(101).unwrap().solution);
        (0..100).for_each(|_| _ = game.advance(0.05));
        let expected = [0, 1, 2].map(Sound::Star);
        assert_eq!(stars(&game), expected[if is_calm { 2 } else { 0 }..]);
        assert_eq!(buzzes(&game), !is_calm);
        assert_eq!(game.advance(5.0).frame.picture.wake_at, None, "the game is then idle");
    }
}

#[test]
fn undo_outlasts_a_reload_and_stops_at_the_deal() {
    let (mut game, solution) = (playing(journey_level(5)), &journey::level(5).unwrap().solution);
    assert!(!game.widget("Undo").enabled);
    make(&mut game, Kind::Journey, &solution[..2]);
    game.restart().tap("Continue Hex Stack").tap("Undo").key(Key::Char('u'));
    assert_eq!(run(&game, Kind::Journey), journey_level(5));
    make(&mut game, Kind::Journey, &solution[..3]);
    assert!(game.key(Key::Undo).sees("Undo stops at the last deal") && game.sees("3 of par"));
}

#[test]
fn a_lost_puzzle_shows_its_stacks_to_come_is_undone_and_has_an_honest_hint() {
    let mut game = playing(puzzle(10));
    assert!(game.sees("Stacks to come: "));
    blunder(&mut game, Kind::Puzzle);
    assert!(game.find("Next puzzle").is_none());
    assert!(
        game.tap("Undo").tap("Hint").sees("no solution from here") && game.sees("Hint, 1 left")
    );
    while game.widget("Undo").enabled {
        game.tap("Undo");
    }
    assert_eq!(
        run(game.tap("Hint"), Kind::Puzzle).hint,
        Some(journey::puzzle(10).unwrap().solution[0])
    );
}

#[test]
fn a_damaged_level_is_reported_and_one_dealt_anew_starts_again() {
    let mut game = playing(journey_level(5));
    make(&mut game, Kind::Journey, &journey::level(5).unwrap().solution[..2]);
    let sound: Value = game.stored()["player1-stack"].parse().unwrap();
    let altered = |path: &str, value: Value| {
        let mut save = sound.clone();
        *save.pointer_mut(path).unwrap() = value;
        Driver::with([("player1-stack".into(), save.to_string())].into(), 1)
    };
    for (path, value, cause) in [
        ("/games/journey/moves", json!("1a1 1a1"), "do not lead to the position"),
        ("/games/journey/moves", json!(""), "do not lead to the position"),
        ("/games/journey/moves", json!("up"), "\"up\" is not a move"),
        ("/games/journey/mode/journey", json!(0), "no such level"),
        ("/games/journey/hints", json!(9), "too many tools"),
        ("/journey", json!({"1": {"stars": 4, "placements": 3}}), "a win of 4 stars"),
    ] {
        assert!(altered(path, value).report().contains(cause), "{path}");
    }
    assert_eq!(run(&altered("/games/journey/key", json!(7)), Kind::Journey), journey_level(5));
}

#[test]
fn cells_are_at_least_44_points_wide_on_a_short_phone() {
    for start in (1..=LEVELS).map(journey_level).chain((1..=journey::PUZZLES).map(puzzle)) {
        let mut game = playing(start);
        let cell =
            game.resize(360.0, 560.0).widgets().iter().find(|widget| widget.role == Role::Cell);
        // A cell's box leaves out the two corners that lie between its neighbours.
        let width = cell.unwrap().rect.w * 4.0 / 3.0;
        assert!(width >= 44.0, "{width}: {:?}", game.labels()[0]);
    }
}

#[test]
fn every_screen_fits() {
    arrived_at(1).audit_layout().tap("Map").audit_layout();
    arrived_at(81).tap("Map").audit_layout().tap("Back").tap("Play: Stack puzzles").audit_layout();
    for level in [1, 41, 77, 117, 120] {
        playing(journey_level(level)).audit_layout();
    }
    let mut game = playing(puzzle(30));
    game.audit_layout();
    blunder(&mut game, Kind::Puzzle);
    game.audit_layout();
    let mut game = playing(journey_level(100));
    win(&mut game, Kind::Journey);
    game.audit_layout();
}

#[test]
#[ignore = "lays out 180 boards on every device"]
fn every_level_and_puzzle_fits() {
    for start in (1..=LEVELS).map(journey_level).chain((1..=journey::PUZZLES).map(puzzle)) {
        playing(start).audit_layout();
    }
}
