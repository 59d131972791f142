//! Trying again from just before a mistake.

use std::ops::RangeInclusive;

use super::commentary::{self, Commentary};
use super::reviewer::Reviewer;
use super::scene::shade;
use crate::app::board::desk::{self, Desk};
use crate::app::board::note::{Note, Tag, Tone};
use crate::app::board::{BoardView, Look, Scene, Sign, words};
use crate::app::study::stepping;
use crate::app::study::words::Who;
use crate::app::{Context, Go, Task};
use crate::hex::record::Record;
use crate::hex::study::review::{Mistake, Review, Turn, Verdict};
use crate::hex::{Move, Position};
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::think::Weigh;
use crate::ui::{Button, Icon, Layout, Theme, Ui, space};
use crate::words::{Text, say};

const PANEL: RangeInclusive<f32> = 200.0..=240.0;

pub struct Retry {
    /// The position to move in.
    index: usize,
    /// What the player is asked to do.
    task: Text,
    tried: Option<Tried>,
    view: BoardView,
    turned: u8,
}

struct Tried {
    step: Move,
    position: Position,
    judgement: Judgement,
}

enum Judgement {
    Awaited(Task<(Review, Option<Verdict>)>),
    Given(Verdict, Option<Mistake>),
}

impl Retry {
    /// Starts just before the move that led to a turn.
    pub fn new(commentary: &Commentary, turn: usize, turned: u8, ui: &mut Ui) -> Self {
        let index = turn - 1;
        let before = &commentary.review.turns()[index];
        let who = before.mover().map(|seat| commentary.who(seat, &before.position));
        let Who { name, you } = who.unwrap_or_default();
        let task = say!("retry-task", name, you);
        BoardView::focus(ui);
        ui.announce(&task);
        Self { index, task, tried: None, view: BoardView::default(), turned }
    }

