//! Levels, the endless game, the daily puzzle, the timer and the teaching.

use sixfold::app::Event;
use sixfold::stack::run::Stock;

use super::*;

fn losing(mode: Mode) -> Driver {
    let mut game = playing(Run { score: 700, stock: Stock::default(), ..cramped(mode) });
    game.tap("Stack 2").tap("c3").settle();
    game
}

#[test]
fn a_newcomer_is_taught_one_idea_at_a_time_and_only_once() {
    let mut game = Driver::new();
    assert!(game.tap("Play Hex Stack").sees("only on this device"));
    game.tap("Play: Levels");
    let ideas = ["Drag a stack", "beside the same colour", "10 tiles of one colour"];
    let mut taught = Vec::new();
    while let Some(Move::Place { slot, cell }) = run(&game, Kind::Levels).advice() {
        taught.extend(ideas.into_iter().filter(|idea| game.sees(idea)));
        game.tap(&format!("Stack {}", slot + 1)).tap(&name(cell));
    }
    taught.dedup();
    assert_eq!(taught, ideas);
    game.settle().tap("Back").tap("New game: Levels").tap("New game");
    assert!(game.sees("0 of 50 tiles") && !game.sees(ideas[0]));
}

#[test]
fn a_won_level_survives_a_reload_and_hands_its_score_on() {
    let mut game = playing(Run::new(level(1), 3));
    play_out(&mut game, Kind::Levels);
    assert!(game.sees("Level 1 complete") && sounds(&game).contains(&Sound::Win));
    let score = run(&game, Kind::Levels).score;
    game.restart().tap("Continue Hex Stack").tap("Next level");
    assert!(game.sees("Level 2") && game.sees(&format!("Score {score}")));
}

#[test]
fn the_next_level_is_prepared_in_the_background_and_is_the_same_without_waiting() {
    let next = [true, false].map(|patient| {
        let mut game = playing(Run { cleared: 120, score: 2000, ..ripe(level(8)) });
        assert!(game.is_thinking());
        if patient {
            game.finish_thinking();
        }
        run(game.tap("Next level"), Kind::Levels)
    });
    assert_eq!(next[0], next[1]);
    assert_eq!(next[0].level(), Some(Level::new(9)));
}

#[test]
fn a_lost_level_is_recorded_and_can_be_retried_or_dealt_anew() {
    let mode = Mode::Levels { level: Level::new(4), start_score: 500 };
    let mut game = losing(mode);
    assert!(
        game.sees("Level 4 with 700 points, a new best") && sounds(&game).contains(&Sound::Loss)
    );
    assert_eq!(run(game.tap("Retry"), Kind::Levels), Run::new(mode, 1));
    assert!(game.restart().tap("New game of Hex Stack").sees("Best: level 4, 700 points"));

    let dealt_anew = run(losing(mode).tap("New stacks"), Kind::Levels);
    assert_eq!((dealt_anew.mode, dealt_anew.score), (mode, 500));
    assert_ne!(dealt_anew.dealer.key, 1);
}

#[test]
fn endless_tells_of_refills_and_colors_and_keeps_the_best_score() {
    let mut game = playing(Run { cleared: 195, stock: Stock::default(), ..ripe(Mode::Endless) });
    game.tap("Stack 1").tap("c3");
    assert!(game.sees("purple joins the game") && game.sees("Hint, 3 left"));

    let mut game = losing(Mode::Endless);
    assert!(game.sees("700 points, a new best"));
    assert!(game.tap("Play again").sees("Score 0") && game.tap("Back").sees("Best: 700 points"));
}

