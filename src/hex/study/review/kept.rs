//! A finished review as a short text, to be kept with its game.
//!
//! ```text
//! 2c9f01d4;50 a3;52 swap;52 c5 d4 d3;17 f3 first:rim
//! ```
//!
//! A checksum of the game comes first. Then each position has the opener's win chance and the best
//! move, or the best line where a mistake follows. Marks and reasons are derived from those;
//! a mistake's kind is noted only so that many games can be counted quickly.

use super::{Effort, Fault, Review, Turn, Verdict};
use crate::hex::{Color, Seat};

const SWAP: &str = "swap";

impl Review {
    /// `None` until the review is complete.
    pub fn to_text(&self) -> Option<String> {
        let mut parts = vec![self.is_complete().then(|| self.checksum())?];
        for (index, turn) in self.turns.iter().enumerate() {
            let Verdict { opener_percent, swap, line } = turn.verdict.as_ref()?;
            let is_shown = self.turns.get(index + 1).is_some_and(|next| next.mistake.is_some());
            let mut words = vec![opener_percent.to_string()];
            words.extend(swap.then(|| SWAP.to_owned()));
            words.extend(
                line.iter().take(if is_shown { usize::MAX } else { 1 }).map(ToString::to_string),
            );
            words.extend(turn.mistake.as_ref().and_then(|mistake| {
                Some(format!("{}{}", prefix(mistake.seat), mistake.fault()?.name()))
            }));
            parts.push(words.join(" "));
        }
        Some(parts.join(";"))
    }

    /// Completes the review from a text. One that is damaged, or of another game, changes nothing.
    pub fn restore(&mut self, text: &str) -> bool {
        let Some(verdicts) = self.read(text) else { return false };
        self.spare_visits = 0;
        for (turn, verdict) in self.turns.iter_mut().zip(verdicts) {
            (turn.found, turn.effort) = (Some(verdict.clone()), Effort::FINAL);
            turn.verdict = Some(verdict);
        }
        (0..self.turns.len()).for_each(|index| self.mark(index));
        true
    }

    fn read(&self, text: &str) -> Option<Vec<Verdict>> {
        let mut parts = text.split(';');
        let is_meant =
            parts.next()? == self.checksum() && parts.clone().count() == self.turns.len();
        let verdicts = self.turns.iter().zip(parts).map(|(turn, part)| read_verdict(turn, part));
        is_meant.then(|| verdicts.collect())?
    }

    fn checksum(&self) -> String {
        let code = |color: Option<Color>| color.map_or(0, |color| 1 + color as u32);
        let codes = self.turns.iter().flat_map(|Turn { position, .. }| {
            let stones = position.board().cells().map(|cell| position.board().get(cell));
            stones.chain([position.to_move()]).map(code)
        });
        format!("{:08x}", codes.fold(0_u32, |sum, code| sum.wrapping_mul(31).wrapping_add(code)))
    }
}

/// The kinds of a player's mistakes in a kept review.
pub fn faults_in(text: &str, seat: Seat) -> impl Iterator<Item = Fault> {
    text.split([';', ' ']).filter_map(move |word| Fault::named(word.strip_prefix(prefix(seat))?))
}

const fn prefix(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "first:",
        Seat::Second => "second:",
    }
}

fn read_verdict(turn: &Turn, text: &str) -> Option<Verdict> {
    let mut words = text.split(' ').filter(|word| !word.contains(':')).peekable();
    let opener_percent = words.next()?.parse().ok().filter(|&percent| percent <= 100)?;
    let swap = words.next_if_eq(&SWAP).is_some();
    let mut board = *turn.position.board();
    let vacant =
        |word: &str| word.parse().ok().filter(|&cell| board.place(cell, Color::Red).is_ok());
    let line = words.map(vacant).collect::<Option<_>>()?;
    Some(Verdict { opener_percent, swap, line })
}
