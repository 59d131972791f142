//! The connections overlay: bridges, edge templates and the cells where the mover must play.

use std::collections::BTreeSet;

use super::geometry::{Geometry, place_of, towards_far_edge};
use super::{Look, stone};
use crate::app::hex::look::edge_names;
use crate::hex::engine::connections::{self, End, Link};
use crate::hex::{Board, Cell, Color};
use crate::ui::{Brush, Tint, Ui, Vec2};

pub struct Connections {
    board: Board,
    to_move: Color,
    links: Vec<Link>,
    must_play: Vec<Cell>,
}

impl Connections {
    /// `None` once the game is won.
    pub fn find(board: &Board, to_move: Color) -> Option<Self> {
        board.winner().is_none().then(|| Self {
            board: *board,
            to_move,
            links: Color::BOTH
                .into_iter()
                .flat_map(|color| connections::links(board, color))
                .collect(),
            must_play: connections::must_play(board, to_move).unwrap_or_default(),
        })
    }

    pub fn is_about(&self, board: &Board, to_move: Color) -> bool {
        self.board == *board && self.to_move == to_move
    }

    /// What a screen reader adds to a cell's name.
    pub fn spoken(&self, cell: Cell) -> String {
        let links = self.links.iter().filter(|link| link.from == cell).map(|link| match link.to {
            End::Stone(other) => format!(", bridge to {other}"),
            End::NearEdge => format!(", linked to the {}", edge_names(link.color)[0]),
            End::FarEdge => format!(", linked to the {}", edge_names(link.color)[1]),
        });
        links.chain(self.must_play.contains(&cell).then(|| ", must play".to_owned())).collect()
    }

    pub fn draw(&self, ui: &mut Ui, layout: &Geometry, look: Look) {
        for color in Color::BOTH {
            let links = self.links.iter().filter(|link| link.color == color);
            let paint = if look.monochrome {
                ui.theme.board.ink
            } else {
                stone::paint(&ui.theme, look, color)
            };
            let carriers: BTreeSet<Cell> =
                links.clone().flat_map(|link| link.carrier.iter().copied()).collect();
            let strength = if ui.theme.dark { 0.26 } else { 0.14 };
            for cell in carriers {
                ui.hexagon(layout.hexagon(cell).scaled(0.92), paint.alpha(strength));
            }
            let paint = paint.lighter(if ui.theme.dark { 0.3 } else { 0.0 });
            for link in links {
                let (from, depth) = (place_of(link.from), f32::from(color.depth(link.from)));
                let to = match link.to {
                    End::Stone(other) => place_of(other),
                    End::NearEdge => from - towards_far_edge(color) * (depth + 0.7),
                    End::FarEdge => from + towards_far_edge(color) * (layout.last() - depth + 0.7),
                };
                // A template that leans into a corner must not send its line off the board.
                let to = to.clamp(Vec2::splat(-0.7), Vec2::splat(layout.last() + 0.7));
                ui.line(layout.point(from), layout.point(to), 0.18 * layout.radius, paint);
            }
        }
        for &cell in &self.must_play {
            let place = layout.hexagon(cell);
            ui.hexagon(place.scaled(0.42), ui.theme.accent);
            ui.hexagon(
                place.scaled(0.42),
                Brush::outline(ui.theme.accent_side, 0.08 * place.radius),
            );
        }
    }
}
