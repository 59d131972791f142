//! The screen on which a puzzle is played out.

mod present;

use std::ops::RangeInclusive;

use crate::app::board::desk::{self, Desk};
use crate::app::board::{BoardView, Look};
use crate::app::{Context, Go, Task};
use crate::date::Date;
use crate::hex::engine::Analysis;
use crate::hex::record::Record;
use crate::hex::study::puzzle::{Attempt, Puzzle, Status};
use crate::hex::{Cell, Color, Move};
use crate::player::Puzzles;
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::think::Analyze;
use crate::ui::{Button, Icon, Key, Layout, Rect, Ui, space};
use crate::words::{Text, say};

const PANEL: RangeInclusive<f32> = 168.0..=176.0;
/// The opponent waits this long, so that the two stones are seen one after the other.
const PAUSE: f64 = 0.45;

pub struct PuzzleScreen {
    attempt: Attempt,
    /// The day whose daily puzzle this is.
    daily: Option<Date>,
    flawless: bool,
    reply: Option<Answer>,
    replies_at: f64,
    hint: Option<Answer>,
    view: BoardView,
}

/// A move from the findings or from the engine.
enum Answer {
    Awaited(Task<Analysis>),
    /// With the winner, if the engine was asked and has proved one.
    Known(Cell, Option<Color>),
}

impl Answer {
    fn find(known: Option<Cell>, attempt: &Attempt, cx: &mut Context) -> Option<Self> {
        let (board, to_move) = (attempt.board(), attempt.to_move()?);
        let job = Analyze::for_teaching(board, to_move);
        Some(known.map_or_else(|| Self::Awaited(cx.think(job)), |cell| Self::Known(cell, None)))
    }

    /// True in the pass in which the engine's answer arrives.
    fn poll(&mut self) -> bool {
        let Self::Awaited(task) = self else { return false };
        let Some(analysis) = task.finished() else { return false };
        *self = Self::Known(analysis.best(), analysis.proven);
        true
    }
}

