//! The exhaustive search that proves a puzzle's shortest solution and gives its hints.

use super::hint::Move;
use super::run::{Run, Status};

/// What trying every line up to some length found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The first of the shortest wins.
    pub shortest: Option<Vec<Move>>,
    /// How many wins are that short.
    pub ways: u32,
    /// The placements tried.
    pub tried: u32,
}

/// Tries every line of a puzzle from where it stands. `None` if that takes over `budget` placements.
pub fn prove(run: &Run, budget: u32) -> Option<Proof> {
    let mut proof = Proof::default();
    explore(run, run.moves.len(), budget, &mut proof);
    (proof.tried <= budget).then_some(proof)
}

fn explore(run: &Run, start: usize, budget: u32, proof: &mut Proof) {
    let line = &run.moves[start..];
    let best = |proof: &Proof| proof.shortest.as_ref().map_or(usize::MAX, Vec::len);
    match run.status() {
        Status::Won if line.len() < best(proof) => {
            (proof.shortest, proof.ways) = (Some(line.to_vec()), 1);
        }
        Status::Won => proof.ways += 1,
        Status::Over | Status::NeedsHammer => {}
        Status::Playing => {
            for (slot, cell) in run.placements() {
                if line.len() >= best(proof) || proof.tried > budget {
                    return;
                }
                proof.tried += 1;
                let mut next = run.clone();
                next.place(slot, cell).expect("the placement is legal");
                explore(&next, start, budget, proof);
            }
        }
    }
}
