//! Setting up stones on the analysis board.

use super::{AnalysisScreen, Papers};
use crate::app::Context;
use crate::app::board::{Accept, Scene, desk, note};
use crate::hex::{Cell, Color, Move};
use crate::sound::Sound;
use crate::ui::{Button, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

/// What a tap leaves on a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Brush(pub Option<Color>);

const BRUSHES: [Brush; 3] = [Brush(Some(Color::Red)), Brush(Some(Color::Blue)), Brush(None)];

impl AnalysisScreen {
    pub(super) fn set_up(
        &mut self,
        ui: &mut Ui,
        board: Rect,
        mut panel: Rect,
        brush: Brush,
        papers: &mut Papers,
        cx: &mut Context,
    ) {
        let (node, look) = (self.tree.node(), desk::look(papers.settings));
        let turn = match node.step() {
            Some(&Move::Setup { to_move, .. }) => to_move,
            _ => node.position().to_move().unwrap_or(Color::Red),
        };
        let scene = Scene::new(node.position().board(), look);
        if let Some(cell) = self.view.show(ui, board, &scene, Accept::AnyCell) {
            // A second tap takes the stone off again.
            let stone = brush.0.filter(|_| scene.board.get(cell) != brush.0);
            self.paint(cell, stone, turn, papers, cx);
            ui.announce(match stone {
                Some(color) => say!("board-cell-stone", cell, color = look.variant(color)),
                None => say!("board-cell-empty", cell),
            });
        }

        let done = desk::bar(&mut panel);
        let [red, blue] = Color::BOTH.map(|color| look.name(color));
        note::card(ui, panel, "set-up", |ui, flow| {
            let held = BRUSHES.iter().position(|&other| other == brush);
            if let Some(picked) = labelled_choice(
                ui,
                flow,
                say!("analysis-stones"),
                &[red.clone(), blue.clone(), say!("analysis-erase")],
                held,
            ) {
                self.brush = Some(BRUSHES[picked]);
            }
            if let Some(picked) =
                labelled_choice(ui, flow, say!("analysis-turn"), &[red, blue], Some(turn as usize))
            {
                self.edit(papers, cx, |tree| tree.set_up(None, Color::BOTH[picked]));
            }
        });
        if ui.button(done, Button::new(say!("analysis-done")).primary()) || ui.back() {
            self.brush = None;
            ui.focus(say!("analysis-set-up"));
        }
    }

    fn paint(
        &mut self,
        cell: Cell,
        stone: Option<Color>,
        turn: Color,
        papers: &mut Papers,
        cx: &mut Context,
    ) {
        cx.play(if stone.is_some() { Sound::Stone } else { Sound::Pick });
        self.edit(papers, cx, |tree| tree.set_up(Some((cell, stone)), turn));
    }
}

fn labelled_choice(
    ui: &mut Ui,
    flow: &mut Rect,
    group: Text,
    options: &[Text],
    selected: Option<usize>,
) -> Option<usize> {
    let style = Style::BODY.bold();
    ui.heading(flow.cut_top(style.line_height() + space::S), &group, style);
    ui.choice(
        flow.cut_top(metric::BUTTON + space::S).cut_top(metric::BUTTON),
        group,
        options,
        selected,
    )
}