impl PuzzleScreen {
    pub fn new(puzzle: &'static Puzzle, daily: Option<Date>) -> Self {
        Self {
            attempt: Attempt::new(puzzle),
            daily,
            flawless: true,
            reply: None,
            replies_at: 0.0,
            hint: None,
            view: BoardView::default(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Puzzles,
        cx: &mut Context,
    ) {
        let look = desk::look(settings);
        self.answer(ui, look, cx);
        if self.hint.as_mut().is_some_and(Answer::poll) {
            self.point_at_hint(ui);
        }
        let Desk { header, board, mut panel } = Desk::new(ui, PANEL);
        let [] = ui.header(header, self.title());
        let accept =
            desk::accept(ui, settings, Some(self.solver()).filter(|_| self.is_players_turn()));
        let scene = self.scene(&ui.theme, look);
        let placed = self.view.show(ui, board, &scene, accept);

        let bar = desk::bar(&mut panel);
        self.note(look).show(ui, panel, "note");
        if let Some(cell) = self.buttons(ui, bar, look, progress, cx).or(placed) {
            self.play(cell, ui, look, progress, cx);
        }
    }

    fn title(&self) -> Text {
        let puzzle = self.attempt.puzzle();
        let before = Puzzle::of_grade(puzzle.grade).take_while(|other| other.id() != puzzle.id());
        match self.daily {
            Some(_) => say!("puzzles-daily"),
            None => say!(
                "puzzle-title",
                grade = super::grade_name(puzzle.grade),
                number = before.count() + 1
            ),
        }
    }

    /// Returns the previewed cell, if the player confirms it.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        bar: Rect,
        look: Look,
        progress: &Puzzles,
        cx: &mut Context,
    ) -> Option<Cell> {
        let [left, right] = bar.columns(space::S);
        if matches!(self.attempt.status(), Status::Solved(_)) {
            self.after_solving(ui, [left, right], look, progress, cx);
            return None;
        }
        let is_lost = self.attempt.is_lost();
        if is_lost {
            if ui.button(left, Button::new(say!("board-try-again")).icon(Icon::UNDO).primary())
                || ui.key(Key::Undo)
            {
                self.attempt.take_back();
                self.resume(ui, look);
            }
        } else {
            let restart = Button::new(say!("board-restart")).icon(Icon::REFRESH);
            if ui.button(left, restart.enabled(!self.attempt.path().is_empty())) {
                self.attempt = Attempt::new(self.attempt.puzzle());
                self.resume(ui, look);
            }
        }
        // Hint shares its place with say!("board-place-here"), since it is off just after a move and a second
        // tap then does no harm.
        let can_hint = self.is_players_turn() && !is_lost;
        let mut wants_hint = ui.key(Key::Char('h')) && can_hint;
        let pending = self.view.pending();
        let place = Button::new(say!("board-place-here"));
        let placed =
            pending.filter(|_| ui.button(right, if is_lost { place } else { place.primary() }));
        if pending.is_none() {
            wants_hint |= ui
                .button(right, Button::new(say!("board-hint")).icon(Icon::HINT).enabled(can_hint));
        }
        if wants_hint {
            self.flawless = false;
            self.hint = Answer::find(self.attempt.known_win(), &self.attempt, cx);
            self.point_at_hint(ui);
        }
        placed
    }

    fn after_solving(
        &mut self,
        ui: &mut Ui,
        [left, right]: [Rect; 2],
        look: Look,
        progress: &Puzzles,
        cx: &mut Context,
    ) {
        let puzzle = self.attempt.puzzle();
        if ui.button(left, Button::new(say!("board-analyse")).icon(Icon::SEARCH)) {
            let cells = puzzle.moves.iter().chain(self.attempt.path());
            let colors = Color::BOTH.into_iter().cycle();
            let moves: Vec<_> =
                colors.zip(cells).map(|(color, &cell)| Move::Place(color, cell)).collect();
            let record =
                Record::from_moves(puzzle.board.size(), &moves).expect("these were played");
            let start = record.line_through(Record::ROOT)[puzzle.moves.len()];
            cx.go(Go::Analysis { record: record.into(), node: start, game: None });
        }
        let next = progress.next(puzzle.grade, Some(puzzle)).filter(|_| self.daily.is_none());
        if ui.button(
            right,
            Button::new(if next.is_some() { say!("puzzle-next") } else { say!("puzzle-done") })
                .primary(),
        ) {
            match next {
                Some(next) => {
                    *self = Self::new(next, None);
                    self.resume(ui, look);
                }
                None => cx.back(),
            }
        }
    }

    /// Hands the board back to the player.
    fn resume(&mut self, ui: &mut Ui, look: Look) {
        (self.reply, self.hint) = (None, None);
        BoardView::focus(ui);
        self.note(look).announce(ui);
    }

    fn play(
        &mut self,
        cell: Cell,
        ui: &mut Ui,
        look: Look,
        progress: &mut Puzzles,
        cx: &mut Context,
    ) {
        let was_lost = self.attempt.is_lost();
        if self.attempt.play(cell).is_err() {
            return;
        }
        cx.play(Sound::Stone);
        self.hint = None;
        self.reply = Answer::find(self.attempt.known_reply(), &self.attempt, cx);
        self.replies_at = ui.now + PAUSE;
        match self.attempt.status() {
            Status::Solved(_) => self.celebrate(ui, progress, cx),
            Status::Lost(_) if !was_lost => self.slip(ui, cx),
            _ => {}
        }
        self.note(look).announce(ui);
    }

    /// Plays the opponent's stone once it is known and due.
    fn answer(&mut self, ui: &mut Ui, look: Look, cx: &mut Context) {
        self.reply.as_mut().map(Answer::poll);
        let Some(Answer::Known(cell, winner)) = self.reply else { return };
        if !ui.reached(self.replies_at) {
            return;
        }
        self.reply = None;
        let was_lost = self.attempt.is_lost();
        self.attempt.reply(cell, winner).expect("the reply was found for this position");
        cx.play(Sound::Stone);
        if !was_lost && self.attempt.is_lost() {
            self.slip(ui, cx);
        }
        self.note(look).announce(ui);
    }

    fn slip(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.flawless = false;
        cx.play(Sound::Refuse);
        ui.focus(say!("board-try-again"));
    }

    fn celebrate(&self, ui: &mut Ui, progress: &mut Puzzles, cx: &mut Context) {
        let id = self.attempt.puzzle().id();
        progress.solved.insert(id);
        progress.flawless.extend(self.flawless.then_some(id));
        if let Some(day) = self.daily {
            progress.solve_daily(day);
        }
        cx.save();
        cx.play(Sound::Win);
        ui.focus(if self.daily.is_some() { say!("puzzle-done") } else { say!("puzzle-next") });
    }

    fn point_at_hint(&mut self, ui: &mut Ui) {
        if let Some(Answer::Known(cell, _)) = self.hint {
            self.view.point_at(cell);
            ui.announce(say!("board-hint-at", cell));
        }
    }

    fn solver(&self) -> Color {
        self.attempt.puzzle().solver()
    }

    fn is_players_turn(&self) -> bool {
        self.attempt.to_move() == Some(self.solver())
    }
}
