//! Cells that are not worth playing, recognised by their six neighbours.
//!
//! - A *dead* cell can change no outcome, whoever fills it.
//! - Two touching cells are *captured* by a colour if its stone on either leaves the other dead.
//! - A move is *vulnerable* if one reply leaves its stone dead.
//!
//! Filling dead and captured cells keeps a position's value, and a player who can win at all can
//! win without a vulnerable move.

use std::sync::LazyLock;

use super::bits::{Bits, Cells, Index};
use super::geometry::{Geometry, beyond};
use super::state::State;
use crate::hex::{Board, Cell, Color};
use crate::order::Order;

const FULL_RING: u8 = 0b11_1111;

/// What the neighbours say about the cell in their middle.
#[derive(Clone, Copy, Default)]
struct Pattern {
    dead: bool,
    /// For each colour, a bit for each direction in which its stone would leave the cell dead.
    killers: [u8; 2],
}

/// Indexed by the red neighbours' six bits, then the blue ones'.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let rings = (0..=FULL_RING).flat_map(|blue| (0..=FULL_RING).map(move |red| (red, blue)));
    rings.map(|(red, blue)| derive_pattern(red, blue)).collect()
});

fn derive_pattern(red: u8, blue: u8) -> Pattern {
    if red & blue != 0 {
        return Pattern::default();
    }
    let free = (0..6).map(|direction| 1 << direction).filter(|bit| (red | blue) & bit == 0);
    let killers = [
        free.clone().filter(|bit| is_dead(red | bit, blue)).sum(),
        free.filter(|bit| is_dead(red, blue | bit)).sum(),
    ];
    Pattern { dead: is_dead(red, blue), killers }
}

/// A cell is dead if, however the ring is completed, each colour's neighbours form one arc: a
/// stone in the middle then joins nothing that was not joined.
fn is_dead(red: u8, blue: u8) -> bool {
    let one_arc = |ring: u8| (ring ^ (ring >> 1 | (ring & 1) << 5)).count_ones() <= 2;
    (0..=FULL_RING).filter(|ring| ring & red == red && ring & blue == 0).all(one_arc)
}

/// The stones as a table, from which a ring is read in six look-ups.
struct Rings {
    geometry: &'static Geometry,
    patterns: &'static [Pattern],
    marks: [u16; Cells::CAPACITY],
}

impl Rings {
    fn new(state: &State) -> Self {
        let mut rings =
            Self { geometry: state.geometry(), patterns: &PATTERNS, marks: [0; Cells::CAPACITY] };
        for color in Color::BOTH {
            let stones = state.stones(color).iter().chain([beyond(color)]);
            stones.for_each(|stone| rings.mark(stone, color));
        }
        rings
    }

    fn mark(&mut self, cell: Index, color: Color) {
        self.marks[usize::from(cell)] = 1 << (6 * color as u16);
    }

    fn code(&self, cell: Index) -> u16 {
        let ring = self.geometry.ring(cell);
        ring.iter().rev().fold(0, |code, &neighbor| code << 1 | self.marks[usize::from(neighbor)])
    }

    fn pattern(&self, cell: Index) -> Pattern {
        self.patterns[usize::from(self.code(cell))]
    }

    /// The colour of most of the neighbours, which makes a dead cell part of their chain.
    fn majority(&self, cell: Index) -> Color {
        let code = self.code(cell);
        if 2 * (code >> 6).count_ones() > code.count_ones() { Color::Blue } else { Color::Red }
    }

    /// The empty neighbours on which a stone of `color` would leave `cell` dead.
    fn killers(&self, cell: Index, color: Color) -> impl Iterator<Item = Index> + use<> {
        let mut directions = self.pattern(cell).killers[color as usize];
        let ring = self.geometry.ring(cell);
        std::iter::from_fn(move || {
            let killer = ring.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(*killer)
        })
    }

    /// The cells that may be filled on account of `cell`, and their colour.
    fn fillable(&self, cell: Index) -> Option<([Index; 2], Color)> {
        let pattern = self.pattern(cell);
        if pattern.dead {
            return Some(([cell; 2], self.majority(cell)));
        }
        Color::BOTH
            .into_iter()
            .filter(|&color| pattern.killers[color as usize] != 0)
            .find_map(|color| Some(([cell, self.partner(cell, color)?], color)))
    }

