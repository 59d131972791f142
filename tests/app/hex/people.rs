//! Games between two people, and handicaps.

use sixfold::driver::Driver;
use sixfold::hex::Color;
use sixfold::ui::Key;

use super::{contest, move_count, new_game, tap_all};

fn ann_and_bo(options: &str) -> Driver {
    let mut driver = Driver::new();
    tap_all(&mut driver, "Play Hex, Small, Two players");
    driver.fill("Player 1", " Ann ").fill("Player 2", "B{o}]");
    tap_all(&mut driver, &format!("{options}, Start game"));
    driver
}

fn resign(driver: &mut Driver) -> &mut Driver {
    tap_all(driver, "More, Resign, Resign");
    driver.settle()
}

#[test]
fn two_people_have_names_and_a_running_score_and_take_turns_to_open() {
    let mut driver = ann_and_bo("");
    assert!(resign(driver.tap("a1")).sees("Ann wins") && driver.sees("Ann 1 – 0 B{o}]"));
    let sgf = driver.data().library.games()[0].1.sgf.clone();
    assert!(sgf.contains(r"PB[Ann]PW[B{o}\]]"), "{sgf}");

    assert!(driver.tap("Rematch").audit_layout().sees("B{o}], Red, to move, 0 wins"));
    // After the swap Bo is to move again, and resigns.
    assert!(resign(driver.tap("d4").tap("Swap")).audit_layout().sees("Ann 2 – 0 B{o}]"));
    assert_eq!(contest(driver.tap("Rematch").restart()).wins(), [2, 0]);
    assert!(driver.data().play.ratings.is_empty());
}

#[test]
fn people_without_names_are_filed_as_they_were_shown() {
    let mut driver = new_game("Small, Two players");
    assert!(resign(&mut driver).sees("Player 2 wins"));
    assert!(driver.data().library.games()[0].1.sgf.contains("PB[Player 1]PW[Player 2]"));
}

fn assert_no_help(driver: &mut Driver) {
    let before = contest(driver).clone();
    for key in ['h', 'u', 'c'] {
        driver.key(Key::Char(key)).settle();
    }
    assert_eq!(*contest(driver), before);
    assert!(driver.audit_layout().find("Hint").is_none() && driver.find("Undo").is_none());
    assert!(
        driver.tap("More").find("Show connections").is_none() && driver.find("Coach").is_none()
    );
}

#[test]
fn one_switch_turns_all_help_off() {
    assert_no_help(ann_and_bo("Allow help").tap("a1").tap("b2"));
}

#[test]
fn a_game_by_link_offers_send_and_no_advice_until_it_ends() {
    let mut driver = new_game("Small, A friend by link");
    assert_no_help(&mut driver);
    assert!(!driver.widget("Share game").enabled);
    assert!(driver.tap("Close").find("Send move").is_none());
    assert_eq!(move_count(driver.tap("d4").settle()), 1);
    let depth = driver.frame.depth;
    assert_eq!(driver.audit_layout().tap("Send move").frame.depth, depth + 1);
    assert!(resign(driver.tap("Back")).audit_layout().find("Review").is_some());
}

#[test]
fn handicap_stones_go_to_the_player_chosen_and_are_not_rated() {
    let mut driver = Driver::new();
    tap_all(&mut driver, "Play Hex, Standard, Handicap, Stones: 3, Stones for: The CPU");
    driver.audit_layout().tap("Done").tap("Start game");
    let game = contest(&driver).game();
    assert_eq!((game.board().stones(Color::Red).count(), game.swap_rule()), (3, false));
    assert!(driver.settle().sees("You, Blue, to move") && !driver.widget("Undo").enabled);
    assert!(resign(&mut driver).sees("Not rated"));
    assert!(driver.data().library.games()[0].1.sgf.contains("HA[3]"));
    assert!(driver.tap("Rematch").settle().sees("You, Blue, to move"));
}
