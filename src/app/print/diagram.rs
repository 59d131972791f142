//! One position as an SVG or PNG picture.

use super::{Easel, preview};
use crate::app::Context;
use crate::hex::Color;
use crate::hex::record::{NodeId, Record};
use crate::paper::Figure;
use crate::player::settings::Settings;
use crate::ui::{Button, Icon, Layout, Ui, space};
use crate::words::{Text, say};

pub struct DiagramScreen {
    /// With all of its numbers and marks.
    figure: Figure,
    numbers: bool,
    marks: bool,
    move_number: usize,
}

impl DiagramScreen {
    pub fn new(record: &Record, node: NodeId, settings: &Settings) -> Self {
        let figure = Figure { monochrome: settings.black_and_white, ..Figure::at(record, node) };
        Self { figure, numbers: true, marks: true, move_number: record[node].number() }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let easel = Easel::new(ui, say!("diagram"));
        let Self { figure, numbers, marks, .. } = self;
        ui.scroll("options", easel.options, |ui, flow| {
            if !figure.numbers.is_empty() {
                ui.switch(flow, say!("diagram-numbers"), Text::NONE, numbers);
            }
            if !figure.marks.is_empty() {
                ui.switch(flow, say!("diagram-marks"), Text::NONE, marks);
            }
            ui.switch(flow, say!("paper-coordinates"), Text::NONE, &mut figure.coordinates);
            ui.switch(flow, say!("paper-monochrome"), Text::NONE, &mut figure.monochrome);
        });
        let drawing = self.chosen().alone();
        let board = &self.figure.board;
        let stones: usize = Color::BOTH.iter().map(|&color| board.stones(color).count()).sum();
        let description = say!("board-picture", size = board.size(), stones);
        preview(ui, easel.preview, &drawing, description.clone());

        let name = format!("hex-{}-{}", cx.today, self.move_number);
        let [svg, png] = easel.buttons.columns(space::S);
        if ui.button(svg, Button::new(say!("diagram-svg")).icon(Icon::EXPORT)) {
            cx.save_file(format!("{name}.svg"), drawing.to_svg(&description.read()));
        }
        if ui.button(png, Button::new(say!("diagram-png")).icon(Icon::EXPORT).primary()) {
            cx.save_file(format!("{name}.png"), drawing.to_png());
        }
    }

    fn chosen(&self) -> Figure {
        let mut figure = self.figure.clone();
        figure.numbers.retain(|_, _| self.numbers);
        figure.marks.retain(|_| self.marks);
        figure
    }
}
