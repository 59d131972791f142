//! Behaviour that every screen gets from the toolkit, tried on the home and settings screens.

use sixfold::app::Event;
use sixfold::driver::Driver;
use sixfold::ui::{Input, Key, Phase, Style, text_height, vec2};
use sixfold::words::Text;

fn settings() -> Driver {
    let mut app = Driver::new();
    app.tap("Settings").advance(1.0);
    app
}

fn focused(app: &Driver) -> &str {
    let focus = app.frame.picture.focus;
    app.widgets().iter().find(|widget| Some(widget.id) == focus).map_or("", |widget| &widget.label)
}

#[test]
fn a_press_counts_only_if_it_is_released_on_its_button() {
    let mut app = Driver::new();
    let at = app.locate("Settings");
    app.drag(at, at - vec2(100.0, 0.0));
    app.point(Phase::Down, at).point(Phase::Cancel, at);
    app.point(Phase::Down, at).send([Event::Presence(false)]).point(Phase::Up, at);
    assert_eq!(app.frame.depth, 0);
    assert_eq!(app.tap_at(at).frame.depth, 1);
}

#[test]
fn events_in_one_frame_each_meet_the_screen_that_the_last_one_left() {
    let mut app = Driver::new();
    let keys =
        [Key::Tab, Key::Enter, Key::Tab, Key::Tab, Key::Tab, Key::Right, Key::Right, Key::Space];
    app.send(keys.map(Input::Key).map(Event::Input));
    assert_eq!(app.data().settings.dark, Some(true));
}

#[test]
fn a_click_that_arrives_with_a_resize_meets_the_new_layout() {
    let mut app = Driver::new();
    let at = app.resize(480.0, 780.0).locate("Settings");
    let narrow = app.conditions.viewport;
    app.resize(1100.0, 760.0).conditions.viewport = narrow;
    assert_eq!(app.tap_at(at).frame.depth, 1);
}

#[test]
fn a_drag_scrolls_and_coasts_without_pressing_what_it_began_on() {
    let mut app = settings();
    app.touch = true;
    let start = app.locate("Sound");
    app.point(Phase::Down, start);
    for step in 1..=4 {
        app.advance(0.02).point(Phase::Move, start - vec2(0.0, 20.0 * step as f32));
    }
    let released = app.point(Phase::Up, start - vec2(0.0, 80.0)).widget("Sound").rect.center();
    assert_eq!(released.y, start.y - 60.0);
    assert!(app.advance(3.0).widget("Sound").rect.y < released.y - 100.0);
    assert!(app.data().settings.sound);
    assert_eq!(app.frame.picture.wake_at, None);
}

#[test]
fn tab_visits_every_control_and_scrolls_to_it() {
    let mut app = settings();
    let controls: Vec<_> = app.widgets().iter().filter(|w| w.role.is_control()).cloned().collect();
    for control in controls {
        assert_eq!(focused(app.key(Key::Tab)), control.label);
        let rect = app.widget(&control.label).rect;
        assert!(rect.y >= 0.0 && rect.bottom() <= 640.0, "{}", control.label);
    }
    assert_eq!(focused(app.key(Key::Tab)), "Back");
}

#[test]
fn a_dialog_holds_the_focus_and_gives_it_back() {
    let mut app = settings();
    app.key(Key::Tab)
        .key(Key::Tab)
        .arrange(|_, cx| cx.notify(Text::verbatim("Note"), Text::verbatim("Something happened.")));
    assert_eq!(app.labels(), ["Note", "Something happened.", "OK", "Close"]);
    assert_eq!(focused(&app), "OK");
    assert_eq!(focused(app.key(Key::Escape)), "Language, English");
    assert_eq!(app.key(Key::Escape).frame.depth, 0);
}

#[test]
fn a_screen_keeps_its_place_while_another_covers_it() {
    let mut app = settings();
    let at = app.locate("Licences");
    assert!(app.tap_at(at).sees("SIL OPEN FONT LICENSE") && app.sees("macroquad"));
    assert_eq!(app.audit_layout().tap("Back").widget("Licences").rect.center(), at);
}

#[test]
fn the_systems_theme_holds_until_the_player_chooses() {
    let mut app = settings();
    app.conditions.prefers_dark = true;
    assert!(app.redraw().frame.theme.dark);
    assert!(!app.tap("Theme: Light").frame.theme.dark);
    app.conditions.prefers_reduced_motion = true;
    assert_eq!(app.tap("Back").frame.picture.wake_at, None);
}

#[test]
fn text_wraps_at_spaces_and_inside_overlong_words() {
    let style = Style::BODY;
    let lines = |text, width| text_height(Text::verbatim(text), width, style) / style.line_height();
    assert_eq!(lines("one two three", style.width(Text::verbatim("one two")) + 1.0), 2.0);
    assert_eq!(lines("one\n\ntwo", 500.0), 3.0);
    assert_eq!(lines("żż棋ż", 0.0), 4.0);
}

#[test]
fn the_driver_does_not_see_a_number_inside_a_longer_one() {
    let mut app = Driver::new();
    app.receive(sixfold::app::Source::Paste, "13x13 a12");
    assert!(app.sees("1. Red a12") && app.sees("12, red"));
    assert!(!app.sees("1. Red a1") && !app.sees("2, red"));
}
