//! The desk: one record to step through, review, analyse and annotate.
//!
//! Its parts draw themselves and leave a [`Wish`], which is granted at the end of the pass.

mod actions;
mod commentary;
mod details;
mod graph;
mod home;
mod layout;
mod menu;
mod modes;
mod moves;
mod notes;
mod outlook;
mod retry;
mod reviewer;
mod scene;
mod tools;
mod tree;

use super::{stepping, words};
use crate::app::board::words::record_error;
use crate::app::board::{BoardView, Look, desk};
use crate::app::{Context, Go};
use crate::hex::record::{NodeId, Record, RecordError};
use crate::hex::{Cell, Color, Move};
use crate::player::{Analysis, GameId, Library, Profile};
use crate::save::Subject;
use crate::sound::Sound;
use crate::ui::{Key, Ui};
use crate::words::{Text, say};
use commentary::Commentary;
use home::Home;
use layout::Tab;
use menu::Dialog;
use modes::Mode;
use moves::Moves;
use outlook::Outlook;
use retry::Retry;
use reviewer::Reviewer;
use tools::Tool;
use tree::{Run, Tree};

const FIRST_SIZE: u8 = 11;

/// What the player asked for in this pass.
enum Wish {
    Use(Tool),
    Visit(NodeId),
    Play(Move),
    Go(Go),
}

pub struct DeskScreen {
    tree: Tree,
    home: Home,
    reviewer: Reviewer,
    outlook: Outlook,
    moves: Moves,
    view: BoardView,
    look: Look,
    tab: Tab,
    mode: Option<Mode>,
    dialog: Option<Dialog>,
    retry: Option<Retry>,
    wish: Option<Wish>,
    /// In twelfths of a circle.
    turned: u8,
    shows_connections: bool,
    /// Whether the board shows the better line in place of a mistake.
    shows_better_line: bool,
    /// Whether a wide desk has the comment's field in place of its notes.
    is_commenting: bool,
    /// Whether the arrows steer the board's cursor, as they do once the player navigates by key.
    is_steering: bool,
}

impl DeskScreen {
    /// The player's own board, as they left it.
    pub fn of_board(board: &Analysis) -> Self {
        let fresh = || Record::new(FIRST_SIZE).expect("the first size is supported");
        let record = board.record().unwrap_or_else(fresh);
        let end = record.end();
        Self { home: Home::Board, ..Self::of_record(record, end) }
    }

    /// A record whose changes are kept nowhere.
    pub fn of_record(record: Record, node: NodeId) -> Self {
        Self {
            reviewer: Reviewer::idle(&record),
            tree: Tree::new(record, node),
            home: Home::Nowhere,
            outlook: Outlook::default(),
            moves: Moves::default(),
            view: BoardView::default(),
            look: Look::PLAIN,
            tab: Tab::Engine,
            mode: None,
            dialog: None,
            retry: None,
            wish: None,
            turned: 0,
            shows_connections: false,
            shows_better_line: false,
            is_commenting: false,
            is_steering: false,
        }
    }

    /// The map of the replies to a first stone.
    pub fn of_opening(size: u8, stone: Cell) -> Option<Self> {
        let record = Record::from_moves(size, &[Move::Place(Color::Red, stone)]).ok()?;
        let end = record.end();
        let mut screen = Self::of_record(record, end);
        screen.outlook.toggle_heat();
        Some(screen)
    }

    /// An entry of the library after some move, or else a game at its end and a study at its start.
    pub fn of_library(
        id: GameId,
        after_move: Option<usize>,
        library: &Library,
        cx: &mut Context,
    ) -> Option<Self> {
        let kept = library.get(id)?;
        let refuse = |error| cx.notify(say!("import-refused"), record_error(&error));
        let record = kept.record().map_err(refuse).ok()?;
        let line = record.line_through(Record::ROOT);
        let wanted = line.into_iter().find(|&node| Some(record[node].number()) == after_move);
        let node = wanted.unwrap_or(if kept.is_study { Record::ROOT } else { record.end() });
        let is_game = !kept.is_study && record[record.end()].number() > 0;
        let mut screen = Self::of_record(record, node);
        screen.home = Home::Library { id, sgf: kept.sgf.clone() };
        screen.reviewer = Reviewer::of(screen.tree.record(), kept, is_game);
        screen.tree.is_game = is_game;
        screen.outlook.is_on = !is_game;
        screen.tab = if kept.is_study { Tab::Moves } else { Tab::Review };
        Some(screen)
    }

    /// How to come back here, as near as the main line goes.
    pub fn place(&self) -> Option<Go> {
        let number = self.tree.record()[self.tree.departure().unwrap_or(self.tree.id())].number();
        match self.home {
            Home::Board => Some(Go::AnalysisBoard),
            Home::Library { id, .. } => Some(Go::Review { game: id, after_move: Some(number) }),
            Home::Nowhere => None,
        }
    }

