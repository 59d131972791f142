//! Colours, layers and stacks of tiles.

use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use super::RuleError;

/// A tile's colour. As text it is a digit, from 0 for red to 7 for pink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    Orange,
    Cyan,
    Pink,
}

impl Color {
    /// Every colour, in the order of their digits.
    pub const ALL: [Self; 8] = {
        use Color::*;
        [Red, Blue, Yellow, Green, Purple, Orange, Cyan, Pink]
    };
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["red", "blue", "yellow", "green", "purple", "orange", "cyan", "pink"];
        f.write_str(names[*self as usize])
    }
}

/// An unbroken run of tiles of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    /// The colour of every tile in it.
    pub color: Color,
    /// How many tiles it has.
    pub count: u32,
}

/// One or more tiles on top of each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// From the bottom up. The top is kept apart so that a plain stack needs no allocation.
    buried: Vec<Layer>,
    top: Layer,
}

impl Stack {
    /// Piles up layers from the bottom, joining those of one colour; `None` if there is no tile.
    pub fn from_layers(layers: impl IntoIterator<Item = Layer>) -> Option<Self> {
        let mut layers = layers.into_iter().filter(|layer| layer.count > 0);
        let mut stack = Self { buried: Vec::new(), top: layers.next()? };
        layers.for_each(|layer| stack.push(layer));
        Some(stack)
    }

    /// The uppermost layer, the only one that can merge.
    pub fn top(&self) -> Layer {
        self.top
    }

    /// The layers from the bottom up.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = Layer> {
        self.buried.iter().copied().chain([self.top])
    }

    /// Each tile's colour, from the bottom up.
    pub fn tiles(&self) -> impl Iterator<Item = Color> {
        self.layers().flat_map(|layer| repeat_n(layer.color, layer.count as usize))
    }

    /// The number of tiles.
    pub fn height(&self) -> u32 {
        self.layers().map(|layer| layer.count).sum()
    }

    pub(super) fn push(&mut self, layer: Layer) {
        if layer.color == self.top.color {
            self.top.count += layer.count;
        } else {
            self.buried.push(std::mem::replace(&mut self.top, layer));
        }
    }

    /// Drops the top layer, unless it is the only one; returns whether it did.
    pub(super) fn uncover(&mut self) -> bool {
        self.buried.pop().map(|layer| self.top = layer).is_some()
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().try_for_each(|color| write!(f, "{}", color as u8))
    }
}

impl FromStr for Stack {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let tile = |digit: char| {
            Some(Layer { color: *Color::ALL.get(digit.to_digit(10)? as usize)?, count: 1 })
        };
        let tiles: Option<Vec<Layer>> = text.chars().map(tile).collect();
        tiles.and_then(Self::from_layers).ok_or_else(|| RuleError::NotAStack(text.to_owned()))
    }
}
