//! A finished game beside par, move by move, with the placement where it went wrong.

use super::hand::Hand;
use super::hud::{self, TOOLS_HEIGHT};
use super::places::Places;
use super::scenery::Scenery;
use super::stage::Stage;
use super::timeline::Timeline;
use super::view::Marks;
use super::world::{self, Palette};
use super::{tray, words};
use crate::app::{Context, Task};
use crate::player::stack::{Kind, Progress};
use crate::stack::hint::Move;
use crate::stack::review::{self, Transcript};
use crate::stack::run::{Mode, Run, Status};
use crate::stack::{Board, line};
use crate::think::FindTurningPoint;
use crate::ui::{Button, Icon, Key, Layout, Rect, Ui, Vec2, metric, space};
use crate::words::{Text, say};

/// How long each position is shown at rest while the game plays itself.
const PAUSE: f64 = 0.9;

pub struct Replay {
    /// Every position of the player's game, with the move that led to it last in its `moves`.
    /// Only the first is there if the game was saved without its moves.
    played: Vec<Run>,
    par: Vec<Run>,
    shows_par: bool,
    /// How many moves of the shown line have been made.
    step: usize,
    stage: Stage,
    /// While it plays itself, when the next move is due.
    due: Option<f64>,
    search: Option<Task<Option<(usize, String)>>>,
    /// The moves before the one that went wrong, and a better one.
    turning_point: Option<(usize, Move)>,
    /// Whether the player has yet to touch anything, so that the search's answer may move the board.
    is_untouched: bool,
}

impl Replay {
    pub fn new(run: &Run, cx: &mut Context) -> Self {
        let transcript = Transcript::of(run);
        let played = positions(run, if transcript.is_some() { &run.moves } else { &[] });
        Self {
            shows_par: transcript.is_none(),
            step: played.len() - 1,
            stage: Stage::new(&played[played.len() - 1].board),
            played,
            par: positions(run, &review::par_line(run)),
            due: None,
            search: transcript.map(|transcript| cx.think(FindTurningPoint(transcript))),
            turning_point: None,
            is_untouched: true,
        }
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.played[0])
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        self.hear_search(ui);
        self.stage.advance(ui, cx);
        let places = Places::new(ui, &self.par[0], TOOLS_HEIGHT + space::S + metric::TOUCH);
        let (field, mode) = (&places.field, self.par[0].mode);
        Scenery::backdrop(ui, Palette::of(ui, world::setting(mode)), &places.busy());
        let [] = ui.header(places.header, Text::facts([say!("stack-review"), words::title(mode)]));

        let mut run = self.line()[self.step].clone();
        run.hint = self.marked().filter(|_| self.stage.is_at_rest());
        let targets = hud::standing(ui, &places, &run, &self.stage, 0);
        hud::note(ui, places.note, self.note(), self.is_at_turning_point());
        ui.describe(field.board, stacks(&run.board));
        ui.describe(field.tray, words::tray(&run.tray));
        let (hand, plain) = (Hand::default(), Marks::default());
        self.stage.draw(ui, field.grid, &run.board, &plain);
        tray::draw(ui, field, &run, &hand, f64::NEG_INFINITY);
        hand.marks(&run).draw_over_piles(ui, field.grid, &run.board);
        self.stage.draw_sparks(ui, field.grid, |color| targets[color as usize]);

