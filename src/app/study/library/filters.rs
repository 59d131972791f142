//! The controls that narrow and order the list.

use crate::app::board::words::dimensions;
use crate::order::Order;
use crate::player::library::{Fate, Query, Shelf};
use crate::ui::{Button, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const SHELVES: [(Shelf, Text); 3] = [
    (Shelf::All, say!("library-all")),
    (Shelf::Starred, say!("library-starred")),
    (Shelf::Studies, say!("library-studies")),
];

const FATES: [(Option<Fate>, Text); 4] = [
    (None, say!("library-any")),
    (Some(Fate::Won), say!("library-fate-won")),
    (Some(Fate::Lost), say!("library-fate-lost")),
    (Some(Fate::Unfinished), say!("library-fate-open")),
];

pub fn show(ui: &mut Ui, flow: &mut Rect, query: &mut Query, sizes: &[u8]) {
    choose(ui, flow, say!("library-shelf"), &SHELVES, &mut query.shelf);
    flow.cut_top(space::S);
    choose(ui, flow, say!("library-fate"), &FATES, &mut query.fate);
    if matches!(query.fate, Some(Fate::Won | Fate::Lost)) {
        ui.paragraph(flow, say!("library-fate-detail"), Style::CAPTION);
    }
    flow.cut_top(space::S);
    if (sizes.len() > 1 || query.size.is_some())
        && let Some(size) = size_buttons(ui, flow, sizes, query.size)
    {
        query.size = Some(size).filter(|_| query.size != Some(size));
    }
    ui.switch(flow, say!("library-by-date"), Text::NONE, &mut query.by_date);
}

/// A row of exclusive options.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    flow: &mut Rect,
    group: Text,
    options: &[(T, Text)],
    value: &mut T,
) {
    let names = Vec::from_iter(options.iter().map(|(_, name)| name));
    let chosen = options.iter().position(|(option, _)| option == value);
    if let Some(index) = ui.choice(flow.cut_top(metric::TOUCH), group, &names, chosen) {
        *value = options[index].0;
    }
}

/// A button for each size, and for the chosen one if it is not among them. Returns the one pressed.
pub fn size_buttons(ui: &mut Ui, flow: &mut Rect, sizes: &[u8], chosen: Option<u8>) -> Option<u8> {
    const COLUMNS: usize = 4;
    let mut sizes = Vec::from_iter(sizes.iter().copied().chain(chosen));
    sizes.order();
    sizes.dedup();
    let places = flow.cut_grid(sizes.len(), COLUMNS, metric::TOUCH, space::XS);
    let mut pressed = None;
    for (size, place) in sizes.into_iter().zip(places) {
        let button = Button::new(dimensions(size)).key(("size", size));
        if ui.button(place, button.selected(chosen == Some(size))) {
            pressed = Some(size);
        }
    }
    pressed
}
