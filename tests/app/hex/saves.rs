//! What survives closing the app.

use sixfold::driver::Driver;
use sixfold::hex::engine::Level;
use sixfold::hex::{Color, Move, Seat};
use sixfold::player::{Action, Contest, Help, Players, Score};

use super::{contest, move_count, new_game};

const FIRST_FORMAT: &str = include_str!("../../data/save-hex-1.json");

fn loaded(document: &str) -> Driver {
    Driver::with([("save".to_owned(), document.to_owned())].into(), 1)
}

#[test]
fn a_game_continues_even_if_the_cpu_was_thinking() {
    let mut driver = new_game("Medium, Normal");
    assert!(driver.tap("a1").is_thinking());
    assert!(driver.restart().sees("9×9 against Normal, move 2"));
    assert_eq!(move_count(driver.tap("Continue Hex").settle()), 2);
}

#[test]
fn every_kind_of_move_is_kept() {
    let cell = |name: &str| name.parse().unwrap();
    let lead_in = vec![
        Move::Place(Color::Red, cell("c2")),
        Move::SwapPieces,
        Move::Pass(Color::Red),
        Move::Forfeit(Color::Blue),
        Move::Setup {
            cells: vec![(cell("a1"), Some(Color::Red)), (cell("e5"), None)],
            to_move: Color::Blue,
        },
    ];
    let mut game = Contest::new(5, false, Players::BOTH_HERE, lead_in).unwrap();
    game.act(Seat::Second, Action::Resign).unwrap();
    let mut driver = Driver::new();
    driver.arrange(|data, cx| sixfold::app::play::play_on(game.clone(), data, cx));
    assert!(driver.sees("b3, blue, last move"));
    assert_eq!(*contest(driver.restart()), game);
}

#[test]
fn the_first_format_still_opens() {
    let mut driver = loaded(FIRST_FORMAT);
    let state = &driver.data().play;
    assert_eq!(
        state.scoreboard.score(Level::Easy, 7),
        Score { wins: 3, unaided_wins: 2, losses: 1 }
    );
    assert_eq!(
        (state.setup.rules.size, state.setup.seat, driver.data().course.lessons["bridges"]),
        (7, None, 2)
    );
    assert_eq!(
        contest(&driver).help(),
        Help { hints: 1, undos: 2, connections: true, coach: false }
    );
    assert!(
        driver.tap("Continue Hex").sees("You, Blue, to move") && driver.sees("e3, red, last move")
    );
}

#[test]
fn an_impossible_game_is_set_aside_with_its_cause() {
    for (good, bad, cause) in [
        ("\"e3\"", "\"c2\"", "c2 is occupied"),
        ("\"e3\"", "\"z9\"", "z9 is off the board"),
        ("\"hard\"", "\"godlike\"", "the levels are"),
        ("\"size\": 7", "\"size\": 40", "unsupported size 40"),
    ] {
        let mut driver = loaded(&FIRST_FORMAT.replace(good, bad));
        assert!(driver.sees("set aside") && driver.report().contains(cause), "{cause}");
        assert_eq!(driver.data().games.recent().count(), 0);
        assert_eq!(driver.data().course.lessons["bridges"], 2);
        assert_eq!(driver.stored()["save-set-aside-1"], FIRST_FORMAT.replace(good, bad));
    }
}
