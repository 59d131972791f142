use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::hex::record::{self, Info, Mark, Shape};
use sixfold::hex::{Cell, Color};
use sixfold::ui::{Input, Key, Phase};

use super::{BLUNDER, expect, exported, reviewing};

const ANNOTATED: &str = include_str!("../../data/annotated-game.sgf");

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn an_annotated_game_is_opened_extended_commented_and_exported() {
    let original = record::read(ANNOTATED).unwrap().record;
    for (width, height, touch) in [(1280.0, 800.0, false), (360.0, 640.0, true)] {
        let mut app = Driver::new();
        app.touch = touch;
        let open = |app: &mut Driver, tab: &str| {
            if touch {
                app.tap(&format!("Panel: {tab}"));
            }
        };
        app.resize(width, height).receive(Source::File, ANNOTATED).advance(1.0);
        open(&mut app, "Moves");
        let list = app.locate("Go to 87. Blue k6");
        app.input(Input::Wheel { at: list, down: -400.0 });
        app.tap("Go to 26. Red j2");
        open(&mut app, "Review");
        for text in ["A ladder starts", "d2, empty, labelled A", "triangle, arrow to e2"] {
            expect(&app, text);
        }
        app.tap("Variation i2").tap("Next move").tap("h6").tap("i6");
        if touch {
            app.tap("Panel: Edit")
        } else {
            app.tap("Comment")
        };
        app.fill("Comment on this move", "Mine: [é] \\ ok").tap("Mark").tap("a1").tap("b1");
        app.tap("Square").tap("h6").tap("Arrow").tap("i6").tap("i9").tap("Done");
        app.tap("More").tap("Details").fill("Event", "Club night").tap("Done");

        app.reload().tap("Share").tap("Save SGF file");
        let saved = record::read(app.saved_file().unwrap().1).unwrap().record;
        assert_eq!(saved.to_move_list(saved.end()), original.to_move_list(original.end()));
        assert_eq!(saved.info(Info::Event), Some("Club night"));
        assert_eq!(saved.player(Color::Blue), Some("Wolve"));
        let fork = saved.line_through(record::Record::ROOT)[26];
        assert_eq!(saved[fork].marks().len(), 3);
        let added = &saved[*saved.line_through(saved[fork].children()[1]).last().unwrap()];
        assert_eq!((added.number(), added.comment()), (30, Some("Mine: [é] \\ ok")));
        let marks = [
            Mark::Label(cell("a1"), "A".into()),
            Mark::Label(cell("b1"), "B".into()),
            Mark::Shape(cell("h6"), Shape::Square),
            Mark::Arrow(cell("i6"), cell("i9")),
        ];
        assert_eq!(added.marks(), marks);
    }
}

#[test]
fn every_part_has_room() {
    let mut app = reviewing(BLUNDER);
    app.tap("Next mistake").tap("Panel: Moves").audit_layout().tap("Delete").audit_layout();
    app.tap("Cancel").tap("Panel: Edit").audit_layout().tap("Details").audit_layout();
    app.tap("Done").tap("Mark").tap("a1").audit_layout();
}

#[test]
fn trial_moves_and_set_up_never_change_a_games_main_line_or_result() {
    let games = [
        ("(;GM[11]SZ[5]RE[B+Resign];B[c3];W[b4])", "RE[B+Resign]"),
        ("(;GM[11]SZ[5];B[c3];W[b4])", ";B[c3]"),
        ("(;GM[11]SZ[5];B[c3];AB[e1]PL[W])", ";B[c3]"),
        ("5x5 c1 e1 c2 e2 c3 e3 c4 e4 c5", "RE[B+]"),
    ];
    let main_line = |app: &Driver| {
        let record = app.data().library.games()[0].1.record().unwrap();
        let line = record.line_through(record::Record::ROOT).into_iter();
        Vec::from_iter(line.filter_map(|node| record[node].step().cloned()))
    };
    for (text, start) in games {
        for taps in [&["Panel: Edit", "Set up", "a1", "b1", "Done"][..], &["a1", "b1"]] {
            let mut app = Driver::new();
            let before = main_line(app.receive(Source::Paste, text).advance(1.0));
            taps.iter().for_each(|label| _ = app.tap(label));
            assert_eq!(main_line(&app), before, "{text}");
            let sgf = exported(app.reload());
            let is_full = text.ends_with("c5") && taps.len() == 2;
            assert!(sgf.starts_with(start) && sgf.contains("[b1]") != is_full, "{sgf}");
        }
    }
}

#[test]
fn the_result_is_edited_and_each_edit_undone() {
    let mut app = reviewing("5x5 c3 b4");
    app.tap("More").tap("Details").fill("Red player", "Ann Lee").tap("Winner: Blue").tap("Done");
    assert_eq!(exported(&mut app), "RE[W+Resign]PB[Ann Lee];B[c3];W[b4])");
    app.tap("More").tap("Details").tap("Winner: None").tap("Done");
    assert_eq!(exported(&mut app), "PB[Ann Lee];B[c3];W[b4])");
    app.key(Key::Undo).key(Key::Undo).key(Key::Undo);
    assert_eq!(exported(&mut app), ";B[c3];W[b4])");
}

#[test]
fn a_wide_desk_has_every_part_and_previews_a_line_under_the_mouse() {
    let mut app = reviewing(BLUNDER);
    app.resize(1280.0, 800.0)
        .tap("Go to 1. Blue b3")
        .tap("Analyse")
        .settle()
        .audit_layout()
        .settle();
    for text in ["Move on the win-chance graph", "A <b>bold</b> try", "c3, empty, candidate 1"] {
        expect(&app, text);
    }
    let row = app.locate("Candidate c3");
    assert!(!app.point(Phase::Move, row).redraw().sees("candidate 1"));
}

#[test]
fn a_desk_follows_its_game_when_another_changes_it() {
    let mut app = reviewing("5x5 c3 b4");
    app.receive(Source::Paste, "5x5 c3 b4").advance(1.0).tap("a1").key(Key::Escape).tap("e5");
    assert!(exported(&mut app).ends_with("(;B[a1])(;B[e5]))"));
}
