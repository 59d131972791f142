//! The menu over a game.

use super::ending::Sequel;
use crate::app::Context;
use crate::player::settings::Settings;
use crate::stack::run::{Mode, Run};
use crate::ui::{Button, Confirm, Icon, Layout, Ui, metric, space};
use crate::words::{Text, say};

#[derive(Clone, Copy)]
pub enum Pause {
    Menu,
    /// Asks before a restart gives up the level's progress.
    Restarting(Sequel),
}

impl Pause {
    /// Returns what is still open afterwards, and the restart that the player settled on.
    /// `at_stake` is the score that a restart would leave as a daily puzzle's first try.
    pub fn show(
        self,
        ui: &mut Ui,
        run: &Run,
        at_stake: Option<u32>,
        settings: &mut Settings,
        cx: &mut Context,
    ) -> (Option<Self>, Option<Sequel>) {
        let Self::Restarting(sequel) = self else {
            return (menu(ui, run, settings, cx), None);
        };
        let text = match at_stake {
            Some(points) => say!("stack-first-try", points),
            None => say!("stack-restart-text"),
        };
        let question =
            Confirm { title: say!("stack-restart-question"), text, action: say!("stack-restart") };
        match if run.stacks_played() > 0 && !matches!(run.mode, Mode::Puzzle(_)) {
            ui.confirm(question)
        } else {
            Some(true)
        } {
            Some(agreed) => (None, agreed.then_some(sequel)),
            None => (Some(self), None),
        }
    }
}

fn menu(ui: &mut Ui, run: &Run, settings: &mut Settings, cx: &mut Context) -> Option<Pause> {
    let mut next = Some(Pause::Menu);
    let dismissed = ui.dialog(say!("stack-paused"), |ui, flow| {
        let mut offer = |ui: &mut Ui, button| {
            ui.button(flow.cut_top(metric::BUTTON + space::S).cut_top(metric::BUTTON), button)
        };
        if offer(ui, Button::new(say!("stack-resume")).icon(Icon::PLAY).primary()) {
            next = None;
        }
        for (text, sequel) in restarts(run) {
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
            settings.reduced_motion = Some(reduced);
            cx.save();
        }
        if ui.using_touch()
            && ui.switch(flow, say!("settings-buzz"), Text::NONE, &mut settings.buzz)
        {
            cx.save();
        }
    });
    next.filter(|_| !dismissed)
}

fn restarts(run: &Run) -> Vec<(Text, Sequel)> {
    let level = (say!("stack-restart-level"), Sequel::Retry);
    match run.mode {
        _ if run.has_ended() => Vec::new(),
        Mode::Levels { .. } => vec![level, (say!("stack-restart-new"), Sequel::NewStacks)],
        Mode::Journey(_) => vec![level],
        Mode::Daily { .. } | Mode::Puzzle(_) => vec![(say!("stack-restart-puzzle"), Sequel::Retry)],
        Mode::Endless => Vec::new(),
    }
}
