//! A cell's coordinates and its name.

use std::fmt;
use std::str::FromStr;

use nanoserde::{DeBin, SerBin};

use super::RuleError;

/// A cell, named like `f6`. Cells order by row, then column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerBin, DeBin)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at a zero-based column and row: `Cell::new(0, 0)` is `a1`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The zero-based column, counted from the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The zero-based row, counted from the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The mirror image in the long diagonal, which exchanges Red's edges with Blue's.
    pub const fn transposed(self) -> Self {
        Self::new(self.row, self.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = RuleError;

    /// Reads a name in either case. Whether the cell is on the board is for the board to say.
    fn from_str(name: &str) -> Result<Self, RuleError> {
        let parse = || {
            let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let digits = Some(&name[1..]).filter(|rest| !rest.starts_with('+'))?;
            let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::new(letter.to_ascii_lowercase() - b'a', row))
        };
        parse().ok_or_else(|| RuleError::NotACell(name.to_owned()))
    }
}
