//! What a puzzle shows: its note and the marks on its board.

use super::{Answer, PuzzleScreen};
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::{Look, Scene, Sign, Wire, stone_color};
use crate::hex::Color;
use crate::hex::engine::connections::{End, Link};
use crate::hex::study::puzzle::Status;
use crate::ui::{Theme, Tint};
use crate::words::{Text, say};

impl PuzzleScreen {
    pub(super) fn note(&self, look: Look) -> Note {
        let (title, text) = self.words(look);
        let tag = match self.attempt.status() {
            Status::Solved(_) if self.flawless => Some(Tag(say!("puzzle-flawless"), Tone::Good)),
            Status::Lost(_) => Some(Tag(say!("puzzle-certain"), Tone::Bad)),
            _ => None,
        };
        Note { title, tag, paragraphs: vec![text] }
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
                (say!("puzzle-task", color), say!("puzzle-goal", color, down))
            }
            Status::Winning if is_waiting => (say!("puzzle-right"), reply),
            Status::Winning => (say!("puzzle-winning"), reply_and(say!("puzzle-winning-advice"))),
            Status::Unclear if is_waiting => (say!("puzzle-unsure"), reply),
            Status::Unclear => (say!("puzzle-unclear"), reply_and(say!("puzzle-unclear-advice"))),
        }
    }

    pub(super) fn scene(&self, theme: &Theme, look: Look) -> Scene {
        let (puzzle, path) = (self.attempt.puzzle(), self.attempt.path());
        let mut scene = Scene::new(&self.attempt.board(), look);
        scene.number(path.iter().copied().map(Some));
        scene.last = path.last().or(puzzle.moves.last()).copied();
        match self.attempt.status() {
            Status::Solved(links) => draw_links(&mut scene, links, theme),
            &Status::Lost(culprit) => {
                culprit.into_iter().for_each(|cell| scene.at(cell).sign = Some(Sign::Bad));
                draw_links(&mut scene, self.attempt.refutation(), theme);
            }
            Status::Winning | Status::Unclear => {}
        }
        if let Some(Answer::Known(cell, _)) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        scene
    }
}

/// Shades each link's cells, and draws a line along each bridge.
fn draw_links(scene: &mut Scene, links: &[Link], theme: &Theme) {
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
