//! The library's screen: the list of games, and importing more.

use crate::app::board::Look;
use crate::app::board::{self, Scene};
use crate::app::board::{desk, words};
use crate::app::{Context, Data, Go};
use crate::hex::Color;
use crate::player::library::Summary;
use crate::player::{GameId, Kept};
use crate::save::backup::Backup;
use crate::ui::{Button, Confirm, Control, Icon, Layout, Rect, Role, Style, Ui, metric, space};

const ROW: f32 = 80.0;
const THUMBNAIL: f32 = 76.0;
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
    error: Option<String>,
}

impl LibraryScreen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) {
        let mut page = ui.page("Library");
        let import = Button::new("Import a game").icon(Icon::IMPORT).primary();
        if ui.button(page.cut_top(metric::BUTTON), import) {
            self.dialog = Some(Dialog::Import(ImportForm::default()));
        }
        page.cut_top(space::M);
        if data.library.count() == 0 {
            empty_shelf(ui, page);
        } else if let Some(game) = ui.scroll("games", page, |ui, flow| self.list(ui, flow, data)) {
            cx.go(Go::Review { game, after_move: None });
        }
        let closed = match &mut self.dialog {
            Some(Dialog::Import(form)) => form.show(ui, data, cx),
            &mut Some(Dialog::Delete(game)) => confirm_deletion(ui, game, data),
            None => false,
        };
        if closed {
            self.dialog = None;
        }
    }

    /// Returns the game to open.
    fn list(&mut self, ui: &mut Ui, flow: &mut Rect, data: &Data) -> Option<GameId> {
        let mut chosen = None;
        for (id, game) in data.library.games() {
            let mut row = flow.cut_top(ROW + space::S).cut_top(ROW);
            let bin = row.cut_right(metric::TOUCH).centered(metric::TOUCH, metric::TOUCH);
            let lines = describe(game, Look::of(&data.settings));
            if entry(ui, row, id, game, &lines, data) {
                chosen = Some(id);
            }
            let label = format!("Delete {}", lines.join(", "));
            if ui.button(bin, Button::symbol(Icon::TRASH, &label).quiet()) {
                self.dialog = Some(Dialog::Delete(id));
            }
        }
        chosen
    }
}

/// The players, the result and the particulars.
fn describe(game: &Kept, look: Look) -> [String; 3] {
    let Some(Summary { players, moves, end }) = game.summary() else {
        return ["Damaged record".into(), "It cannot be read".into(), game.date.to_string()];
    };
    let names = Color::BOTH.map(|color| match (players, &players[color as usize]) {
        ([None, None], _) => look.name(color).to_owned(),
        (_, name) => name.as_deref().map_or("?".to_owned(), words::name),
    });
    let moves = words::counted(*moves, "move");
    let result = match end.outcome() {
        Some(outcome) => format!("{} won in {moves}", names[outcome.winner as usize]),
        None => format!("Unfinished, {moves}"),
    };
    [names.join(" vs "), result, format!("{0}×{0} · {1}", end.board().size(), game.date)]
}

/// True when it is activated.
fn entry(
    ui: &mut Ui,
    rect: Rect,
    id: GameId,
    game: &Kept,
    lines: &[String; 3],
    data: &Data,
) -> bool {
    let response = ui.control(rect, Control::new(Role::Button, lines.join(", ")).key(id));
    if ui.is_visible(rect) {
        let mut face = ui.blank_button(rect, response).inset(space::S);
        let thumbnail = face.cut_left(THUMBNAIL);
        if let Some(summary) = game.summary() {
            board::diagram(ui, thumbnail, &Scene::new(summary.end.board(), desk::small_look(data)));
        }
        face.cut_left(space::S);
        for (line, style) in lines.iter().zip([Style::BODY.bold(), Style::CAPTION, Style::CAPTION])
        {
            ui.lettering(face.cut_top(style.line_height()), line, style);
        }
    }
    response.clicked
}

fn empty_shelf(ui: &mut Ui, page: Rect) {
    const PICTURE: f32 = 56.0;
    let mut flow = page.centered(300.0, 200.0);
    ui.icon(Icon::FOLDER, flow.cut_top(PICTURE).center(), PICTURE, ui.theme.muted);
    flow.cut_top(space::M);
    ui.heading(flow.cut_top(Style::LEAD.line_height()), "No games yet", Style::LEAD.centered());
    let text = "The games that you finish or import are kept here, ready to review.";
    ui.paragraph(&mut flow, text, Style::BODY.muted().centered());
}

/// True once the question is answered.
fn confirm_deletion(ui: &mut Ui, game: GameId, data: &mut Data) -> bool {
    let answer = ui.confirm(Confirm {
        title: "Delete this game?",
        text: "It leaves the library, with any variations that you added.",
        action: "Delete",
    });
    if answer == Some(true) {
        data.library.remove(game);
    }
    answer.is_some()
}

impl ImportForm {
    /// True when it closes.
    fn show(&mut self, ui: &mut Ui, data: &mut Data, cx: &mut Context) -> bool {
        let file = cx.incoming.take_if(|incoming| !Backup::is_meant(&incoming.bytes));
        let mut submitted = false;
        let dismissed =
            ui.dialog("Import a game", |ui, flow| submitted = self.fields(ui, flow, cx));
        let Some(bytes) =
            file.map(|file| file.bytes).or_else(|| submitted.then(|| self.text.clone().into()))
        else {
            return dismissed;
        };
        self.error = super::import(&bytes, data, cx).err().map(|error| words::not_kept(&error));
        if let Some(error) = &self.error {
            ui.announce(error);
        }
        self.error.is_none()
    }

    /// True when the text is submitted.
    fn fields(&mut self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) -> bool {
        let help = "SGF, a Little Golem file, a HexWorld link or a list of moves.";
        match &self.error {
            Some(error) => ui.paragraph(flow, error, Style::CAPTION.bold().color(ui.theme.bad)),
            None => ui.paragraph(flow, help, Style::CAPTION),
        }
        flow.cut_top(space::S);
        ui.text_area(flow.cut_top(TEXT_AREA), "Paste a record here", &mut self.text);
        flow.cut_top(space::M);
        let [paste, file] = flow.cut_top(metric::BUTTON).columns(space::S);
        if ui.button(paste, Button::new("Paste").icon(Icon::COPY)) {
            cx.paste();
        }
        if ui.button(file, Button::new("File").icon(Icon::FOLDER).label("Choose a file")) {
            cx.pick_file();
        }
        flow.cut_top(space::S);
        let import = Button::new("Import").primary().enabled(!self.text.is_empty());
        ui.button(flow.cut_top(metric::BUTTON), import)
    }
}
