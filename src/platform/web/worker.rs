//! The entry point of a Worker, which runs a second copy of this module without its `main`.

use std::cell::RefCell;

use super::{give, take};
use crate::think::{self, HEARTBEAT, Host, Tools};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Seconds since the job began. Sends a sign of life every `heartbeat` seconds.
    safe fn sixfold_elapsed(heartbeat: f64) -> f64;
    safe fn sixfold_report(parcel: u32);
}

thread_local! {
    static TOOLS: RefCell<Tools> = const { RefCell::new(Tools::new(1)) };
}

struct WorkerHost;

impl Host for WorkerHost {
    fn elapsed(&self) -> f64 {
        sixfold_elapsed(HEARTBEAT)
    }

    /// The page cancels a job by ending its Worker.
    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&self, reply: Vec<u8>) {
        sixfold_report(give(&reply));
    }
}

/// Does the job in a parcel and returns the reply in another.
#[unsafe(no_mangle)]
extern "C" fn sixfold_work(job: u32) -> u32 {
    give(&TOOLS.with_borrow_mut(|tools| think::run(&take(job), tools, &WorkerHost)))
}
