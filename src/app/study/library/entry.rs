//! One game or study in a list: a small board and a few lines.

use crate::app::board::{self, Look, Scene, words};
use crate::app::study::words::{Who, clipped};
use crate::hex::{Board, Color};
use crate::player::library::Summary;
use crate::player::{GameId, Kept};
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, space};
use crate::words::{Text, say};

pub const HEIGHT: f32 = 92.0;
/// The board takes this share of the width, up to a limit.
const THUMBNAIL: (f32, f32) = (0.28, 104.0);
const LONGEST_LINE: usize = 60;

pub struct Entry {
    id: GameId,
    board: Option<Board>,
    look: Look,
    /// The name first, and at most three more.
    lines: Vec<Text>,
}

impl Entry {
    pub fn new(id: GameId, game: &Kept, look: Look) -> Self {
        let mut lines = match game.summary() {
            Some(summary) if game.is_study => describe_study(game, summary),
            Some(summary) => describe_game(game, summary, look),
            None => vec![say!("library-damaged"), say!("library-damaged-detail"), game.date.into()],
        };
        lines.retain(|line| !line.is_empty());
        Self { id, board: game.summary().map(|summary| *summary.end.board()), look, lines }
    }

    pub fn label(&self) -> Text {
        Text::list(self.lines.iter().cloned())
    }

    /// True when it is chosen.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let response = ui.control(rect, Control::new(Role::Button, self.label()).key(self.id));
        if ui.is_visible(rect) {
            let mut face = ui.blank_button(rect, response).inset_xy(space::S, space::XS);
            let thumbnail = face.cut_left(THUMBNAIL.1.min(THUMBNAIL.0 * face.w));
            if let Some(board) = &self.board {
                board::diagram(ui, thumbnail, &Scene::new(board, self.look));
            }
            face.cut_left(space::S);
            // Muted text is too faint on the highlight.
            let small =
                if response.hovered { Style::CAPTION.color(ui.theme.ink) } else { Style::CAPTION };
            let style = |index| if index == 0 { Style::BODY.bold() } else { small };
            let height = (0..self.lines.len()).map(|index| style(index).line_height()).sum();
            let mut block = face.centered(face.w, height);
            for (index, line) in self.lines.iter().enumerate() {
                ui.lettering(block.cut_top(style(index).line_height()), line, style(index));
            }
        }
        response.clicked
    }
}

fn describe_game(game: &Kept, summary: &Summary, look: Look) -> Vec<Text> {
    let &Summary { ref players, moves, ref end, .. } = summary;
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
    let occasion = summary.event.as_deref().or(summary.title.as_deref());
    let occasion = occasion.map(quoted).unwrap_or_default();
    vec![say!("library-players", red, blue), result, particulars(game, summary), occasion]
}

fn describe_study(game: &Kept, summary: &Summary) -> Vec<Text> {
    let name = summary.title.as_deref().map_or(say!("library-untitled"), quoted);
    vec![name, say!("library-study", moves = summary.moves), particulars(game, summary)]
}

fn particulars(game: &Kept, summary: &Summary) -> Text {
    let date = match &summary.date {
        Some(date) => quoted(date),
        None if game.is_from_here() => game.date.into(),
        None => say!("library-added", date = game.date),
    };
    Text::facts([words::dimensions(summary.end.board().size()), date])
}

fn quoted(text: &str) -> Text {
    Text::verbatim(clipped(text, LONGEST_LINE).replace(char::is_control, " "))
}
