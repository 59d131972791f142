//! Typing and editing, tried on the field of the library's import dialog.

use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::ui::{Key, vec2};

const FIELD: &str = "Paste a record here";

fn importing() -> Driver {
    let mut app = Driver::new();
    app.tap("Library").tap("Import a game");
    app
}

#[test]
fn a_dialogs_field_is_ready_for_typing_and_keys_edit_at_the_caret() {
    let mut app = importing();
    app.write("ż1 c3").key(Key::Left).key(Key::Left).write("b2 ");
    assert_eq!(app.typed(FIELD), "ż1 b2 c3");
    app.key(Key::Home).key(Key::Delete).write("a").key(Key::End).key(Key::Backspace).write("4");
    assert_eq!(app.typed(FIELD), "a1 b2 c4");
    app.write("\nd5").key(Key::Up).receive(Source::Paste, "\u{7}0\r");
    assert_eq!(app.typed(FIELD), "a10 b2 c4\nd5");
    assert_eq!(app.key(Key::SelectAll).write("e5").typed(FIELD), "e5");
    app.audit_layout();
}

#[test]
fn a_click_places_the_caret_and_a_drag_selects() {
    let mut app = importing();
    let rect = app.write("a1\nb2\nc3").widget(FIELD).rect;
    let (start, end) = (rect.point() + vec2(2.0, 20.0), rect.point() + vec2(200.0, 42.0));
    assert_eq!(app.tap_at(start).write("5x5 ").typed(FIELD), "5x5 a1\nb2\nc3");
    assert_eq!(app.drag(start, end).write("d4").typed(FIELD), "d4\nc3");
}

#[test]
fn a_long_text_is_edited_at_either_end() {
    let mut app = importing();
    let long = "é6 ".repeat(50_000);
    app.receive(Source::Paste, long.as_str()).write("z");
    app.key(Key::SelectAll).key(Key::Left).write("a");
    assert!(app.typed(FIELD) == format!("a{long}z"));
}
