//! Flows through the screens for playing and learning Hex.

mod board;
mod clocks;
mod coach;
mod first_game;
mod learn;
mod people;
mod play;
mod rating;
mod results;
mod saves;

use sixfold::app::Effect;
use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::hex::engine::Level;
use sixfold::player::{Action, Contest, Players};
use sixfold::sound::Sound;

/// Taps each of the labels, which are separated by commas.
fn tap_all(driver: &mut Driver, labels: &str) {
    for label in labels.split(", ").filter(|label| !label.is_empty()) {
        driver.tap(label);
    }
}

/// A new game, set up by tapping the given options.
fn new_game(options: &str) -> Driver {
    let mut driver = Driver::new();
    tap_all(&mut driver, &format!("Play Hex, {options}, Start game"));
    driver
}

fn contest(driver: &Driver) -> &Contest {
    driver.data().games.recent().next().unwrap().1
}

fn move_count(driver: &Driver) -> usize {
    contest(driver).game().moves().len()
}

fn heard(driver: &Driver, sound: Sound) -> bool {
    driver.effects.contains(&Effect::Play(sound))
}

/// A 5x5 game with the swap rule, in which the person opened and these stones have been played.
fn game_against(level: Level, stones: &str) -> Driver {
    let players = Players::against(level, Seat::First);
    let mut contest = Contest::new(5, true, players, Vec::new()).unwrap();
    for (name, seat) in
        stones.split_whitespace().zip([Seat::First, Seat::Second].into_iter().cycle())
    {
        contest.act(seat, Action::Place(name.parse().unwrap())).unwrap();
    }
    let mut driver = Driver::new();
    driver.arrange(|data, cx| sixfold::app::play::play_on(contest, data, cx));
    driver
}

/// Whoever takes c5 wins, and Red is to move.
const RACE: &str = "c1 a5 c2 b5 c3 d5 c4 e5";
