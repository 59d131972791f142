//! What the two ways to convolve have in common.

use super::vector::{Filter, TAPS, Vector};

/// A pass in one direction, over boards of one size. Every method adds to its outputs.
pub trait Convolution {
    fn forward(&mut self, layer: usize, input: &[Vector], output: &mut [Vector]);

    /// The gradient of the input need only be right where the input is positive, and the first
    /// layer's is not needed at all.
    fn backward(
        &mut self,
        layer: usize,
        input: &[Vector],
        of_output: &[Vector],
        of_filter: &mut Filter,
        of_input: &mut [Vector],
    );
}

/// Where cells lie in a grid that has a border. One border column serves two rows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: usize,
}

impl Layout {
    /// The slots of the first cell's taps.
    pub fn taps(self) -> [usize; TAPS] {
        let row = self.size + 1;
        [1, 2, row, row + 1, row + 2, 2 * row, 2 * row + 1]
    }

    pub fn first(self) -> usize {
        self.taps()[TAPS / 2]
    }

    /// The number of slots from the first cell to the last.
    pub fn span(self) -> usize {
        self.size * (self.size + 1) - 1
    }

    /// Visits each cell's slot in `grid`, which starts at the first cell, with its item of `cells`.
    #[inline(always)]
    pub fn zip<S, C>(
        self,
        grid: &mut [S],
        cells: impl IntoIterator<Item = C>,
        mut visit: impl FnMut(&mut S, C),
    ) {
        let mut cells = cells.into_iter();
        for row in grid.chunks_mut(self.size + 1).take(self.size) {
            row[..self.size].iter_mut().zip(&mut cells).for_each(|(slot, cell)| visit(slot, cell));
        }
    }
}
