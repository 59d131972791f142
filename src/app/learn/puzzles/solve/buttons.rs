//! The two buttons under a puzzle.

use super::{Answer, PuzzleScreen};
use crate::app::board::Look;
use crate::app::learn::puzzles::next;
use crate::app::{Context, Go};
use crate::hex::record::Record;
use crate::hex::study::puzzle::{Problem, Status};
use crate::hex::{Cell, Move};
use crate::player::Puzzles;
use crate::ui::{Button, Icon, Key, Layout, Rect, Ui, space};
use crate::words::{Text, say};

impl PuzzleScreen {
    /// Returns the previewed cell, if the player confirms it.
    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        bar: Rect,
        look: Look,
        progress: &mut Puzzles,
        cx: &mut Context,
    ) -> Option<Cell> {
        let [left, right] = bar.columns(space::S);
        if matches!(self.attempt.status(), Status::Solved(_)) {
            self.after_solving(ui, [left, right], look, progress, cx);
            return None;
        }
        let is_lost = self.attempt.is_lost();
        if is_lost {
            let again = Button::new(say!("board-try-again")).icon(Icon::UNDO).primary();
            if ui.button(left, again) || ui.key(Key::Undo) {
                self.attempt.take_back();
                self.resume(ui, look, progress);
            }
        } else {
            // A move cannot be withdrawn while it is being judged.
            let can_restart = !self.attempt.path().is_empty() && self.reply.is_none();
            let restart = Button::new(say!("board-restart")).icon(Icon::REFRESH);
            if ui.button(left, restart.enabled(can_restart)) {
                self.attempt.restart();
                self.resume(ui, look, progress);
            }
        }
        // Hint shares its place with the confirmation, since it is off just after a move and a
        // second tap then does no harm.
        let can_hint = self.is_players_turn() && !is_lost;
        let mut wants_hint = ui.key(Key::Char('h')) && can_hint;
        let pending = self.view.pending();
        let place = Button::new(say!("board-place-here"));
        let placed =
            pending.filter(|_| ui.button(right, if is_lost { place } else { place.primary() }));
        if pending.is_none() {
            let hint = Button::new(say!("board-hint")).icon(Icon::HINT);
            wants_hint |= ui.button(right, hint.enabled(can_hint));
        }
        if wants_hint {
            self.miss(progress, cx);
            self.hint = Answer::find(&self.attempt, cx);
            self.point_at_hint(ui);
        }
        placed
    }

    /// The text of the button that leads on, and the id of the next puzzle if there is one.
    pub(super) fn onward(&self, progress: &Puzzles, cx: &Context) -> (Text, Option<u32>) {
        let next = self.entry.and_then(|(_, series)| next(progress, series, cx.today));
        (if next.is_some() { say!("puzzle-next") } else { say!("puzzle-done") }, next)
    }

    fn after_solving(
        &mut self,
        ui: &mut Ui,
        [left, right]: [Rect; 2],
        look: Look,
        progress: &Puzzles,
        cx: &mut Context,
    ) {
        if ui.button(left, Button::new(say!("board-analyse")).icon(Icon::SEARCH)) {
            cx.go(analysis(self.attempt.problem(), self.attempt.path()));
        }
        let (text, next) = self.onward(progress, cx);
        if ui.button(right, Button::new(text).primary()) {
            match next.zip(self.entry).and_then(|(id, (_, it))| Self::open(id, it, progress)) {
                Some(next) => {
                    *self = next;
                    self.resume(ui, look, progress);
                }
                None => cx.back(),
            }
        }
    }
}

/// The analysis board at the puzzle's start, with the player's moves to follow.
fn analysis(problem: &Problem, path: &[Cell]) -> Go {
    let board = &problem.board;
    let stones = board.cells().map(|cell| (cell, board.get(cell)));
    let cells = stones.filter(|(_, stone)| stone.is_some()).collect();
    let played = (0..path.len()).map(|at| Move::Place(problem.mover_after(&path[..at]), path[at]));
    let setup = Move::Setup { cells, to_move: problem.to_move };
    let moves = Vec::from_iter([setup].into_iter().chain(played));
    let record = Record::from_moves(board.size(), &moves).expect("these were played");
    let line = record.line_through(Record::ROOT);
    Go::Analysis { node: line[line.len() - 1 - path.len()], record: record.into() }
}
