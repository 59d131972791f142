//! Setting up a game and playing it.

use sixfold::driver::Driver;
use sixfold::hex::engine::Level;
use sixfold::hex::{Color, Move};
use sixfold::sound::Sound;
use sixfold::ui::Key;

use super::{RACE, contest, game_against, heard, move_count, new_game, tap_all};

#[test]
fn presets_and_custom_choices_start_the_game_they_name() {
    let rules = |driver: &Driver| {
        (contest(driver).game().board().size(), contest(driver).game().swap_rule())
    };
    for (preset, expected) in [
        ("Small", (7, true)),
        ("Medium", (9, true)),
        ("Standard", (11, true)),
        ("Large", (13, true)),
        ("Grand", (19, true)),
        ("No swap", (11, false)),
    ] {
        assert_eq!(rules(&new_game(preset)), expected);
    }
    let mut driver = Driver::new();
    tap_all(&mut driver, "Play Hex, Small, Custom, Swap rule");
    let slider = driver.widget("Board size").rect;
    driver.drag(slider.center(), slider.point()).audit_layout().tap("Start game");
    assert_eq!(rules(&driver), (5, false));
}

#[test]
fn a_phone_held_sideways_shows_every_choice_without_scrolling() {
    let mut driver = Driver::new();
    driver.resize(844.0, 390.0).tap("Play Hex").settle();
    for label in ["Grand", "Master", "Two players", "You move: Random"] {
        let (rect, clip) = (driver.widget(label).rect, driver.widget(label).clip);
        let visible_to = clip.map_or(390.0, |clip| clip.bottom());
        assert!(rect.h >= 44.0 && rect.bottom() <= visible_to, "{label}");
    }
}

#[test]
fn a_random_start_gives_both_seats() {
    let opens = |seed| {
        let mut driver = Driver::with(Default::default(), seed);
        tap_all(&mut driver, "Play Hex, You move: Random, Start game");
        driver.sees("You, Red, to move")
    };
    assert!((1..10).any(opens) && !(1..10).all(opens));
}

#[test]
fn a_whole_game_is_played_against_each_level() {
    for level in Level::ALL {
        let mut driver = game_against(level, "");
        while contest(&driver).game().outcome().is_none() {
            let cell = contest(&driver).game().board().empty_cells().next().unwrap();
            driver.tap(&cell.to_string()).settle();
        }
        assert!(driver.find("Rematch").is_some() && heard(&driver, Sound::Stone));
        assert_eq!(driver.frame.picture.wake_at, None, "a finished game draws no frames");
    }
}

#[test]
fn the_board_takes_no_stone_on_the_cpus_turn_or_on_a_stone() {
    let mut driver = new_game("Small, Easy");
    tap_all(&mut driver, "a1, b1");
    assert!(driver.sees("Easy, Blue, thinking"));
    driver.settle().tap("a1");
    assert_eq!(move_count(&driver), 2);
}

#[test]
fn swap_is_offered_only_in_reply_to_the_first_stone() {
    let mut driver = new_game("Small, Two players");
    assert!(driver.find("Swap").is_none());
    tap_all(&mut driver, "c2, Swap");
    assert!(driver.find("Swap").is_none());
    for text in ["c2, red", "Player 1, Blue, to move", "Player 2, Red", "Player 2 swapped"] {
        assert!(driver.sees(text), "{text}");
    }
    assert!(new_game("No swap, Two players").tap("c2").find("Swap").is_none());
}

#[test]
fn the_cpu_swaps_a_strong_opening_and_undo_goes_back_across_it() {
    let mut driver = new_game("Small, Easy");
    driver.tap("d4").settle();
    assert!(driver.sees("Easy swapped. You are now Blue.") && driver.sees("You, Blue, to move"));
    driver.tap("Undo");
    assert!(driver.sees("d4, empty") && driver.sees("You, Red, to move"));
}

#[test]
fn undoing_ones_own_swap_keeps_the_cpus_opening() {
    let mut driver = new_game("Small, You move: Second");
    assert!(!driver.settle().widget("Undo").enabled);
    driver.tap("Swap").settle();
    assert_eq!(move_count(&driver), 3);
    driver.tap("Undo");
    assert_eq!(move_count(&driver), 1);
    assert!(driver.find("Swap").is_some() && !driver.widget("Undo").enabled);
}

#[test]
fn undo_takes_one_move_between_two_people_and_can_be_turned_off() {
    let mut driver = new_game("Small, Two players");
    tap_all(&mut driver, "a1, b2, c3, Undo");
    assert_eq!(move_count(&driver), 2);
    tap_all(&mut driver, "More, Settings, Allow undo, Back");
    driver.key(Key::Undo).audit_layout();
    assert!(driver.find("Undo").is_none());
    assert_eq!(move_count(&driver), 2);
}

