//! Links that are explained, and change nothing.

use super::*;

#[track_caller]
fn refuses(app: &mut Driver, link: &str, reason: &str) {
    let before = (app.stored(), app.app.contents());
    expect(open(app, link), reason);
    expect(app, "Nothing has changed");
    assert_eq!((app.stored(), app.app.contents()), before);
    app.tap("OK");
}

#[test]
fn a_link_that_is_ones_own_or_seen_or_old() {
    let (mut ann, mut bo) = pair();
    let first = answer(&mut bo, "a1", &mut ann);
    refuses(&mut bo, &first, "your own link");
    refuses(&mut ann, &first, "all that is in this link.");
    answer(&mut ann, "a2", &mut bo);
    refuses(&mut ann, &first, "and answered it");
    answer(&mut bo, "a3", &mut ann);
    refuses(&mut ann, &first, "has moved on");
    expect(&ann, "a3, blue");
}

#[test]
fn a_link_that_changes_an_earlier_move() {
    let (mut ann, mut bo) = pair();
    let mut second_thoughts = Driver::with(bo.stored(), 3);
    answer(&mut bo, "a1", &mut ann);
    let link = send(tap(&mut second_thoughts, "Continue Hex, b2"));
    refuses(&mut ann, &link, "at move 2");
    open(&mut ann, &link).audit_layout();
}

#[test]
fn a_link_with_a_move_that_was_made_elsewhere_opens_once_the_game_is_deleted() {
    let (mut ann, mut bo) = pair();
    let mut laptop = Driver::with(ann.stored(), 3);
    answer(&mut bo, "a1", &mut ann);
    answer(&mut ann, "a2", &mut bo);
    let link = send(bo.tap("a3"));
    refuses(&mut laptop, &link, "not made here");
    expect(open(tap(&mut laptop, "More, Delete game, Delete"), &link).settle(), "a3, blue");
}

#[test]
fn a_link_with_the_id_of_another_game() {
    // The same seed gives the same id.
    let link = send(start(&mut device(1), "Medium").tap("c3"));
    refuses(&mut pair().0, &link, "another board");
}

#[test]
fn a_link_to_a_game_that_only_the_library_has() {
    let (mut ann, mut bo) = pair();
    let link = answer(&mut bo, RESIGN, &mut ann);
    ann.restart().arrange(|profile, cx| {
        let id = profile.games.recent().next().unwrap().0;
        profile.games.remove(id);
        cx.save();
    });
    refuses(&mut ann, &link, "in your library");
}

#[test]
fn a_link_that_cannot_be_read() {
    let link = send(start(&mut device(1), "Small").tap("c3"));
    let (mut bo, stump) = (device(2), &link[..link.len() - 1]);
    refuses(&mut bo, stump, "end of the link is missing");
    refuses(&mut bo, &format!("{stump}z"), "changed on the way");
    refuses(&mut bo, &link.replace("#play1", "#play2"), "newer version");
}
