//! The library's screen: its games, found by a search and filters.

mod actions;
pub mod entry;
pub mod filters;
pub mod import;
mod list;

use std::rc::Rc;

use crate::app::Context;
use crate::app::board::desk;
use crate::hex::record::Collection;
use crate::player::library::{Batch, Catalogue, Query};
use crate::player::{GameId, Kept, Library, Profile};
use crate::ui::{Button, Field, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};
use import::Form;

/// From this width on, the filters and actions stay open beside the list.
const WIDE: f32 = 720.0;
const SIDE_PANEL: f32 = 300.0;
const LONGEST_SEARCH: usize = 100;

#[derive(Default)]
pub struct LibraryScreen {
    query: Query,
    found: Option<Rc<Found>>,
    /// What each deletion took, the latest last.
    deleted: Vec<Vec<(GameId, Kept)>>,
    dialog: Option<Dialog>,
}

/// The answer to a query, kept until it or the library changes.
struct Found {
    query: Query,
    catalogue: Catalogue,
    games: Vec<GameId>,
    sizes: Vec<u8>,
}

enum Dialog {
    Import(Form),
    Reading(Batch),
    Filters,
    Actions,
    NewStudy { name: String, size: u8 },
    DeleteAll,
}

impl LibraryScreen {
    pub fn importing(collection: Rc<Collection>) -> Self {
        Self { dialog: Some(Dialog::Reading(Batch::new(collection))), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        if self.dialog.is_none() {
            self.dialog = import::take_collection(cx);
        }
        let found = self.search(ui, profile);
        let library = &mut profile.library;
        let mut room = match ui.area().w >= WIDE {
            true => self.wide_controls(ui, &found, library, cx),
            false => self.narrow_controls(ui, library),
        };
        self.offer_undo(ui, &mut room, library, cx);
        if library.count() == 0 {
            list::nothing(ui, room, say!("library-empty"), say!("library-empty-detail"));
        } else {
            self.status(ui, &mut room, &found);
            self.list(ui, room, &found, library, desk::small_look(&profile.settings), cx);
        }
        self.show_dialog(ui, &found, profile, cx);
    }

    fn search(&mut self, ui: &mut Ui, profile: &Profile) -> Rc<Found> {
        let library = &profile.library;
        let catalogue = library.read_on(ui.now);
        if !catalogue.is_complete() {
            ui.animate();
        }
        self.found.take_if(|found| found.query != self.query || found.catalogue != catalogue);
        Rc::clone(self.found.get_or_insert_with(|| {
            let games = self.query.find(&catalogue, library, profile.play.setup.own_name.as_str());
            let (query, sizes) = (self.query.clone(), catalogue.sizes(library));
            Rc::new(Found { query, catalogue, games, sizes })
        }))
    }

    /// Returns the room for the list.
    fn narrow_controls(&mut self, ui: &mut Ui, library: &Library) -> Rect {
        let mut area = ui.area().narrowed(metric::COLUMN + 2.0 * space::L);
        let [import, more] = ui.header(area.cut_top(metric::HEADER), say!("library"));
        if ui.button(more, Button::symbol(Icon::MORE, say!("library-more")).quiet()) {
            self.dialog = Some(Dialog::Actions);
        }
        let mut page = area.inset_xy(space::L, 0.0);
        let mut bar = page.cut_top(metric::BUTTON);
        if library.count() == 0 {
            self.import_button(ui, bar);
            return page;
        }
        if ui.button(import, Button::symbol(Icon::IMPORT, say!("import-title")).quiet()) {
            self.dialog = Some(Dialog::Import(Form::default()));
        }
        let filters = Button::symbol(Icon::SETTINGS, say!("library-filters"));
        let filters = match self.query.filters() {
            0 => filters,
            count => filters.badge(count),
        };
        let button = bar.cut_right(metric::BUTTON);
        bar.cut_right(space::S);
        self.search_field(ui, bar);
        if ui.button(button, filters) {
            self.dialog = Some(Dialog::Filters);
        }
        page
    }

    /// Returns the room for the list.
    fn wide_controls(
        &mut self,
        ui: &mut Ui,
        found: &Found,
        library: &Library,
        cx: &mut Context,
    ) -> Rect {
        let mut area = ui.area();
        let mut side = area.cut_left(SIDE_PANEL + 2.0 * space::L);
        let [] = ui.header(side.cut_top(metric::HEADER), say!("library"));
        ui.scroll("side", side.inset_xy(space::L, 0.0), |ui, flow| {
            self.import_button(ui, flow.cut_top(metric::BUTTON));
            flow.cut_top(space::S);
            self.actions(ui, flow, found, library, cx);
            if library.count() > 0 {
                ui.section(flow, say!("library-filters"));
                filters::show(ui, flow, &mut self.query, &found.sizes);
            }
        });
        area.cut_left(space::M);
        area.cut_right(space::L);
        area.cut_top(space::M);
        if library.count() > 0 {
            self.search_field(ui, area.cut_top(metric::BUTTON));
        }
        area
    }

    fn import_button(&mut self, ui: &mut Ui, rect: Rect) {
        if ui.button(rect, Button::new(say!("import-title")).icon(Icon::IMPORT).primary()) {
            self.dialog = Some(Dialog::Import(Form::default()));
        }
    }

    fn search_field(&mut self, ui: &mut Ui, rect: Rect) {
        let field = Field::line(say!("library-search")).most(LONGEST_SEARCH);
        if ui.field(rect, field, &mut self.query.text).entered {
            ui.announce(say!(
                "library-count",
                games = self.found.as_ref().map_or(0, |found| found.games.len())
            ));
        }
    }

    /// How many games are listed, and how far a search has got.
    fn status(&self, ui: &mut Ui, room: &mut Rect, found: &Found) {
        room.cut_top(space::S);
        let mut line = room.cut_top(Style::CAPTION.line_height());
        if found.is_growing() {
            let meter = line.cut_right(line.w / 3.0).centered(f32::INFINITY, space::XS);
            ui.meter(meter, found.catalogue.progress(), ui.theme.accent);
        }
        ui.text(line, found.count(), Style::CAPTION);
    }

    fn show_dialog(&mut self, ui: &mut Ui, found: &Found, profile: &mut Profile, cx: &mut Context) {
        let Some(dialog) = self.dialog.take() else { return };
        let next = match dialog {
            Dialog::Import(form) => form.show(ui, cx),
            Dialog::Reading(batch) => {
                // What arrives is not to be hidden by a search.
                self.query = Query::default();
                import::read_on(ui, batch, profile, cx).map(Dialog::Reading)
            }
            Dialog::Filters => {
                let mut is_done = false;
                let dismissed = ui.dialog(say!("library-filters"), |ui, flow| {
                    filters::show(ui, flow, &mut self.query, &found.sizes);
                    flow.cut_top(space::S);
                    let show = Button::new(say!("library-show", games = found.games.len()));
                    is_done = ui.button(flow.cut_top(metric::BUTTON), show.primary());
                });
                (!dismissed && !is_done).then_some(Dialog::Filters)
            }
            Dialog::Actions => {
                let mut acted = false;
                let dismissed = ui.dialog(say!("library"), |ui, flow| {
                    acted = self.actions(ui, flow, found, &profile.library, cx);
                });
                (!dismissed && !acted).then_some(Dialog::Actions)
            }
            Dialog::NewStudy { name, size } => actions::new_study(ui, name, size, profile, cx),
            Dialog::DeleteAll => self.confirm_deleting(ui, found, &mut profile.library),
        };
        self.dialog = self.dialog.take().or(next);
    }
}

impl Found {
    /// Whether more games may yet turn up.
    fn is_growing(&self) -> bool {
        self.query.reads_records() && !self.catalogue.is_complete()
    }

    fn count(&self) -> Text {
        let games = self.games.len();
        if self.is_growing() { say!("library-so-far", games) } else { say!("library-count", games) }
    }
}
