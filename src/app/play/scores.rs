//! The player's record against the CPU.

use crate::app::board::words;
use crate::hex::engine::Level;
use crate::player::{Score, Scoreboard};
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, space};
use crate::words::{Text, say};

const HEADINGS: [Text; 4] =
    [say!("scores-board"), say!("scores-won"), say!("scores-unaided"), say!("scores-lost")];

pub fn show(ui: &mut Ui, scoreboard: &Scoreboard) {
    let page = ui.page(say!("scores-title"));
    ui.scroll("record", page, |ui, flow| {
        ui.paragraph(flow, say!("scores-note"), Style::CAPTION);
        for level in Level::ALL {
            ui.section(flow, words::level(level));
            ui.panel(flow, |ui, flow| table(ui, flow, scoreboard, level));
        }
    });
}

pub fn in_words(Score { wins, unaided_wins, losses }: Score) -> Text {
    match (wins, losses) {
        (0, 0) => say!("scores-none-on-size"),
        _ => say!("scores-score", wins, unaided_wins, losses),
    }
}

fn table(ui: &mut Ui, flow: &mut Rect, scoreboard: &Scoreboard, level: Level) {
    let mut rows = scoreboard.0.range((level, u8::MIN)..=(level, u8::MAX)).peekable();
    if rows.peek().is_none() {
        return ui.paragraph(flow, say!("scores-none"), Style::BODY.muted());
    }
    columns(ui, flow.cut_top(space::XL), HEADINGS, Style::CAPTION);
    for (&(_, size), &score) in rows {
        let (row, board) = (flow.cut_top(space::XXL), words::dimensions(size));
        let spoken = say!("scores-row", board = &board, score = in_words(score));
        ui.control(row, Control::new(Role::Text, spoken).key((level as u8, size)));
        let [won, unaided, lost] = [score.wins, score.unaided_wins, score.losses].map(Text::from);
        columns(ui, row, [board, won, unaided, lost], Style::BODY.bold());
    }
}

fn columns(ui: &mut Ui, row: Rect, texts: [Text; 4], style: Style) {
    for (index, (text, rect)) in
        texts.iter().zip(row.split_columns(texts.len(), space::S)).enumerate()
    {
        ui.lettering(rect, text, if index == 0 { style } else { style.right() });
    }
}
