//! The room where positions go on paper: diagrams, blank boards and puzzle sheets.

mod diagram;
mod sheets;

pub use diagram::DiagramScreen;
pub use sheets::SheetsScreen;

use crate::paper::{Drawing, Form, Item, WHITE};
use crate::ui::{Brush, Color, Hexagon, Layout, Rect, Style, Ui, Vec2, metric, space};
use crate::words::Text;

const SIDE_PANEL: f32 = 360.0;
/// How much of an upright window the paper may take.
const PREVIEW_SHARE: f32 = 0.32;
/// Smaller lettering is a smudge on a screen, and is left out of a preview.
const SMALLEST_TEXT: f32 = 4.0;

/// A sheet of paper, with its options beside it or under it.
struct Easel {
    preview: Rect,
    options: Rect,
    buttons: Rect,
}

impl Easel {
    fn new(ui: &mut Ui, title: Text) -> Self {
        let (preview, mut options) = if ui.is_landscape() {
            let mut area = ui.area();
            let mut side = area.cut_left(SIDE_PANEL.min(area.w / 2.0));
            let [] = ui.header(side.cut_top(metric::HEADER), title);
            (area.inset(space::XL), side.inset_xy(space::L, 0.0))
        } else {
            let mut page = ui.page(title);
            (page.cut_top(PREVIEW_SHARE * ui.area().h).inset_xy(0.0, space::S), page)
        };
        options.cut_bottom(space::M);
        let buttons = options.cut_bottom(metric::BUTTON);
        options.cut_bottom(space::S);
        Self { preview, options, buttons }
    }
}

/// Shows a drawing as large as fits.
fn preview(ui: &mut Ui, room: Rect, drawing: &Drawing, description: Text) {
    let scale = (room.size() / drawing.size).min_element();
    let sheet = Rect::around(room.center(), drawing.size * scale);
    ui.rounded(sheet.offset(Vec2::Y * 2.0), 0.0, Brush::soft(ui.theme.shadow, space::S));
    ui.rounded(sheet, space::XS, WHITE);
    ui.describe(sheet, description);
    let place = |point: &Vec2| sheet.point() + *point * scale;
    for Item { form, fill, pen } in &drawing.items {
        let pen = pen.map(|(color, width)| (color, width * scale));
        let outline = pen.map(|(color, width)| Brush::outline(color, width));
        let brushes = fill.map(Brush::from).into_iter().chain(outline);
        let line = |ui: &mut Ui, points: Vec<Vec2>| {
            pen.into_iter().for_each(|(color, width)| ui.polyline(&points, width, color));
        };
        match form {
            Form::Hexagon(shape) => {
                let shape = Hexagon { center: place(&shape.center), ..shape.scaled(scale) };
                brushes.for_each(|brush| ui.hexagon(shape, brush));
            }
            Form::Circle(center, radius) => {
                brushes.for_each(|brush| ui.circle(place(center), radius * scale, brush));
            }
            Form::Polygon(points) => {
                line(ui, points.iter().chain(&points[..1]).map(place).collect())
            }
            Form::Line(points) => line(ui, points.iter().map(place).collect()),
            Form::Text { center, size, text } => {
                letter(ui, place(center), text, size * scale, *fill)
            }
        }
    }
}

fn letter(ui: &mut Ui, center: Vec2, text: &str, size: f32, color: Option<Color>) {
    if let Some(color) = color.filter(|_| size >= SMALLEST_TEXT) {
        ui.stamp(center, Text::verbatim(text), Style::sized(size.floor()).bold().color(color));
    }
}
