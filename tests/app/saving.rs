//! Saves fail small, and never lose.

mod damage;
mod formats;
mod room;
mod windows;

use serde_json::Value;
use sixfold::app::Source;
use sixfold::driver::Driver;

const START: [&str; 4] = ["Play Hex", "Small", "Two players", "Start game"];

fn tap<'a>(app: &'a mut Driver, labels: &[&str]) -> &'a mut Driver {
    labels.iter().fold(app, |app, label| app.tap(label))
}

/// A game for two with a stone at a1.
fn playing() -> Driver {
    let mut app = Driver::new();
    tap(&mut app, &START).tap("a1");
    app
}

/// The number of moves in each game, the one played last first.
fn moves(app: &Driver) -> Vec<usize> {
    app.data().games.recent().map(|(_, contest)| contest.game().moves().len()).collect()
}

/// The name of the first stored entry of a kind, such as `game`.
fn entry(app: &Driver, kind: &str) -> String {
    app.stored().into_keys().find(|name| name.starts_with(&format!("player1-{kind}"))).unwrap()
}

fn stored(app: &Driver, kind: &str) -> Value {
    app.stored()[&entry(app, kind)].parse().unwrap()
}

/// Changes a stored entry behind the app's back.
fn tamper(app: &Driver, kind: &str, change: impl FnOnce(&mut Value)) {
    let (name, mut value) = (entry(app, kind), stored(app, kind));
    change(&mut value);
    app.storage.entries.borrow_mut().insert(name, value.to_string());
}

fn export(app: &mut Driver) -> String {
    tap(app.arrange(|_, cx| cx.home()), &["Settings", "Backup", "Export a backup"]);
    app.saved_file().unwrap().1.to_owned()
}

fn import(backup: &str) -> Driver {
    let mut app = Driver::new();
    app.receive(Source::File, backup).tap("Replace").restart();
    app
}

#[track_caller]
fn expect(app: &Driver, text: &str) {
    assert!(app.sees(text), "no {text:?} among {:?}", app.labels());
}
