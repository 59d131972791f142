//! Slow work for study.

use nanoserde::{DeBin, SerBin};

use super::{Link, Tools, Work};

#[derive(SerBin, DeBin)]
pub struct Job {}

impl Work for Job {
    type Reply = u8;

    fn run(self, _tools: &mut Tools, _link: &Link<u8>) -> u8 {
        0
    }
}
