//! The named templates: shapes that stay connected even if the opponent moves first.

use std::sync::LazyLock;

use nanoserde::DeJson;

use super::frame::{Frame, Offset};
use super::lesson::sketch::symbols;
use super::lesson::{Attempt, Goal, Sketch};
use super::puzzle::chain::joined_to;
use super::puzzle::plain_connection;
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

static GALLERY: LazyLock<Vec<Template>> = LazyLock::new(|| {
    let drawings = Vec::<Drawing>::deserialize_json(include_str!("../../../assets/templates.json"));
    drawings.expect("the bundled templates are valid").into_iter().map(Template::new).collect()
});

/// The edge templates by row, and then the others.
pub fn gallery() -> &'static [Template] {
    &GALLERY
}

#[derive(DeJson)]
struct Drawing {
    id: String,
    board: Vec<String>,
}

pub struct Template {
    /// Names it in the catalogue.
    pub id: String,
    /// A board on which Red wins just if the template holds.
    pub sketch: Sketch,
    /// For an edge template, the row of its stones, counted from 1 at the edge.
    pub row: Option<u8>,
    /// Red's stones in the sketch, and the empty cells that they need.
    pub stones: Vec<Cell>,
    pub carrier: Vec<Cell>,
}

/// A template as it stands on some board.
pub struct Found {
    pub template: &'static Template,
    pub stones: Vec<Cell>,
    /// In the cells' own order.
    pub carrier: Vec<Cell>,
}

impl Template {
    fn new(Drawing { id, board }: Drawing) -> Self {
        let cells = |wanted| {
            Vec::from_iter(symbols(&board).filter(|it| it.1 == wanted).map(|(cell, _)| cell))
        };
        let (stones, carrier, size) = (cells("R"), cells("."), board.len() as u8);
        let reaches_edge = carrier.iter().any(|cell| cell.row() == size - 1);
        let row = reaches_edge.then(|| size - stones[0].row());
        Self { id, sketch: Sketch::new(&board), row, stones, carrier }
    }

    /// The learner plays Blue, and tries to cut it.
    pub fn attack(&self) -> Attempt {
        Attempt::new(Goal::Attack, self.sketch.clone(), Color::Blue)
    }

    /// The learner plays Red, after Blue has taken one of its cells.
    pub fn defence(&self, intrusion: Cell) -> Attempt {
        let mut start = Sketch { last: Some(intrusion), ..self.sketch.clone() };
        // A large template is defended once a small one is reached.
        let is_small = self.row.is_none() || plain_connection(&start.board, Color::Red).is_some();
        start.board.place(intrusion, Color::Blue).expect("the cell is in the carrier");
        Attempt::new(if is_small { Goal::Connect } else { Goal::Secure }, start, Color::Red)
    }

    fn seen_from(&'static self, frame: &Frame, color: Color) -> Option<Found> {
        let first = self.stones[0];
        let offset = |cell: &Cell| -> Offset {
            (cell.column() as i8 - first.column() as i8, cell.row() as i8 - first.row() as i8)
        };
        let holding = |cells: &[Cell], stone| -> Option<Vec<Cell>> {
            let find = |at| frame.cell(at).filter(|_| frame.holds(at, stone));
            cells.iter().map(offset).map(find).collect()
        };
        if self.row.is_some() && frame.height(color) != self.row {
            return None;
        }
        let stones = holding(&self.stones, Some(color))?;
        let mut carrier = holding(&self.carrier, None)?;
        carrier.order();
        Some(Found { template: self, stones, carrier })
    }
}

/// Every place where one of a colour's shapes is a named template, whichever way round. One
/// between stones that are joined already does not count.
pub fn found(board: &Board, color: Color) -> Vec<Found> {
    let mut all: Vec<Found> = Vec::new();
    for frame in board.stones(color).flat_map(|stone| Frame::all(board, stone)) {
        for found in gallery().iter().filter_map(|template| template.seen_from(&frame, color)) {
            let chain = joined_to(board, vec![found.stones[0]]);
            let is_needed =
                found.template.row.is_some() || !found.stones.iter().all(|it| chain.contains(it));
            if is_needed && all.iter().all(|other| other.carrier != found.carrier) {
                all.push(found);
            }
        }
    }
    all
}
