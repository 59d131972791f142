//! Storage that is full, and saves that are large.

use sixfold::app::Event;
use sixfold::hex::{Board, record};

use super::*;

#[test]
fn full_storage_is_reported_once_and_play_goes_on() {
    let mut app = playing();
    app.storage.leave_room(0);
    expect(app.tap("b2").audit_layout(), "is full");
    assert!(!app.tap("OK").tap("c3").sees("is full"));
    app.storage.leave_room(1000);
    app.send([Event::Presence(true)]);
    assert_eq!(moves(&app.another_window()), [3]);
    app.storage.leave_room(0);
    expect(app.tap("d4"), "is full");
}

#[test]
fn a_failed_write_is_tried_again_by_any_later_action() {
    let mut app = Driver::new();
    app.storage.leave_room(0);
    expect(app.receive(Source::File, "5x5 c3"), "is full");
    app.storage.limit.set(None);
    tap(&mut app, &["OK", "Back", "Shop", "Check in for 10 coins"]).restart();
    assert_eq!((app.data().library.count(), app.data().shop.coins), (1, 10));
}

#[test]
fn a_backup_is_stored_whole_or_not_at_all() {
    let backup = include_str!("../../data/backup-2.json");
    let whole = import(backup);
    let needed = whole.storage.used();
    for limit in [needed / 2, needed - 200, needed - 1, needed] {
        let mut app = playing();
        let before = (app.stored(), app.app.contents());
        app.storage.limit.set(Some(limit));
        app.receive(Source::File, backup).tap("Replace");
        let is_imported = app.announcements.iter().any(|said| said == "Backup imported");
        assert_eq!(is_imported, limit == needed);
        if is_imported {
            assert_eq!(app.stored(), whole.stored());
        } else {
            expect(&app, "is full. Nothing has changed");
            assert_eq!((app.stored(), app.app.contents()), before);
        }
    }
}

#[test]
fn a_kill_at_any_write_of_an_import_leaves_the_old_profile_whole() {
    let backup = include_str!("../../data/backup-2.json");
    let (old, new) = (playing().stored(), import(backup).stored());
    for writes in 0.. {
        let mut app = Driver::with(old.clone(), 1);
        let mut other = app.another_window();
        app.storage.writes_left.set(Some(writes));
        app.receive(Source::File, backup).tap("Replace");
        if app.sees("Sixfold") && !app.sees("Nothing has changed") {
            assert!(writes > new.len() && app.stored() == new);
            break;
        }
        // The start that puts things back is killed too.
        app.storage.writes_left.set(Some(writes / 2));
        app.restart().storage.writes_left.set(None);
        assert_eq!(moves(other.send([Event::Presence(true)])), [1]);
        assert_eq!(app.restart().stored(), old, "after {writes} writes");
    }
}

#[test]
fn whatever_is_exported_can_be_imported() {
    let mut app = Driver::new();
    for letter in ["\u{1}", "\u{2}"] {
        let record =
            record::read(format!("(;GM[11]SZ[5]C[{}])", letter.repeat(750_000))).unwrap().record;
        app.arrange(|data, cx| _ = data.import(&record, cx.seed(), cx.today).unwrap());
    }
    app.storage.entries.borrow_mut().insert("player1-shop (copy)".into(), "{}".into());
    let backup = export(&mut app);
    assert!(backup.len() > 8 << 20);
    assert!(import(&backup).app.contents() == app.app.contents());
}

#[test]
fn five_thousand_games_fit_in_a_browser() {
    const BROWSER_LIMIT: usize = 5 << 20;
    // Eighty moves on 13x13, in six rows and a bit, so that nobody wins.
    let cells = Board::new(13).unwrap().cells().filter(|cell| cell.row() % 2 == 0).take(80);
    let moves: Vec<_> = cells.map(|cell| cell.to_string()).collect();
    let mut game = record::read(format!("13x13 {}", moves.join(" "))).unwrap().record;
    let mut app = Driver::new();
    app.storage.limit.set(Some(BROWSER_LIMIT));
    app.arrange(|data, cx| {
        for number in 0..5000 {
            game.set_player(sixfold::hex::Color::Red, &format!("Player number {number}"));
            data.import(&game, cx.seed(), cx.today).unwrap();
        }
    });
    let before = app.restart().stored();
    assert_eq!(app.data().library.count(), 5000);
    app.receive(Source::Paste, "5x5 c3");
    let rewritten = app.stored().into_iter().filter(|(name, text)| before.get(name) != Some(text));
    assert_eq!(rewritten.count(), 1);
}
