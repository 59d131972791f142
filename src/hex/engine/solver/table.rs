//! All that the solver's threads share on one board size, and how they are set to work.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, RwLock, RwLockReadGuard};

use super::descent::{Descent, Judge, Outcome};
use super::frontier::Frontier;
use super::grid::Grid;
use super::library::Library;
use super::node::Costs;
use super::tuning::ERRAND_VISITS;
use super::win::Win;
use super::{Attempt, Verdict};
use crate::hex::Color;
use crate::hex::engine::Stop;
use crate::hex::engine::bits::Index;
use crate::hex::engine::connections::Proof;
use crate::hex::engine::geometry::Geometry;
use crate::hex::engine::search::SetOnDrop;
use crate::hex::engine::state::State;

const POISONED: &str = "another solver thread panicked";

pub struct Table<const W: usize> {
    pub grid: Grid<W>,
    frontier: Mutex<Frontier<W>>,
    libraries: [RwLock<Library<W>>; 2],
    /// All the visits ever made, wrapping round.
    pub visits: AtomicU32,
}

impl<const W: usize> Table<W> {
    pub fn new(geometry: &'static Geometry, bytes: usize) -> Self {
        Self {
            grid: Grid::new(geometry),
            frontier: Mutex::new(Frontier::new(bytes / 2)),
            libraries: Color::BOTH.map(|color| RwLock::new(Library::new(color, bytes / 4))),
            visits: AtomicU32::new(0),
        }
    }

    pub fn frontier(&self) -> MutexGuard<'_, Frontier<W>> {
        self.frontier.lock().expect(POISONED)
    }

    pub fn library(&self, color: Color) -> RwLockReadGuard<'_, Library<W>> {
        self.libraries[color as usize].read().expect(POISONED)
    }

    pub fn remember(&self, winner: Color, win: &Win<W>, last: Option<Index>, work: u32) {
        self.libraries[winner as usize].write().expect(POISONED).add(&self.grid, win, last, work);
    }

    /// The first judge works on the caller's thread, and each of the others on one of its own.
    pub fn solve(&self, state: State, judges: &mut [Judge], budget: u32, stop: Stop) -> Attempt {
        let start = self.visits.load(Relaxed);
        // The look at the position itself is free.
        let spent = || self.visits.load(Relaxed).wrapping_sub(start).saturating_sub(1);
        let (verdict, is_over) = (OnceLock::new(), AtomicBool::new(false));
        let errand = if judges.len() > 1 { ERRAND_VISITS } else { u32::MAX };
        let work = |judge: &mut Judge, stop: Stop| {
            let _on_exit = SetOnDrop(&is_over);
            while !is_over.load(Relaxed) {
                let on_visit = &mut |visits| {
                    if spent() >= budget || stop() {
                        is_over.store(true, Relaxed);
                    }
                    visits >= errand || is_over.load(Relaxed)
                };
                let mut descent = Descent::new(self, judge, on_visit);
                if let Outcome::Won(winner, win) = descent.search(state, Costs::UNLIMITED, 0.0) {
                    if winner != state.mover && descent.visits > 1 {
                        self.remember(winner, &win, None, spent());
                    }
                    let proof = Proof { winner, carrier: win.carrier.resized(), key: win.key };
                    verdict.get_or_init(|| Verdict { proof, stubborn: descent.stubborn });
                    break;
                }
            }
        };
        let (own, helpers) = judges.split_first_mut().expect("there is always one judge");
        if helpers.is_empty() {
            work(own, stop);
        } else {
            std::thread::scope(|scope| {
                for helper in helpers {
                    scope.spawn(|| work(helper, &mut || false));
                }
                work(own, stop);
            });
        }
        Attempt { visits: spent(), verdict: verdict.into_inner() }
    }
}
