//! What a lesson shows: its text, its buttons and the marks on its board.

use super::{Action, LessonScreen};
use crate::app::board::{Look, Scene, Sign};
use crate::app::learn::content;
use crate::hex::study::lesson::{Goal, Standing};
use crate::ui::{Button, Icon, Layout, Rect, Style, Tint, Ui, space};
use crate::words::{Text, say};

impl LessonScreen {
    pub(super) fn buttons(&self, ui: &mut Ui, row: Rect) -> Option<Action> {
        let has_moved = !self.attempt.moves().is_empty();
        let restart = (
            Button::new(say!("board-restart")).icon(Icon::REFRESH).enabled(has_moved),
            Action::Retry,
        );
        let fill = (Button::new(say!("exercise-fill")), Action::Fill);
        let next = (Button::new(self.onward()).primary(), Action::Next);
        let mut offers = match (self.attempt.standing(), self.attempt.exercise().goal) {
            (Standing::Solved, Goal::Fill) => vec![fill, next],
            (Standing::Solved, _) => vec![(restart.0.enabled(true), restart.1), next],
            (Standing::Astray(_), _) => {
                vec![(
                    Button::new(say!("board-try-again")).icon(Icon::UNDO).primary(),
                    Action::Retry,
                )]
            }
            (Standing::Open, Goal::Swap) => vec![
                (Button::new(say!("exercise-leave")), Action::Decide { swap: false }),
                (Button::new(say!("board-swap")).icon(Icon::SWAP), Action::Decide { swap: true }),
            ],
            (Standing::Open, Goal::Fill) => vec![restart, fill],
            (Standing::Open, Goal::Follow) => vec![restart],
            (Standing::Open, Goal::Find | Goal::Connect) => {
                vec![
                    restart,
                    (
                        Button::new(say!("board-hint")).icon(Icon::HINT).enabled(self.can_hint()),
                        Action::Hint,
                    ),
                ]
            }
        };
        if let Some(cell) = self.view.pending() {
            offers.truncate(1);
            offers.push((Button::new(say!("board-place-here")).primary(), Action::Place(cell)));
        }
        let places = row.split_columns(offers.len(), space::M);
        let pressed = offers
            .into_iter()
            .zip(places)
            .filter(|((button, _), rect)| ui.button(*rect, button.clone()));
        pressed.map(|((_, action), _)| action).last()
    }

    /// A short verdict, and the text that goes with it.
    pub(super) fn message(&self, look: Look) -> (Text, Text) {
        let exercise = self.attempt.exercise();
        let (verdict, part) = match (self.attempt.standing(), exercise.goal) {
            (Standing::Open, _) => (say!("exercise-open"), "prompt"),
            (Standing::Astray(_), Goal::Find | Goal::Connect) => (say!("exercise-loses"), "nudge"),
            (Standing::Astray(_), _) => (say!("exercise-astray"), "nudge"),
            (Standing::Solved, Goal::Follow | Goal::Fill) => (say!("exercise-shown"), "moral"),
            (Standing::Solved, _) => (say!("exercise-solved"), "moral"),
        };
        (verdict, content(&exercise.id, part).given("monochrome", look.monochrome))
    }

    pub(super) fn explain(&self, ui: &mut Ui, rect: Rect, look: Look) {
        let ((verdict, text), theme) = (self.message(look), ui.theme);
        let ink = match self.attempt.standing() {
            Standing::Open => theme.ink,
            Standing::Astray(_) => theme.bad,
            Standing::Solved => theme.good,
        };
        let step = say!(
            "exercise-count",
            number = self.exercise + 1,
            total = self.content().exercises.len()
        );
        ui.scroll((self.exercise, &verdict), rect, |ui, flow| {
            ui.panel(flow, |ui, flow| {
                let mut headline = flow.cut_top(Style::LEAD.line_height() + space::XS);
                ui.text(
                    headline.cut_right(Style::CAPTION.width(&step) + space::S),
                    &step,
                    Style::CAPTION.right(),
                );
                ui.heading(headline, &verdict, Style::LEAD.color(ink));
                ui.paragraph(flow, &text, Style::BODY);
            });
        });
    }

    pub(super) fn scene(&self, ui: &Ui, look: Look) -> Scene {
        let (exercise, moves) = (self.attempt.exercise(), self.attempt.moves());
        let (sketch, board) = (exercise.sketch(), self.attempt.board());
        let mut scene = Scene::new(board, look);
        scene.last = moves.last().copied().or(sketch.last).filter(|_| exercise.goal != Goal::Fill);
        let (cells, sign, heat) = match (self.attempt.standing(), exercise.goal) {
            (Standing::Open, Goal::Follow) if self.attempt.awaits_reply() => return scene,
            (Standing::Open, Goal::Follow) => (self.attempt.scripted(), Sign::Hint, None),
            (Standing::Open, _) => (sketch.marked, Sign::Dot, None),
            (Standing::Astray(mistake), _) => {
                moves
                    .get(mistake)
                    .into_iter()
                    .for_each(|&cell| scene.at(cell).sign = Some(Sign::Bad));
                return scene;
            }
            // The map of strong openings would give away the questions still to come.
            (Standing::Solved, Goal::Swap) if !self.is_last_exercise() => return scene,
            (Standing::Solved, Goal::Find | Goal::Swap) => {
                (exercise.answers(), Sign::Dot, Some(ui.theme.good.alpha(0.3)))
            }
            (Standing::Solved, _) => return scene,
        };
        for cell in cells.into_iter().filter(|&cell| board.get(cell).is_none()) {
            let marks = scene.at(cell);
            (marks.sign, marks.heat) = (Some(sign), heat);
        }
        if let Some(cell) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        scene
    }
}
