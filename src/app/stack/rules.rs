//! The rules in words, and examples that the player steps through.

use super::examples::{EXAMPLES, Example, Slide};
use super::geometry::Grid;
use super::menu::STORAGE_NOTE;
use super::stage::Stage;
use super::view::{self, Marks};
use crate::app::Context;
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};

const BOARD_HEIGHT: f32 = 210.0;
const FIGURE_HEIGHT: f32 = 148.0;

const SECTIONS: [(&str, &str); 9] = [
    (
        "Play a stack",
        "Drag one of the three stacks onto any empty cell, or tap it and then the cell. Three more \
         come when all are played. Rocks take no stacks.",
    ),
    (
        "Merge",
        "A stack's number counts the tiles in its top layer. Neighbours that show the same colour \
         pool those layers on the biggest one. In a tie the stack just played or uncovered \
         collects, or else the first neighbour clockwise from the top. Uncovered colours merge too.",
    ),
    (
        "Clear",
        "Ten or more tiles of one colour vanish, for 10 points each. The second clear of a move \
         adds 50 points, the third 100, and so on. The game ends when the board is full and you \
         have no hammer.",
    ),
    (
        "Tools",
        "The hammer destroys one stack, for no points. Redeal swaps the stacks left in the tray. A \
         hint looks two moves ahead, and asking for the same one again is free. There is no undo.",
    ),
    (
        "Advice",
        "When space is short, favour moves that merge. Keep the hammer until the board is full, \
         then use it on the most mixed stack.",
    ),
    (
        "Levels",
        "Clear the quota of tiles to win 100 points times the level. Each level comes with a hammer, \
         a Redeal and three hints, and can be won without them. A lost level can be retried.",
    ),
    (
        "Endless and daily",
        "The endless game adds colours as you go, and restocks tools and hints every 100 tiles. The \
         daily puzzle gives everyone the same 30 stacks and no tools; par is what the hint scores.",
    ),
    (
        "Keys",
        "1, 2 and 3 select a stack. Arrows move the cursor, and Enter or Space plays. H is the \
         hint, X the hammer and R Redeal. Esc cancels.",
    ),
    ("Time and saving", "The timer sets no limit, and stops while you are away."),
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
        let mut page = ui.page("How to play Hex Stack");
        let tabs = page.cut_top(metric::TOUCH);
        if let Some(tab) =
            ui.choice(tabs, "Show", &["Rules", "Examples"], Some(self.on_examples.into()))
        {
            self.on_examples = tab == 1;
        }
        page.cut_top(space::S);
        if self.on_examples {
            ui.scroll("examples", page, |ui, flow| self.examples(ui, flow, cx));
        } else {
            ui.scroll("rules", page, sections);
        }
    }

    fn examples(&mut self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
        if let Some(sound) = self.stage.advance(ui) {
            cx.play(sound);
        }
        let names = EXAMPLES.each_ref().map(|example| example.name);
        if let Some(example) =
            ui.choice(flow.cut_top(metric::TOUCH), "Example", &names, Some(self.example))
        {
            *self = Self { on_examples: true, ..Self::at_example(example) };
        }
        flow.cut_top(space::M);
        let (picture, slide) = (flow.cut_top(BOARD_HEIGHT), &self.slides[self.slide]);
        let grid = Grid::fit(picture, &slide.board);
        let stacks: Vec<_> =
            slide.board.stacks().map(|(_, stack)| super::words::stack(stack)).collect();
        ui.describe(picture, format!("A small board with these stacks: {}", stacks.join("; ")));
        self.stage.draw(ui, grid, &slide.board, &Marks::default());
        self.stage.draw_sparks(ui, grid, None);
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
        ui.paragraph(flow, EXAMPLES[self.example].moral, Style::BODY.muted().centered());
    }

    /// A button for each step, and one for the next. Returns the step that was picked.
    fn step_buttons(&self, ui: &mut Ui, flow: &mut Rect) -> Option<usize> {
        let numbers: Vec<String> = (1..=self.slides.len()).map(|step| step.to_string()).collect();
        let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
        let picked = ui.choice(flow.cut_top(metric::TOUCH), "Step", &numbers, Some(self.slide));
        flow.cut_top(space::S);
        let next = (self.slide + 1) % self.slides.len();

        let button = Button::new("Next step").icon(Icon::PLAY).primary();
        picked.or(ui.button(flow.cut_top(metric::BUTTON), button).then_some(next))
    }
}

/// The board just after an example's stack lands, and once it is at rest.
fn before_and_after(ui: &mut Ui, rect: Rect, example: &Example) {
    let slides = example.slides();
    let figure = rect.narrowed(2.0 * FIGURE_HEIGHT + space::XXL);
    ui.describe(figure, example.moral);
    ui.icon(Icon::NEXT, figure.center(), metric::ICON, ui.theme.muted);
    let pictures: [Rect; 2] = figure.columns(space::XXL);
    for (rect, index) in pictures.into_iter().zip([1, slides.len() - 1]) {
        let board = &slides[index].board;
        view::draw_still(ui, Grid::fit(rect, board), board);
    }
}

fn sections(ui: &mut Ui, flow: &mut Rect) {
    for (title, text) in SECTIONS {
        ui.heading(flow.cut_top(Style::LEAD.line_height() + space::XS), title, Style::LEAD);
        ui.paragraph(flow, text, Style::BODY.muted());
        if let Some(example) = EXAMPLES.iter().find(|example| example.name == title) {
            before_and_after(
                ui,
                flow.cut_top(FIGURE_HEIGHT + space::S).cut_bottom(FIGURE_HEIGHT),
                example,
            );
        }
        flow.cut_top(space::M);
    }
    ui.paragraph(flow, STORAGE_NOTE, Style::BODY.muted());
}
