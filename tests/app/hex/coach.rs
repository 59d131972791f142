//! The coach's warnings.

use sixfold::driver::Driver;
use sixfold::hex::engine::Level;

use super::{RACE, contest, game_against, move_count, new_game, tap_all};

fn coached(stones: &str) -> Driver {
    let mut driver = game_against(Level::Hard, stones);
    tap_all(&mut driver, "More, Coach, Close");
    driver
}

#[test]
fn a_stone_that_throws_away_a_won_game_waits_for_an_answer() {
    let mut driver = coached(RACE);
    let warning = "You have a forced win, but after a1 it is Blue who has one, starting at c5.";
    assert!(driver.tap("a1").settle().audit_layout().sees(warning));
    assert_eq!(move_count(driver.tap("Think again").settle()), 8);
    assert!(driver.tap("a1").settle().tap("Play anyway").settle().audit_layout().sees("Hard wins"));
}

#[test]
fn a_good_stone_or_one_in_a_lost_game_is_placed_without_a_word() {
    for (stones, cell) in [("c3 a1", "c2"), ("c3 a1", "d2"), ("a1 c3 b1 d3", "c1")] {
        let mut driver = coached(stones);
        assert!(driver.tap(cell).settle().sees(&format!("{cell}, red")), "{stones}, {cell}");
    }
}

#[test]
fn a_coached_game_is_never_rated_even_once_the_coach_is_off() {
    let mut driver = coached(RACE);
    tap_all(&mut driver, "More, Coach, Close, c5");
    assert!(driver.settle().sees("Not rated") && driver.sees("coached"));
    assert!(driver.data().play.ratings.is_empty());
    assert!(contest(driver.tap("Rematch")).is_rated());
}

#[test]
fn a_coach_chosen_with_the_game_stays_through_a_reload_and_a_rematch() {
    let mut driver = new_game("Coach");
    tap_all(&mut driver, "More, Resign, Resign");
    assert!(contest(driver.settle().tap("Rematch").restart()).help().coach);
    assert!(driver.data().play.ratings.is_empty());
}
