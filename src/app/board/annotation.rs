//! An annotator's letters, shapes and arrows on the board.

use super::geometry::Geometry;
use super::{Scene, stone};
use crate::hex::Cell;
use crate::hex::record::{Mark, Shape};
use crate::ui::{Icon, Theme, Tint, Ui, Vec2};
use crate::words::{Text, say};

/// The most characters that a cell has room for.
const LONGEST_LABEL: usize = 4;

impl Scene {
    pub fn annotate(&mut self, marks: Vec<Mark>, theme: &Theme) {
        for mark in &marks {
            let on_cell = self.at(mark.ends()[0]);
            let spoken = match *mark {
                Mark::Label(_, ref text) => {
                    let shown = text.chars().filter(|c| !c.is_control()).take(LONGEST_LABEL);
                    let text = Text::verbatim(shown.collect::<String>());
                    on_cell.label = Some(text.clone());
                    say!("board-mark-label", text)
                }
                Mark::Shape(_, shape) => {
                    if shape == Shape::Shade {
                        on_cell.heat = Some(theme.good.alpha(0.3));
                    } else {
                        // The shape takes the place of a stone's emblem or number.
                        on_cell.label = Some(Text::NONE);
                    }
                    face(shape).1
                }
                Mark::Arrow(_, to) => say!("board-mark-arrow", to),
                Mark::Line(_, to) => say!("board-mark-line", to),
            };
            on_cell.spoken = Some(Text::list(on_cell.spoken.take().into_iter().chain([spoken])));
        }
        self.annotations = marks;
    }
}

const fn face(shape: Shape) -> (Icon, Text) {
    match shape {
        Shape::Circle => (Icon::CIRCLE, say!("board-mark-circle")),
        Shape::Square => (Icon::SQUARE, say!("board-mark-square")),
        Shape::Triangle => (Icon::TRIANGLE, say!("board-mark-triangle")),
        Shape::Cross => (Icon::CLOSE, say!("board-mark-cross")),
        Shape::Shade => (Icon::HEXAGON, say!("board-mark-shaded")),
    }
}

pub fn draw(ui: &mut Ui, geometry: &Geometry, scene: &Scene) {
    for mark in &scene.annotations {
        match *mark {
            Mark::Label(..) => {}
            Mark::Shape(cell, shape) => match scene.board.get(cell) {
                None if shape == Shape::Shade => {}
                None => ui.icon(
                    face(shape).0,
                    geometry.center_of(cell),
                    1.15 * geometry.radius,
                    ui.theme.ink,
                ),
                Some(color) => {
                    let center = stone::face(geometry.hexagon(cell)).center;
                    let size = geometry.radius * if shape == Shape::Shade { 1.6 } else { 0.95 };
                    ui.icon(face(shape).0, center, size, stone::ink(&ui.theme, scene.look, color));
                }
            },
            Mark::Arrow(from, to) => stroke(ui, geometry, [from, to], true),
            Mark::Line(from, to) => stroke(ui, geometry, [from, to], false),
        }
    }
}

/// A line with a pale edge, which shows on stones and cells alike.
fn stroke(ui: &mut Ui, geometry: &Geometry, ends: [Cell; 2], has_head: bool) {
    let [from, to] = ends.map(|cell| geometry.center_of(cell));
    let ahead = (to - from).normalize_or(Vec2::X) * geometry.radius;
    let (tail, tip) = (from + 0.35 * ahead, to - 0.3 * ahead);
    let barbs = [1.0, -1.0].map(|side| tip - 0.5 * ahead + side * 0.36 * ahead.perp());
    for (width, color) in [(0.3, ui.theme.card), (0.18, ui.theme.good)] {
        ui.line(tail, tip, width * geometry.radius, color);
        if has_head {
            ui.polyline(&[barbs[0], tip, barbs[1]], width * geometry.radius, color);
        }
    }
}
