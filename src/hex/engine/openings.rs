//! How good each first stone is, for opening fairly and for deciding on a swap.

use std::collections::HashMap;
use std::sync::LazyLock;

use nanoserde::DeJson;

use crate::hex::Cell;

/// By board size, Red's win chance in percent after each first stone, row by row. Written by
/// `sixfold-lab openings`.
static PERCENTAGES: LazyLock<HashMap<String, Vec<Vec<u8>>>> = LazyLock::new(|| {
    DeJson::deserialize_json(include_str!("../../../assets/net/openings.json"))
        .expect("the embedded opening values are valid")
});

/// Red's win chance after this first stone, if Blue does not swap.
///
/// On large boards the search cannot tell first stones apart, so a size without a table of its
/// own borrows the next smaller one.
pub fn opening_value(size: u8, cell: Cell) -> f32 {
    let rows = (0..=size).rev().find_map(|size| PERCENTAGES.get(&size.to_string()));
    let rows = rows.expect("the smallest board has a table");
    let line = |at: u8| counterpart(at.into(), size.into(), rows.len());
    f32::from(rows[line(cell.row())][line(cell.column())]) / 100.0
}

/// The row or column of a board of `smaller` lines that plays like line `at` of `size`. What
/// counts is the distance from a nearby edge, so only the middle is squeezed.
fn counterpart(at: usize, size: usize, smaller: usize) -> usize {
    let middle = smaller / 2;
    if at < middle { at } else { (at + smaller).saturating_sub(size).max(middle) }
}
