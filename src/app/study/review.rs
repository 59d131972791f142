//! The review screen: step through a game under its win-chance graph, and retry its mistakes.

mod commentary;
mod graph;
mod retry;

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::stepping;
use crate::app::board::desk::{self, Desk};
use crate::app::board::words::record_error;
use crate::app::board::{Accept, BoardView, Scene, Sign};
use crate::app::{Context, Go, Task, Update};
use crate::hex::record::{NodeId, Record, RecordError};
use crate::hex::study::review::{Mistake, Progress, Reason, Review, Turn};
use crate::hex::{Cell, Move};
use crate::player::settings::Settings;
use crate::player::{GameId, Kept, Library};
use crate::think::FinishReview;
use crate::ui::{Button, Icon, Key, Layout, Rect, Theme, Tint, Ui, metric, space};
use crate::words::{Text, say};
use commentary::Commentary;
use retry::Retry;

const PANEL: RangeInclusive<f32> = 280.0..=420.0;
/// The graph's share of the room above the buttons.
const GRAPH_SHARE: f32 = 0.36;
/// How strongly the cells that a reason speaks of are tinted.
const SHADE: f32 = 0.5;

pub struct ReviewScreen {
    game: GameId,
    /// What `record` was read from.
    sgf: Rc<str>,
    record: Record,
    review: Review,
    index: usize,
    task: Option<Task<Progress>>,
    stopped: bool,
    /// Whether the board shows the better line in place of the mistake.
    showing_line: bool,
    retry: Option<Retry>,
    view: BoardView,
}

impl ReviewScreen {
    /// Opens a game of the library after some move, or else at its end.
    pub fn open(
        game: GameId,
        after_move: Option<usize>,
        library: &Library,
        cx: &mut Context,
    ) -> Option<Self> {
        let mut screen = Self::new(game, library.get(game)?)
            .map_err(|error| cx.notify(say!("import-refused"), record_error(&error)))
            .ok()?;
        let is_wanted = |turn: &Turn| Some(screen.record[turn.node].number()) == after_move;
        screen.index = screen.review.turns().iter().position(is_wanted).unwrap_or(screen.index);
        Some(screen)
    }

