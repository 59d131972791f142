//! Checking Hex Stack games before they are offered.

use nanoserde::{DeBin, SerBin};

use super::{Link, Tools, Work};
use crate::stack::{Order, Plan};

#[derive(SerBin, DeBin)]
pub struct Job(pub Order);

impl Work for Job {
    type Reply = Plan;

    fn run(self, _tools: &mut Tools, _link: &Link<Plan>) -> Plan {
        self.0.prepare()
    }
}
