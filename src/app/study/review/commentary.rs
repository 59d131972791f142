//! What a review says about one move.

use crate::app::board::Look;
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::words::{link_end, no_engine, step};
use crate::app::study::words::{self, Who};
use crate::hex::record::Record;
use crate::hex::study::review::{Mistake, Reason, Review, Severity, Turn, Verdict, best_step};
use crate::hex::{Color, Seat};
use crate::words::{Text, say};

pub struct Commentary<'a> {
    pub record: &'a Record,
    pub review: &'a Review,
    pub index: usize,
    pub look: Look,
}

pub fn tag(mistake: &Mistake) -> Tag {
    let (name, tone) = match mistake.severity {
        Severity::Slip => (say!("review-slip"), Tone::Doubtful),
        Severity::Mistake => (say!("review-mistake"), Tone::Bad),
        Severity::Blunder => (say!("review-blunder"), Tone::Bad),
    };
    let certainty = if mistake.certain { say!("review-certain") } else { Text::NONE };
    Tag(Text::facts([name, certainty]), tone)
}

pub fn percent(verdict: &Verdict, seat: Seat) -> u8 {
    words::percent(verdict.chance(seat), verdict.certain)
}

/// Why a move was a mistake, if the review knows.
pub fn reason(mistake: &Mistake, look: Look) -> Option<Text> {
    Some(match *mistake.reason.as_ref()? {
        Reason::Resigned => say!("reason-resigned"),
        Reason::MissedSwap => say!("reason-missed-swap"),
        Reason::WeakSwap => say!("reason-weak-swap"),
        Reason::StrongOpening => say!("reason-strong-opening"),
        Reason::WeakOpening => say!("reason-weak-opening"),
        Reason::MissedWin(cell) => say!("reason-missed-win", cell),
        Reason::LeftOpen(ref link) => {
            let color = look.variant(link.color);
            say!("reason-left-open", color, from = link.from, to = link_end(link))
        }
        Reason::FilledIn(ref link) => {
            say!("reason-filled-in", from = link.from, to = link_end(link))
        }
        Reason::PlayedInside(ref link) => {
            let color = look.variant(link.color);
            say!("reason-played-inside", color, from = link.from, to = link_end(link))
        }
        Reason::IgnoredThreat(by, _) => say!("reason-ignored-threat", color = look.variant(by)),
        Reason::KeyCell(to, cell) => say!("reason-key-cell", cell, color = look.variant(to)),
        Reason::DeadCell(cell) => say!("reason-dead-cell", cell),
    })
}

impl Commentary<'_> {
    pub fn note(&self) -> Note {
        let (turn, last) = (self.turn(), self.review.turns().len() - 1);
        let node = &self.record[turn.node];
        let is_proven = turn.verdict.as_ref().is_some_and(|verdict| verdict.certain);
        let certain = (is_proven && turn.position.outcome().is_none())
            .then_some(Tag(say!("node-certain"), Tone::Plain));
        let mut paragraphs = self.explanation().unwrap_or_else(|| vec![self.standing()]);
        if last == 0 {
            paragraphs.push(say!("review-no-moves"));
        } else if self.index == last && self.review.is_complete() {
            paragraphs.extend(self.tally());
        }
        paragraphs.extend(words::comment(node));
        paragraphs.extend((!turn.position.board().suits_engine()).then(no_engine));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        let tag = turn.mistake.as_ref().map(tag).or(certain);
        Note { title: words::headline(node, self.look), tag, paragraphs }
    }

    /// Each player's mistakes, such as "You: 1 blunder, 2 slips."
    pub fn tally(&self) -> [Text; 2] {
        self.seats().map(|seat| {
            let own = self.review.turns().windows(2).filter(|pair| mover(&pair[0]) == Some(seat));
            let made = own.filter_map(|pair| pair[1].mistake.as_ref());
            let counted = |severity| {
                let count = made.clone().filter(|mistake| mistake.severity == severity).count();
                match severity {
                    _ if count == 0 => Text::NONE,
                    Severity::Blunder => say!("review-blunders", count),
                    Severity::Mistake => say!("review-mistakes", count),
                    Severity::Slip => say!("review-slips", count),
                }
            };
            let counts = [Severity::Blunder, Severity::Mistake, Severity::Slip].map(counted);
            match (self.who(seat).name, Text::list(counts)) {
                (name, counts) if counts.is_empty() => say!("review-tally-clean", name),
                (name, counts) => say!("review-tally", name, counts),
            }
        })
    }

    /// Why this move was a mistake, if it was one.
    fn explanation(&self) -> Option<Vec<Text>> {
        let (turn, before) = (self.turn(), &self.review.turns()[self.index.checked_sub(1)?]);
        let (mistake, seat) = (turn.mistake.as_ref()?, mover(before)?);
        let (best, played) = (before.verdict.as_ref()?, turn.verdict.as_ref()?);
        let (kept, left) = (percent(best, seat), percent(played, seat));
        let Who { name, you } = self.who(seat);
        let comparison = match best_step(&before.position, best)?.cell() {
            Some(cell) if mistake.certain => say!("review-stone-wins", cell, name, you),
            Some(cell) => say!("review-stone-better", cell, name, you, kept, left),
            None => say!("review-swap-better", name, you, kept, left),
        };
        Some(reason(mistake, self.look).into_iter().chain([comparison]).collect())
    }

    /// How the game stands after this move.
    fn standing(&self) -> Text {
        let Turn { position, verdict, .. } = self.turn();
        if let Some(outcome) = position.outcome() {
            return words::result(outcome, self.who(position.seat_of(outcome.winner)));
        }
        let Some(verdict) = verdict else {
            return if position.board().suits_engine() {
                say!("review-no-verdict")
            } else {
                Text::NONE
            };
        };
        let winner = self.seats().into_iter().find(|&seat| verdict.is_certain_win(seat));
        let chances = match winner.map(|seat| self.who(seat)) {
            Some(Who { name, you }) => say!("review-forced-win", name, you),
            None => {
                let [red, blue] = self.seats().map(|seat| self.who(seat).name);
                let [red_percent, blue_percent] = self.seats().map(|seat| percent(verdict, seat));
                say!("review-chances", red, red_percent, blue, blue_percent)
            }
        };
        let best = best_step(position, verdict).filter(|_| self.review.is_settled(self.index));
        let advice = best.map(|best| say!("review-best-next", step = step(&best)));
        Text::sentences([chances, advice.unwrap_or_default()])
    }

    /// The players who end the game as Red and as Blue.
    fn seats(&self) -> [Seat; 2] {
        Color::BOTH.map(|color| self.record[self.record.end()].position().seat_of(color))
    }

    /// A player by name, or else by the colour that they hold at this move.
    pub fn who(&self, seat: Seat) -> Who {
        let final_color = self.record[self.record.end()].position().color_of(seat);
        let unnamed = || Who::holding(self.turn().position.color_of(seat), self.look);
        self.record.player(final_color).map_or_else(unnamed, Who::recorded_as)
    }

    fn turn(&self) -> &Turn {
        &self.review.turns()[self.index]
    }
}

/// Who is to move.
pub fn mover(turn: &Turn) -> Option<Seat> {
    turn.position.to_move().map(|color| turn.position.seat_of(color))
}
