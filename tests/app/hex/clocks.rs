//! Games with a clock.

use std::time::Duration;

use sixfold::app::Event;
use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::hex::engine::Level;
use sixfold::player::{Action, Contest, Pace, Players};
use sixfold::sound::Sound;

use super::{contest, heard, new_game, tap_all};

fn wait(driver: &mut Driver, seconds: u32) -> &mut Driver {
    for _ in 0..seconds / 2 {
        driver.advance(2.0);
    }
    driver
}

fn sgf(driver: &Driver) -> &str {
    &driver.data().library.games()[0].1.sgf
}

#[test]
fn a_fischer_clock_starts_with_the_first_stone_warns_and_runs_out() {
    let mut driver = new_game("Small, Two players, Clock, Blitz, Done");
    assert!(wait(&mut driver, 10).sees("Player 1, Red, to move, 3:00"));
    assert!(wait(driver.tap("a1"), 10).tap("b2").sees("Player 2, Blue, 2:52"));
    assert!(!heard(wait(&mut driver, 162), Sound::Hurry));
    assert!(heard(wait(&mut driver, 2), Sound::Hurry));
    assert_eq!(driver.audit_layout().announcements.last().unwrap(), "Red has 0:18 left.");
    assert!(wait(&mut driver, 18).settle().audit_layout().sees("Red ran out of time."));
    for property in ["TM[180]", "OT[2 fischer]", "RE[W+Time]", "BL[182.0]", "WL[172.0]"] {
        assert!(sgf(&driver).contains(property), "{property} in {}", sgf(&driver));
    }
}

#[test]
fn byo_yomi_gives_each_move_a_fresh_period_and_takes_one_for_running_over() {
    let mut driver = new_game("Small, Two players, Clock, Sprint, Done");
    assert!(wait(driver.tap("a1"), 68).sees("Blue, to move, 0:02 ×3"));
    assert!(driver.tap("b2").audit_layout().sees("Blue, 0:10 ×3"));
    assert!(wait(driver.tap("c3"), 24).sees("Blue, to move, 0:06 ×1"));
    assert!(wait(&mut driver, 6).settle().sees("Blue ran out of time."));
    assert!(sgf(&driver).contains("OT[3x10 byo-yomi]") && sgf(&driver).contains("OW[3]"));
}

#[test]
fn no_interruption_costs_time() {
    let mut driver = new_game("Small, Two players, Clock, Blitz, Done");
    wait(driver.tap("a1"), 4).send([Event::Presence(false)]);
    wait(&mut driver, 20).send([Event::Presence(true)]);
    driver.advance(3600.0).tap("More").tap("Settings");
    assert!(wait(&mut driver, 20).tap("Back").sees("Blue, to move, 2:56"));
    let left = contest(driver.restart()).dial(Seat::Second).unwrap().left;
    assert_eq!(left.as_secs(), 176);
}

#[test]
fn running_out_of_time_against_the_cpu_is_a_rated_loss() {
    let mut driver = new_game("Clock, Sprint, Done");
    wait(driver.tap("a1").settle(), 90).settle();
    assert!(driver.sees("Red ran out of time.") && driver.data().play.rating(7) < 400);
}

#[test]
fn custom_times_are_kept() {
    let mut driver = Driver::new();
    tap_all(&mut driver, "Play Hex, Clock, Custom, Kind of clock: Byo-yomi");
    let slider = driver.audit_layout().locate("Minutes each");
    let least = driver.widget("Minutes each").rect.point();
    driver.drag(slider, least).tap("Done").audit_layout().tap("Start game").restart();
    let pace = Pace::ByoYomi { minutes: 1, seconds: 30, periods: 3 };
    assert_eq!(contest(&driver).clocks().unwrap().pace, pace);
}

#[test]
fn the_cpu_fills_the_largest_board_within_the_shortest_times() {
    /// What each move costs on top of all the search that it is allowed.
    const LAG: f64 = 0.12;
    for pace in [
        Pace::Fischer { minutes: 1, seconds: 0 },
        Pace::Fischer { minutes: 1, seconds: 1 },
        Pace::ByoYomi { minutes: 1, seconds: 5, periods: 1 },
    ] {
        let players = Players::against(Level::Master, Seat::First);
        let mut game = Contest::new(19, false, players, Vec::new()).unwrap().timed(Some(pace));
        let mut searched = 0.0;
        while let Some(color) = game.game().to_move() {
            let (seat, board) = (game.game().seat_of(color), *game.game().board());
            if seat == Seat::Second {
                let seconds = game.dial(seat).unwrap().allowance(&board);
                searched += seconds;
                game.act(seat, Action::Spend(Duration::from_secs_f64(seconds + LAG))).unwrap();
                assert!(!game.is_lost_on_time(), "{pace:?}");
            }
            game.act(seat, Action::Place(board.empty_cells().next().unwrap())).unwrap();
        }
        assert!(game.game().moves().len() > 300 && searched > 25.0, "{pace:?}: {searched}");
    }
}
