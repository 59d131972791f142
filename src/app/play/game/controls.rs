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

    pub(super) fn offer_undo(&mut self, ui: &mut Ui, rect: Rect) {
        self.offer(
            ui,
            rect,
            Button::tool(Icon::UNDO, say!("game-undo")).enabled(self.can_undo()),
            Command::Act(Action::Undo),
        );
    }
}

/// The place for a tool, cut from the left of a row.
pub fn cut_tool(row: &mut Rect) -> Rect {
    row.cut_left(TOOL_WIDTH + space::S).cut_left(TOOL_WIDTH)
}

impl GameScreen {
    pub(super) fn controls(&self, ui: &mut Ui, mut rect: Rect, shown: &mut Shown) {
        let more = if rect.h >= STACKED_HEIGHT {
            self.slot(ui, rect.cut_top(metric::BUTTON), shown);
            let count = 3 + usize::from(shown.settings.undo);
            let mut tools = rect.cut_bottom(metric::ROW).split_columns(count, space::S);
            let mut next = || tools.next().unwrap_or_default();
            self.aids(ui, &mut next, shown);
            let links =
                Button::tool(Icon::LINK, say!("game-links")).label(say!("game-connections"));
            shown.offer(
                ui,
                next(),
                links.selected(shown.show_connections),
                Command::ToggleConnections,
            );
            next()
        } else {
            let more = rect.cut_right(TOOL_WIDTH + space::S).cut_right(TOOL_WIDTH);
            self.aids(ui, &mut || cut_tool(&mut rect), shown);
            self.slot(ui, rect, shown);
            more
        };
        shown.offer(
            ui,
            more,
            Button::tool(Icon::MORE, say!("game-more")),
            Command::Open(Dialog::Menu),
        );
    }

    fn aids(&self, ui: &mut Ui, next_place: &mut dyn FnMut() -> Rect, shown: &mut Shown) {
        if shown.settings.undo {
            shown.offer_undo(ui, next_place());
        }
        let hint = Button::tool(Icon::HINT, say!("board-hint"))
            .enabled(shown.contest.turn_here().is_some());
        shown.offer(ui, next_place(), hint, Command::Hint);
    }

    /// "Place here" or "Swap" when they apply, and otherwise a word on the game.
    fn slot(&self, ui: &mut Ui, rect: Rect, shown: &mut Shown) {
        if let Some(cell) = self.view.pending() {
            let label = Text::list([say!("board-place-here"), cell.into()]);
            shown.offer(
                ui,
                rect,
                Button::new(say!("board-place-here")).label(label).primary(),
                Command::Act(Action::Place(cell)),
            );
        } else if self.thinking.as_ref().is_some_and(Thinking::is_busy) {
            ui.thinking_dots(rect.center(), ui.theme.muted);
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

    fn advice(&self, Shown { contest, look, .. }: &Shown) -> Text {
        let Some(color) = contest.turn_here() else { return Text::NONE };
        let down = color == Color::Red;
        match (self.hint(), contest.game().moves().last()) {
            (Some(Action::Place(cell)), _) => say!("game-hint-advice", cell),
            (_, Some(Move::SwapSides)) => words::swapped(contest, *look),
            (_, None) if contest.game().swap_rule() && contest.lead_in().is_empty() => {
                say!("game-opening-goal", down)
            }
            _ => say!("game-goal", color = look.variant(color), down),
        }
    }
}