    fn new(id: GameId, game: &Kept) -> Result<Self, RecordError> {
        let record = game.record()?;
        let review = Review::new(&record, game.swap_rule);
        Ok(Self {
            game: id,
            sgf: Rc::clone(&game.sgf),
            index: review.turns().len() - 1,
            record,
            review,
            task: None,
            stopped: false,
            showing_line: false,
            retry: None,
            view: BoardView::default(),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, library: &Library, cx: &mut Context) {
        self.follow_library(library);
        self.think(ui, settings, cx);

        if let Some(retry) = &mut self.retry {
            if retry.show(ui, &self.record, &self.review, settings, cx) {
                self.retry = None;
                ui.focus(say!("board-try-again"));
            }
            return;
        }
        let Desk { header, board, mut panel } = Desk::new(ui, PANEL);
        self.header(ui, header, library, cx);
        self.keys(ui, settings);
        let scene = self.scene(ui, settings);
        self.view.show(ui, board, &scene, Accept::Nothing);

        let (actions, steps) = (desk::bar(&mut panel), desk::bar(&mut panel));
        let share = if self.turn().position.board().suits_engine() { GRAPH_SHARE } else { 0.0 };
        self.graph(ui, panel.cut_top((share * panel.h).max(metric::TOUCH)), settings);
        panel.cut_top(space::S);
        self.commentary(settings).note().show(ui, panel, ("note", self.index));
        if let Some(index) = stepping::stepper(ui, steps, self.index, self.last()) {
            self.go(index, ui, settings);
        }
        self.actions(ui, actions, settings, cx);
    }

    /// Takes up what the analysis board has added. The verdicts stay if the main line has.
    fn follow_library(&mut self, library: &Library) {
        let revised = library.get(self.game).filter(|game| !Rc::ptr_eq(&game.sgf, &self.sgf));
        let Some(Ok(mut fresh)) = revised.map(|game| Self::new(self.game, game)) else { return };
        fresh.index = self.index.min(fresh.last());
        let steps = |screen: &Self| -> Vec<_> {
            screen.review.turns().iter().map(|turn| turn.step.clone()).collect()
        };
        if steps(self) == steps(&fresh) {
            fresh.review.catch_up(self.review.progress_since(0));
        }
        *self = fresh;
    }

    fn think(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        while let Some(update) = self.task.as_ref().and_then(Task::poll) {
            if matches!(update, Update::Done(_)) {
                self.task = None;
            }
            let (Update::Interim(found) | Update::Done(found)) = update;
            self.review.catch_up(found);
            if self.task.is_none() && self.review.is_complete() {
                let [red, blue] = self.commentary(settings).tally();
                ui.announce(Text::sentences([say!("review-complete"), red, blue]));
            }
        }
        if cx.incoming.is_some() {
            // Another record is about to open over this one, and will want the thinker.
            self.task = None;
        } else if self.task.is_none() && !self.stopped && self.has_work_left() {
            self.task = Some(cx.think(FinishReview(self.review.clone())));
        }
    }

    fn header(&mut self, ui: &mut Ui, bar: Rect, library: &Library, cx: &mut Context) {
        let [analyse, export] = ui.header(bar, say!("review"));
        let symbol = |icon, label| Button::symbol(icon, label).quiet();
        if ui.button(analyse, symbol(Icon::SEARCH, say!("board-analyse"))) {
            // The review carries on when this screen shows again.
            self.task = None;
            let home = library.get(self.game).map(|_| self.game);
            cx.go(Go::Analysis {
                record: self.record.clone().into(),
                node: self.node(),
                game: home,
            });
        }
        if ui.button(export, symbol(Icon::EXPORT, say!("export"))) {
            cx.go(Go::Share { record: self.record.clone().into(), node: self.node() });
        }
    }

    fn keys(&mut self, ui: &mut Ui, settings: &Settings) {
        let stepped = stepping::step_key(ui, self.index, self.last(), true);
        let jumped = ui.key(Key::Char('m')).then(|| self.next_mistake()).flatten();
        if let Some(index) = stepped.or(jumped) {
            self.go(index, ui, settings);
            ui.focus(say!("review-graph"));
        }
    }

    fn scene(&self, ui: &Ui, settings: &Settings) -> Scene {
        let turn = self.turn();
        let Some((mistake, before)) = turn.mistake.as_ref().zip(self.turn_before()) else {
            return stepping::scene_at(&self.record, turn.node, settings);
        };
        let line = before.verdict.as_ref().map_or(&[][..], |verdict| &verdict.line);
        let mover = before.position.to_move();
        if let Some(mover) = mover.filter(|_| self.showing_line) {
            let mut scene =
                desk::scene(&before.position, before.step.as_ref(), desk::look(settings));
            scene.line(mover, line);
            for (number, &cell) in (1_usize..).zip(line) {
                scene.at(cell).spoken = Some(say!("review-cell-in-line", number));
            }
            return scene;
        }
        let mut scene = stepping::scene_at(&self.record, turn.node, settings);
        shade(&mut scene, mistake, &ui.theme);
        if let Some(Move::Place(_, played)) = turn.step {
            scene.at(played).sign = Some(Sign::Bad);
        }
        if let Some(&better) = line.first() {
            (scene.at(better).ghost, scene.at(better).sign) = (mover, Some(Sign::Good));
        }
        scene
    }

    fn graph(&mut self, ui: &mut Ui, mut rect: Rect, settings: &Settings) {
        let mut toggle = None;
        if self.has_work_left() {
            toggle = Some(rect.cut_right(metric::TOUCH).centered(metric::TOUCH, metric::TOUCH));
            rect.cut_right(space::XS);
        }
        if let Some(index) = graph::show(ui, rect, &self.review, self.index, desk::look(settings)) {
            self.go(index, ui, settings);
        }
        if toggle.is_some_and(|rect| graph::progress_button(ui, rect, &self.review, self.stopped)) {
            self.stopped = !self.stopped;
            self.task = None;
        }
    }

    /// Every button keeps its place, since a verdict may arrive while a finger is on its way.
    fn actions(&mut self, ui: &mut Ui, bar: Rect, settings: &Settings, cx: &mut Context) {
        let [play, retry, line, onward] = bar.columns(space::XS);
        if stepping::offer_game(ui, play, &self.record, self.node(), cx) {
            self.task = None;
        }
        let at_mistake = self.turn().mistake.is_some();
        let try_again = Button::tool(Icon::REFRESH, say!("board-try-again")).primary();
        if ui.button(retry, try_again.enabled(at_mistake)) {
            self.retry = Some(Retry::new(&self.commentary(settings), ui));
        }
        let show_line =
            Button::tool(Icon::HINT, say!("review-better-line")).selected(self.showing_line);
        let has_line = at_mistake && self.better_move().is_some();
        self.showing_line ^= ui.button(line, show_line.enabled(has_line));

        let next = self.next_mistake();
        let seek = Button::tool(Icon::FLAG, say!("review-next-mistake")).enabled(next.is_some());
        let pressed = ui.button(onward, if at_mistake { seek } else { seek.primary() });
        if let Some(next) = next.filter(|_| pressed) {
            self.go(next, ui, settings);
        }
    }

    fn go(&mut self, index: usize, ui: &mut Ui, settings: &Settings) {
        (self.index, self.showing_line) = (index, false);
        self.commentary(settings).note().announce(ui);
    }

    /// The first mistake after this move, going round to the start.
    fn next_mistake(&self) -> Option<usize> {
        let mut others = (self.index + 1..=self.last()).chain(0..self.index);
        others.find(|&index| self.review.turns()[index].mistake.is_some())
    }

    fn better_move(&self) -> Option<Cell> {
        self.turn_before()?.verdict.as_ref()?.line.first().copied()
    }

    fn commentary(&self, settings: &Settings) -> Commentary<'_> {
        let Self { record, review, index, .. } = self;
        Commentary { record, review, index: *index, look: desk::look(settings) }
    }

    fn has_work_left(&self) -> bool {
        self.turn().position.board().suits_engine() && !self.review.is_complete()
    }

    fn turn(&self) -> &Turn {
        &self.review.turns()[self.index]
    }

    fn turn_before(&self) -> Option<&Turn> {
        self.review.turns().get(self.index.checked_sub(1)?)
    }

    fn node(&self) -> NodeId {
        self.turn().node
    }

    fn last(&self) -> usize {
        self.review.turns().len() - 1
    }
}

/// Tints the cells that a mistake's reason speaks of.
fn shade(scene: &mut Scene, mistake: &Mistake, theme: &Theme) {
    for &cell in mistake.reason.iter().flat_map(Reason::cells) {
        scene.at(cell).heat = Some(theme.accent.alpha(SHADE));
        scene.at(cell).spoken = Some(say!("review-cell-shaded"));
    }
}
