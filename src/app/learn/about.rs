//! The story of Hex, with Shannon and Moore's machine to play against.

use crate::app::board::{Accept, BoardView, Look, Scene, Wire};
use crate::app::{Context, Data};
use crate::hex::circuit::{Circuit, busiest_cell};
use crate::hex::{Board, Cell, Color};
use crate::sound::Sound;
use crate::ui::{Button, Icon, Layout, Rect, Style, Tint, Ui, metric, space};

const SIZE: u8 = 7;
/// The machine waits this long, so that the player sees the current shift.
const PAUSE: f64 = 0.9;
/// The board's height for its width.
const BOARD_SHAPE: f32 = 0.66;
/// The width of the wire with the most current, in cell radii.
const THICKEST_WIRE: f32 = 0.42;
/// Widths follow the square of the current, so wires with less than this share of the strongest current are left out.
const FAINTEST_WIRE: f32 = 0.25;

const STORY: [(&str, &str); 6] = [
    (
        "1942",
        "Piet Hein publishes the game as Polygon, in the Danish paper Politiken, on 26 December.",
    ),
    (
        "1948",
        "That year or the next, John Nash finds it at Princeton. How independently is disputed.",
    ),
    (
        "c. 1950",
        "Claude Shannon and E. F. Moore build a machine that plays it with a network of resistors.",
    ),
    ("1952", "Parker Brothers sell it as Hex, and the name sticks."),
    (
        "1981",
        "It is shown to be PSPACE-complete: a quick way to solve any position would crack a vast class of hard problems too.",
    ),
    ("2019", "A program beats a top human player on the 19×19 board."),
];

const MACHINE: &str = "Shannon and Moore’s machine put a voltage across the board. Here Red stones conduct \
    and Blue stones insulate, so the current crowds through the cells that matter most. Play Red: \
    the machine answers where both colours’ currents are strongest.";

const QUESTIONS: [(&str, &str); 3] = [
    (
        "Is going first an advantage?",
        "Yes. Without the swap rule the first player provably wins: an extra stone never hurts, so any \
         winning plan of the second player’s could be stolen. The proof does not say how, and no winning \
         strategy is known for large boards.",
    ),
    (
        "Which size should I play?",
        "Learn on 7×7, where a game takes a few minutes. 11×11 is the classic. On 13×13 and 19×19, \
         long-range plans count for more.",
    ),
    (
        "How do the levels differ?",
        "Easy is often careless, Normal joins and blocks sensibly, and Hard uses bridges and rarely slips. \
         Expert and Master read ahead with a neural net that learnt by playing itself. Hints come from Master.",
    ),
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
    pub fn show(&mut self, ui: &mut Ui, data: &Data, cx: &mut Context) {
        let look = Look { coordinates: false, ..Look::for_teaching(&data.settings) };
        if self.answer_at.take_if(|&mut time| ui.reached(time)).is_some()
            && let Some(cell) = busiest_cell(&self.board)
        {
            self.place(cell, Color::Blue, look, ui, cx);
        }
        let page = ui.page("About Hex");
        ui.scroll("about", page, |ui, flow| {
            ui.panel(flow, |ui, flow| self.machine(ui, flow, look, cx));
            ui.section(flow, "The story of the game");
            ui.panel(flow, story);
            for (question, answer) in QUESTIONS {
                ui.section(flow, question);
                ui.paragraph(flow, answer, Style::BODY);
            }
            flow.cut_top(space::L);
        });
    }

    fn machine(&mut self, ui: &mut Ui, flow: &mut Rect, look: Look, cx: &mut Context) {
        ui.heading(
            flow.cut_top(Style::LEAD.line_height()),
            "A player made of resistors",
            Style::LEAD,
        );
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
        ui.paragraph(flow, &look.reword(MACHINE), Style::BODY);
        flow.cut_top(space::M);
        let reset = Button::new("Clear the board").icon(Icon::REFRESH).enabled(self.last.is_some());
        if ui.button(flow.cut_top(metric::BUTTON), reset) {
            *self = Self::default();
        }
    }

    fn place(&mut self, cell: Cell, color: Color, look: Look, ui: &mut Ui, cx: &mut Context) {
        self.board.place(cell, color).expect("the cell is empty");
        (self.circuit, self.last) = (Circuit::new(&self.board, Color::Red), Some(cell));
        let ending = if self.board.winner().is_some() { " and won" } else { "" };
        ui.announce(format!("{} played {cell}{ending}.", look.name(color)));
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
            marks.spoken = Some(format!("{:.0}% of the current", 100.0 * share));
        }
        scene
    }
}

fn story(ui: &mut Ui, flow: &mut Rect) {
    for (year, event) in STORY {
        let mut text = *flow;
        let margin = text.cut_left(metric::ROW + space::XS).cut_top(Style::BODY.line_height());
        ui.text(margin, year, Style::BODY.bold().color(ui.theme.accent_ink));
        ui.paragraph(&mut text, event, Style::BODY);
        flow.cut_top(text.y - flow.y + space::S);
    }
}
