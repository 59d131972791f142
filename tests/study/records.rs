use std::collections::BTreeSet;

use serde_json::Value;
use sixfold::hex::record::{
    self, Info, MAX_BYTES, MAX_NODES, Mark, Notice, Record, RecordError, Shape,
};
use sixfold::hex::{Color, Move, RuleError};

fn read(text: &str) -> Record {
    record::read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).record
}

fn main_line(text: &str) -> String {
    let record = read(text);
    record.to_move_list(record.end())
}

fn message(text: &str) -> String {
    record::read(text).expect_err(text).to_string()
}

fn cause(error: &RecordError) -> &'static str {
    match error {
        RecordError::Empty => "empty",
        RecordError::NoMovesInLink => "no moves in link",
        RecordError::NotHex => "not Hex",
        RecordError::Truncated => "truncated",
        RecordError::UnsupportedSize(_) => "unsupported size",
        RecordError::SizeNeeded { .. } => "size needed",
        RecordError::UnreadableMove { .. } => "unreadable move",
        RecordError::IllegalMove { cause: RuleError::OffBoard(_), .. } => "off board",
        RecordError::IllegalMove { cause: RuleError::Occupied(_), .. } => "occupied",
        RecordError::IllegalMove { cause: RuleError::MisplacedSwap, .. } => "misplaced swap",
        _ => "other",
    }
}

fn check_position(record: &Record, expect: &Value, name: &str) {
    let position = record[record.end()].position();
    assert_eq!(expect["size"], record.size(), "{name}");
    for (color, key) in [(Color::Red, "red"), (Color::Blue, "blue")] {
        let stones: BTreeSet<_> = position.board().stones(color).map(|c| c.to_string()).collect();
        let expected: BTreeSet<String> = serde_json::from_value(expect[key].clone()).unwrap();
        assert_eq!(stones, expected, "{name}: {key}");
    }
    let to_move = position.to_move().map(|color| color.to_string().to_lowercase());
    assert_eq!(to_move.as_deref(), expect["to_move"].as_str(), "{name}");
}

#[test]
fn every_case_reads_and_survives_each_export() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../data/record-cases.json")).unwrap();
    assert_eq!(cases.len(), 45);
    for case in cases {
        let (name, text) = (case["name"].as_str().unwrap(), case["text"].as_str().unwrap());
        if let Some(expected) = case["error"].as_str() {
            let (kind, detail) = expected.split_once(": ").unwrap_or((expected, ""));
            let error = record::read(text).expect_err(name);
            assert_eq!(cause(&error), kind, "{name}");
            assert!(error.to_string().contains(detail), "{name}: {error}");
            continue;
        }
        let record = read(text);
        check_position(&record, &case["expect"], name);
        let end = record.end();
        for export in [record.to_sgf(), record.to_hexworld(end), record.to_move_list(end)] {
            check_position(&read(&export), &case["expect"], &export);
        }
    }
}

#[test]
fn other_spellings_give_the_same_game() {
    let spellings = [
        "9x9 c2 swap-sides e5 f4",
        "9 x 9: C2, Swap Sides, E5, F4.",
        "9×9\n1) c2\n2) swap_sides\n3) e5!\n4) f4?\n",
        "Size: 9\r\n1\tc2\tswap\r\n2\te5\tf4\r\n",
        "boardsize 9\nc2; swap; e5; f4",
        "9\nc2swap-sidese5f4",
        "9x9,c2,swap-sides,e5,f4",
        "9x9, c2 :S e5 f4",
        "size=9 [\"c2\", \"swap-sides\", \"e5\", \"f4\"]",
        "“9x9\u{a0}c2\u{a0}swap\u{a0}e5\u{200b} f4”",
        "9x9 1.c2 1...swap 2.e5 2...f4",
        "#9,c2:Se5f4,,",
        "9c1,c2:Se5f4",
        "hexworld.org/board/#9x9r10nc1,C2:SE5F4",
        "https://hexworld.org/board/#9c1%2Cc2%3ASe5f4",
        "Game #2 is at <https://hexworld.org/board/#9c1,c2:Se5f4>. Thoughts?",
        "[the game](https://hexworld.org/board/#9c1,c2:Se5f4)",
        "https://hexworld.org/board/#9c1,c2:Se\n5f4\n\nBest wishes",
        "#9x9%20c2%20swap%20e5%20f4",
        "#https://hexworld.org/board/#9c1,c2:Se5f4",
        "file:///sixfold.html#(;GM%5B11%5DSZ%5B9%5D;B%5Bc2%5D;W%5Bswap%5D;W%5Be5%5D;B%5Bf4%5D)",
        "My game (a loss):\n( ;GM[11] SZ [ 9 ]\n; B [c2] ; W[Swap-Sides]; W[e5]; B[f4] )\nThanks",
        "(;gm[11]sz[9];b[c2];w[swap];w[e5];b[f4])",
        "(;GaMe[11]SiZe[9]PL[B];Black[cb];White[swap];White[ee];Black[fd])",
        "(;GM[11]SZ[9]RE[Void]HA[N/S]B[c2](;W[swap](;W[e5](;B[f4]))))",
        "(;GM[11]SZ[9]SO[https://example.org/#9,a1];B[c2];W[swap];W[e5];B[f4])",
        "(;AP[HexGui:0.9]GM[11]SZ[9];B[c2];W[swap-pieces];W[e5];B[f4])",
    ];
    for text in spellings {
        assert_eq!(main_line(text), spellings[0], "{text}");
    }
}

