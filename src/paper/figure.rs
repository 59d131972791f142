//! A position as books draw it: round stones on a flat board with toothed edges.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::{Drawing, Form, INK, WHITE};
use crate::hex::record::{Mark, NodeId, Record, Shape};
use crate::hex::{Board, Cell, Color, Move};
use crate::ui::{self, Hexagon, Layout, Rect, Tint, Vec2, vec2};

// Lengths are in cell radii.
const PITCH: Vec2 = vec2(2.0 * Hexagon::APOTHEM, 1.5);
const MARGIN: f32 = 1.6;
/// The further room for coordinates, on the left and at the top.
const COORDINATES: Vec2 = vec2(1.0, 0.9);
const EDGE: f32 = 0.56;
const STONE: f32 = 0.72;
const HAIRLINE: f32 = 0.05;
/// Heavier than the grid, or a white stone is lost in it.
const RIM: f32 = 0.1;
const PEN: f32 = 0.12;

/// The radius of a cell in a diagram of its own, in points.
const RADIUS: f32 = 18.0;
const LONGEST_LABEL: usize = 4;

/// Red is dark and Blue is light, so that a printer with no colour keeps them apart.
const RED: ui::Color = ui::Color::from_hex(0xC4262E);
const BLUE: ui::Color = ui::Color::from_hex(0x8DC0F8);
const SHADE: ui::Color = ui::Color::from_hex(0xFFE29A);
const GREY_SHADE: ui::Color = ui::Color::from_hex(0xD4D4D4);
const ARROW: ui::Color = ui::Color::from_hex(0x14703F);

#[derive(Clone, Debug)]
pub struct Figure {
    pub board: Board,
    pub coordinates: bool,
    /// Red's stones are black and Blue's are white.
    pub monochrome: bool,
    /// A letter or shape takes the place of a cell's number.
    pub numbers: BTreeMap<Cell, usize>,
    pub marks: Vec<Mark>,
}

impl Figure {
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            coordinates: true,
            monochrome: false,
            numbers: BTreeMap::new(),
            marks: Vec::new(),
        }
    }

    /// A record's position with its marks, and the number of the move that placed each stone.
    pub fn at(record: &Record, node: NodeId) -> Self {
        let mut numbers = BTreeMap::new();
        for node in record.path_to(node).into_iter().map(|id| &record[id]) {
            match node.step() {
                Some(&Move::Place(_, cell)) => drop(numbers.insert(cell, node.number())),
                Some(Move::SwapPieces) => {
                    numbers =
                        numbers.keys().map(|cell| (cell.transposed(), node.number())).collect();
                }
                Some(Move::Setup { cells, .. }) => {
                    cells.iter().for_each(|(cell, _)| _ = numbers.remove(cell));
                }
                _ => {}
            }
        }
        Self { numbers, marks: record[node].marks(), ..Self::new(*record[node].position().board()) }
    }

    /// A drawing of just this.
    pub fn alone(&self) -> Drawing {
        let mut drawing = Drawing::new((self.extent() * RADIUS).ceil());
        let whole = Rect::new(0.0, 0.0, drawing.size.x, drawing.size.y);
        self.draw(&mut drawing, whole);
        drawing
    }

    /// Draws as large as fits in `room`, and returns the part that it took.
    pub(super) fn draw(&self, drawing: &mut Drawing, room: Rect) -> Rect {
        let radius = (room.size() / self.extent()).min_element();
        let taken = Rect::around(room.center(), self.extent() * radius);
        let origin = taken.point() + (MARGIN + self.room_for_coordinates()) * radius;
        let mut pen = Draughtsman { figure: self, drawing, origin, radius };
        pen.edges();
        pen.cells();
        pen.stones();
        pen.annotations();
        taken
    }

    fn extent(&self) -> Vec2 {
        let last = f32::from(self.board.size() - 1);
        PITCH * vec2(1.5, 1.0) * last + 2.0 * MARGIN + self.room_for_coordinates()
    }

    const fn room_for_coordinates(&self) -> Vec2 {
        if self.coordinates { COORDINATES } else { Vec2::ZERO }
    }

    const fn paint(&self, color: Color) -> ui::Color {
        match (color, self.monochrome) {
            (Color::Red, false) => RED,
            (Color::Blue, false) => BLUE,
            (Color::Red, true) => INK,
            (Color::Blue, true) => WHITE,
        }
    }
}

struct Draughtsman<'a> {
    figure: &'a Figure,
    drawing: &'a mut Drawing,
    /// The centre of a1.
    origin: Vec2,
    radius: f32,
}

