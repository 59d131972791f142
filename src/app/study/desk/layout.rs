//! Where the desk's parts go: all at once in a wide window, and as tabs in any other.

use super::tools::{Dress, Tool};
use super::{DeskScreen, Wish, graph};
use crate::app::Context;
use crate::app::board::desk::{self, Desk};
use crate::app::board::{Accept, note};
use crate::app::study::words::{Who, clipped};
use crate::hex::record::Info;
use crate::hex::{Color, Move};
use crate::player::Profile;
use crate::ui::{Layout, Rect, Style, Ui, Vec2, metric, space, vec2};
use crate::words::{Text, say};

const PANEL: [f32; 2] = [290.0, 480.0];
/// A short window keeps the rest of its height for the board.
const PANEL_SHARE: f32 = 0.54;
/// A window of this size has room for every part.
const WIDE: Vec2 = vec2(1000.0, 600.0);
const SIDE: f32 = 400.0;
const ROOMY_TOOL: f32 = 82.0;
const WIDE_GRAPH: f32 = 64.0;
const WIDE_STEPPER: f32 = 220.0;
/// Shares of the side's height.
const NOTES_SHARE: f32 = 0.39;
const ENGINE_SHARE: f32 = 0.27;
/// The graph's share of its tab.
const GRAPH_SHARE: f32 = 0.24;

const RETRYING: [Tool; 3] = [Tool::Retry, Tool::BetterLine, Tool::NextMistake];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Review,
    Moves,
    Engine,
    Edit,
}

const TABS: [(Tab, Text); 4] = [
    (Tab::Review, say!("review")),
    (Tab::Moves, say!("desk-moves")),
    (Tab::Engine, say!("analysis-engine")),
    (Tab::Edit, say!("desk-edit")),
];

pub fn is_wide(ui: &Ui) -> bool {
    ui.area().size().cmpge(WIDE).all()
}

impl DeskScreen {
    pub(super) fn shows(&self, tab: Tab, ui: &Ui) -> bool {
        self.tab == tab || is_wide(ui)
    }

    pub(super) fn lay_out(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        if is_wide(ui) { self.side_by_side(ui, profile, cx) } else { self.tabbed(ui, profile, cx) }
    }

    fn side_by_side(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        use Tool::*;
        let mut area = ui.area();
        self.header(ui, area.cut_top(metric::HEADER), [Undo, Redo, Turn, Connections, Share, More]);
        area.cut_bottom(space::L);
        area = area.inset_xy(space::L, 0.0);
        let mut side = area.cut_right(SIDE);
        area.cut_right(space::L);

        let (mut bar, graph) = (desk::bar(&mut area), area.cut_bottom(WIDE_GRAPH));
        area.cut_bottom(space::M);
        self.board(ui, area, profile, cx);
        self.graph(ui, graph);
        self.bar(ui, bar.cut_left(WIDE_STEPPER), &[First, Previous, Next, Last], Dress::Symbol);
        bar.cut_left(space::L);
        self.bar(ui, bar, &[Mark, SetUp, Promote, Delete, PlayOn], Dress::Named);

        let height = side.h;
        let mut notes = side.cut_top(NOTES_SHARE * height);
        side.cut_top(space::M);
        if self.mode.is_some() {
            self.mode_panel(ui, notes, profile, cx);
            return self.move_tree(ui, side);
        }
        let bar = desk::bar(&mut notes);
        if self.is_commenting {
            self.comment_field(ui, notes, profile, cx)
        } else {
            self.notes(ui, notes)
        }
        self.bar(ui, bar, &[&RETRYING[..], &[Comment]].concat(), Dress::Named);

        let bar = desk::bar(&mut side);
        let engine = self.outlook.has_something().then(|| side.cut_bottom(ENGINE_SHARE * height));
        side.cut_bottom(if engine.is_some() { space::S } else { 0.0 });
        self.move_tree(ui, side);
        if let Some(rect) = engine {
            self.engine(ui, rect);
        }
        self.bar(ui, bar, &self.engine_tools(), Dress::Named);
    }

    fn tabbed(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let least = PANEL[0].min(PANEL_SHARE * ui.area().h);
        let Desk { header, board, mut panel } = Desk::new(ui, least..=PANEL[1]);
        self.header(ui, header, [Tool::PlayOn, Tool::Share, Tool::More]);
        self.board(ui, board, profile, cx);
        if self.mode.is_some() {
            return self.mode_panel(ui, panel, profile, cx);
        }
        let open = TABS.iter().position(|&(tab, _)| tab == self.tab);
        let names = TABS.map(|(_, name)| name);
        if let Some(picked) =
            ui.choice(panel.cut_top(metric::TOUCH), say!("desk-panel"), &names, open)
        {
            self.tab = TABS.map(|(tab, _)| tab)[picked];
            if self.tab == Tab::Engine {
                self.outlook.start();
            }
        }
        panel.cut_top(space::XS + 2.0);
        let mut bar = desk::bar(&mut panel);
        let tools = match self.tab {
            Tab::Review => {
                self.graph(ui, panel.cut_top((GRAPH_SHARE * panel.h).max(metric::TOUCH)));
                panel.cut_top(space::XS + 2.0);
                self.notes(ui, panel);
                RETRYING
            }
            Tab::Moves => {
                self.move_tree(ui, panel);
                [Tool::Promote, Tool::Delete, Tool::Undo]
            }
            Tab::Engine => {
                self.engine(ui, panel);
                self.engine_tools()
            }
            Tab::Edit => {
                self.comment_field(ui, panel, profile, cx);
                [Tool::Mark, Tool::SetUp, Tool::Details]
            }
        };
        let steps = bar.cut_left(
            (bar.w - 3.0 * ROOMY_TOOL).clamp(2.0 * metric::TOUCH + space::XS, bar.w / 2.5),
        );
        self.bar(ui, steps, &[Tool::Previous, Tool::Next], Dress::Symbol);
        bar.cut_left(space::XS);
        self.bar(ui, bar, &tools, Dress::Named);
    }

