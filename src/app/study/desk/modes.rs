//! The desk's modes, in which the board is set up, marked or turned rather than played on.

use super::{DeskScreen, Tool, Tree};
use crate::app::Context;
use crate::app::board::{Accept, desk, note};
use crate::hex::record::{Mark, Shape};
use crate::hex::{Cell, Color, Move};
use crate::player::Profile;
use crate::sound::Sound;
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

/// The board turns in steps of a twelfth of a circle.
const TURNS: u8 = 12;
const NARROWEST_PEN: f32 = 76.0;
const STONES: [Option<Color>; 3] = [Some(Color::Red), Some(Color::Blue), None];

#[derive(Clone, Copy)]
pub enum Mode {
    /// With what a tap leaves on a cell.
    SetUp(Option<Color>),
    Mark {
        pen: Pen,
        /// Where an arrow has been begun.
        from: Option<Cell>,
    },
    Turn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    Letter,
    Shape(Shape),
    Arrow,
}

const PENS: [(Pen, Icon, Text); 7] = [
    (Pen::Letter, Icon::LETTER, say!("mark-letter")),
    (Pen::Shape(Shape::Circle), Icon::CIRCLE, say!("mark-circle")),
    (Pen::Shape(Shape::Square), Icon::SQUARE, say!("mark-square")),
    (Pen::Shape(Shape::Triangle), Icon::TRIANGLE, say!("mark-triangle")),
    (Pen::Shape(Shape::Cross), Icon::CLOSE, say!("mark-cross")),
    (Pen::Shape(Shape::Shade), Icon::HEXAGON, say!("mark-shade")),
    (Pen::Arrow, Icon::ARROW, say!("mark-arrow")),
];

impl Mode {
    pub const SET_UP: Self = Self::SetUp(Some(Color::Red));
    pub const MARK: Self = Self::Mark { pen: Pen::Letter, from: None };

    pub const fn accept(self) -> Accept {
        if matches!(self, Self::Turn) { Accept::Nothing } else { Accept::AnyCell }
    }

    const fn tool(self) -> Tool {
        match self {
            Self::SetUp(_) => Tool::SetUp,
            Self::Mark { .. } => Tool::Mark,
            Self::Turn => Tool::Turn,
        }
    }
}

impl DeskScreen {
    pub(super) fn mode_panel(
        &mut self,
        ui: &mut Ui,
        mut panel: Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let Some(mode) = self.mode else { return };
        let bar = desk::bar(&mut panel);
        note::card(ui, panel, mode.tool().name(), |ui, flow| match mode {
            Mode::SetUp(stone) => self.stones(stone, ui, flow, profile, cx),
            Mode::Mark { pen, .. } => self.pens(pen, ui, flow, profile, cx),
            Mode::Turn => self.dial(ui, flow),
        });
        if ui.button(bar, Button::new(say!("analysis-done")).primary()) || ui.back() {
            self.mode = None;
            ui.focus(mode.tool().name());
        }
    }

    /// Acts on the cell that the player chose.
    pub(super) fn touch(
        &mut self,
        mode: Mode,
        cell: Cell,
        ui: &mut Ui,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        match mode {
            Mode::SetUp(stone) => {
                // A second tap takes the stone off again.
                let stone =
                    stone.filter(|_| self.tree.node().position().board().get(cell) != stone);
                let turn = turn_to_set(&self.tree);
                cx.play(if stone.is_some() { Sound::Stone } else { Sound::Pick });
                self.edit(None, profile, cx, |tree| tree.set_up(Some((cell, stone)), turn));
                ui.announce(match stone {
                    Some(color) => say!("board-cell-stone", cell, color = self.look.variant(color)),
                    None => say!("board-cell-empty", cell),
                });
            }
            Mode::Mark { pen, from } => {
                let mark = match pen {
                    Pen::Letter => letter(&self.tree.node().marks(), cell),
                    Pen::Shape(shape) => Some(Mark::Shape(cell, shape)),
                    Pen::Arrow => {
                        from.filter(|&from| from != cell).map(|from| Mark::Arrow(from, cell))
                    }
                };
                let begins = pen == Pen::Arrow && from.is_none();
                self.mode = Some(Mode::Mark { pen, from: begins.then_some(cell) });
                cx.play(Sound::Pick);
                if begins {
                    ui.announce(say!("mark-arrow-begun", cell));
                }
                if let Some(mark) = mark {
                    let (id, is_new) = (self.tree.id(), !self.tree.node().marks().contains(&mark));
                    ui.announce(say!("mark-toggled", cell, new = is_new));
                    self.edit(None, profile, cx, |tree| {
                        tree.notes().toggle_mark(id, mark);
                        Ok(())
                    });
                }
            }
            Mode::Turn => {}
        }
    }

