//! Every expectation here rests on a proof or on the connections, so any net must meet it.

use sixfold::hex::engine::Engine;
use sixfold::hex::engine::connections::{End, Link};
use sixfold::hex::study::review::{Mistake, Reason, Review, Severity, Verdict, best_step};
use sixfold::hex::{Cell, Color, Move, Seat, record};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn unreviewed(text: &str, swap_rule: Option<bool>) -> Review {
    Review::new(&record::read(text).unwrap().record, swap_rule)
}

fn reviewed(text: &str, swap_rule: Option<bool>) -> Review {
    let (mut review, mut engine) = (unreviewed(text, swap_rule), Engine::new(1));
    while !review.is_complete() {
        review.advance(&mut engine, &mut || false);
    }
    review
}

fn last_mistake(text: &str) -> Mistake {
    let review = reviewed(text, None);
    review.turns().last().unwrap().mistake.clone().unwrap_or_else(|| panic!("{text}: {review:?}"))
}

/// Red's bridge from c2 to b4 decides the game, and Blue has just pushed into it at b3.
const BRIDGE: &str = "(;GM[11]SZ[5]AB[c1][c2][b4][b5]AW[a3][d3][e3][a2][d2][a4][c4]PL[W];W[b3]";

#[test]
fn a_link_left_open_is_a_certain_blunder() {
    let mistake = last_mistake(&format!("{BRIDGE};B[e5])"));
    assert_eq!((mistake.severity, mistake.certain), (Severity::Blunder, true));
    assert_eq!(mistake.reason, Some(Reason::MissedWin(cell("c3"))));

    let further = "(;GM[11]SZ[5]AB[c2][b4]AW[a3][d3][e3][a2][d2][a4][c4]PL[W];W[b3];B[e5])";
    let (from, to, carrier) = (cell("b4"), End::Stone(cell("c2")), ["b3", "c3"].map(cell).into());
    let bridge = Link { color: Color::Red, from, to, carrier };
    assert_eq!(last_mistake(further).reason, Some(Reason::LeftOpen(bridge)));
}

#[test]
fn the_right_answer_is_no_mistake() {
    let review = reviewed(&format!("{BRIDGE};B[c3])"), None);
    assert!(review.turns().iter().all(|turn| turn.mistake.is_none()));
    let is_won = |verdict: &Option<Verdict>| verdict.as_ref().unwrap().is_certain_win(Seat::First);
    assert!(review.turns().iter().all(|turn| is_won(&turn.verdict)));
}

#[test]
fn an_ignored_threat_is_explained_with_the_cells_that_meet_it() {
    let mistake = last_mistake("(;GM[11]SZ[5]AB[c2][b4]AW[a3][b3][d3][e3]PL[B];B[e5])");
    assert_eq!(mistake.reason, Some(Reason::IgnoredThreat(Color::Blue, vec![cell("c3")])));
}

#[test]
fn resigning_a_won_game_is_a_mistake_but_a_lost_one_is_not() {
    let reason = last_mistake(&format!("{BRIDGE};B[resign])")).reason.unwrap();
    assert_eq!(reason, Reason::Resigned);
    let review = reviewed(&format!("{BRIDGE};B[e5];W[e1];B[c3];W[resign])"), None);
    assert!(review.turns().last().unwrap().mistake.is_none());
}

#[test]
fn games_of_no_move_or_one_are_reviewed() {
    for (text, turns) in [("5x5", 1), ("5x5 c3", 2), ("5x5 resign", 2), ("5x5 pass", 2)] {
        for swap_rule in [None, Some(false), Some(true)] {
            let review = reviewed(text, swap_rule);
            assert_eq!(review.turns().iter().filter(|turn| turn.verdict.is_some()).count(), turns);
        }
    }
    assert!(reviewed("5x5 a1", None).turns()[1].mistake.is_none(), "the rule is not known");
}

#[test]
fn a_swap_follows_the_players_and_not_the_colours() {
    for swap in ["swap-sides", "swap-pieces"] {
        let review = reviewed(&format!("5x5 c3 {swap}"), None);
        let last = &review.turns()[2];
        assert!(last.verdict.as_ref().unwrap().is_certain_win(Seat::Second), "{swap}");
        assert_eq!(last.mistake, None);
    }
}

#[test]
fn a_retry_is_judged_on_the_scale_of_the_mistake() {
    let review = reviewed("7x7 d4 a1 g7 c5 a7 e3 b2 g1", Some(false));
    let mut checked = 0;
    for (index, pair) in review.turns().windows(2).enumerate() {
        let Some(mistake) = &pair[1].mistake else { continue };
        let played = pair[1].step.as_ref().unwrap();
        let again = review.verdict_after(index, played).unwrap();
        assert_eq!(review.fault(index, played, &again).as_ref(), Some(mistake));

        let best = best_step(&pair[0].position, pair[0].verdict.as_ref().unwrap()).unwrap();
        assert_ne!(&best, played);
        assert_eq!(review.fault(index, &best, &review.verdict_after(index, &best).unwrap()), None);
        checked += 1;
    }
    assert!(checked > 0);
    assert_eq!(review.verdict_after(7, &Move::Place(Color::Blue, "d4".parse().unwrap())), None);
}

#[test]
fn a_copy_catches_up_from_any_point() {
    let text = "5x5 c3 a1 e5 b4 a5 d2";
    for stride in [1, 3, 9, 14] {
        let (mut worker, mut engine) = (unreviewed(text, Some(false)), Engine::new(1));
        let mut copy = worker.clone();
        while !worker.is_complete() {
            let before = worker.done();
            (0..stride).for_each(|_| worker.advance(&mut engine, &mut || false));
            copy.catch_up(worker.progress_since(before));
            assert_eq!(copy, worker);
        }
    }
}
