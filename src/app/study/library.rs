//! The library's screen: the list of games, and importing more.

use super::words::Who;
use crate::app::board::{self, Look, Scene, desk, words};
use crate::app::{Context, Go};
use crate::hex::Color;
use crate::player::library::Summary;
use crate::player::settings::Settings;
use crate::player::{GameId, Kept, Library};
use crate::save::backup::Backup;
use crate::ui::{
    Button, Confirm, Control, Field, Icon, Layout, Rect, Role, Style, Ui, metric, space,
};
use crate::words::{Text, say};

const ROW: f32 = 80.0;
const THUMBNAIL: f32 = 76.0;
/// How far beyond the window games are listed.
const REACH: f32 = 10.0 * ROW;
const TEXT_AREA: f32 = 104.0;

#[derive(Default)]
pub struct LibraryScreen {
    dialog: Option<Dialog>,
}

enum Dialog {
    Import(ImportForm),
    Delete(GameId),
}

#[derive(Default)]
struct ImportForm {
    text: String,
    error: Option<Text>,
}

impl LibraryScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        library: &mut Library,
        cx: &mut Context,
    ) {
        let mut page = ui.page(say!("library"));
        let import = Button::new(say!("import-title")).icon(Icon::IMPORT).primary();
        if ui.button(page.cut_top(metric::BUTTON), import) {
            self.dialog = Some(Dialog::Import(ImportForm::default()));
        }
        page.cut_top(space::M);
        let look = desk::small_look(settings);
        if library.count() == 0 {
            nothing_yet(ui, page);
        } else if let Some(game) =
            ui.scroll("games", page, |ui, flow| self.list(ui, flow, library, look))
        {
            cx.go(Go::Review { game, after_move: None });
        }
        let closed = match &mut self.dialog {
            Some(Dialog::Import(form)) => form.show(ui, cx),
            &mut Some(Dialog::Delete(game)) => confirm_deletion(ui, game, library),
            None => false,
        };
        if closed {
            self.dialog = None;
        }
    }

    /// Returns the game to open.
    fn list(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        library: &Library,
        look: Look,
    ) -> Option<GameId> {
        let mut chosen = None;
        for (id, game) in library.games() {
            let mut row = flow.cut_top(ROW + space::S).cut_top(ROW);
            // Reading and wording thousands of records would stall every frame. The neighbours of
            // what shows are listed too, so that Tab and screen readers can walk on to them.
            if !ui.is_visible(row.inset_xy(0.0, -REACH)) {
                continue;
            }
            let bin = row.cut_right(metric::TOUCH).centered(metric::TOUCH, metric::TOUCH);
            let lines = describe(game, look);
            let name = Text::list(lines.clone());
            let response = ui.control(row, Control::new(Role::Button, &name).key(id));
            if ui.is_visible(row) {
                let face = ui.blank_button(row, response).inset(space::S);
                draw_entry(ui, face, game, lines, look);
            }
            chosen = chosen.or(response.clicked.then_some(id));
            let delete = Button::symbol(Icon::TRASH, say!("library-delete-game", game = name));
            if ui.button(bin, delete.quiet().key(("delete", id))) {
                self.dialog = Some(Dialog::Delete(id));
            }
        }
        chosen
    }
}

/// The players, the result and the particulars.
fn describe(game: &Kept, look: Look) -> [Text; 3] {
    let Some(&Summary { ref players, moves, ref end, .. }) = game.summary() else {
        return [say!("library-damaged"), say!("library-damaged-detail"), game.date.into()];
    };
    let who = |color: Color| match (&players[color as usize], players) {
        (Some(name), _) => Who::recorded_as(name),
        (None, [None, None]) => Who::holding(color, look),
        (None, _) => Who { name: say!("library-unnamed"), you: false },
    };
    let result = match end.outcome().map(|outcome| who(outcome.winner)) {
        Some(Who { name, you }) => say!("library-won", name, you, moves),
        None => say!("library-unfinished", moves),
    };
    let [red, blue] = Color::BOTH.map(|color| who(color).name);
    let particulars = Text::facts([words::dimensions(end.board().size()), game.date.into()]);
    [say!("library-players", red, blue), result, particulars]
}

fn draw_entry(ui: &mut Ui, mut face: Rect, game: &Kept, lines: [Text; 3], look: Look) {
    let thumbnail = face.cut_left(THUMBNAIL);
    if let Some(summary) = game.summary() {
        board::diagram(ui, thumbnail, &Scene::new(summary.end.board(), look));
    }
    face.cut_left(space::S);
    for (line, style) in lines.iter().zip([Style::BODY.bold(), Style::CAPTION, Style::CAPTION]) {
        ui.lettering(face.cut_top(style.line_height()), line, style);
    }
}

fn nothing_yet(ui: &mut Ui, page: Rect) {
    const PICTURE: f32 = 56.0;
    let mut flow = page.centered(300.0, 200.0);
    ui.icon(Icon::FOLDER, flow.cut_top(PICTURE).center(), PICTURE, ui.theme.muted);
    flow.cut_top(space::M);
    ui.heading(
        flow.cut_top(Style::LEAD.line_height()),
        say!("library-empty"),
        Style::LEAD.centered(),
    );
    let text = say!("library-empty-detail");
    ui.paragraph(&mut flow, text, Style::BODY.muted().centered());
}

/// True once the question is answered.
fn confirm_deletion(ui: &mut Ui, game: GameId, library: &mut Library) -> bool {
    let answer = ui.confirm(Confirm {
        title: say!("library-delete-title"),
        text: say!("library-delete-text"),
        action: say!("library-delete"),
    });
    if answer == Some(true) {
        library.remove(game);
    }
    answer.is_some()
}

impl ImportForm {
    /// True when it closes.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let file = cx.incoming.take_if(|incoming| !Backup::is_meant(&incoming.bytes));
        let mut submitted = false;
        let dismissed =
            ui.dialog(say!("import-title"), |ui, flow| submitted = self.fields(ui, flow, cx));
        let Some(bytes) =
            file.map(|file| file.bytes).or_else(|| submitted.then(|| self.text.clone().into()))
        else {
            return dismissed;
        };
        self.error = super::import(&bytes, cx).err().map(|error| words::record_error(&error));
        if let Some(error) = &self.error {
            ui.announce(error);
        }
        self.error.is_none()
    }

    /// True when the text is submitted.
    fn fields(&mut self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) -> bool {
        let help = say!("import-help");
        match &self.error {
            Some(error) => ui.paragraph(flow, error, Style::CAPTION.bold().color(ui.theme.bad)),
            None => ui.paragraph(flow, help, Style::CAPTION),
        }
        flow.cut_top(space::S);
        ui.field(flow.cut_top(TEXT_AREA), Field::area(say!("import-field")), &mut self.text);
        flow.cut_top(space::M);
        let [paste, file] = flow.cut_top(metric::BUTTON).columns(space::S);
        if ui.button(paste, Button::new(say!("import-paste")).icon(Icon::COPY)) {
            cx.paste();
        }
        if ui.button(
            file,
            Button::new(say!("import-file")).icon(Icon::FOLDER).label(say!("import-file-label")),
        ) {
            cx.pick_file();
        }
        flow.cut_top(space::S);
        let import = Button::new(say!("import-submit")).primary().enabled(!self.text.is_empty());
        ui.button(flow.cut_top(metric::BUTTON), import)
    }
}
