//! The player's record against the CPU.

use super::words;
use crate::hex::engine::Level;
use crate::player::{Score, Scoreboard};
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, space};

const NOTE: &str = "Each game against the CPU from an empty board counts once, by its first result. \
                    A win is unaided if you used no hint, undo or connections.";
const HEADINGS: [&str; 4] = ["Board", "Won", "Unaided", "Lost"];

pub fn show(ui: &mut Ui, scoreboard: &Scoreboard) {
    let page = ui.page("Your record");
    ui.scroll("record", page, |ui, flow| {
        ui.paragraph(flow, NOTE, Style::CAPTION);
        for level in Level::ALL {
            ui.section(flow, level.name());
            ui.panel(flow, |ui, flow| table(ui, flow, scoreboard, level));
        }
    });
}

pub fn in_words(Score { wins, unaided_wins, losses }: Score) -> String {
    match (wins, losses) {
        (0, 0) => "No games on this size yet.".to_owned(),
        _ => format!("Won {wins} ({unaided_wins} unaided), lost {losses}."),
    }
}

fn table(ui: &mut Ui, flow: &mut Rect, scoreboard: &Scoreboard, level: Level) {
    let mut rows = scoreboard.0.range((level, u8::MIN)..=(level, u8::MAX)).peekable();
    if rows.peek().is_none() {
        return ui.paragraph(flow, "No games yet.", Style::BODY.muted());
    }
    columns(ui, flow.cut_top(space::XL), HEADINGS.map(str::to_owned), Style::CAPTION);
    for (&(_, size), &score) in rows {
        let (row, board) = (flow.cut_top(space::XXL), words::dimensions(size));
        ui.control(row, Control::new(Role::Text, format!("{board}: {}", in_words(score))));
        let [won, unaided, lost] =
            [score.wins, score.unaided_wins, score.losses].map(|games| games.to_string());
        columns(ui, row, [board, won, unaided, lost], Style::BODY.bold());
    }
}

fn columns(ui: &mut Ui, row: Rect, texts: [String; 4], style: Style) {
    for (index, (text, rect)) in
        texts.iter().zip(row.split_columns(texts.len(), space::S)).enumerate()
    {
        ui.lettering(rect, text, if index == 0 { style } else { style.right() });
    }
}
