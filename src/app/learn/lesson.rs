//! A lesson: one exercise after another, against an opponent that answers any try.

mod present;

use crate::app::board::{Accept, BoardView, FLAT_SHAPE, Look, stage};
use crate::app::{Context, Go, Task};
use crate::hex::Cell;
use crate::hex::engine::Analysis;
use crate::hex::study::lesson::{Attempt, Goal, Lesson, Standing, course};
use crate::player::Course;
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::think::Analyze;
use crate::ui::{Key, Layout, Ui, metric, space};
use crate::words::{Text, say};

/// The opponent waits this long, so that each move can be followed.
const REPLY_DELAY: f64 = 0.55;
/// Under a portrait board, the text keeps at least this much height.
const TEXT_ROOM: f32 = 210.0;

pub struct LessonScreen {
    lesson: usize,
    exercise: usize,
    attempt: Attempt,
    view: BoardView,
    moved_at: f64,
    /// The opponent's move, or else a hint.
    thinking: Option<Task<Analysis>>,
    hint: Option<Cell>,
}

#[derive(Clone, Copy)]
enum Action {
    Place(Cell),
    Decide { swap: bool },
    Fill,
    Hint,
    Retry,
    Next,
}

impl LessonScreen {
    /// Opens at the first exercise not yet done, or from the start if all are.
    pub fn resume(lesson: usize, progress: &Course) -> Self {
        let content = &course()[lesson];
        Self::at(
            lesson,
            Some(progress.exercises_done(content))
                .filter(|&done| done < content.exercises.len())
                .unwrap_or(0),
        )
    }

    fn at(lesson: usize, exercise: usize) -> Self {
        Self {
            lesson,
            exercise,
            attempt: Attempt::new(&course()[lesson].exercises[exercise]),
            view: BoardView::default(),
            moved_at: 0.0,
            thinking: None,
            hint: None,
        }
    }

