//! The second half of a double tap, or a held key, never acts on what the first half brought up.

use sixfold::app::{Go, Source};
use sixfold::driver::Driver;
use sixfold::player::{Contest, Players};
use sixfold::ui::{Input, Key};

const PAUSE: f64 = 0.15;

fn two_people() -> Driver {
    let mut app = Driver::new();
    app.resize(360.0, 600.0).arrange(|data, cx| {
        let contest = Contest::new(11, true, Players::BOTH_HERE, Vec::new()).unwrap();
        let game = data.begin(contest, 1);
        cx.go(Go::Game(game));
    });
    app
}

fn moves(app: &Driver) -> usize {
    app.data().games.recent().next().unwrap().1.game().moves().len()
}

#[test]
fn place_here_does_not_also_swap_unless_the_second_tap_is_meant() {
    for (pause, expected) in [(PAUSE, 1), (0.5, 2)] {
        let mut app = two_people();
        app.touch = true;
        assert_eq!(moves(app.tap("f6").double_tap("Place here", pause)), expected);
    }
}

#[test]
fn cancel_does_not_also_play_a_stone() {
    for (pause, expected) in [(PAUSE, 2), (0.5, 3)] {
        let mut app = two_people();
        app.tap("a1").tap("b1").settle().tap("More").tap("Resign").double_tap("Cancel", pause);
        assert_eq!(moves(&app), expected);
    }
}

#[test]
fn a_dialog_is_not_dismissed_nor_a_second_screen_left() {
    assert!(two_people().double_tap("More", PAUSE).find("Close").is_some());
    let mut app = Driver::new();
    assert_eq!(app.tap("Settings").tap("Backup").double_tap("Back", PAUSE).frame.depth, 1);
}

#[test]
fn a_control_that_stays_takes_both_taps() {
    let mut app = two_people();
    app.touch = true;
    assert_eq!(moves(app.double_tap("f6", PAUSE).double_tap("c3", PAUSE)), 2);
    assert_eq!(moves(app.double_tap("Undo", PAUSE)), 0);
}

#[test]
fn a_held_key_moves_about_and_types_but_presses_nothing_twice() {
    let mut app = two_people();
    app.key(Key::Right).input(Input::Held(Key::Right)).input(Input::Held(Key::Enter));
    assert_eq!(moves(&app), 0);
    assert!(app.key(Key::Enter).sees("h6, red"));
    assert_eq!(app.input(Input::Held(Key::Escape)).frame.depth, 1);

    app.tap("Back")
        .tap("Library")
        .tap("Import a game")
        .write("a")
        .input(Input::Held(Key::Char('a')));
    assert_eq!(app.typed("Paste a record here"), "aa");
}

/// A browser keeps one entry of history for each level, and must never add one on going back.
#[test]
fn each_back_leaves_one_level() {
    let mut app = Driver::new();
    app.receive(Source::Paste, "5x5 c3 a1").tap("Panel: Edit").tap("Set up");
    app.tap("Share").arrange(|_, cx| {
        for note in ["One", "Two"].map(sixfold::words::Text::verbatim) {
            cx.notify(&note, &note);
        }
    });
    let depths = [(); 6].map(|()| (app.frame.depth, app.input(Input::Back)).0);
    assert_eq!(depths, [5, 4, 3, 2, 1, 0]);
}
