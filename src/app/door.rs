//! A row that leads somewhere.

use super::{Context, Go};
use crate::ui::{Icon, Rect, Row, Ui};
use crate::words::Text;

/// How a room offers itself on the home screen, or one of its own places in a menu.
pub struct Door {
    row: Row,
    place: Go,
}

impl Door {
    pub fn new(icon: Icon, title: Text, detail: Text, place: Go) -> Self {
        Self { row: Row::new(icon, title, detail), place }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect, cx: &mut Context) {
        if ui.row(rect, self.row) {
            cx.go(self.place);
        }
    }
}
