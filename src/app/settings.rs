//! The settings screen.

use super::{Context, Data, Go, backup};
use crate::player::settings::{BoardLayout, Settings};
use crate::ui::{Icon, Layout, Rect, Row, Style, Ui, metric, space};

pub(super) fn show(ui: &mut Ui, data: &mut Data, cx: &mut Context) {
    let before = data.settings;
    let page = ui.page("Settings");
    ui.scroll("settings", page, |ui, flow| {
        ui.panel(flow, |ui, flow| general(ui, flow, &mut data.settings));
        ui.section(flow, "Playing Hex");
        ui.panel(flow, |ui, flow| hex_play(ui, flow, &mut data.settings));
        ui.section(flow, "The Hex board");
        ui.panel(flow, |ui, flow| hex_board(ui, flow, &mut data.settings));
        ui.section(flow, "Your data");
        your_data(ui, flow, cx);
        ui.section(flow, "About");
        about(ui, flow, cx);
    });
    if data.settings != before {
        cx.save();
    }
}

fn general(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let themes = [("System", None), ("Light", Some(false)), ("Dark", Some(true))];
    pick(ui, flow, "Theme", "", themes, &mut settings.dark);
    let motion = [("System", None), ("Full", Some(false)), ("Reduced", Some(true))];
    pick(ui, flow, "Motion", "", motion, &mut settings.reduced_motion);
    ui.switch(flow, "Sound", "", &mut settings.sound);
}

fn hex_play(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let when = [("On touch", None), ("Always", Some(true)), ("Never", Some(false))];
    let detail = "One tap previews a stone and a second plays it.";
    pick(ui, flow, "Confirm before placing", detail, when, &mut settings.confirm_placing);
    ui.switch(flow, "Allow undo", "", &mut settings.undo);
    let detail = "The upper levels give up once they have proved that they lose.";
    ui.switch(flow, "CPU may resign", detail, &mut settings.cpu_resigns);
}

fn hex_board(ui: &mut Ui, flow: &mut Rect, settings: &mut Settings) {
    let layouts = [
        ("Flat", BoardLayout::Flat),
        ("Diamond", BoardLayout::Diamond),
        ("Largest", BoardLayout::Largest),
    ];
    let detail = "Largest stands the board upright when that gives bigger cells.";
    pick(ui, flow, "Layout", detail, layouts, &mut settings.board_layout);
    ui.switch(flow, "Coordinates", "", &mut settings.coordinates);
    ui.switch(flow, "Move numbers", "", &mut settings.move_numbers);
    ui.switch(flow, "Move list", "", &mut settings.move_list);
    ui.switch(flow, "Black and white stones", "", &mut settings.black_and_white);
}

fn your_data(ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
    let note =
        "Progress lives only on this device. A backup keeps it safe, or moves it to another.";
    ui.paragraph(flow, note, Style::CAPTION);
    flow.cut_top(space::M);
    let row = Row::new(Icon::EXPORT, "Backup", "Export or import everything");
    if ui.row(flow.cut_top(metric::ROW), row) {
        cx.push(backup::Screen::default());
    }
}

fn about(ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
    let version = concat!("Sixfold ", env!("CARGO_PKG_VERSION"), " is free software");
    if ui.row(flow.cut_top(metric::ROW), Row::new(Icon::INFO, "Licences", version)) {
        cx.go(Go::Licenses);
    }
    flow.cut_top(space::M);
}

/// A titled choice among three values.
fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    flow: &mut Rect,
    title: &str,
    detail: &str,
    options: [(&str, T); 3],
    value: &mut T,
) {
    flow.cut_top(space::XS);
    ui.paragraph(flow, title, Style::BODY.bold());
    if !detail.is_empty() {
        ui.paragraph(flow, detail, Style::CAPTION);
    }
    flow.cut_top(space::S);
    let selected = options.iter().position(|(_, option)| option == value);
    if let Some(picked) =
        ui.choice(flow.cut_top(metric::TOUCH), title, &options.map(|(name, _)| name), selected)
    {
        *value = options[picked].1;
    }
    flow.cut_top(space::S);
}
