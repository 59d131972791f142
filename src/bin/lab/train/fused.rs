//! The trunk of `model.py`, forwards and backwards, for training without a GPU.
//!
//! It takes one position at a time, which then stays in the cache, and is several times faster
//! than PyTorch.
//! `fused.py` compiles and calls this file.

#[path = "fused/board.rs"]
mod board;
#[path = "fused/convolution.rs"]
mod convolution;
#[path = "fused/sparse.rs"]
mod sparse;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[path = "fused/tiled.rs"]
mod tiled;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[path = "fused/tiles.rs"]
mod tiles;
#[path = "fused/trunk.rs"]
mod trunk;
#[path = "fused/vector.rs"]
mod vector;

use std::slice;

use board::{Board, POOLS};
use convolution::{Convolution, Layout};
use sparse::Sparse;
use trunk::{Backward, Forward, Inputs, Moments, Trunk};
use vector::{Filter, Matrix, Vector};

/// The trunk's tensors, or their gradients. The layers are the stem, then two for each block.
#[repr(C)]
pub struct Tensors {
    filters: *mut Filter,
    biases: *mut Vector,
    contexts: *mut [Matrix; POOLS],
    moments: *mut Moments,
    /// The trunk's output, position by position.
    cells: *mut Vector,
}

/// Positions of one size.
#[repr(C)]
pub struct Batch {
    count: usize,
    size: usize,
    blocks: usize,
    /// Zero to do without the matrix unit, as other processors must.
    may_use_tiles: usize,
    planes: *const Vector,
    chain_roots: *const i64,
}

/// What the backward pass needs of each position.
pub struct Tape(Vec<Inputs>);

impl Tensors {
    unsafe fn borrow<'a>(&self, batch: &Batch) -> (Trunk<'a>, &'a mut [Vector]) {
        let layers = 1 + 2 * batch.blocks;
        // SAFETY: the exported functions' callers vouch for these lengths.
        unsafe {
            let trunk = Trunk {
                filters: slice::from_raw_parts_mut(self.filters, layers),
                biases: slice::from_raw_parts_mut(self.biases, layers),
                contexts: slice::from_raw_parts_mut(self.contexts, batch.blocks),
                moments: slice::from_raw_parts_mut(self.moments, layers),
            };
            (trunk, slice::from_raw_parts_mut(self.cells, batch.count * batch.size * batch.size))
        }
    }
}

impl Batch {
    unsafe fn boards(&self) -> impl Iterator<Item = Board<'_>> {
        // SAFETY: the exported functions' callers vouch for this length.
        let roots = unsafe { slice::from_raw_parts(self.chain_roots, self.count * self.area()) };
        roots.chunks(self.area()).map(|chain_roots| Board { size: self.size, chain_roots })
    }

    fn area(&self) -> usize {
        self.size * self.size
    }

    #[cfg_attr(not(all(target_arch = "x86_64", target_os = "linux")), expect(unused_variables))]
    fn convolution(&self, filters: &[Filter], is_backward: bool) -> Box<dyn Convolution> {
        let layout = Layout { size: self.size };
        #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
        if let Some(tiles) = tiles::Tiles::try_new().filter(|_| self.may_use_tiles != 0) {
            return Box::new(tiled::Tiled::new(tiles, layout, filters, is_backward));
        }
        Box::new(Sparse::new(layout, filters))
    }
}

/// Writes `tensors.cells` and adds to `tensors.moments`.
///
/// # Safety
/// Every pointer is to a contiguous, aligned tensor of the shape that `batch` implies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(batch: &Batch, tensors: &Tensors) -> Box<Tape> {
    let area = batch.area();
    // SAFETY: as the caller promises.
    let ((trunk, cells), planes, boards) = unsafe {
        (
            tensors.borrow(batch),
            slice::from_raw_parts(batch.planes, batch.count * area),
            batch.boards(),
        )
    };
    let convolution = batch.convolution(trunk.filters, false);
    let mut pass = Forward::new(trunk, convolution);
    let positions = boards.zip(planes.chunks(area)).zip(cells.chunks_mut(area));
    Box::new(Tape(positions.map(|((board, planes), out)| pass.run(&board, planes, out)).collect()))
}

/// Given the gradients of the cells and the moments, adds to those of the weights.
///
/// # Safety
/// As for [`forward`], which must have made `tape` from the same batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(batch: &Batch, tape: &Tape, tensors: &Tensors, slopes: &Tensors) {
    // SAFETY: as the caller promises.
    let ((trunk, _), (slopes, cells), boards) =
        unsafe { (tensors.borrow(batch), slopes.borrow(batch), batch.boards()) };
    let mut pass = Backward::new(&trunk, slopes, batch.convolution(trunk.filters, true));
    for ((board, inputs), of_output) in boards.zip(&tape.0).zip(cells.chunks(batch.area())) {
        pass.run(&board, inputs, of_output);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn release(_: Box<Tape>) {}
