//! The analysis board: a game tree to wander through and change, with the engine looking on.

mod menu;
mod outlook;
mod setup;
mod tree;

use std::ops::RangeInclusive;

use super::words::{self, Who};
use super::{openings, stepping};
use crate::app::board::desk::{self, Desk};
use crate::app::board::note::{self, Tag, Tone};
use crate::app::board::words::{no_engine, not_kept, step};
use crate::app::board::{Accept, BoardView, Scene, Sign};
use crate::app::{Context, Go};
use crate::hex::record::{NodeId, Record, RecordError};
use crate::hex::{Cell, Color, Move};
use crate::player::settings::Settings;
use crate::player::{Analysis, GameId, Library};
use crate::save::Subject;
use crate::sound::Sound;
use crate::ui::{Button, Icon, Key, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;
use menu::Dialog;
use outlook::Outlook;
use setup::Brush;
use tree::Tree;

const PANEL: RangeInclusive<f32> = 280.0..=480.0;
const FIRST_SIZE: u8 = 11;
const NARROWEST_BRANCH: f32 = 64.0;
/// More variations than this at one move are listed only in the exported file.
const MOST_BRANCHES: usize = 48;

/// Where changes are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    /// The analysis board of the home screen.
    Board,
    Library(GameId),
    Nowhere,
}

/// What the screen reads, and the two places where it may keep its changes.
pub struct Papers<'a> {
    pub settings: &'a Settings,
    pub board: &'a mut Analysis,
    pub library: &'a mut Library,
}

pub struct AnalysisScreen {
    tree: Tree,
    home: Home,
    outlook: Outlook,
    connections: bool,
    /// Set while stones are being set up.
    brush: Option<Brush>,
    /// Whether the arrows steer the board's cursor, as they do once the player navigates by key.
    steering: bool,
    dialog: Option<Dialog>,
    view: BoardView,
}

impl AnalysisScreen {
    /// The player's own board, as they left it.
    pub fn of_board(board: &Analysis) -> Self {
        let fresh = || Record::new(FIRST_SIZE).expect("the first size is supported");
        let record = board.record().unwrap_or_else(fresh);
        let end = record.end();
        Self { home: Home::Board, ..Self::of_game(record, end, None) }
    }

    /// Changes go back into the library if the game has a place there.
    pub fn of_game(record: Record, node: NodeId, place: Option<GameId>) -> Self {
        Self {
            tree: Tree::new(record, node),
            home: place.map_or(Home::Nowhere, Home::Library),
            outlook: Outlook::default(),
            connections: false,
            brush: None,
            steering: false,
            dialog: None,
            view: BoardView::default(),
        }
    }

    /// What its changes go into.
    pub const fn subject(&self) -> Option<Subject> {
        match self.home {
            Home::Board => Some(Subject::Analysis),
            Home::Library(game) => Some(Subject::Kept(game)),
            Home::Nowhere => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, papers: &mut Papers, cx: &mut Context) {
        let watched = Some(self.tree.node().position()).filter(|_| self.brush.is_none());
        self.outlook.follow(watched, ui, cx);
        let Desk { header, board, panel } = Desk::new(ui, PANEL);
        self.header(ui, header, cx);
        match self.brush {
            Some(brush) => self.set_up(ui, board, panel, brush, papers, cx),
            None => self.explore(ui, board, panel, papers, cx),
        }
        self.dialogs(ui, papers, cx);
    }

    fn header(&mut self, ui: &mut Ui, bar: Rect, cx: &mut Context) {
        let [links, export, more] = ui.header(bar, say!("analysis"));
        let overlay = Button::symbol(Icon::LINK, say!("analysis-connections")).quiet();
        let overlay = overlay.enabled(self.tree.empty_board().suits_engine());
        self.connections ^= ui.button(links, overlay.selected(self.connections));
        if ui.button(export, Button::symbol(Icon::EXPORT, say!("export")).quiet()) {
            self.outlook.rest();
            cx.go(Go::Share { record: self.tree.record().clone().into(), node: self.tree.id() });
        }
        if ui.button(more, Button::symbol(Icon::MORE, say!("analysis-more")).quiet()) {
            self.dialog = Some(Dialog::Menu);
        }
    }

    fn explore(
        &mut self,
        ui: &mut Ui,
        board: Rect,
        mut panel: Rect,
        papers: &mut Papers,
        cx: &mut Context,
    ) {
        self.keys(ui, papers.settings);
        let to_move = self.tree.node().position().to_move();
        // A stone here is taken back with one tap, so it needs no confirming.
        let accept =
            to_move.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm: false });
        let scene = self.scene(ui, papers.settings);
        let mut placed = self.view.show(ui, board, &scene, accept);

