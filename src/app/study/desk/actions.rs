//! What each tool does, whether a button, the menu or a key asked for it.

use super::{DeskScreen, Dialog, Mode, Retry, Tab, Tool, details};
use crate::app::board::BoardView;
use crate::app::study::stepping::moves_to;
use crate::app::{Context, Go};
use crate::hex::record::NodeId;
use crate::hex::study::puzzle::Problem;
use crate::hex::{Color, Move};
use crate::player::Profile;
use crate::ui::Ui;
use crate::words::say;

impl DeskScreen {
    pub(super) fn apply(
        &mut self,
        tool: Tool,
        ui: &mut Ui,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        self.dialog = None;
        let (tree, record) = (&self.tree, self.tree.record());
        match tool {
            Tool::First => self.visit(tree.at(0), ui),
            Tool::Previous => self.visit(tree.at(tree.index().saturating_sub(1)), ui),
            Tool::Next => self.visit(tree.at(tree.index() + 1), ui),
            Tool::Last => self.visit(tree.at(tree.last()), ui),
            Tool::BackToGame => self.enter(tree.departure(), ui),

            Tool::Retry => {
                self.retry = self
                    .mistaken_turn()
                    .map(|turn| Retry::new(&self.commentary(), turn, self.turned, ui));
                self.rest();
            }
            Tool::BetterLine => self.shows_better_line ^= true,
            Tool::NextMistake => self.enter(self.next_mistake(), ui),
            Tool::Moments => self.dialog = Some(Dialog::Moments),

            Tool::Analyse => self.outlook.start(),
            Tool::Stop => self.outlook.stop(),
            Tool::Heat => {
                self.outlook.toggle_heat();
                self.tab = Tab::Engine;
            }
            Tool::Solve => {
                self.outlook.toggle_solving(tree.open_position());
                self.tab = Tab::Engine;
            }
            Tool::Connections => self.shows_connections ^= true,
            Tool::Turn => self.mode = Some(Mode::Turn),

            Tool::Pass => {
                let color = tree.open_position().to_move().unwrap_or(Color::Red);
                self.play(Move::Pass(color), ui, profile, cx);
            }
            Tool::SwapSides => self.play(Move::SwapSides, ui, profile, cx),
            Tool::SwapPieces => self.play(Move::SwapPieces, ui, profile, cx),
            Tool::Delete if tree.is_game && tree.is_on_main_line() => {
                self.dialog = Some(Dialog::Prune)
            }
            Tool::Delete => self.prune(ui, profile, cx),
            Tool::Promote => {
                self.edit(None, profile, cx, |tree| {
                    tree.promote();
                    Ok(())
                });
                ui.announce(say!("desk-promoted"));
            }
            Tool::Undo | Tool::Redo => {
                if tool == Tool::Undo {
                    self.tree.undo()
                } else {
                    self.tree.redo()
                }
                self.keep(profile, cx);
                self.arrive(ui);
            }
            Tool::Comment => {
                self.is_commenting ^= true;
                if self.is_commenting {
                    ui.start_typing(self.comment_key());
                }
            }
            Tool::Mark | Tool::SetUp => {
                self.mode = Some(if tool == Tool::Mark { Mode::MARK } else { Mode::SET_UP });
                BoardView::focus(ui);
            }
            Tool::Details => self.dialog = Some(Dialog::Details(details::drafts(record))),

            Tool::PlayOn => {
                let moves = moves_to(record, tree.open_node());
                self.leave_for(Go::PlayOn { size: record.size(), moves }, cx);
            }
            Tool::Share => {
                let (record, node) = (Box::new(record.clone()), tree.id());
                let annotated = self.is_ready(Tool::Moments).then(|| self.commentary().annotated());
                let place = match annotated {
                    Some(Ok(annotated)) => {
                        Go::ShareReview { record, annotated: annotated.into(), node }
                    }
                    _ => Go::Share { record, node },
                };
                self.leave_for(place, cx);
            }
            Tool::Explorer => {
                let place = Go::Explorer { record: record.clone().into(), node: tree.open_node() };
                self.leave_for(place, cx);
            }
            Tool::More => self.dialog = Some(Dialog::Menu),
            Tool::Openings => self.leave_for(Go::Openings(tree.empty_board().into()), cx),
            Tool::SaveStudy => self.dialog = Some(Dialog::Study(String::new())),
            Tool::Puzzle => {
                let node = &record[tree.open_node()];
                let (board, last) = (*node.position().board(), node.step().and_then(Move::cell));
                let to_move = node.position().to_move().unwrap_or(Color::Red);
                self.leave_for(Go::Problem(Problem { board, to_move, last }.into()), cx);
            }
            Tool::Keep => {
                self.leave_for(Go::Keep { record: record.clone().into(), after_move: None }, cx)
            }
            Tool::NewBoard => self.dialog = Some(Dialog::NewBoard(tree.empty_board().into())),
        }
    }

    pub(super) fn prune(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        ui.toast(say!("desk-pruned", headline = self.headline()));
        self.edit(None, profile, cx, |tree| {
            tree.prune();
            Ok(())
        });
    }

    /// Goes to a node of the main line, and leaves any variation behind.
    pub(super) fn enter(&mut self, node: Option<NodeId>, ui: &mut Ui) {
        if let Some(node) = node {
            self.tree.enter(node);
            self.arrive(ui);
        }
    }

    /// The first mistake after this move, going round to the start.
    pub(super) fn next_mistake(&self) -> Option<NodeId> {
        let (review, here) = (&self.reviewer.review, self.tree.departure());
        let number = self.tree.record()[here.unwrap_or(self.tree.id())].number();
        let nodes = review.mistakes().map(|(turn, _)| review.turns()[turn].node);
        let others = nodes.filter(|&node| node != self.tree.id());
        others.min_by_key(|&node| self.tree.record()[node].number() <= number)
    }
}
