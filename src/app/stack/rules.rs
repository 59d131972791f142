//! The rules in words, and examples that the player steps through.

use super::examples::{EXAMPLES, Example, Slide};
use super::geometry::Grid;
use super::stage::Stage;
use super::view::{self, Marks};
use super::world::Palette;
use super::{feature, words};
use crate::app::Context;
use crate::stack::journey::World;
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const BOARD_HEIGHT: f32 = 210.0;
const SAMPLE_SIDE: f32 = 24.0;
const FIGURE_HEIGHT: f32 = 148.0;

/// A title, a paragraph, and the example that is pictured under it.
const SECTIONS: [(Text, Text, Option<&Example>); 10] = [
    (say!("stack-rules-play"), say!("stack-rules-play-text"), None),
    (say!("stack-rules-merge"), say!("stack-rules-merge-text"), Some(&EXAMPLES[0])),
    (say!("stack-rules-clear"), say!("stack-rules-clear-text"), Some(&EXAMPLES[2])),
    (say!("stack-rules-tools"), say!("stack-rules-tools-text"), None),
    (say!("stack-rules-advice"), say!("stack-rules-advice-text"), None),
    (say!("stack-journey"), say!("stack-rules-journey-text"), None),
    (say!("stack-rules-levels"), say!("stack-rules-levels-text"), None),
    (say!("stack-rules-modes"), say!("stack-rules-modes-text"), None),
    (say!("stack-rules-keys"), say!("stack-rules-keys-text"), None),
    (say!("stack-rules-time"), say!("stack-rules-time-text"), None),
];

pub struct Rules {
    on_examples: bool,
    example: usize,
    slides: Vec<Slide>,
    slide: usize,
    stage: Stage,
}

impl Default for Rules {
    fn default() -> Self {
        Self::at_example(0)
    }
}

impl Rules {
    fn at_example(example: usize) -> Self {
        let slides = EXAMPLES[example].slides();
        Self { on_examples: false, example, stage: Stage::new(&slides[0].board), slides, slide: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = ui.page(say!("stack-how-to-play"));
        let palette = Palette::of(ui, World::Meadow);
        let tabs = page.cut_top(metric::TOUCH);
        if let Some(tab) = ui.choice(
            tabs,
            say!("stack-show"),
            &[say!("stack-rules"), say!("stack-examples")],
            Some(self.on_examples.into()),
        ) {
            self.on_examples = tab == 1;
        }
        page.cut_top(space::S);
        if self.on_examples {
            ui.scroll("examples", page, |ui, flow| {
                palette.within(ui, |ui| self.examples(ui, flow, cx))
            });
        } else {
            ui.scroll("rules", page, |ui, flow| palette.within(ui, |ui| sections(ui, flow)));
        }
    }

    fn examples(&mut self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
        self.stage.advance(ui, cx);
        let names = EXAMPLES.each_ref().map(|example| &example.name);
        if let Some(example) = ui.choice(
            flow.cut_top(metric::TOUCH),
            say!("stack-example"),
            &names,
            Some(self.example),
        ) {
            *self = Self { on_examples: true, ..Self::at_example(example) };
        }
        flow.cut_top(space::M);
        let (picture, slide) = (flow.cut_top(BOARD_HEIGHT), &self.slides[self.slide]);
        let grid = Grid::fit(picture, &slide.board);
        let stacks = slide.board.stacks().map(|(_, stack)| stack.into());
        let stacks = Text::join(stacks, |first, next| say!("stack-example-stacks", first, next));
        ui.describe(picture, say!("stack-example-board", stacks));
        self.stage.draw(ui, grid, &slide.board, &Marks::default());
        self.stage.draw_sparks(ui, grid, |_| None);
        flow.cut_top(space::M);
        let mut caption = flow.cut_top(2.0 * Style::BODY.line_height() + space::S);
        ui.paragraph(&mut caption, &slide.caption, Style::BODY.bold().centered());
        if let Some(slide) = self.step_buttons(ui, flow) {
            self.slide = slide;
            let before = &self.slides[slide.saturating_sub(1)].board;
            self.stage = Stage::new(before);
            self.stage.play(self.slides[slide].timeline(before, ui.now), ui.now);
            ui.announce(&self.slides[slide].caption);
        }
        flow.cut_top(space::M);
        ui.paragraph(flow, &EXAMPLES[self.example].moral, Style::BODY.muted().centered());
    }

    /// A button for each step, and one for the next. Returns the step that was picked.
    fn step_buttons(&self, ui: &mut Ui, flow: &mut Rect) -> Option<usize> {
        let numbers = Vec::from_iter(1..=self.slides.len());
        let picked =
            ui.choice(flow.cut_top(metric::TOUCH), say!("stack-step"), &numbers, Some(self.slide));
        flow.cut_top(space::S);
        let next = (self.slide + 1) % self.slides.len();

        let button = Button::new(say!("stack-next-step")).icon(Icon::PLAY).primary();
        picked.or(ui.button(flow.cut_top(metric::BUTTON), button).then_some(next))
    }
}

/// The board just after an example's stack lands, and once it is at rest.
fn before_and_after(ui: &mut Ui, rect: Rect, example: &Example) {
    let slides = example.slides();
    let figure = rect.narrowed(2.0 * FIGURE_HEIGHT + space::XXL);
    ui.describe(figure, &example.moral);
    ui.icon(Icon::NEXT, figure.center(), metric::ICON, ui.theme.muted);
    let pictures: [Rect; 2] = figure.columns(space::XXL);
    for (rect, index) in pictures.into_iter().zip([1, slides.len() - 1]) {
        let board = &slides[index].board;
        view::draw_still(ui, Grid::fit(rect, board), board);
    }
}

fn sections(ui: &mut Ui, flow: &mut Rect) {
    for (title, text, example) in SECTIONS {
        ui.heading(flow.cut_top(Style::LEAD.line_height() + space::XS), title, Style::LEAD);
        ui.paragraph(flow, text, Style::BODY.muted());
        if let Some(example) = example {
            before_and_after(
                ui,
                flow.cut_top(FIGURE_HEIGHT + space::S).cut_bottom(FIGURE_HEIGHT),
                example,
            );
        }
        flow.cut_top(space::M);
    }
    ui.heading(
        flow.cut_top(Style::LEAD.line_height() + space::XS),
        say!("stack-rules-cells"),
        Style::LEAD,
    );
    for feature in World::ALL.map(World::feature) {
        let mut text = *flow;
        let sample = text.cut_left(2.0 * SAMPLE_SIDE + space::M).cut_top(2.0 * SAMPLE_SIDE);
        feature::draw_sample(ui, sample.point() + SAMPLE_SIDE, SAMPLE_SIDE, feature);
        ui.paragraph(&mut text, words::rule(feature), Style::BODY.muted());
        flow.cut_top((text.y - flow.y).max(sample.h) + space::S);
    }
    flow.cut_top(space::M);
    ui.paragraph(flow, say!("stack-storage"), Style::BODY.muted());
}
