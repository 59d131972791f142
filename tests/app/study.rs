//! Flows through the study screens.

mod analysis;
mod collection;
mod desk;
mod explorer;
mod library;
mod paper;
mod puzzles;
mod review;

use sixfold::app::Source;
use sixfold::driver::Driver;
use sixfold::ui::Key;

/// Red's e5 throws away a proven win that c3 would have kept.
const BLUNDER: &str = "(;GM[11]SZ[5]PB[Ann]PW[Bo]AB[c2][b4]AW[a3][d3][e3][a2][d2][a4][c4]PL[W]\
                       ;W[b3]C[A <b>bold</b> try];B[e5](;W[c3])(;W[a1]C[Too slow]))";

fn reviewing(record: &str) -> Driver {
    let mut app = Driver::new();
    app.receive(Source::Paste, record).settle();
    app
}

/// The SGF that Share copies, just as the desk has it, from after its size.
fn exported(app: &mut Driver) -> String {
    app.tap("Share");
    for switch in ["In the form that PlayHex reads", "With the review"] {
        if app.find(switch).is_some() {
            app.tap(switch);
        }
    }
    app.tap("Copy SGF").key(Key::Escape);
    let sgf = app.clipboard().unwrap().replace('\n', "");
    sgf.split_once("SZ[").unwrap().1.split_once(']').unwrap().1.to_owned()
}

#[track_caller]
fn expect(app: &Driver, text: &str) {
    assert!(app.sees(text), "no {text:?} among {:?}", app.labels());
}
