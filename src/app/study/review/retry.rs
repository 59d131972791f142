//! Trying again from just before a mistake.

use std::ops::RangeInclusive;

use super::commentary::{self, Commentary, chance, mover};
use crate::app::board::desk::{self, Desk};
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::words;
use crate::app::board::{BoardView, Scene, Sign};
use crate::app::{Context, Data, Go, Task};
use crate::hex::engine::Analysis;
use crate::hex::record::Record;
use crate::hex::study::review::{Mistake, Review, Turn, Verdict};
use crate::hex::{Move, Position};
use crate::sound::Sound;
use crate::think::Analyze;
use crate::ui::{Button, Icon, Layout, Theme, Ui, space};

const PANEL: RangeInclusive<f32> = 200.0..=240.0;

pub struct Retry {
    /// The position to move in.
    index: usize,
    /// Whose move that is.
    whom: String,
    tried: Option<Tried>,
    view: BoardView,
}

struct Tried {
    step: Move,
    position: Position,
    judgement: Judgement,
}

enum Judgement {
    Awaited(Task<Analysis>),
    Given(Verdict, Option<Mistake>),
}

impl Retry {
    /// Starts just before the move that `mistake` is about.
    pub fn new(mistake: &Commentary, ui: &mut Ui) -> Self {
        let index = mistake.index - 1;
        let seat = mover(&mistake.review.turns()[index]);
        let whom = seat.map(|seat| mistake.whom(seat)).unwrap_or_default();
        ui.focus("Hex board");
        ui.announce(format!("Find a better move for {whom}."));
        Self { index, whom, tried: None, view: BoardView::default() }
    }

