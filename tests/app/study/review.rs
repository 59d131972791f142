use sixfold::app::{Go, Screen, Source};
use sixfold::driver::Driver;
use sixfold::ui::{Key, vec2};

use super::{BLUNDER, expect, reviewing};

#[test]
fn a_mistake_is_marked_explained_and_retried() {
    let mut app = reviewing(BLUNDER);
    expect(&app, "Ann: 0% accuracy, 1 blunder.");
    app.audit_layout().tap("Next mistake").audit_layout();
    for text in
        ["Blunder · certain", "Left the bridge", "c3 wins by force", "e5, red, last move, mistake"]
    {
        expect(&app, text);
    }
    expect(&app, "c3, empty, good move");
    app.tap("Better line");
    expect(&app, "c3, empty, move 1 of the better line");

    app.tap("Try again").audit_layout().tap("a1").settle().audit_layout();
    expect(&app, "Not this one: a win chance of 0%");
    app.tap("Another try").tap("c3").settle();
    expect(&app, "Well found: a win chance of 100%");
    app.tap("Play on").audit_layout().tap("Opponent: Easy").tap("Start").settle();
    expect(&app, "c3, red");
    expect(&app, "Easy");
}

#[test]
fn a_review_ends_with_its_moments_and_their_lessons() {
    let mut app = reviewing(BLUNDER);
    app.tap("Key moments").audit_layout();
    expect(&app, "Left the bridge from b4 to c2 open");
    app.tap("Lesson: Bridges");
    assert!(matches!(app.app.screen(), Screen::Lesson(_)));
    app.key(Key::Escape).tap("Show 2. Red e5");
    expect(&app, "e5, red, last move, mistake");
}

#[test]
fn a_review_is_kept_counted_and_exported() {
    let mut app = reviewing(&BLUNDER.replace("Ann", "You"));
    let [(fault, 1)] = app.data().library.habits("")[..] else { panic!("not one habit") };
    assert_eq!(fault.name(), "left-open");

    assert_eq!(app.data().puzzles.untried_own().count(), 1);

    app.reload().advance(1.0);
    assert!(!app.is_thinking());
    expect(&app, "You: 0% accuracy, 1 blunder.");
    let sgf =
        app.tap("Share").audit_layout().tap("Copy SGF").clipboard().unwrap().replace('\n', "");
    assert!(sgf.contains("(;B[e5]BM[2]") && sgf.contains("(;B[c3]C[Instead of e5"), "{sgf}");

    app.arrange(|_, cx| cx.go(Go::Progress)).audit_layout();
    expect(&app, "Not saving a link, 1");
}

#[test]
fn a_resignation_is_not_scored_as_a_move() {
    let mut app = reviewing("(;GM[11]SZ[5]AB[c2][b4]AW[a3][b3][d3][e3]PL[B];B[resign])");
    expect(&app, "Resigned a game that was won.");
    expect(app.tap("Try again"), "Win chance: 100% at best.");
}

#[test]
fn no_button_moves_when_a_verdict_arrives() {
    let places = |app: &Driver| {
        ["Play on", "Try again", "Better line", "Next mistake", "Next move", "Share"]
            .map(|label| app.widget(label).rect)
    };
    let mut app = Driver::new();
    app.receive(Source::File, "5x5 c1 a3 c2 b3 c4 d3 c5 e3").advance(1.0);
    let before = places(&app);
    assert!(!app.widget("Try again").enabled);
    app.settle();
    assert!(app.widget("Try again").enabled);
    assert_eq!(places(&app), before);
}

#[test]
fn a_finger_confirms_its_retry() {
    let mut app = reviewing(BLUNDER);
    app.touch = true;
    app.tap("Next mistake").tap("Try again").tap("c3").audit_layout();
    assert!(!app.sees("Well found"));
    app.tap("Place here").settle();
    expect(&app, "Well found");
    app.key(Key::Escape);
    expect(&app, "Better line");
}

#[test]
fn a_review_can_be_stopped_and_resumed() {
    let mut app = Driver::new();
    app.receive(Source::File, "5x5 c3 a1 e5 b4 a5 d2").advance(1.0).audit_layout();
    let first_reports: Vec<_> = app.work(0).into_iter().take(1).collect();
    app.send(first_reports).tap("Stop the review").settle();
    assert!(!app.is_thinking() && !app.sees("Red: "));
    app.tap("Start the review").settle();
    expect(&app, "Red: ");
    assert!(app.find("Stop the review").is_none() && app.frame.picture.wake_at.is_none());
}

#[test]
fn keys_and_the_graph_step_through_the_game() {
    let mut app = reviewing(BLUNDER);
    app.key(Key::Home).key(Key::Right);
    expect(&app, "A <b>bold</b> try");
    app.key(Key::Char('m'));
    assert!(app.announcements.last().unwrap().starts_with("2. Red e5, Blunder"));
    let graph = app.widget("Move on the win-chance graph").rect;
    app.drag(graph.center(), vec2(graph.right(), graph.center().y));
    expect(&app, "3. Blue c3");
}

#[test]
fn games_of_no_move_or_one_are_handled() {
    let mut app = reviewing("#5c1");
    app.audit_layout().key(Key::Left).key(Key::Right).key(Key::Char('m'));
    let mut app = reviewing("5x5 c3");
    expect(&app, "Red: no mistakes.");
    app.key(Key::Home);
    expect(&app, "c3, empty");
}

#[test]
fn a_link_opens_at_its_cursor() {
    let mut app = Driver::new();
    app.receive(Source::Address, "#7c1,c2:s,d4e3").advance(1.0);
    for text in ["2. Swap pieces", "b3, blue", "d4, empty"] {
        expect(&app, text);
    }
}

#[test]
fn reasons_use_the_players_names_for_the_colours() {
    let mut app = reviewing(BLUNDER);
    app.tap("Next mistake");
    expect(&app, "Left the bridge from b4 to c2 open after Blue pushed into it.");
    app.arrange(|data, _| data.settings.black_and_white = true);
    expect(&app, "Left the bridge from b4 to c2 open after White pushed into it.");
    let mut app = reviewing("(;GM[11]SZ[5]PB[Red Ted]AB[c2][b4]AW[a3][b3][d3][e3]PL[B];B[e5])");
    app.arrange(|data, _| data.settings.black_and_white = true);
    expect(&app, "Ignored White's threat to connect: every unshaded cell loses.");
    expect(&app, "c3 wins by force for Red Ted; this move loses.");
}
