//! One exercise on screen, against an opponent that answers any try.

mod marks;
mod present;

use crate::app::board::{Accept, BoardView, FLAT_SHAPE, Look, stage};
use crate::app::{Context, Task};
use crate::hex::Cell;
use crate::hex::study::lesson::{Attempt, Goal, Standing};
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::think::{Advice, Tutor};
use crate::ui::{Button, Key, Layout, Ui, metric, space};
use crate::words::{Text, say};

/// The opponent waits this long, so that each move can be followed.
const REPLY_DELAY: f64 = 0.55;
/// Under a portrait board, the text keeps at least this much height.
const TEXT_ROOM: f32 = 210.0;

pub struct Bout {
    pub attempt: Attempt,
    view: BoardView,
    moved_at: f64,
    /// The opponent's move, or else a hint.
    thinking: Option<Task<Advice>>,
    hint: Option<Cell>,
}

/// The words and buttons around an exercise.
pub struct Script {
    pub title: Text,
    /// Stands in the header.
    pub tool: Button,
    pub step: Text,
    pub prompt: Text,
    /// Follows a wrong first move. Later ones are explained from the board.
    pub nudge: Text,
    pub moral: Text,
    /// Whether every right answer is shown at the end.
    pub shows_answers: bool,
    /// The button that leads on.
    pub onward: Text,
}

pub enum Event {
    Solved,
    Onward,
    Tool,
}

#[derive(Clone, Copy)]
enum Action {
    Place(Cell),
    Decide(bool),
    Fill,
    Hint,
    Retry,
    Onward,
}

impl Bout {
    pub fn new(attempt: Attempt) -> Self {
        Self { attempt, view: BoardView::default(), moved_at: 0.0, thinking: None, hint: None }
    }

    /// For an exercise that replaces another on the same screen.
    pub fn introduce(ui: &mut Ui, script: &Script) {
        ui.announce(&script.prompt);
        BoardView::focus(ui);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        script: &Script,
        settings: &Settings,
        cx: &mut Context,
    ) -> Option<Event> {
        let look = Look::for_teaching(settings);
        let replied = self.noticing(ui, script, look, cx, Self::think);

        let (mut panel, beside) =
            if ui.is_landscape() { stage::side_by_side(ui) } else { (ui.area(), ui.area()) };
        let header = panel.cut_top(metric::HEADER).narrowed(metric::COLUMN + space::XXL);
        let [tool] = ui.header(header, &script.title);
        let tool = ui.button(tool, script.tool.clone().quiet()).then_some(Event::Tool);
        let buttons = stage::footer(&mut panel, metric::BUTTON);
        let board = if ui.is_landscape() {
            beside
        } else {
            panel.cut_top((panel.w * FLAT_SHAPE).min(panel.h - TEXT_ROOM)).inset(space::XS)
        };
        self.explain(ui, panel.inset_xy(space::L, 0.0).narrowed(metric::COLUMN), script, look);

        let shortcut = ui.take_key(|key| self.shortcut(key));
        let (scene, accept) = (self.scene(ui, script, look), self.accept(ui, settings));
        let picked = self.view.show(ui, board, &scene, accept);
        let placed = picked.filter(|&cell| scene.board.get(cell).is_none()).map(Action::Place);
        let acted = match self.buttons(ui, buttons, script, look).or(placed).or(shortcut) {
            Some(Action::Onward) => Some(Event::Onward),
            Some(it) => self.noticing(ui, script, look, cx, |bout, ui, cx| bout.act(it, ui, cx)),
            None => None,
        };
        replied.or(acted).or(tool)
    }

    fn accept(&self, ui: &Ui, settings: &Settings) -> Accept {
        match self.attempt.to_move().filter(|_| !self.attempt.awaits_reply()) {
            None => Accept::Nothing,
            Some(_) if self.attempt.goal == Goal::Mark => Accept::AnyCell,
            Some(color) => {
                Accept::Stone { color, confirm: settings.confirms_placing(ui.using_touch()) }
            }
        }
    }

    fn think(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(to_move) = self.attempt.to_move() else { return };
        if !self.attempt.awaits_reply() {
            if let Some(advice) = self.thinking.as_ref().and_then(Task::finished) {
                self.give_hint(advice.cell, ui);
            }
            return;
        }
        let is_due = ui.reached(self.moved_at + REPLY_DELAY);
        let advice = match self.attempt.scripted().first() {
            Some(&cell) => is_due.then_some(Advice { cell, winner: None }),
            None => {
                let job = Tutor { board: *self.attempt.board(), to_move };
                let task = self.thinking.get_or_insert_with(|| cx.think(job));
                is_due.then(|| task.finished()).flatten()
            }
        };
        if let Some(Advice { cell, winner }) = advice {
            self.attempt.reply(cell, winner == Some(to_move));
        }
    }

    fn act(&mut self, action: Action, ui: &mut Ui, cx: &mut Context) {
        match action {
            Action::Place(cell) => self.attempt.play(cell),
            Action::Decide(yes) => self.attempt.decide(yes),
            Action::Fill => self.attempt.fill(cx.seed()),
            Action::Hint => match self.attempt.known_hint() {
                Some(cell) => self.give_hint(cell, ui),
                None => {
                    let job = Tutor { board: *self.attempt.board(), to_move: self.attempt.learner };
                    self.thinking = Some(cx.think(job));
                }
            },
            Action::Retry => {
                self.attempt.retry();
                BoardView::focus(ui);
            }
            Action::Onward => {}
        }
    }

    fn give_hint(&mut self, cell: Cell, ui: &mut Ui) {
        (self.hint, self.thinking) = (Some(cell), None);
        self.view.point_at(cell);
        ui.announce(say!("board-hint-at", cell));
    }

    /// Sounds and announces whatever `change` does to the attempt.
    fn noticing(
        &mut self,
        ui: &mut Ui,
        script: &Script,
        look: Look,
        cx: &mut Context,
        change: impl FnOnce(&mut Self, &mut Ui, &mut Context),
    ) -> Option<Event> {
        let (was, played) = (self.attempt.standing(), self.attempt.moves().len());
        change(self, ui, cx);
        let (standing, moves) = (self.attempt.standing(), self.attempt.moves());
        if moves.len() != played {
            (self.moved_at, self.thinking, self.hint) = (ui.now, None, None);
        }
        if let Some(&cell) = moves.get(played) {
            ui.announce(match self.attempt.board().get(cell) {
                Some(color) => say!("board-played", color = look.variant(color), cell),
                None => say!("exercise-pointed", cell),
            });
            cx.play(Sound::Stone);
        }
        if standing == was || standing == Standing::Open {
            return None;
        }
        let (heading, body) = self.message(script, look);
        ui.announce(say!("board-note", heading, body));
        if standing != Standing::Solved {
            cx.play(Sound::Refuse);
            return None;
        }
        ui.focus(&script.onward);
        Some(Event::Solved)
    }

    fn can_hint(&self) -> bool {
        matches!(self.attempt.goal, Goal::Find | Goal::Connect | Goal::Secure | Goal::Mark)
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
