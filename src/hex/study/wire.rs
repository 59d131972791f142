//! How cells, boards and analyses travel to a thinker and back.

use nanoserde::{DeBin, DeBinErr, SerBin};

use crate::hex::engine::{Analysis, Candidate};
use crate::hex::{Board, Cell, Color};

/// Encodes a type as the plainer one that it converts to and from.
macro_rules! encode_as {
    ($name:ty, $plain:ty, $to_plain:expr, $from_plain:expr) => {
        #[doc(hidden)]
        impl SerBin for $name {
            fn ser_bin(&self, output: &mut Vec<u8>) {
                let to_plain: fn(&Self) -> $plain = $to_plain;
                to_plain(self).ser_bin(output);
            }
        }

        #[doc(hidden)]
        impl DeBin for $name {
            fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Self, DeBinErr> {
                <$plain>::de_bin(offset, bytes).map($from_plain)
            }
        }
    };
}

encode_as!(Cell, (u8, u8), |cell| (cell.column(), cell.row()), |(c, r)| Cell::new(c, r));

encode_as!(Color, u8, |&color| color as u8, |index| Color::BOTH[usize::from(index)]);

encode_as!(
    Board,
    (u8, Vec<Option<Color>>),
    |board| (board.size(), board.cells().map(|cell| board.get(cell)).collect()),
    |(size, stones)| {
        let mut board = Board::new(size).expect("a board had this size");
        for (cell, stone) in board.cells().zip(stones) {
            board.set(cell, stone).expect("the cell is the board's own");
        }
        board
    }
);

encode_as!(
    Candidate,
    ((Cell, Vec<Cell>), (f32, Option<Color>), (u32, f32)),
    |it| ((it.cell, it.line.clone()), (it.win_chance, it.proven), (it.visits, it.prior)),
    |((cell, line), (win_chance, proven), (visits, prior))| {
        Candidate { cell, win_chance, proven, visits, prior, line }
    }
);

encode_as!(
    Analysis,
    (f32, Option<Color>, u32, Vec<Candidate>),
    |it| (it.win_chance, it.proven, it.visits, it.candidates.clone()),
    |(win_chance, proven, visits, candidates)| Analysis { win_chance, proven, visits, candidates }
);
