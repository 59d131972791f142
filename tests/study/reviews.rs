//! Every expectation here rests on a proof or on the connections, so any net must meet it.

use sixfold::hex::engine::Engine;
use sixfold::hex::engine::connections::{End, Link};
use sixfold::hex::study::examine::Method;
use sixfold::hex::study::lesson::place_of;
use sixfold::hex::study::review::{Fault, Mistake, Reason, Review, Severity, Verdict};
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
    assert_eq!((mistake.severity, mistake.is_certain()), (Severity::Blunder, true));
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
    let review = reviewed(&format!("{BRIDGE};B[resign])"), None);
    assert_eq!(review.turns()[2].verdict, review.turns()[1].verdict);
    assert_eq!(review.accuracy(Seat::First), None);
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
    let (mut review, engine) = (reviewed(&format!("{BRIDGE};B[e5])"), None), &mut Engine::new(1));
    let mistake = review.turns()[2].mistake.clone();
    assert!(mistake.is_some());
    for (name, fault) in [("e5", mistake.clone()), ("a1", mistake), ("c3", None)] {
        let step = Move::Place(Color::Red, cell(name));
        let verdict = review.weigh(1, &step, engine, &mut || false).unwrap();
        assert_eq!(review.fault(1, &step, &verdict), fault, "{name}");
    }
    assert_eq!(review.weigh(1, &Move::Place(Color::Red, cell("b3")), engine, &mut || false), None);
}

#[track_caller]
fn assert_agrees(review: &Review) {
    for [turn, next] in review.turns().array_windows().skip(1) {
        let seat = turn.mover().unwrap();
        let [best, played] = [turn, next].map(|it| it.verdict.as_ref().unwrap().percent(seat));
        assert!(best >= played, "{:?} beats the best", next.step);
        assert!(turn.best_step() != next.step || best - played <= 1 || best == 100);
        assert!(next.mistake.as_ref().is_none_or(|mistake| mistake.loss == best - played));
    }
}

#[test]
fn no_move_is_ever_worth_more_than_the_best() {
    let mut review =
        reviewed("9x9 a4 e5 d6 e6 a1 f3 d7 e7 c9 d8 b8 d4 c4 d3 g2 f2 b2 i9 c6 i1", None);
    assert_agrees(&review);
    let mut engine = Engine::new(1);
    for name in ["c5", "f5"] {
        let step = Move::Place(Color::Red, cell(name));
        let tried = review.weigh(6, &step, &mut engine, &mut || false).unwrap();
        let best = review.turns()[6].verdict.as_ref().unwrap();
        assert!(tried.percent(Seat::First) <= best.percent(Seat::First), "{name}");
        assert_agrees(&review);
    }
}

#[test]
fn a_retry_that_beats_the_best_takes_its_place() {
    let mut review = unreviewed(&format!("{BRIDGE};B[e5])"), None);
    let text = reviewed(&format!("{BRIDGE};B[e5])"), None).to_text().unwrap();
    let checksum = text.split(';').next().unwrap();
    assert!(review.restore(&format!("{checksum};40 b3;40 a1;0 c3")));
    let win = Move::Place(Color::Red, cell("c3"));
    review.weigh(1, &win, &mut Engine::new(1), &mut || false);
    assert_eq!(review.turns()[1].best_step(), Some(win));
    assert!(review.turns()[2].mistake.as_ref().unwrap().is_certain());
    assert_eq!(review.turns()[0].verdict.as_ref().unwrap().percent(Seat::Second), 1);
}

/// Small enough to be proved throughout. Red throws the game away, and Blue throws it back.
const SEESAW: &str = "5x5 c3 a1 a2 e5 b1 a5 e1 b4 d1 c2";

#[test]
fn a_kept_review_comes_back_whole_and_only_to_its_own_game() {
    let review = reviewed(SEESAW, Some(false));
    let (text, mut copy) = (review.to_text().unwrap(), unreviewed(SEESAW, Some(false)));
    let damaged = [text.replace(" c", " z"), text.replace(";100", ";101"), format!("{text};50")];
    for damaged in damaged.iter().map(String::as_str).chain(["", ";"]) {
        assert!(!copy.restore(damaged) && !copy.is_sketched(), "{damaged}");
    }
    assert!(!unreviewed(&SEESAW.replace("c2", "d2"), Some(false)).restore(&text));
    assert!(copy.restore(&text) && copy.is_complete());
    assert!(review.mistakes().count() > 0 && copy.mistakes().eq(review.mistakes()));
    assert_eq!(copy.to_text(), Some(text));
}

#[test]
fn a_changed_main_line_keeps_the_verdicts_before_the_change() {
    let older = reviewed(SEESAW, Some(false));
    let mut review = unreviewed("5x5 c3 a1 b4", Some(false));
    review.inherit(&older);
    let verdicts = Vec::from_iter(review.turns().iter().map(|turn| turn.verdict.is_some()));
    assert_eq!(verdicts, [true, true, true, false]);
    assert!(!review.is_complete());
}

#[test]
fn writing_a_review_into_a_record_twice_adds_nothing_more() {
    let mut record = record::read(SEESAW).unwrap().record;
    let (review, end) = (reviewed(SEESAW, Some(false)), record.end());
    review.annotate(&mut record, |turn| turn.to_string()).unwrap();
    let once = record.to_sgf();
    assert_eq!(once.matches("BM[2]").count(), review.mistakes().count());
    review.annotate(&mut record, |_| "again".into()).unwrap();
    assert_eq!((record.to_sgf(), record.end()), (once, end));
}

#[test]
fn every_kind_of_mistake_has_its_lesson() {
    for (place, (fault, ..)) in Fault::ALL.into_iter().enumerate() {
        assert_eq!(fault as usize, place);
        assert!(place_of(fault.lesson()).is_some(), "{fault:?}");
    }
    assert!(["captured-cells", "templates"].map(place_of).iter().all(Option::is_some));
}

#[test]
fn a_proof_holds_with_every_cell_outside_its_carrier_given_away() {
    let mut given_away = 0;
    for turn in &unreviewed("6x6 c4 d2 b3 c5 a6 b4 e3 f1", None).turns()[1..] {
        let (mut board, to_move) = (*turn.position.board(), turn.position.to_move().unwrap());
        let engine = &mut Engine::new(1);
        let found = Method::Proof.apply(engine, (&board, to_move), &mut || false, &mut |_| {});
        let (winner, carrier) = (found.analysis.proven.unwrap(), found.carrier.unwrap());
        for cell in turn.position.board().empty_cells().filter(|cell| !carrier.contains(cell)) {
            board.place(cell, winner.opponent()).unwrap();
            given_away += 1;
        }
        let again = Engine::new(1).solve(&board, to_move, u32::MAX, &mut || false);
        assert_eq!(again.unwrap().winner, winner, "after {:?}", turn.step);
    }
    assert!(given_away > 0);
}
