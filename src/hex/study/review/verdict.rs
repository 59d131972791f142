//! How one position stands.

use nanoserde::{DeBin, SerBin};

use crate::hex::engine::{Analysis, opening_value};
use crate::hex::{Cell, Color, Move, Position, Seat};

pub(super) const EVEN: u8 = 50;
/// Further on, a short search's line is guesswork.
const LONGEST_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Verdict {
    /// The win chance of the player who opened the game, whichever colour they now hold. It is
    /// held just as it is shown, so that no mark can disagree with the figures beside it.
    pub(super) opener_percent: u8,
    /// Whether the best move is to swap.
    pub(super) swap: bool,
    /// Otherwise the best play from here, unless the game is over.
    pub line: Vec<Cell>,
}

/// A win chance in whole percent. Only a certainty is 0 or 100.
pub fn percent(chance: f32, certain: bool) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if certain { rounded } else { rounded.clamp(1, 99) }
}

impl Verdict {
    /// Restates the engine's analysis of a position.
    pub fn of(position: &Position, analysis: &Analysis) -> Self {
        let mover = position.seat_of(position.to_move().unwrap_or(Color::Red));
        let best = &analysis.candidates[0];
        let line = best.line.iter().take(LONGEST_LINE).copied().collect();
        // Each of the two averages in some poor moves, one of either player.
        let chance = analysis.win_chance.midpoint(best.win_chance);
        Self::new(mover, percent(chance, analysis.proven.is_some()), line)
    }

    /// The verdict on the second best move, if the analysis leaves one open.
    pub(super) fn runner_up(position: &Position, analysis: &Analysis) -> Option<Self> {
        let second = analysis.candidates.get(1).filter(|second| second.proven.is_none())?;
        let line = second.line.iter().take(LONGEST_LINE).copied().collect();
        let chance = percent(second.win_chance.min(analysis.win_chance), false);
        Some(Self::new(position.seat_of(position.to_move()?), chance, line))
    }

    /// The verdict on a position that needs no search: a connection, or an opening that the swap
    /// rule governs.
    pub(super) fn known(position: &Position, swap_rule: bool) -> Option<Self> {
        let (board, size) = (position.board(), position.board().size());
        if let Some(winner) = board.winner() {
            return Some(Self::new(position.seat_of(winner), 100, Vec::new()));
        }
        let value = |cell| percent(opening_value(size, cell), false);
        if swap_rule && Position::new(size).as_ref() == Ok(position) {
            let fairest = board.cells().min_by_key(|&cell| value(cell).abs_diff(EVEN))?;
            return Some(Self::new(
                Seat::First,
                EVEN - value(fairest).abs_diff(EVEN),
                vec![fairest],
            ));
        }
        let first = position.swappable_stone().filter(|_| position.to_move() == Some(Color::Blue));
        let swapped = first.map(value).filter(|&value| swap_rule && value > EVEN)?;
        Some(Self { swap: true, ..Self::new(Seat::Second, swapped, Vec::new()) })
    }

    fn new(seat: Seat, percent: u8, line: Vec<Cell>) -> Self {
        let opener_percent = if seat == Seat::First { percent } else { 100 - percent };
        Self { opener_percent, swap: false, line }
    }

    /// This verdict once `step`, which leads to `after`, is taken for the best move of `seat`.
    pub(super) fn overruled(&self, seat: Seat, step: &Move, after: &Self) -> Self {
        let line = match *step {
            Move::Place(_, cell) => {
                [cell].iter().chain(&after.line).take(LONGEST_LINE).copied().collect()
            }
            // Any stone is at least as good as none.
            Move::Pass(_) => self.line.clone(),
            _ => Vec::new(),
        };
        // One move's failure does not prove that the position is lost.
        let verdict = Self::new(seat, after.percent(seat).max(1), line);
        Self { swap: matches!(step, Move::SwapSides | Move::SwapPieces), ..verdict }
    }

    pub(super) fn lowered(&self, seat: Seat, points: u8) -> Self {
        Self::new(seat, self.percent(seat).saturating_sub(points).max(1), self.line.clone())
    }

    /// This verdict after its best move.
    pub(super) fn followed(&self) -> Self {
        Self { swap: false, line: self.line.iter().skip(1).copied().collect(), ..*self }
    }

    pub fn percent(&self, seat: Seat) -> u8 {
        if seat == Seat::First { self.opener_percent } else { 100 - self.opener_percent }
    }

    pub const fn is_certain(&self) -> bool {
        matches!(self.opener_percent, 0 | 100)
    }

    pub fn is_certain_win(&self, seat: Seat) -> bool {
        self.percent(seat) == 100
    }

    pub(super) fn best_step(&self, position: &Position) -> Option<Move> {
        let mover = position.to_move()?;
        Some(if self.swap { Move::SwapSides } else { Move::Place(mover, *self.line.first()?) })
    }
}
