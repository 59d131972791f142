//! The frames of a full library: importing, searching, scrolling and exploring 5,000 games.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use sixfold::app::{Event, Incoming, Source};
use sixfold::hex::record::Record;
use sixfold::hex::{Board, Color, Move};
use sixfold::ui::{Input, Key, vec2};

use super::Stopwatch;

const GAMES: usize = 5000;
const MOVES: usize = 60;

pub fn run() -> anyhow::Result<()> {
    let mut watch = Stopwatch::new();
    watch.handle(Some(Event::Incoming(Incoming { source: Source::File, bytes: games()?.into() })));
    watch.play_out_animation();
    anyhow::ensure!(watch.app.data().library.count() == GAMES, "some games were not kept");
    watch.report("Importing 5,000 games");

    watch.app.restart().tap("Library").tap("Search games");
    "player 1".chars().for_each(|letter| watch.frame(Some(Input::Key(Key::Char(letter)))));
    watch.play_out_animation();
    watch.report("The first search of them");

    for _ in 0..200 {
        watch.frame(Some(Input::Wheel { at: vec2(800.0, 400.0), down: 60.0 }));
    }
    watch.report("Scrolling them");

    watch.app.tap("Opening explorer");
    ["g7", "f7", "Previous move", "First move"].into_iter().for_each(|label| watch.click(label));
    watch.report("Exploring them");
    Ok(())
}

/// Random games on 13x13, as one file.
fn games() -> anyhow::Result<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cells = Vec::from_iter(Board::new(13)?.cells());
    let mut file = String::new();
    for number in 0..GAMES {
        cells.shuffle(&mut rng);
        let mut record = Record::from_moves(13, &[])?;
        let mut node = Record::ROOT;
        for (&cell, color) in cells[..MOVES].iter().zip(Color::BOTH.into_iter().cycle()) {
            node = record.play(node, Move::Place(color, cell)).unwrap_or(node);
        }
        record.set_player(Color::Red, &format!("Player {}", number % 50));
        record.set_player(Color::Blue, &format!("Rival {}", number % 70));
        file += &record.to_sgf();
    }
    Ok(file)
}
