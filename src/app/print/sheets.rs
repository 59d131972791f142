//! Blank boards and puzzle sheets, as a PDF file to print.

use super::{Easel, preview};
use crate::app::Context;
use crate::app::board::Look;
use crate::app::board::desk::size_slider;
use crate::hex::{Board, Color};
use crate::paper::{Exercise, Figure, Format, Panel, Sheets};
use crate::ui::{Button, Icon, Layout, Rect, Ui, metric, space};
use crate::words::{Text, say};

const USUAL_SIZE: u8 = 11;
const FORMATS: [(Format, Text); 2] =
    [(Format::A4, say!("sheets-a4")), (Format::Letter, say!("sheets-letter"))];

pub struct SheetsScreen {
    /// With none, the boards are blank.
    exercises: Vec<Exercise>,
    blank: Board,
    per_page: usize,
    format: Format,
    look: Look,
    answers: bool,
}

impl SheetsScreen {
    pub fn new(exercises: Vec<Exercise>) -> Self {
        Self {
            per_page: if exercises.is_empty() { 2 } else { 6 },
            exercises,
            blank: Board::new(USUAL_SIZE).expect("boards come in this size"),
            format: Format::default(),
            // Most printers, and all pencils, have one colour.
            look: Look { coordinates: true, monochrome: true, ..Look::PLAIN },
            answers: true,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_blank = self.exercises.is_empty();
        let title = if is_blank { say!("sheets-blank") } else { say!("sheets-puzzles") };
        let easel = Easel::new(ui, title.clone());
        ui.scroll("options", easel.options, |ui, flow| self.options(ui, flow));
        let sheets = self.sheets();
        let pages = sheets.page_count();
        if let Some(first) = sheets.pages().next() {
            preview(ui, easel.preview, &first, say!("sheets-preview", pages));
        }
        let save = Button::new(say!("sheets-save", pages)).icon(Icon::EXPORT).primary();
        if ui.button(easel.buttons, save) {
            let name = match is_blank {
                true => format!("hex-{0}x{0}.pdf", self.blank.size()),
                false => format!("hex-puzzles-{}.pdf", cx.today),
            };
            cx.save_file(name, sheets.to_pdf(&title));
        }
    }

    fn options(&mut self, ui: &mut Ui, flow: &mut Rect) {
        if self.exercises.is_empty() {
            size_slider(ui, flow.cut_top(metric::TOUCH), &mut self.blank, Board::SIZES);
        }
        ui.first_section(flow, say!("sheets-per-page"));
        let (counts, row) = (Sheets::PER_PAGE, flow.cut_top(metric::TOUCH));
        let chosen = counts.iter().position(|&count| count == self.per_page);
        if let Some(index) = ui.choice(row, say!("sheets-per-page"), &counts, chosen) {
            self.per_page = counts[index];
        }
        ui.section(flow, say!("sheets-format"));
        let (names, row) = (FORMATS.map(|(_, name)| name), flow.cut_top(metric::TOUCH));
        let chosen = FORMATS.iter().position(|(format, _)| *format == self.format);
        if let Some(index) = ui.choice(row, say!("sheets-format"), &names, chosen) {
            self.format = FORMATS[index].0;
        }
        flow.cut_top(space::S);
        if !self.exercises.is_empty() {
            ui.switch(
                flow,
                say!("sheets-answers"),
                say!("sheets-answers-detail"),
                &mut self.answers,
            );
        }
        ui.switch(flow, say!("paper-coordinates"), Text::NONE, &mut self.look.coordinates);
        ui.switch(flow, say!("paper-monochrome"), Text::NONE, &mut self.look.monochrome);
    }

    fn sheets(&self) -> Sheets {
        let Look { coordinates, monochrome, .. } = self.look;
        let panel = |board, caption| Panel {
            figure: Figure { coordinates, monochrome, ..Figure::new(board) },
            caption,
        };
        let (mut panels, mut answers) = (Vec::new(), Vec::new());
        for Exercise { board, to_move, title, answer } in &self.exercises {
            panels.push(panel(*board, say!("sheets-task", title, name = self.look.name(*to_move))));
            let cells = Text::join(answer.iter().map(|&cell| cell.into()), |first, next| {
                say!("sheets-either", first, next)
            });
            answers.extend(self.answers.then(|| say!("sheets-answer", title, cells)));
        }
        if panels.is_empty() {
            panels.resize_with(self.per_page, || panel(self.blank, Text::NONE));
        } else if self.answers {
            answers.insert(0, say!("sheets-answers"));
        }
        let [red, blue] = Color::BOTH.map(|color| self.look.name(color));
        let footer = say!("sheets-footer", red, blue);
        Sheets { format: self.format, per_page: self.per_page, panels, answers, footer }
    }
}
