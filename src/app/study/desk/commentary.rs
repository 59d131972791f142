//! What a review says, in words.

use crate::app::board::Look;
use crate::app::board::note::{Tag, Tone};
use crate::app::board::words::{end, link_end, step};
use crate::app::study::words::{self, Who};
use crate::hex::record::{Record, RecordError};
use crate::hex::study::review::{Mistake, Reason, Review, Severity};
use crate::hex::{Color, Outcome, Position, Seat};
use crate::words::{Text, say};

pub struct Commentary<'a> {
    pub record: &'a Record,
    pub review: &'a Review,
    pub look: Look,
}

pub fn tag(mistake: &Mistake) -> Tag {
    let (name, tone) = match mistake.severity {
        Severity::Slip => (say!("review-slip"), Tone::Doubtful),
        Severity::Mistake => (say!("review-mistake"), Tone::Bad),
        Severity::Blunder => (say!("review-blunder"), Tone::Bad),
    };
    let certainty = if mistake.is_certain() { say!("review-certain") } else { Text::NONE };
    Tag(Text::facts([name, certainty]), tone)
}

/// Why a move was a mistake, if the review knows.
pub fn reason(mistake: &Mistake, look: Look) -> Option<Text> {
    let name = |color| look.variant(color);
    Some(match *mistake.reason.as_ref()? {
        Reason::Resigned => say!("reason-resigned"),
        Reason::MissedSwap => say!("reason-missed-swap"),
        Reason::WeakSwap => say!("reason-weak-swap"),
        Reason::StrongOpening => say!("reason-strong-opening"),
        Reason::WeakOpening => say!("reason-weak-opening"),
        Reason::MissedWin(cell) => say!("reason-missed-win", cell),
        Reason::MissedConnection(cell) => say!("reason-missed-connection", cell),
        Reason::LeftOpen(ref link) => {
            say!(
                "reason-left-open",
                color = name(link.color),
                from = link.from,
                to = link_end(link)
            )
        }
        Reason::FilledIn(ref link) => {
            say!("reason-filled-in", from = link.from, to = link_end(link))
        }
        Reason::PlayedInside(ref link) => {
            let color = name(link.color);
            say!("reason-played-inside", color, from = link.from, to = link_end(link))
        }
        Reason::IgnoredThreat(by, _) => say!("reason-ignored-threat", color = name(by)),
        Reason::KeyCell(to, cell) => say!("reason-key-cell", cell, color = name(to)),
        Reason::DeadCell(cell) => say!("reason-dead-cell", cell),
        Reason::CapturedCell(by, cell) => say!("reason-captured-cell", cell, color = name(by)),
        Reason::Killable(by, cell) => say!("reason-killable", cell, color = name(by)),
        Reason::MissedTie(cell, ref link) => {
            say!("reason-missed-tie", cell, from = link.from, to = link_end(link))
        }
        Reason::AllowedTie(cell, ref link) => {
            let color = name(link.color);
            say!("reason-allowed-tie", cell, color, from = link.from, to = link_end(link))
        }
        Reason::TooClose(to, cell) => say!("reason-too-close", cell, color = name(to)),
        Reason::ShortStep(ref link) => {
            say!("reason-short-step", from = link.from, to = link_end(link))
        }
        Reason::Unanswered(by, cell) => say!("reason-unanswered", cell, color = name(by)),
        Reason::OnTheRim(cell) => say!("reason-on-the-rim", cell),
        Reason::Refuted(by, cell) => say!("reason-refuted", cell, color = name(by)),
        Reason::MissedBlock(of, from, edge) => {
            say!("reason-missed-block", color = name(of), from, edge = end(edge, of))
        }
        Reason::LooseStone(ref link) => {
            say!("reason-loose-stone", from = link.from, to = link_end(link))
        }
        Reason::AllowedBridge(ref link) => {
            let color = name(link.color);
            say!("reason-allowed-bridge", color, from = link.from, to = link_end(link))
        }
    })
}

