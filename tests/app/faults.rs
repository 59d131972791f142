//! Dying thinkers, and a panic.

use sixfold::app::{Effect, Event};
use sixfold::driver::Driver;
use sixfold::think::Report;

fn waiting_for_the_cpu() -> Driver {
    let mut app = Driver::new();
    app.tap("Play Hex").tap("Small").tap("Easy").tap("Start game").tap("a1");
    assert!(app.is_thinking());
    app
}

fn moves(app: &Driver) -> usize {
    app.data().games.recent().next().unwrap().1.game().moves().len()
}

fn request_id(app: &Driver) -> u32 {
    app.requests[0].as_ref().unwrap().id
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
    let frame = app.app.frame_or_recover(vec![garbled], app.conditions);
    assert!(frame.effects.contains(&Effect::StopThinking(0)));
    app.requests = Default::default();
    assert!(app.redraw().sees("ran into a fault"));
    assert_eq!(moves(app.tap("OK").tap("Continue Hex").settle()), 2);
}
