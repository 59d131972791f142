//! Where self-play games start. Nearly all their variety comes from here, so that the moves after
//! it can be the best ones found and the result says who was really ahead.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::hex::engine::search::Search;
use crate::hex::engine::state::State;
use crate::hex::{Board, Color};

/// The share of games that start from any first stone, however lopsided, for the opening maps.
const ANY_FIRST_STONE: f64 = 0.2;
/// The share of the others that go on by instinct for a while, which is far cheaper than searching.
const HEAD_START: f64 = 0.6;

pub fn draw(search: &mut Search, board: &Board, rng: &mut Rng) -> State {
    let empty = State::new(board, Color::Red);
    if rng.random_bool(ANY_FIRST_STONE) {
        return scattered(empty, 1, rng);
    }
    let stones = [1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 7][rng.random_range(0..11)];
    let mut state = most_even(search, rng, |_, rng| scattered(empty, stones, rng));
    if rng.random_bool(HEAD_START) {
        let area = state.geometry().area();
        for _ in 0..rng.random_range(0..=area / 8) {
            state = by_instinct(search, state, 1.0, rng);
        }
        state = most_even(search, rng, |search, rng| by_instinct(search, state, 2.5, rng));
    }
    state
}

fn scattered(state: State, stones: usize, rng: &mut Rng) -> State {
    state.empty().iter().sample(rng, stones).into_iter().fold(state, State::after)
}

/// The state after a move drawn from the policy; unchanged if it is already decided.
fn by_instinct(search: &mut Search, state: State, temperature: f32, rng: &mut Rng) -> State {
    let node = search.evaluate(state);
    let drawn = node.untried.choose_weighted(rng, |&(_, prior)| prior.powf(1.0 / temperature));
    drawn.map_or(state, |&(cell, _)| state.after(cell))
}

/// The most even of a few proposals, since a lopsided game teaches little.
fn most_even(
    search: &mut Search,
    rng: &mut Rng,
    mut propose: impl FnMut(&mut Search, &mut Rng) -> State,
) -> State {
    let proposals = (0..rng.random_range(2..=8)).map(|_| {
        let state = propose(search, rng);
        (state, (search.evaluate(state).value - 0.5).abs())
    });
    proposals.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is at least one proposal").0
}
