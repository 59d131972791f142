//! The player's results against the CPU, as tables.

use crate::app::board::{Look, words};
use crate::hex::Color;
use crate::hex::engine::Level;
use crate::player::{Score, Scoreboard};
use crate::ui::{Control, Layout, Rect, Role, Style, Ui, space};
use crate::words::{Text, say};

pub fn by_color(ui: &mut Ui, flow: &mut Rect, scoreboard: &Scoreboard, look: Look) {
    // Results from before colours were counted are in the levels' tables alone.
    if scoreboard.colors.is_empty() && !scoreboard.is_empty() {
        return;
    }
    ui.section(flow, say!("scores-by-color"));
    ui.panel(flow, |ui, flow| {
        if scoreboard.colors.is_empty() {
            return ui.paragraph(flow, say!("scores-none"), Style::BODY.muted());
        }
        let sides = Color::BOTH.map(|color| say!("scores-as", color = look.variant(color)));
        let headings = [[say!("scores-board")].as_slice(), &sides].concat();
        columns(ui, flow.cut_top(space::XL), &headings, Style::CAPTION);
        for (&size, scores) in &scoreboard.colors {
            let (row, board) = (flow.cut_top(space::XXL), words::dimensions(size));
            let spoken = sides
                .iter()
                .zip(scores)
                .map(|(side, &Score { wins, losses, .. })| say!("scores-side", side, wins, losses));
            let spoken = say!("scores-row", board = &board, score = Text::sentences(spoken));
            ui.control(row, Control::new(Role::Text, spoken).key(size));
            let [red, blue] =
                scores.map(|Score { wins, losses, .. }| say!("scores-pair", wins, losses));
            columns(ui, row, &[board, red, blue], Style::BODY.bold());
        }
        ui.paragraph(flow, say!("scores-pair-key"), Style::CAPTION);
    });
}

/// A table for each level that has been played.
pub fn by_level(ui: &mut Ui, flow: &mut Rect, scoreboard: &Scoreboard) {
    const HEADINGS: [Text; 4] =
        [say!("scores-board"), say!("scores-won"), say!("scores-unaided"), say!("scores-lost")];
    for level in Level::ALL {
        let mut rows = scoreboard.levels.range((level, u8::MIN)..=(level, u8::MAX)).peekable();
        if rows.peek().is_none() {
            continue;
        }
        ui.section(flow, say!("scores-against", level = words::level(level)));
        ui.panel(flow, |ui, flow| {
            columns(ui, flow.cut_top(space::XL), &HEADINGS, Style::CAPTION);
            for (&(_, size), &score) in rows {
                let (row, board) = (flow.cut_top(space::XXL), words::dimensions(size));
                let spoken = say!("scores-row", board = &board, score = words::score(score));
                ui.control(row, Control::new(Role::Text, spoken).key((level as u8, size)));
                let [won, unaided, lost] =
                    [score.wins, score.unaided_wins, score.losses].map(Text::from);
                columns(ui, row, &[board, won, unaided, lost], Style::BODY.bold());
            }
        });
    }
}

fn columns(ui: &mut Ui, row: Rect, texts: &[Text], style: Style) {
    let places = row.split_columns(texts.len(), space::S);
    for (index, (text, rect)) in texts.iter().zip(places).enumerate() {
        ui.lettering(rect, text, if index == 0 { style } else { style.right() });
    }
}
