//! What an annotator draws on the board: letters, shapes and arrows.

use super::sgf::{cell, cells};
use super::syntax::Property;
use super::{Node, NodeId, Record};
use crate::hex::Cell;

/// More than a board has room for. Any beyond it are passed over.
const MOST_MARKS: usize = 2000;

/// Something drawn on the board at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Shape(Cell, Shape),
    Label(Cell, String),
    /// From the first cell to the second.
    Arrow(Cell, Cell),
    Line(Cell, Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Cross,
    /// The whole cell is tinted.
    Shade,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Circle, Self::Square, Self::Triangle, Self::Cross, Self::Shade];

    const fn property(self) -> &'static str {
        match self {
            Self::Circle => "CR",
            Self::Square => "SQ",
            Self::Triangle => "TR",
            Self::Cross => "MA",
            Self::Shade => "SL",
        }
    }

    fn of_property(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.property() == name)
    }
}

const LABEL: &str = "LB";
const ARROW: &str = "AR";
const LINE: &str = "LN";

impl Mark {
    /// Where it starts and ends. A shape or a label has one cell for both.
    pub const fn ends(&self) -> [Cell; 2] {
        match *self {
            Self::Shape(cell, _) | Self::Label(cell, _) => [cell, cell],
            Self::Arrow(from, to) | Self::Line(from, to) => [from, to],
        }
    }

    fn read(name: &str, value: &str) -> Vec<Self> {
        if let Some(shape) = Shape::of_property(name) {
            let marked = cells(value).into_iter().flatten();
            return marked.map(|cell| Self::Shape(cell, shape)).take(MOST_MARKS).collect();
        }
        let mark = value.split_once(':').and_then(|(from, rest)| match name {
            LABEL => Some(Self::Label(cell(from)?, rest.into())),
            ARROW => Some(Self::Arrow(cell(from)?, cell(rest)?)),
            LINE => Some(Self::Line(cell(from)?, cell(rest)?)),
            _ => None,
        });
        mark.into_iter().collect()
    }

    /// Its property's name, and its value there.
    fn written(&self) -> (&'static str, String) {
        match self {
            Self::Shape(cell, shape) => (shape.property(), cell.to_string()),
            Self::Label(cell, text) => (LABEL, format!("{cell}:{text}")),
            Self::Arrow(from, to) => (ARROW, format!("{from}:{to}")),
            Self::Line(from, to) => (LINE, format!("{from}:{to}")),
        }
    }
}

fn holds_marks(property: &Property) -> bool {
    [LABEL, ARROW, LINE].contains(&&*property.name) || Shape::of_property(&property.name).is_some()
}

impl Node {
    /// The marks on the board here. Those that are unreadable or off the board are left out.
    #[doc(hidden)]
    pub fn marks(&self) -> Vec<Mark> {
        let marks = self.properties.iter().filter(|property| holds_marks(property));
        let marks = marks.flat_map(|Property { name, values }| {
            values.iter().flat_map(|value| Mark::read(name, value))
        });
        let board = self.position().board();
        let fits = |mark: &Mark| mark.ends().into_iter().all(|cell| board.contains(cell));
        marks.take(MOST_MARKS).filter(fits).collect()
    }
}

impl Record {
    /// Replaces all the marks of a node.
    #[doc(hidden)]
    pub fn set_marks(&mut self, node: NodeId, marks: &[Mark]) {
        let properties = &mut self.node_mut(node).properties;
        properties.retain(|property| !holds_marks(property));
        for (name, value) in marks.iter().map(Mark::written) {
            match properties.iter_mut().find(|property| property.name == name) {
                Some(property) => property.values.push(value),
                None => properties.push(Property { name: name.into(), values: vec![value] }),
            }
        }
    }

    /// Draws a mark in place of whatever has the same ends, or rubs it out if it is there already.
    #[doc(hidden)]
    pub fn toggle_mark(&mut self, node: NodeId, mark: Mark) {
        let mut marks = self[node].marks();
        let is_new = !marks.contains(&mark);
        marks.retain(|other| other.ends() != mark.ends());
        marks.extend(is_new.then_some(mark));
        self.set_marks(node, &marks);
    }
}

/// Moves a node's marks to their mirror images in the long diagonal.
pub(super) fn mirror(node: &mut Node) {
    let image = |name: &str| cell(name).map_or(name.into(), |cell| cell.transposed().to_string());
    for property in node.properties.iter_mut().filter(|property| holds_marks(property)) {
        for value in &mut property.values {
            *value = match value.split_once(':') {
                Some((at, text)) if property.name == LABEL => format!("{}:{text}", image(at)),
                Some((from, to)) => format!("{}:{}", image(from), image(to)),
                None => image(value),
            };
        }
    }
}
