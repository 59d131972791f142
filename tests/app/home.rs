//! The home screen, and returning from a reload.

use sixfold::app::{Event, Go, Source};
use sixfold::driver::Driver;
use sixfold::hex::{Board, Seat, record};
use sixfold::player::{Action, Contest, Name, Player, Players};
use sixfold::ui::Input;

/// Adds a game against a friend, in which the person here opens, and does so if `has_moved`.
fn add_game(app: &mut Driver, friend: &str, has_moved: bool) {
    let players = Players([Player::Here, Player::Elsewhere]);
    let contest = Contest::new(11, true, players, Vec::new()).unwrap();
    app.arrange(|profile, cx| {
        let id = profile.begin(contest.named([Name::default(), Name::new(friend)]), cx.seed());
        if has_moved {
            profile.act(id, Seat::First, Action::Place("f6".parse().unwrap()), cx.today).unwrap();
        }
        cx.save();
    });
}

fn friends_listed(app: &Driver) -> Vec<&str> {
    let games = app.labels().into_iter().filter(|label| label.starts_with("Continue Hex,"));
    games.filter_map(|label| label.split("against ").nth(1)?.split(',').next()).collect()
}

#[test]
fn one_tap_starts_a_newcomers_game() {
    let mut app = Driver::new();
    app.audit_layout().tap("Play a first game of Hex");
    let game = app.data().games.recent().next().unwrap().1.game();
    assert_eq!((game.board().size(), game.swap_rule()), (7, false));
    assert!(app.sees("a1, empty"));
}

#[test]
fn games_that_await_a_move_come_first_and_the_rest_are_one_step_down() {
    let mut app = Driver::new();
    for (friend, has_moved) in [("Ann", false), ("Bo", true), ("Cy", false), ("Dorothea", true)] {
        add_game(&mut app, friend, has_moved);
    }
    assert_eq!(friends_listed(app.restart().audit_layout()), ["Cy", "Ann"]);
    app.tap("All 4 games (2 await you)").audit_layout();
    assert_eq!(friends_listed(&app), ["Cy", "Ann", "Dorothea", "Bo"]);
    app.tap("Continue Hex").tap("a1").tap("Back");
    assert_eq!(friends_listed(&app), ["Ann", "Cy", "Dorothea", "Bo"]);
}

#[test]
fn a_reload_returns_to_the_screen_that_was_open_with_the_way_back() {
    let ways: [&[&str]; _] = [
        &["Settings", "Backup"],
        &["Settings", "Profiles"],
        &["Shop"],
        &["Play Hex", "Two players", "Start game", "a1", "More", "Settings"],
        &["Learn Hex"],
        &["Puzzles", "Ladders", "Puzzle 1"],
        &["Library"],
        &["Analysis", "c3"],
        &["Play Hex Stack", "Play: Journey"],
        &["Play Hex Stack", "Play: Stack puzzles", "Puzzle 1"],
        &["Play Hex Stack", "Daily puzzles"],
    ];
    let screens = |app: &mut Driver| {
        let leave = |_| {
            let labels = app.labels().join("|");
            app.input(Input::Back);
            labels
        };
        Vec::from_iter((0..3).map(leave))
    };
    for way in ways {
        let [mut plain, mut reloaded] = [(); 2].map(|()| {
            let mut app = Driver::new();
            app.conditions.prefers_reduced_motion = true;
            way.iter().fold(&mut app, |app, label| app.tap(label));
            app
        });
        assert_eq!(screens(reloaded.reload()), screens(&mut plain), "{way:?}");
    }
}

#[test]
fn a_reload_returns_to_screens_that_nothing_saved_describes() {
    let record = record::read("5x5 c3 b2").unwrap().record;
    let places = [
        Go::Template(1),
        Go::Openings(Board::new(9).unwrap().into()),
        Go::Explorer { node: record.end(), record: record.into() },
    ];
    for place in places {
        let mut app = Driver::new();
        let before = app.arrange(|_, cx| cx.go(place)).labels().join("|");
        assert_eq!(app.reload().labels().join("|"), before);
    }
}

#[test]
fn a_bookmark_that_leads_nowhere_leads_home() {
    let mut app = Driver::new();
    for bookmark in
        ["{", r#"{"owner":9,"marks":[]}"#, r#"{"owner":1,"marks":[{"Game":"00000000000f"}]}"#]
    {
        app.frame.bookmark = bookmark.to_owned();
        assert!(app.reload().find("Play Hex").is_some() && app.frame.depth == 0);
    }
}

#[test]
fn a_player_with_something_to_lose_is_reminded_once_a_month_until_storage_is_safe() {
    const REMINDER: &str = "Keep your progress safe";
    let mut app = Driver::new();
    assert!(!app.send([Event::MayLoseSaves(true)]).sees(REMINDER));
    for cell in ["a1", "a2", "a3", "a4", "a5"] {
        app.receive(Source::File, format!("5x5 {cell}"));
    }
    assert!(!app.restart().sees(REMINDER));
    app.send([Event::MayLoseSaves(true)]).audit_layout().tap("Not now");
    assert!(!app.restart().send([Event::MayLoseSaves(true)]).sees(REMINDER));
    app.conditions.today.year += 1;
    assert!(!app.redraw().tap("Back up").tap("Export a backup").tap("Back").sees(REMINDER));
    app.conditions.today.year += 1;
    assert!(app.redraw().sees(REMINDER) && !app.send([Event::MayLoseSaves(false)]).sees(REMINDER));
}
