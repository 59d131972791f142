//! Watching par, and going back to where a game went wrong.

use sixfold::ui::Key;

use super::*;

fn follow_hints(game: &mut Driver, kind: Kind) {
    while let Some(action @ Move::Place { .. }) = run(game, kind).advice() {
        make(game, kind, &[action]);
    }
    game.settle();
}

#[test]
fn a_lost_level_is_won_from_where_it_slipped() {
    let mut game = playing(journey_level(35));
    blunder(&mut game, Kind::Journey);
    assert!(game.audit_layout().tap("Review").sees("Looking for where it went wrong"));
    assert!(game.finish_thinking().sees("can still win") && heard(&game, "It slipped at move"));
    assert!(game.audit_layout().tap("Play from here").sees("play the marked stack on the ring"));
    follow_hints(&mut game, Kind::Journey);
    assert!(game.sees("Level 35 complete"));
}

#[test]
fn a_daily_short_of_par_shows_par_being_made_and_keeps_its_first_try() {
    let mut game = Driver::new();
    blunder(game.tap("Daily Hex Stack"), Kind::Daily);
    let Run { mode: Mode::Daily { date, par }, score: first, .. } = run(&game, Kind::Daily) else {
        panic!()
    };
    assert!(game.tap("Review").finish_thinking().sees("can still make par"));
    game.tap("Show: Par");
    assert!(!game.widget("Play from here").enabled);
    (0..200).for_each(|_| _ = game.advance(1.0));
    assert!(
        game.sees("After move 30 of 30") && game.audit_layout().frame.picture.wake_at.is_none()
    );
    let score = game
        .labels()
        .into_iter()
        .find(|label| label.starts_with("Score "))
        .unwrap()
        .replace(',', "");
    assert_eq!(score, format!("Score {par}"));
    assert!(game.key(Key::Left).key(Key::Left).key(Key::Right).sees("After move 29 of 30"));

    follow_hints(game.tap("Show: Your game").tap("Play from here"), Kind::Daily);
    let scores = game.data().stack.records.dailies[&date];
    assert!(scores.first == first && scores.best >= par, "{scores:?}");
}

#[test]
fn leaving_a_review_changes_nothing_and_a_late_answer_moves_no_board() {
    let mut game = playing(journey_level(35));
    blunder(&mut game, Kind::Journey);
    let lost = run(&game, Kind::Journey);
    game.tap("Review").tap("Previous move").finish_thinking();
    assert!(game.sees(&format!("After move {} of", lost.moves.len() - 1)));
    assert!(game.tap("Back").sees("No room left") && run(&game, Kind::Journey) == lost);
}

#[test]
fn a_daily_saved_without_its_moves_still_shows_par() {
    let mut game = Driver::new();
    blunder(game.tap("Daily Hex Stack"), Kind::Daily);
    let old = Run { moves: Vec::new(), ..run(&game, Kind::Daily) };
    game.arrange(|data, _| data.stack.begin(old)).tap("Review").tap("Next move");
    assert!(game.sees("After move 1 of 30") && !game.is_thinking());
}
