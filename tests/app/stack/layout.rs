//! Every screen at every size.

use sixfold::app::Source;
use sixfold::stack::run::Stock;

use super::*;

#[test]
fn play_fits_with_each_kind_of_advice_and_with_large_numbers() {
    playing(Run::new(level(1), 3)).audit_layout().tap("Menu").audit_layout();
    playing(cramped(level(1))).audit_layout().tap("Hint").audit_layout();
    let veteran =
        Run { score: 1_234_560, cleared: 12_345, seconds: 40_000.0, ..ripe(Mode::Endless) };
    playing(veteran).audit_layout().tap("Back").audit_layout();
    Driver::new().tap("Daily Hex Stack").audit_layout();
}

#[test]
fn every_ending_fits() {
    for number in [2, 120] {
        let won = Run { cleared: 300, score: 123_450, ..ripe(level(number)) };
        playing(won).audit_layout();
    }
    let daily = Mode::Daily { date: "2026-12-25".parse().unwrap(), par: 1230 };
    for (mode, score) in [(level(25), 123_450), (Mode::Endless, 123_450), (daily, 110)] {
        let mut game = playing(Run { score, stock: Stock::default(), ..cramped(mode) });
        game.tap("Stack 2").tap("c3").settle().audit_layout().tap("Back").audit_layout();
    }
}

#[test]
fn the_menu_the_rules_and_the_examples_fit() {
    let mut game = playing(ripe(level(2)));
    game.tap("Back").tap("New game: Levels").audit_layout().tap("Cancel");
    game.tap("Rules").audit_layout().tap("Show: Examples");
    for example in ["Merge", "Tie", "Clear", "Chain", "Smash"] {
        game.tap(&format!("Example: {example}")).tap("Step: 2").settle().audit_layout();
    }
}

#[test]
fn the_shop_and_backups_fit() {
    let mut game = Driver::new();
    game.tap("Shop").audit_layout().tap("Check in for 10 coins").tap("Blossom").audit_layout();
    game.tap("Back").tap("Settings").tap("Backup").audit_layout();
    game.receive(Source::File, include_str!("../../data/backup-v1.json")).audit_layout();
}