#[test]
fn little_golem_line_ends_read_alike() {
    let export = |end: &str| read(&format!("(;FF[4]EV[hex.mc.1]GC[one{end}two];W[ac])")).to_sgf();
    assert!(export("\n").contains("one\ntwo"));
    assert_eq!([export("\r"), export("\r\n")], [export("\n"), export("\n")]);
}

#[test]
fn little_golem_names_may_hold_anything() {
    for name in ["[club] one", "two\\", "a];b", "smile :])", "GM[x] y", "(;"] {
        let text = format!(
            "(;FF[4]EV[hex.mc.1]PB[{name}]PW[{name}]SZ[13]RE[B]SO[https://www.littlegolem.net]\
             ;W[ac];B[swap];W[gg])"
        );
        let record = read(&read(&text).to_sgf());
        assert_eq!(record.player(Color::Blue), Some(name));
        assert_eq!(record.to_move_list(record.end()), "13x13 a3 swap-pieces g7 resign");
        assert_eq!(record::read(&text[..text.len() - 3]).unwrap_err(), RecordError::Truncated);
    }
    assert_eq!(main_line("(;FF[4]EV[hex.ld.DEFAULT]PB[a]PW[b]SZ[15])"), "15x15");
    for other in ["EV[go19.ch.1];B[dd]", "EV[null];B[dd]", "EV[twixt.ld];W[dd]"] {
        let text = format!("(;FF[4]SZ[19]SO[https://www.littlegolem.net]{other})");
        assert_eq!(record::read(text).unwrap_err(), RecordError::NotHex);
    }
}

#[test]
fn a_bad_record_names_the_move_and_the_cause() {
    let expectations = [
        ("e5 f4 g3 f4", "move 4: f4 is occupied"),
        ("e5 4 g3", "move 2: unreadable move \"4\""),
        ("e5 f4x g3", "unreadable move \"f4x\""),
        ("e5 a0", "move 2: unreadable move \"a0\""),
        ("e5 z3", "move 2: z3 is off the board"),
        ("7x7 e5 h3", "move 2: h3 is off the board"),
        ("7x9 e5", "unsupported size 7x9"),
        ("size 400", "unsupported size 400"),
        ("#11,e5:qf6g7", "move 2: unreadable move \":qf6\""),
        ("#11e5f6", "unreadable move \"e5f6\""),
        ("https://trmph.com/hex/board#13,a4a4", "move 2: a4 is occupied"),
        ("www.littlegolem.net/jsp/game/game.jsp?gid=1", "no moves in this link"),
        ("https://playhex.org/games/1#chat", "no moves in this link"),
        ("(;GM[11];B[a1](;W[b1])(;W[b2];B[a1]))", "move 3: a1 is occupied"),
        ("(;GM[11]SZ[5]AB[f1])", "f1 is off the board"),
        ("(;GM[11]\n;B[a1]\n;W b2)", "line 3: \"W b2)\""),
        ("(;GM[11];B[a1]);W[b2])", "line 1: \";W[b2])\""),
        ("(;GM[11];B[a1]", "truncated"),
    ];
    for (text, expected) in expectations {
        assert!(message(text).contains(expected), "{text}: {}", message(text));
    }
    assert!(message(&"\u{1b}".repeat(5000)).len() < 100);
}

#[test]
fn guesses_and_losses_are_reported() {
    let notices = |input: &[u8]| record::read(input).unwrap().notices;
    assert_eq!(notices(b"c2 swap"), [Notice::SwapReadAsSides]);
    assert_eq!(notices(b"c2 swap-sides"), []);
    assert_eq!(notices(b"(;GM[11];B[a1])\n(;GM[11];B[b1])"), [Notice::FirstGameOnly]);
    assert_eq!(notices(b"#9,a1\n#9,b1"), [Notice::FirstGameOnly]);
    assert_eq!(notices(b"a1 resign b1 c1"), [Notice::LateMovesDropped]);
    assert_eq!(notices(b"(;GM[11]PB[Andr\xe9];B[a1])"), [Notice::CharactersReplaced]);
}

