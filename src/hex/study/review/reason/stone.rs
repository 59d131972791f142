//! Why one stone was worse than another.

use super::Reason;
use super::ties::{Parts, tie, with_stone};
use crate::hex::engine::connections::{self, End, Link};
use crate::hex::engine::{Inferior, inferior_cells};
use crate::hex::{Board, Cell, Color};

/// A link with this many cells is a bridge, to a stone or to an edge.
const BRIDGE: usize = 2;
/// Larger templates are too loose for "inside" or "open" to mean much to a player.
const LARGEST_TEMPLATE: usize = 8;
/// A move within so many steps of a stone answers it, and one beyond the second does not.
const ANSWER: [u8; 2] = [2, 3];
/// So many rows along each edge are the rim.
const RIM: u8 = 2;

/// The fields are those of [`super::Choice`].
pub struct Stones<'a> {
    pub board: &'a Board,
    pub mover: Color,
    pub last: Option<Cell>,
    pub played: Cell,
    pub better: Cell,
    pub reply: Option<Cell>,
    pub is_certain: bool,
}

impl Stones<'_> {
    /// The most telling explanation comes first.
    pub fn reason(&self) -> Option<Reason> {
        self.missed_win()
            .or_else(|| self.left_link_open())
            .or_else(|| self.ignored_threat())
            .or_else(|| self.played_inside(self.opponent()))
            .or_else(|| self.played_inside(self.mover))
            .or_else(|| self.missed_connection())
            .or_else(|| self.useless_stone())
            .or_else(|| self.key_cell())
            .or_else(|| self.allowed_tie())
            .or_else(|| self.missed_tie())
            .or_else(|| self.refuted())
            .or_else(|| self.too_close())
            .or_else(|| self.short_step())
            .or_else(|| self.on_the_rim())
            .or_else(|| self.unanswered())
            .or_else(|| self.missed_block())
            .or_else(|| self.allowed_bridge())
            .or_else(|| self.loose_stone())
    }

    const fn opponent(&self) -> Color {
        self.mover.opponent()
    }

    fn after(&self, cell: Cell) -> Board {
        with_stone(self.board, cell, self.mover)
    }

    /// The opponent's last move, if it was a stone.
    fn intruder(&self) -> Option<Cell> {
        self.last.filter(|&cell| self.board.get(cell) == Some(self.opponent()))
    }

    /// Whether the move played leaves the ends of one of the mover's links apart.
    fn leaves_apart(&self, link: &Link) -> bool {
        !Parts::of(&self.after(self.played), self.mover).are_joined(End::Stone(link.from), link.to)
    }

    fn missed_win(&self) -> Option<Reason> {
        self.after(self.better).winner().map(|_| Reason::MissedWin(self.better))
    }

    fn missed_connection(&self) -> Option<Reason> {
        let defences = connections::must_play(&self.after(self.better), self.opponent())?;
        defences.is_empty().then_some(Reason::MissedConnection(self.better))
    }

    fn left_link_open(&self) -> Option<Reason> {
        let (intruder, mut earlier) = (self.intruder()?, *self.board);
        earlier.set(intruder, None).ok()?;
        let link = smallest_link(&earlier, self.mover, |carrier| {
            carrier.contains(&intruder)
                && carrier.contains(&self.better)
                && !carrier.contains(&self.played)
        })?;
        self.leaves_apart(&link).then_some(Reason::LeftOpen(link))
    }

    fn played_inside(&self, owner: Color) -> Option<Reason> {
        let link = smallest_link(self.board, owner, |carrier| {
            carrier.contains(&self.played) && !carrier.contains(&self.better)
        })?;
        if owner != self.mover {
            return Some(Reason::PlayedInside(link));
        }
        // A move inside one's own larger template often does other work as well.
        (link.carrier.len() == BRIDGE).then_some(Reason::FilledIn(link))
    }

    fn ignored_threat(&self) -> Option<Reason> {
        let cells = connections::must_play(self.board, self.mover)?;
        let is_ignored = !cells.is_empty() && !cells.contains(&self.played);
        is_ignored.then_some(Reason::IgnoredThreat(self.opponent(), cells))
    }

    fn useless_stone(&self) -> Option<Reason> {
        let mut inferior = inferior_cells(self.board, self.mover).into_iter();
        Some(match inferior.find(|&(cell, _)| cell == self.played)?.1 {
            Inferior::Dead(_) => Reason::DeadCell(self.played),
            Inferior::Captured(owner) => Reason::CapturedCell(owner, self.played),
            Inferior::Vulnerable { killer } => Reason::Killable(self.opponent(), killer),
        })
    }

    fn key_cell(&self) -> Option<Reason> {
        let is_key = self.is_certain && self.reply == Some(self.better);
        is_key.then_some(Reason::KeyCell(self.opponent(), self.better))
    }

    /// Only a link that the better move would have stood in the way of.
    fn allowed_tie(&self) -> Option<Reason> {
        let after = self.after(self.played);
        self.reply.into_iter().chain([self.better]).find_map(|cell| {
            let link = tie(&after, self.opponent(), cell)?;
            (cell == self.better || link.carrier.contains(&self.better))
                .then_some(Reason::AllowedTie(cell, link))
        })
    }

    fn allowed_bridge(&self) -> Option<Reason> {
        let (after, color, reply) = (self.after(self.played), self.opponent(), self.reply?);
        let link = after
            .stones(color)
            .filter_map(|from| bridge(&after, color, from, reply))
            .find(|link| reply == self.better || link.carrier.contains(&self.better));
        link.map(Reason::AllowedBridge)
    }

    fn missed_tie(&self) -> Option<Reason> {
        let link = tie(self.board, self.mover, self.better)?;
        self.leaves_apart(&link).then_some(Reason::MissedTie(self.better, link))
    }

    fn refuted(&self) -> Option<Reason> {
        self.reply.filter(|_| self.is_certain).map(|reply| Reason::Refuted(self.opponent(), reply))
    }

    fn too_close(&self) -> Option<Reason> {
        let color = self.opponent();
        let keeps_away = self.board.stones(color).all(|stone| steps(stone, self.better) > 1);
        self.touched(color)
            .next()
            .filter(|_| keeps_away)
            .map(|stone| Reason::TooClose(color, stone))
    }

    fn short_step(&self) -> Option<Reason> {
        let mut touched = self.touched(self.mover);
        touched.find_map(|from| self.own_bridge(from, self.better)).map(Reason::ShortStep)
    }

    fn loose_stone(&self) -> Option<Reason> {
        let bridge_to =
            |to| self.board.stones(self.mover).find_map(|from| self.own_bridge(from, to));
        let is_loose =
            self.touched(self.mover).next().is_none() && bridge_to(self.played).is_none();
        bridge_to(self.better).filter(|_| is_loose).map(Reason::LooseStone)
    }

    fn own_bridge(&self, from: Cell, to: Cell) -> Option<Link> {
        bridge(self.board, self.mover, from, to)
    }

    /// Only of a group that has neither reached that edge nor got past the better move.
    fn missed_block(&self) -> Option<Reason> {
        let (color, [near, _]) = (self.opponent(), ANSWER);
        let parts = Parts::of(self.board, color);
        let stones = || self.board.stones(color);
        let close =
            (1..=near).flat_map(|gap| stones().filter(move |&it| steps(it, self.better) == gap));
        let mut ways = close.flat_map(|stone| [(stone, End::NearEdge), (stone, End::FarEdge)]);
        let (stone, edge) = ways.find(|&(stone, edge)| {
            let lead = |cell| progress(color, edge, cell) - progress(color, edge, stone);
            let is_in_the_way = |cell| lead(cell) == i16::from(steps(stone, cell));
            let is_joined = |end| parts.are_joined(End::Stone(stone), end);
            let is_past = |other| lead(other) >= lead(self.better) && is_joined(End::Stone(other));
            is_in_the_way(self.better)
                && !is_in_the_way(self.played)
                && !is_joined(edge)
                && !stones().any(is_past)
        })?;
        Some(Reason::MissedBlock(color, stone, edge))
    }

    fn on_the_rim(&self) -> Option<Reason> {
        let last = self.board.size() - 1;
        let depth = |cell: Cell| {
            cell.column().min(cell.row()).min(last - cell.column()).min(last - cell.row())
        };
        let is_alone = self.board.neighbors(self.played).all(|cell| self.board.get(cell).is_none());
        let is_opening = self.board.stones(self.mover).count() <= usize::from(last);
        let is_astray =
            is_opening && is_alone && depth(self.played) < RIM && depth(self.better) >= RIM;
        is_astray.then_some(Reason::OnTheRim(self.played))
    }

    fn unanswered(&self) -> Option<Reason> {
        let (stone, [near, far]) = (self.intruder()?, ANSWER);
        let is_ignored = steps(stone, self.better) <= near && steps(stone, self.played) > far;
        is_ignored.then_some(Reason::Unanswered(self.opponent(), stone))
    }

    /// A colour's stones beside the move played.
    fn touched(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.board.neighbors(self.played).filter(move |&cell| self.board.get(cell) == Some(color))
    }
}

