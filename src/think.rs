//! Slow work, described as data so that a thread or a Worker can do it.

mod jobs;
mod teaching;

use std::cell::Cell;
use std::marker::PhantomData;

use nanoserde::{DeBin, SerBin};

pub use jobs::{Analyze, ChooseMove, Examine, FindTurningPoint, FinishReview, PlanDeal, Weigh};
pub use teaching::{Advice, CheckProblem, Tutor};

use crate::hex::engine::Engine;

/// Every interim reply costs a frame, which competes with the search for the processor.
const REPORT_SECONDS: f64 = 0.3;

/// A kind of slow work and its answer.
pub trait Work: Into<Job> {
    type Reply: SerBin + DeBin;

    fn run(self, tools: &mut Tools, channel: &Channel<Self::Reply>) -> Self::Reply;
}

macro_rules! jobs {
    ($($kind:ident),*) => {
        /// Any work, as it travels to a thinker.
        #[derive(SerBin, DeBin)]
        pub enum Job {
            $($kind($kind)),*
        }

        $(impl From<$kind> for Job {
            fn from(work: $kind) -> Self {
                Self::$kind(work)
            }
        })*

        /// Does an encoded [`Job`] and returns its encoded reply.
        pub fn run(job: &[u8], tools: &mut Tools, host: &dyn Host) -> Vec<u8> {
            match Job::deserialize_bin(job).expect("the app encoded this job") {
                $(Job::$kind(work) => work.run(tools, &Channel::to(host)).serialize_bin()),*
            }
        }
    };
}
jobs!(
    Analyze,
    CheckProblem,
    Tutor,
    ChooseMove,
    Examine,
    FindTurningPoint,
    FinishReview,
    PlanDeal,
    Weigh
);

/// What a thinker keeps from one job to the next.
pub struct Tools {
    threads: usize,
    engine: Option<Engine>,
}

impl Tools {
    pub const fn new(threads: usize) -> Self {
        Self { threads, engine: None }
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(self.threads))
    }
}

/// What the platform provides to a running job.
pub trait Host {
    /// Seconds since the job began. Being asked is also the job's sign of life.
    fn elapsed(&self) -> f64;
    fn is_cancelled(&self) -> bool;
    /// Passes on an encoded interim reply.
    fn report(&self, reply: Vec<u8>);
}

/// A running job's line to the app. Every question is a sign of life, and a job that asks none for
/// several seconds is taken for dead.
pub struct Channel<'a, Reply> {
    host: &'a dyn Host,
    next_report: Cell<f64>,
    reply: PhantomData<Reply>,
}

impl<'a, Reply: SerBin> Channel<'a, Reply> {
    fn to(host: &'a dyn Host) -> Self {
        Self { host, next_report: Cell::new(0.0), reply: PhantomData }
    }

    /// Seconds since the job began.
    fn elapsed(&self) -> f64 {
        self.host.elapsed()
    }

    /// Whether the job has run for `seconds`, or nobody wants its reply.
    fn is_over(&self, seconds: f64) -> bool {
        self.elapsed() >= seconds || self.host.is_cancelled()
    }

    fn is_cancelled(&self) -> bool {
        self.is_over(f64::INFINITY)
    }

    /// Sends an interim reply, unless one has only just gone. True if it was sent.
    fn offer(&self, reply: &Reply) -> bool {
        let now = self.elapsed();
        let is_due = now >= self.next_report.get();
        if is_due {
            self.next_report.set(now + REPORT_SECONDS);
            self.host.report(reply.serialize_bin());
        }
        is_due
    }
}

/// How many jobs can run at once.
pub const THINKERS: usize = 2;

/// Seconds between the signs of life that a host sends for a running job.
pub const HEARTBEAT: f64 = 1.0;

/// An encoded job, and the id that its reports carry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub job: Vec<u8>,
}

/// News of a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Alive,
    Interim(Vec<u8>),
    Done(Vec<u8>),
    /// The thinker panicked or could not start.
    Died,
}