        let (actions, steps) = (desk::bar(&mut panel), desk::bar(&mut panel));
        let key = ("note", self.tree.id());
        note::card(ui, panel, key, |ui, flow| placed = self.notes(ui, flow, papers, cx).or(placed));
        if let Some((color, cell)) = to_move.zip(placed) {
            self.play(Move::Place(color, cell), ui, papers, cx);
        }
        if let Some(index) = stepping::stepper(ui, steps, self.tree.index(), self.tree.last()) {
            self.go(index, ui, papers.settings);
        }
        self.actions(ui, actions, cx);
    }

    fn keys(&mut self, ui: &mut Ui, settings: &Settings) {
        ui.take_key(|key| {
            self.steering |=
                matches!(key, Key::Up | Key::Down | Key::Tab | Key::Enter | Key::Space);
            None::<()>
        });
        self.steering &= ui.using_keyboard();
        if let Some(index) =
            stepping::step_key(ui, self.tree.index(), self.tree.last(), !self.steering)
        {
            self.go(index, ui, settings);
        }
    }

    fn scene(&self, ui: &Ui, settings: &Settings) -> Scene {
        let (record, node) = (self.tree.record(), self.tree.node());
        let mut scene = stepping::scene_at(record, self.tree.id(), settings);
        scene.connections = node.position().to_move().filter(|_| self.connections);
        self.outlook.mark(&mut scene, &ui.theme);
        for &child in node.children() {
            if let Some(&Move::Place(_, cell)) = record[child].step()
                && scene.at(cell).label.is_none()
            {
                scene.at(cell).sign = Some(Sign::Dot);
            }
        }
        scene
    }

    /// The card's content. Returns the candidate move that the player picked.
    fn notes(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        papers: &mut Papers,
        cx: &mut Context,
    ) -> Option<Cell> {
        let (node, look, style) = (self.tree.node(), desk::look(papers.settings), Style::BODY);
        let position = *node.position();
        let turn =
            position.to_move().map(|color| say!("node-to-move", color = look.variant(color)));
        let tag = turn.map(|turn| Tag(turn, Tone::Plain));
        note::title(ui, flow, &words::headline(node, look), tag.as_ref());
        match position.outcome() {
            Some(outcome) => ui.paragraph(
                flow,
                words::result(outcome, Who::holding(outcome.winner, look)),
                style,
            ),
            None => self.outlook.balance(ui, flow, look),
        }
        if let Some(comment) = words::comment(node) {
            ui.paragraph(flow, &comment, style);
        }
        let suits_engine = position.board().suits_engine();
        if !suits_engine {
            ui.paragraph(flow, no_engine(), Style::CAPTION);
        }
        self.branches(ui, flow, papers.settings);
        if let Some(cell) =
            position.swappable_stone().filter(|_| position.to_move() == Some(Color::Blue))
        {
            let mut row = flow.cut_top(metric::BUTTON + space::L);
            let button = row.cut_right(NARROWEST_BRANCH + space::S).centered(row.w, metric::TOUCH);
            if suits_engine {
                ui.paragraph(&mut row, openings::advice(position.board(), cell), Style::CAPTION);
            }
            if ui.button(button, Button::new(say!("board-swap"))) {
                self.play(Move::SwapSides, ui, papers, cx);
            }
        }
        self.outlook.candidates(ui, flow)
    }

    /// A button for each way on, where the record forks.
    fn branches(&mut self, ui: &mut Ui, flow: &mut Rect, settings: &Settings) {
        let children = self.tree.node().children();
        if children.len() < 2 {
            return;
        }
        let children = children[..children.len().min(MOST_BRANCHES)].to_vec();
        let columns = (flow.w / NARROWEST_BRANCH) as usize;
        for row in children.chunks(columns.max(1)) {
            flow.cut_top(space::XS);
            for (&child, rect) in
                row.iter().zip(flow.cut_top(metric::TOUCH).split_columns(columns, space::S))
            {
                let step = &self.tree.record()[child].step().map_or(say!("analysis-note"), step);
                let label = match child == children[0] {
                    true => say!("analysis-main-line", step),
                    false => say!("analysis-variation", step),
                };
                if ui.button(rect, Button::new(step).label(label)) {
                    self.tree.visit(child);
                    self.announce(ui, settings);
                }
            }
        }
        flow.cut_top(space::XS);
    }

    fn actions(&mut self, ui: &mut Ui, bar: Rect, cx: &mut Context) {
        let [edit, map, play] = bar.columns(space::XS);
        if ui.button(edit, Button::tool(Icon::EDIT, say!("analysis-set-up"))) {
            self.brush = Some(Brush(Some(Color::Red)));
            BoardView::focus(ui);
        }
        let openings = Button::tool(Icon::HEXAGON, say!("analysis-openings"));
        if ui.button(map, openings.enabled(self.tree.empty_board().suits_engine())) {
            self.outlook.rest();
            cx.go(Go::Openings(self.tree.empty_board().into()));
        }
        if stepping::offer_game(ui, play, self.tree.record(), self.tree.id(), cx) {
            self.outlook.rest();
        }
    }

    fn go(&mut self, index: usize, ui: &mut Ui, settings: &Settings) {
        self.tree.go(index);
        self.announce(ui, settings);
    }

    fn play(&mut self, step: Move, ui: &mut Ui, papers: &mut Papers, cx: &mut Context) {
        cx.play(Sound::Stone);
        self.edit(papers, cx, |tree| tree.play(step));
        self.announce(ui, papers.settings);
    }

    fn announce(&self, ui: &mut Ui, settings: &Settings) {
        ui.announce(words::headline(self.tree.node(), desk::look(settings)));
    }

    /// Changes the tree and saves it.
    fn edit(
        &mut self,
        papers: &mut Papers,
        cx: &mut Context,
        change: impl FnOnce(&mut Tree) -> Result<(), RecordError>,
    ) {
        let kept = change(&mut self.tree).map_err(Into::into).and_then(|()| match self.home {
            Home::Board => papers.board.keep(self.tree.record()).map(|()| cx.save()),
            Home::Library(game) => papers.library.revise(game, self.tree.record()),
            Home::Nowhere => Ok(()),
        });
        if let Err(error) = kept {
            cx.notify(say!("analysis-not-kept"), not_kept(&error));
        }
    }
}
