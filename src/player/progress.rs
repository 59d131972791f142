//! What a player leaves on the analysis board.

use std::rc::Rc;

use super::library::{Refusal, storable};
use crate::hex::record::{self, Record};

/// The player's own analysis board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// `None` until it has been used.
    pub(crate) sgf: Option<Rc<str>>,
}

impl Analysis {
    pub fn record(&self) -> Option<Record> {
        Some(record::read(self.sgf.as_deref()?).ok()?.record)
    }

    pub(crate) fn keep(&mut self, record: &Record) -> Result<(), Refusal> {
        self.sgf = Some(storable(record)?);
        Ok(())
    }
}
