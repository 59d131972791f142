//! The marks on an exercise's board.

use super::{Bout, Script};
use crate::app::board::{Look, Scene, Sign};
use crate::app::learn::puzzles::draw_links;
use crate::hex::study::lesson::{Goal, Standing};
use crate::hex::study::puzzle::plain_connection;
use crate::ui::{Tint, Ui};

impl Bout {
    pub(super) fn scene(&self, ui: &Ui, script: &Script, look: Look) -> Scene {
        let attempt = &self.attempt;
        let (goal, moves, board) = (attempt.goal, attempt.moves(), attempt.board());
        let mut scene = Scene::new(board, look);
        attempt.start.closed.iter().for_each(|&cell| scene.at(cell).closed = true);
        scene.last = match goal {
            Goal::Fill => None,
            Goal::Mark => attempt.start.last,
            _ => moves.last().copied().or(attempt.start.last),
        };
        let shade = Some(ui.theme.good.alpha(0.3));
        let (cells, sign, heat) = match (attempt.standing(), goal) {
            (_, Goal::Mark) => (moves.to_vec(), Sign::Good, shade),
            (Standing::Open, Goal::Follow) if !attempt.awaits_reply() => {
                (attempt.scripted(), Sign::Hint, None)
            }
            (Standing::Open, _) => (attempt.start.marked.clone(), Sign::Dot, None),
            (Standing::Solved, Goal::Find | Goal::Swap | Goal::Judge) if script.shows_answers => {
                (attempt.answers.clone(), Sign::Dot, shade)
            }
            _ => (Vec::new(), Sign::Dot, None),
        };
        for cell in cells.into_iter().filter(|&cell| board.get(cell).is_none()) {
            let marks = scene.at(cell);
            (marks.sign, marks.heat) = (Some(sign), heat);
        }
        match attempt.standing() {
            Standing::Astray(index) if index < moves.len() => {
                let marks = scene.at(moves[index]);
                (marks.sign, marks.heat) = (Some(Sign::Bad), None);
            }
            Standing::Solved if goal == Goal::Secure => {
                let links = plain_connection(board, attempt.learner).unwrap_or_default();
                draw_links(&mut scene, &links, &ui.theme);
            }
            _ => {}
        }
        if let Some(cell) = self.hint {
            scene.at(cell).sign = Some(Sign::Hint);
        }
        scene
    }
}