impl Commentary<'_> {
    pub fn conclusion(&self) -> Text {
        Text::sentences([say!("review-complete")].into_iter().chain(self.tally()))
    }

    /// Such as "You: 71% accuracy, 1 blunder, 2 slips.", for each player.
    pub fn tally(&self) -> [Text; 2] {
        self.seats().map(|seat| {
            let counted = |severity| {
                let made =
                    self.review.mistakes().map(|(_, mistake)| (mistake.seat, mistake.severity));
                match (severity, made.filter(|&made| made == (seat, severity)).count()) {
                    (_, 0) => Text::NONE,
                    (Severity::Blunder, count) => say!("review-blunders", count),
                    (Severity::Mistake, count) => say!("review-mistakes", count),
                    (Severity::Slip, count) => say!("review-slips", count),
                }
            };
            let counts = [Severity::Blunder, Severity::Mistake, Severity::Slip].map(counted);
            let counts = Some(Text::list(counts)).filter(|counts| !counts.is_empty());
            let accuracy =
                self.review.accuracy(seat).map(|percent| say!("review-accuracy", percent));
            let facts =
                [accuracy.unwrap_or_default(), counts.unwrap_or(say!("review-no-mistakes"))];
            say!("review-tally", name = self.who(seat, self.end()).name, counts = Text::list(facts))
        })
    }

    /// Why the move that led to a turn was a mistake.
    pub fn explanation(&self, index: usize) -> Vec<Text> {
        let [before, turn] = [index - 1, index].map(|at| &self.review.turns()[at]);
        let (Some(mistake), Some(best)) = (&turn.mistake, &before.verdict) else {
            return Vec::new();
        };
        let kept = best.percent(mistake.seat);
        let (left, Who { name, you }) =
            (kept - mistake.loss, self.who(mistake.seat, &turn.position));
        let comparison = match before.best_step().and_then(|step| step.cell()) {
            Some(cell) if turn.is_concession() && mistake.is_certain() => {
                say!("review-stone-would-win", cell, name, you)
            }
            _ if turn.is_concession() => say!("review-resigned-early", name, you, kept),
            Some(cell) if mistake.is_certain() => say!("review-stone-wins", cell, name, you),
            Some(cell) => say!("review-stone-better", cell, name, you, kept, left),
            None => say!("review-swap-better", name, you, kept, left),
        };
        reason(mistake, self.look).into_iter().chain([comparison]).collect()
    }

    pub fn result(&self, position: &Position, outcome: Outcome) -> Text {
        words::result(outcome, self.who(position.seat_of(outcome.winner), position))
    }

    /// How the game stands at a turn.
    pub fn standing(&self, index: usize) -> Text {
        let turn = &self.review.turns()[index];
        let Some(verdict) = &turn.verdict else { return Text::NONE };
        let who = |seat| self.who(seat, &turn.position);
        let chances =
            match self.seats().into_iter().find(|&seat| verdict.is_certain_win(seat)).map(who) {
                Some(Who { name, you }) => say!("review-forced-win", name, you),
                None => {
                    let [red, blue] = self.seats().map(|seat| who(seat).name);
                    let [red_percent, blue_percent] =
                        self.seats().map(|seat| verdict.percent(seat));
                    say!("review-chances", red, red_percent, blue, blue_percent)
                }
            };
        let best = turn.best_step().filter(|_| turn.is_settled());
        let advice = best.map(|best| say!("review-best-next", step = step(&best)));
        Text::sentences([chances, advice.unwrap_or_default()])
    }

    /// The record with the review's marks and better lines written into it.
    pub fn annotated(&self) -> Result<Record, RecordError> {
        let mut record = self.record.clone();
        let remark = |index: usize| {
            let played = self.review.turns()[index].step.as_ref().map(step).unwrap_or_default();
            say!("review-remark", played, why = Text::sentences(self.explanation(index)))
                .to_string()
        };
        self.review.annotate(&mut record, remark).map(|()| record)
    }

    /// A player by name, or else by the colour that they hold in a position.
    pub fn who(&self, seat: Seat, position: &Position) -> Who {
        let unnamed = || Who::holding(position.color_of(seat), self.look);
        self.record.player(self.end().color_of(seat)).map_or_else(unnamed, Who::recorded_as)
    }

    /// The players who end the game as Red and as Blue.
    fn seats(&self) -> [Seat; 2] {
        Color::BOTH.map(|color| self.end().seat_of(color))
    }

    fn end(&self) -> &Position {
        self.record[self.record.end()].position()
    }
}
