//! The rules of Hex, the lessons, the text protocol and the referee.

mod htp;
mod lessons;
#[cfg(feature = "lab")]
mod referee;
mod rules;
#[cfg(feature = "lab")]
mod suite;

use serde::Deserialize;
use sixfold::hex::{Cell, Color};

/// A game from `games.json`, labelled by another program's rules.
#[derive(Deserialize)]
struct LabelledGame {
    size: u8,
    moves: Vec<String>,
    winner: Option<String>,
}

impl LabelledGame {
    fn all() -> Vec<Self> {
        let games: Vec<Self> = serde_json::from_str(include_str!("../data/games.json")).unwrap();
        assert_eq!(games.len(), 50);
        games
    }

    fn winner(&self) -> Option<Color> {
        self.winner.as_ref().map(|name| if name == "first" { Color::Red } else { Color::Blue })
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}
