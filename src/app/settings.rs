//! The settings screen.

pub(super) mod language;

use super::{Context, Go};
use crate::player::settings::{BoardLayout, Settings};
use crate::ui::{Icon, Layout, Rect, Row, Style, Ui, metric, space};
use crate::words::{Language, Text, say};

pub(super) fn show(ui: &mut Ui, settings: &mut Settings, cx: &mut Context) {
    let before = *settings;
    let page = ui.page(say!("settings"));
    ui.scroll("settings", page, |ui, flow| {
        let spoken = Text::verbatim(Language::current().name());
        if ui.row(
            flow.cut_top(metric::ROW),
            Row::new(Icon::GLOBE, say!("settings-language"), spoken),
        ) {
            cx.go(Go::Language);
        }
        flow.cut_top(space::M);
        ui.panel(flow, |ui, flow| general(ui, flow, settings));
        ui.section(flow, say!("settings-playing"));
        ui.panel(flow, |ui, flow| hex_play(ui, flow, settings));
        ui.section(flow, say!("settings-board"));
        ui.panel(flow, |ui, flow| hex_board(ui, flow, settings));
        ui.section(flow, say!("settings-data"));
        your_data(ui, flow, cx);
        ui.section(flow, say!("settings-about"));
        about(ui, flow, cx);
    });
    if *settings != before {
        cx.save();
    }
}

fn general(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let themes = [
        (say!("settings-system"), None),
        (say!("settings-light"), Some(false)),
        (say!("settings-dark"), Some(true)),
    ];
    pick(ui, flow, say!("settings-theme"), Text::NONE, themes, &mut settings.dark);
    let motion = [
        (say!("settings-system"), None),
        (say!("settings-full-motion"), Some(false)),
        (say!("settings-reduced-motion"), Some(true)),
    ];
    pick(ui, flow, say!("settings-motion"), Text::NONE, motion, &mut settings.reduced_motion);
    ui.switch(flow, say!("settings-sound"), Text::NONE, &mut settings.sound);
    ui.switch(flow, say!("settings-buzz"), say!("settings-buzz-detail"), &mut settings.buzz);
}

fn hex_play(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let when = [
        (say!("settings-on-touch"), None),
        (say!("settings-always"), Some(true)),
        (say!("settings-never"), Some(false)),
    ];
    let detail = say!("settings-confirm-detail");
    pick(ui, flow, say!("settings-confirm"), detail, when, &mut settings.confirm_placing);
    ui.switch(flow, say!("settings-undo"), Text::NONE, &mut settings.undo);
    let detail = say!("settings-resign-detail");
    ui.switch(flow, say!("settings-resign"), detail, &mut settings.cpu_resigns);
}

fn hex_board(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let layouts = [
        (say!("settings-flat"), BoardLayout::Flat),
        (say!("settings-diamond"), BoardLayout::Diamond),
        (say!("settings-largest"), BoardLayout::Largest),
    ];
    let detail = say!("settings-layout-detail");
    pick(ui, flow, say!("settings-layout"), detail, layouts, &mut settings.board_layout);
    ui.switch(flow, say!("settings-coordinates"), Text::NONE, &mut settings.coordinates);
    ui.switch(flow, say!("settings-move-numbers"), Text::NONE, &mut settings.move_numbers);
    ui.switch(flow, say!("settings-move-list"), Text::NONE, &mut settings.move_list);
    ui.switch(flow, say!("settings-black-and-white"), Text::NONE, &mut settings.black_and_white);
}

fn your_data(ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
    let note = say!("settings-data-note");
    ui.paragraph(flow, note, Style::CAPTION);
    flow.cut_top(space::M);
    let row = Row::new(Icon::EXPORT, say!("settings-backup"), say!("settings-backup-detail"));
    if ui.row(flow.cut_top(metric::ROW), row) {
        cx.go(Go::Backup);
    }
    flow.cut_top(space::S);
    let row = Row::new(Icon::PEOPLE, say!("profiles"), say!("profiles-door"));
    if ui.row(flow.cut_top(metric::ROW), row) {
        cx.go(Go::Profiles);
    }
}

fn about(ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
    let version = say!("settings-version", version = env!("CARGO_PKG_VERSION"));
    if ui.row(flow.cut_top(metric::ROW), Row::new(Icon::INFO, say!("licenses"), version)) {
        cx.go(Go::Licenses);
    }
    flow.cut_top(space::S);
    let row = Row::new(Icon::FLAG, say!("settings-report"), say!("settings-report-detail"));
    if ui.row(flow.cut_top(metric::ROW), row) {
        cx.report();
    }
    flow.cut_top(space::M);
}

/// A titled choice among three values.
fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    flow: &mut Rect,
    title: Text,
    detail: Text,
    options: [(Text, T); 3],
    value: &mut T,
) {
    flow.cut_top(space::XS);
    ui.paragraph(flow, &title, Style::BODY.bold());
    if !detail.is_empty() {
        ui.paragraph(flow, detail, Style::CAPTION);
    }
    flow.cut_top(space::S);
    let selected = options.iter().position(|(_, option)| option == value);
    if let Some(picked) = ui.choice(
        flow.cut_top(metric::TOUCH),
        title,
        &options.each_ref().map(|(name, _)| name),
        selected,
    ) {
        *value = options[picked].1;
    }
    flow.cut_top(space::S);
}
