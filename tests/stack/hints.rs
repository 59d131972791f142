//! What the hint advises, and what it costs.

use sixfold::stack::hint::Move;
use sixfold::stack::run::{Mode, Refusal, Run};

use crate::{board, cell, crowded, level, position};

fn place(slot: usize, at: &str) -> Option<Move> {
    Some(Move::Place { slot, cell: cell(at) })
}

#[test]
fn ties_go_to_the_lower_slot_and_the_first_cell() {
    let run = position(Mode::Endless, board(""), ["000", "111", "222"]);
    assert_eq!(run.advice(), place(0, "-2,0"));
}

#[test]
fn it_looks_one_placement_further_than_greed() {
    // Green first would clear ten at once, but the short green stack first makes it twelve.
    let run = position(Mode::Endless, board("-2,0:3333333"), ["333", "33", ""]);
    assert_eq!(run.search().advise_greedily(false), place(0, "-2,1"));
    assert_eq!(run.advice(), place(1, "-2,1"));
}

#[test]
fn winning_now_outranks_a_bigger_gain() {
    let mut run = position(level(1), board("-2,0:3333333"), ["333", "33", ""]);
    run.cleared = 40;
    assert_eq!(run.advice(), place(0, "-2,1"));
}

#[test]
fn it_never_reads_the_deals_to_come() {
    let mut run = position(Mode::Endless, board("0,0:001 1,1:22 -1,0:13"), ["", "", "321"]);
    let advice = run.advice();
    for key in 0..20 {
        run.dealer.key = key;
        assert_eq!(run.advice(), advice);
    }
}

#[test]
fn a_full_board_gets_the_hammer_on_the_most_mixed_stack() {
    let run = position(level(1), crowded("1,0:01234", &[]), ["0", "", ""]);
    assert_eq!(run.advice(), Some(Move::Hammer(cell("1,0"))));
}

#[test]
fn redeal_is_advised_when_in_stock_and_every_placement_fills_the_board_without_winning() {
    let mut run = position(level(1), crowded("0,-1:10000000", &["0,0"]), ["33", "2000", ""]);
    assert_eq!(run.advice(), Some(Move::Redeal));
    run.cleared = 40;
    assert_eq!(run.advice(), place(1, "0,0"));
    (run.cleared, run.stock.redeals) = (0, 0);
    assert_eq!(run.advice(), place(1, "0,0"));
}

#[test]
fn repeating_a_hint_is_free_until_something_changes() {
    let mut run = Run::new(level(1), 5);
    for left in [2, 1, 0] {
        let hint = run.take_hint().unwrap();
        assert_eq!((run.take_hint(), run.stock.hints), (Ok(hint), left));
        if left == 2 { run.redeal().unwrap() } else { run.follow(hint).unwrap() }
    }
    assert_eq!(run.take_hint(), Err(Refusal::NoHints));
}
