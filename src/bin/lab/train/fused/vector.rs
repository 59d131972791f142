//! Arithmetic on one cell's channels, written so that the compiler vectorises it.

use std::array::from_fn;

pub const CHANNELS: usize = 48;
/// A cell and its six neighbours, in reading order: two above, three level and two below.
pub const TAPS: usize = 7;
pub const ZERO: Vector = Vector([0.0; CHANNELS]);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Vector(pub [f32; CHANNELS]);

/// One row of weights for each input channel.
pub type Matrix = [Vector; CHANNELS];
pub type Filter = [Matrix; TAPS];

#[inline(always)]
pub fn each(a: &Vector, b: &Vector, op: impl Fn(f32, f32) -> f32) -> Vector {
    let mut result = *a;
    result.0.iter_mut().zip(&b.0).for_each(|(a, &b)| *a = op(*a, b));
    result
}

#[inline(always)]
pub fn add(sum: &mut Vector, term: &Vector) {
    *sum = each(sum, term, |sum, term| sum + term);
}

#[inline(always)]
pub fn add_scaled(sum: &mut Vector, term: &Vector, scale: f32) {
    *sum = each(sum, term, |sum, term| term.mul_add(scale, sum));
}

/// One instruction, where `f32::max` takes three to mind NaN.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

pub fn times(vector: &Vector, matrix: &Matrix) -> Vector {
    let mut product = ZERO;
    vector.0.iter().zip(matrix).for_each(|(&value, row)| add_scaled(&mut product, row, value));
    product
}

/// Adds to each row of `matrix` its number in `column` times `row`.
pub fn add_outer(matrix: &mut Matrix, column: &Vector, row: &Vector) {
    for (sum, &value) in matrix.iter_mut().zip(&column.0) {
        // Left to itself, the compiler vectorises across the rows, which is ten times slower.
        add_scaled(std::hint::black_box(sum), row, value);
    }
}

pub fn transposed(matrix: &Matrix) -> Matrix {
    from_fn(|row| Vector(from_fn(|column| matrix[column].0[row])))
}
