//! Rated games, and the page that shows them.

use sixfold::app::{Go, play};
use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::hex::engine::Level;
use sixfold::player::rating::Band;
use sixfold::player::{Action, Player};

use super::{RACE, contest, game_against, tap_all};

fn rated_games(driver: &Driver) -> u32 {
    driver.data().play.ratings.values().map(|rating| rating.games).sum()
}

/// The cells of a row in the manual's example.
fn manual(row: &str) -> Vec<&'static str> {
    let lines = include_str!("../../../docs/rating.md").lines();
    let mut rows = lines.map(|line| line.trim_matches('|').split('|').map(str::trim));
    rows.find_map(|mut cells| (cells.next() == Some(row)).then(|| cells.collect())).unwrap()
}

#[test]
fn a_rated_series_moves_the_rating_as_the_manual_says() {
    let mut driver = Driver::new();
    driver.arrange(|data, _| data.play.knows_swap = true).arrange(play::at_my_level);
    let [opponents, results, ratings] = ["Opponent", "Result", "Rating"].map(manual);
    assert_eq!([opponents.len(), results.len(), ratings.len()], [6; 3]);
    for ((opponent, result), rating) in opponents.into_iter().zip(results).zip(ratings) {
        // The dial has steps, and its ratings change when the CPU is measured again.
        let is_near = |value: u16, told: &str| value.abs_diff(told.parse().unwrap()) <= 10;
        let cpu = Band::Small.rating_of(contest(&driver).cpu().unwrap());
        assert!(is_near(cpu, opponent) && driver.sees(&format!("CPU {cpu}")), "{cpu}");
        driver.arrange(|data, cx| {
            let (id, game) = data.games.recent().next().unwrap();
            let mut seats = [Seat::First, Seat::Second].into_iter();
            let loser =
                seats.find(|&it| (game.players()[it] == Player::Here) == (result == "loss"));
            data.act(id, loser.unwrap(), Action::Resign, cx.today).unwrap();
            cx.save();
        });
        let value = driver.settle().data().play.rating(7);
        assert!(is_near(value, rating) && driver.sees(&format!("Rating {value}")), "{value}");
        driver.tap("Rematch");
    }
    driver.restart().arrange(|_, cx| {
        cx.home();
        cx.go(Go::Progress);
    });
    assert!(driver.audit_layout().sees("Provisional: game 6 of 20"));
    assert!(driver.tap("Board sizes: 9 to 12").audit_layout().sees("No rating"));
}

#[test]
fn resigning_and_deleting_are_losses_but_leaving_and_help_are_not() {
    for (steps, games) in [
        ("More, Resign, Resign", 1),
        ("More, Delete game, Delete", 1),
        ("More, Delete game, Cancel, Back", 0),
        ("More, New game, Start game, More, Delete game, Delete", 0),
        ("Hint, c5", 0),
        ("a1, Undo, c5", 1),
    ] {
        let mut driver = game_against(Level::Hard, RACE);
        for step in steps.split(", ") {
            driver.tap(step).settle();
        }
        assert_eq!(rated_games(driver.restart()), games, "{steps}");
        assert!(driver.data().play.rating(5) <= 400, "{steps}");
    }
}

#[test]
fn the_progress_page_counts_results_by_colour() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.tap("a1").settle();
    tap_all(&mut driver, "New game, Your progress");
    assert!(driver.sees("5×5: As Red, won 0, lost 1. As Blue, won 0, lost 0."));
}
