//! The screen on which a puzzle is played out.

use std::ops::RangeInclusive;

use crate::app::board::desk::{self, Desk};
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::{BoardView, Look, Scene, Sign, Wire, edge_names, stone_color};
use crate::app::{Context, Data, Go, Task};
use crate::date::Date;
use crate::hex::engine::Analysis;
use crate::hex::engine::connections::{End, Link};
use crate::hex::record::Record;
use crate::hex::study::puzzle::{Attempt, Puzzle, Status};
use crate::hex::{Cell, Color, Move};
use crate::sound::Sound;
use crate::think::Analyze;
use crate::ui::{Button, Icon, Key, Layout, Rect, Theme, Tint, Ui, space};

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

    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let look = desk::look(data);
        self.answer(ui, look, cx);
        if self.hint.as_mut().is_some_and(Answer::poll) {
            self.point_at_hint(ui);
        }
        let Desk { header, board, mut panel } = Desk::new(ui, PANEL);
        let [] = ui.header(header, &self.title());
        let accept = desk::accept(ui, data, Some(self.solver()).filter(|_| self.is_players_turn()));
        let scene = self.scene(&ui.theme, look);
        let placed = self.view.show(ui, board, &scene, accept);

        let bar = desk::bar(&mut panel);
        self.note(look).show(ui, panel, "note");
        if let Some(cell) = self.buttons(ui, bar, data, cx).or(placed) {
            self.play(cell, ui, data, cx);
        }
    }

    fn title(&self) -> String {
        let puzzle = self.attempt.puzzle();
        let before = Puzzle::of_grade(puzzle.grade).take_while(|other| other.id() != puzzle.id());
        match self.daily {
            Some(_) => "Daily Hex puzzle".into(),
            None => format!("{} {}", puzzle.grade.name(), before.count() + 1),
        }
    }

    /// Returns the previewed cell, if the player confirms it.
    fn buttons(&mut self, ui: &mut Ui, bar: Rect, data: &Data, cx: &mut Context) -> Option<Cell> {
        let [left, right] = bar.columns(space::S);
        if matches!(self.attempt.status(), Status::Solved(_)) {
            self.after_solving(ui, [left, right], data, cx);
            return None;
        }
        let is_lost = self.attempt.is_lost();
        if is_lost {
            if ui.button(left, Button::new("Try again").icon(Icon::UNDO).primary())
                || ui.key(Key::Undo)
            {
                self.attempt.take_back();
                self.resume(ui, data);
            }
        } else {
            let restart = Button::new("Restart").icon(Icon::REFRESH);
            if ui.button(left, restart.enabled(!self.attempt.path().is_empty())) {
                self.attempt = Attempt::new(self.attempt.puzzle());
                self.resume(ui, data);
            }
        }
        // Hint shares its place with "Place here", since it is off just after a move and a second
        // tap then does no harm.
        let can_hint = self.is_players_turn() && !is_lost;
        let mut wants_hint = ui.key(Key::Char('h')) && can_hint;
        let pending = self.view.pending();
        let place = Button::new("Place here");
        let placed =
            pending.filter(|_| ui.button(right, if is_lost { place } else { place.primary() }));
        if pending.is_none() {
            wants_hint |= ui.button(right, Button::new("Hint").icon(Icon::HINT).enabled(can_hint));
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
        data: &Data,
        cx: &mut Context,
    ) {
        let puzzle = self.attempt.puzzle();
        if ui.button(left, Button::new("Analyse").icon(Icon::SEARCH)) {
            let cells = puzzle.moves.iter().chain(self.attempt.path());
            let colors = Color::BOTH.into_iter().cycle();
            let moves: Vec<_> =
                colors.zip(cells).map(|(color, &cell)| Move::Place(color, cell)).collect();
            let record =
                Record::from_moves(puzzle.board.size(), &moves).expect("these were played");
            let start = record.line_through(Record::ROOT)[puzzle.moves.len()];
            cx.go(Go::Analysis { record: record.into(), node: start, game: None });
        }
        let next = data.puzzles.next(puzzle.grade, Some(puzzle)).filter(|_| self.daily.is_none());
        if ui.button(
            right,
            Button::new(if next.is_some() { "Next puzzle" } else { "Done" }).primary(),
        ) {
            match next {
                Some(next) => {
                    *self = Self::new(next, None);
                    self.resume(ui, data);
                }
                None => cx.back(),
            }
        }
    }

    /// Hands the board back to the player.
    fn resume(&mut self, ui: &mut Ui, data: &Data) {
        (self.reply, self.hint) = (None, None);
        ui.focus("Hex board");
        self.note(desk::look(data)).announce(ui);
    }

    fn play(&mut self, cell: Cell, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let was_lost = self.attempt.is_lost();
        if self.attempt.play(cell).is_err() {
            return;
        }
        cx.play(Sound::Stone);
        self.hint = None;
        self.reply = Answer::find(self.attempt.known_reply(), &self.attempt, cx);
        self.replies_at = ui.now + PAUSE;
        match self.attempt.status() {
            Status::Solved(_) => self.celebrate(ui, data, cx),
            Status::Lost(_) if !was_lost => self.slip(ui, cx),
            _ => {}
        }
        self.note(desk::look(data)).announce(ui);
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
        ui.focus("Try again");
    }

    fn celebrate(&self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let (progress, id) = (&mut data.puzzles, self.attempt.puzzle().id());
        progress.solved.insert(id);
        progress.flawless.extend(self.flawless.then_some(id));
        if let Some(day) = self.daily {
            progress.solve_daily(day);
        }
        cx.save();
        cx.play(Sound::Win);
        ui.focus(if self.daily.is_some() { "Done" } else { "Next puzzle" });
    }

    fn point_at_hint(&mut self, ui: &mut Ui) {
        if let Some(Answer::Known(cell, _)) = self.hint {
            self.view.point_at(cell);
            ui.announce(format!("Hint: {cell}"));
        }
    }

    fn note(&self, look: Look) -> Note {
        let (title, text) = self.words(look);
        let tag = match self.attempt.status() {
            Status::Solved(_) if self.flawless => Some(Tag::new("Flawless", Tone::Good)),
            Status::Lost(_) => Some(Tag::new("Certain", Tone::Bad)),
            _ => None,
        };
        Note { title, tag, paragraphs: vec![text] }
    }

    fn words(&self, look: Look) -> (String, String) {
        let [you, other] = [self.solver(), self.solver().opponent()].map(|color| look.name(color));
        let path = self.attempt.path();
        let answered = match path.last().filter(|_| path.len().is_multiple_of(2)) {
            Some(cell) => format!("{other} answers {cell}."),
            None => format!("{other} is replying…"),
        };
        let is_waiting = self.reply.is_some();
        match self.attempt.status() {
            Status::Solved(links) if links.is_empty() => {
                ("Solved".into(), format!("{you} has joined both edges."))
            }
            Status::Solved(_) => {
                ("Solved".into(), format!("{other} cannot cut any of the shaded links."))
            }
            Status::Lost(culprit) => {
                let text = match self.attempt.to_move() {
                    None => format!("{other} has joined both edges."),
                    Some(_) if is_waiting => answered,
                    Some(_) if self.attempt.refutation().is_empty() => {
                        format!("{answered} Try again, or play on to see why.")
                    }
                    Some(_) => format!("{answered} {you} cannot cut any of the shaded links."),
                };
                (culprit.map_or("The win is gone".into(), |cell| format!("{cell} loses")), text)
            }
            _ if path.is_empty() => {
                let [near, far] = edge_names(self.solver());
                (
                    format!("{you} to play and win"),
                    format!("{other} threatens to connect. Join {near} and {far}."),
                )
            }
            Status::Winning if is_waiting => ("Right".into(), answered),
            Status::Winning => ("Still winning".into(), format!("{answered} Keep going.")),
            Status::Unclear if is_waiting => ("Let's see".into(), answered),
            Status::Unclear => {
                ("Too close to call".into(), format!("{answered} Play on to settle it."))
            }
        }
    }

    fn scene(&self, theme: &Theme, look: Look) -> Scene {
        let (puzzle, path) = (self.attempt.puzzle(), self.attempt.path());
        let mut scene = Scene::new(&self.attempt.board(), look);
        scene.number(path.iter().copied().map(Some));
        scene.last = path.last().or(puzzle.moves.last()).copied();
        match self.attempt.status() {
            Status::Solved(links) => draw_links(&mut scene, links, theme),
            &Status::Lost(culprit) => {
                culprit.into_iter().for_each(|cell| scene.at(cell).sign = Some(Sign::Bad));
                draw_links(&mut scene, self.attempt.refutation(), theme);
            }
            Status::Winning | Status::Unclear => {}
        }
        if let Some(Answer::Known(cell, _)) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        scene
    }

    fn solver(&self) -> Color {
        self.attempt.puzzle().solver()
    }

    fn is_players_turn(&self) -> bool {
        self.attempt.to_move() == Some(self.solver())
    }
}

/// Shades each link's cells, and draws a line along each bridge.
fn draw_links(scene: &mut Scene, links: &[Link], theme: &Theme) {
    const WIDTH: f32 = 0.18;
    for link in links {
        let color = stone_color(theme, scene.look, link.color);
        let paint = if scene.look.monochrome { theme.board.ink } else { color };
        for &cell in &link.carrier {
            scene.at(cell).heat = Some(paint.alpha(0.35));
            scene.at(cell).spoken = Some(format!("shaded, links {}", link.from));
        }
        if let End::Stone(to) = link.to {
            scene.wires.push(Wire { from: link.from, to, paint, width: WIDTH });
        }
    }
}
