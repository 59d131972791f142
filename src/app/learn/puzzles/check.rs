//! Somebody's own position: the solver checks it, and then it is played as a puzzle.

use super::PuzzleScreen;
use crate::app::board::note::Note;
use crate::app::board::{self, Scene, desk, words};
use crate::app::{Context, Task};
use crate::hex::study::puzzle::{Flaw, Problem};
use crate::player::Puzzles;
use crate::player::settings::Settings;
use crate::think::CheckProblem;
use crate::ui::{Layout, Ui, space};
use crate::words::{Text, say};

pub struct CheckScreen {
    pub(in crate::app) problem: Problem,
    stage: Stage,
}

enum Stage {
    Checking(Task<Option<Flaw>>),
    Refused(Flaw),
    Playing(Box<PuzzleScreen>),
}

impl CheckScreen {
    /// `None`, with a message, for a board that is too large for the solver.
    pub fn open(problem: Problem, cx: &mut Context) -> Option<Self> {
        if !problem.board.suits_engine() {
            cx.notify(say!("check-refused"), words::no_engine());
            return None;
        }
        Some(Self { problem, stage: Stage::Checking(cx.think(CheckProblem(problem))) })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Puzzles,
        cx: &mut Context,
    ) {
        let look = desk::look(settings);
        let color = look.variant(self.problem.to_move);
        if let Stage::Checking(task) = &self.stage
            && let Some(flaw) = task.finished()
        {
            ui.announce(flaw.map_or(say!("puzzle-task", color), |it| flaw_in_words(it, color)));
            let playing = || Stage::Playing(Box::new(PuzzleScreen::checked(self.problem)));
            self.stage = flaw.map_or_else(playing, Stage::Refused);
        }
        let (title, text) = match &mut self.stage {
            Stage::Playing(screen) => return screen.show(ui, settings, progress, cx),
            Stage::Checking(_) => (say!("check-working"), say!("check-working-text", color)),
            &mut Stage::Refused(flaw) => (say!("check-refused"), flaw_in_words(flaw, color)),
        };
        let desk::Desk { header, board, mut panel } = desk::Desk::new(ui, PuzzleScreen::PANEL);
        let [] = ui.header(header, say!("puzzle-set"));
        board::diagram(ui, board, &Scene::new(&self.problem.board, look));
        if matches!(self.stage, Stage::Checking(_)) {
            ui.thinking_dots(panel.cut_bottom(space::XXL).center(), ui.theme.muted);
        }
        Note { title, tag: None, paragraphs: vec![text] }.show(ui, panel, "check");
    }
}

fn flaw_in_words(flaw: Flaw, color: &'static str) -> Text {
    match flaw {
        Flaw::Over => say!("check-over"),
        Flaw::Lost => say!("check-lost", color),
        Flaw::AnyMoveWins => say!("check-any-move", color),
        Flaw::Unproven => say!("check-unproven"),
    }
}
