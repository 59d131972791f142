//! The card that speaks of the move on show, and the field for its comment.

use std::hash::Hash;

use super::layout::is_wide;
use super::tools::{Dress, Tool};
use super::{DeskScreen, Run, Wish, commentary};
use crate::app::board::note::{self, Note, Tag, Tone};
use crate::app::board::words::{no_engine, step};
use crate::app::study::{openings, words};
use crate::app::{Context, Go};
use crate::hex::study::lesson::place_of;
use crate::hex::study::review::Mistake;
use crate::player::Profile;
use crate::ui::{Button, Field, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

/// A lower card has smaller text.
const ROOMY: f32 = 200.0;
const NARROWEST_BRANCH: f32 = 64.0;
/// More variations than this at one move are listed only in the tree.
const MOST_BRANCHES: usize = 12;
const SHOW_BUTTON: f32 = 76.0;

impl DeskScreen {
    pub(super) fn note(&self) -> Note {
        let (node, commentary) = (self.tree.node(), self.commentary());
        let turn = self.turn();
        let mistake = self.mistaken_turn();
        let mut paragraphs = Vec::from_iter(words::comment(node));
        let remarks = match (mistake, turn, node.position().outcome()) {
            (Some(turn), ..) => commentary.explanation(turn),
            (_, _, Some(outcome)) => vec![commentary.result(node.position(), outcome)],
            // The engine's own figures are the later word.
            (_, Some(turn), _) if !self.outlook.has_something() => vec![commentary.standing(turn)],
            _ => Vec::new(),
        };
        paragraphs.extend(remarks.into_iter().filter(|remark| !remark.is_empty()));
        if self.is_at_conclusion() {
            paragraphs.extend(commentary.tally());
        }
        paragraphs.extend((!node.position().board().suits_engine()).then(no_engine));
        let mistake = mistake.and_then(|turn| self.reviewer.review.turns()[turn].mistake.as_ref());
        let tag = mistake.map(commentary::tag).or_else(|| self.turn_tag());
        Note { title: self.headline(), tag, paragraphs }
    }

    pub(super) fn turn_tag(&self) -> Option<Tag> {
        let color = self.look.variant(self.tree.node().position().to_move()?);
        Some(Tag(say!("node-to-move", color), Tone::Plain))
    }

    /// Whether the last move of a reviewed main line is on show.
    fn is_at_conclusion(&self) -> bool {
        let review = &self.reviewer.review;
        let last = review.turns().len() - 1;
        last > 0 && self.turn() == Some(last) && review.is_complete()
    }

    pub(super) fn notes(&mut self, ui: &mut Ui, rect: Rect) {
        let Note { title, tag, paragraphs } = self.note();
        let has_comment = words::comment(self.tree.node()).is_some();
        let style = if rect.h >= ROOMY { Style::BODY } else { Style::CAPTION.color(ui.theme.ink) };
        note::card(ui, rect, ("note", self.tree.id()), |ui, flow| {
            let has_moments = self.is_at_conclusion() && self.is_ready(Tool::Moments);
            let mut row = flow.cut_top(if has_moments { metric::TOUCH + space::XS } else { 0.0 });
            if has_moments {
                self.offer(ui, row.cut_top(metric::TOUCH), Tool::Moments, Dress::Wide);
            }
            note::title(ui, flow, &title, tag.as_ref());
            let (comment, remarks) = paragraphs.split_at(usize::from(has_comment));
            comment.iter().for_each(|text| quote(ui, flow, text, style));
            remarks.iter().for_each(|text| ui.paragraph(flow, text, style));
            let turn = self.mistaken_turn().map(|turn| &self.reviewer.review.turns()[turn]);
            if let Some(mistake) = turn.and_then(|turn| turn.mistake.as_ref()) {
                self.wish = offer_lesson(ui, button_row(flow), mistake).or(self.wish.take());
            }
            self.branches(ui, flow);
            self.swaps(ui, flow);
            if !self.tree.is_on_main_line() && !is_wide(ui) {
                self.offer(ui, button_row(flow), Tool::BackToGame, Dress::Wide);
            }
        });
    }

    /// Each player's accuracy, and the mistakes that mattered most.
    pub(super) fn moments(&mut self, ui: &mut Ui, flow: &mut Rect, profile: &Profile) {
        let (commentary, review) = (self.commentary(), &self.reviewer.review);
        let mut wish = None;
        commentary.tally().into_iter().for_each(|line| ui.paragraph(flow, line, Style::BODY));
        for index in review.moments(self.own_seat(profile)) {
            let turn = &review.turns()[index];
            let Some(mistake) = &turn.mistake else { continue };
            ui.rounded(flow.cut_top(space::XL).centered(flow.w, 1.0), 0.0, ui.theme.rule);
            let headline = words::headline(&self.tree.record()[turn.node], self.look);
            note::title(ui, flow, &headline, Some(&commentary::tag(mistake)));
            ui.paragraph(flow, Text::sentences(commentary.explanation(index)), Style::BODY);
            let mut row = button_row(flow);
            let show = Button::new(say!("review-show")).label(say!("review-show-move", headline));
            if ui.button(row.cut_left(SHOW_BUTTON), show) {
                wish = Some(Wish::Visit(turn.node));
            }
            row.cut_left(space::S);
            wish = offer_lesson(ui, row, mistake).or(wish);
        }
        if let Some(Wish::Visit(_)) = wish {
            self.dialog = None;
        }
        self.wish = wish.or(self.wish.take());
    }

    /// A button for each way on, where the record forks.
    fn branches(&mut self, ui: &mut Ui, flow: &mut Rect) {
        let (record, children) = (self.tree.record(), self.tree.node().children());
        if children.len() < 2 {
            return;
        }
        let mut branches = self.tree.branches(self.tree.id());
        branches.truncate(MOST_BRANCHES);
        flow.cut_top(space::S);
        let columns = ((flow.w / NARROWEST_BRANCH) as usize).max(1);
        let places = flow.cut_grid(branches.len(), columns, metric::TOUCH, space::S);
        for (branch, rect) in branches.into_iter().zip(places) {
            let step = &record[branch].step().map_or(say!("analysis-note"), step);
            let label = match branch == children[0] {
                true => say!("analysis-main-line", step),
                false => say!("analysis-variation", step),
            };
            if ui.button(rect, Button::new(step).label(label)) {
                self.wish = Some(Wish::Visit(branch));
            }
        }
    }

    fn swaps(&mut self, ui: &mut Ui, flow: &mut Rect) {
        let position = self.tree.open_position();
        let Some(cell) = position.swappable_stone().filter(|_| self.is_ready(Tool::SwapSides))
        else {
            return;
        };
        if position.board().suits_engine()
            && self.turn().is_none_or(|turn| self.reviewer.review.turns()[turn].verdict.is_none())
        {
            ui.paragraph(flow, openings::advice(position.board(), cell), Style::CAPTION);
        }
        let [sides, pieces] = button_row(flow).columns(space::S);
        for (tool, rect) in [(Tool::SwapSides, sides), (Tool::SwapPieces, pieces)] {
            if ui.button(rect, Button::new(tool.name())) {
                self.wish = Some(Wish::Use(tool));
            }
        }
    }

    pub(super) fn comment_key(&self) -> impl Hash + use<> {
        ("comment", self.tree.id())
    }

    pub(super) fn comment_field(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let style = Style::BODY.bold();
        let title = rect.cut_top(style.line_height() + space::XS).inset_xy(space::M, 0.0);
        ui.heading(title, self.headline(), style);
        rect.cut_top(space::XS);
        let id = self.tree.id();
        let mut text = self.tree.node().comment().unwrap_or_default().to_owned();
        let field = Field::area(say!("desk-comment-field")).key(self.comment_key());
        if ui.field(rect, field, &mut text).changed {
            self.edit(Some(Run::Comment(id)), profile, cx, |tree| {
                tree.notes().set_comment(id, &text);
                Ok(())
            });
        }
    }
}

/// An annotator's words, set off from the review's.
fn quote(ui: &mut Ui, flow: &mut Rect, text: &Text, style: Style) {
    let mut inside = *flow;
    inside.cut_left(space::M);
    ui.paragraph(&mut inside, text, style);
    let rule = flow.cut_top(inside.y - flow.y).cut_left(3.0);
    ui.rounded(rule, rule.w, ui.theme.accent);
    flow.cut_top(space::XS);
}

fn button_row(flow: &mut Rect) -> Rect {
    flow.cut_top(metric::TOUCH + space::S).cut_bottom(metric::TOUCH)
}

fn offer_lesson(ui: &mut Ui, rect: Rect, mistake: &Mistake) -> Option<Wish> {
    let id = mistake.lesson();
    let place = place_of(id)?;
    let title = Text::keyed(format!("lesson-{id}-title"));
    let button = Button::new(say!("review-lesson", title));
    ui.button(rect, button).then_some(Wish::Go(Go::Lesson(place)))
}
