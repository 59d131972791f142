//! The connections overlay: bridges, templates, ladders and the cells where the mover must play.

use std::collections::BTreeSet;

use super::geometry::{Geometry, place_of, towards_far_edge};
use super::paint::CELL;
use super::shapes::{self, Shape};
use super::{Look, stone, words};
use crate::hex::engine::connections::{self, End, Link};
use crate::hex::{Board, Cell, Color};
use crate::order::Gather;
use crate::ui::{Brush, Tint, Ui, Vec2};
use crate::words::{Text, say};

pub struct Connections {
    board: Board,
    to_move: Color,
    links: Vec<Link>,
    shapes: Vec<Shape>,
    must_play: Vec<Cell>,
}

impl Connections {
    /// `None` once the game is won, and on a board too large for the engine.
    pub fn find(board: &Board, to_move: Color) -> Option<Self> {
        (board.suits_engine() && board.winner().is_none()).then(|| {
            let links = Color::BOTH.map(|color| connections::links(board, color));
            let shapes = Color::BOTH.map(|it| shapes::find(board, it, &links[it as usize]));
            Self {
                board: *board,
                to_move,
                links: links.concat(),
                shapes: shapes.into_iter().flatten().collect(),
                must_play: connections::must_play(board, to_move).unwrap_or_default(),
            }
        })
    }

    pub fn is_about(&self, board: &Board, to_move: Color) -> bool {
        self.board == *board && self.to_move == to_move
    }

    /// What a screen reader adds to a cell's name.
    pub fn spoken(&self, cell: Cell) -> Text {
        let links = self.links.iter().filter(|link| link.from == cell);
        let links = links.map(|link| say!("board-link", to = words::link_end(link)));
        let names = self.shapes.iter().filter(|it| it.stone == cell).map(|it| it.name.clone());
        let must_play = self.must_play.contains(&cell).then_some(say!("board-must-play"));
        Text::list(links.chain(names).chain(must_play))
    }

    /// Goes over the stones, where the rest goes under them.
    pub fn draw_names(&self, ui: &mut Ui, geometry: &Geometry) {
        shapes::draw_names(ui, geometry, &self.shapes);
    }

    pub fn draw(&self, ui: &mut Ui, geometry: &Geometry, look: Look) {
        for color in Color::BOTH {
            let theme = ui.theme;
            let paint =
                if look.monochrome { theme.board.ink } else { stone::paint(&theme, look, color) };
            let (tint, line) = if theme.dark { (0.26, paint.lighter(0.3)) } else { (0.14, paint) };
            let links = self.links.iter().filter(|link| link.color == color);
            let (ladders, templates): (Vec<_>, Vec<_>) =
                self.shapes.iter().filter(|it| it.color == color).partition(|it| it.is_ladder);
            let carriers = links.clone().flat_map(|link| &link.carrier);
            let needed = carriers.chain(templates.into_iter().flat_map(|it| &it.cells));
            for &cell in needed.gather::<BTreeSet<_>>() {
                ui.hexagon(geometry.hexagon(cell).scaled(CELL), paint.alpha(tint));
            }
            ladders.into_iter().for_each(|it| shapes::draw_ladder(ui, geometry, it, line));
            for link in links {
                ui.line(
                    geometry.center_of(link.from),
                    far_end(link, geometry),
                    0.18 * geometry.radius,
                    line,
                );
            }
        }
        for &cell in &self.must_play {
            let mark = geometry.hexagon(cell).scaled(0.42);
            ui.hexagon(mark, ui.theme.accent);
            ui.hexagon(mark, Brush::outline(ui.theme.accent_side, 0.2 * mark.radius));
        }
    }
}

/// The other stone, or the point straight ahead on the edge.
fn far_end(link: &Link, geometry: &Geometry) -> Vec2 {
    /// How many rows beyond the outer cells the coloured edge begins.
    const EDGE: f32 = 0.42;
    let (from, depth) = (place_of(link.from), f32::from(link.color.depth(link.from)));
    let rows = match link.to {
        End::Stone(other) => return geometry.center_of(other),
        End::NearEdge => -depth - EDGE,
        End::FarEdge => geometry.last() - depth + EDGE,
    };
    // A template that leans into a corner must not send its line off the board.
    let to = from + rows * towards_far_edge(link.color);
    geometry.point(to.clamp(Vec2::splat(-EDGE), Vec2::splat(geometry.last() + EDGE)))
}
