//! Exporting and importing everything.

use sixfold::app::Source;
use sixfold::save::backup::Contents;

use super::*;

const FIRST_FORMAT: &str = include_str!("../../data/backup-v1.json");

fn exported(game: &mut Driver) -> String {
    game.restart().tap("Settings").tap("Backup").tap("Export a backup");
    let (name, text) = game.saved_file().unwrap();
    assert_eq!(name, "sixfold-2026-12-25.json");
    text.to_owned()
}

fn everything(game: &Driver) -> Contents {
    game.app.contents()
}

#[test]
fn an_import_shows_what_it_replaces_asks_and_then_gives_an_equal_device() {
    let mut source = playing(ripe(level(7)));
    source.tap("Hint").tap("Mute").restart().tap("Shop").tap("Check in for 10 coins");
    let file = exported(&mut source);

    let mut target = playing(ripe(level(2)));
    target.restart().tap("Settings").tap("Backup").tap("Import a backup");
    assert!(target.effects.contains(&Effect::PickFile));
    let before = everything(&target);
    target.receive(Source::File, file.clone());
    assert!(target.sees("Stack level: 2 now, 7 in the backup"));
    assert!(target.sees("Coins: 0 now, 10 in the backup"));
    assert_eq!(everything(target.tap("Cancel")), before);
    target.receive(Source::File, file).tap("Replace").restart();
    assert_eq!(everything(&target), everything(&source));
}

#[test]
fn the_first_format_opens_however_an_editor_saved_it() {
    let utf16 = "\u{feff}".encode_utf16().chain(FIRST_FORMAT.encode_utf16());
    let files: [Vec<u8>; 3] = [
        FIRST_FORMAT.into(),
        format!("\u{feff}\r\n{}", FIRST_FORMAT.replace('\n', "\r\n")).into(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ];
    for file in files {
        let mut game = playing(ripe(level(2)));
        game.receive(Source::File, file).tap("Replace").tap("Continue Hex Stack");
        for label in
            ["Level 8", "Score 3,620", "c2, 7 red on 2 blue", "a2, rock", "1:23", "Hint: play"]
        {
            assert!(game.sees(label), "{label} in {:?}", game.labels());
        }
        game.tap("Back");
        for label in
            ["Best: level 9, 5,200", "Endless, 215 tiles", "Puzzle of 2026-12-24", "first 640"]
        {
            assert!(game.sees(label), "{label} in {:?}", game.labels());
        }
        game.tap("Back").tap("Shop");
        assert!(game.sees("20 coins") && game.sees("Walnut, In use") && game.sees("Gloss, Owned"));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut game = playing(ripe(level(2)));
    let good = exported(&mut game);
    let before = (everything(&game), game.stored());
    for (file, cause) in [
        (String::new(), "not a Sixfold backup"),
        ("(;GM[11]SZ[11];B[a1])".into(), "not a Sixfold backup"),
        (r#"{"name": "sixfold-backup"}"#.into(), "not a Sixfold backup"),
        (good[..good.len() / 2].into(), "its end is missing"),
        (good.replacen("\"version\":2", "\"version\":3", 1), "newer version"),
        (good.replace("\"version\":2}", "\"version\":99}"), "newer version"),
        (FIRST_FORMAT.replace("\"save\"", "\"other\""), "saved progress is damaged"),
        (FIRST_FORMAT.replace("\"stack\"", "\"stbck\""), "saved progress is damaged"),
        (FIRST_FORMAT.replace("\"coins\"", "\"coinz\""), "coins and purchases are damaged"),
        (good.replace("\"stack\":", "\"stbck\":"), "Hex Stack is damaged"),
        (good.replace("\"best_endless\"", "\"best_endlesz\""), "Hex Stack is damaged"),
        (good.replace("110000000", "119"), "Hex Stack is damaged"),
        (good.replace("Classic", "Tartan"), "coins and purchases are damaged"),
        (good.replace("2026-12-25", "2026-02-31"), "damaged"),
        (good.replace("\"entries\":{", "\"entries\":{\"../x\":{},"), "damaged"),
        (format!("{{\"sixfold-backup\":{}", "[".repeat(100_000)), "damaged"),
        (good.clone() + &" ".repeat(64 << 20), "over 64 MB"),
    ] {
        assert!(game.receive(Source::File, file).sees(cause), "{cause} in {:?}", game.labels());
        game.tap("OK");
        assert_eq!((everything(&game), game.stored()), before);
    }
}