#[test]
fn utf16_files_read_like_utf8() {
    let text = "\u{feff}(;GM[11]PB[Zoë 六];B[a1])";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(record::read(bytes).unwrap().record.to_sgf(), read(text).to_sgf());
    assert_eq!(read(text).player(Color::Red), Some("Zoë 六"));
}

#[test]
fn a_file_is_decoded_as_it_declares() {
    // In Shift_JIS and Big5 these names end with the byte of a backslash.
    for (label, name) in [("Shift_JIS", "代表"), ("Big5", "成功"), ("ISO-8859-1", "André")] {
        let text = format!("(;GM[11]CA[{label}]PB[{name}];B[c3])");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        for saved_or_pasted in [&*encoding.encode(&text).0, text.as_bytes()] {
            let record::Import { record, notices, .. } = record::read(saved_or_pasted).unwrap();
            assert_eq!((record.player(Color::Red), notices), (Some(name), vec![]));
            assert_eq!(record.to_move_list(record.end()), "11x11 c3");
        }
    }
}

#[test]
fn a_link_keeps_its_cursor() {
    for link in ["#11c1,a1b2,c3:rw", "#11c1,,a1", "#11c1,a1:s", "#11c1"] {
        let import = record::read(link).unwrap();
        let written = import.record.to_hexworld(import.cursor);
        assert_eq!(written, format!("https://hexworld.org/board/{link}"));
    }
}

#[test]
fn sgf_export_keeps_comments_marks_and_variations() {
    let text = "(;GM[11]SZ[7]RE[W+Time]PB[<b>\\]]C[one\r\ntwo \\\r\nthree\\\\]AB[a1]PL[W]\
                ;W[d4]LB[a1:x]BL[3](;B[c3])(;B[e3]C[better];W[resign]))";
    let expected = format!(
        "(;FF[4]GM[11]CA[UTF-8]AP[Sixfold:{}]SZ[7]RE[W+Time]AB[a1]PL[W]PB[<b>\\]]\
         C[one\ntwo three\\\\]\n;W[d4]LB[a1:x]BL[3](;B[c3])(;B[e3]C[better];W[resign]))\n",
        env!("CARGO_PKG_VERSION")
    );
    assert_eq!(read(text).to_sgf(), expected);
}

#[test]
fn playing_on_beside_a_resignation_keeps_the_result() {
    let mut record = read("e5 f4 resign");
    let before = record[record.end()].parent().unwrap();
    let onward = record.play(before, Move::Place(Color::Red, "a1".parse().unwrap())).unwrap();
    assert_eq!(main_line(&record.to_sgf()), "11x11 e5 f4 resign");
    record.promote(onward);
    assert_eq!(main_line(&record.to_sgf()), "11x11 e5 f4 a1");
    record.remove(onward);
    assert_eq!(main_line(&record.to_sgf()), "11x11 e5 f4 resign");
}

#[test]
fn input_past_a_limit_is_refused() {
    let comment = |length| format!("(;GM[11]C[{}])", "x".repeat(length - 12));
    assert!(record::read(comment(MAX_BYTES)).is_ok());
    assert_eq!(record::read(comment(MAX_BYTES + 1)).unwrap_err(), RecordError::TooLarge);
    let rectangles = format!("(;GM[11]SZ[25]AB{})", "[aa:yy]".repeat(100_000));
    assert_eq!(record::read(rectangles).unwrap_err(), RecordError::TooLarge);
    let passes = [
        format!("(;GM[11]{})", ";B[pass]".repeat(MAX_NODES)),
        format!("(;GM[11];B{})", "[pass]".repeat(MAX_NODES)),
        format!("#11,{}", ":p".repeat(MAX_NODES)),
        "pass ".repeat(MAX_NODES),
    ];
    for text in passes {
        assert_eq!(record::read(text).unwrap_err(), RecordError::TooManyNodes);
    }
}

