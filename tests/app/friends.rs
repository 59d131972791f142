//! Games by link, between two apps that share nothing else.

mod links;
mod refusals;

use sixfold::app::{Effect, Event, Sharing, Source};
use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::player::{Contest, Player};
use sixfold::sound::Sound;
use sixfold::ui::Shape;

const SITE: &str = "https://hex.example/play/";

fn tap<'a>(app: &'a mut Driver, labels: &str) -> &'a mut Driver {
    labels.split(", ").fold(app, |app, label| app.tap(label))
}

fn device(seed: u64) -> Driver {
    let mut app = Driver::with(Default::default(), seed);
    app.conditions.prefers_reduced_motion = true;
    app
}

fn hosted(seed: u64) -> Driver {
    let mut app = device(seed);
    app.sharing = Sharing { site: SITE.to_owned(), has_sheet: true };
    app.restart();
    app
}

fn start<'a>(app: &'a mut Driver, options: &str) -> &'a mut Driver {
    tap(app, &format!("Play a friend, Start a game by link, {options}, Start game"))
}

/// Copies the link, and returns to the game.
fn send(app: &mut Driver) -> String {
    let button = app.settle().labels().into_iter().find(|label| label.starts_with("Send "));
    let button = button.unwrap().to_owned();
    app.tap(&button).tap("Copy link").tap("Back").clipboard().unwrap().to_owned()
}

fn open<'a>(app: &'a mut Driver, link: &str) -> &'a mut Driver {
    app.receive(Source::Paste, link)
}

/// Taps something, and passes the game on. Returns the link.
fn answer(from: &mut Driver, labels: &str, to: &mut Driver) -> String {
    let link = send(tap(from, labels));
    open(to, &link);
    link
}

/// Ann has played c3 on 7x7 with the swap rule, and Bo has opened her link.
fn pair() -> (Driver, Driver) {
    let (mut ann, mut bo) = (device(1), device(2));
    answer(start(&mut ann, "Small"), "c3", &mut bo);
    (ann, bo)
}

fn contest(app: &Driver) -> &Contest {
    app.data().games.recent().next().unwrap().1
}

const RESIGN: &str = "More, Resign, Resign";

#[track_caller]
fn expect(app: &Driver, text: &str) {
    assert!(app.sees(text), "no {text:?} among {:?}", app.labels());
}

#[test]
fn a_game_with_a_swap_is_played_to_the_end_and_filed_once_on_each_side() {
    let (mut ann, mut bo) = (device(1), device(2));
    start(&mut ann, "Small").tap("c3").tap("Send move").fill("Your name", "Ann").tap("Back");
    assert!(open(&mut bo, &send(&mut ann)).sees("Ann"));
    bo.tap("Swap").tap("Send move").fill("Your name", "<b>Bø { $x }").tap("Back");
    expect(open(ann.reload(), &send(&mut bo)), "<b>Bø { $x }");
    for (blue, red) in
        ["a1 c1", "a2 c2", "a3 c4", "a4 c5", "a5 c6", "a6 c7"].map(|it| it.split_at(2))
    {
        answer(&mut ann, blue, bo.reload());
        assert!(bo.find("Hint").is_none() && bo.find("Undo").is_none() && !bo.is_thinking());
        answer(&mut bo, red.trim(), ann.restart());
    }
    expect(ann.settle(), "<b>Bø { $x } wins");
    expect(&bo, "You win");
    assert_eq!(contest(&ann).game(), contest(&bo).game());
    let filed = [ann, bo].map(|app| {
        Vec::from_iter(app.data().library.games().iter().map(|(id, kept)| (*id, kept.sgf.clone())))
    });
    assert!(filed[0].len() == 1 && filed[0] == filed[1], "{filed:?}");
}

#[test]
fn the_swap_setting_travels() {
    let mut bo = device(2);
    answer(start(&mut device(1), "No swap"), "f6", &mut bo);
    assert!(bo.sees("f6, red") && bo.find("Swap").is_none() && !contest(&bo).game().swap_rule());
}

#[test]
fn the_friend_sees_and_hears_the_move_land() {
    let mut bo = Driver::new();
    answer(start(&mut device(1), "Small"), "c3", &mut bo);
    assert!(bo.sees("c3, empty") && bo.another_window().sees("Your move"));
    assert!(bo.advance(1.0).sees("c3, red") && bo.effects.contains(&Effect::Play(Sound::Stone)));
    assert!(bo.announcements.last().unwrap().contains("c3"));
}

#[test]
fn an_invitation_lets_the_friend_open() {
    let (mut ann, mut bo) = (device(1), device(2));
    start(&mut ann, "Small, You move: Second");
    answer(open(&mut bo, &send(&mut ann)), "d4", &mut ann);
    assert!(ann.sees("d4, red") && ann.find("Swap").is_some());
}

