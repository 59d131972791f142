//! The map of opening values: which first stones are fair under the swap rule.

use std::ops::RangeInclusive;

use crate::app::board::desk::{self, Desk};
use crate::app::board::{Accept, BoardView, Scene, note};
use crate::app::{Context, Go};
use crate::hex::engine::opening_value;
use crate::hex::study::review::percent;
use crate::hex::{Board, Cell, Color};
use crate::player::settings::Settings;
use crate::ui::{self, Button, Layout, Rect, Style, Theme, Tint, Ui, space};
use crate::words::{Text, say};

const PANEL: RangeInclusive<f32> = 256.0..=256.0;
const EVEN: f32 = 0.5;
/// A stone is fair if its lead is at most this share of the largest on its board.
const FAIR_SHARE: f32 = 0.2;

#[derive(Clone, Copy)]
enum Strength {
    Weak,
    Fair,
    Strong,
}

impl Strength {
    const ALL: [(Self, Text); 3] = [
        (Self::Weak, say!("openings-weak")),
        (Self::Fair, say!("openings-fair")),
        (Self::Strong, say!("openings-strong")),
    ];

    fn of(lead: f32) -> Self {
        match lead {
            _ if lead.abs() <= FAIR_SHARE => Self::Fair,
            _ if lead > 0.0 => Self::Strong,
            _ => Self::Weak,
        }
    }

    const fn color(self, theme: &Theme) -> ui::Color {
        match self {
            Self::Weak => theme.blue,
            Self::Fair => theme.accent,
            Self::Strong => theme.red,
        }
    }
}

pub struct OpeningsScreen {
    pub(in crate::app) board: Board,
    chosen: Option<Cell>,
    view: BoardView,
}

/// What the swap rule makes of a first stone.
pub fn advice(board: &Board, cell: Cell) -> Text {
    let value = opening_value(board.size(), cell);
    let verdict = match Strength::of((value - EVEN) / largest_lead(board)) {
        Strength::Fair => say!("openings-fair-advice"),
        Strength::Strong => say!("openings-strong-advice"),
        Strength::Weak => say!("openings-weak-advice"),
    };
    Text::sentences([say!("openings-value", cell, percent = percent(value, false)), verdict])
}

impl OpeningsScreen {
    /// `board` must be empty.
    pub fn new(board: Board) -> Self {
        Self { board, chosen: None, view: BoardView::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        let Desk { header, board, mut panel } = Desk::new(ui, PANEL);
        let [] = ui.header(header, say!("openings"));
        let scene = self.scene(&ui.theme, settings);
        if let Some(cell) = self.view.show(ui, board, &scene, Accept::AnyCell) {
            self.chosen = Some(cell);
            ui.announce(advice(&self.board, cell));
        }
        let (onward, sizes) = (desk::bar(&mut panel), desk::bar(&mut panel));
        note::card(ui, panel, "advice", |ui, flow| {
            legend(ui, flow.cut_top(Style::BODY.line_height() + space::S));
            let text = self.chosen.map_or(say!("openings-guide"), |cell| advice(&self.board, cell));
            ui.paragraph(flow, &text, Style::BODY);
        });
        if desk::size_slider(ui, sizes, &mut self.board, Board::ENGINE_SIZES) {
            self.chosen = None;
        }
        let replies = Button::new(say!("openings-replies")).primary();
        let pressed = ui.button(onward, replies.enabled(self.chosen.is_some()));
        if let Some(stone) = self.chosen.filter(|_| pressed) {
            cx.go(Go::Replies { size: self.board.size(), stone });
        }
    }

    fn scene(&self, theme: &Theme, settings: &Settings) -> Scene {
        let mut scene = Scene::new(&self.board, desk::look(settings));
        let largest = largest_lead(&self.board);
        for cell in self.board.cells() {
            let value = opening_value(self.board.size(), cell);
            let (lead, percent) = ((value - EVEN) / largest, percent(value, false));
            let marks = scene.at(cell);
            marks.heat = Some(tint(lead, theme));
            marks.label = Some(percent.into());
            marks.spoken = Some(say!("openings-cell", percent));
            marks.ghost = (self.chosen == Some(cell)).then_some(Color::Red);
        }
        scene
    }
}

/// The larger the board, the less one stone matters, so strength is measured against this.
fn largest_lead(board: &Board) -> f32 {
    let leads = board.cells().map(|cell| (opening_value(board.size(), cell) - EVEN).abs());
    leads.fold(f32::EPSILON, f32::max)
}

/// Light enough for the numbers to stay readable.
fn tint(lead: f32, theme: &Theme) -> ui::Color {
    let strength = Strength::of(lead);
    strength.color(theme).alpha(match strength {
        Strength::Fair if theme.dark => 0.28,
        Strength::Fair => 0.45,
        Strength::Weak | Strength::Strong => 0.12 + 0.38 * lead.abs(),
    })
}

fn legend(ui: &mut Ui, mut rect: Rect) {
    let width = |name: &Text| Style::BODY.bold().width(name);
    let needed: f32 = Strength::ALL.iter().map(|(_, name)| width(name)).sum();
    let scale = (rect.w - Strength::ALL.len() as f32 * space::XL) / needed;
    for (strength, name) in Strength::ALL {
        let swatch = rect.cut_left(space::XL).center();
        let part = rect.cut_left(scale * width(&name));
        ui.circle(swatch, space::S, strength.color(&ui.theme).alpha(0.6));
        ui.lettering(part, name, Style::BODY.bold());
    }
}
