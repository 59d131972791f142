//! Trying again from just before a mistake.

use super::commentary::{self, chance, mover};
use crate::app::hex::view::{BoardView, Scene, Sign};
use crate::app::study::desk::{self, Desk};
use crate::app::study::{opponent, words};
use crate::app::{Context, Data, Task};
use crate::hex::record::Record;
use crate::hex::study::review::{Mistake, Review, Turn, Verdict};
use crate::hex::{Move, Position};
use crate::sound::Sound;
use crate::think::study::{Job, Reply};
use crate::ui::{Button, Icon, Layout, Rect, Theme, Ui, space};

pub struct Retry {
    /// The position to move in.
    index: usize,
    tried: Option<Tried>,
}

struct Tried {
    step: Move,
    position: Position,
    judgement: Judgement,
}

enum Judgement {
    Awaited(Task<Reply>),
    Given(Verdict, Option<Mistake>),
}

impl Retry {
    pub fn new(index: usize, ui: &mut Ui) -> Self {
        ui.focus("Hex board");
        ui.announce("Find a better move.");
        Self { index, tried: None }
    }

    /// True when the player goes back to the review.
    #[expect(clippy::too_many_arguments, reason = "it borrows most of the review screen")]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        record: &Record,
        review: &Review,
        view: &mut BoardView,
        data: &Data,
        cx: &mut Context,
    ) -> bool {
        self.listen(ui, review, data, cx);
        let turn = &review.turns()[self.index];
        let [] = ui.header(desk.header, "Try again");
        let to_move = turn.position.to_move().filter(|_| self.tried.is_none());
        let accept = desk::accept(ui, data, to_move);
        let scene = self.scene(turn, &ui.theme, data);
        let mut placed = view.show(ui, desk.board, &scene, accept);

        let mut panel = desk.panel;
        let (exit, [left, right]) =
            (desk::bar(&mut panel), desk::bar(&mut panel).columns(space::S));
        desk::note(ui, panel, "retry", |ui, flow| self.verdict(ui, flow, review, data));
        let mut swapped = false;
        if let Some(Tried { step, position, .. }) = &self.tried {
            let onward =
                Button::new("Play on").icon(Icon::PLAY).enabled(position.outcome().is_none());
            let again = ui.button(left, Button::new("Another try"));
            if ui.button(right, onward) {
                let moves = [desk::moves_to(record, turn.node), vec![step.clone()]].concat();
                opponent::open(record.size(), moves, cx);
            }
            if again {
                *self = Self::new(self.index, ui);
            }
        } else {
            let can_swap = review.swap_rule() && turn.position.swappable_stone().is_some();
            swapped = can_swap && ui.button(left, Button::new("Swap").icon(Icon::SWAP));
            let rect = if can_swap { right } else { left.combine_with(right) };
            if view.pending().is_some() && ui.button(rect, Button::new("Place here").primary()) {
                placed = view.pending();
            }
        }
        let stone = to_move.zip(placed).map(|(color, cell)| Move::Place(color, cell));
        if let Some(step) = stone.or(swapped.then_some(Move::SwapSides)) {
            self.attempt(step, ui, review, data, cx);
        }
        let done = Button::new("Back to the review");
        ui.button(exit, if self.has_succeeded() { done.primary() } else { done }) || ui.back()
    }

    fn attempt(&mut self, step: Move, ui: &mut Ui, review: &Review, data: &Data, cx: &mut Context) {
        let Ok(position) = review.turns()[self.index].position.after(&step) else { return };
        cx.play(Sound::Stone);
        let judgement = match (review.verdict_after(self.index, &step), position.to_move()) {
            (Some(verdict), _) => self.judge(&step, verdict, review, cx),
            (None, Some(to_move)) => {
                Judgement::Awaited(cx.think(Job::as_in_review(*position.board(), to_move)))
            }
            (None, None) => return,
        };
        self.tried = Some(Tried { step, position, judgement });
        ui.announce(self.paragraphs(review, data).join(" "));
    }

    fn listen(&mut self, ui: &mut Ui, review: &Review, data: &Data, cx: &mut Context) {
        let Some(Tried { step, position, judgement: Judgement::Awaited(task) }) = &self.tried
        else {
            return;
        };
        let Some(analysis) = task.finished().and_then(Reply::analysis) else { return };
        let judgement = self.judge(step, Verdict::of(position, &analysis), review, cx);
        self.tried = Some(Tried { step: step.clone(), position: *position, judgement });
        ui.announce(self.paragraphs(review, data).join(" "));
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

    fn verdict(&self, ui: &mut Ui, flow: &mut Rect, review: &Review, data: &Data) {
        let position = &review.turns()[self.index].position;
        let color = position.to_move().map_or("", |color| desk::look(data).name(color));
        let (headline, tag) = match &self.tried {
            None => (format!("{color} to move"), None),
            Some(Tried { step, judgement, .. }) => {
                let tag = match judgement {
                    Judgement::Awaited(_) => None,
                    Judgement::Given(_, None) => Some(("Good move".into(), ui.theme.good)),
                    Judgement::Given(_, Some(fault)) => Some(commentary::tag(fault, &ui.theme)),
                };
                (format!("{color} {}", words::step(step)), tag)
            }
        };
        desk::title(ui, flow, &headline, tag.as_ref().map(|(text, color)| (&**text, *color)));
        for paragraph in self.paragraphs(review, data) {
            ui.paragraph(flow, &paragraph, desk::prose(ui));
        }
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
        let scale = format!("The game's {original} left {played}, and the best move keeps {best}.");
        match self.tried.as_ref().map(|tried| &tried.judgement) {
            None => vec!["Find a better move.".into(), scale],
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
