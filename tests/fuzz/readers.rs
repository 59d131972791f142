//! What must hold for each reader of outside data, whatever bytes it is given.

use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::hex::engine::Engine;
use sixfold::hex::htp::{self, Dialect, Method, Player, Session, Settings};
use sixfold::hex::record;
use sixfold::save::backup::Backup;
use sixfold::ui::Key;

pub type Check = fn(&[u8]);

pub const READERS: [(&str, Check); 4] =
    [("record", record), ("save", save), ("backup", backup), ("htp", htp)];

/// Whatever is read can be exported, and reads back the same.
fn record(bytes: &[u8]) {
    for games in record::Collection::split(bytes).iter().filter(|games| games.count() > 1) {
        (0..games.count()).flat_map(|game| games.read(game)).for_each(exports);
    }
    record::read(bytes).into_iter().for_each(exports);
}

fn exports(import: record::Import) {
    if let Ok(portable) = import.record.to_portable_sgf() {
        record::read(&portable).expect(&portable);
    }
    let (sgf, end) = (import.record.to_sgf(), import.record.end());
    assert_eq!(record::read(&sgf).expect(&sgf).record.to_sgf(), sgf);
    for text in [import.record.to_move_list(end), import.record.to_hexworld(end)] {
        let copy = record::read(&text).expect(&text).record;
        assert_eq!(copy[copy.end()].position().board(), import.record[end].position().board());
    }
}

/// Whatever is accepted, as any entry of either format, can be stored again and played on from.
fn save(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let parts = ["settings", "play", "stack", "shop", "library-0", "game-000000000001"];
    let format_2 = parts.map(|part| format!("player1-{part}"));
    for names in [&["save".to_owned(), "library".to_owned()][..], &format_2] {
        let mut app =
            Driver::with(names.iter().map(|name| (name.clone(), text.to_string())).collect(), 1);
        let accepted = app.app.contents();
        assert!(!app.restart().sees("set aside"));
        assert_eq!(app.app.contents(), accepted);
        app.seconds_per_poll = 60.0;
        for label in
            ["Continue Hex", "Continue Hex Stack", "Library", "Puzzles", "Learn Hex", "Shop"]
        {
            if app.find(label).is_some() {
                app.activate(label).key(Key::Char('h')).key(Key::Enter).arrange(|_, cx| cx.home());
            }
        }
    }
}

/// A backup is refused or offered, and nothing is stored before the player agrees.
fn backup(bytes: &[u8]) {
    if Backup::read(bytes).is_ok() {
        assert!(Driver::new().receive(Source::File, bytes).stored().is_empty());
    }
}

/// Every reply is framed.
fn htp(bytes: &[u8]) {
    let settings = Settings {
        method: Method::Random,
        move_seconds: Some(0.0),
        swap: true,
        seed: 1,
        clock: || 0.0,
    };
    let mut session =
        Session::new(Player::new(Engine::new(1), settings), Dialect::Standard, |_| {
            Ok(Box::new("a1 b2".as_bytes()))
        });
    let mut output = Vec::new();
    htp::serve(&mut session, bytes, &mut output).unwrap();
    for reply in String::from_utf8(output).unwrap().split_terminator("\n\n") {
        assert!(reply.starts_with(['=', '?']), "{reply:?}");
    }
}
