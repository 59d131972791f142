//! The stones that the referee places before the programs take over.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use sixfold::hex::{Board, Cell};

use crate::engine::rated;

/// From this size on, the middle of the third row is no longer a clearly winning start.
const THIRD_ROW_IS_EVEN: u8 = 11;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Openings {
    /// A near-even first stone; once each has been used, two mirrored stones are added
    Even,
    /// Lines that KataHex rates from 45% to 55%, on 11x11 or 13x13
    Fair,
    /// Every first stone in turn
    All,
    /// No stones
    Empty,
}

impl Openings {
    /// The first `count` openings for a seed. A larger count only adds to the list.
    pub fn draw(self, board: &Board, count: usize, seed: u32) -> anyhow::Result<Vec<Vec<Cell>>> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut first_stones: Vec<Cell> = match self {
            Self::Even => board.cells().filter(|&cell| is_near_even(board.size(), cell)).collect(),
            Self::All => board.cells().collect(),
            Self::Empty => return Ok(vec![Vec::new(); count]),
            Self::Fair => {
                let mut lines = rated::fair_lines(board.size())?;
                lines.shuffle(&mut rng);
                return Ok(lines.into_iter().cycle().take(count).collect());
            }
        };
        first_stones.shuffle(&mut rng);
        let stones = first_stones.iter().cycle().take(count).enumerate();
        let openings = stones.map(|(index, &stone)| {
            let mut opening = vec![stone];
            if self == Self::Even && index >= first_stones.len() {
                opening.extend(mirrored_pair(board, stone, &mut rng));
            }
            opening
        });
        Ok(openings.collect())
    }
}

/// The first stones that players choose under the swap rule, in one half of the board.
fn is_near_even(size: u8, cell: Cell) -> bool {
    match (cell.column(), cell.row()) {
        (0, row) => row > 0,
        (column, 1) => column < size - 2,
        (column, 2) => size >= THIRD_ROW_IS_EVEN && (3..size - 3).contains(&column),
        _ => false,
    }
}

/// A stone for Blue and its mirror image for Red, which are worth about the same.
fn mirrored_pair(board: &Board, taken: Cell, rng: &mut Xoshiro256PlusPlus) -> [Cell; 2] {
    let pairs: Vec<[Cell; 2]> = (board.cells().map(|cell| [cell, cell.transposed()]))
        .filter(|pair| pair[0] != pair[1] && !pair.contains(&taken))
        .collect();
    *pairs.choose(rng).expect("every board has cells off its diagonal")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn even_openings_differ_and_a_longer_match_only_adds_to_them() {
        let board = Board::new(11).unwrap();
        let openings = Openings::Even.draw(&board, 50, 1).unwrap();
        assert_eq!(openings.iter().collect::<BTreeSet<_>>().len(), 50);
        assert_eq!(Openings::Even.draw(&board, 200, 1).unwrap()[..50], openings);
        assert_ne!(Openings::Even.draw(&board, 50, 2).unwrap(), openings);
    }
}