    fn stones(
        &mut self,
        held: Option<Color>,
        ui: &mut Ui,
        flow: &mut Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let [red, blue] = Color::BOTH.map(|color| self.look.name(color));
        let options = [red.clone(), blue.clone(), say!("analysis-erase")];
        let held = STONES.iter().position(|&stone| stone == held);
        if let Some(picked) = labelled_choice(ui, flow, say!("analysis-stones"), &options, held) {
            self.mode = Some(Mode::SetUp(STONES[picked]));
        }
        let turn = Some(turn_to_set(&self.tree) as usize);
        let picked = labelled_choice(ui, flow, say!("analysis-turn"), &[red, blue], turn);
        if let Some(picked) = picked.filter(|_| picked != turn) {
            self.edit(None, profile, cx, |tree| tree.set_up(None, Color::BOTH[picked]));
        }
    }

    fn pens(
        &mut self,
        held: Pen,
        ui: &mut Ui,
        flow: &mut Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let columns = ((flow.w / NARROWEST_PEN) as usize).min(4);
        let places = flow.cut_grid(PENS.len() + 1, columns, metric::BUTTON, space::S);
        for ((pen, icon, name), &rect) in PENS.into_iter().zip(&places) {
            if ui.button(rect, Button::tool(icon, name).selected(pen == held)) {
                self.mode = Some(Mode::Mark { pen, from: None });
            }
        }
        let (id, has_marks) = (self.tree.id(), !self.tree.node().marks().is_empty());
        if ui.button(
            places[PENS.len()],
            Button::tool(Icon::TRASH, say!("mark-clear")).enabled(has_marks),
        ) {
            self.edit(None, profile, cx, |tree| {
                tree.notes().set_marks(id, &[]);
                Ok(())
            });
        }
        ui.paragraph(flow, say!("mark-guide", arrow = held == Pen::Arrow), Style::CAPTION);
    }

    fn dial(&mut self, ui: &mut Ui, flow: &mut Rect) {
        let degrees = u16::from(self.turned) * (360 / u16::from(TURNS));
        note::title(ui, flow, &say!("desk-turned", degrees), None);
        let mut turned = self.turned.into();
        ui.slider(
            flow.cut_top(metric::ROW),
            say!("desk-angle"),
            &mut turned,
            0..=i32::from(TURNS - 1),
        );
        self.turned = turned as u8;
        ui.paragraph(flow, say!("desk-turn-guide"), Style::CAPTION);
    }
}

/// Whose turn it is once the stones are set up.
fn turn_to_set(tree: &Tree) -> Color {
    match tree.node().step() {
        Some(&Move::Setup { to_move, .. }) => to_move,
        _ => tree.open_position().to_move().unwrap_or(Color::Red),
    }
}

/// The cell's own label, to rub out, or else the first letter that is free.
fn letter(marks: &[Mark], cell: Cell) -> Option<Mark> {
    let own = marks.iter().find(|mark| matches!(mark, Mark::Label(at, _) if *at == cell));
    let is_free = |text: &String| {
        !marks.iter().any(|mark| matches!(mark, Mark::Label(_, used) if used == text))
    };
    let mut letters = ('A'..='Z').chain('a'..='z').map(String::from);
    own.cloned().or_else(|| letters.find(is_free).map(|text| Mark::Label(cell, text)))
}

pub fn labelled_choice(
    ui: &mut Ui,
    flow: &mut Rect,
    group: Text,
    options: &[Text],
    selected: Option<usize>,
) -> Option<usize> {
    let style = Style::BODY.bold();
    ui.heading(flow.cut_top(style.line_height() + space::S), &group, style);
    let rect = flow.cut_top(metric::BUTTON + space::S).cut_top(metric::BUTTON);
    ui.choice(rect, group, options, selected)
}