#[test]
fn no_shape_of_tree_overflows_a_small_stack() {
    let (moves, forks) = (MAX_NODES - 1, MAX_NODES / 2 - 1);
    let shapes = [
        (format!("(;GM[11]SZ[5]{}{})", "(;B[pass]".repeat(moves), ")".repeat(moves)), moves),
        (format!("(;GM[11]SZ[5]{})", "(;B[a1])".repeat(moves)), 1),
        (format!("(;GM[11]SZ[5]{}{})", "(;B[]".repeat(forks), ")(;W[a1])".repeat(forks)), forks),
        (format!("(;GM[11]SZ[5]{};B[a1]{})", "(".repeat(400_000), ")".repeat(400_000)), 1),
    ];
    let check = move || {
        for (text, depth) in shapes {
            let record = read(&read(&text).clone().to_sgf());
            assert_eq!(record[record.end()].number(), depth);
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_resignation_is_written_as_the_result_whatever_follows_it() {
    for after in ["", ";C[Well played]", "(;)", "(;C[One])(;C[Two])"] {
        let export = |text: &str| read(text).to_sgf();
        let sgf = export(&format!("(;GM[11];B[a1];W[resign]{after})"));
        assert!(sgf.contains("RE[B+Resign]") && !sgf.contains("W[resign]"), "{sgf}");
        assert_eq!(sgf.matches("C[").count(), after.matches("C[").count());
        assert_eq!(export(&sgf), sgf);
    }
}

#[test]
fn exports_for_other_programs_swap_pieces_and_come_home_as_played() {
    let record = read(
        "(;GM[11]SZ[9]RE[W+Time]PB[Ann]PW[Bo];B[c2];W[swap-sides];W[e5]WL[9]LB[a2:a2]AR[a2:c4];B[f4])",
    );
    let sgf = record.to_portable_sgf().unwrap();
    let expected = "RE[B+Time]PW[Ann]PB[Bo];B[c2];W[swap-pieces]XS[swap-sides]\
                    ;B[e5]BL[9]LB[b1:a2]AR[b1:d3];W[d6])";
    assert_eq!(sgf.replace('\n', "").split_once("SZ[9]").unwrap().1, expected);
    assert_eq!(read(&sgf).to_sgf(), record.to_sgf());
    assert_eq!(record.to_portable_list(record.end()), "9x9, c2 :s e5 d6 :fw");
    assert!(record.with_pieces_swapped().to_hexworld(record.end()).ends_with("#9c1,c2:se5d6:fw"));
}

#[test]
fn exports_for_other_programs_play_their_set_up_stones() {
    let portable = |text| read(text).to_portable_sgf().unwrap().replace('\n', "");
    let handicap = portable("(;GM[11]SZ[5]AB[b2][d4]PL[W];W[c3];W[c4])");
    assert!(handicap.ends_with("SZ[5];B[b2];W[pass];B[d4];W[c3];B[pass];W[c4])"), "{handicap}");
    let erased = portable("(;GM[11]SZ[5];B[a1]C[early];W[b1];AE[a1];B[c1])");
    assert!(erased.ends_with("(;B[pass];W[b1];B[c1])(;B[a1]C[early];W[b1]))"), "{erased}");
}

#[test]
fn marks_and_the_heading_are_edited_and_read_back() {
    let cell = |name: &str| name.parse().unwrap();
    let mut record = read("(;GM[11]SZ[5]EV[null]TR[a1:b1][z9]LB[c3:A];B[a1])");
    assert_eq!(record.info(Info::Event), None);
    record.set_info(Info::Event, "Club [night]");
    record.toggle_mark(Record::ROOT, Mark::Shape(cell("a1"), Shape::Triangle));
    record.toggle_mark(Record::ROOT, Mark::Label(cell("c3"), "a:]".into()));
    record.toggle_mark(Record::ROOT, Mark::Arrow(cell("b1"), cell("c3")));
    let copy = read(&record.to_sgf());
    assert_eq!(copy.info(Info::Event), Some("Club [night]"));
    let expected = [
        Mark::Shape(cell("b1"), Shape::Triangle),
        Mark::Label(cell("c3"), "a:]".into()),
        Mark::Arrow(cell("b1"), cell("c3")),
    ];
    assert_eq!(copy[Record::ROOT].marks(), expected);
}

#[test]
fn the_result_is_changed_without_touching_the_moves() {
    let mut record = read("(;GM[11]RE[B+Time];B[a1](;)(;W[b1]))");
    let mut after = |concession| {
        record.set_result(concession).unwrap();
        main_line(&record.to_sgf())
    };
    assert_eq!(after(Some(Move::Resign(Color::Red))), "11x11 a1 red-resigns");
    assert_eq!(after(None), "11x11 a1");
    assert_eq!(after(Some(Move::Forfeit(Color::Blue))), "11x11 a1 forfeit");
    assert!(read("2x2 a1 b1 a2").set_result(Some(Move::Resign(Color::Red))).is_err());
}
