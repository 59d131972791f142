//! The menu over a game.

use super::ending::Sequel;
use crate::app::Context;
use crate::stack::run::Run;
use crate::ui::{Button, Confirm, Icon, Layout, Ui, metric, space};
use crate::words::say;

#[derive(Clone, Copy)]
pub enum Pause {
    Menu,
    /// Asks before a restart gives up the level's progress.
    Restarting(Sequel),
}

impl Pause {
    /// Returns what is still open afterwards, and the restart that the player settled on.
    pub fn show(
        self,
        ui: &mut Ui,
        run: &Run,
        reduced_motion: &mut Option<bool>,
        cx: &mut Context,
    ) -> (Option<Self>, Option<Sequel>) {
        let Self::Restarting(sequel) = self else {
            return (menu(ui, run, reduced_motion, cx), None);
        };
        let text = say!("stack-restart-text");
        let question =
            Confirm { title: say!("stack-restart-question"), text, action: say!("stack-restart") };
        match if run.stacks_played() > 0 { ui.confirm(question) } else { Some(true) } {
            Some(agreed) => (None, agreed.then_some(sequel)),
            None => (Some(self), None),
        }
    }
}

fn menu(
    ui: &mut Ui,
    run: &Run,
    reduced_motion: &mut Option<bool>,
    cx: &mut Context,
) -> Option<Pause> {
    let can_restart = run.level().is_some() && !run.has_ended();
    let mut next = Some(Pause::Menu);
    let dismissed = ui.dialog(say!("stack-paused"), |ui, flow| {
        let mut offer = |ui: &mut Ui, button| {
            ui.button(flow.cut_top(metric::BUTTON + space::S).cut_top(metric::BUTTON), button)
        };
        if offer(ui, Button::new(say!("stack-resume")).icon(Icon::PLAY).primary()) {
            next = None;
        }
        let restarts = [
            (say!("stack-restart-level"), Sequel::Retry),
            (say!("stack-restart-new"), Sequel::NewStacks),
        ];
        for (text, sequel) in restarts.into_iter().filter(|_| can_restart) {
            if offer(ui, Button::new(text).icon(Icon::REFRESH)) {
                next = Some(Pause::Restarting(sequel));
            }
        }
        if offer(ui, Button::new(say!("stack-report")).icon(Icon::FLAG)) {
            cx.report();
            next = None;
        }
        let mut reduced = ui.reduced_motion;
        let detail = say!("stack-reduce-motion-detail");
        if ui.switch(flow, say!("stack-reduce-motion"), detail, &mut reduced) {
            *reduced_motion = Some(reduced);
            cx.save();
        }
    });
    next.filter(|_| !dismissed)
}
