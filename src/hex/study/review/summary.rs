//! What a review comes to: accuracy, the moments that mattered, and notes for a record.

use std::cmp::Reverse;

use super::{Mistake, Review, Severity};
use crate::hex::record::{NodeId, Record, RecordError};
use crate::hex::{Move, Seat};
use crate::order::Order;

const MOMENTS: usize = 3;
/// A move's score halves for every so many points that it gives away.
const HALVING_LOSS: f32 = 12.0;
/// A player who is further behind than this has little left to lose, and easy full marks.
const CONTESTED: u8 = 40;
/// SGF's marks for a bad, a doubtful, an interesting and a good move. A move may have only one.
const JUDGEMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];

impl Review {
    /// Each mistake, with the index of the turn that it led to.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Mistake)> {
        let turns = self.turns.iter().enumerate();
        turns.filter_map(|(index, turn)| Some((index, turn.mistake.as_ref()?)))
    }

    /// The mean score of a player's moves, from 0 to 100; `None` if none was judged.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let (mut total, mut weights) = (0.0, 0.0);
        for (index, [turn, next]) in self.turns.array_windows().enumerate() {
            let step = next.step.as_ref().filter(|_| !next.is_concession());
            if step.and_then(|step| self.judged_seat(index, step)) == Some(seat) {
                let before = turn.verdict.as_ref()?.percent(seat);
                let loss = before.saturating_sub(next.verdict.as_ref()?.percent(seat));
                let weight = f32::from(before.clamp(1, CONTESTED));
                total += weight * (-f32::from(loss) / HALVING_LOSS).exp2();
                weights += weight;
            }
        }
        (weights > 0.0).then(|| (100.0 * total / weights).round() as u8)
    }

    /// The costliest mistakes in the order of play, as turns. The `learner`'s own are taken first.
    pub fn moments(&self, learner: Option<Seat>) -> Vec<usize> {
        let mut mistakes: Vec<_> = self.mistakes().collect();
        mistakes
            .order_by_key(|(_, mistake)| Reverse((Some(mistake.seat) == learner, mistake.loss)));
        let mut moments: Vec<_> = mistakes.iter().take(MOMENTS).map(|&(index, _)| index).collect();
        moments.order();
        moments
    }

    /// Marks the mistakes in the reviewed record, and adds each better line as a variation that
    /// begins with the `remark` on that turn. Nothing that the record says already is replaced.
    pub fn annotate(
        &self,
        record: &mut Record,
        remark: impl Fn(usize) -> String,
    ) -> Result<(), RecordError> {
        for (index, mistake) in self.mistakes() {
            let (turn, played) = (&self.turns[index - 1], self.turns[index].node);
            let is_judged = JUDGEMENTS.iter().any(|name| record[played].property(name).is_some());
            match mistake.severity {
                _ if is_judged || self.turns[index].is_concession() => {}
                Severity::Slip => record.set_flag(played, "DO"),
                Severity::Mistake => record.set_property(played, "BM", "1"),
                Severity::Blunder => record.set_property(played, "BM", "2"),
            }
            let Some((fork, better)) = record[played].parent().zip(turn.best_step()) else {
                continue;
            };
            let start = record.play(fork, better)?;
            if record[start].comment().is_none() {
                record.set_comment(start, &remark(index));
            }
            let replies = turn.verdict.iter().flat_map(|verdict| verdict.line.iter().skip(1));
            replies.copied().try_fold(start, |node: NodeId, cell| {
                match record[node].position().to_move() {
                    Some(color) => record.play(node, Move::Place(color, cell)),
                    None => Ok(node),
                }
            })?;
        }
        Ok(())
    }
}
