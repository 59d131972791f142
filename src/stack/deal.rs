//! Rocks and stacks drawn from a key. The same key gives the same game on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cell::CellSet;
use super::{Board, Cell, Color, Layer, Stack};

/// The radius of the board in the classic modes.
pub const RADIUS: u8 = 2;
pub const TRAY_SLOTS: usize = 3;
const HEIGHTS: std::ops::RangeInclusive<u32> = 3..=6;

/// The stacks on offer. A slot stays vacant from when it is played until all are refilled.
pub type Tray = [Option<Stack>; TRAY_SLOTS];

/// What the dealt stacks are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many of [`Color::ALL`] are in play; at least two.
    pub colors: u8,
    /// The percentages of stacks with one, two and three layers.
    pub mix: [u8; 3],
}

impl Recipe {
    pub fn palette(self) -> &'static [Color] {
        &Color::ALL[..self.colors.into()]
    }

    /// Whether stacks can be dealt from it.
    pub fn is_sound(self) -> bool {
        let total: u32 = self.mix.into_iter().map(u32::from).sum();
        (2..=Color::ALL.len()).contains(&self.colors.into()) && total == 100
    }

    fn stack(self, random: &mut Xoshiro256PlusPlus) -> Stack {
        let [one, two, _] = self.mix;
        let roll = random.random_range(0..100);
        let depth = 1 + u32::from(roll >= one) + u32::from(roll >= one + two);
        let mut counts = vec![1; depth as usize];
        for _ in depth..random.random_range(HEIGHTS) {
            counts[random.random_range(0..depth) as usize] += 1;
        }
        let mut below = None;
        let layers = counts.into_iter().map(|count| {
            // Stepping on from the colour below picks evenly among all the others.
            let digit = match below {
                None => random.random_range(0..self.colors),
                Some(below) => (below + random.random_range(1..self.colors)) % self.colors,
            };
            below = Some(digit);
            Layer { color: Color::ALL[usize::from(digit)], count }
        });
        Stack::from_layers(layers).expect("a dealt stack has tiles")
    }
}

/// Separate sources of randomness, so that drawing from one never shifts another.
#[derive(Clone, Copy)]
enum Stream {
    Rocks,
    Trays,
    Redeals,
    Keys,
}

impl Stream {
    /// A generator for the stream's `index`-th draw.
    fn open(self, key: u32, index: u32) -> Xoshiro256PlusPlus {
        let draw = index << 2 | self as u32;
        Xoshiro256PlusPlus::seed_from_u64(u64::from(key) << 32 | u64::from(draw))
    }
}

/// A game's whole random state: its key and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealer {
    pub key: u32,
    pub trays: u32,
    pub redeals: u32,
}

impl Dealer {
    pub fn new(key: u32) -> Self {
        Self { key, trays: 0, redeals: 0 }
    }

    pub(super) fn deal(&mut self, recipe: Recipe) -> Tray {
        let mut random = Stream::Trays.open(self.key, self.trays);
        self.trays += 1;
        std::array::from_fn(|_| Some(recipe.stack(&mut random)))
    }

    pub(super) fn redeal(&mut self, recipe: Recipe, tray: &mut Tray) {
        let mut random = Stream::Redeals.open(self.key, self.redeals);
        self.redeals += 1;
        tray.iter_mut().flatten().for_each(|stack| *stack = recipe.stack(&mut random));
    }
}

/// An endless supply of keys to try for a level or a date.
pub(super) fn keys(seed: u32, level: u32) -> impl Iterator<Item = u32> {
    Stream::Keys.open(seed, level).random_iter()
}

/// A board without stacks whose rocks leave no dead end and cut nothing off.
pub fn board(key: u32, rocks: u8) -> Board {
    let mut random = Stream::Rocks.open(key, 0);
    loop {
        let mut board = Board::new(RADIUS).expect("the game's radius is supported");
        for _ in 0..rocks {
            let index = random.random_range(0..board.empty().len() as u32);
            let cell = board.empty().nth(index as usize).expect("the index is in range");
            board.set_rock(cell).expect("the cell is empty");
        }
        if is_roomy(board.empty()) {
            return board;
        }
    }
}

/// Deals stacks onto cells of a designed board, so that none of them merges or clears.
pub(super) fn seed(board: &mut Board, cells: &[Cell], recipe: Recipe, key: u32) {
    /// A cell that every colour touches stays empty.
    const TRIES: usize = 40;
    let mut random = Stream::Rocks.open(key, 1);
    for &cell in cells {
        let shows = |other, color| board.stack(other).is_some_and(|s| s.top().color == color);
        let rests = |stack: &Stack| {
            board.is_frozen(cell) || !board.touching(cell).any(|at| shows(at, stack.top().color))
        };
        if let Some(stack) = (0..TRIES).map(|_| recipe.stack(&mut random)).find(rests) {
            board.set_stack(cell, stack).expect("a seeded cell is empty");
        }
    }
}

/// Whether the cells are connected and each touches two or more others.
fn is_roomy(cells: CellSet) -> bool {
    let start: CellSet = cells.take(1).collect();
    let reached = cells.fold(start, |reached, _| reached | (reached.surroundings() & cells));
    let touching = |cell| (CellSet::of(cell).surroundings() & cells).len();
    reached == cells && cells.map(touching).all(|count| count >= 2)
}
