//! Choosing handicap stones.

use super::{done, people, preview};
use crate::app::board::Look;
use crate::hex::Color;
use crate::player::{Setup, handicap};
use crate::ui::{Layout, Style, Ui, metric, space};
use crate::words::{Text, say};

const PICTURE_HEIGHT: f32 = 130.0;

/// True once it is closed.
pub fn show(ui: &mut Ui, setup: &mut Setup, look: Look) -> bool {
    let mut is_done = false;
    let dismissed = ui.dialog(say!("handicap"), |ui, flow| {
        let small = Look { monochrome: look.monochrome, ..Look::PLAIN };
        preview(ui, flow.cut_top(PICTURE_HEIGHT), setup, small);
        flow.cut_top(space::S);
        ui.paragraph(flow, say!("handicap-text", color = look.variant(Color::Red)), Style::CAPTION);
        flow.cut_top(space::S);
        let counts: Vec<_> = (0..=handicap::MOST_STONES).map(Text::from).collect();
        let (row, selected) = (flow.cut_top(metric::TOUCH), Some(setup.handicap.into()));
        if let Some(picked) = ui.choice(row, say!("handicap-count"), &counts, selected) {
            setup.handicap = picked as u8;
        }
        if setup.rival().is_cpu() {
            people::choose_seat(ui, flow, setup);
        }
        is_done = done(ui, flow);
    });
    dismissed || is_done
}
