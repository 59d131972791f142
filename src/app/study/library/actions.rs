//! What can be done with the library as a whole, or with all the games listed.

use super::{Dialog, Found, LibraryScreen};
use crate::app::board::desk::size_slider;
use crate::app::study::tell_not_kept;
use crate::app::{Context, Go};
use crate::hex::Board;
use crate::hex::record::{Info, Record};
use crate::player::{Library, Profile};
use crate::ui::{
    Button, Confirm, Control, Field, Icon, Layout, Rect, Role, Style, Ui, metric, space,
};
use crate::words::{Text, say};

const USUAL_SIZE: u8 = 11;
const LONGEST_NAME: usize = 60;

impl LibraryScreen {
    /// True when one is chosen.
    pub(super) fn actions(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        found: &Found,
        library: &Library,
        cx: &mut Context,
    ) -> bool {
        let mut acted = false;
        let mut offer = |icon, title| {
            let is_chosen = item(ui, flow.cut_top(metric::TOUCH), icon, title);
            acted |= is_chosen;
            is_chosen
        };
        let newest = found.games.first().and_then(|&id| library.get(id)?.summary());
        let size = newest.map_or(USUAL_SIZE, |summary| summary.end.board().size());
        if offer(Icon::CHART, say!("explorer")) {
            cx.go(Go::Explorer { record: empty(size).into(), node: Record::ROOT });
        }
        if offer(Icon::BOOK, say!("library-new-study")) {
            self.dialog = Some(Dialog::NewStudy { name: String::new(), size });
        }
        if offer(Icon::HEXAGON, say!("library-print")) {
            cx.go(Go::Print(Vec::new()));
        }
        let games = found.games.len();
        if games > 0 && !found.is_growing() {
            if offer(Icon::EXPORT, say!("library-export", games)) {
                cx.save_file(format!("hex-games-{}.sgf", cx.today), library.export(&found.games));
            }
            if games > 1 && offer(Icon::TRASH, say!("library-delete-all", games)) {
                self.dialog = Some(Dialog::DeleteAll);
            }
        }
        acted
    }

    pub(super) fn confirm_deleting(
        &mut self,
        ui: &mut Ui,
        found: &Found,
        library: &mut Library,
    ) -> Option<Dialog> {
        let answer = ui.confirm(Confirm {
            title: say!("library-delete-title", games = found.games.len()),
            text: say!("library-delete-text"),
            action: say!("library-delete"),
        });
        if answer == Some(true) {
            self.delete(ui, &found.games, library);
        }
        answer.is_none().then_some(Dialog::DeleteAll)
    }
}

/// A flat line of a menu. True when it is chosen.
fn item(ui: &mut Ui, rect: Rect, icon: Icon, title: Text) -> bool {
    let response = ui.control(rect, Control::new(Role::Button, &title));
    ui.highlight(rect, response);
    let mut line = rect.inset_xy(space::S, 0.0);
    ui.icon(icon, line.cut_left(metric::ICON).center(), metric::ICON, ui.theme.accent_ink);
    line.cut_left(space::M);
    ui.lettering(line, title, Style::BODY.bold());
    response.clicked
}

fn empty(size: u8) -> Record {
    Record::new(size).expect("a board had this size")
}

/// Returns the dialog for as long as it stays open.
pub(super) fn new_study(
    ui: &mut Ui,
    mut name: String,
    size: u8,
    profile: &mut Profile,
    cx: &mut Context,
) -> Option<Dialog> {
    let (mut board, mut submitted) = (Board::new(size).ok()?, false);
    let dismissed = ui.dialog(say!("library-new-study"), |ui, flow| {
        let field = Field::line(say!("library-study-name")).most(LONGEST_NAME);
        submitted = ui.field(flow.cut_top(metric::BUTTON), field, &mut name).entered;
        size_slider(ui, flow.cut_top(metric::ROW), &mut board, Board::SIZES);
        let create = Button::new(say!("library-create-study")).primary();
        submitted |= ui.button(flow.cut_top(metric::BUTTON), create);
    });
    if submitted {
        let mut record = empty(board.size());
        record.set_info(Info::Title, name.trim());
        match profile.begin_study(&record, cx.seed(), cx.today) {
            Ok(game) => cx.go(Go::Review { game, after_move: None }),
            Err(refusal) => tell_not_kept(&refusal, cx),
        }
    }
    (!dismissed && !submitted).then_some(Dialog::NewStudy { name, size: board.size() })
}
