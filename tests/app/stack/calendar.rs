//! Past daily puzzles, streaks and first tries.

use super::*;

fn play_day(game: &mut Driver, date: &str) {
    blunder(game.tap(date).tap("Play"), Kind::Daily);
    game.tap("Back");
}

fn calendar() -> Driver {
    let mut game = Driver::new();
    game.tap("Play Hex Stack").tap("Daily puzzles");
    game
}

#[test]
fn a_past_puzzle_is_that_days_own_but_only_todays_adds_to_the_streak() {
    let mut game = calendar();
    assert!(!game.widget("2026-12-26").enabled && !game.widget("Later month").enabled);
    play_day(&mut game, "2026-12-24");
    let mut on_the_day = Driver::new();
    on_the_day.conditions.today.day = 24;
    assert_eq!(
        run(&game, Kind::Daily).retry(),
        run(on_the_day.redraw().tap("Daily Hex Stack"), Kind::Daily)
    );
    assert!(game.sees("Streak: 0") && game.sees("Days played: 1"));
    for day in [25, 26] {
        game.conditions.today.day = day;
        play_day(game.redraw(), &format!("2026-12-{day}"));
    }
    assert!(
        game.audit_layout().sees("Streak: 2") && game.restart().audit_layout().sees("2-day streak")
    );
}

#[test]
fn the_months_go_back_a_year() {
    let mut game = calendar();
    while game.widget("Earlier month").enabled {
        game.tap("Earlier month");
    }
    assert!(game.sees("December 2025") && game.tap("Later month").sees("Puzzle of 2026-01-01"));
}

#[test]
fn a_finished_puzzle_can_be_shared_while_another_try_is_under_way() {
    let mut game = calendar();
    play_day(&mut game, "2026-12-25");
    let score = run(&game, Kind::Daily).score;
    game.tap("Play again").tap("Stack 1").tap("Back").tap("Copy result");
    let line = game.clipboard().unwrap();
    assert!(line.starts_with(&format!("Sixfold Hex Stack 2026-12-25: {score} points, ")), "{line}");
}

#[test]
fn every_way_of_giving_up_a_first_try_says_that_it_counts() {
    let ways: [&[&str]; 3] = [
        &["Menu", "Restart puzzle"],
        &["Back", "Play again: Daily puzzle"],
        &["Back", "Daily puzzles", "2026-12-20", "Play"],
    ];
    for (taps, confirm) in ways.into_iter().zip(["Restart", "New game", "New game"]) {
        let date = "2026-12-25".parse().unwrap();
        let mut game = playing(ripe(Mode::Daily { date, par: 900 }));
        game.tap("Stack 1").tap("c3").settle();
        taps.iter().for_each(|label| _ = game.tap(label));
        assert!(game.sees("The 100 points that you have so far will count as your first try"));
        assert!(game.data().stack.records.dailies.is_empty());
        assert_eq!(game.tap(confirm).data().stack.records.dailies[&date].first, 100);
    }
}
