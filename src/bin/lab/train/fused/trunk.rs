//! The layers in order. A block's first layer fills `hidden`, and every other adds to the trunk.

use super::board::{Board, POOLS};
use super::convolution::Convolution;
use super::vector::{
    Filter, Matrix, Vector, ZERO, add, add_outer, each, larger, times, transposed,
};

/// For each channel of a layer's input, the sum of its activations, then that of their squares.
pub type Moments = [Vector; 2];
/// The rectified input of each layer in turn.
pub type Inputs = Vec<Vector>;

pub struct Trunk<'a> {
    pub filters: &'a mut [Filter],
    pub biases: &'a mut [Vector],
    pub contexts: &'a mut [[Matrix; POOLS]],
    pub moments: &'a mut [Moments],
}

pub struct Forward<'a> {
    trunk: Trunk<'a>,
    convolution: Box<dyn Convolution>,
}

impl<'a> Forward<'a> {
    pub fn new(trunk: Trunk<'a>, convolution: Box<dyn Convolution>) -> Self {
        Self { trunk, convolution }
    }

    pub fn run(&mut self, board: &Board, planes: &[Vector], out: &mut [Vector]) -> Inputs {
        let mut inputs = Vec::with_capacity(self.trunk.filters.len() * planes.len());
        let (mut hidden, mut input) = (planes.to_vec(), planes.to_vec());
        out.fill(ZERO);
        for layer in 0..self.trunk.filters.len() {
            let (from, to) =
                if layer % 2 == 1 { (&*out, &mut hidden[..]) } else { (&hidden[..], &mut *out) };
            let [mut sums, mut squares] = self.trunk.moments[layer];
            for (cell, unrectified) in input.iter_mut().zip(from) {
                *cell = each(unrectified, &ZERO, larger);
                add(&mut sums, cell);
                add(&mut squares, &each(cell, cell, |a, b| a * b));
            }
            self.trunk.moments[layer] = [sums, squares];
            inputs.extend_from_slice(&input);

            if layer % 2 == 1 {
                to.fill(ZERO);
            }
            let mut shifts = board.groups();
            if let Some(block) = context_of(layer) {
                shifts = by_pool(board, &board.pooled(&input), &self.trunk.contexts[block]);
                board.share(&mut input);
            }
            add(&mut shifts[0], &self.trunk.biases[layer]);
            self.convolution.forward(layer, &input, to);
            board.add_shifts(&shifts, to);
        }
        inputs
    }
}

pub struct Backward<'a> {
    slopes: Trunk<'a>,
    contexts: Vec<[Matrix; POOLS]>,
    convolution: Box<dyn Convolution>,
}

impl<'a> Backward<'a> {
    pub fn new(trunk: &Trunk, slopes: Trunk<'a>, convolution: Box<dyn Convolution>) -> Self {
        let contexts = trunk.contexts.iter().map(|it| it.each_ref().map(transposed)).collect();
        Self { slopes, contexts, convolution }
    }

    pub fn run(&mut self, board: &Board, inputs: &Inputs, of_output: &[Vector]) {
        let area = of_output.len();
        let (mut of_trunk, mut of_hidden) = (of_output.to_vec(), vec![ZERO; area]);
        let (mut shared, mut of_input) = (Vec::new(), vec![ZERO; area]);
        for (layer, input) in inputs.chunks(area).enumerate().rev() {
            let block = context_of(layer);
            if block.is_some() {
                input.clone_into(&mut shared);
                board.share(&mut shared);
            }
            let seen = if block.is_some() { &shared } else { input };
            let of_output = if layer % 2 == 1 { &of_hidden } else { &of_trunk };
            let of_shifts = board.sum_shifts(of_output);
            add(&mut self.slopes.biases[layer], &of_shifts[0]);
            of_input.fill(ZERO);
            let of_filter = &mut self.slopes.filters[layer];
            self.convolution.backward(layer, seen, of_output, of_filter, &mut of_input);
            if let Some(block) = block {
                board.unshare([input, &shared], &mut of_input);
                self.through_context(board, block, [input, &of_shifts], &mut of_input);
                of_hidden.fill(ZERO);
            }
            let to = if layer % 2 == 1 { &mut of_trunk } else { &mut of_hidden };
            let [of_sums, of_squares] = self.slopes.moments[layer];
            for ((to, slope), cell) in to.iter_mut().zip(&of_input).zip(input) {
                let mut whole = each(cell, &of_squares, |value, slope| 2.0 * value * slope);
                add(&mut whole, &of_sums);
                add(&mut whole, slope);
                add(to, &each(&whole, cell, |slope, value| if value > 0.0 { slope } else { 0.0 }));
            }
        }
    }

    fn through_context(
        &mut self,
        board: &Board,
        block: usize,
        [input, of_shifts]: [&[Vector]; 2],
        of_input: &mut [Vector],
    ) {
        let groups = board.pooled(input);
        for ((pool, group), of_shift) in board.pools().zip(&groups).zip(of_shifts) {
            add_outer(&mut self.slopes.contexts[block][pool], group, of_shift);
        }
        board.unpool([input, &groups], by_pool(board, of_shifts, &self.contexts[block]), of_input);
    }
}

/// Each group times the matrix of its pool.
fn by_pool(board: &Board, groups: &[Vector], matrices: &[Matrix; POOLS]) -> Vec<Vector> {
    groups.iter().zip(board.pools()).map(|(group, pool)| times(group, &matrices[pool])).collect()
}

/// The block whose second layer this is, if it is one.
fn context_of(layer: usize) -> Option<usize> {
    (layer > 0 && layer.is_multiple_of(2)).then(|| layer / 2 - 1)
}
