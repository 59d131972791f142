//! A newcomer's first games.

use sixfold::app::play;
use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::hex::engine::Strength;
use sixfold::player::{Action, Players};

use super::{contest, move_count};

const GOAL: &str = "Link the two tinted edges";

fn after_wins(wins: u32) -> Driver {
    let mut driver = Driver::new();
    for _ in 0..wins {
        driver.arrange(play::at_my_level).arrange(|data, cx| {
            let (id, _) = data.games.recent().next().unwrap();
            data.act(id, Seat::Second, Action::Resign, cx.today).unwrap();
            cx.home();
        });
    }
    driver.arrange(play::at_my_level).settle();
    driver
}

#[test]
fn the_first_game_is_small_and_gentle_and_shows_its_goal() {
    let mut driver = after_wins(0);
    let (players, game) = (contest(&driver).players(), contest(&driver).game());
    assert_eq!(players, Players::against(Strength::GENTLEST, Seat::First));
    assert_eq!((game.board().size(), game.swap_rule()), (7, false));
    assert!(driver.audit_layout().sees(GOAL));
    assert!(driver.tap("d4").settle().sees("You, Red, to move"));
}

#[test]
fn the_swap_rule_is_offered_once_after_three_wins() {
    assert!(after_wins(2).find("Try it").is_none());
    for (answer, swap_rule) in [("Try it", true), ("No, thanks", false)] {
        let mut driver = after_wins(3);
        assert!(driver.audit_layout().sees("Ready for the swap rule?"));
        assert_eq!(move_count(driver.tap(answer)), 0);
        assert_eq!(contest(&driver).game().swap_rule(), swap_rule);
        driver.restart().arrange(play::at_my_level);
        assert_eq!(contest(&driver).game().swap_rule(), swap_rule);
        assert!(driver.find("Try it").is_none() && !driver.sees(GOAL));
    }
}

#[test]
fn a_game_at_my_level_that_has_no_move_yet_is_opened_again() {
    let mut driver = after_wins(0);
    driver.tap("Back").arrange(play::at_my_level);
    assert_eq!(driver.data().games.recent().count(), 1);
    driver.tap("d4").tap("Back").arrange(play::at_my_level);
    assert_eq!((driver.data().games.recent().count(), move_count(&driver)), (2, 0));
}
