//! The screens of Hex.

mod look;
pub mod view;

pub use look::Look;

use super::{Context, Data, Link};
use crate::save;
use crate::ui::{Rect, Ui};

#[derive(Default)]
pub struct State {}

impl State {
    pub fn restore(_stored: save::hex::Stored) -> Result<Self, String> {
        Ok(Self {})
    }

    pub fn store(&self) -> save::hex::Stored {
        save::hex::Stored {}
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
pub fn preview(ui: &mut Ui, rect: Rect) {
    let sketch = crate::hex::study::lesson::Sketch::new(&[
        ". . . R .",
        ". . R B .",
        ". B R B .",
        ". B R . .",
        ". . . . .",
    ]);
    view::diagram(ui, rect, &view::Scene::new(&sketch.board, Look::PLAIN));
}
