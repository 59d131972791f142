//! What a puzzle shows: its note and the marks on its board.

use super::{Answer, PuzzleScreen};
use crate::app::Series;
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::{Look, Scene, Sign, Wire, stone_color};
use crate::app::learn::puzzles::{grade_name, theme_name};
use crate::hex::Color;
use crate::hex::engine::connections::{End, Link};
use crate::hex::study::puzzle::Status;
use crate::player::Puzzles;
use crate::think::Advice;
use crate::ui::{Theme, Tint};
use crate::words::{Text, say};

impl PuzzleScreen {
    /// Names no theme, which would give the solution away.
    pub(super) fn title(&self) -> Text {
        match (self.entry, self.puzzle) {
            (None, _) => say!("puzzle-set"),
            (_, None) => say!("puzzles-own"),
            (Some((_, Series::Daily(_))), _) => say!("puzzles-daily"),
            (_, Some(puzzle)) => say!("puzzle-title", grade = grade_name(puzzle.grade())),
        }
    }

    pub(super) fn note(&self, look: Look, progress: &Puzzles) -> Note {
        let (title, text) = self.words(look);
        let mut paragraphs = vec![text];
        let tag = match self.attempt.status() {
            Status::Solved(_) => {
                paragraphs.extend(self.summary(progress));
                self.starred.then_some(Tag(say!("puzzle-flawless"), Tone::Good))
            }
            Status::Lost(_) => Some(Tag(say!("puzzle-certain"), Tone::Bad)),
            _ if self.entry.is_none() => Some(Tag(say!("puzzle-proven"), Tone::Plain)),
            _ => None,
        };
        Note { title, tag, paragraphs }
    }

    /// The theme, and what the puzzle has done to the player's rating.
    fn summary(&self, progress: &Puzzles) -> Option<Text> {
        let rating = progress.rating.value;
        let (up, change) = (rating > self.rating_before, rating.abs_diff(self.rating_before));
        let moved = (change > 0).then(|| say!("puzzle-rating-moved", rating, up, change));
        Some(Text::facts([theme_name(self.puzzle?.theme), moved.unwrap_or_default()]))
    }

    fn words(&self, look: Look) -> (Text, Text) {
        let [color, other] = [self.solver(), self.solver().opponent()].map(|it| look.variant(it));
        let path = self.attempt.path();
        let reply = match path.last().filter(|_| path.len().is_multiple_of(2)) {
            Some(&cell) => say!("puzzle-answered", color, cell),
            None => say!("puzzle-replying", color),
        };
        let reply_and = |advice| Text::sentences([reply.clone(), advice]);
        let is_waiting = self.reply.is_some();
        match self.attempt.status() {
            Status::Solved(links) if links.is_empty() => {
                (say!("puzzle-solved"), say!("puzzle-joined", color))
            }
            Status::Solved(_) => (say!("puzzle-solved"), say!("puzzle-uncuttable", color)),
            Status::Lost(culprit) => {
                let text = match self.attempt.to_move() {
                    None => say!("puzzle-joined", color = other),
                    Some(_) if is_waiting => reply,
                    Some(_) if self.attempt.refutation().is_empty() => {
                        reply_and(say!("puzzle-lost-advice"))
                    }
                    Some(_) => reply_and(say!("puzzle-uncuttable", color = other)),
                };
                (culprit.map_or(say!("puzzle-lost"), |cell| say!("puzzle-loses", cell)), text)
            }
            _ if path.is_empty() => {
                let down = self.solver() == Color::Red;
                let setting = match (self.entry, self.puzzle) {
                    (_, Some(_)) => say!("puzzle-threat", color),
                    (Some(_), None) => say!("puzzle-own"),
                    (None, None) => Text::NONE,
                };
                (say!("puzzle-task", color), Text::sentences([setting, say!("puzzle-goal", down)]))
            }
            Status::Winning if is_waiting => (say!("puzzle-right"), reply),
            Status::Winning => (say!("puzzle-winning"), reply_and(say!("puzzle-winning-advice"))),
            Status::Unclear if is_waiting => (say!("puzzle-unsure"), reply),
            Status::Unclear => (say!("puzzle-unclear"), reply_and(say!("puzzle-unclear-advice"))),
        }
    }

    pub(super) fn scene(&self, theme: &Theme, look: Look) -> Scene {
        let (problem, path) = (self.attempt.problem(), self.attempt.path());
        let mut scene = Scene::new(&self.attempt.board(), look);
        scene.number(path.iter().copied().map(Some));
        scene.last = path.last().copied().or(problem.last);
        match self.attempt.status() {
            Status::Solved(links) => draw_links(&mut scene, links, theme),
            &Status::Lost(culprit) => {
                culprit.into_iter().for_each(|cell| scene.at(cell).sign = Some(Sign::Bad));
                draw_links(&mut scene, self.attempt.refutation(), theme);
            }
            Status::Winning | Status::Unclear => {}
        }
        if let Some(Answer::Known(Advice { cell, .. })) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        scene
    }
}

/// Shades each link's cells, and draws a line along each bridge.
pub fn draw_links(scene: &mut Scene, links: &[Link], theme: &Theme) {
    const WIDTH: f32 = 0.18;
    for link in links {
        let color = stone_color(theme, scene.look, link.color);
        let paint = if scene.look.monochrome { theme.board.ink } else { color };
        for &cell in &link.carrier {
            scene.at(cell).heat = Some(paint.alpha(0.35));
            scene.at(cell).spoken = Some(say!("puzzle-cell-shaded", cell = link.from));
        }
        if let End::Stone(to) = link.to {
            scene.wires.push(Wire { from: link.from, to, paint, width: WIDTH });
        }
    }
}
