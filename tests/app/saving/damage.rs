//! Entries that are damaged, or that a newer build wrote.

use serde_json::json;
use sixfold::app::Event;

use super::*;

fn started_with(name: &str, text: &str) -> Driver {
    Driver::with([(name.to_owned(), text.to_owned())].into(), 1)
}

/// What a problem report holds, once the notice on screen is acknowledged.
fn report(app: &mut Driver) -> &str {
    tap(app, &["OK", "Settings", "Report a problem"]).clipboard().unwrap()
}

#[test]
fn an_unusable_save_is_set_aside_and_the_cause_is_kept_for_a_report() {
    let cases = [
        ("", "EOF"),
        (r#"{"version":1,"settings":{"#, "EOF"),
        (r#"{"settings":{}}"#, "no version"),
        (&"[".repeat(100_000), "recursion"),
    ];
    for name in ["save", "player1-settings"] {
        for (text, cause) in cases {
            let mut app = started_with(name, text);
            assert!(app.sees("damaged") && !app.sees(cause));
            assert_eq!(app.stored()[&format!("{name}-set-aside-1")], text);
            assert!(report(&mut app).contains(cause));
            assert!(app.restart().find("Play Hex").is_some());
        }
    }
}

#[test]
fn each_copy_gets_its_own_name_and_without_a_copy_nothing_is_overwritten() {
    let mut app = Driver::new();
    for (text, room) in [("a", 1000), ("b", 1000), ("c", 0)] {
        app.storage.entries.borrow_mut().insert("player1-course".into(), text.into());
        app.storage.leave_room(room);
        app.restart();
    }
    assert_eq!(Vec::from_iter(app.stored().into_values()), ["c", "a", "b"]);
}

#[test]
fn one_damaged_section_leaves_the_others() {
    let mut app =
        started_with("save", r#"{"version":1,"settings":{"dark":true},"hex":{"game":7}}"#);
    expect(app.audit_layout(), "A game of Hex is damaged");
    assert_eq!(app.data().settings.dark, Some(true));
}

#[test]
fn a_save_that_went_through_an_editor_still_opens() {
    for (name, fields) in [
        ("save", "\"version\": 1,\r\n \"settings\": {\"undo\": false}"),
        ("player1-settings", "\"version\": 2,\r\n \"undo\": false"),
    ] {
        let app = started_with(name, &format!("\u{feff}{{\r\n {fields}\r\n}}\r\n"));
        assert!(!app.data().settings.undo && app.find("OK").is_none());
    }
}

#[test]
fn an_illegal_move_costs_that_game_alone() {
    let mut app = import(include_str!("../../data/backup-2.json"));
    let (mut before, games) = (app.app.contents(), app.data().games.recent().count());
    let name = entry(&app, "game");
    tamper(&app, "game", |game| game["moves"][0] = json!({"red": "z9"}));
    assert!(report(app.restart()).contains("z9 is off the board"));
    before.remove(name.trim_start_matches("player1-"));
    assert_eq!((app.app.contents(), app.data().games.recent().count()), (before, games - 1));
    assert!(app.stored()[&format!("{name}-set-aside-1")].contains("z9"));
}

#[test]
fn a_damaged_member_of_a_section_costs_that_member_alone() {
    let mut app = import(include_str!("../../data/backup-2.json"));
    let (mut expected, games) = (app.app.contents()["stack"].clone(), app.data().library.count());
    tamper(&app, "stack", |stack| stack["games"]["endless"]["hammers"] = json!(99));
    tamper(&app, "library", |page| {
        page["games"].as_object_mut().unwrap().values_mut().next().unwrap()["date"] =
            json!("2026-02-31");
    });
    expected["games"].as_object_mut().unwrap().remove("endless");
    expected["recent"] = json!(["levels", "daily"]);
    assert_eq!(app.restart().app.contents()["stack"], expected);
    assert_eq!(app.data().library.count(), games - 1);
}

#[test]
fn damage_that_appears_while_playing_is_mended_from_memory() {
    let mut app = playing();
    let name = entry(&app, "game");
    app.storage.entries.borrow_mut().insert(name, "{".into());
    app.send([Event::StorageChanged]).tap("OK").tap("b2");
    assert_eq!(moves(app.restart()), [2]);
}

#[test]
fn an_older_build_never_writes_over_a_newer_save() {
    let mut app = playing();
    tap(&mut app, &["Back", "Settings", "Sound"]);
    for kind in ["settings", "game"] {
        tamper(&app, kind, |entry| *entry = json!({"version": 3, "shape": "unheard of"}));
    }
    app.storage.entries.borrow_mut().insert("save".into(), r#"{"version":2}"#.into());
    let newer = app.stored();
    expect(app.send([Event::StorageChanged]).audit_layout(), "newer version");
    assert!(!app.data().settings.sound);
    tap(&mut app, &["OK", "Theme: Dark", "Back", "Continue Hex", "b2"]);
    let backup = export(&mut app);
    expect(app.restart(), "newer version");
    tap(&mut app, &["OK", "Settings", "Theme: Dark"]);
    expect(app.receive(Source::File, backup).tap("Replace"), "Nothing has changed");
    assert_eq!(app.stored(), newer);
}

#[test]
fn unknown_sections_and_fields_outlast_saves_and_backups() {
    let mut app = playing();
    let rating = r#"{"version":2,"points":1500}"#;
    app.storage.entries.borrow_mut().insert("player1-rating".into(), rating.into());
    tamper(&app, "game", |game| (game["clock"], game["first"]["name"]) = (json!(60), json!("Ann")));
    tamper(&app, "play", |play| play["setup"]["handicap"] = json!(2));
    tap(app.restart(), &["Continue Hex", "b2", "More", "New game", "Medium"]);
    let copy = import(&export(&mut app));
    for app in [app, copy] {
        let (game, setup) = (stored(&app, "game"), &stored(&app, "play")["setup"]);
        assert_eq!((moves(&app), &setup["size"]), (vec![2], &json!(9)));
        assert_eq!(
            json!([game["clock"], game["first"]["name"], setup["handicap"]]),
            json!([60, "Ann", 2])
        );
        assert_eq!(stored(&app, "rating")["points"], 1500);
    }
}
