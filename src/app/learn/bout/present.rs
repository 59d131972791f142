//! What an exercise says, and the buttons that it offers.

use super::{Action, Bout, Script};
use crate::app::board::Look;
use crate::hex::Color;
use crate::hex::study::lesson::{Goal, Slip, Standing};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, space};
use crate::words::{Text, say};

impl Bout {
    pub(super) fn buttons(
        &self,
        ui: &mut Ui,
        row: Rect,
        script: &Script,
        look: Look,
    ) -> Option<Action> {
        let has_moved = !self.attempt.moves().is_empty();
        let restart = Button::new(say!("board-restart")).icon(Icon::REFRESH);
        let restart = |enabled| (restart.clone().enabled(enabled), Action::Retry);
        let fill = (Button::new(say!("exercise-fill")), Action::Fill);
        let onward = Button::new(&script.onward);
        let wins = |color| {
            let text = say!("exercise-wins", color = look.variant(color));
            (Button::new(text).key(color), Action::Decide(color == self.attempt.learner))
        };
        let mut offers = match (self.attempt.standing(), self.attempt.goal) {
            (Standing::Solved, Goal::Fill) => vec![fill, (onward.primary(), Action::Onward)],
            (Standing::Solved, _) => vec![restart(true), (onward.primary(), Action::Onward)],
            (Standing::Astray(_), _) => {
                let again = Button::new(say!("board-try-again")).icon(Icon::UNDO);
                vec![(again.primary(), Action::Retry)]
            }
            (Standing::Open, Goal::Swap) => vec![
                (Button::new(say!("exercise-leave")), Action::Decide(false)),
                (Button::new(say!("board-swap")).icon(Icon::SWAP), Action::Decide(true)),
            ],
            (Standing::Open, Goal::Judge) => Color::BOTH.map(wins).into(),
            (Standing::Open, Goal::Fill) => vec![restart(has_moved), fill],
            (Standing::Open, Goal::Follow) => vec![restart(has_moved)],
            (Standing::Open, Goal::Attack) => vec![restart(has_moved), (onward, Action::Onward)],
            (Standing::Open, Goal::Find | Goal::Connect | Goal::Secure | Goal::Mark) => {
                let hint = Button::new(say!("board-hint")).icon(Icon::HINT);
                vec![restart(has_moved), (hint.enabled(self.can_hint()), Action::Hint)]
            }
        };
        if let Some(cell) = self.view.pending() {
            offers.truncate(1);
            offers.push((Button::new(say!("board-place-here")).primary(), Action::Place(cell)));
        }
        let places = row.split_columns(offers.len(), space::M);
        let offers = offers.into_iter().zip(places);
        let pressed = offers.filter(|((button, _), rect)| ui.button(*rect, button.clone()));
        pressed.map(|((_, action), _)| action).last()
    }

    /// A short verdict, and the text that goes with it.
    pub(super) fn message(&self, script: &Script, look: Look) -> (Text, Text) {
        let (attempt, moves) = (&self.attempt, self.attempt.moves());
        match (attempt.standing(), attempt.goal) {
            (Standing::Open, goal) => (task(goal), script.prompt.clone()),
            (Standing::Astray(index), Goal::Find | Goal::Connect | Goal::Secure) => {
                let slip = attempt.slip().map(|slip| self.slip_in_words(slip, index, look));
                (say!("exercise-loses", cell = moves[index]), slip.unwrap_or(script.nudge.clone()))
            }
            (Standing::Astray(_), _) => (say!("exercise-astray"), script.nudge.clone()),
            (Standing::Solved, Goal::Follow | Goal::Fill | Goal::Attack) => {
                (say!("exercise-shown"), script.moral.clone())
            }
            (Standing::Solved, Goal::Connect | Goal::Secure)
                if let Some(&model) = attempt.answers.first().filter(|&&it| it != moves[0]) =>
            {
                let aside = say!("exercise-other-way", cell = moves[0], model);
                (say!("exercise-solved"), Text::sentences([aside, script.moral.clone()]))
            }
            (Standing::Solved, _) => (say!("exercise-solved"), script.moral.clone()),
        }
    }

    /// In the past tense, so that it stays true while the learner plays on.
    fn slip_in_words(&self, slip: Slip, index: usize, look: Look) -> Text {
        let (color, moves) = (look.variant(self.attempt.learner), self.attempt.moves());
        match slip {
            Slip::MissedFinish(cell) => say!("slip-missed-finish", cell),
            Slip::Unblocked(cell) => say!("slip-unblocked", color, cell),
            Slip::LinkCut(stone) => {
                say!(
                    "slip-link-cut",
                    color,
                    stone,
                    entry = moves[index - 1],
                    cell = moves[index + 1]
                )
            }
            Slip::Refuted => say!("slip-refuted", color, cell = moves[index + 1]),
        }
    }

    pub(super) fn explain(&self, ui: &mut Ui, rect: Rect, script: &Script, look: Look) {
        let ((verdict, text), theme) = (self.message(script, look), ui.theme);
        let ink = match self.attempt.standing() {
            Standing::Open => theme.ink,
            Standing::Astray(_) => theme.bad,
            Standing::Solved => theme.good,
        };
        ui.scroll((&script.prompt, &verdict), rect, |ui, flow| {
            ui.panel(flow, |ui, flow| {
                let beside = Style::CAPTION.width(&script.step) + space::S;
                let height = Style::LEAD.fitted_height(&verdict, flow.w - beside);
                let mut headline = flow.cut_top(height + space::XS);
                let step = headline.cut_right(beside);
                ui.text(step, &script.step, Style::CAPTION.right());
                ui.heading(headline, &verdict, Style::LEAD.color(ink));
                ui.paragraph(flow, &text, Style::BODY);
                if self.attempt.standing() == Standing::Open
                    && !self.attempt.start.closed.is_empty()
                {
                    flow.cut_top(space::XS);
                    let key = say!("exercise-closed", monochrome = look.monochrome);
                    ui.paragraph(flow, key, Style::CAPTION);
                }
            });
        });
    }
}

/// Says when the exercise will end.
const fn task(goal: Goal) -> Text {
    match goal {
        Goal::Find => say!("exercise-find"),
        Goal::Connect => say!("exercise-connect"),
        Goal::Secure => say!("exercise-secure"),
        Goal::Mark => say!("exercise-mark"),
        Goal::Follow => say!("exercise-follow"),
        Goal::Judge | Goal::Swap => say!("exercise-decide"),
        Goal::Attack | Goal::Fill => say!("exercise-open"),
    }
}
