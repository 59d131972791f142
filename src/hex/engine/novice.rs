//! Moves that come from counting cells, as a person plays before learning about bridges.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;

use super::bits::Cells;
use super::routes::Routes;
use super::state::State;
use crate::hex::Cell;
use crate::order::Order;

/// A move along the mover's own shortest route, blind to the opponent's.
pub fn push_ahead(state: &State, rng: &mut Rng) -> Option<Cell> {
    natural_choice(state, Routes::new(state, state.mover).shortest(), rng)
}

/// A move on the shortest route of whoever is closer to winning, that also serves the other's.
pub fn join_and_block(state: &State, rng: &mut Rng) -> Option<Cell> {
    let mut routes = [state.mover, state.mover.opponent()].map(|color| Routes::new(state, color));
    routes.order_by_key(Routes::least);
    let [urgent, other] = routes;
    let cells = urgent.shortest();
    let best = cells.iter().map(|cell| other.length_through(cell)).min()?;
    natural_choice(
        state,
        cells.iter().filter(|&cell| other.length_through(cell) == best).collect(),
        rng,
    )
}

/// One of `cells` among the stones and, on average, towards the centre, as a beginner plays.
fn natural_choice(state: &State, cells: Cells, rng: &mut Rng) -> Option<Cell> {
    let geometry = state.geometry();
    let nearby = cells & geometry.around(geometry.cells - state.empty());
    let cells = geometry.list(if nearby.is_empty() { cells } else { nearby });
    let inset = |at: u8| u32::from(at.min(geometry.size - 1 - at)) + 1;
    cells.choose_weighted(rng, |cell| inset(cell.row()) * inset(cell.column())).ok().copied()
}
