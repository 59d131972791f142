//! The opening explorer: what the library's games played from a position, beside the engine's view.

mod opinion;
mod table;

use std::ops::RangeInclusive;

use super::library::entry::{self, Entry};
use super::library::filters::{choose, size_buttons};
use super::{stepping, words};
use crate::app::board::desk::{self, Desk};
use crate::app::board::{Accept, BoardView, Look, Scene, note};
use crate::app::{Context, Go};
use crate::hex::record::{NodeId, Record};
use crate::hex::{Cell, Color, Move, Position};
use crate::player::Library;
use crate::player::library::{Catalogue, Precedents, Whose};
use crate::player::settings::Settings;
use crate::ui::{Button, Field, Icon, Layout, Rect, Style, Theme, Tint, Ui, metric, space};
use crate::words::{Text, say};
use opinion::Opinion;

const PANEL: RangeInclusive<f32> = 280.0..=680.0;
/// The tint of a rare move, as a share of the commonest one's.
const FAINTEST: f32 = 0.35;
const MOST_GAMES: usize = 8;
const LONGEST_NAME: usize = 40;

pub struct ExplorerScreen {
    pub(in crate::app) record: Record,
    pub(in crate::app) node: NodeId,
    whose: Whose,
    is_choosing: bool,
    /// With all that they were found from.
    found: Option<(Precedents, (Position, Whose, Catalogue))>,
    opinion: Opinion,
    view: BoardView,
}

impl ExplorerScreen {
    pub fn new(record: Record, node: NodeId) -> Self {
        let (whose, is_choosing, found, opinion, view) = Default::default();
        Self { record, node, whose, is_choosing, found, opinion, view }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, library: &Library, cx: &mut Context) {
        let (position, catalogue) = (*self.record[self.node].position(), library.read_on(ui.now));
        let asked = (position, self.whose.clone(), catalogue.clone());
        let known = self.found.take().filter(|(_, answered)| *answered == asked);
        let find = || Precedents::find(&position, &self.whose, &catalogue, library);
        let found = known.map_or_else(find, |(found, _)| found);
        self.opinion.follow(&position, cx);

        let Desk { header, board, mut panel } = Desk::new(ui, PANEL);
        self.header(ui, header, cx);
        let line = self.record.line_through(self.node);
        let (index, last) = (self.record.path_to(self.node).len() - 1, line.len() - 1);
        let mut target = stepping::step_key(ui, index, last, false);
        let accept = position
            .to_move()
            .map_or(Accept::Nothing, |color| Accept::Stone { color, confirm: false });
        let scene = self.scene(&found, settings, &ui.theme);
        let mut played = self.view.show(ui, board, &scene, accept);
        let steps = desk::bar(&mut panel);
        note::card(ui, panel, ("moves", self.node), |ui, flow| {
            self.heading(ui, flow, &found, &catalogue, desk::look(settings));
            played = played.or(table::show(ui, flow, &position, &found, &self.opinion));
            self.games(ui, flow, &found, library, desk::small_look(settings), cx);
        });
        target = target.or(stepping::stepper(ui, steps, index, last));
        self.found = Some((found, asked));

        let before = self.node;
        self.node = target.map_or(self.node, |index| line[index]);
        if let Some((color, cell)) = position.to_move().zip(played) {
            self.play(color, cell);
        }
        if self.node != before {
            ui.announce(words::headline(&self.record[self.node], desk::look(settings)));
        }
        if self.is_choosing {
            self.choose_games(ui, &catalogue.sizes(library), desk::look(settings));
        }
    }

    fn play(&mut self, color: Color, cell: Cell) {
        if let Ok(node) = self.record.play(self.node, Move::Place(color, cell)) {
            self.record.promote(node);
            self.node = node;
        }
    }

    fn header(&mut self, ui: &mut Ui, bar: Rect, cx: &mut Context) {
        let [filters, analyse] = ui.header(bar, say!("explorer"));
        self.is_choosing |=
            ui.button(filters, Button::symbol(Icon::SETTINGS, say!("explorer-whose")).quiet());
        if ui.button(analyse, Button::symbol(Icon::SEARCH, say!("explorer-analyse")).quiet()) {
            self.opinion.rest();
            cx.go(Go::Analysis { record: self.record.clone().into(), node: self.node });
        }
    }

