//! How a position's cells group into rows, columns and chains, forwards and backwards.

use std::array::from_fn;

use super::vector::{Vector, ZERO, add, add_scaled, each, larger};

/// The board's mean, and the maxima of the board, the row and the column.
pub const POOLS: usize = 4;
const CHAIN_CHANNELS: usize = 16;
const MEAN_GAIN: f32 = 4.0;

/// A *group* is what one pool covers: the board twice, then each row, then each column.
pub struct Board<'a> {
    pub size: usize,
    pub chain_roots: &'a [i64],
}

impl Board<'_> {
    pub fn groups(&self) -> Vec<Vector> {
        vec![ZERO; 2 + 2 * self.size]
    }

    /// Each group's pool.
    pub fn pools(&self) -> impl Iterator<Item = usize> {
        [0, 1].into_iter().chain([2, 3].into_iter().flat_map(|pool| vec![pool; self.size]))
    }

    /// Each cell's index, and the groups of its row and of its column.
    fn lines(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        let size = self.size;
        (0..size).flat_map(move |row| {
            (0..size).map(move |column| (row * size + column, [2 + row, 2 + size + column]))
        })
    }

    fn mean_share(&self) -> f32 {
        MEAN_GAIN / (self.size * self.size) as f32
    }

    pub fn pooled(&self, cells: &[Vector]) -> Vec<Vector> {
        let (mut groups, mut mean, mut highest) = (self.groups(), ZERO, ZERO);
        self.lines().for_each(|(cell, lines)| {
            add_scaled(&mut mean, &cells[cell], self.mean_share());
            highest = each(&highest, &cells[cell], larger);
            for line in lines {
                groups[line] = each(&groups[line], &cells[cell], larger);
            }
        });
        (groups[0], groups[1]) = (mean, highest);
        groups
    }

    /// Adds to `slopes` what the gradient `of_groups` of [`Self::pooled`] means for the cells.
    pub fn unpool(
        &self,
        [cells, groups]: [&[Vector]; 2],
        mut of_groups: Vec<Vector>,
        slopes: &mut [Vector],
    ) {
        self.lines().for_each(|(cell, [row, column])| {
            let mut slope = slopes[cell];
            add_scaled(&mut slope, &of_groups[0], self.mean_share());
            for group in [1, row, column] {
                let claimed = claim(&cells[cell].0, &groups[group].0, &mut of_groups[group].0);
                add(&mut slope, &Vector(claimed));
            }
            slopes[cell] = slope;
        });
    }

    /// Adds to every cell the `shifts` of its groups.
    pub fn add_shifts(&self, shifts: &[Vector], cells: &mut [Vector]) {
        let board = each(&shifts[0], &shifts[1], |a, b| a + b);
        self.lines().for_each(|(cell, [row, column])| {
            let mut sum = cells[cell];
            [&board, &shifts[row], &shifts[column]].into_iter().for_each(|it| add(&mut sum, it));
            cells[cell] = sum;
        });
    }

    /// The gradient of [`Self::add_shifts`].
    pub fn sum_shifts(&self, slopes: &[Vector]) -> Vec<Vector> {
        let (mut shifts, mut board) = (self.groups(), ZERO);
        self.lines().for_each(|(cell, lines)| {
            add(&mut board, &slopes[cell]);
            lines.into_iter().for_each(|line| add(&mut shifts[line], &slopes[cell]));
        });
        shifts[..2].fill(board);
        shifts
    }

    /// The cells that are not their chain's root, each with that root.
    fn followers(&self) -> impl Iterator<Item = (usize, usize)> {
        let roots = self.chain_roots.iter().map(|&root| root as usize);
        roots.enumerate().filter(|(cell, root)| cell != root)
    }

    /// Gives each stone its chain's maximum in the first channels.
    pub fn share(&self, cells: &mut [Vector]) {
        for (cell, root) in self.followers() {
            let (own, peaks) = (*head(&cells[cell]), head_mut(&mut cells[root]));
            *peaks = from_fn(|channel| larger(peaks[channel], own[channel]));
        }
        for (cell, root) in self.followers() {
            *head_mut(&mut cells[cell]) = *head(&cells[root]);
        }
    }

    /// Turns the gradient of the `shared` cells into that of the `cells` before.
    pub fn unshare(&self, [cells, shared]: [&[Vector]; 2], slopes: &mut [Vector]) {
        for (cell, root) in self.followers() {
            let (own, total) = (*head(&slopes[cell]), head_mut(&mut slopes[root]));
            *total = from_fn(|channel| total[channel] + own[channel]);
        }
        // What no follower claims stays with the root, which then has the maximum.
        for (cell, root) in self.followers() {
            let unclaimed = head_mut(&mut slopes[root]);
            *head_mut(&mut slopes[cell]) =
                claim(head(&cells[cell]), head(&shared[root]), unclaimed);
        }
    }
}

/// Takes out of `slopes` those of the maxima that are `cell`'s, so that a tie counts only once.
#[inline(always)]
fn claim<const N: usize>(cell: &[f32; N], maxima: &[f32; N], slopes: &mut [f32; N]) -> [f32; N] {
    let claimed: [f32; N] = from_fn(|nth| if cell[nth] == maxima[nth] { slopes[nth] } else { 0.0 });
    *slopes = from_fn(|nth| slopes[nth] - claimed[nth]);
    claimed
}

fn head(cell: &Vector) -> &[f32; CHAIN_CHANNELS] {
    &cell.0.as_chunks().0[0]
}

fn head_mut(cell: &mut Vector) -> &mut [f32; CHAIN_CHANNELS] {
    &mut cell.0.as_chunks_mut().0[0]
}