    fn content(&self) -> &'static Lesson {
        &course()[self.lesson]
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Course,
        cx: &mut Context,
    ) {
        let look = Look::for_teaching(settings);
        let before = (self.attempt.standing(), self.attempt.moves().len());
        self.think(ui, cx);
        self.respond_to_change(before, ui, settings, progress, cx);

        let (mut panel, beside) =
            if ui.is_landscape() { stage::side_by_side(ui) } else { (ui.area(), ui.area()) };
        let [] = ui.header(
            panel.cut_top(metric::HEADER).narrowed(metric::COLUMN + space::XXL),
            super::content(&self.content().id, "title"),
        );
        let buttons = stage::footer(&mut panel, metric::BUTTON);
        let board = if ui.is_landscape() {
            beside
        } else {
            panel.cut_top((panel.w * FLAT_SHAPE).min(panel.h - TEXT_ROOM)).inset(space::XS)
        };
        self.explain(ui, panel.inset_xy(space::L, 0.0).narrowed(metric::COLUMN), look);

        let confirm = settings.confirms_placing(ui.using_touch());
        let mover = self.attempt.to_move().filter(|_| !self.attempt.awaits_reply());
        let accept = mover.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm });
        let shortcut = ui.take_key(|key| self.shortcut(key));
        let placed = self.view.show(ui, board, &self.scene(ui, look), accept).map(Action::Place);
        if let Some(action) = self.buttons(ui, buttons).or(placed).or(shortcut) {
            self.act(action, ui, settings, progress, cx);
        }
    }

    fn think(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(to_move) = self.attempt.to_move() else { return };
        if !self.attempt.awaits_reply() {
            if let Some(cell) =
                self.thinking.as_ref().and_then(Task::finished).map(|found| found.best())
            {
                self.give_hint(cell, ui);
            }
            return;
        }
        let is_due = ui.reached(self.moved_at + REPLY_DELAY);
        let answer = match self.attempt.scripted().first() {
            Some(&cell) => is_due.then_some((cell, false)),
            None => {
                let task = self.thinking.get_or_insert_with(|| {
                    cx.think(Analyze::for_teaching(*self.attempt.board(), to_move))
                });
                is_due
                    .then(|| task.finished())
                    .flatten()
                    .map(|found| (found.best(), found.proven == Some(to_move)))
            }
        };
        if let Some((cell, wins)) = answer {
            self.attempt.reply(cell, wins);
        }
    }

    fn give_hint(&mut self, cell: Cell, ui: &mut Ui) {
        (self.hint, self.thinking) = (Some(cell), None);
        self.view.point_at(cell);
        ui.announce(say!("board-hint-at", cell));
    }

    /// Sounds, announces and saves whatever has happened since `before`.
    fn respond_to_change(
        &mut self,
        before: (Standing, usize),
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Course,
        cx: &mut Context,
    ) {
        let (standing, moves) = (self.attempt.standing(), self.attempt.moves());
        let look = Look::for_teaching(settings);
        if moves.len() != before.1 {
            (self.moved_at, self.thinking, self.hint) = (ui.now, None, None);
        }
        if let Some(&cell) = moves.get(before.1)
            && let Some(color) = self.attempt.board().get(cell)
        {
            ui.announce(say!("board-played", color = look.variant(color), cell));
            cx.play(Sound::Stone);
        }
        if standing == before.0 || standing == Standing::Open {
            return;
        }
        let (heading, body) = self.message(look);
        ui.announce(say!("board-note", heading, body));
        if standing == Standing::Solved {
            let done = progress.lessons.entry(self.content().id.clone()).or_default();
            *done = (*done).max(self.exercise + 1);
            cx.save();
            cx.play(if self.is_last_exercise() { Sound::Win } else { Sound::Chime });
            ui.focus(self.onward());
        } else {
            cx.play(Sound::Refuse);
        }
    }

    fn act(
        &mut self,
        action: Action,
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Course,
        cx: &mut Context,
    ) {
        let before = (self.attempt.standing(), self.attempt.moves().len());
        match action {
            Action::Place(cell) => self.attempt.play(cell),
            Action::Decide { swap } => self.attempt.decide(swap),
            Action::Fill => self.attempt.fill(cx.seed()),
            Action::Hint => self.ask_for_hint(ui, cx),
            Action::Retry => {
                self.attempt.retry();
                BoardView::focus(ui);
            }
            Action::Next => return self.go_on(ui, settings, cx),
        }
        self.respond_to_change(before, ui, settings, progress, cx);
    }

    fn ask_for_hint(&mut self, ui: &mut Ui, cx: &mut Context) {
        let exercise = self.attempt.exercise();
        let known = if self.attempt.moves().is_empty() {
            exercise.answers()
        } else {
            self.attempt.scripted()
        };
        match known.first() {
            Some(&cell) => self.give_hint(cell, ui),
            None => {
                self.thinking =
                    Some(cx.think(Analyze::for_teaching(*self.attempt.board(), exercise.learner())))
            }
        }
    }

    fn go_on(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        if !self.is_last_exercise() {
            *self = Self::at(self.lesson, self.exercise + 1);
            ui.announce(self.message(Look::for_teaching(settings)).1);
            BoardView::focus(ui);
        } else if self.lesson + 1 < course().len() {
            cx.replace(Go::Lesson(self.lesson + 1));
        } else {
            cx.back();
        }
    }

    fn is_last_exercise(&self) -> bool {
        self.exercise + 1 == self.content().exercises.len()
    }

    /// The text of the button that leads on.
    fn onward(&self) -> Text {
        match (self.is_last_exercise(), self.lesson + 1 < course().len()) {
            (false, _) => say!("exercise-next"),
            (true, true) => say!("exercise-next-lesson"),
            (true, false) => say!("exercise-finish"),
        }
    }

    fn can_hint(&self) -> bool {
        matches!(self.attempt.exercise().goal, Goal::Find | Goal::Connect)
            && self.attempt.standing() == Standing::Open
            && !self.attempt.awaits_reply()
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        match key {
            Key::Char('h') if self.can_hint() => Some(Action::Hint),
            Key::Undo | Key::Char('u') => Some(Action::Retry),
            _ => None,
        }
    }
}
