//! The screens of Hex Stack.

use super::{Context, Data, Link};
use crate::save;
use crate::ui::{Rect, Ui};

#[derive(Default)]
pub struct State {}

impl State {
    pub fn restore(_stored: save::stack::Stored) -> Result<Self, String> {
        Ok(Self {})
    }

    pub fn store(&self) -> save::stack::Stored {
        save::stack::Stored {}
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

/// A few words on the unfinished game, if there is one.
pub fn resumable(_data: &Data) -> Option<String> {
    None
}

/// Opens the unfinished game.
pub fn resume(_data: &mut Data, _cx: &mut Context) {}

/// Leads to a new game.
pub fn start(_data: &mut Data, _cx: &mut Context) {}

/// Draws a small still board for the home screen.
pub fn preview(_ui: &mut Ui, _rect: Rect) {}

/// Runs in every pass, whichever screen is open.
pub fn tick(_data: &mut Data, _cx: &mut Context) {}
