//! What wins a game.

use super::terrain::Terrain;
use super::{Board, Color, Layer, Outcome, Step};

/// Every part must be met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    /// Tiles to clear, of any colour.
    pub tiles: u32,
    /// Tiles to clear of each colour, by its digit.
    pub colors: [u32; 8],
    /// Whether every crate must be broken.
    pub crates: bool,
    /// Whether every frozen stack must be freed.
    pub ice: bool,
    /// Whether no stack may be left.
    pub empty: bool,
}

/// One thing that a goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tiles,
    Color(Color),
    Crates,
    Ice,
    Stacks,
}

impl Goal {
    pub fn parts(self) -> impl Iterator<Item = Part> {
        let colors = Color::ALL.map(|color| (Part::Color(color), self.colors[color as usize] > 0));
        let board =
            [(Part::Crates, self.crates), (Part::Ice, self.ice), (Part::Stacks, self.empty)];
        let all = board.into_iter().chain(colors).chain([(Part::Tiles, self.tiles > 0)]);
        all.filter_map(|(part, is_asked)| is_asked.then_some(part))
    }

    /// How many of a part's things are left, on a board with these features and so many stacks.
    pub fn left(&self, part: Part, terrain: &Terrain, stacks: usize) -> u32 {
        match part {
            Part::Tiles => self.tiles,
            Part::Color(color) => self.colors[color as usize],
            Part::Crates => terrain.crates.len() as u32,
            Part::Ice => terrain.ice.len() as u32,
            Part::Stacks => stacks as u32,
        }
    }

    /// What is still to do after a placement.
    pub fn after(mut self, outcome: &Outcome) -> Self {
        for step in &outcome.steps {
            if let Step::Cleared { layer, .. } = *step {
                self.count(layer);
            }
        }
        self
    }

    /// Takes off a layer that has been cleared.
    pub fn count(&mut self, layer: Layer) {
        for wanted in [&mut self.tiles, &mut self.colors[layer.color as usize]] {
            *wanted = wanted.saturating_sub(layer.count);
        }
    }

    pub fn is_met(&self, board: &Board) -> bool {
        let terrain = board.terrain();
        self.tiles == 0
            && self.colors == [0; 8]
            && (!self.crates || terrain.crates.is_empty())
            && (!self.ice || terrain.ice.is_empty())
            && (!self.empty || board.occupied().is_empty())
    }
}
