//! A friend's move, which is saved already but is shown landing once the screen has opened.

use crate::app::board::Scene;
use crate::player::Event;
use crate::ui::Ui;

/// Long enough for the eye to find the board.
const PAUSE: f64 = 0.5;

pub struct Arrival {
    pub events: Vec<Event>,
    lands_at: Option<f64>,
}

impl Arrival {
    pub const fn new(events: Vec<Event>) -> Self {
        Self { events, lands_at: None }
    }

    pub fn has_landed(&mut self, ui: &mut Ui) -> bool {
        ui.reduced_motion || ui.reached(*self.lands_at.get_or_insert(ui.now + PAUSE))
    }

    /// Takes the new stone off the board.
    pub fn hold_back(&self, scene: &mut Scene) {
        for &event in &self.events {
            if let Event::Placed(_, cell) = event {
                scene.board.set(cell, None).ok();
                (scene.at(cell).label, scene.last) = (None, None);
            }
        }
    }
}
