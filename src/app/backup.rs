//! Exporting everything as one file, and importing it after showing what it replaces.

use super::{Context, Incoming, saving};
use crate::player::Profile;
use crate::player::stack::Kind;
use crate::save::backup::{Backup, MOST_MEGABYTES, Refusal};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};

#[derive(Default)]
pub struct Screen {
    /// A backup that has been read and awaits a yes.
    offer: Option<Backup>,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut Profile, cx: &mut Context) {
        if let Some(incoming) = cx.incoming.take() {
            self.offer = examine(&incoming, cx);
        }
        let page = ui.page("Backup");
        ui.scroll("backup", page, |ui, flow| {
            let about = "Sixfold has no accounts, so your progress lives only on this device. A \
                backup file holds all of it, and works in the browser and the desktop app alike.";
            ui.paragraph(flow, about, Style::BODY.muted());
            flow.cut_top(space::L);
            let export = Button::new("Export a backup").icon(Icon::EXPORT).primary();
            if ui.button(flow.cut_top(metric::BUTTON), export) {
                let backup = Backup::write(cx.today, cx.store.contents(data));
                cx.save_file(format!("sixfold-{}.json", cx.today), backup);
            }
            flow.cut_top(space::M);
            if ui.button(
                flow.cut_top(metric::BUTTON),
                Button::new("Import a backup").icon(Icon::IMPORT),
            ) {
                cx.pick_file();
            }
            flow.cut_top(space::S);
            ui.paragraph(
                flow,
                "You can also drop the file on this window.",
                Style::CAPTION.centered(),
            );
            ui.section(flow, "On this device");
            ui.panel(flow, |ui, flow| {
                for (name, value) in summary(data) {
                    table_row(ui, flow, name, [&value], &format!("{name}: {value}"));
                }
            });
        });
        self.ask(ui, data, cx);
    }

    fn ask(&mut self, ui: &mut Ui, data: &mut Profile, cx: &mut Context) {
        let Some(Backup { exported, profile: offered, .. }) = &self.offer else { return };
        let mut answer = None;
        let dismissed = ui.dialog("Replace everything?", |ui, flow| {
            let text = format!(
                "The backup of {exported} will replace the games, progress and settings here."
            );
            ui.paragraph(flow, &text, Style::BODY.muted());
            flow.cut_top(space::S);
            table_row(ui, flow, "", ["Now", "Backup"], "Now, and in the backup:");
            for ((name, now), (_, then)) in summary(data).into_iter().zip(summary(offered)) {
                table_row(
                    ui,
                    flow,
                    name,
                    [&now, &then],
                    &format!("{name}: {now} now, {then} in the backup"),
                );
            }
            flow.cut_top(space::L);
            let [no, yes] = flow.cut_top(metric::BUTTON).columns(space::M);
            if ui.button(no, Button::new("Cancel")) {
                answer = Some(false);
            }
            if ui.button(yes, Button::new("Replace").danger()) {
                answer = Some(true);
            }
        });
        if let Some(go_ahead) = answer.or(dismissed.then_some(false))
            && let Some(backup) = self.offer.take().filter(|_| go_ahead)
        {
            match cx.store.replace(&backup, data) {
                Ok(true) => {
                    cx.home();
                    ui.toast("Backup imported");
                }
                Ok(false) => refuse("A newer version of Sixfold has saved progress here.", cx),
                Err(error) => refuse(&saving::cause(&error), cx),
            }
        }
    }
}

/// Offers a backup that arrived on some other screen.
pub fn open(incoming: &Incoming, cx: &mut Context) {
    if let Some(offer) = examine(incoming, cx) {
        cx.push(Screen { offer: Some(offer) });
    }
}

/// Reads a whole backup, or tells the player why not.
fn examine(incoming: &Incoming, cx: &mut Context) -> Option<Backup> {
    let explain = |refusal| match refusal {
        Refusal::TooLarge => format!("It is over {MOST_MEGABYTES} MB, far larger than any backup."),
        Refusal::Foreign => "It is not a Sixfold backup.".to_owned(),
        Refusal::Newer => "It comes from a newer version of Sixfold.".to_owned(),
        Refusal::CutShort => "It is damaged: its end is missing.".to_owned(),
        Refusal::Damaged(part) => saving::damage(part),
    };
    Backup::read(&incoming.bytes).map_err(|refusal| refuse(&explain(refusal), cx)).ok()
}

fn refuse(cause: &str, cx: &mut Context) {
    cx.notify("Cannot import this file", format!("{cause} Nothing has changed."));
}

fn summary(data: &Profile) -> Vec<(&'static str, String)> {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".to_owned());
    let level = data.stack.game(Kind::Levels).and_then(|run| run.level());
    vec![
        ("Hex game", or_none(data.games.in_progress().next().map(|_| "saved".to_owned()))),
        ("Lessons begun", data.course.lessons.len().to_string()),
        ("Hex puzzles", data.puzzles.solved.len().to_string()),
        ("Library games", data.library.count().to_string()),
        ("Stack level", or_none(level.map(|level| level.number.to_string()))),
        ("Best Stack run", data.stack.records.best_run.score.to_string()),
        ("Best endless", data.stack.records.best_endless.to_string()),
        ("Stack dailies", data.stack.records.dailies.len().to_string()),
        ("Coins", data.shop.coins.to_string()),
        ("Items bought", data.shop.bought.len().to_string()),
    ]
}

/// A name with figures on its right, which a screen reader hears as one sentence.
fn table_row<const N: usize>(
    ui: &mut Ui,
    flow: &mut Rect,
    name: &str,
    figures: [&str; N],
    spoken: &str,
) {
    const FIGURE_WIDTH: f32 = 64.0;
    let mut row = flow.cut_top(Style::BODY.line_height() + space::XS);
    ui.describe(row, spoken);
    let columns: [Rect; N] = row.cut_right(N as f32 * FIGURE_WIDTH).columns(0.0);
    ui.lettering(row, name, Style::BODY.muted());
    for (rect, figure) in columns.into_iter().zip(figures) {
        ui.lettering(rect, figure, Style::BODY.bold().right());
    }
}
