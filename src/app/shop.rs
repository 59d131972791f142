//! The shop and backups.

use super::{Context, Data, Incoming, Link};
use crate::save;
use crate::ui::{Skin, Ui};

#[derive(Default)]
pub struct State {}

impl State {
    pub fn restore(_stored: save::shop::Stored) -> Result<Self, String> {
        Ok(Self {})
    }

    pub fn store(&self) -> save::shop::Stored {
        save::shop::Stored {}
    }

    /// The cosmetics in use.
    pub fn skin(&self) -> Skin {
        Skin::default()
    }
}

pub enum Screen {}

impl Screen {
    pub fn show(&mut self, _ui: &mut Ui, _data: &mut Data, _cx: &mut Context) {
        match *self {}
    }
}

/// Entries for the home screen.
pub fn links(_data: &Data, _cx: &Context) -> Vec<Link> {
    Vec::new()
}

/// Whether something from outside is meant as a backup rather than a record.
pub fn is_backup(_incoming: &Incoming) -> bool {
    false
}

/// Opens the backup screen.
pub fn backup(_data: &mut Data, _cx: &mut Context) {}

/// Opens a backup that no screen took.
pub fn open(_incoming: Incoming, _data: &mut Data, _cx: &mut Context) {}