    fn header<const N: usize>(&mut self, ui: &mut Ui, bar: Rect, tools: [Tool; N]) {
        let room = bar.w - (N + 2) as f32 * metric::TOUCH;
        let name = self.tree.record().info(Info::Title).filter(|_| !self.tree.is_game);
        let title = match name.map(|name| name.replace(char::is_control, " ")) {
            Some(name) => {
                let lengths = (1..=name.chars().count().min(60)).rev();
                let mut titles = lengths.map(|most| Text::verbatim(clipped(&name, most)));
                titles.find(|title| Style::LEAD.least_width(title) <= room).unwrap_or_default()
            }
            None if self.tree.is_game && is_wide(ui) => {
                Text::facts([say!("review"), self.fixture()])
            }
            None if self.tree.is_game => say!("review"),
            None => say!("analysis"),
        };
        for (tool, rect) in tools.into_iter().zip(ui.header::<N>(bar, title)) {
            self.offer(ui, rect, tool, Dress::Quiet);
        }
    }

    /// Who played, if the record says.
    fn fixture(&self) -> Text {
        match Color::BOTH.map(|color| self.tree.record().player(color).map(Who::recorded_as)) {
            [Some(red), Some(blue)] => say!("desk-players", red = red.name, blue = blue.name),
            _ => Text::NONE,
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, profile: &mut Profile, cx: &mut Context) {
        let scene = self.scene(ui, &profile.settings);
        let to_move = self.tree.open_position().to_move().filter(|_| !self.shows_better_line);
        // A stone here is taken back with one tap, so it needs no confirming.
        let stone =
            to_move.map_or(Accept::Nothing, |color| Accept::Stone { color, confirm: false });
        let accept = self.mode.map_or(stone, |mode| mode.accept());
        match (self.view.show(ui, rect, &scene, accept), self.mode, to_move) {
            (Some(cell), Some(mode), _) => self.touch(mode, cell, ui, profile, cx),
            (Some(cell), None, Some(color)) => {
                self.wish = Some(Wish::Play(Move::Place(color, cell)))
            }
            _ => {}
        }
    }

    fn graph(&mut self, ui: &mut Ui, mut rect: Rect) {
        let has_work = self.reviewer.has_work_left();
        let toggle =
            has_work.then(|| rect.cut_right(metric::TOUCH + space::XS).cut_right(metric::TOUCH));
        let (review, is_stopped) = (&self.reviewer.review, self.reviewer.is_stopped());
        let fork = self.tree.departure();
        let at =
            self.turn().or_else(|| review.turns().iter().position(|turn| Some(turn.node) == fork));
        let invites = has_work && is_stopped && review.turns()[0].verdict.is_none();
        let dragged = graph::show(ui, rect, review, at.unwrap_or(0), self.look);
        if invites {
            let style = Style::CAPTION.color(ui.theme.ink).right();
            ui.text(rect.inset_xy(space::M, 0.0), say!("review-invitation"), style);
        }
        let toggle = toggle.map(|rect| rect.centered(metric::TOUCH, metric::TOUCH));
        let is_toggled =
            toggle.is_some_and(|rect| graph::progress_button(ui, rect, review, is_stopped));
        self.enter(dragged.map(|turn| review.turns()[turn].node), ui);
        if is_toggled {
            self.reviewer.toggle();
        }
    }

    fn engine(&mut self, ui: &mut Ui, rect: Rect) {
        note::card(ui, rect, ("engine", self.tree.id()), |ui, flow| {
            if !is_wide(ui) {
                note::title(ui, flow, &self.headline(), self.turn_tag().as_ref());
            }
            let position = *self.tree.open_position();
            let picked = self.outlook.show(ui, flow, &position, self.look);
            if let Some((color, cell)) = position.to_move().zip(picked) {
                self.wish = Some(Wish::Play(Move::Place(color, cell)));
            }
        });
    }

    const fn engine_tools(&self) -> [Tool; 3] {
        [if self.outlook.is_on { Tool::Stop } else { Tool::Analyse }, Tool::Heat, Tool::Solve]
    }
}