fn smallest_link(board: &Board, color: Color, fits: impl Fn(&[Cell]) -> bool) -> Option<Link> {
    let links = connections::links(board, color).into_iter();
    links
        .filter(|link| link.carrier.len() <= LARGEST_TEMPLATE && fits(&link.carrier))
        .min_by_key(|link| link.carrier.len())
}

/// The bridge that a colour's stone on `to` would make.
fn bridge(board: &Board, color: Color, from: Cell, to: Cell) -> Option<Link> {
    let is_between = |&cell: &Cell| board.get(cell).is_none() && steps(cell, to) == 1;
    let carrier: Vec<_> = board.neighbors(from).filter(is_between).collect();
    let is_bridge = steps(from, to) == 2 && carrier.len() == BRIDGE;
    is_bridge.then_some(Link { color, from, to: End::Stone(to), carrier })
}

fn steps(from: Cell, to: Cell) -> u8 {
    let diagonal = |cell: Cell| cell.column() + cell.row();
    let along = [Cell::column, Cell::row, diagonal].map(|axis| axis(from).abs_diff(axis(to)));
    along.into_iter().fold(0, u8::max)
}

/// Rises by one with each row towards one of a colour's edges.
fn progress(color: Color, edge: End, cell: Cell) -> i16 {
    let line = i16::from(if color == Color::Red { cell.row() } else { cell.column() });
    if edge == End::FarEdge { line } else { -line }
}
