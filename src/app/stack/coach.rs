//! The teaching levels: one idea at a time, each shown as a move to copy.

use super::geometry::Field;
use super::pile::Pile;
use super::{tray, words};
use crate::stack::Cell;
use crate::stack::design::{self, Design};
use crate::stack::hint::Move;
use crate::stack::journey::World;
use crate::stack::run::Run;
use crate::ui::{Brush, Tint, Ui, ease, vec2};
use crate::words::{Text, say};

/// The demonstration waits for the last move to settle, plays a few times, and then rests.
const PAUSE: f64 = 0.7;
const LOOP_SECONDS: f64 = 1.7;
const LOOPS: f32 = 2.0;
/// The fraction of each loop that the stack spends moving.
const TRAVEL: f32 = 0.65;

/// What to tell and show a new player in one position.
pub struct Lesson {
    pub text: Text,
    /// The slot and the cell of a move to demonstrate.
    pub example: Option<(usize, Cell)>,
}

impl Lesson {
    pub fn for_position(run: &Run) -> Self {
        run.design()
            .map_or_else(|| Self::in_classic_game(run), |design| Self::designed(run, design))
    }

    fn designed(run: &Run, design: &Design) -> Self {
        let example = match design.next_after(&run.moves) {
            Some(Move::Place { slot, cell }) => Some((slot, cell)),
            _ => None,
        };
        let text = match (design.lesson, run.stacks_played()) {
            (Some(design::Lesson::Merge), 0) => say!("stack-coach-first"),
            (Some(design::Lesson::Merge), _) => say!("stack-coach-touch"),
            (Some(design::Lesson::Layers), _) => say!("stack-coach-layers"),
            _ => words::rule(World::of_level(design.number).feature()),
        };
        Self { text, example }
    }

    fn in_classic_game(run: &Run) -> Self {
        let example = match run.search().advise_greedily(false) {
            _ if run.stacks_played() == 0 => Some((0, Cell::default())),
            Some(Move::Place { slot, cell }) if run.cleared == 0 => Some((slot, cell)),
            _ => None,
        };
        let merges = example.is_some_and(|(slot, cell)| {
            let color = run.tray[slot].as_ref().map(|stack| stack.top().color);
            color.is_some_and(|color| run.board.matching_neighbors(cell, color).next().is_some())
        });
        let has_merged = (run.board.stacks().count() as u32) < run.stacks_played();
        let text = if run.stacks_played() == 0 {
            say!("stack-coach-drag")
        } else if run.cleared > 0 {
            say!("stack-coach-clear")
        } else if !merges {
            say!("stack-coach-no-match")
        } else if has_merged {
            say!("stack-coach-gather")
        } else {
            say!("stack-coach-merge")
        };
        Self { text, example }
    }

    /// Floats a ghost of the stack from the tray to its cell. `since` is the time of the last move.
    pub fn demonstrate(&self, ui: &mut Ui, field: &Field, run: &Run, since: f64) {
        let Some((slot, cell)) = self.example else { return };
        let (from, to, side) =
            (field.slots()[slot].center(), field.grid.center(cell), field.grid.side);
        let shown = ui.progress(since + PAUSE, LOOP_SECONDS * f64::from(LOOPS));
        let phase = (shown * LOOPS).fract();
        if shown >= 1.0 {
            let frame = field.slots()[slot];
            ui.dashed_ring(frame.center(), side, 0.07 * side, ui.theme.hint);
            ui.dashed_ring(to, 0.62 * side, 0.09 * side, ui.theme.hint);
        } else if shown > 0.0 {
            let at = from.lerp(to, ease::cubic_in_out((phase / TRAVEL).min(1.0)));
            let finger = at + side * vec2(0.3, 0.75);
            ui.faded(6.0 * phase.min(1.0 - phase), |ui| {
                ui.faded(0.55, |ui| {
                    Pile { tiles: &tray::tiles(run, slot), at, side }.draw_body(ui)
                });
                ui.circle(finger, 0.4 * side, ui.theme.white.alpha(0.8));
                ui.circle(finger, 0.4 * side, Brush::outline(ui.theme.hint, 0.09 * side));
            });
        }
    }
}
