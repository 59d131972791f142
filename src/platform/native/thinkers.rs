//! Runs each job on a thread of its own.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use super::Post;
use crate::app::Event;
use crate::think::{self, HEARTBEAT, Host, Report, Request, THINKERS, Tools};

/// More search threads than this gain little.
const MOST_THREADS: usize = 4;

pub struct Thinkers {
    events: Post,
    cancelled: [Arc<AtomicBool>; THINKERS],
    /// Tools that no job is using, the most recent last. A stuck job simply never returns its own.
    spare_tools: Arc<Mutex<Vec<Tools>>>,
}

impl Thinkers {
    pub fn new(events: Post) -> Self {
        Self { events, cancelled: Default::default(), spare_tools: Arc::default() }
    }

    pub fn start(&mut self, thinker: usize, Request { id, job }: Request) {
        self.cancelled[thinker] = Arc::default();
        let host = ThreadHost {
            id,
            events: self.events.clone(),
            cancelled: Arc::clone(&self.cancelled[thinker]),
            started: Instant::now(),
            last_heartbeat: Cell::new(0.0),
        };
        let spare_tools = Arc::clone(&self.spare_tools);
        thread::spawn(move || {
            let spare = || spare_tools.lock().expect("no job runs under this lock");
            let mut tools = spare().pop().unwrap_or_else(|| Tools::new(search_threads()));
            match catch_unwind(AssertUnwindSafe(|| think::run(&job, &mut tools, &host))) {
                Ok(reply) => {
                    let mut spare = spare();
                    spare.truncate(THINKERS - 1);
                    spare.push(tools);
                    host.send(Report::Done(reply));
                }
                Err(_) => host.send(Report::Died),
            }
        });
    }

    pub fn stop(&self, thinker: usize) {
        self.cancelled[thinker].store(true, Ordering::Relaxed);
    }
}

/// Leaves one core to the window.
fn search_threads() -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, MOST_THREADS))
}

struct ThreadHost {
    id: u32,
    events: Post,
    cancelled: Arc<AtomicBool>,
    started: Instant,
    last_heartbeat: Cell<f64>,
}

impl ThreadHost {
    fn send(&self, report: Report) {
        self.events.send(Event::Thought(self.id, report));
    }
}

impl Host for ThreadHost {
    fn elapsed(&self) -> f64 {
        let elapsed = self.started.elapsed().as_secs_f64();
        if elapsed > self.last_heartbeat.get() + HEARTBEAT {
            self.last_heartbeat.set(elapsed);
            self.send(Report::Alive);
        }
        elapsed
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn report(&self, reply: Vec<u8>) {
        self.send(Report::Interim(reply));
    }
}
