//! What the desk's board shows.

use super::modes::Mode;
use super::{DeskScreen, Tab};
use crate::app::board::{Scene, Sign, desk};
use crate::app::study::stepping;
use crate::hex::Move;
use crate::hex::study::review::{Mistake, Reason};
use crate::player::settings::Settings;
use crate::ui::{Theme, Tint, Ui};
use crate::words::say;

/// How strongly the cells that a reason or a proof speaks of are tinted.
pub const SHADE: f32 = 0.5;

impl DeskScreen {
    pub(super) fn scene(&self, ui: &Ui, settings: &Settings) -> Scene {
        let mut scene = self.better_line().unwrap_or_else(|| self.node_scene(ui, settings));
        scene.turned = self.turned;
        scene
    }

    fn node_scene(&self, ui: &Ui, settings: &Settings) -> Scene {
        let (record, node) = (self.tree.record(), self.tree.node());
        let mut scene = stepping::scene_at(record, self.tree.id(), settings);
        scene.connections = self.tree.open_position().to_move().filter(|_| self.shows_connections);
        if self.outlook.preview(&mut scene) {
            return scene;
        }
        match self.mode {
            Some(Mode::Mark { from: Some(from), .. }) => scene.at(from).sign = Some(Sign::Hint),
            Some(_) => {}
            None => {
                if !self.outlook.mark(&mut scene, &ui.theme) && self.shows(Tab::Review, ui) {
                    self.mark_mistake(&mut scene, &ui.theme);
                }
            }
        }
        scene.annotate(node.marks(), &ui.theme);
        // The next move of a game is no surprise to spoil, unless there is a choice.
        let branches = self.tree.branches(self.tree.id());
        let is_dotted = self.mode.is_none() && (branches.len() > 1 || !self.tree.is_game);
        for cell in branches.into_iter().filter_map(|branch| record[branch].step()?.cell()) {
            let marks = scene.at(cell);
            if is_dotted && marks.label.is_none() && marks.sign.is_none() {
                marks.sign = Some(Sign::Dot);
            }
        }
        scene
    }

    fn mark_mistake(&self, scene: &mut Scene, theme: &Theme) {
        let Some(index) = self.mistaken_turn() else { return };
        let [before, turn] = [index - 1, index].map(|at| &self.reviewer.review.turns()[at]);
        turn.mistake.iter().for_each(|mistake| shade(scene, mistake, theme));
        if let Some(Move::Place(_, played)) = turn.step {
            scene.at(played).sign = Some(Sign::Bad);
        }
        if let Some(Move::Place(mover, better)) = before.best_step() {
            (scene.at(better).ghost, scene.at(better).sign) = (Some(mover), Some(Sign::Good));
        }
    }

    fn better_line(&self) -> Option<Scene> {
        let index =
            self.mistaken_turn().filter(|_| self.shows_better_line && self.mode.is_none())?;
        let before = &self.reviewer.review.turns()[index - 1];
        let line = &before.verdict.as_ref()?.line;
        let mut scene = desk::scene(&before.position, before.step.as_ref(), self.look);
        scene.line(before.position.to_move()?, line);
        for (number, &cell) in (1_usize..).zip(line) {
            scene.at(cell).spoken = Some(say!("review-cell-in-line", number));
        }
        Some(scene)
    }
}

/// Tints the cells that a mistake's reason speaks of.
pub fn shade(scene: &mut Scene, mistake: &Mistake, theme: &Theme) {
    for &cell in mistake.reason.iter().flat_map(Reason::cells) {
        scene.at(cell).heat = Some(theme.accent.alpha(SHADE));
        scene.at(cell).spoken = Some(say!("review-cell-shaded"));
    }
}