#[test]
fn a_rematch_changes_seats_keeps_the_score_and_brings_an_unsent_result() {
    let (mut ann, mut bo) = pair();
    answer(tap(&mut bo, RESIGN).settle(), "Rematch, b2", &mut ann);
    expect(&ann, "last game together is over");
    assert_eq!((ann.data().library.count(), ann.data().games.in_progress().count()), (1, 1));
    assert_eq!(contest(&ann).players()[Seat::Second], Player::Here);
    answer(ann.tap("OK"), RESIGN, &mut bo);
    assert_eq!([contest(&ann).wins(), contest(&bo).wins()], [[1, 1]; 2]);
}

#[test]
fn two_offers_of_a_rematch_that_cross_are_one_game() {
    let (mut ann, mut bo) = pair();
    answer(&mut bo, RESIGN, &mut ann);
    let links = [send(ann.settle().tap("Rematch")), send(tap(&mut bo, "Rematch, b2"))];
    open(&mut bo, &links[0]);
    expect(open(&mut ann, &links[1]), "b2, red");
    assert_eq!([ann, bo].map(|app| app.data().games.in_progress().count()), [1, 1]);
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_game_on_both_sides() {
    let (mut ann, mut bo) = pair();
    let (resignation, swap) = (send(tap(&mut ann, RESIGN)), send(bo.tap("Swap")));
    expect(open(&mut ann, &swap), "ended here before");
    expect(open(&mut bo, &resignation).settle(), "You win");
    expect(open(&mut bo, &resignation), "Already seen");
}

#[test]
fn a_hosted_page_shares_its_address_and_a_reply_from_disk_leads_back_to_it() {
    let (mut ann, mut bo) = (hosted(1), device(2));
    let link = send(start(&mut ann, "Small").tap("c3"));
    tap(&mut ann, "Send move, Share").audit_layout();
    assert!(matches!(ann.effects.last(), Some(Effect::Share(text)) if text.ends_with(&link)));
    let reply =
        send(open(&mut bo, &format!("Look: <{link}>.")).restart().tap("Continue Hex").tap("a1"));
    let fragment = reply.strip_prefix(SITE).unwrap();
    expect(ann.reload().receive(Source::Address, fragment), "a1, blue");
    assert_eq!(ann.frame.depth, 1);
}

#[test]
fn the_code_on_screen_is_that_of_the_link() {
    let mut ann = hosted(1);
    let link = send(start(&mut ann, "Small").tap("c3"));
    let code = qrcodegen::QrCode::encode_text(&link, qrcodegen::QrCodeEcc::Low).unwrap();
    let picture = &ann.tap("Send move").settle().frame.picture;
    let card = picture.widgets.iter().find(|it| it.label.contains("QR code")).unwrap().rect;
    let module = card.w / (code.size() + 8) as f32;
    for (x, y) in (-4..code.size() + 4).flat_map(|x| (-4..code.size() + 4).map(move |y| (x, y))) {
        let at = card.point() + sixfold::ui::vec2(x as f32 + 4.5, y as f32 + 4.5) * module;
        let is_dark = picture.shapes.iter().any(|shape| {
            matches!(shape, Shape::Rounded { rect, brush, .. } if brush.top.r == 0.0 && rect.contains(at))
        });
        assert_eq!(is_dark, code.get_module(x, y), "{x}, {y}");
    }
}

#[test]
fn a_link_can_be_pasted_into_a_field_and_other_text_is_explained() {
    let link = send(start(&mut device(1), "Small").tap("c3"));
    let mut bo = device(2);
    expect(open(bo.tap("Play a friend"), "see you soon").audit_layout(), "holds no link");
    expect(bo.fill("Link", &link[..link.len() - 3]), "end of the link is missing");
    expect(bo.write(&link[link.len() - 3..]), "c3, red");
    tap(&mut bo, "a1, Send move").audit_layout();
    let mut cy = device(3);
    expect(
        tap(&mut cy, "Library, Import a game").fill("Paste a record here", &link).tap("Import"),
        "c3, red",
    );
}

#[test]
fn a_reply_finds_its_profile_and_two_profiles_can_play_each_other() {
    let mut tablet = device(1);
    let link = send(start(&mut tablet, "Small").tap("c3"));
    tap(tablet.restart(), "Settings, Profiles, Guest");
    let reply = send(open(&mut tablet, &link).tap("a1"));
    let link = send(open(&mut tablet, &reply).tap("b2"));
    expect(open(tablet.restart(), &link), "b2, red");
    assert!(tablet.restart().sees("Guest") && contest(&tablet).turn_here().is_some());
}

#[test]
fn a_tab_that_was_left_open_follows_the_game_without_a_warning() {
    let (mut ann, mut bo) = pair();
    answer(&mut bo, "a1", &mut ann.tap("Send move").another_window());
    assert!(ann.send([Event::StorageChanged]).sees("a1, blue") && !ann.sees("another window"));
}
