//! The screens for studying Hex.

use super::{Context, Data, Incoming, Link};
use crate::save;
use crate::ui::Ui;

#[derive(Default)]
pub struct State {}

impl State {
    pub fn restore(_stored: save::study::Stored) -> Result<Self, String> {
        Ok(Self {})
    }

    pub fn store(&self) -> save::study::Stored {
        save::study::Stored {}
    }
}

#[derive(Default)]
pub struct Library {}

impl Library {
    pub fn restore(_stored: save::library::Stored) -> Result<Self, String> {
        Ok(Self {})
    }

    pub fn store(&self) -> save::library::Stored {
        save::library::Stored {}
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

/// Opens a record that no screen took.
pub fn open(_incoming: Incoming, _data: &mut Data, _cx: &mut Context) {}
