//! Icons, drawn as shapes on a grid of 24 by 24.

use Stroke::{Arc, Dot, Fill, Line, Ring};

use super::{Brush, Color, Ui, Vec2, vec2};

const GRID: f32 = 24.0;
const PEN: f32 = 2.3;

/// One part of an icon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Line(&'static [(f32, f32)]),
    /// A filled outline with softened corners.
    Fill(&'static [(f32, f32)]),
    /// Centre and radius.
    Dot(f32, f32, f32),
    Ring(f32, f32, f32),
    /// Centre, radius, and two fractions of a clockwise turn from the right.
    Arc(f32, f32, f32, f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(pub &'static [Stroke]);

#[rustfmt::skip]
impl Icon {
    pub const BACK: Self = Self(&[Line(&[(11., 5.), (4., 12.), (11., 19.)]), Line(&[(4., 12.), (20., 12.)])]);
    pub const PREVIOUS: Self = Self(&[Line(&[(15., 5.), (8., 12.), (15., 19.)])]);
    pub const NEXT: Self = Self(&[Line(&[(9., 5.), (16., 12.), (9., 19.)])]);
    pub const FIRST: Self = Self(&[Line(&[(18., 5.), (11., 12.), (18., 19.)]), Line(&[(6., 5.), (6., 19.)])]);
    pub const LAST: Self = Self(&[Line(&[(6., 5.), (13., 12.), (6., 19.)]), Line(&[(18., 5.), (18., 19.)])]);
    pub const CLOSE: Self = Self(&[Line(&[(6., 6.), (18., 18.)]), Line(&[(18., 6.), (6., 18.)])]);
    pub const CHECK: Self = Self(&[Line(&[(4.5, 13.), (9.5, 18.), (19.5, 7.)])]);
    pub const PLUS: Self = Self(&[Line(&[(12., 5.), (12., 19.)]), Line(&[(5., 12.), (19., 12.)])]);
    pub const MINUS: Self = Self(&[Line(&[(5., 12.), (19., 12.)])]);
    pub const MORE: Self = Self(&[Dot(4.5, 12., 2.2), Dot(12., 12., 2.2), Dot(19.5, 12., 2.2)]);
    pub const PLAY: Self = Self(&[Fill(&[(7.5, 5.), (19., 12.), (7.5, 19.)])]);
    pub const PAUSE: Self = Self(&[Line(&[(8.5, 5.), (8.5, 19.)]), Line(&[(15.5, 5.), (15.5, 19.)])]);
    pub const UNDO: Self = Self(&[Line(&[(8.5, 4.), (4., 8.5), (8.5, 13.)]), Line(&[(4., 8.5), (14.5, 8.5)]), Arc(14.5, 14., 5.5, -0.25, 0.25), Line(&[(14.5, 19.5), (9., 19.5)])]);
    pub const REDO: Self = Self(&[Line(&[(15.5, 4.), (20., 8.5), (15.5, 13.)]), Line(&[(20., 8.5), (9.5, 8.5)]), Arc(9.5, 14., 5.5, 0.25, 0.75), Line(&[(9.5, 19.5), (15., 19.5)])]);
    pub const ROTATE: Self = Self(&[Line(&[(3., 12.), (12., 12.), (16., 20.), (7., 20.), (3., 12.)]), Arc(11., 13., 9., 0.7, 0.97), Line(&[(22.5, 8.), (20., 11.7), (16.3, 9.3)])]);
    pub const PROMOTE: Self = Self(&[Line(&[(5., 4.), (19., 4.)]), Line(&[(12., 9.), (12., 20.)]), Line(&[(7., 14.), (12., 9.), (17., 14.)])]);
    pub const COMMENT: Self = Self(&[Line(&[(4., 5.), (20., 5.), (20., 16.), (11., 16.), (7., 20.), (7., 16.), (4., 16.), (4., 5.)])]);
    pub const LETTER: Self = Self(&[Line(&[(5.5, 20.), (12., 4.), (18.5, 20.)]), Line(&[(8., 15.), (16., 15.)])]);
    pub const CIRCLE: Self = Self(&[Ring(12., 12., 8.)]);
    pub const SQUARE: Self = Self(&[Line(&[(5.5, 5.5), (18.5, 5.5), (18.5, 18.5), (5.5, 18.5), (5.5, 5.5)])]);
    pub const TRIANGLE: Self = Self(&[Line(&[(12., 3.5), (20., 17.5), (4., 17.5), (12., 3.5)])]);
    pub const ARROW: Self = Self(&[Line(&[(5., 19.), (19., 5.)]), Line(&[(10., 5.), (19., 5.), (19., 14.)])]);
    pub const REFRESH: Self = Self(&[Arc(12., 12., 8., 0.06, 0.91), Line(&[(20., 3.5), (20., 8.7), (14.8, 8.7)])]);
    pub const SWAP: Self = Self(&[Line(&[(4., 7.5), (20., 7.5)]), Line(&[(16., 3.5), (20., 7.5), (16., 11.5)]), Line(&[(20., 16.5), (4., 16.5)]), Line(&[(8., 12.5), (4., 16.5), (8., 20.5)])]);
    pub const HINT: Self = Self(&[Arc(12., 9., 6.3, 0.37, 1.13), Line(&[(7.7, 13.6), (9.2, 17.), (14.8, 17.), (16.3, 13.6)]), Line(&[(10., 21.3), (14., 21.3)])]);
    pub const FLAG: Self = Self(&[Line(&[(5.5, 21.), (5.5, 4.), (19., 4.), (16., 9.), (19., 14.), (5.5, 14.)])]);
    pub const HAMMER: Self = Self(&[Fill(&[(13., 3.5), (20.5, 11.), (17., 14.5), (9.5, 7.)]), Line(&[(13., 11.), (4., 20.)])]);
    pub const HELP: Self = Self(&[Ring(12., 12., 9.8), Arc(12., 9.6, 2.8, 0.52, 1.17), Line(&[(13.3, 12.1), (12., 13.2)]), Dot(12., 17., 1.4)]);
    pub const INFO: Self = Self(&[Ring(12., 12., 9.8), Line(&[(12., 11.5), (12., 16.8)]), Dot(12., 7.5, 1.4)]);
    pub const SETTINGS: Self = Self(&[Line(&[(3., 7.), (12., 7.)]), Ring(15., 7., 2.9), Line(&[(18., 7.), (21., 7.)]), Line(&[(3., 17.), (6., 17.)]), Ring(9., 17., 2.9), Line(&[(12., 17.), (21., 17.)])]);
    pub const GLOBE: Self = Self(&[Ring(12., 12., 9.8), Line(&[(2.5, 12.), (21.5, 12.)]), Arc(20.5, 12., 13., 0.367, 0.633), Arc(3.5, 12., 13., -0.133, 0.133)]);
    pub const LIST: Self = Self(&[Dot(4.5, 6., 1.6), Dot(4.5, 12., 1.6), Dot(4.5, 18., 1.6), Line(&[(9.5, 6.), (20.5, 6.)]), Line(&[(9.5, 12.), (20.5, 12.)]), Line(&[(9.5, 18.), (20.5, 18.)])]);
    pub const BOOK: Self = Self(&[Line(&[(12., 7.), (8.5, 5.), (2.8, 5.), (2.8, 18.), (8.5, 18.), (12., 20.), (15.5, 18.), (21.2, 18.), (21.2, 5.), (15.5, 5.), (12., 7.), (12., 20.)])]);
    pub const TARGET: Self = Self(&[Ring(12., 12., 9.5), Ring(12., 12., 5.), Dot(12., 12., 1.6)]);
    pub const CHART: Self = Self(&[Line(&[(3.5, 4.), (3.5, 20.), (21., 20.)]), Line(&[(8., 15.), (12., 9.5), (15.5, 12.5), (20., 6.)])]);
    pub const SEARCH: Self = Self(&[Ring(10.5, 10.5, 6.8), Line(&[(15.6, 15.6), (20.5, 20.5)])]);
    pub const PEOPLE: Self = Self(&[Ring(9., 7.5, 3.6), Arc(9., 21., 6.5, 0.52, 0.98), Arc(15.5, 7.5, 3.6, -0.2, 0.2), Arc(15.5, 21., 6.5, 0.82, 0.98)]);
    pub const FOLDER: Self = Self(&[Line(&[(3., 5.), (9.5, 5.), (12., 8.), (21., 8.), (21., 19.), (3., 19.), (3., 5.)])]);
    pub const LINK: Self = Self(&[Ring(6., 17.5, 3.2), Ring(18., 6.5, 3.2), Line(&[(8.5, 15.2), (15.5, 8.8)])]);
    pub const COPY: Self = Self(&[Line(&[(9., 9.), (20., 9.), (20., 20.), (9., 20.), (9., 9.)]), Line(&[(4., 15.), (4., 4.), (15., 4.)])]);
    pub const IMPORT: Self = Self(&[Line(&[(12., 3.5), (12., 14.5)]), Line(&[(7.5, 10.), (12., 14.5), (16.5, 10.)]), Line(&[(4., 15.), (4., 20.), (20., 20.), (20., 15.)])]);
    pub const EXPORT: Self = Self(&[Line(&[(12., 3.5), (12., 14.5)]), Line(&[(7.5, 8.), (12., 3.5), (16.5, 8.)]), Line(&[(4., 15.), (4., 20.), (20., 20.), (20., 15.)])]);
    pub const EDIT: Self = Self(&[Line(&[(4., 20.), (5., 15.), (16., 4.), (20., 8.), (9., 19.), (4., 20.)])]);
    pub const TRASH: Self = Self(&[Line(&[(4., 7.), (20., 7.)]), Line(&[(6., 7.), (7., 20.5), (17., 20.5), (18., 7.)]), Line(&[(9.5, 3.3), (14.5, 3.3)])]);
    pub const CALENDAR: Self = Self(&[Line(&[(4., 5.5), (20., 5.5), (20., 20.5), (4., 20.5), (4., 5.5)]), Line(&[(4., 10.5), (20., 10.5)]), Line(&[(8.5, 3.), (8.5, 5.5)]), Line(&[(15.5, 3.), (15.5, 5.5)]), Dot(15., 15.7, 1.7)]);
    pub const CLOCK: Self = Self(&[Ring(12., 12., 9.3), Line(&[(12., 7.), (12., 12.), (15.5, 14.)])]);
    pub const STAR: Self = Self(&[Fill(&[(12., 3.5), (14.6, 9.), (20.6, 9.8), (16.2, 14.), (17.3, 19.9), (12., 17.), (6.7, 19.9), (7.8, 14.), (3.4, 9.8), (9.4, 9.)])]);
    pub const HEXAGON: Self = Self(&[Line(&[(12., 2.5), (20.2, 7.25), (20.2, 16.75), (12., 21.5), (3.8, 16.75), (3.8, 7.25), (12., 2.5)])]);
    pub const SOUND: Self = Self(&[Fill(&[(3.5, 10.), (7., 10.), (11., 6.), (11., 18.), (7., 14.), (3.5, 14.)]), Arc(12., 12., 4.5, -0.11, 0.11), Arc(12., 12., 9., -0.12, 0.12)]);
    pub const MUTED: Self = Self(&[Fill(&[(3.5, 10.), (7., 10.), (11., 6.), (11., 18.), (7., 14.), (3.5, 14.)]), Line(&[(16., 9.5), (21., 14.5)]), Line(&[(21., 9.5), (16., 14.5)])]);
}

impl Ui {
    /// Draws an icon `size` points across.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        let unit = size / GRID;
        let pen = PEN * unit;
        let place = |&(x, y): &(f32, f32)| center + (vec2(x, y) - GRID / 2.0) * unit;
        let path = |points: &[(f32, f32)]| points.iter().map(place).collect::<Vec<_>>();
        for &stroke in icon.0 {
            match stroke {
                Line(points) => self.polyline(&path(points), pen, color),
                Fill(points) => {
                    let outline = path(points);
                    self.polyline(&outline, pen, color);
                    self.line(outline[outline.len() - 1], outline[0], pen, color);
                    self.polygon(outline, color);
                }
                Dot(x, y, r) => self.circle(place(&(x, y)), r * unit, color),
                Ring(x, y, r) => self.circle(place(&(x, y)), r * unit, Brush::outline(color, pen)),
                Arc(x, y, r, from, to) => {
                    self.arc(place(&(x, y)), r * unit, (from, to), pen, color)
                }
            }
        }
    }
}
