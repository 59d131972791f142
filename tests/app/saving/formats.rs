//! Every format that was ever released opens whole.

use sixfold::hex::engine::Level;
use sixfold::player::{Opponent, Profile, Score};
use sixfold::save::Entries;

use super::*;

/// The same profile, as each format exported it.
const BACKUP_1: &str = include_str!("../../data/backup-1.json");
const BACKUP_2: &str = include_str!("../../data/backup-2.json");

/// The two documents as format 1 stored them.
fn documents() -> Entries {
    let backup: Value = BACKUP_1.parse().unwrap();
    ["save", "library"].map(|name| (name.to_owned(), backup["documents"][name].to_string())).into()
}

fn check(app: &Driver) {
    assert!(app.find("OK").is_none(), "{:?}", app.labels());
    let Profile { settings, play, course, puzzles, analysis, library, stack, shop, .. } =
        app.data();
    assert_eq!((settings.dark, settings.move_numbers, settings.sound), (Some(true), true, true));
    assert_eq!(
        play.scoreboard.score(Level::Easy, 7),
        Score { wins: 0, unaided_wins: 0, losses: 1 }
    );
    assert_eq!((play.setup.rules.size, play.setup.opponent), (9, Opponent::Level(Level::Hard)));
    assert_eq!((course.lessons["bridges"], puzzles.solved.len(), puzzles.streak), (2, 2, 3));
    assert!(analysis.record().unwrap().to_sgf().contains("(;W[c5])(;W[e3])"));
    let names =
        library.games().into_iter().map(|(_, kept)| kept.summary().unwrap().players[0].clone());
    assert_eq!(Vec::from_iter(names.flatten()), ["Ann", "You"]);
    assert_eq!(
        (stack.latest().unwrap().score, stack.records.best_endless, shop.coins),
        (3620, 8100, 20)
    );
    expect(app, "9×9 against Hard, move 2");
    let expected: Value = BACKUP_2.parse().unwrap();
    let contents = app.app.contents();
    for (name, entry) in
        expected["entries"].as_object().unwrap().iter().filter(|(name, _)| !name.contains('-'))
    {
        for (key, value) in entry.as_object().unwrap() {
            assert_eq!(&contents[name][key], value, "{name}, {key}");
        }
    }
}

#[test]
fn backups_of_each_format_open_whole() {
    check(&import(BACKUP_1));
    check(&import(BACKUP_2));
}

#[test]
fn a_save_and_library_of_format_1_are_converted_once() {
    let mut app = Driver::with(documents(), 1);
    check(&app);
    assert!(app.stored().keys().all(|name| name.starts_with("player1-")));
    check(app.restart());
}

#[test]
fn format_1_stays_until_all_of_it_has_found_room() {
    let mut app = Driver::new();
    app.storage.entries.replace(documents());
    app.storage.leave_room(1000);
    check(app.restart().tap("OK"));
    assert!(documents().iter().all(|(name, text)| app.stored()[name] == *text));
    app.storage.limit.set(None);
    check(app.restart());
    assert!(!app.stored().contains_key("save"));
    check(app.restart());
}

#[test]
fn what_the_first_release_saves_later_takes_nothing_away() {
    let mut app = Driver::with(documents(), 1);
    let save = r#"{"version":1,"settings":{"dark":false},"shop":{"coins":0}}"#;
    app.storage.entries.borrow_mut().insert("save".into(), save.into());
    check(app.restart());
    assert_eq!(app.stored()["save-set-aside-1"], save);
}

#[test]
fn ratings_clocks_and_terms_of_format_2_open_whole() {
    const BACKUP: &str = include_str!("../../data/backup-2-play.json");
    let mut app = import(BACKUP);
    let (expected, contents) = (BACKUP.parse::<Value>().unwrap(), app.app.contents());
    assert_eq!(contents["play"], expected["entries"]["play"]);
    assert_eq!(app.data().play.rating(11), 702);
    expect(app.tap("Continue Hex"), "You, Red, to move, 0:05 ×3");
}