    /// True when the player goes back to the review.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        record: &Record,
        reviewer: &mut Reviewer,
        settings: &Settings,
        cx: &mut Context,
    ) -> bool {
        let desk = Desk::new(ui, PANEL);
        self.listen(ui, reviewer, settings, cx);
        let review = &reviewer.review;
        let turn = &review.turns()[self.index];
        let [] = ui.header(desk.header, say!("board-try-again"));
        let to_move = turn.position.to_move().filter(|_| self.tried.is_none());
        let accept = desk::accept(ui, settings, to_move);
        let mut scene = self.scene(turn, &ui.theme, settings);
        scene.turned = self.turned;
        let mut placed = self.view.show(ui, desk.board, &scene, accept);

        let mut panel = desk.panel;
        let bar = desk::bar(&mut panel);
        self.note(review, settings).show(ui, panel, "retry");
        let [left, middle, right] = bar.columns(space::S);
        let exit = Button::tool(Icon::CHART, say!("review")).label(say!("retry-leave"));
        let leaves = ui.button(left, if self.has_succeeded() { exit.primary() } else { exit });
        let mut swapped = false;
        if let Some(Tried { step, position, .. }) = &self.tried {
            let again = ui.button(middle, Button::tool(Icon::REFRESH, say!("retry-another")));
            let onward = Button::tool(Icon::PLAY, say!("board-play-on"))
                .enabled(position.outcome().is_none());
            if ui.button(right, onward) {
                let moves = [stepping::moves_to(record, turn.node), vec![step.clone()]].concat();
                cx.go(Go::PlayOn { size: record.size(), moves });
            }
            if again {
                self.tried = None;
                BoardView::focus(ui);
            }
        } else {
            let can_swap = review.swap_rule() && turn.position.swappable_stone().is_some();
            swapped = can_swap && ui.button(middle, Button::tool(Icon::SWAP, say!("board-swap")));
            let place = Button::new(say!("board-place-here")).primary();
            let rect = if can_swap { right } else { middle.combine_with(right) };
            placed = self.view.pending().filter(|_| ui.button(rect, place)).or(placed);
        }
        let stone = to_move.zip(placed).map(|(color, cell)| Move::Place(color, cell));
        if let Some(step) = stone.or(swapped.then_some(Move::SwapSides)) {
            self.attempt(step, ui, review, settings, cx);
        }
        leaves || ui.back()
    }

    fn attempt(
        &mut self,
        step: Move,
        ui: &mut Ui,
        review: &Review,
        settings: &Settings,
        cx: &mut Context,
    ) {
        let Ok(position) = review.turns()[self.index].position.after(&step) else { return };
        cx.play(Sound::Stone);
        let job = Weigh { review: review.clone(), index: self.index, step: step.clone() };
        self.tried = Some(Tried { step, position, judgement: Judgement::Awaited(cx.think(job)) });
        self.note(review, settings).announce(ui);
    }

    fn listen(
        &mut self,
        ui: &mut Ui,
        reviewer: &mut Reviewer,
        settings: &Settings,
        cx: &mut Context,
    ) {
        let Some(Tried { step, judgement, .. }) = &mut self.tried else { return };
        let Judgement::Awaited(task) = judgement else { return };
        let Some((review, Some(verdict))) = task.finished() else { return };
        let fault = review.fault(self.index, step, &verdict);
        cx.play(if fault.is_none() { Sound::Chime } else { Sound::Refuse });
        *judgement = Judgement::Given(verdict, fault);
        self.note(&review, settings).announce(ui);
        reviewer.adopt(review);
    }

    fn has_succeeded(&self) -> bool {
        matches!(self.tried, Some(Tried { judgement: Judgement::Given(_, None), .. }))
    }

    fn scene(&self, turn: &Turn, theme: &Theme, settings: &Settings) -> Scene {
        let Some(Tried { step, position, judgement }) = &self.tried else {
            return desk::scene(&turn.position, turn.step.as_ref(), desk::look(settings));
        };
        let mut scene = desk::scene(position, Some(step), desk::look(settings));
        if let (&Move::Place(color, cell), Judgement::Given(verdict, fault)) = (step, judgement) {
            scene.at(cell).sign = Some(if fault.is_none() { Sign::Good } else { Sign::Bad });
            if let Some(fault) = fault {
                scene.line(color.opponent(), &verdict.line);
                shade(&mut scene, fault, theme);
            }
        }
        scene
    }

    fn note(&self, review: &Review, settings: &Settings) -> Note {
        let (look, position) = (desk::look(settings), &review.turns()[self.index].position);
        let color = position.to_move().map_or("", |color| look.variant(color));
        let (title, tag) = match &self.tried {
            None => (say!("node-to-move", color), None),
            Some(Tried { step, judgement, .. }) => {
                let tag = match judgement {
                    Judgement::Awaited(_) => None,
                    Judgement::Given(_, None) => Some(Tag(say!("retry-good"), Tone::Good)),
                    Judgement::Given(_, Some(fault)) => Some(commentary::tag(fault)),
                };
                (say!("retry-tried", color, step = words::step(step)), tag)
            }
        };
        Note { title, tag, paragraphs: self.paragraphs(review, look).unwrap_or_default() }
    }

    fn paragraphs(&self, review: &Review, look: Look) -> Option<Vec<Text>> {
        let [turn, next] = [0, 1].map(|ahead| &review.turns()[self.index + ahead]);
        let seat = turn.mover()?;
        let [best, played] =
            [turn, next].map(|turn| turn.verdict.as_ref().map(|it| it.percent(seat)));
        let (best, played, step) = (best?, played?, words::step(next.step.as_ref()?));
        let scale = match next.is_concession() {
            true => say!("retry-best", best),
            false => say!("retry-scale", best, played, step),
        };
        Some(match self.tried.as_ref().map(|tried| &tried.judgement) {
            None => vec![self.task.clone(), scale],
            Some(Judgement::Awaited(_)) => vec![say!("retry-weighing")],
            Some(Judgement::Given(verdict, None)) => {
                vec![say!("retry-found", percent = verdict.percent(seat)), scale]
            }
            Some(Judgement::Given(verdict, Some(fault))) => {
                let missed = say!("retry-missed", percent = verdict.percent(seat));
                [missed].into_iter().chain(commentary::reason(fault, look)).chain([scale]).collect()
            }
        })
    }
}
