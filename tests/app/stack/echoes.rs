//! The second half of a double tap costs neither a run nor a booster.

use sixfold::ui::{Input, Key};

use super::*;

const PAUSE: f64 = 0.15;

fn on_a_phone(run: Run) -> Driver {
    let mut game = playing(run);
    game.touch = true;
    game.resize(360.0, 600.0).tap("Stack 1").tap("c3").settle();
    game
}

#[test]
fn new_game_is_not_also_confirmed() {
    let mut game = on_a_phone(ripe(Mode::Endless));
    let before = run(&game, Kind::Endless).board;
    game.tap("Back").double_tap("New game: Relaxed endless", PAUSE);
    assert!(game.find("Cancel").is_some(), "the question stays open");
    assert_eq!(run(&game, Kind::Endless).board, before);
}

#[test]
fn next_level_does_not_also_redeal() {
    let won = || on_a_phone(Run { cleared: 50, ..ripe(level(2)) });
    let once = run(won().tap("Next level"), Kind::Levels);
    let next = |game: &Driver| Run { seconds: 0.0, ..run(game, Kind::Levels) };
    assert_eq!(next(won().double_tap("Next level", PAUSE)), once);

    let mut game = won();
    game.key(Key::Enter);
    for _ in 0..3 {
        game.input(Input::Held(Key::Enter)).input(Input::Held(Key::Char('r')));
    }
    assert_eq!(next(&game), once);
}
