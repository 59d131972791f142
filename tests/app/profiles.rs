//! Several people on one device.

use sixfold::app::{Event, Source};
use sixfold::driver::Driver;

fn tap<'a>(app: &'a mut Driver, labels: &[&str]) -> &'a mut Driver {
    labels.iter().fold(app, |app, label| app.tap(label))
}

fn profiles(app: &mut Driver) -> &mut Driver {
    tap(app.arrange(|_, cx| cx.home()), &["Settings", "Profiles"])
}

fn add<'a>(app: &'a mut Driver, name: &str) -> &'a mut Driver {
    profiles(app).tap("Add a profile").fill("Name", name).tap("Add")
}

fn check_in(app: &mut Driver) -> &mut Driver {
    tap(app, &["Shop", "Check in for 10 coins", "Back"])
}

fn coins(app: &Driver) -> u64 {
    app.data().shop.coins.into()
}

#[test]
fn someone_who_plays_alone_sees_and_stores_nothing_of_profiles() {
    let mut app = Driver::new();
    check_in(&mut app);
    assert!(!app.sees("profile") && !app.stored().contains_key("profiles"));
}

#[test]
fn each_person_and_the_guest_keep_their_own_progress() {
    let mut app = Driver::new();
    add(check_in(&mut app), "Wilhelmina Mmmmmmmmm").audit_layout();
    assert_eq!(coins(&app), 0);
    tap(&mut app, &["Settings", "Theme: Dark", "Back"]).restart();
    app.tap("Wilhelmina Mmmmmmmmm, change profile").tap("Edit Wilhelmina Mmmmmmmmm").audit_layout();
    app.fill("Name", "{ $name }").tap("Save").audit_layout().tap("Guest");
    assert_eq!((coins(&app), app.data().settings.dark), (0, None));
    check_in(&mut app).restart().tap("Guest, change profile").tap("{ $name }");
    assert_eq!((coins(&app), app.data().settings.dark), (0, Some(true)));
    assert_eq!(coins(profiles(&mut app).tap("Player 1")), 10);
    assert_eq!(coins(profiles(&mut app).tap("Guest")), 10);
    profiles(&mut app).tap("Erase the guest's progress").audit_layout().tap("Delete");
    assert_eq!(coins(app.restart()), 0);
    assert_eq!(coins(profiles(&mut app).tap("Player 1")), 10);
}

#[test]
fn a_name_must_be_given_and_be_new() {
    let mut app = Driver::new();
    add(&mut app, "Ann");
    for (name, objection) in [(" ", "Type a name"), ("ann ", "has that"), ("Guest", "has that")] {
        assert!(add(&mut app, name).sees(objection), "{name}");
    }
    assert!(!app.stored()["profiles"].contains("\"3\""));
}

#[test]
fn a_backup_holds_and_replaces_one_profile() {
    let mut app = Driver::new();
    check_in(add(&mut app, "Ann/Lee"));
    tap(&mut app, &["Settings", "Backup", "Export a backup"]);
    let (name, backup) = app.saved_file().map(|(name, text)| (name, text.to_owned())).unwrap();
    assert_eq!(name, "sixfold-Ann-Lee-2026-12-25.json");
    tap(profiles(&mut app), &["Player 1", "Settings", "Theme: Dark"]);
    assert!(add(&mut app, "Bo").receive(Source::File, backup).sees("only the profile of Bo"));
    assert_eq!(coins(app.audit_layout().tap("Replace").restart()), 10);
    profiles(&mut app).tap("Player 1");
    assert_eq!((coins(&app), app.data().settings.dark), (0, Some(true)));
}

#[test]
fn deleting_a_profile_erases_it_even_for_a_window_that_has_it_open() {
    let mut here = Driver::new();
    check_in(add(&mut here, "Ann"));
    let mut there = here.another_window();
    tap(profiles(&mut here), &["Edit Ann", "Delete", "Delete"]);
    add(&mut here, "Bo");
    assert!(there.send([Event::StorageChanged]).sees("was deleted in another window"));
    assert!(coins(&there) == 0 && here.stored().keys().all(|name| !name.starts_with("player2-")));
    assert!(profiles(&mut here).find("Ann").is_none());
}

#[test]
fn a_reload_keeps_this_windows_person_and_screen() {
    let mut here = Driver::new();
    add(&mut here, "Ann").tap("Settings").tap("Backup");
    profiles(&mut here.another_window()).tap("Guest");
    assert!(here.reload().sees("backup of Ann") && here.tap("Back").find("Theme: Dark").is_some());
    assert!(here.restart().sees("Guest"));
}

#[test]
fn progress_that_is_not_saved_is_not_left_behind() {
    let mut app = Driver::new();
    add(&mut app, "Ann").storage.leave_room(0);
    tap(&mut app, &["Shop", "Check in for 10 coins", "OK"]);
    assert!(profiles(&mut app).tap("Guest").sees("would be lost") && coins(&app) == 10);
}

#[test]
fn damage_to_the_list_costs_only_names() {
    let mut app = Driver::new();
    check_in(add(&mut app, "Ann"));
    app.storage.entries.borrow_mut().insert("profiles".into(), "{".into());
    assert_eq!(coins(add(app.restart(), "Bo")), 0);
    assert_eq!(coins(profiles(&mut app).tap("Player 2")), 10);
    assert_eq!(app.stored()["profiles-set-aside-1"], "{");
}
