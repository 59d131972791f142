//! Taking in records: one, which then opens, or a collection of them.

use std::rc::Rc;

use super::Dialog;
use crate::app::board::words::{not_kept, record_error};
use crate::app::handout;
use crate::app::study::words;
use crate::app::{Context, Go, Incoming};
use crate::hex::record::{self, Collection, Import, Notice};
use crate::player::Profile;
use crate::player::letter::Letter;
use crate::player::library::{Batch, Intake, Refusal};
use crate::save::backup::Backup;
use crate::ui::{Button, Field, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const TEXT_AREA: f32 = 104.0;
/// How many of a collection's refused games are named.
const MOST_NAMED: usize = 3;

/// Opens a record that no screen took.
pub fn open(incoming: &Incoming, cx: &mut Context) {
    match receive(&incoming.bytes, cx) {
        Ok(None) => {}
        Ok(Some(collection)) => cx.go(Go::Collection(collection)),
        Err(reason) => cx.notify(say!("import-refused"), reason),
    }
}

/// Has a collection that is dropped on the library read there, and not in a second library over it.
pub(super) fn take_collection(cx: &mut Context) -> Option<Dialog> {
    let holds_many = |bytes: &[u8]| Collection::split(bytes).is_some_and(|games| games.count() > 1);
    let file =
        cx.incoming.take_if(|file| !Backup::is_meant(&file.bytes) && holds_many(&file.bytes))?;
    let collection =
        receive(&file.bytes, cx).map_err(|reason| cx.notify(say!("import-refused"), reason));
    Some(Dialog::Reading(Batch::new(collection.ok()??)))
}

/// Sends one record to the library and its review, or returns a collection, which is yet to be read.
fn receive(bytes: &[u8], cx: &mut Context) -> Result<Option<Rc<Collection>>, Text> {
    if let Some(letter) = Letter::find(bytes) {
        cx.deliver(letter);
        return Ok(None);
    }
    if handout::open(bytes, cx) {
        return Ok(None);
    }
    let single = record::read(bytes);
    if !single.as_ref().is_ok_and(|import| !import.notices.contains(&Notice::FirstGameOnly)) {
        let (games, megabytes) = (Collection::MOST_GAMES, Collection::MOST_BYTES >> 20);
        let collection =
            Collection::split(bytes).ok_or(say!("import-too-many", games, megabytes))?;
        if collection.count() > 1 {
            return Ok(Some(collection.into()));
        }
    }
    let Import { record, cursor, notices } = single.map_err(|error| record_error(&error))?;
    let after_move = (cursor != record.end()).then(|| record[cursor].number());
    cx.go(Go::Keep { record: record.into(), after_move });
    if !notices.is_empty() {
        cx.notify(say!("import-notices"), Text::sentences(notices.into_iter().map(words::notice)));
    }
    Ok(None)
}

/// Returns the batch until it is kept or given up.
pub(super) fn read_on(
    ui: &mut Ui,
    mut batch: Batch,
    profile: &mut Profile,
    cx: &mut Context,
) -> Option<Batch> {
    if batch.read_on() {
        let intake = profile.import_all(&batch, cx.seed(), cx.today);
        let (added, report) = (say!("import-added", games = intake.added), report(&batch, intake));
        if report.is_empty() {
            ui.toast(added);
        } else {
            cx.notify(added, report);
        }
        ui.animate();
        return None;
    }
    ui.animate();
    let mut cancelled = false;
    let dismissed = ui.dialog(say!("import-reading"), |ui, flow| {
        let (done, games) = (batch.done(), batch.count());
        ui.paragraph(flow, say!("import-progress", done, games), Style::BODY.muted());
        let meter = flow.cut_top(space::XXL).centered(f32::INFINITY, space::S);
        ui.meter(meter, done as f32 / games as f32, ui.theme.accent);
        cancelled = ui.button(flow.cut_top(metric::BUTTON), Button::new(say!("cancel")));
    });
    (!dismissed && !cancelled).then_some(batch)
}

/// What became of the games that were not simply added.
fn report(batch: &Batch, Intake { known, without_room, .. }: Intake) -> Text {
    let mut parts = Vec::from_iter((known > 0).then(|| say!("import-known", games = known)));
    if without_room > 0 {
        parts.extend([say!("import-no-room", games = without_room), not_kept(&Refusal::Full)]);
    }
    if !batch.refused.is_empty() {
        parts.push(say!("import-unread", games = batch.refused.len()));
    }
    for (number, error) in batch.refused.iter().take(MOST_NAMED) {
        parts.push(say!("import-unread-game", number = *number, cause = record_error(error)));
    }
    for &(notice, games) in &batch.notices {
        parts.push(say!("import-noticed", games, notice = words::notice(notice)));
    }
    Text::sentences(parts)
}

#[derive(Default)]
pub(super) struct Form {
    text: String,
    error: Option<Text>,
}

impl Form {
    /// Returns the dialog to show next.
    pub fn show(mut self, ui: &mut Ui, cx: &mut Context) -> Option<Dialog> {
        let file = cx.incoming.take_if(|incoming| !Backup::is_meant(&incoming.bytes));
        let mut submitted = false;
        let dismissed =
            ui.dialog(say!("import-title"), |ui, flow| submitted = self.fields(ui, flow, cx));
        let Some(bytes) =
            file.map(|file| file.bytes).or_else(|| submitted.then(|| self.text.clone().into()))
        else {
            return (!dismissed).then_some(Dialog::Import(self));
        };
        match receive(&bytes, cx) {
            Ok(collection) => collection.map(Batch::new).map(Dialog::Reading),
            Err(reason) => {
                ui.announce(&reason);
                Some(Dialog::Import(Self { error: Some(reason), ..self }))
            }
        }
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
