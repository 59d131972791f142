//! The desk's dialogs.

use super::DeskScreen;
use super::details::Drafts;
use super::tools::{Dress, Tool};
use crate::app::board::desk::size_slider;
use crate::app::study::tell_not_kept;
use crate::app::{Context, Go};
use crate::hex::Board;
use crate::hex::record::{Info, Record};
use crate::player::Profile;
use crate::ui::{Button, Confirm, Field, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

const NARROWEST_TOOL: f32 = 92.0;
const LONGEST_NAME: usize = 80;

#[derive(Clone)]
pub enum Dialog {
    Menu,
    Moments,
    Prune,
    Details(Drafts),
    /// Holds the name typed so far.
    Study(String),
    /// Holds an empty board of the size chosen so far.
    NewBoard(Box<Board>),
}

impl DeskScreen {
    pub(super) fn dialogs(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let dismissed = match self.dialog.clone() {
            None => false,
            Some(Dialog::Menu) => ui.dialog(say!("analysis-more"), |ui, flow| self.menu(ui, flow)),
            Some(Dialog::Moments) => {
                ui.dialog(say!("review-moments"), |ui, flow| self.moments(ui, flow, profile))
            }
            Some(Dialog::Details(drafts)) => {
                ui.dialog(say!("details"), |ui, flow| self.details(drafts, ui, flow, profile, cx))
            }
            Some(Dialog::Study(name)) => ui.dialog(say!("desk-save-study"), |ui, flow| {
                self.study(name, ui, flow, profile, cx)
            }),
            Some(Dialog::NewBoard(board)) => ui.dialog(say!("analysis-new"), |ui, flow| {
                self.new_board(*board, ui, flow, profile, cx)
            }),
            Some(Dialog::Prune) => {
                let answer = ui.confirm(Confirm {
                    title: say!("analysis-prune-title"),
                    text: say!("analysis-prune-text"),
                    action: say!("analysis-prune"),
                });
                if answer == Some(true) {
                    self.prune(ui, profile, cx);
                }
                answer.is_some()
            }
        };
        if dismissed {
            self.dialog = None;
        }
    }

    /// Only what can be done now, but for undo and redo, which keep their places.
    fn menu(&mut self, ui: &mut Ui, flow: &mut Rect) {
        use Tool::*;
        let groups: [(_, &[_]); 3] = [
            (say!("desk-edit"), &[Undo, Redo, Details, SwapSides, SwapPieces, Pass]),
            (say!("desk-view"), &[Connections, Turn, Openings, Explorer, Moments]),
            (say!("desk-keep"), &[SaveStudy, Keep, Puzzle, NewBoard]),
        ];
        for (title, tools) in groups {
            let is_listed = |&tool: &Tool| self.is_ready(tool) || matches!(tool, Undo | Redo);
            let tools: Vec<_> = tools.iter().copied().filter(is_listed).collect();
            ui.first_section(flow, title);
            let columns = ((flow.w / NARROWEST_TOOL) as usize).clamp(2, 3);
            let places = flow.cut_grid(tools.len(), columns, metric::ROW, space::S);
            for (tool, rect) in tools.into_iter().zip(places) {
                self.offer(ui, rect, tool, Dress::Named);
            }
        }
    }

    fn study(
        &mut self,
        mut name: String,
        ui: &mut Ui,
        flow: &mut Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let field = Field::line(say!("desk-study-name")).most(LONGEST_NAME);
        let entered = ui.field(flow.cut_top(metric::BUTTON), field, &mut name).entered;
        flow.cut_top(space::S);
        ui.paragraph(flow, say!("desk-study-guide"), Style::CAPTION);
        flow.cut_top(space::M);
        let is_named = !name.trim().is_empty();
        let save = Button::new(say!("desk-study-save")).primary().enabled(is_named);
        if (ui.button(flow.cut_top(metric::BUTTON), save) || entered) && is_named {
            let mut record = self.tree.record().clone();
            record.set_info(Info::Title, name.trim());
            match profile.begin_study(&record, cx.seed(), cx.today) {
                Ok(game) => {
                    let after_move = self.tree.is_on_main_line().then(|| self.tree.node().number());
                    cx.replace(Go::Review { game, after_move });
                    ui.toast(say!("desk-study-saved"));
                }
                Err(refusal) => tell_not_kept(&refusal, cx),
            }
        }
        self.dialog = Some(Dialog::Study(name));
    }

    fn new_board(
        &mut self,
        mut board: Board,
        ui: &mut Ui,
        flow: &mut Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        if self.tree.last() > 0 {
            ui.paragraph(flow, say!("analysis-new-warning"), Style::BODY.muted());
        }
        size_slider(ui, flow.cut_top(metric::ROW), &mut board, Board::SIZES);
        self.dialog = Some(Dialog::NewBoard(board.into()));
        flow.cut_top(space::S);
        let start = Button::new(say!("analysis-new-start")).primary();
        if ui.button(flow.cut_top(metric::BUTTON), start) {
            self.dialog = None;
            self.edit(None, profile, cx, |tree| {
                tree.restore((Record::from_moves(board.size(), &[])?, Record::ROOT));
                Ok(())
            });
        }
    }
}
