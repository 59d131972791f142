//! The story of Hex, with Shannon and Moore's machine to play against.

use crate::app::Context;
use crate::app::board::{Accept, BoardView, Look, Scene, Wire};
use crate::hex::circuit::{Circuit, busiest_cell};
use crate::hex::{Board, Cell, Color};
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::ui::{Button, Icon, Layout, Rect, Style, Tint, Ui, metric, space};
use crate::words::{Text, say};

const SIZE: u8 = 7;
/// The machine waits this long, so that the player sees the current shift.
const PAUSE: f64 = 0.9;
/// The board's height for its width.
const BOARD_SHAPE: f32 = 0.66;
/// The width of the wire with the most current, in cell radii.
const THICKEST_WIRE: f32 = 0.42;
/// Widths follow the square of the current, so wires with less than this share of the strongest current are left out.
const FAINTEST_WIRE: f32 = 0.25;

const QUESTIONS: [(Text, Text); 3] = [
    (say!("about-advantage"), say!("about-advantage-answer")),
    (say!("about-size"), say!("about-size-answer")),
    (say!("about-levels"), say!("about-levels-answer")),
];

pub struct AboutScreen {
    view: BoardView,
    board: Board,
    /// Red's current on `board`.
    circuit: Circuit,
    last: Option<Cell>,
    /// When the machine moves, if it is its turn.
    answer_at: Option<f64>,
}

impl Default for AboutScreen {
    fn default() -> Self {
        let board = Board::new(SIZE).expect("the size is supported");
        let circuit = Circuit::new(&board, Color::Red);
        Self { view: BoardView::default(), board, circuit, last: None, answer_at: None }
    }
}

impl AboutScreen {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        let look = Look { coordinates: false, ..Look::for_teaching(settings) };
        if self.answer_at.take_if(|&mut time| ui.reached(time)).is_some()
            && let Some(cell) = busiest_cell(&self.board)
        {
            self.place(cell, Color::Blue, look, ui, cx);
        }
        let page = ui.page(say!("about"));
        ui.scroll("about", page, |ui, flow| {
            ui.panel(flow, |ui, flow| self.machine(ui, flow, look, cx));
            ui.section(flow, say!("about-story"));
            ui.panel(flow, story);
            for (question, answer) in QUESTIONS {
                ui.section(flow, question);
                ui.paragraph(flow, answer, Style::BODY);
            }
            flow.cut_top(space::L);
        });
    }

    fn machine(&mut self, ui: &mut Ui, flow: &mut Rect, look: Look, cx: &mut Context) {
        let height = Style::LEAD.fitted_height(say!("about-machine"), flow.w);
        ui.heading(flow.cut_top(height), say!("about-machine"), Style::LEAD);
        flow.cut_top(space::S);
        let is_my_turn = self.answer_at.is_none() && self.board.winner().is_none();
        let accept = if is_my_turn {
            Accept::Stone { color: Color::Red, confirm: false }
        } else {
            Accept::Nothing
        };
        if let Some(cell) = self.view.show(
            ui,
            flow.cut_top(flow.w * BOARD_SHAPE),
            &self.current_map(ui, look),
            accept,
        ) {
            self.place(cell, Color::Red, look, ui, cx);
            self.answer_at = self.board.winner().is_none().then_some(ui.now + PAUSE);
        }
        flow.cut_top(space::S);
        ui.paragraph(flow, say!("about-machine-text", monochrome = look.monochrome), Style::BODY);
        flow.cut_top(space::M);
        let reset = Button::new(say!("about-machine-clear"))
            .icon(Icon::REFRESH)
            .enabled(self.last.is_some());
        if ui.button(flow.cut_top(metric::BUTTON), reset) {
            *self = Self::default();
        }
    }

    fn place(&mut self, cell: Cell, color: Color, look: Look, ui: &mut Ui, cx: &mut Context) {
        self.board.place(cell, color).expect("the cell is empty");
        (self.circuit, self.last) = (Circuit::new(&self.board, Color::Red), Some(cell));
        let color = look.variant(color);
        ui.announce(match self.board.winner() {
            Some(_) => say!("about-machine-won", color, cell),
            None => say!("board-played", color, cell),
        });
        cx.play(Sound::Stone);
    }

    fn current_map(&self, ui: &Ui, look: Look) -> Scene {
        let mut scene = Scene::new(&self.board, look);
        scene.last = self.last;
        if self.board.winner().is_some() {
            return scene;
        }
        let pairs = self
            .board
            .cells()
            .flat_map(|from| self.board.neighbors(from).map(move |to| (from, to)));
        let flows: Vec<_> =
            pairs.map(|(from, to)| (from, to, self.circuit.flow(from, to) as f32)).collect();
        let strongest = flows.iter().map(|flow| flow.2).fold(f32::EPSILON, f32::max);
        for (from, to, flow) in flows.into_iter().filter(|flow| flow.2 > FAINTEST_WIRE * strongest)
        {
            let width = THICKEST_WIRE * (flow / strongest).powi(2);
            scene.wires.push(Wire { from, to, paint: ui.theme.accent_side, width });
        }
        for cell in self.board.empty_cells() {
            let (share, marks) = (self.circuit.share(cell) as f32, scene.at(cell));
            marks.heat = Some(ui.theme.accent.alpha(share.min(1.0)));
            marks.spoken =
                Some(say!("about-machine-cell", percent = (100.0 * share).round() as u32));
        }
        scene
    }
}

fn story(ui: &mut Ui, flow: &mut Rect) {
    let events = [
        (Text::verbatim(1942), say!("about-hein")),
        (Text::verbatim(1948), say!("about-nash")),
        (say!("about-roughly", year = Text::verbatim(1950)), say!("about-shannon")),
        (Text::verbatim(1952), say!("about-name")),
        (Text::verbatim(1981), say!("about-hardness")),
        (Text::verbatim(2019), say!("about-program")),
    ];
    for (year, event) in events {
        let mut text = *flow;
        let margin = text.cut_left(metric::ROW + space::XS).cut_top(Style::BODY.line_height());
        ui.text(margin, year, Style::BODY.bold().color(ui.theme.accent_ink));
        ui.paragraph(&mut text, event, Style::BODY);
        flow.cut_top(text.y - flow.y + space::S);
    }
}
