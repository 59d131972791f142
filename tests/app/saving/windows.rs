//! Several windows on one storage.

use sixfold::app::Event;

use super::*;

const LINK: &str = "#9c1,c2e5";

#[test]
fn a_link_opened_in_another_window_leaves_this_game_alone() {
    let mut here = playing();
    here.another_window().receive(Source::Address, LINK);
    here.send([Event::StorageChanged]).tap("b2");
    assert_eq!((moves(&here), here.data().library.count()), (vec![2], 1));
}

#[test]
fn windows_that_have_not_heard_of_each_other_merge_what_each_changed() {
    let mut here = Driver::new();
    let mut there = here.another_window();
    tap(&mut here, &["Settings", "Theme: Dark", "Back"]);
    tap(&mut there, &["Settings", "Sound", "Back"]);
    tap(&mut here, &START).tap("a1");
    tap(&mut there, &START).tap("c3").tap("d4");
    // So many that some share a page.
    for row in 1..=19 {
        here.receive(Source::File, format!("19x19 a{row}")).tap("Back");
        there.receive(Source::File, format!("19x19 b{row}")).tap("Back");
    }
    let settings = here.restart().data().settings;
    assert_eq!((settings.dark, settings.sound), (Some(true), false));
    assert_eq!((moves(&here).iter().sum::<usize>(), here.data().library.count()), (3, 38));
}

#[test]
fn a_change_to_the_same_game_interrupts_and_a_late_reply_is_dropped() {
    let mut here = Driver::new();
    tap(&mut here, &["Play Hex", "Small", "Easy", "Start game", "a1"]);
    let mut there = here.another_window();
    there.tap("Continue Hex").settle();
    let late_reply = here.work(0);
    expect(here.send([Event::StorageChanged]).send(late_reply), "another window");
    assert_eq!(here.app.contents(), there.app.contents());
}

#[test]
fn of_two_moves_in_one_game_the_first_saved_stands() {
    let mut here = playing();
    here.another_window().tap("Continue Hex").tap("c3");
    expect(here.tap("b2"), "another window");
    assert!(here.tap("OK").tap("Continue Hex").sees("c3, blue") && here.sees("b2, empty"));
}

#[test]
fn only_the_same_game_of_hex_stack_interrupts() {
    let mut here = Driver::new();
    here.tap("Play Hex Stack").tap("Play: Levels").tap("Stack 1").tap("c3").advance(2.0);
    let mut there = here.another_window();
    there.tap("New game of Hex Stack").tap("Play: Relaxed endless").tap("Stack 1").tap("c3");
    assert!(!here.send([Event::StorageChanged]).sees("another window"));
    here.tap("Stack 2").tap("a1");
    there.send([Event::StorageChanged]).restart().tap("New game of Hex Stack");
    there.tap("Continue: Levels").tap("Stack 3").tap("e1");
    expect(here.send([Event::StorageChanged]), "another window");
    assert_eq!(stored(&here, "stack")["games"].as_object().unwrap().len(), 2);
}

#[test]
fn an_analysis_that_another_window_edits_closes_rather_than_overwrite_it() {
    let mut here = Driver::new();
    here.tap("Analysis").tap("a1");
    here.another_window().tap("Analysis").tap("b2");
    expect(here.send([Event::Presence(true)]), "another window");
    expect(here.tap("OK").tap("Analysis"), "2. Blue b2");
}
