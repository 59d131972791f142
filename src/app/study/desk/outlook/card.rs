//! The engine's card: who stands how, and the best moves in order.

use super::{Outlook, Search, Subject, percent};
use crate::app::board::words::no_engine;
use crate::app::board::{Look, stone_color};
use crate::app::study::words::{self, Who};
use crate::hex::study::examine::{Finding, Method};
use crate::hex::{Cell, Color, Position};
use crate::ui::{Control, Layout, Rect, Role, Style, Tint, Ui, duration, metric, space};
use crate::words::{Text, say};

const LONGEST_LINE: usize = 7;

impl Outlook {
    /// Returns the candidate that the player picked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flow: &mut Rect,
        position: &Position,
        look: Look,
    ) -> Option<Cell> {
        let Some(subject) = &mut self.subject else {
            let text = match position.outcome() {
                Some(outcome) => words::result(outcome, Who::holding(outcome.winner, look)),
                None if position.board().suits_engine() => say!("outlook-off"),
                None => no_engine(),
            };
            ui.paragraph(flow, text, Style::BODY);
            return None;
        };
        if subject.method == Method::Proof {
            ui.paragraph(flow, subject.proof(look), Style::BODY);
        } else {
            subject.balance(ui, flow, self.red_percent, look);
        }
        subject.candidates(ui, flow)
    }
}

impl Subject {
    fn proof(&self, look: Look) -> Text {
        let Some(Finding { analysis, carrier }) = &self.finding else {
            return say!("outlook-solving");
        };
        let Some((winner, carrier)) = analysis.proven.zip(carrier.as_ref()) else {
            return say!("outlook-unsolved");
        };
        let color = look.variant(winner);
        let verdict = match winner == self.to_move {
            true => say!("outlook-proved-move", color, cell = analysis.best()),
            false => say!("outlook-proved", color),
        };
        Text::sentences([verdict, say!("outlook-carrier", cells = carrier.len())])
    }

    /// A bar split between the colours, with their win chances at its ends.
    fn balance(&self, ui: &mut Ui, flow: &mut Rect, red: u8, look: Look) {
        let mut row = flow.cut_top(Style::CAPTION.line_height() + space::XS);
        let analysis = self.finding.as_ref().map(|finding| &finding.analysis);
        let style = Style::CAPTION.bold().color(ui.theme.ink);
        let wins = |color| say!("outlook-winner", color = look.variant(color));
        let label = |color, percent: u8| match analysis.map(|analysis| analysis.proven) {
            None => look.name(color),
            Some(Some(winner)) if winner == color => wins(color),
            Some(Some(_)) => say!("node-certain"),
            Some(None) => say!("outlook-share", color = look.variant(color), percent),
        };
        let width = style.width(wins(Color::Red)).max(style.width(wins(Color::Blue))) + space::M;
        ui.text(row.cut_left(width), label(Color::Red, red), style);
        ui.text(row.cut_right(width), label(Color::Blue, 100 - red), style.right());

        let track = row.centered(row.w, space::S);
        let share = ui.glide("balance", f32::from(red) / 100.0, duration::NORMAL);
        let [red, blue] = Color::BOTH.map(|color| stone_color(&ui.theme, look, color));
        ui.rounded(track.inset(-1.0), track.h, ui.theme.muted.alpha(0.4));
        ui.rounded(track, track.h, blue);
        ui.clipped(Rect { w: track.w * share, ..track }, |ui| ui.rounded(track, track.h, red));
    }

    /// A row for each candidate. Returns the one picked.
    fn candidates(&mut self, ui: &mut Ui, flow: &mut Rect) -> Option<Cell> {
        let (mut picked, mut pointed) = (None, None);
        for (rank, candidate) in self.shortlist().enumerate() {
            let (cell, mut row) = (candidate.cell, flow.cut_top(metric::TOUCH));
            let chance = match candidate.proven {
                Some(winner) if winner == self.to_move => say!("outlook-wins"),
                Some(_) => say!("outlook-loses"),
                None => say!("outlook-percent", percent = percent(candidate)),
            };
            let replies = candidate.line.iter().take(LONGEST_LINE).skip(1);
            let replies =
                Text::verbatim(replies.map(Cell::to_string).collect::<Vec<_>>().join(" "));
            let label = say!("outlook-candidate", cell, chance = &chance, replies = &replies);
            let response =
                ui.control(row, Control::new(Role::Button, label).key(("candidate", rank)));
            ui.highlight(row, response);
            ui.rounded(Rect { h: 1.0, ..row }, 0.0, ui.theme.rule);
            row.cut_left(space::XS);
            ui.lettering(row.cut_left(metric::TOUCH), cell, Style::BODY.bold());
            ui.lettering(row.cut_left(metric::BUTTON), &chance, Style::BODY);
            ui.lettering(row, &replies, Style::CAPTION);
            picked = picked.or(response.clicked.then_some(cell));
            pointed = pointed.or((response.hovered || response.pressed).then_some(cell));
        }
        let open = self.finding.as_ref().filter(|finding| finding.analysis.proven.is_none());
        if let Some(count) = open.map(|finding| finding.analysis.visits) {
            let effort = match self.search {
                Search::Over => say!("outlook-searched", count),
                _ => say!("outlook-searching", count),
            };
            ui.paragraph(flow, &effort, Style::CAPTION.right());
        }
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            ui.animate();
        }
        picked
    }
}