    /// What its changes go into.
    pub fn subject(&self) -> Option<Subject> {
        match self.home {
            Home::Board => Some(Subject::Analysis),
            // A game that is only being read just follows what another window does to it.
            Home::Library { id, .. } => self.tree.can_undo().then_some(Subject::Kept(id)),
            Home::Nowhere => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        self.look = desk::look(&profile.settings);
        self.follow_library(&profile.library);
        if let Some(retry) = &mut self.retry {
            let (record, settings) = (self.tree.record(), &profile.settings);
            if retry.show(ui, record, &mut self.reviewer, settings, cx) {
                self.retry = None;
                ui.focus(Tool::Retry.name());
            }
            return self.file_review(profile, cx);
        }
        if self.reviewer.think(cx) {
            ui.announce(self.commentary().conclusion());
        }
        self.file_review(profile, cx);
        let is_watched = self.mode.is_none() && self.shows(Tab::Engine, ui);
        self.outlook.follow(Some(self.tree.open_position()).filter(|_| is_watched), ui, cx);
        if self.mode.is_none() {
            self.keys(ui);
        }
        self.lay_out(ui, profile, cx);
        self.dialogs(ui, profile, cx);
        if let Some(wish) = self.wish.take() {
            self.grant(wish, ui, profile, cx);
        }
        if cx.incoming.is_some() {
            // Another record may be about to open over this one.
            self.rest();
        }
    }

    fn keys(&mut self, ui: &mut Ui) {
        ui.take_key(|key| {
            self.is_steering |=
                matches!(key, Key::Up | Key::Down | Key::Tab | Key::Enter | Key::Space);
            None::<()>
        });
        self.is_steering &= ui.using_keyboard();
        let (index, last) = (self.tree.index(), self.tree.last());
        let tool = |key| Tool::of_key(key).filter(|&tool| self.is_ready(tool));
        let fork = |key| match key {
            Key::Char('[') => self.tree.alternative(-1),
            Key::Char(']') => self.tree.alternative(1),
            _ => None,
        };
        self.wish =
            ui.take_key(|key| tool(key).map(Wish::Use).or_else(|| fork(key).map(Wish::Visit)));
        if let Some(index) = stepping::step_key(ui, index, last, !self.is_steering) {
            self.wish = Some(Wish::Visit(self.tree.at(index)));
        }
    }

    fn grant(&mut self, wish: Wish, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        match wish {
            Wish::Use(tool) => self.apply(tool, ui, profile, cx),
            Wish::Visit(node) => self.visit(node, ui),
            Wish::Play(step) => self.play(step, ui, profile, cx),
            Wish::Go(place) => self.leave_for(place, cx),
        }
    }

    fn visit(&mut self, node: NodeId, ui: &mut Ui) {
        self.tree.visit(node);
        self.arrive(ui);
    }

    fn play(&mut self, step: Move, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        cx.play(Sound::Stone);
        match self.tree.continuation(&step) {
            Some(known) => self.tree.visit(known),
            None => self.edit(None, profile, cx, |tree| tree.play(step)),
        }
        self.arrive(ui);
    }

    /// Follows a change of place.
    fn arrive(&mut self, ui: &mut Ui) {
        self.shows_better_line = false;
        self.note().announce(ui);
    }

    /// Makes a change that can be undone, and saves it.
    fn edit(
        &mut self,
        run: Option<Run>,
        profile: &mut Profile,
        cx: &mut Context,
        change: impl FnOnce(&mut Tree) -> Result<(), RecordError>,
    ) {
        match self.tree.edit(run, change) {
            Ok(()) => self.keep(profile, cx),
            Err(error) => cx.notify(say!("analysis-not-kept"), record_error(&error)),
        }
    }

    fn leave_for(&mut self, place: Go, cx: &mut Context) {
        self.rest();
        cx.go(place);
    }

    /// Frees the thinkers. They carry on when this screen shows again.
    fn rest(&mut self) {
        self.outlook.rest();
        self.reviewer.rest();
    }

    fn commentary(&self) -> Commentary<'_> {
        Commentary { record: self.tree.record(), review: &self.reviewer.review, look: self.look }
    }

    /// The review's turn for the place on show; `None` in a variation.
    fn turn(&self) -> Option<usize> {
        let last_move = self.tree.last_move();
        let turns = self.reviewer.review.turns();
        turns.iter().position(|turn| turn.node == last_move).filter(|_| self.tree.is_on_main_line())
    }

    /// The turn, if the move on show was a mistake.
    fn mistaken_turn(&self) -> Option<usize> {
        let turns = self.reviewer.review.turns();
        self.turn().filter(|&at| turns[at].node == self.tree.id() && turns[at].mistake.is_some())
    }

    fn headline(&self) -> Text {
        words::headline(self.tree.node(), self.look)
    }
}
