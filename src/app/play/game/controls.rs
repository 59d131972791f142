//! The buttons of a game in progress, around a slot for what matters now.

use super::menu::Dialog;
use super::thinking::Thinking;
use super::{Command, GameScreen, Shown};
use crate::app::play::words;
use crate::hex::{Color, Move};
use crate::player::Action;
use crate::ui::{Brush, Button, Icon, Layout, Rect, Style, Ui, metric, space, text_height, vec2};
use crate::words::{Text, say};

/// The height of the slot above a row of tools, as in a side panel.
pub const STACKED_HEIGHT: f32 = metric::BUTTON + space::M + metric::ROW;
const TOOL_WIDTH: f32 = 54.0;
const HINT_RING_GAP: f32 = 4.0;

impl Shown<'_> {
    pub(super) fn offer(&mut self, ui: &mut Ui, rect: Rect, button: Button, command: Command) {
        if ui.button(rect, button) {
            self.command = Some(command);
        }
    }

    pub(super) fn undo_button(&self) -> Button {
        Button::tool(Icon::UNDO, say!("game-undo")).enabled(self.can_undo())
    }

    pub(super) fn moves_button(&self) -> Button {
        let has_moves = words::numbered_moves(self.contest).next().is_some();
        Button::tool(Icon::LIST, say!("game-moves")).enabled(has_moves)
    }

    /// In a game by link, while the latest news is for the friend to hear.
    pub(super) fn send_button(&self) -> Option<Button> {
        let text = match self.contest.last_mover() {
            Some(_) => say!("game-send-move"),
            None => say!("game-send-invitation"),
        };
        self.contest.owes_letter().then(|| Button::new(text).icon(Icon::EXPORT).primary())
    }
}

/// The place for a tool, cut from the left of a row.
pub fn cut_tool(row: &mut Rect) -> Rect {
    row.cut_left(TOOL_WIDTH + space::S).cut_left(TOOL_WIDTH)
}

/// The help on offer or, in a game that has none, the move list.
fn tools(shown: &Shown, has_room: bool) -> Vec<(Button, Command)> {
    let (may_undo, may_ask) =
        (shown.settings.undo && shown.contest.allows_help(), shown.contest.allows_advice());
    let hint = Button::tool(Icon::HINT, say!("board-hint")).enabled(shown.can_hint());
    let links = Button::tool(Icon::LINK, say!("game-links")).label(say!("game-connections"));
    let tools = [
        (may_undo, shown.undo_button(), Command::Act(Action::Undo)),
        (may_ask, hint, Command::Hint),
        (may_ask && has_room, links.selected(shown.show_connections), Command::ToggleConnections),
        (!may_ask, shown.moves_button(), Command::Open(Dialog::Moves)),
    ];
    tools.into_iter().filter(|tool| tool.0).map(|(_, button, command)| (button, command)).collect()
}

impl GameScreen {
    pub(super) fn controls(&self, ui: &mut Ui, mut rect: Rect, shown: &mut Shown) {
        let is_stacked = rect.h >= STACKED_HEIGHT;
        let mut tools = tools(shown, is_stacked);
        let more = (Button::tool(Icon::MORE, say!("game-more")), Command::Open(Dialog::Menu));
        if is_stacked {
            self.slot(ui, rect.cut_top(metric::BUTTON), shown);
            tools.push(more);
            let places = rect.cut_bottom(metric::ROW).split_columns(tools.len(), space::S);
            for ((button, command), place) in tools.into_iter().zip(places) {
                shown.offer(ui, place, button, command);
            }
        } else {
            let last = rect.cut_right(TOOL_WIDTH + space::S).cut_right(TOOL_WIDTH);
            for (button, command) in tools {
                shown.offer(ui, cut_tool(&mut rect), button, command);
            }
            self.slot(ui, rect, shown);
            shown.offer(ui, last, more.0, more.1);
        }
    }

    /// "Place here", "Swap" or "Send move" when they apply, and otherwise a word on the game.
    fn slot(&self, ui: &mut Ui, rect: Rect, shown: &mut Shown) {
        if let Some(cell) = self.view.pending() {
            let label = Text::list([say!("board-place-here"), cell.into()]);
            shown.offer(
                ui,
                rect,
                Button::new(say!("board-place-here")).label(label).primary(),
                Command::Act(Action::Place(cell)),
            );
        } else if self.thinking.as_ref().is_some_and(Thinking::is_busy) || self.held().is_some() {
            ui.thinking_dots(rect.center(), ui.theme.muted);
        } else if let Some(send) = shown.send_button() {
            shown.offer(ui, rect, send, Command::Send);
        } else if shown.can_swap() {
            self.offer_swap(ui, rect, shown);
        } else {
            let style = if ui.is_landscape() { Style::BODY.muted() } else { Style::CAPTION };
            let (text, style) = (self.advice(shown), style.centered());
            ui.paragraph(
                &mut rect.centered(rect.w, text_height(&text, rect.w, style)),
                &text,
                style,
            );
        }
    }

    fn offer_swap(&self, ui: &mut Ui, rect: Rect, shown: &mut Shown) {
        let mut swap = Button::new(say!("board-swap")).icon(Icon::SWAP).primary();
        if self.hint() == Some(Action::Swap) {
            let ring = Brush::outline(ui.theme.hint, HINT_RING_GAP - 1.0);
            ui.rounded(rect.inset(-HINT_RING_GAP), metric::CORNER + HINT_RING_GAP, ring);
            let tip = vec2(rect.center().x, rect.y - HINT_RING_GAP);
            ui.polygon(
                [tip, tip + vec2(-space::S, -space::M), tip + vec2(space::S, -space::M)],
                ui.theme.hint,
            );
            swap = swap.label(say!("game-swap-hinted"));
        }
        shown.offer(ui, rect, swap, Command::Act(Action::Swap));
    }

    fn advice(&self, Shown { contest, look, is_paused, .. }: &Shown) -> Text {
        let Some(color) = contest.turn_here() else { return Text::NONE };
        let down = color == Color::Red;
        match (self.hint(), contest.game().moves().last()) {
            _ if *is_paused => say!("clock-paused"),
            (Some(Action::Place(cell)), _) => say!("game-hint-advice", cell),
            (_, Some(Move::SwapSides)) => words::swapped(contest, *look),
            (_, None) if contest.game().swap_rule() && contest.lead_in().is_empty() => {
                say!("game-opening-goal", down)
            }
            _ => say!("game-goal", color = look.variant(color), down),
        }
    }
}