impl Draughtsman<'_> {
    fn point(&self, column: f32, row: f32) -> Vec2 {
        self.origin + vec2(column + row / 2.0, row) * PITCH * self.radius
    }

    fn center(&self, cell: Cell) -> Vec2 {
        self.point(cell.column().into(), cell.row().into())
    }

    /// Bands along the outer cells' sides, whose inner halves the cells then cover.
    fn edges(&mut self) {
        let (size, radius) = (self.figure.board.size(), self.radius);
        let last = size - 1;
        let corners =
            |cell| Hexagon::new(self.center(cell), radius, ui::Orientation::Pointy).corners();
        let [.., top, upper_right] = corners(Cell::new(last, 0));
        let obtuse = top.midpoint(upper_right);
        let along_top = (0..size).map(|column| corners(Cell::new(column, 0)));
        let along_right = (0..size).map(|row| corners(Cell::new(last, row)));
        let red = Vec::from_iter(along_top.flat_map(|cell| [cell[3], cell[4]]).chain([obtuse]));
        let blue = [obtuse].into_iter().chain(along_right.flat_map(|cell| [cell[5], cell[0]]));
        let bands = [(Color::Blue, Vec::from_iter(blue)), (Color::Red, red)];
        let across = self.origin + self.center(Cell::new(last, last));
        for (color, band) in bands {
            for band in [band.iter().map(|&point| across - point).collect(), band] {
                let outer = (EDGE + 2.0 * HAIRLINE) * radius;
                self.drawing.stroke(Form::Line(band.clone()), INK, outer);
                self.drawing.stroke(Form::Line(band), self.figure.paint(color), EDGE * radius);
            }
        }
        for along in (0..size).filter(|_| self.figure.coordinates) {
            let [letter, number] = [char::from(b'a' + along).to_string(), (along + 1).to_string()];
            let above = self.point(along.into(), 0.0) + vec2(-0.4, -1.85) * radius;
            let beside = self.point(0.0, along.into()) + vec2(-1.9, 0.0) * radius;
            for (place, text) in [(above, letter), (beside, number)] {
                self.drawing.write(place, &text, 0.72 * radius, f32::INFINITY, INK);
            }
        }
    }

    fn cells(&mut self) {
        let Figure { board, marks, monochrome, .. } = self.figure;
        let shade = if *monochrome { GREY_SHADE } else { SHADE };
        for cell in board.cells() {
            let paint =
                if marks.contains(&Mark::Shape(cell, Shape::Shade)) { shade } else { WHITE };
            let form = Form::hexagon(self.center(cell), self.radius);
            self.drawing.outlined(form, paint, HAIRLINE * self.radius);
        }
    }

    fn stones(&mut self) {
        for color in Color::BOTH {
            for cell in self.figure.board.stones(color) {
                let form = Form::Circle(self.center(cell), STONE * self.radius);
                self.drawing.outlined(form, self.figure.paint(color), RIM * self.radius);
            }
        }
    }

    fn annotations(&mut self) {
        let Figure { numbers, marks, .. } = self.figure;
        let covers = |mark: &Mark, cell| {
            mark.ends() == [cell, cell] && !matches!(mark, Mark::Shape(_, Shape::Shade))
        };
        for (&cell, number) in numbers {
            if !marks.iter().any(|mark| covers(mark, cell)) {
                self.label(cell, &number.to_string());
            }
        }
        for mark in marks {
            match *mark {
                Mark::Shape(cell, shape) => self.shape(cell, shape),
                Mark::Label(cell, ref text) => self.label(cell, text),
                Mark::Arrow(from, to) => self.line(from, to, true),
                Mark::Line(from, to) => self.line(from, to, false),
            }
        }
    }

    fn ink(&self, cell: Cell) -> ui::Color {
        if self.figure.board.get(cell) == Some(Color::Red) { WHITE } else { INK }
    }

    fn label(&mut self, cell: Cell, text: &str) {
        let text = String::from_iter(text.chars().take(LONGEST_LABEL));
        let (size, room) = (0.82 * self.radius, 1.12 * self.radius);
        self.drawing.write(self.center(cell), &text, size, room, self.ink(cell));
    }

    fn shape(&mut self, cell: Cell, shape: Shape) {
        let (center, radius) = (self.center(cell), self.radius);
        let corners = |count: u8, first: f32, reach: f32| {
            let turn = move |index| TAU * (first + f32::from(index) / f32::from(count));
            Vec::from_iter(
                (0..count).map(|index| center + Vec2::from_angle(turn(index)) * reach * radius),
            )
        };
        let forms = match shape {
            Shape::Circle => vec![Form::Circle(center, 0.38 * radius)],
            Shape::Square => vec![Form::Polygon(corners(4, 0.125, 0.47))],
            Shape::Triangle => vec![Form::Polygon(corners(3, -0.25, 0.48))],
            Shape::Cross => {
                Vec::from([0.125, 0.375].map(|first| Form::Line(corners(2, first, 0.45))))
            }
            Shape::Shade => Vec::new(),
        };
        let ink = self.ink(cell);
        forms.into_iter().for_each(|form| self.drawing.stroke(form, ink, PEN * radius));
    }

    /// Edged with white, so that it shows over a dark stone. It stops short of the cells' labels.
    fn line(&mut self, from: Cell, to: Cell, has_head: bool) {
        let step = (self.center(to) - self.center(from)).normalize_or_zero() * self.radius;
        let (tail, tip) = (self.center(from) + 0.45 * step, self.center(to) - 0.45 * step);
        let barb = |side: f32| tip - 0.45 * step + 0.3 * side * step.perp();
        let mut lines = vec![vec![tail, tip]];
        lines.extend(has_head.then(|| vec![barb(1.0), tip, barb(-1.0)]));
        let ink = if self.figure.monochrome { INK.lighter(0.25) } else { ARROW };
        for (color, width) in [(WHITE, 2.4 * PEN), (ink, 1.4 * PEN)] {
            for line in &lines {
                self.drawing.stroke(Form::Line(line.clone()), color, width * self.radius);
            }
        }
    }
}
