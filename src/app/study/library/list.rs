//! The list of games, and starring and deleting in it.

use super::{Found, LibraryScreen, entry};
use crate::app::board::Look;
use crate::app::study::tell_not_kept;
use crate::app::{Context, Go};
use crate::player::library::Query;
use crate::player::{GameId, Library};
use crate::ui::{Button, Control, Icon, Key, Layout, Rect, Role, Style, Tint, Ui, metric, space};
use crate::words::{Text, say};

const PITCH: f32 = entry::HEIGHT + space::S;
const UNDO_BUTTON: f32 = 108.0;
const NARROWEST_COLUMN: f32 = 400.0;
/// Rows this far beyond the window are listed too, so that Tab and screen readers can walk on.
const REACH: f32 = 2.0 * PITCH;

impl LibraryScreen {
    pub(super) fn list(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        found: &Found,
        library: &mut Library,
        look: Look,
        cx: &mut Context,
    ) {
        if found.games.is_empty() && !found.is_growing() {
            let mut under = nothing(ui, room, say!("library-no-match"), Text::NONE);
            if ui.button(under.cut_top(metric::BUTTON), Button::new(say!("library-show-all"))) {
                self.query = Query { by_date: self.query.by_date, ..Query::default() };
            }
            return;
        }
        let columns = ((room.w / NARROWEST_COLUMN) as usize).max(1);
        ui.scroll(("games", &found.query), room, |ui, flow| {
            let first = ((room.y - REACH - flow.y) / PITCH) as usize;
            let shown = ((room.h + 2.0 * REACH) / PITCH) as usize + 2;
            for (index, games) in found.games.chunks(columns).enumerate().skip(first).take(shown) {
                let row = Rect { y: flow.y + index as f32 * PITCH, h: entry::HEIGHT, ..*flow };
                for (&id, place) in games.iter().zip(row.split_columns(columns, space::M)) {
                    self.row(ui, place, id, library, look, cx);
                }
            }
            flow.y += found.games.len().div_ceil(columns) as f32 * PITCH;
        });
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        id: GameId,
        library: &mut Library,
        look: Look,
        cx: &mut Context,
    ) {
        let Some(game) = library.get(id) else { return };
        let [upper, lower] = row.cut_right(metric::TOUCH).rows(0.0);
        let (is_starred, entry) = (game.is_starred, entry::Entry::new(id, game, look));
        if entry.show(ui, row) {
            cx.go(Go::Review { game: id, after_move: None });
        }
        let name = entry.label();
        let star = Control::new(Role::Toggle(is_starred), say!("library-star", game = &name));
        let response = ui.control(upper, star.key(("star", id)));
        if ui.is_visible(upper) {
            ui.highlight(upper, response);
            draw_star(ui, upper, is_starred);
        }
        if response.clicked {
            library.set_starred(id, !is_starred);
        }
        let bin = Control::new(Role::Button, say!("library-delete-game", game = name));
        let response = ui.control(lower, bin.key(("delete", id)));
        if ui.is_visible(lower) {
            ui.highlight(lower, response);
            ui.icon(Icon::TRASH, lower.center(), metric::ICON - 2.0, ui.theme.muted);
        }
        if response.clicked {
            self.delete(ui, &[id], library);
        }
    }

    pub(super) fn delete(&mut self, ui: &mut Ui, games: &[GameId], library: &mut Library) {
        let taken = games.iter().filter_map(|&id| Some((id, library.remove(id)?)));
        self.deleted.push(taken.collect());
        ui.announce(say!("library-deleted", games = games.len()));
        ui.focus(say!("library-undo"));
    }

    /// A bar along the bottom, for as long as there is a deletion to take back.
    pub(super) fn offer_undo(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        library: &mut Library,
        cx: &mut Context,
    ) {
        let Some(games) = self.deleted.last() else { return };
        room.cut_bottom(space::S);
        let card = room.cut_bottom(metric::ROW + metric::DEPTH).narrowed(metric::COLUMN);
        room.cut_bottom(space::XS);
        ui.card(card);
        let mut bar = Rect { h: metric::ROW, ..card }.inset_xy(space::S, space::S);
        let button = bar.cut_right(UNDO_BUTTON);
        let told = say!("library-deleted", games = games.len());
        ui.text(bar.inset_xy(space::S, 0.0), told, Style::BODY);
        let undo = Button::new(say!("library-undo")).icon(Icon::UNDO).quiet();
        if ui.button(button, undo) || ui.key(Key::Undo) {
            match library.put_back(games) {
                Ok(()) => ui.announce(say!("library-put-back", games = games.len())),
                Err(refusal) => return tell_not_kept(&refusal, cx),
            }
            self.deleted.pop();
        }
    }
}

/// Solid or hollow, so that colour is not the only cue.
fn draw_star(ui: &mut Ui, rect: Rect, is_starred: bool) {
    let theme = ui.theme;
    let (edge, face) = match is_starred {
        true => (theme.accent_side, theme.accent),
        false => (theme.muted, theme.table.mix(theme.table_shade, 0.5)),
    };
    ui.icon(Icon::STAR, rect.center(), metric::ICON, edge);
    ui.icon(Icon::STAR, rect.center(), (if is_starred { 0.8 } else { 0.62 }) * metric::ICON, face);
}

/// Says that there is nothing to list. Returns the room under the words.
pub fn nothing(ui: &mut Ui, room: Rect, title: Text, detail: Text) -> Rect {
    const PICTURE: f32 = 56.0;
    let mut flow = room.centered(300.0, 200.0);
    ui.icon(Icon::FOLDER, flow.cut_top(PICTURE).center(), PICTURE, ui.theme.muted);
    flow.cut_top(space::M);
    ui.heading(flow.cut_top(Style::LEAD.line_height()), title, Style::LEAD.centered());
    if !detail.is_empty() {
        ui.paragraph(&mut flow, detail, Style::BODY.muted().centered());
    }
    flow.cut_top(space::M);
    flow
}
