//! Exporting everything as one file, and importing it after showing what it replaces.

use std::rc::Rc;

use super::{Context, Go, Incoming, trouble};
use crate::player::Profile;
use crate::player::stack::Kind;
use crate::save::backup::{Backup, Refusal};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

#[derive(Default)]
pub struct Screen {
    /// A backup that has been read and awaits a yes.
    offer: Option<Rc<Backup>>,
}

impl Screen {
    pub const fn offering(backup: Rc<Backup>) -> Self {
        Self { offer: Some(backup) }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        if let Some(incoming) = cx.incoming.take() {
            self.offer = examine(&incoming, cx);
        }
        let page = ui.page(say!("backup-title"));
        ui.scroll("backup", page, |ui, flow| {
            let whose = cx.player().map(|name| say!("backup-whose", name));
            let about = Text::sentences([say!("backup-about"), whose.unwrap_or_default()]);
            ui.paragraph(flow, about, Style::BODY.muted());
            flow.cut_top(space::L);
            let export = Button::new(say!("backup-export")).icon(Icon::EXPORT).primary();
            if ui.button(flow.cut_top(metric::BUTTON), export) {
                if cx.may_lose_saves {
                    profile.settings.reminded = Some(cx.today);
                    cx.save();
                }
                let backup = Backup::write(cx.today, cx.store.contents(profile));
                cx.save_file(file_name(cx), backup);
            }
            flow.cut_top(space::M);
            if ui.button(
                flow.cut_top(metric::BUTTON),
                Button::new(say!("backup-import")).icon(Icon::IMPORT),
            ) {
                cx.pick_file();
            }
            flow.cut_top(space::S);
            ui.paragraph(flow, say!("backup-drop"), Style::CAPTION.centered());
            ui.section(flow, say!("backup-here"));
            ui.panel(flow, |ui, flow| {
                for (name, value) in summary(profile) {
                    let spoken = say!("backup-row", name = &name, value = &value);
                    table_row(ui, flow, name, [value], spoken);
                }
            });
        });
        self.ask(ui, profile, cx);
    }

    fn ask(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let Some(Backup { exported, profile: offered, .. }) = self.offer.as_deref() else { return };
        let mut answer = None;
        let dismissed = ui.dialog(say!("backup-replace-title"), |ui, flow| {
            let whose = cx.player().map(|name| say!("backup-replace-whose", name));
            let text = [say!("backup-replace-text", date = *exported), whose.unwrap_or_default()];
            ui.paragraph(flow, Text::sentences(text), Style::BODY.muted());
            flow.cut_top(space::S);
            let headings = [say!("backup-column-now"), say!("backup-column-file")];
            table_row(ui, flow, Text::NONE, headings, say!("backup-columns"));
            for ((name, now), (_, then)) in summary(profile).into_iter().zip(summary(offered)) {
                let spoken = say!("backup-row-compared", name = &name, now = &now, then = &then);
                table_row(ui, flow, name, [now, then], spoken);
            }
            flow.cut_top(space::L);
            let [no, yes] = flow.cut_top(metric::BUTTON).columns(space::M);
            if ui.button(no, Button::new(say!("cancel"))) {
                answer = Some(false);
            }
            if ui.button(yes, Button::new(say!("backup-replace")).danger()) {
                answer = Some(true);
            }
        });
        if let Some(go_ahead) = answer.or(dismissed.then_some(false))
            && let Some(backup) = self.offer.take().filter(|_| go_ahead)
        {
            match cx.store.replace(&backup, profile) {
                Ok(()) => {
                    cx.home();
                    ui.toast(say!("backup-imported"));
                }
                Err(refusal) => refuse(&refusal, cx),
            }
        }
    }
}

/// With the person's name, where there are several, so that their backups can be told apart.
fn file_name(cx: &Context) -> String {
    let name = cx.player().unwrap_or_default().read();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("sixfold-{}{}.json", String::from_iter(words.flat_map(|word| [word, "-"])), cx.today)
}

/// Offers a backup that arrived on some other screen.
pub fn open(incoming: &Incoming, cx: &mut Context) {
    if let Some(offer) = examine(incoming, cx) {
        cx.go(Go::Import(offer));
    }
}

/// Reads a whole backup, or tells the player why not.
fn examine(incoming: &Incoming, cx: &mut Context) -> Option<Rc<Backup>> {
    Backup::read(&incoming.bytes).map_err(|refusal| refuse(&refusal, cx)).ok().map(Rc::new)
}

fn refuse(refusal: &Refusal, cx: &mut Context) {
    let cause = trouble::refusal(refusal);
    cx.notify(say!("backup-refused-title"), say!("backup-refused-text", cause));
}

fn summary(profile: &Profile) -> Vec<(Text, Text)> {
    let or_none = |value: Option<Text>| value.unwrap_or(say!("backup-none"));
    let level = profile.stack.game(Kind::Levels).and_then(|run| run.level());
    vec![
        (
            say!("backup-hex-game"),
            or_none(profile.games.in_progress().next().map(|_| say!("backup-saved"))),
        ),
        (say!("backup-lessons"), profile.course.lessons_begun().into()),
        (say!("backup-puzzles"), profile.puzzles.solved.len().into()),
        (say!("backup-library"), profile.library.count().into()),
        (say!("backup-journey"), profile.stack.records.journey.len().into()),
        (say!("backup-stack-level"), or_none(level.map(|level| level.number.into()))),
        (say!("backup-best-run"), profile.stack.records.best_run.score.into()),
        (say!("backup-best-endless"), profile.stack.records.best_endless.into()),
        (say!("backup-dailies"), profile.stack.records.dailies.len().into()),
        (say!("backup-coins"), profile.shop.coins.into()),
        (say!("backup-items"), profile.shop.bought.len().into()),
    ]
}

/// A name with figures on its right, which a screen reader hears as one sentence.
fn table_row<const N: usize>(
    ui: &mut Ui,
    flow: &mut Rect,
    name: Text,
    figures: [Text; N],
    spoken: Text,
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
