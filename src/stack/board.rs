//! Which cells hold rocks and which hold stacks.

use super::cell::{self, CellSet};
use super::terrain::{Feature, Terrain, VENT_CLEARS_AT};
use super::{CLEAR_AT, Cell, Color, Layer, RuleError, Stack};

/// A hexagon of cells, each of them empty, a rock, or holding one stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: CellSet,
    rocks: CellSet,
    occupied: CellSet,
    /// One for each occupied cell, in cell order.
    stacks: Vec<Stack>,
    /// Only a designed board has any.
    terrain: Terrain,
}

impl Board {
    /// The largest supported radius. The game itself uses 2, which is 19 cells.
    pub const MAX_RADIUS: u8 = cell::MAX_RADIUS;

    /// An empty board that reaches `radius` cells out from its centre.
    pub fn new(radius: u8) -> Result<Self, RuleError> {
        if radius > Self::MAX_RADIUS {
            return Err(RuleError::UnsupportedRadius(radius));
        }
        Ok(Self::shaped(CellSet::hexagon(radius)))
    }

    pub(super) fn shaped(cells: CellSet) -> Self {
        let none = CellSet::default();
        Self { cells, rocks: none, occupied: none, stacks: Vec::new(), terrain: Terrain::default() }
    }

    /// Whether the cell is on this board.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells
    }

    /// The cells that hold a rock, in order.
    pub fn rocks(&self) -> impl Iterator<Item = Cell> + use<> {
        self.rocks
    }

    /// The cells where a stack can be placed, in order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.empty()
    }

    /// Every stack with its cell, in order.
    pub fn stacks(&self) -> impl Iterator<Item = (Cell, &Stack)> {
        self.occupied.zip(&self.stacks)
    }

    /// The stack on a cell, if it has one.
    pub fn stack(&self, cell: Cell) -> Option<&Stack> {
        self.index_of(cell).map(|index| &self.stacks[index])
    }

    /// Whether the cell holds a rock.
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.rocks.contains(cell)
    }

    /// Whether a stack can be placed on the cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.empty().contains(cell)
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.empty().is_empty()
    }

    /// Whether nothing is left to merge or clear, as after any placement on such a board.
    pub fn is_at_rest(&self) -> bool {
        self.stacks().filter(|&(cell, _)| !self.is_frozen(cell)).all(|(cell, stack)| {
            let top = stack.top();
            top.count < self.clears_at(cell)
                && self.matching_neighbors(cell, top.color).next().is_none()
        })
    }

    /// The neighbours of a cell that show a colour, clockwise from straight up.
    pub fn matching_neighbors(&self, cell: Cell, color: Color) -> impl Iterator<Item = Cell> {
        let matches = move |stack: &Stack| stack.top().color == color;
        let loose = self.occupied - self.terrain.ice;
        self.touching(cell)
            .filter(move |&other| loose.contains(other) && self.stack(other).is_some_and(matches))
    }

    /// Makes an empty cell unusable.
    pub fn set_rock(&mut self, cell: Cell) -> Result<(), RuleError> {
        self.check_free(cell)?;
        self.rocks = self.rocks | CellSet::of(cell);
        Ok(())
    }

    /// Puts a stack on an empty cell without merging, to set up a position.
    pub fn set_stack(&mut self, cell: Cell, stack: Stack) -> Result<(), RuleError> {
        self.check_free(cell)?;
        self.stacks.insert(self.occupied.rank(cell), stack);
        self.occupied = self.occupied | CellSet::of(cell);
        Ok(())
    }

    /// Takes a whole stack off the board, as the hammer does.
    pub fn remove(&mut self, cell: Cell) -> Option<Stack> {
        let index = self.index_of(cell)?;
        self.occupied = self.occupied - CellSet::of(cell);
        Some(self.stacks.remove(index))
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    #[doc(hidden)]
    pub fn set_feature(&mut self, cell: Cell, feature: Option<Feature>) {
        self.terrain.set(cell, feature);
    }

    /// Whether a stack that shows a colour can be placed on the cell.
    pub(crate) fn takes(&self, cell: Cell, color: Color) -> bool {
        self.open_to(color).contains(cell)
    }

    pub(crate) fn is_frozen(&self, cell: Cell) -> bool {
        self.terrain.ice.contains(cell)
    }

    /// The size of top layer that is cleared on a cell.
    pub(crate) fn clears_at(&self, cell: Cell) -> u32 {
        if self.terrain.vents.contains(cell) { VENT_CLEARS_AT } else { CLEAR_AT }
    }

    /// A cell's neighbours, and then the far end of its portal.
    pub(super) fn touching(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let neighbors = cell.neighbors();
        let beyond = self.terrain.beyond(cell).filter(|twin| !neighbors.contains(twin));
        neighbors.into_iter().chain(beyond)
    }

    pub(super) fn column(&self, q: i8) -> CellSet {
        self.cells & CellSet::column(q)
    }

    pub(super) fn empty(&self) -> CellSet {
        self.cells - self.rocks - self.occupied - self.terrain.locks - self.terrain.crates
    }

    /// The empty cells that take a stack which shows a colour.
    pub(super) fn open_to(&self, color: Color) -> CellSet {
        let refuses = |&cell: &Cell| self.terrain.at(cell) != Some(Feature::Paint(color));
        self.empty() - self.terrain.paint.filter(refuses).collect()
    }

    /// Takes a cleared layer off a cell.
    pub(super) fn clear(&mut self, cell: Cell, layer: Layer) {
        self.lift(cell);
        self.terrain.count_down(layer.count);
    }

    pub(super) fn occupied(&self) -> CellSet {
        self.occupied
    }

    /// Removes a cell's top layer, which frees the cell if it was the last.
    pub(super) fn lift(&mut self, cell: Cell) {
        if self.index_of(cell).is_some_and(|index| !self.stacks[index].uncover()) {
            self.remove(cell);
        }
    }

    /// Adds tiles to the stack on a cell.
    pub(super) fn heap(&mut self, cell: Cell, layer: Layer) {
        if let Some(index) = self.index_of(cell) {
            self.stacks[index].push(layer);
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.occupied.contains(cell).then(|| self.occupied.rank(cell))
    }

    fn check_free(&self, cell: Cell) -> Result<(), RuleError> {
        if !self.contains(cell) {
            Err(RuleError::OffBoard(cell))
        } else if self.is_rock(cell) {
            Err(RuleError::Rock(cell))
        } else if self.occupied.contains(cell) {
            Err(RuleError::Occupied(cell))
        } else if !self.is_free(cell) {
            Err(RuleError::Closed(cell))
        } else {
            Ok(())
        }
    }
}