    /// The neighbour that forms a pair with `cell` which `color` has captured.
    fn partner(&self, cell: Index, color: Color) -> Option<Index> {
        let mutual = |&other: &Index| self.killers(other, color).any(|back| back == cell);
        self.killers(cell, color).find(mutual)
    }
}

/// A dead cell, named twice, or a captured pair.
#[derive(Clone, Copy)]
pub struct Fill {
    pub cells: [Index; 2],
    pub color: Color,
}

/// The state with its dead and captured cells filled.
pub fn filled(state: State) -> State {
    filled_by(state, |_| ())
}

/// The same, with each step reported in order.
pub fn filled_by(mut state: State, mut report: impl FnMut(Fill)) -> State {
    let mut rings = Rings::new(&state);
    let mut unchecked = state.empty();
    while !unchecked.is_empty() {
        for cell in std::mem::replace(&mut unchecked, Cells::NONE).iter() {
            if rings.marks[usize::from(cell)] == 0
                && let Some((cells, color)) = rings.fillable(cell)
            {
                report(Fill { cells, color });
                for cell in cells {
                    state.add_stone(cell, color);
                    rings.mark(cell, color);
                    unchecked |= rings.geometry.neighbors(cell);
                }
            }
        }
    }
    state
}

/// Those of a colour's `stones` and of the `empty` cells that can matter if the opponent has all
/// the other cells.
pub fn live_part<const W: usize>(
    geometry: &'static Geometry,
    color: Color,
    stones: Bits<W>,
    empty: Bits<W>,
) -> Bits<W> {
    let opponent = color.opponent();
    let marks = [1 << (6 * opponent as u16); Cells::CAPACITY];
    let mut rings = Rings { geometry, patterns: &PATTERNS, marks };
    stones.iter().chain([beyond(color)]).for_each(|stone| rings.mark(stone, color));
    empty.iter().for_each(|cell| rings.marks[usize::from(cell)] = 0);
    let (mut live, mut unchecked) = (stones | empty, stones | empty);
    while let Some(cell) = (unchecked & live).iter().next() {
        unchecked -= Bits::of(cell);
        let partner = match rings.pattern(cell).dead {
            true => Some(cell),
            false if empty.contains(cell) => rings.partner(cell, opponent),
            false => None,
        };
        for cell in partner.into_iter().flat_map(|partner| [cell, partner]) {
            rings.mark(cell, opponent);
            live -= Bits::of(cell);
            unchecked |= geometry.neighbors(cell).resized();
        }
    }
    live
}

/// Why an empty cell is not worth playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inferior {
    /// The colour is the one that it is filled with.
    Dead(Color),
    Captured(Color),
    Vulnerable {
        killer: Cell,
    },
}

/// The cells that `to_move` need not consider, row by row.
pub fn inferior_cells(board: &Board, to_move: Color) -> Vec<(Cell, Inferior)> {
    let state = State::new(board, to_move);
    let (geometry, dead, after) = (state.geometry(), dead_cells(&state), filled(state));
    let mut found: Vec<_> = vulnerable(&after, to_move, after.empty())
        .map(|(cell, killer)| (cell, Inferior::Vulnerable { killer: geometry.cell(killer) }))
        .collect();
    for color in Color::BOTH {
        found.extend((after.stones(color) & state.empty()).iter().map(|cell| {
            (
                cell,
                if dead.contains(cell) { Inferior::Dead(color) } else { Inferior::Captured(color) },
            )
        }));
    }
    found.order_by_key(|&(cell, _)| cell);
    found.into_iter().map(|(cell, kind)| (geometry.cell(cell), kind)).collect()
}

pub fn dead_cells(state: &State) -> Cells {
    let rings = Rings::new(state);
    state.empty().iter().filter(|&cell| rings.pattern(cell).dead).collect()
}

/// The vulnerable moves of `color` among `cells`, each with a reply that kills it.
pub fn vulnerable(
    state: &State,
    color: Color,
    cells: Cells,
) -> impl Iterator<Item = (Index, Index)> + use<> {
    let rings = Rings::new(state);
    cells.iter().filter_map(move |cell| Some((cell, rings.killers(cell, color.opponent()).next()?)))
}
