//! The analysis board's dialogs.

use super::{AnalysisScreen, Home, Tree};
use crate::app::board::words;
use crate::app::study::openings;
use crate::app::{Context, Data, Go};
use crate::hex::record::Record;
use crate::hex::{Board, Move};
use crate::ui::{Button, Confirm, Layout, Rect, Style, Ui, metric, space};

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Prune,
    /// Holds an empty board of the size chosen so far.
    NewBoard(Board),
}

impl AnalysisScreen {
    pub(super) fn dialogs(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let dismissed = match self.dialog {
            None => false,
            Some(Dialog::Menu) => {
                ui.dialog("Analysis board", |ui, flow| self.menu(ui, flow, data, cx))
            }
            Some(Dialog::NewBoard(board)) => {
                ui.dialog("New board", |ui, flow| self.new_board(ui, flow, board, data, cx))
            }
            Some(Dialog::Prune) => self.confirm_pruning(ui, data, cx),
        };
        if dismissed {
            self.dialog = None;
        }
    }

    fn menu(&mut self, ui: &mut Ui, flow: &mut Rect, data: &mut Data, cx: &mut Context) {
        ui.switch(flow, "Engine", "Show candidate moves and win chances", &mut self.outlook.on);
        let mut item = |ui: &mut Ui, text, enabled| {
            flow.cut_top(space::S);
            ui.button(flow.cut_top(metric::BUTTON), Button::new(text).enabled(enabled))
        };
        let to_move = self.tree.node().position().to_move();
        if let (true, Some(color)) = (item(ui, "Pass", to_move.is_some()), to_move) {
            self.dialog = None;
            self.play(Move::Pass(color), ui, data, cx);
        }
        if item(ui, "Make this the main line", !self.tree.is_on_main_line()) {
            self.dialog = None;
            self.edit(data, cx, |tree| {
                tree.promote();
                Ok(())
            });
        }
        if item(ui, "Delete from this move", self.tree.index() > 0) {
            self.dialog = Some(Dialog::Prune);
        }
        if !matches!(self.home, Home::Library(_)) && item(ui, "Keep and review", true) {
            self.dialog = None;
            self.outlook.rest();
            match data.import(self.tree.record(), cx.seed(), cx.today) {
                Ok(game) => cx.go(Go::Review { game, after_move: None }),
                Err(error) => cx.notify("Not kept in the library", words::not_kept(&error)),
            }
        }
        if self.home == Home::Board && item(ui, "New board", true) {
            self.dialog = Some(Dialog::NewBoard(self.tree.empty_board()));
        }
    }

    fn new_board(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        mut board: Board,
        data: &mut Data,
        cx: &mut Context,
    ) {
        if self.tree.last() > 0 {
            ui.paragraph(flow, "This clears the moves on the board now.", Style::BODY.muted());
        }
        openings::size_slider(ui, flow.cut_top(metric::ROW), &mut board);
        self.dialog = Some(Dialog::NewBoard(board));
        flow.cut_top(space::S);
        if ui.button(flow.cut_top(metric::BUTTON), Button::new("Start").primary()) {
            self.dialog = None;
            self.edit(data, cx, |tree| {
                *tree = Tree::new(Record::from_moves(board.size(), &[])?, Record::ROOT);
                Ok(())
            });
        }
    }

    /// True once the question is answered.
    fn confirm_pruning(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) -> bool {
        let answer = ui.confirm(Confirm {
            title: "Delete from this move?",
            text: "This move goes, with every line that follows from it.",
            action: "Delete",
        });
        if answer == Some(true) {
            self.edit(data, cx, |tree| {
                tree.prune();
                Ok(())
            });
        }
        answer.is_some()
    }
}
