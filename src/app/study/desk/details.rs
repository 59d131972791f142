//! The form for a record's names, event, date and result.

use super::menu::Dialog;
use super::modes::labelled_choice;
use super::{DeskScreen, Run};
use crate::app::Context;
use crate::hex::record::{Info, Record};
use crate::hex::{Color, Ending, Move};
use crate::player::Profile;
use crate::ui::{Button, Field, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

const LONGEST: usize = 200;

#[derive(Clone, Copy)]
enum Detail {
    Player(Color),
    Info(Info),
}

const FORM: [Detail; 5] = [
    Detail::Player(Color::Red),
    Detail::Player(Color::Blue),
    Detail::Info(Info::Event),
    Detail::Info(Info::Date),
    Detail::Info(Info::Title),
];

/// The fields as typed. A record would trim a space before the next word came.
pub type Drafts = [String; FORM.len()];

pub fn drafts(record: &Record) -> Drafts {
    FORM.map(|detail| match detail {
        Detail::Player(color) => record.player(color).unwrap_or_default().into(),
        Detail::Info(info) => record.info(info).unwrap_or_default().into(),
    })
}

impl DeskScreen {
    pub(super) fn details(
        &mut self,
        mut drafts: Drafts,
        ui: &mut Ui,
        flow: &mut Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        for (place, (detail, draft)) in FORM.into_iter().zip(&mut drafts).enumerate() {
            let label = match detail {
                Detail::Player(color) => say!("details-player", color = self.look.variant(color)),
                Detail::Info(Info::Event) => say!("details-event"),
                Detail::Info(Info::Date) => say!("details-date"),
                Detail::Info(_) => say!("details-title"),
            };
            let style = Style::CAPTION.bold();
            // An empty field shows its own label.
            let caption = flow.cut_top(style.line_height());
            if !draft.is_empty() {
                ui.lettering(caption.inset_xy(space::M, 0.0), &label, style);
            }
            let field = Field::line(label).key(("detail", place)).most(LONGEST);
            if ui
                .field(flow.cut_top(metric::TOUCH + space::XS).cut_top(metric::TOUCH), field, draft)
                .changed
            {
                self.edit(Some(Run::Detail(place)), profile, cx, |tree| {
                    match detail {
                        Detail::Player(color) => tree.notes().set_player(color, draft.trim()),
                        Detail::Info(info) => tree.notes().set_info(info, draft.trim()),
                    }
                    Ok(())
                });
            }
        }
        self.result(ui, flow, profile, cx);
        let done =
            ui.button(flow.cut_top(metric::BUTTON), Button::new(say!("analysis-done")).primary());
        self.dialog = (!done).then_some(Dialog::Details(drafts));
    }

    fn result(&mut self, ui: &mut Ui, flow: &mut Rect, profile: &mut Profile, cx: &mut Context) {
        let record = self.tree.record();
        let end = record[record.end()].position();
        let outcome = end.outcome();
        if let Some(outcome) = outcome.filter(|outcome| outcome.ending == Ending::Connection) {
            flow.cut_top(space::S);
            ui.paragraph(flow, self.commentary().result(end, outcome), Style::BODY);
            flow.cut_top(space::M);
            return;
        }
        let winners = [None, Some(Color::Red), Some(Color::Blue)];
        let names = winners
            .map(|winner| winner.map_or(say!("details-no-winner"), |color| self.look.name(color)));
        let chosen =
            winners.iter().position(|&winner| winner == outcome.map(|outcome| outcome.winner));
        let picked = labelled_choice(ui, flow, say!("details-winner"), &names, chosen);
        if let Some(picked) = picked.filter(|_| picked != chosen) {
            let concession = winners[picked].map(|winner| Move::Resign(winner.opponent()));
            self.edit(None, profile, cx, |tree| tree.set_result(concession));
        }
    }
}
