//! Slow jobs, run as a thinker runs them.

use std::cell::Cell;

use nanoserde::{DeBin, SerBin};
use sixfold::hex::engine::Level;
use sixfold::hex::study::examine::Method;
use sixfold::hex::study::review::Review;
use sixfold::hex::{Board, Color, Game, Move, record};
use sixfold::stack::Order;
use sixfold::think::{
    self, Analyze, ChooseMove, Examine, FinishReview, Host, PlanDeal, Tools, Work,
};

/// A host whose clock stands still, so that only cancelling ends an open-ended job.
#[derive(Default)]
struct Watcher {
    cancelled: bool,
    signs_of_life: Cell<u32>,
}

impl Host for Watcher {
    fn elapsed(&self) -> f64 {
        self.signs_of_life.update(|signs| signs + 1);
        0.0
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled
    }

    fn report(&self, _reply: Vec<u8>) {}
}

fn answer<W: Work>(work: W, cancelled: bool) -> W::Reply {
    let host = Watcher { cancelled, ..Watcher::default() };
    let reply = think::run(&work.into().serialize_bin(), &mut Tools::new(1), &host);
    assert!(!cancelled || host.signs_of_life.get() > 0, "the job sent no sign of life");
    W::Reply::deserialize_bin(&reply).unwrap()
}

fn opened(swap_rule: bool) -> Game {
    let mut game = Game::new(11, swap_rule).unwrap();
    game.place("f6".parse().unwrap()).unwrap();
    game
}

#[test]
fn the_cpu_swaps_only_where_the_position_allows_it() {
    let step = |game: &Game| answer(ChooseMove::new(game, Level::Hard, 1), false).step;
    assert_eq!(step(&opened(true)), Move::SwapSides);
    assert!(matches!(step(&opened(false)), Move::Place(Color::Blue, _)));

    // The board is the same after a swap, but the position is not.
    let mut swapped = opened(true);
    swapped.swap().unwrap();
    assert!(matches!(step(&swapped), Move::Place(Color::Blue, _)));
}

#[test]
fn every_job_shows_life_and_ends_when_cancelled() {
    let choice = answer(ChooseMove::new(&opened(false), Level::Master, 1), true);
    assert!(matches!(choice.step, Move::Place(Color::Blue, _)));

    let (board, to_move) = (Board::new(11).unwrap(), Color::Red);
    assert!(answer(Analyze { board, to_move, visits: 500, seconds: 1.0 }, true).visits < 50);

    for method in [Method::Search, Method::Heat, Method::Proof] {
        assert_eq!(answer(Examine { board, to_move, method }, true).analysis.proven, None);
    }

    let review = Review::new(&record::read("f6 c3").unwrap().record, None);
    assert_eq!(answer(FinishReview(review.clone()), true), review);

    let order = Order::Level { number: 3, seed: 1 };
    assert_eq!(answer(PlanDeal(order), true), None);
    assert_eq!(answer(PlanDeal(order), false), Some(order.prepare()));
}