    /// True when the player goes back to the review.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        record: &Record,
        review: &Review,
        data: &Data,
        cx: &mut Context,
    ) -> bool {
        let desk = Desk::new(ui, PANEL);
        self.listen(ui, review, data, cx);
        let turn = &review.turns()[self.index];
        let [] = ui.header(desk.header, "Try again");
        let to_move = turn.position.to_move().filter(|_| self.tried.is_none());
        let accept = desk::accept(ui, data, to_move);
        let scene = self.scene(turn, &ui.theme, data);
        let mut placed = self.view.show(ui, desk.board, &scene, accept);

        let mut panel = desk.panel;
        let bar = desk::bar(&mut panel);
        self.note(review, data).show(ui, panel, "retry");
        let [left, middle, right] = bar.columns(space::S);
        let exit = Button::tool(Icon::CHART, "Review").label("Back to the review");
        let leaves = ui.button(left, if self.has_succeeded() { exit.primary() } else { exit });
        let mut swapped = false;
        if let Some(Tried { step, position, .. }) = &self.tried {
            let again = ui.button(middle, Button::tool(Icon::REFRESH, "Another try"));
            let onward = Button::tool(Icon::PLAY, "Play on").enabled(position.outcome().is_none());
            if ui.button(right, onward) {
                let moves = [desk::moves_to(record, turn.node), vec![step.clone()]].concat();
                cx.go(Go::PlayOn { size: record.size(), moves });
            }
            if again {
                self.tried = None;
                ui.focus("Hex board");
            }
        } else {
            let can_swap = review.swap_rule() && turn.position.swappable_stone().is_some();
            swapped = can_swap && ui.button(middle, Button::tool(Icon::SWAP, "Swap"));
            let place = Button::new("Place here").primary();
            let rect = if can_swap { right } else { middle.combine_with(right) };
            placed = self.view.pending().filter(|_| ui.button(rect, place)).or(placed);
        }
        let stone = to_move.zip(placed).map(|(color, cell)| Move::Place(color, cell));
        if let Some(step) = stone.or(swapped.then_some(Move::SwapSides)) {
            self.attempt(step, ui, review, data, cx);
        }
        leaves || ui.back()
    }

    fn attempt(&mut self, step: Move, ui: &mut Ui, review: &Review, data: &Data, cx: &mut Context) {
        let Ok(position) = review.turns()[self.index].position.after(&step) else { return };
        cx.play(Sound::Stone);
        let judgement = match (review.verdict_after(self.index, &step), position.to_move()) {
            (Some(verdict), _) => self.judge(&step, verdict, review, cx),
            (None, Some(to_move)) => {
                Judgement::Awaited(cx.think(Analyze::as_in_review(*position.board(), to_move)))
            }
            (None, None) => return,
        };
        self.tried = Some(Tried { step, position, judgement });
        self.note(review, data).announce(ui);
    }

    fn listen(&mut self, ui: &mut Ui, review: &Review, data: &Data, cx: &mut Context) {
        let Some(Tried { step, position, judgement: Judgement::Awaited(task) }) = &self.tried
        else {
            return;
        };
        let Some(analysis) = task.finished() else { return };
        let judgement = self.judge(step, Verdict::of(position, &analysis), review, cx);
        self.tried = Some(Tried { step: step.clone(), position: *position, judgement });
        self.note(review, data).announce(ui);
    }

    fn judge(&self, step: &Move, verdict: Verdict, review: &Review, cx: &mut Context) -> Judgement {
        let fault = review.fault(self.index, step, &verdict);
        cx.play(if fault.is_none() { Sound::Chime } else { Sound::Refuse });
        Judgement::Given(verdict, fault)
    }

    fn has_succeeded(&self) -> bool {
        matches!(self.tried, Some(Tried { judgement: Judgement::Given(_, None), .. }))
    }

    fn scene(&self, turn: &Turn, theme: &Theme, data: &Data) -> Scene {
        let Some(Tried { step, position, judgement }) = &self.tried else {
            return desk::scene(&turn.position, turn.step.as_ref(), desk::look(data));
        };
        let mut scene = desk::scene(position, Some(step), desk::look(data));
        if let (&Move::Place(color, cell), Judgement::Given(verdict, fault)) = (step, judgement) {
            scene.at(cell).sign = Some(if fault.is_none() { Sign::Good } else { Sign::Bad });
            if let Some(fault) = fault {
                scene.line(color.opponent(), &verdict.line);
                super::shade(&mut scene, fault, theme);
            }
        }
        scene
    }

    fn note(&self, review: &Review, data: &Data) -> Note {
        let position = &review.turns()[self.index].position;
        let color = position.to_move().map_or("", |color| desk::look(data).name(color));
        let (title, tag) = match &self.tried {
            None => (format!("{color} to move"), None),
            Some(Tried { step, judgement, .. }) => {
                let tag = match judgement {
                    Judgement::Awaited(_) => None,
                    Judgement::Given(_, None) => Some(Tag::new("Good move", Tone::Good)),
                    Judgement::Given(_, Some(fault)) => Some(commentary::tag(fault)),
                };
                (format!("{color} {}", words::step(step)), tag)
            }
        };
        Note { title, tag, paragraphs: self.paragraphs(review, data) }
    }

    fn paragraphs(&self, review: &Review, data: &Data) -> Vec<String> {
        let [turn, next] = [0, 1].map(|ahead| &review.turns()[self.index + ahead]);
        let (Some(seat), Some(best), Some(played), Some(original)) =
            (mover(turn), &turn.verdict, &next.verdict, &next.step)
        else {
            return Vec::new();
        };
        let (best, played, original) =
            (chance(best, seat), chance(played, seat), words::step(original));
        let scale = format!("Win chance: {played} after the game's {original}, {best} at best.");
        match self.tried.as_ref().map(|tried| &tried.judgement) {
            None => vec![format!("Find a better move for {}.", self.whom), scale],
            Some(Judgement::Awaited(_)) => vec!["Weighing your move…".into()],
            Some(Judgement::Given(verdict, fault)) => {
                let reason = fault.as_ref().and_then(|fault| fault.reason.as_ref());
                let reason = reason.map(|reason| desk::look(data).reword(&reason.text));
                let outcome = if fault.is_none() { "Well found" } else { "Not this one" };
                let own = format!("{outcome}: a win chance of {}.", chance(verdict, seat));
                [own].into_iter().chain(reason).chain([scale]).collect()
            }
        }
    }
}
