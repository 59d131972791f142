//! The screen on which a puzzle is played out.

mod buttons;
mod present;

use std::ops::RangeInclusive;

pub use present::draw_links;

use crate::app::board::desk::{self, Desk};
use crate::app::board::{BoardView, Look};
use crate::app::{Context, Series, Task, handout};
use crate::hex::study::puzzle::{Attempt, Problem, Puzzle, Status};
use crate::hex::{Cell, Color};
use crate::player::Puzzles;
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::think::{Advice, Tutor};
use crate::ui::{Button, Icon, Ui};
use crate::words::say;

/// The opponent waits this long, so that the two stones are seen one after the other.
const PAUSE: f64 = 0.45;

pub struct PuzzleScreen {
    attempt: Attempt,
    /// The id under which progress is kept, and what follows; `None` for a position from a link.
    pub(in crate::app) entry: Option<(u32, Series)>,
    /// `None` unless it is one of the shipped puzzles.
    puzzle: Option<&'static Puzzle>,
    /// The player's rating before this puzzle.
    rating_before: u16,
    /// Whether this visit has earned a star.
    starred: bool,
    reply: Option<Answer>,
    replies_at: f64,
    hint: Option<Answer>,
    view: BoardView,
}

/// A move from the solution or from the engine.
enum Answer {
    Awaited(Task<Advice>),
    Known(Advice),
}

impl Answer {
    fn find(attempt: &Attempt, cx: &mut Context) -> Option<Self> {
        let job = Tutor { board: attempt.board(), to_move: attempt.to_move()? };
        Some(match attempt.scripted() {
            Some(cell) => Self::Known(Advice { cell, winner: None }),
            None => Self::Awaited(cx.think(job)),
        })
    }

    /// True in the pass in which the engine's answer arrives.
    fn poll(&mut self) -> bool {
        let Self::Awaited(task) = self else { return false };
        task.finished().map(|advice| *self = Self::Known(advice)).is_some()
    }
}

impl PuzzleScreen {
    pub(super) const PANEL: RangeInclusive<f32> = 168.0..=176.0;

    /// A shipped puzzle or one of the player's own; `None` if there is none with this id.
    pub fn open(id: u32, series: Series, progress: &Puzzles) -> Option<Self> {
        let puzzle = Puzzle::with_id(id);
        let own = || progress.own.get(&id).map(|&problem| Attempt::new(problem, &[], &[]));
        let screen = Self::of(puzzle.map(Puzzle::attempt).or_else(own)?);
        let rating_before = progress.rating.value;
        Some(Self { entry: Some((id, series)), puzzle, rating_before, ..screen })
    }

    /// A position that the solver has just proven.
    pub(super) fn checked(problem: Problem) -> Self {
        Self::of(Attempt::new(problem, &[], &[]))
    }

    fn of(attempt: Attempt) -> Self {
        Self {
            attempt,
            entry: None,
            puzzle: None,
            rating_before: 0,
            starred: false,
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
        self.answer(ui, look, progress, cx);
        if self.hint.as_mut().is_some_and(Answer::poll) {
            self.point_at_hint(ui);
        }
        let Desk { header, board, mut panel } = Desk::new(ui, Self::PANEL);
        let [link] = ui.header(header, self.title());
        if ui.button(link, Button::symbol(Icon::LINK, say!("handout-puzzle")).quiet()) {
            match self.puzzle {
                Some(puzzle) => handout::copy_puzzle(puzzle, cx),
                None => handout::copy_problem(self.attempt.problem(), cx),
            }
        }
        let accept =
            desk::accept(ui, settings, Some(self.solver()).filter(|_| self.is_players_turn()));
        let scene = self.scene(&ui.theme, look);
        let placed = self.view.show(ui, board, &scene, accept);

        let bar = desk::bar(&mut panel);
        self.note(look, progress).show(ui, panel, "note");
        if let Some(cell) = self.buttons(ui, bar, look, progress, cx).or(placed) {
            self.play(cell, ui, look, progress, cx);
        }
    }

    /// Hands the board back to the player.
    fn resume(&mut self, ui: &mut Ui, look: Look, progress: &Puzzles) {
        (self.reply, self.hint) = (None, None);
        BoardView::focus(ui);
        self.note(look, progress).announce(ui);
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
        self.reply = Answer::find(&self.attempt, cx);
        self.replies_at = ui.now + PAUSE;
        match self.attempt.status() {
            Status::Solved(_) => self.celebrate(ui, progress, cx),
            Status::Lost(_) if !was_lost => self.slip(ui, progress, cx),
            _ => {}
        }
        self.note(look, progress).announce(ui);
    }

    /// Plays the opponent's stone once it is known and due.
    fn answer(&mut self, ui: &mut Ui, look: Look, progress: &mut Puzzles, cx: &mut Context) {
        self.reply.as_mut().map(Answer::poll);
        let Some(Answer::Known(Advice { cell, winner })) = self.reply else { return };
        if !ui.reached(self.replies_at) {
            return;
        }
        self.reply = None;
        let was_lost = self.attempt.is_lost();
        self.attempt.reply(cell, winner).expect("the reply was found for this position");
        cx.play(Sound::Stone);
        if !was_lost && self.attempt.is_lost() {
            self.slip(ui, progress, cx);
        }
        self.note(look, progress).announce(ui);
    }

    fn slip(&self, ui: &mut Ui, progress: &mut Puzzles, cx: &mut Context) {
        self.miss(progress, cx);
        cx.play(Sound::Refuse);
        ui.focus(say!("board-try-again"));
    }

    /// Stored at once, so that leaving the puzzle does not bring its star back.
    fn miss(&self, progress: &mut Puzzles, cx: &mut Context) {
        if let Some((id, _)) = self.entry {
            progress.miss(id, self.puzzle.map(|puzzle| puzzle.rating), cx.today);
            cx.save();
        }
    }

    fn celebrate(&mut self, ui: &mut Ui, progress: &mut Puzzles, cx: &mut Context) {
        if let Some((id, series)) = self.entry {
            let had_star = progress.flawless.contains(&id);
            progress.solve(id, self.puzzle.map(|puzzle| puzzle.rating), cx.today);
            self.starred = !had_star && progress.flawless.contains(&id);
            if let Series::Daily(day) = series {
                progress.solve_daily(id, day);
            }
            cx.save();
        }
        cx.play(Sound::Win);
        ui.focus(self.onward(progress, cx).0);
    }

    fn point_at_hint(&mut self, ui: &mut Ui) {
        if let Some(Answer::Known(Advice { cell, .. })) = self.hint {
            self.view.point_at(cell);
            ui.announce(say!("board-hint-at", cell));
        }
    }

    const fn solver(&self) -> Color {
        self.attempt.problem().to_move
    }

    fn is_players_turn(&self) -> bool {
        self.attempt.to_move() == Some(self.solver())
    }
}
