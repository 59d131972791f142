//! The end of a game, and the record.

use sixfold::driver::Driver;
use sixfold::hex::Seat;
use sixfold::hex::engine::Level;
use sixfold::player::{Action, Contest, Players, Score};
use sixfold::sound::Sound;

use super::{RACE, contest, game_against, heard, move_count, tap_all};

fn score(driver: &Driver) -> [u32; 3] {
    let Score { wins, unaided_wins, losses } = driver.data().play.scoreboard.score(Level::Hard, 5);
    [wins, unaided_wins, losses]
}

#[test]
fn the_result_card_waits_for_the_winning_line_and_leaves_the_board_visible() {
    let mut driver = game_against(Level::Hard, RACE);
    assert!(!driver.tap("c5").sees("You win!"));
    assert!(!driver.advance(0.5).sees("You win!"));
    assert!(driver.settle().sees("You win!") && driver.sees("9 moves · 0 hints · 0 undos"));
    assert!(heard(&driver, Sound::Win));
    assert_eq!(driver.announcements.last().unwrap(), "Red joined top to bottom. You win!");
    let verdict = driver.widgets().iter().find(|widget| widget.label == "You win!").unwrap();
    assert!(driver.widget("e5").rect.bottom() < verdict.rect.top());
    assert_eq!(score(driver.audit_layout()), [1, 1, 0]);
}

#[test]
fn any_help_keeps_a_win_from_being_unaided() {
    for help in ["Hint", "a1, Undo", "More, Show connections, Show connections, Close"] {
        let mut driver = game_against(Level::Hard, RACE);
        tap_all(&mut driver, help);
        assert_eq!(score(driver.settle().tap("c5")), [1, 0, 0], "{help}");
    }
}

#[test]
fn a_loss_can_be_undone_but_only_the_first_result_counts() {
    let mut driver = game_against(Level::Hard, RACE);
    assert!(driver.tap("a1").settle().sees("Hard wins") && heard(&driver, Sound::Loss));
    driver.tap("Undo").restart().tap("Continue Hex").tap("c5").settle();
    assert!(driver.sees("You win!") && driver.sees("1 undo"));
    assert_eq!(score(&driver), [0, 0, 1]);

    tap_all(&mut driver, "New game, Your progress");
    assert!(driver.audit_layout().sees("5×5: Won 0 (0 unaided), lost 1."));
}

#[test]
fn resigning_while_the_cpu_thinks_loses_and_undo_takes_back_just_that() {
    let mut driver = game_against(Level::Hard, "a1 c3");
    tap_all(&mut driver, "b1, More, Resign, Resign");
    assert!(driver.settle().sees("Red resigned."));
    assert_eq!(score(&driver), [0, 0, 1]);
    assert_eq!(move_count(driver.tap("Undo")), 3);
    assert_eq!(move_count(driver.settle()), 4);
}

#[test]
fn a_rematch_gives_the_other_side_the_first_move() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.tap("c5").settle().tap("Rematch").settle();
    assert!(driver.sees("Hard, Red") && driver.sees("You, Blue, to move"));
    assert_eq!(move_count(&driver), 1);
}

#[test]
fn a_game_from_a_given_position_is_not_counted_and_is_not_undone_past_it() {
    let mut driver = game_against(Level::Hard, RACE);
    let lead_in = contest(&driver).game().moves().to_vec();
    let players = Players::against(Level::Hard, Seat::First);
    let game = Contest::new(5, false, players, lead_in).unwrap();
    driver.arrange(|data, cx| sixfold::app::play::play_on(game, data, cx));
    assert!(!driver.widget("Undo").enabled);
    assert!(driver.tap("c5").settle().sees("9 moves"));
    assert_eq!(score(&driver), [0; 3]);
    assert!(driver.tap("Rematch").sees("c4, red") && driver.sees("c5, empty"));
}

#[test]
fn review_is_one_tap_from_the_result() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.tap("c5").settle().tap("Review");
    assert!(matches!(driver.app.screen(), sixfold::app::Screen::Desk(_)));
    assert!(driver.tap("Back").settle().sees("You win!"));
}

#[test]
fn a_forfeit_is_not_called_a_resignation() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.arrange(|data, cx| {
        let (id, _) = data.games.recent().next().unwrap();
        data.act(id, Seat::First, Action::Forfeit, cx.today).unwrap();
    });
    assert!(driver.settle().sees("Red forfeited.") && !driver.sees("resigned"));
}

#[test]
fn a_game_stays_one_game_in_the_library_through_analysis_and_a_second_ending() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.tap("a1").settle();
    tap_all(&mut driver, "Review, Previous move, Previous move, e1, Back, Review, Back");
    assert_eq!(driver.data().library.count(), 1);
    driver.settle().tap("Undo").tap("c5").settle().restart();
    let [(_, kept)] = driver.data().library.games()[..] else { panic!("not one game") };
    assert!(kept.sgf.contains("RE[B+]"), "{}", kept.sgf);
    assert!(kept.sgf.contains("B[a1]") && kept.sgf.contains("B[e1]"), "{}", kept.sgf);
}

#[test]
fn the_result_card_outlasts_back_and_a_reload() {
    let mut driver = game_against(Level::Hard, RACE);
    driver.tap("c5").settle().tap("Back").restart();
    assert!(driver.tap("Continue Hex").settle().sees("You win!") && driver.sees("Rating"));
}