        let slots = field.slots().map(|slot| field.grid.place(slot.center()));
        self.play_on(ui, slots);
        if self.controls(ui, places.tools, slots) {
            let hint = self.marked().filter(|_| self.is_at_turning_point());
            progress.begin(Run { hint, ..self.played[self.step].clone() });
            cx.save();
            cx.back();
        }
    }

    fn line(&self) -> &[Run] {
        if self.shows_par { &self.par } else { &self.played }
    }

    fn is_at_turning_point(&self) -> bool {
        !self.shows_par && self.turning_point.is_some_and(|(step, _)| step == self.step)
    }

    /// The better move at the turning point, and elsewhere the move that came next.
    fn marked(&self) -> Option<Move> {
        let better = self.turning_point.filter(|_| self.is_at_turning_point());
        better.map(|(_, better)| better).or(self.next_move())
    }

    fn next_move(&self) -> Option<Move> {
        self.line().get(self.step + 1)?.moves.last().copied()
    }

    fn note(&self) -> Text {
        let (step, steps) = (self.step, self.line().len() - 1);
        let last = &self.played[self.played.len() - 1];
        if self.is_at_turning_point() {
            let is_lost = last.status() != Status::Won && !matches!(last.mode, Mode::Daily { .. });
            say!("stack-turning-point", step = step + 1, lost = is_lost)
        } else if self.search.is_some() && self.is_untouched {
            say!("stack-searching")
        } else {
            say!("stack-replay-step", step, steps)
        }
    }

    fn hear_search(&mut self, ui: &mut Ui) {
        let Some(found) = self.search.as_ref().and_then(Task::finished) else { return };
        let board = &self.par[0].board;
        self.turning_point =
            found.and_then(|(step, text)| Some((step, line::read(board, &text).ok()?.pop()?)));
        self.search = None;
        if self.is_untouched {
            self.switch(ui, self.turning_point.is_none());
        }
    }

    /// Shows par from its start, or the player's game from where it went wrong.
    fn switch(&mut self, ui: &mut Ui, shows_par: bool) {
        (self.shows_par, self.due) = (shows_par, shows_par.then_some(ui.now + PAUSE));
        self.jump(ui, self.turning_point.filter(|_| !shows_par).map_or(0, |(step, _)| step));
    }

    fn jump(&mut self, ui: &mut Ui, step: usize) {
        self.step = step;
        self.stage = Stage::new(&self.line()[step].board);
        self.tell(ui);
    }

    fn forward(&mut self, ui: &mut Ui, slots: [Vec2; 3]) {
        let Some(action) = self.next_move() else { return self.due = None };
        let from = if let Move::Place { slot, .. } = action { slots[slot] } else { Vec2::ZERO };
        self.stage.play(Timeline::of_move(&self.line()[self.step], action, from, ui.now), ui.now);
        self.step += 1;
        self.tell(ui);
    }

    fn tell(&self, ui: &mut Ui) {
        let marked = self.marked().map(|action| words::marked(&self.par[0].board, action));
        ui.announce(Text::sentences([self.note()].into_iter().chain(marked)));
    }

    fn play_on(&mut self, ui: &mut Ui, slots: [Vec2; 3]) {
        let Some(due) = self.due else { return };
        if !self.stage.is_at_rest() || ui.reached(due) {
            self.due = Some(ui.now + PAUSE);
            if self.stage.is_at_rest() {
                self.forward(ui, slots);
                ui.animate();
            }
        }
    }

    /// True when the player wants to play on from the position shown.
    fn controls(&mut self, ui: &mut Ui, mut rect: Rect, slots: [Vec2; 3]) -> bool {
        let (tabs, lines) =
            (rect.cut_top(metric::TOUCH), [say!("stack-your-game"), say!("stack-par-game")]);
        if let Some(tab) = ui.choice(tabs, say!("stack-show"), &lines, Some(self.shows_par.into()))
        {
            self.is_untouched = false;
            self.switch(ui, tab == 1);
        }
        rect.cut_top(space::S);
        let resume = rect.cut_right((0.42 * rect.w).min(rect.w - 3.0 * (metric::TOUCH + space::S)));
        rect.cut_right(space::S);
        let [back, play, next] = rect.columns(space::S);
        let (has_next, is_playing) = (self.next_move().is_some(), self.due.is_some());
        let mut press = |rect, button, enabled, key| {
            hud::button_on_scenery(ui, rect, button, enabled) || enabled && ui.key(key)
        };
        let go_back = press(
            back,
            Button::symbol(Icon::PREVIOUS, say!("stack-move-before")),
            self.step > 0,
            Key::Left,
        );
        let watch =
            Button::symbol(if is_playing { Icon::PAUSE } else { Icon::PLAY }, say!("stack-watch"))
                .selected(is_playing);
        let toggle = press(play, watch, self.line().len() > 1, Key::Space);
        let go_on =
            press(next, Button::symbol(Icon::NEXT, say!("stack-move-after")), has_next, Key::Right);
        if go_back || go_on || toggle {
            (self.is_untouched, self.due) = (false, (toggle && !is_playing).then_some(ui.now));
            ui.animate();
        }
        if go_back {
            self.jump(ui, self.step - 1);
        } else if go_on {
            self.forward(ui, slots);
        } else if toggle && !is_playing && !has_next {
            self.jump(ui, 0);
        }
        let can_resume = !self.shows_par && has_next;
        hud::button_on_scenery(
            ui,
            resume,
            Button::new(say!("stack-play-from-here")).primary(),
            can_resume,
        )
    }
}

/// The start of a game, and the position after each of some moves.
fn positions(run: &Run, moves: &[Move]) -> Vec<Run> {
    let mut moves = moves.iter();
    // Time that was spent stays spent if the game is played on.
    let start = Run { seconds: run.seconds, ..run.retry() };
    std::iter::successors(Some(start), |run| run.replay(&[*moves.next()?])).collect()
}

fn stacks(board: &Board) -> Text {
    let cells = board.stacks().map(|(cell, _)| words::cell(board, cell));
    say!(
        "stack-replay-board",
        stacks = Text::join(cells, |first, next| say!("stack-example-stacks", first, next))
    )
}
