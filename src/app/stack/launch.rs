//! Begins a game, first asking if that would give up another.

use super::words;
use crate::app::{Context, Go};
use crate::player::stack::{Kind, Progress};
use crate::stack::run::Run;
use crate::ui::{Confirm, Ui};
use crate::words::say;

#[derive(Default)]
pub struct Launcher {
    /// The game that waits for the player's answer.
    waiting: Option<Run>,
}

impl Launcher {
    /// Like [`Self::start`], but goes on with the saved game if it is this one and still open.
    pub fn open(&mut self, run: Run, progress: &mut Progress, cx: &mut Context) {
        let kind = Kind::of(&run);
        match progress.game(kind) {
            Some(saved) if saved.mode == run.mode && !saved.has_ended() => {
                cx.go(Go::StackGame(kind))
            }
            _ => self.start(run, progress, cx),
        }
    }

    pub fn start(&mut self, run: Run, progress: &mut Progress, cx: &mut Context) {
        let kind = Kind::of(&run);
        let is_a_loss = |saved: &Run| match kind {
            Kind::Levels | Kind::Endless => true,
            Kind::Daily | Kind::Journey => saved.stacks_played() > 0 && !saved.has_ended(),
            Kind::Puzzle => false,
        };
        if progress.unfinished(kind).is_some_and(is_a_loss) {
            self.waiting = Some(run);
        } else {
            begin(run, progress, cx);
        }
    }

    /// Call it after drawing the screen.
    pub fn ask(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        let Some(kind) = self.waiting.as_ref().map(Kind::of) else { return };
        let Some(saved) = progress.game(kind) else { return self.waiting = None };
        let text = match progress.first_try_at_stake(kind) {
            Some(points) => say!("stack-first-try", points),
            None => say!("stack-replace-text", standing = words::standing(saved)),
        };
        let question =
            Confirm { title: say!("stack-replace"), text, action: say!("stack-new-game") };
        if let Some(go_ahead) = ui.confirm(question)
            && let Some(run) = self.waiting.take().filter(|_| go_ahead)
        {
            begin(run, progress, cx);
        }
    }
}

fn begin(run: Run, progress: &mut Progress, cx: &mut Context) {
    cx.go(Go::StackGame(Kind::of(&run)));
    progress.begin_on(run, cx.today);
    cx.save();
}
