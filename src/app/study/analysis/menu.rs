//! The analysis board's dialogs.

use super::{AnalysisScreen, Home, Papers, Tree};
use crate::app::study::openings;
use crate::app::{Context, Go};
use crate::hex::record::Record;
use crate::hex::{Board, Move};
use crate::ui::{Button, Confirm, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Prune,
    /// Holds an empty board of the size chosen so far.
    NewBoard(Board),
}

impl AnalysisScreen {
    pub(super) fn dialogs(&mut self, ui: &mut Ui, papers: &mut Papers, cx: &mut Context) {
        let dismissed = match self.dialog {
            None => false,
            Some(Dialog::Menu) => {
                ui.dialog(say!("analysis-menu"), |ui, flow| self.menu(ui, flow, papers, cx))
            }
            Some(Dialog::NewBoard(board)) => ui.dialog(say!("analysis-new"), |ui, flow| {
                self.new_board(ui, flow, board, papers, cx)
            }),
            Some(Dialog::Prune) => self.confirm_pruning(ui, papers, cx),
        };
        if dismissed {
            self.dialog = None;
        }
    }

    fn menu(&mut self, ui: &mut Ui, flow: &mut Rect, papers: &mut Papers, cx: &mut Context) {
        ui.switch(
            flow,
            say!("analysis-engine"),
            say!("analysis-engine-detail"),
            &mut self.outlook.on,
        );
        let mut item = |ui: &mut Ui, text, enabled| {
            flow.cut_top(space::S);
            ui.button(flow.cut_top(metric::BUTTON), Button::new(text).enabled(enabled))
        };
        let to_move = self.tree.node().position().to_move();
        if let (true, Some(color)) = (item(ui, say!("analysis-pass"), to_move.is_some()), to_move) {
            self.dialog = None;
            self.play(Move::Pass(color), ui, papers, cx);
        }
        if item(ui, say!("analysis-promote"), !self.tree.is_on_main_line()) {
            self.dialog = None;
            self.edit(papers, cx, |tree| {
                tree.promote();
                Ok(())
            });
        }
        if item(ui, say!("analysis-prune"), self.tree.index() > 0) {
            self.dialog = Some(Dialog::Prune);
        }
        if !matches!(self.home, Home::Library(_)) && item(ui, say!("analysis-keep"), true) {
            self.dialog = None;
            self.outlook.rest();
            cx.go(Go::Keep { record: self.tree.record().clone().into(), after_move: None });
        }
        if self.home == Home::Board && item(ui, say!("analysis-new"), true) {
            self.dialog = Some(Dialog::NewBoard(self.tree.empty_board()));
        }
    }

    fn new_board(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        mut board: Board,
        papers: &mut Papers,
        cx: &mut Context,
    ) {
        if self.tree.last() > 0 {
            ui.paragraph(flow, say!("analysis-new-warning"), Style::BODY.muted());
        }
        openings::size_slider(ui, flow.cut_top(metric::ROW), &mut board, Board::SIZES);
        self.dialog = Some(Dialog::NewBoard(board));
        flow.cut_top(space::S);
        if ui
            .button(flow.cut_top(metric::BUTTON), Button::new(say!("analysis-new-start")).primary())
        {
            self.dialog = None;
            self.edit(papers, cx, |tree| {
                *tree = Tree::new(Record::from_moves(board.size(), &[])?, Record::ROOT);
                Ok(())
            });
        }
    }

    /// True once the question is answered.
    fn confirm_pruning(&mut self, ui: &mut Ui, papers: &mut Papers, cx: &mut Context) -> bool {
        let answer = ui.confirm(Confirm {
            title: say!("analysis-prune-title"),
            text: say!("analysis-prune-text"),
            action: say!("library-delete"),
        });
        if answer == Some(true) {
            self.edit(papers, cx, |tree| {
                tree.prune();
                Ok(())
            });
        }
        answer.is_some()
    }
}
