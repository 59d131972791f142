//! Damaged saves, failing storage, other windows and dying thinkers.

use sixfold::app::{Effect, Event};
use sixfold::driver::Driver;
use sixfold::save::{Documents, Slot};
use sixfold::think::Report;

fn started_with(save: &str) -> Driver {
    Driver::with(Documents::from([(Slot::Main, save.to_owned())]), 1)
}

fn waiting_for_the_cpu() -> Driver {
    let mut app = Driver::new();
    app.tap("Play Hex").tap("Small").tap("Easy").tap("Start game").tap("a1");
    assert!(app.is_thinking());
    app
}

fn moves(app: &Driver) -> usize {
    app.data().hex.contest.as_ref().unwrap().game().moves().len()
}

fn request_id(app: &Driver) -> u32 {
    app.requests[0].as_ref().unwrap().id
}

#[test]
fn unusable_saves_are_set_aside_with_the_cause() {
    let cases = [
        ("", "damaged"),
        (r#"{"version":1,"settings":{"#, "damaged"),
        (r#"{"settings":{}}"#, "no version"),
        (r#"{"version":2}"#, "newer version"),
        (&"[".repeat(100_000), "damaged"),
    ];
    for (save, cause) in cases {
        let mut app = started_with(save);
        assert!(app.sees(cause), "{:?}", app.labels());
        assert_eq!(app.effects, [Effect::SetAside(Slot::Main)]);
        assert!(app.tap("OK").restart().find("Play Hex").is_some());
    }
}

#[test]
fn one_damaged_section_leaves_the_others() {
    let mut app = started_with(r#"{"version":1,"settings":{"dark":true},"hex":{"game":7}}"#);
    assert!(app.audit_layout().sees("(hex: "));
    assert_eq!(app.data().settings.dark, Some(true));
}

#[test]
fn a_save_that_went_through_an_editor_still_opens() {
    let app =
        started_with("\u{feff}{\r\n \"version\": 1,\r\n \"settings\": {\"undo\": false}\r\n}\r\n");
    assert_eq!((app.data().settings.undo, app.effects.len()), (false, 0));
}

#[test]
fn a_failing_disk_is_reported_once_and_play_goes_on() {
    let failure = || [Event::SaveFailed("The disk is full.".to_owned())];
    let mut app = waiting_for_the_cpu();
    assert!(app.send(failure()).audit_layout().sees("The disk is full."));
    assert!(!app.tap("OK").send(failure()).settle().sees("The disk is full."));
    assert_eq!(moves(&app), 2);
}

#[test]
fn another_windows_progress_replaces_this_ones() {
    let mut here = waiting_for_the_cpu();
    let mut there = Driver::with(here.documents.clone(), 2);
    there.tap("Continue Hex").settle();
    let late_reply = here.work(0);
    here.send([Event::StoredElsewhere(there.documents.clone())]).send(late_reply);
    assert!(here.sees("another window"));
    assert_eq!(here.data().document(Slot::Main), there.documents[&Slot::Main]);
}

#[test]
fn a_dead_or_silent_thinker_is_asked_again() {
    let mut app = waiting_for_the_cpu();
    let first = request_id(&app);
    let second = request_id(app.send([Event::Thought(first, Report::Died)]));
    assert_ne!(second, first);
    assert_eq!(request_id(app.advance(100.0)), second, "a thinker that reports is left alone");
    app.conditions.now += 100.0;
    assert_ne!(request_id(app.redraw()), second);
    assert_eq!(moves(app.settle()), 2);
}

#[test]
fn a_thinker_that_keeps_dying_leads_back_to_the_saved_game() {
    let mut app = waiting_for_the_cpu();
    for _ in 0..3 {
        app.send([Event::Thought(request_id(&app), Report::Died)]);
    }
    assert!(app.sees("The engine stopped") && !app.is_thinking());
    assert_eq!(moves(app.tap("OK").tap("Continue Hex").settle()), 2);
}

#[test]
fn a_panic_leads_back_to_the_saved_game() {
    let mut app = waiting_for_the_cpu();
    let garbled = Event::Thought(request_id(app.advance(1.0)), Report::Done(Vec::new()));
    let frame = app.app.frame_or_recover(vec![garbled], app.conditions, &app.documents);
    assert!(frame.effects.contains(&Effect::StopThinking(0)));
    app.requests = Default::default();
    assert!(app.redraw().sees("ran into a fault"));
    assert_eq!(moves(app.tap("OK").tap("Continue Hex").settle()), 2);
}
