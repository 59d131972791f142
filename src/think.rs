//! Slow work, described as data so that a thread or a Worker can do it.

pub mod hex;
pub mod stack;
pub mod study;

use std::marker::PhantomData;

use nanoserde::{DeBin, SerBin};

use crate::hex::engine::Engine;

/// A kind of slow work and its answer.
pub trait Work: Into<Job> {
    type Reply: SerBin + DeBin;

    fn run(self, tools: &mut Tools, link: &Link<Self::Reply>) -> Self::Reply;
}

/// Any work, as it travels to a thinker.
#[derive(SerBin, DeBin)]
pub enum Job {
    Hex(hex::Job),
    Stack(stack::Job),
    Study(study::Job),
}

impl From<hex::Job> for Job {
    fn from(job: hex::Job) -> Self {
        Self::Hex(job)
    }
}

impl From<stack::Job> for Job {
    fn from(job: stack::Job) -> Self {
        Self::Stack(job)
    }
}

impl From<study::Job> for Job {
    fn from(job: study::Job) -> Self {
        Self::Study(job)
    }
}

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

/// A running job's line to the app.
pub struct Link<'a, Reply> {
    host: &'a dyn Host,
    reply: PhantomData<Reply>,
}

impl<Reply: SerBin> Link<'_, Reply> {
    /// Seconds since the job began.
    pub fn elapsed(&self) -> f64 {
        self.host.elapsed()
    }

    /// Whether to stop, because nobody wants the reply or the job has run for `seconds`. A job
    /// that does not ask for several seconds is taken for dead.
    pub fn is_over(&self, seconds: f64) -> bool {
        self.elapsed() >= seconds || self.host.is_cancelled()
    }

    /// Sends an interim reply.
    pub fn report(&self, reply: &Reply) {
        self.host.report(reply.serialize_bin());
    }
}

/// Does an encoded [`Job`] and returns its encoded reply.
pub fn run(job: &[u8], tools: &mut Tools, host: &dyn Host) -> Vec<u8> {
    fn answer<W: Work>(work: W, tools: &mut Tools, host: &dyn Host) -> Vec<u8> {
        work.run(tools, &Link { host, reply: PhantomData }).serialize_bin()
    }
    match Job::deserialize_bin(job).expect("the app encoded this job") {
        Job::Hex(job) => answer(job, tools, host),
        Job::Stack(job) => answer(job, tools, host),
        Job::Study(job) => answer(job, tools, host),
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