    /// The more often a move was played, the deeper its tint.
    fn scene(&self, found: &Precedents, settings: &Settings, theme: &Theme) -> Scene {
        let node = &self.record[self.node];
        let mut scene = desk::scene(node.position(), node.step(), desk::look(settings));
        // Light enough for the numbers to stay readable.
        let deepest = if theme.dark { 0.28 } else { 0.6 };
        let most = found.moves.first().map_or(1, |(_, tally)| tally.games);
        for &(cell, tally) in &found.moves {
            let marks = scene.at(cell);
            marks.heat =
                Some(theme.accent.alpha(deepest * FAINTEST.max(tally.games as f32 / most as f32)));
            marks.label = Some(Text::verbatim(tally.games));
            marks.spoken = Some(say!("library-count", games = tally.games));
        }
        scene
    }

    fn heading(
        &self,
        ui: &mut Ui,
        flow: &mut Rect,
        found: &Precedents,
        catalogue: &Catalogue,
        look: Look,
    ) {
        let (games, node) = (found.games.len(), &self.record[self.node]);
        let count = match catalogue.is_complete() {
            true => say!("library-count", games),
            false => say!("library-so-far", games),
        };
        if !catalogue.is_complete() {
            ui.animate();
        }
        note::title(
            ui,
            flow,
            &words::headline(node, look),
            Some(&note::Tag(count, note::Tone::Plain)),
        );
        let player = Text::verbatim(self.whose.name.trim());
        let mut remarks = Vec::from_iter((!player.is_empty()).then(|| match self.whose.color {
            Some(color) => say!("explorer-player-as", player, name = look.name(color)),
            None => say!("explorer-player", player),
        }));
        if games == 0 && catalogue.is_complete() {
            remarks.push(say!("explorer-none"));
        } else if node.position().swappable_stone().is_some() {
            remarks.push(say!("explorer-swapped", swapped = found.swapped, games));
        }
        if !remarks.is_empty() {
            ui.paragraph(flow, Text::sentences(remarks), Style::CAPTION);
        }
    }

    fn games(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        found: &Precedents,
        library: &Library,
        look: Look,
        cx: &mut Context,
    ) {
        if !found.games.is_empty() {
            ui.section(flow, say!("explorer-games"));
        }
        for &(game, number) in found.games.iter().take(MOST_GAMES) {
            let place = flow.cut_top(entry::HEIGHT + space::S).cut_top(entry::HEIGHT);
            if library.get(game).is_some_and(|kept| Entry::new(game, kept, look).show(ui, place)) {
                self.opinion.rest();
                cx.go(Go::Review { game, after_move: Some(number) });
            }
        }
    }

    fn choose_games(&mut self, ui: &mut Ui, sizes: &[u8], look: Look) {
        let mut is_done = false;
        let dismissed = ui.dialog(say!("explorer-whose"), |ui, flow| {
            let field = Field::line(say!("explorer-name")).most(LONGEST_NAME);
            is_done = ui.field(flow.cut_top(metric::BUTTON), field, &mut self.whose.name).entered;
            flow.cut_top(space::S);
            let [red, blue] = Color::BOTH.map(|color| (Some(color), look.name(color)));
            let colors = [(None, say!("explorer-either")), red, blue];
            choose(ui, flow, say!("explorer-color"), &colors, &mut self.whose.color);
            flow.cut_top(space::M);
            let size = self.record.size();
            let other = size_buttons(ui, flow, sizes, Some(size)).filter(|&other| other != size);
            if let Some(record) = other.and_then(|size| Record::new(size).ok()) {
                (self.record, self.node) = (record, Record::ROOT);
            }
            flow.cut_top(space::S);
            is_done |= ui.button(flow.cut_top(metric::BUTTON), Button::new(say!("ok")).primary());
        });
        self.is_choosing = !dismissed && !is_done;
    }
}