#[test]
fn a_reply_to_a_move_that_was_undone_is_dropped() {
    let mut driver = new_game("Small, Easy");
    let late = driver.tap("a1").work(0);
    tap_all(&mut driver, "Undo, a1");
    driver.send(late).advance(2.0);
    assert_eq!(move_count(&driver), 1);
    assert_eq!(move_count(driver.settle()), 2);
}

#[test]
fn a_hint_rings_the_best_cell_and_counts_once() {
    let mut driver = game_against(Level::Easy, RACE);
    driver.tap("Hint").settle().tap("Hint").settle();
    assert!(driver.sees("c5, empty, hint"));
    assert_eq!(contest(&driver).help().hints, 1);
    assert!(!driver.tap("c5").sees("c5, red, last move, hint"));
}

#[test]
fn a_hint_can_point_at_swap() {
    let mut driver = new_game("Small, Two players");
    driver.tap("d4").tap("Hint").settle().audit_layout();
    assert!(driver.sees("Swap, hint"));
}

#[test]
fn the_cpu_resigns_a_proven_loss_only_if_asked_to() {
    let last_move = |resigns| {
        let mut driver = game_against(Level::Master, "c2 a1 c3 e5");
        driver.arrange(|data, _| data.settings.cpu_resigns = resigns).tap("c4").settle();
        contest(&driver).game().moves().last().cloned().unwrap()
    };
    assert_eq!(last_move(true), Move::Resign(Color::Blue));
    assert!(matches!(last_move(false), Move::Place(Color::Blue, _)));
}

#[test]
fn a_new_game_never_replaces_another() {
    let mut driver = new_game("Small, Two players");
    tap_all(&mut driver, "a1, More, New game, Medium, Start game");
    let games = driver.restart().data().games.in_progress();
    let games = games.map(|(_, it)| (it.game().board().size(), it.game().moves().len()));
    assert_eq!(Vec::from_iter(games), [(9, 0), (7, 1)]);
}

#[test]
fn every_state_of_a_game_fits_every_screen() {
    let mut driver = Driver::new();
    tap_all(
        &mut driver,
        "Settings, Move list, Move numbers, Black and white stones, Back, Play Hex",
    );
    driver.audit_layout();
    tap_all(&mut driver, "Grand, Two players, Start game, j10");
    driver.audit_layout().tap("Swap").audit_layout();
    tap_all(&mut driver, "s19, r18, a1, b1, c1, More");
    assert!(driver.audit_layout().tap("Moves").audit_layout().sees("Move 2, swap"));
    driver.tap("Close").touch = true;
    assert!(driver.tap("e5").audit_layout().sees("j10, black"));
    tap_all(&mut driver, "More, Show connections, Resign");
    assert!(driver.audit_layout().tap("Resign").settle().audit_layout().sees("connections shown"));
}

#[test]
fn a_newcomer_is_told_what_a_swap_has_done() {
    let mut driver = game_against(Level::Easy, "c3");
    let told = "Easy took over the first stone. As Blue, join left to right.";
    assert!(driver.settle().announcements.iter().any(|said| said == told));
}

#[test]
fn a_hint_takes_the_place_of_a_previewed_stone() {
    let mut driver = game_against(Level::Easy, RACE);
    driver.touch = true;
    assert!(driver.tap("a1").sees("Place here"));
    assert!(driver.tap("Hint").settle().sees("Hint: try c5."));
}

#[test]
fn the_note_on_the_swap_covers_nothing_and_goes_with_the_swap() {
    const NOTE: &str = "Place a Blue stone, or swap";
    for (width, height) in [(360.0, 600.0), (844.0, 390.0)] {
        let mut driver = new_game("Standard, Two players");
        driver.resize(width, height).tap("f6").settle();
        let note = driver.widgets().iter().find(|it| it.label.starts_with(NOTE)).unwrap();
        let mut others = driver.widgets().iter().filter(|it| it.id != note.id);
        assert!(others.all(|it| !it.rect.overlaps(&note.rect)));
        assert!(!driver.tap("Swap").sees(NOTE));
    }
}

#[test]
fn connections_left_on_do_not_aid_the_next_game() {
    let mut driver = game_against(Level::Easy, "d2 a3 b4 b3 a1 d3");
    assert!(driver.key(Key::Char('c')).sees("linked"));
    tap_all(&mut driver, "More, Resign, Resign");
    driver.settle().tap("Rematch").settle();
    assert!(contest(&driver).is_rated() && !driver.sees("linked"));
}

#[test]
fn a_board_too_large_for_the_engine_is_for_people_and_has_no_advice() {
    let mut driver = Driver::new();
    tap_all(&mut driver, "Play Hex, Master, Custom");
    let slider = driver.widget("Board size").rect;
    driver.drag(slider.center(), slider.point() + slider.size());
    assert!(driver.sees("The engine stops at 19×19") && driver.find("Master").is_none());
    assert!(driver.tap("Start game").tap("y25").sees("Player 2, Blue, to move"));
    assert!(driver.find("Undo").is_some() && driver.find("Hint").is_none());
}
