//! Best-first search guided by the net, which proves what it can on the way.
//!
//! Win chances are averaged as in PUCT. Proofs travel with their carriers, so one refutation
//! disposes of every move that does not touch it, and a search left to run ends in a proof.

mod graph;
mod node;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use super::bits::Index;
use super::connections::{Assessment, Finder};
use super::inferior;
use super::net::features::{Features, oriented};
use super::net::{Net, Scratch};
use super::state::{Key, State};
pub(super) use graph::Graph;
use graph::{Leaf, Path};
pub(super) use node::{Edge, Node};

/// One thread's means of turning a position into a node.
struct Worker {
    net: Arc<Net>,
    finder: Finder,
    scratch: Scratch,
    path: Path,
}

impl Worker {
    fn evaluate(&mut self, state: State) -> Node {
        let survey = match self.finder.assess(&state) {
            Assessment::Decided(proof) => return Node::decided(state, proof),
            Assessment::Open(survey) => survey,
        };
        let output = self.net.evaluate(&Features::new(&state, &survey), &mut self.scratch);
        let mut moves = Vec::with_capacity(survey.moves.len() as usize);
        moves.extend(survey.moves.iter().map(|cell| (cell, output.logits[oriented(&state, cell)])));
        softmax(&mut moves);
        let region = survey.must_play.unwrap_or(state.empty());
        Node::open(state, logistic(output.value), moves, region, survey.refutations)
    }

    /// One visit. The graph is locked only to walk it, never while evaluating. Returns whether
    /// it took an evaluation.
    fn visit(&mut self, shared: &Mutex<Graph>, root: Key, first: Option<Index>) -> bool {
        let mut graph = lock(shared);
        match graph.descend(root, first, &mut self.path) {
            Leaf::Known(leaf) => {
                graph.back_up(&self.path, leaf);
                false
            }
            Leaf::New(state) => {
                drop(graph);
                let node = self.evaluate(state);
                let mut graph = lock(shared);
                let leaf = graph.insert(node);
                graph.back_up(&self.path, leaf);
                true
            }
        }
    }
}

pub(super) struct Search {
    graph: Mutex<Graph>,
    /// The first runs on the caller's thread.
    workers: Vec<Worker>,
}

impl Search {
    pub fn new(net: &Arc<Net>, threads: usize) -> Self {
        let worker = |_| Worker {
            net: Arc::clone(net),
            finder: Finder::default(),
            scratch: Scratch::default(),
            path: Path::new(),
        };
        Self { graph: Mutex::default(), workers: (0..threads.max(1)).map(worker).collect() }
    }

    pub fn graph(&self) -> MutexGuard<'_, Graph> {
        lock(&self.graph)
    }

    pub fn finder(&mut self) -> &mut Finder {
        &mut self.workers[0].finder
    }

    /// The net's and the connections' view of a position, untouched by any search.
    pub fn evaluate(&mut self, state: State) -> Node {
        self.workers[0].evaluate(inferior::filled(state))
    }

    pub fn forget(&mut self) {
        self.graph = Mutex::default();
    }

    /// Makes sure that a position has a node, and returns its key.
    pub fn root(&mut self, state: State) -> Key {
        let state = inferior::filled(state);
        let (mut graph, key) = (lock(&self.graph), state.key());
        if graph.get(key).is_none() {
            graph.insert(self.workers[0].evaluate(state));
        }
        if graph.is_full() {
            graph.prune(key);
        }
        key
    }

    /// One visit that starts with a given move.
    #[cfg(feature = "lab")]
    pub fn visit_move(&mut self, root: Key, cell: Index) {
        self.workers[0].visit(&self.graph, root, Some(cell));
    }

    /// Searches until the root is proven, `budget` new positions are evaluated or `stop`, which
    /// is given that count, says so. Returns the count.
    pub fn run(
        &mut self,
        root: Key,
        budget: u32,
        stop: &mut dyn FnMut(&Graph, u32) -> bool,
    ) -> u32 {
        let (graph, spent) = (&self.graph, AtomicU32::new(0));
        let step = |worker: &mut Worker| {
            spent.fetch_add(worker.visit(graph, root, None).into(), Relaxed);
        };
        let mut finished = |graph: &Graph| {
            let spent = spent.load(Relaxed);
            graph.node(root).proof.is_some() || spent >= budget || stop(graph, spent)
        };
        let (own, helpers) = self.workers.split_first_mut().expect("there is always one worker");
        while !finished(&lock(graph)) {
            // Pruning must wait until no visit is under way.
            let pause = AtomicBool::new(false);
            let mut lead = || {
                let _on_exit = SetOnDrop(&pause);
                loop {
                    step(own);
                    let graph = lock(graph);
                    if finished(&graph) || graph.is_full() {
                        return graph.is_full();
                    }
                }
            };
            let full = if helpers.is_empty() {
                lead()
            } else {
                std::thread::scope(|scope| {
                    for helper in helpers.iter_mut() {
                        scope.spawn(|| {
                            while !pause.load(Relaxed) {
                                step(helper);
                            }
                        });
                    }
                    lead()
                })
            };
            if !full {
                break;
            }
            lock(graph).prune(root);
        }
        spent.into_inner()
    }
}

/// Releases the helper threads even if the leading one panics.
pub(super) struct SetOnDrop<'a>(pub &'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

fn lock(graph: &Mutex<Graph>) -> MutexGuard<'_, Graph> {
    graph.lock().expect("another search thread panicked")
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The chance with `factor` times the log-odds.
pub(super) fn sharpened(chance: f32, factor: f32) -> f32 {
    let [win, loss] = [chance, 1.0 - chance].map(|chance| chance.max(0.0).powf(factor));
    win / (win + loss)
}

/// Turns logits into probabilities, none of them zero.
pub(super) fn softmax(moves: &mut [(Index, f32)]) {
    const LOWEST_LOGIT: f32 = -20.0;
    let peak = moves.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    moves.iter_mut().for_each(|(_, logit)| *logit = (*logit - peak).max(LOWEST_LOGIT).exp());
    let total: f32 = moves.iter().map(|&(_, weight)| weight).sum();
    moves.iter_mut().for_each(|(_, weight)| *weight /= total);
}
