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

/// Red's win chance after this first stone, if Blue does not swap. The engine must play this size.
pub fn opening_value(size: u8, cell: Cell) -> f32 {
    let rows = &PERCENTAGES[&size.to_string()];
    f32::from(rows[usize::from(cell.row())][usize::from(cell.column())]) / 100.0
}