#[test]
fn each_mode_keeps_its_own_game_and_asks_before_replacing_it() {
    let mut game = Driver::new();
    game.tap("Play Hex Stack");
    let modes = [("Levels", "c1"), ("Relaxed endless", "c3"), ("Daily puzzle", "c5")];
    for (mode, cell) in modes {
        game.tap(&format!("Play: {mode}")).tap("Stack 1").tap(cell).tap("Back");
    }
    game.restart().tap("New game of Hex Stack").tap("New game: Levels").tap("Cancel");
    for (mode, cell) in modes {
        game.tap(&format!("Continue: {mode}"));
        assert!(game.sees("Stack 1, played") && !game.sees(&format!("{cell}, empty")), "{mode}");
        game.tap("Back");
    }
}

#[test]
fn the_daily_puzzle_keeps_its_date_and_its_first_score_and_gives_a_line_to_share() {
    let mut game = Driver::new();
    game.tap("Daily Hex Stack");
    assert!(game.find("Hint").is_none() && game.sees("Par is"));
    game.conditions.today.day = 26;
    play_out(&mut game, Kind::Daily);
    let par = run(&game, Kind::Daily).score;
    let line = game.tap("Copy result").clipboard().unwrap().replace(',', "");
    assert_eq!(line, format!("Sixfold Hex Stack 2026-12-25: {par} points in 0:00 level with par"));

    game.tap("Retry");
    while !run(&game, Kind::Daily).has_ended() {
        let Run { tray, board, .. } = run(&game, Kind::Daily);
        let slot = tray.iter().position(Option::is_some).unwrap();
        game.tap(&format!("Stack {}", slot + 1)).tap(&name(board.empty_cells().next().unwrap()));
    }
    let line = game.settle().tap("Copy result").clipboard().unwrap().replace(',', "");
    assert!(line.ends_with(&format!("short of par (first try {par})")), "{line}");
    assert!(game.tap("Back").tap("Daily Hex Stack").sees("0 of 30 stacks"));
}

#[test]
fn the_timer_stops_whenever_the_player_is_away() {
    let mut game = playing(ripe(level(2)));
    game.advance(1.5);
    game.send([Event::Presence(false)]).advance(2.0).send([Event::Presence(true)]);
    game.tap("Rules").advance(2.0).tap("Back");
    game.tap("Menu").advance(2.0).tap("Close");
    game.advance(3600.0);
    game.advance(1.0).tap("Back").advance(2.0).restart().tap("Continue Hex Stack");
    assert!(game.sees("0:03"), "{:?}", game.labels());
}

#[test]
fn examples_can_be_stepped_through_in_any_order_in_the_middle_of_a_game() {
    let mut game = playing(ripe(level(2)));
    assert!(game.tap("Rules").sees("most mixed stack"));
    game.tap("Show: Examples").tap("Example: Clear").tap("Step: 4");
    assert!(game.sees("10 red clear for 100 points"));
    assert!(game.tap("Next step").sees("these stacks: 5 blue"));
    assert!(game.tap("Step: 3").sees("10 red on 3 blue"));
    assert!(game.tap("Back").sees("c2, 7 red on 2 blue"));
}

#[test]
fn reporting_a_problem_copies_the_version_and_the_game() {
    let mut game = playing(ripe(level(2)));
    let report = game.tap("Menu").tap("Report a problem").clipboard().unwrap();
    assert!(report.contains(env!("CARGO_PKG_VERSION")) && report.contains("\"110000000\""));
}

#[test]
fn a_restart_asks_before_giving_up_progress() {
    let mut game = playing(ripe(level(1)));
    game.tap("Stack 1").tap("c3").settle().tap("Menu").advance(1.0).audit_layout();
    game.tap("Restart level").tap("Cancel");
    assert_eq!(run(&game, Kind::Levels).cleared, 10);
    game.tap("Menu").tap("Restart level").tap("Restart");
    assert_eq!(run(&game, Kind::Levels).cleared, 0);
}

#[test]
fn a_glance_at_the_daily_puzzle_leaves_continue_to_the_game_under_way() {
    let mut game = playing(ripe(level(1)));
    game.tap("Stack 1").tap("c3").settle().restart().tap("Daily Hex Stack").tap("Back");
    assert!(game.tap("Continue Hex Stack").sees("Level 1"));
}
