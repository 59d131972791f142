//! Hands jobs to thinkers and replies to tasks, and restarts thinkers that fail.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use nanoserde::{DeBin, SerBin};

use super::Effect;
use crate::think::{HEARTBEAT, Job, Report, Request, THINKERS};

/// A thinker that is silent for this many seconds is taken for dead.
const PATIENCE: f64 = 12.0 * HEARTBEAT;
const MOST_ATTEMPTS: u8 = 3;

type Mailbox = RefCell<VecDeque<Update<Vec<u8>>>>;

/// A reply to a job.
#[derive(Clone, Debug, PartialEq)]
pub enum Update<Reply> {
    /// A job that is restarted sends these again from its beginning.
    Interim(Reply),
    Done(Reply),
}

/// The claim on a job's replies. Dropping it cancels the job, so a late reply reaches nobody.
#[derive(Debug)]
#[must_use = "dropping a task cancels it"]
pub struct Task<Reply> {
    mailbox: Rc<Mailbox>,
    reply: PhantomData<Reply>,
}

impl<Reply: DeBin> Task<Reply> {
    /// The oldest unread reply. A frame is drawn whenever one arrives.
    pub fn poll(&self) -> Option<Update<Reply>> {
        let decode = |bytes: Vec<u8>| Reply::deserialize_bin(&bytes).expect("a job encoded this");
        Some(match self.mailbox.borrow_mut().pop_front()? {
            Update::Interim(bytes) => Update::Interim(decode(bytes)),
            Update::Done(bytes) => Update::Done(decode(bytes)),
        })
    }

    /// The final reply, once, skipping interim ones.
    pub fn finished(&self) -> Option<Reply> {
        loop {
            if let Update::Done(reply) = self.poll()? {
                return Some(reply);
            }
        }
    }
}

struct Order {
    job: Vec<u8>,
    mailbox: Weak<Mailbox>,
    attempts: u8,
}

impl Order {
    fn is_wanted(&self) -> bool {
        self.mailbox.strong_count() > 0
    }
}

struct Running {
    id: u32,
    order: Order,
    /// When it counts as dead, unless it is heard from.
    deadline: f64,
}

/// A job failed on every attempt.
pub(super) struct Hopeless;

#[derive(Default)]
pub(super) struct Jobs {
    waiting: VecDeque<Order>,
    thinkers: [Option<Running>; THINKERS],
    last_id: u32,
}

impl Jobs {
    /// Keeps new requests apart from those that an earlier app left running.
    pub fn numbered_from(last_id: u32) -> Self {
        Self { last_id, ..Self::default() }
    }

    pub fn start<Reply>(&mut self, job: &Job) -> Task<Reply> {
        let mailbox = Rc::default();
        let order =
            Order { job: job.serialize_bin(), mailbox: Rc::downgrade(&mailbox), attempts: 0 };
        self.waiting.push_back(order);
        Task { mailbox, reply: PhantomData }
    }

    pub fn hear(&mut self, id: u32, report: Report, now: f64) {
        let is_sender =
            |thinker: &&mut Option<Running>| thinker.as_ref().is_some_and(|r| r.id == id);
        let Some(thinker) = self.thinkers.iter_mut().find(is_sender) else { return };
        let Some(running) = thinker else { return };
        running.deadline = if report == Report::Died { now } else { now + PATIENCE };
        let mailbox = running.order.mailbox.upgrade();
        let update = match report {
            Report::Alive | Report::Died => return,
            Report::Interim(reply) => Update::Interim(reply),
            Report::Done(reply) => {
                *thinker = None;
                Update::Done(reply)
            }
        };
        if let Some(mailbox) = mailbox {
            mailbox.borrow_mut().push_back(update);
        }
    }

    /// Queues the jobs of dead thinkers again.
    pub fn revive(&mut self, now: f64, effects: &mut Vec<Effect>) -> Result<(), Hopeless> {
        let mut outcome = Ok(());
        for (index, thinker) in self.thinkers.iter_mut().enumerate() {
            if let Some(Running { order, .. }) = thinker.take_if(|running| running.deadline <= now)
            {
                effects.push(Effect::StopThinking(index));
                if order.attempts < MOST_ATTEMPTS {
                    self.waiting.push_front(order);
                } else {
                    outcome = Err(Hopeless);
                }
            }
        }
        outcome
    }

    /// Stops the jobs that nobody wants any more, and gives waiting ones to idle thinkers.
    pub fn dispatch(&mut self, now: f64, effects: &mut Vec<Effect>) {
        self.waiting.retain(Order::is_wanted);
        for (index, thinker) in self.thinkers.iter_mut().enumerate() {
            if thinker.take_if(|running| !running.order.is_wanted()).is_some() {
                effects.push(Effect::StopThinking(index));
            }
            if thinker.is_none()
                && let Some(mut order) = self.waiting.pop_front()
            {
                self.last_id = self.last_id.wrapping_add(1);
                order.attempts += 1;
                effects.push(Effect::Think(
                    index,
                    Request { id: self.last_id, job: order.job.clone() },
                ));
                *thinker = Some(Running { id: self.last_id, order, deadline: now + PATIENCE });
            }
        }
    }

    /// When to look for dead thinkers next.
    pub fn deadline(&self) -> Option<f64> {
        self.thinkers.iter().flatten().map(|running| running.deadline).reduce(f64::min)
    }
}
