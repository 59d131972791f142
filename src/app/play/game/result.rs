//! The card that tells how a game ended.

use super::controls::cut_tool;
use super::{Command, Shown};
use crate::app::board;
use crate::app::play::words;
use crate::hex::Outcome;
use crate::player::Action;
use crate::ui::{Button, Icon, Layout, Rect, Style, Tint, Ui, metric, space};
use crate::words::{Text, say};

pub const HEIGHT: f32 = 212.0;
/// With its margins.
pub const LEAST_WIDTH: f32 = 320.0;
const TOKEN_RADIUS: f32 = 22.0;

pub fn draw(ui: &mut Ui, card: Rect, outcome: Outcome, shown: &mut Shown) {
    ui.card(card);
    let mut inside = card.inset(space::M);
    inside.cut_bottom(metric::DEPTH);
    let mut buttons = inside.cut_bottom(metric::ROW);

    let mut headline = inside.cut_top(Style::TITLE.line_height() + Style::CAPTION.line_height());
    let token = headline.cut_left(2.0 * TOKEN_RADIUS + space::M).center();
    board::token(ui, token, TOKEN_RADIUS, shown.look, outcome.winner);
    ui.heading(
        headline.cut_top(Style::TITLE.line_height()),
        words::verdict(shown.contest, outcome),
        Style::TITLE,
    );
    ui.text(headline, words::ending(shown.contest, outcome, shown.look), Style::CAPTION);
    inside.cut_top(space::S);
    let standing = inside.cut_top(Style::BODY.line_height() + space::S);
    ui.rounded(standing, space::S, ui.theme.ink.alpha(0.06));
    ui.text(
        standing.inset_xy(space::S, 0.0),
        words::standing(shown.contest),
        Style::BODY.bold().centered(),
    );
    ui.text(inside, words::tally(shown.contest), Style::CAPTION.centered());

    if shown.can_undo() {
        shown.offer(ui, cut_tool(&mut buttons), shown.undo_button(), Command::Act(Action::Undo));
    }
    let review = say!("result-review");
    let place = cut_wide_tool(&mut buttons, &review);
    shown.offer(ui, place, Button::tool(Icon::CHART, review), Command::Review);
    if let Some(send) = shown.send_button() {
        let rematch = say!("result-rematch");
        let place = cut_wide_tool(&mut buttons, &rematch);
        shown.offer(ui, place, Button::tool(Icon::REFRESH, rematch), Command::Rematch);
        return shown.offer(ui, buttons, send, Command::Send);
    }
    let new_game = Button::tool(Icon::PLUS, say!("result-new")).label(say!("play-new-game"));
    shown.offer(ui, cut_tool(&mut buttons), new_game, Command::NewGame);
    let mut rematch = Button::new(say!("result-rematch")).primary();
    if Style::BODY.bold().least_width(say!("result-rematch")) > buttons.w - space::L {
        rematch = rematch.icon(Icon::REFRESH);
    }
    shown.offer(ui, buttons, rematch, Command::Rematch);
}

/// The place for a tool, widened if its name needs it.
fn cut_wide_tool(row: &mut Rect, name: &Text) -> Rect {
    let mut place = cut_tool(row);
    let wanting = Style::CAPTION.bold().least_width(name) + space::S - place.w;
    place.w += row.cut_left(wanting.max(0.0)).w;
    place
}
