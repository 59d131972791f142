//! What a review says about one move.

use crate::app::board::Look;
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::words;
use crate::hex::record::Record;
use crate::hex::study::review::{Mistake, Review, Severity, Turn, Verdict, best_step};
use crate::hex::{Color, Move, Seat};

pub struct Commentary<'a> {
    pub record: &'a Record,
    pub review: &'a Review,
    pub index: usize,
    pub look: Look,
}

pub fn tag(mistake: &Mistake) -> Tag {
    let tone = if mistake.severity == Severity::Slip { Tone::Doubtful } else { Tone::Bad };
    let certainty = if mistake.certain { " · certain" } else { "" };
    Tag(format!("{}{certainty}", mistake.severity.name()), tone)
}

/// Such as "62%".
pub fn chance(verdict: &Verdict, seat: Seat) -> String {
    format!("{}%", words::percent(verdict.chance(seat), verdict.certain))
}

impl Commentary<'_> {
    pub fn note(&self) -> Note {
        let (turn, last) = (self.turn(), self.review.turns().len() - 1);
        let node = &self.record[turn.node];
        let is_proven = turn.verdict.as_ref().is_some_and(|verdict| verdict.certain);
        let certain = (is_proven && turn.position.outcome().is_none())
            .then(|| Tag::new("Certain", Tone::Plain));
        let mut paragraphs = self.explanation().unwrap_or_else(|| vec![self.standing()]);
        if last == 0 {
            paragraphs.push("There are no moves to review.".into());
        } else if self.index == last && self.review.is_complete() {
            paragraphs.extend(self.tally());
        }
        paragraphs.extend(words::comment(node));
        let tag = turn.mistake.as_ref().map(tag).or(certain);
        Note { title: words::headline(node, self.look), tag, paragraphs }
    }

    /// Each player's mistakes, such as "You: 1 blunder, 2 slips."
    pub fn tally(&self) -> [String; 2] {
        Color::BOTH.map(|color| {
            let seat = self.seat_ending_as(color);
            let count = |severity: Severity| {
                let made = self.review.turns().windows(2).filter(|pair| {
                    pair[1].mistake.as_ref().is_some_and(|mistake| mistake.severity == severity)
                        && mover(&pair[0]) == Some(seat)
                });
                let count = made.count();
                (count > 0).then(|| words::counted(count, &severity.name().to_lowercase()))
            };
            let kinds = [Severity::Blunder, Severity::Mistake, Severity::Slip];
            let counts: Vec<_> = kinds.into_iter().filter_map(count).collect();
            let counts = if counts.is_empty() { "no mistakes".into() } else { counts.join(", ") };
            format!("{}: {counts}.", self.name(seat))
        })
    }

    /// Why this move was a mistake, if it was one.
    fn explanation(&self) -> Option<Vec<String>> {
        let (turn, before) = (self.turn(), &self.review.turns()[self.index.checked_sub(1)?]);
        let (mistake, seat) = (turn.mistake.as_ref()?, mover(before)?);
        let (best, played) = (before.verdict.as_ref()?, turn.verdict.as_ref()?);
        let better = match best_step(&before.position, best)? {
            Move::SwapSides => "Swapping".into(),
            step => words::step(&step),
        };
        let whom = self.whom(seat);
        let comparison = if mistake.certain {
            format!("{better} wins by force for {whom}; this move loses.")
        } else {
            let (kept, left) = (chance(best, seat), chance(played, seat));
            format!("{better} was better for {whom}: a win chance of {kept}, not {left}.")
        };
        let reason = mistake.reason.as_ref().map(|reason| self.look.reword(&reason.text));
        Some(reason.into_iter().chain([comparison]).collect())
    }

    /// How the game stands after this move.
    fn standing(&self) -> String {
        let Turn { position, verdict, .. } = self.turn();
        if let Some(outcome) = position.outcome() {
            return words::result(outcome, &self.name(position.seat_of(outcome.winner)));
        }
        let Some(verdict) = verdict else { return "No verdict on this position yet.".into() };
        let seats = Color::BOTH.map(|color| self.seat_ending_as(color));
        let chances = match seats.into_iter().find(|&seat| verdict.is_certain_win(seat)) {
            Some(winner) => format!("A forced win for {}.", self.whom(winner)),
            None => {
                let shares =
                    seats.map(|seat| format!("{} {}", self.name(seat), chance(verdict, seat)));
                format!("Win chance: {}.", shares.join(", "))
            }
        };
        match best_step(position, verdict).filter(|_| self.review.is_settled(self.index)) {
            Some(best) => format!("{chances} Best next: {}.", words::step(&best)),
            None => chances,
        }
    }

    fn seat_ending_as(&self, color: Color) -> Seat {
        self.record[self.record.end()].position().seat_of(color)
    }

    /// A player's name, or else the colour that they hold at this move.
    fn name(&self, seat: Seat) -> String {
        let final_color = self.record[self.record.end()].position().color_of(seat);
        let color = self.look.name(self.turn().position.color_of(seat));
        words::player(self.record, final_color).unwrap_or_else(|| color.into())
    }

    /// The name as it stands inside a sentence.
    pub fn whom(&self, seat: Seat) -> String {
        let name = self.name(seat);
        if name == words::YOU { name.to_lowercase() } else { name }
    }

    fn turn(&self) -> &Turn {
        &self.review.turns()[self.index]
    }
}

/// Who is to move.
pub fn mover(turn: &Turn) -> Option<Seat> {
    turn.position.to_move().map(|color| turn.position.seat_of(color))
}
