//! Axial coordinates on a hexagonal grid, shared by both games.

/// The `(q, r)` steps to a cell's six neighbours, in clockwise order.
///
/// With flat-topped hexagons (Hex Stack) the first points straight up. In Hex, `q` is the column
/// and `r` the row.
pub const DIRECTIONS: [(i8, i8); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];
