//! The buttons of a game in progress, around a slot for what matters now.

use super::menu::Dialog;
use super::{Action, GameScreen, Hint, Table};
use crate::app::play::words;
use crate::hex::Move;
use crate::ui::{Brush, Button, Icon, Layout, Rect, Style, Ui, metric, space, text_height, vec2};

/// The height of the slot above a row of tools, as in a side panel.
pub const STACKED_HEIGHT: f32 = metric::BUTTON + space::M + metric::ROW;
const TOOL_WIDTH: f32 = 54.0;
const HINT_RING_GAP: f32 = 4.0;

impl Table<'_> {
    pub(super) fn offer(&mut self, ui: &mut Ui, rect: Rect, button: Button, action: Action) {
        if ui.button(rect, button) {
            self.action = Some(action);
        }
    }

    pub(super) fn offer_undo(&mut self, ui: &mut Ui, rect: Rect) {
        self.offer(
            ui,
            rect,
            Button::tool(Icon::UNDO, "Undo").enabled(self.can_undo()),
            Action::Undo,
        );
    }
}

/// The place for a tool, cut from the left of a row.
pub fn cut_tool(row: &mut Rect) -> Rect {
    row.cut_left(TOOL_WIDTH + space::S).cut_left(TOOL_WIDTH)
}

impl GameScreen {
    pub(super) fn controls(&self, ui: &mut Ui, mut rect: Rect, table: &mut Table) {
        let more = if rect.h >= STACKED_HEIGHT {
            self.slot(ui, rect.cut_top(metric::BUTTON), table);
            let count = 3 + usize::from(table.settings.undo);
            let mut tools = rect.cut_bottom(metric::ROW).split_columns(count, space::S);
            let mut next = || tools.next().unwrap_or_default();
            self.aids(ui, &mut next, table);
            let links = Button::tool(Icon::LINK, "Links").label("Show connections");
            table.offer(
                ui,
                next(),
                links.selected(table.show_connections),
                Action::ToggleConnections,
            );
            next()
        } else {
            let more = rect.cut_right(TOOL_WIDTH + space::S).cut_right(TOOL_WIDTH);
            self.aids(ui, &mut || cut_tool(&mut rect), table);
            self.slot(ui, rect, table);
            more
        };
        table.offer(ui, more, Button::tool(Icon::MORE, "More"), Action::Open(Dialog::Menu));
    }

    fn aids(&self, ui: &mut Ui, next_place: &mut dyn FnMut() -> Rect, table: &mut Table) {
        if table.settings.undo {
            table.offer_undo(ui, next_place());
        }
        let hint =
            Button::tool(Icon::HINT, "Hint").enabled(table.contest.human_to_move().is_some());
        table.offer(ui, next_place(), hint, Action::Hint);
    }

    /// "Place here" or "Swap" when they apply, and otherwise a word on the game.
    fn slot(&self, ui: &mut Ui, rect: Rect, table: &mut Table) {
        let is_hint_coming = matches!(self.hint, Hint::Thinking(_));
        if let Some(cell) = self.view.pending() {
            let label = format!("Place here, {cell}");
            table.offer(
                ui,
                rect,
                Button::new("Place here").label(&label).primary(),
                Action::Place(cell),
            );
        } else if self.cpu.is_some() || is_hint_coming {
            ui.thinking_dots(rect.center(), ui.theme.muted);
        } else if table.can_swap() {
            self.offer_swap(ui, rect, table);
        } else {
            let style = if ui.is_landscape() { Style::BODY.muted() } else { Style::CAPTION };
            let (text, style) = (self.advice(table), style.centered());
            ui.paragraph(
                &mut rect.centered(rect.w, text_height(&text, rect.w, style)),
                &text,
                style,
            );
        }
    }

    fn offer_swap(&self, ui: &mut Ui, rect: Rect, table: &mut Table) {
        let mut swap = Button::new("Swap").icon(Icon::SWAP).primary();
        if matches!(self.hint, Hint::Swap) {
            let ring = Brush::outline(ui.theme.hint, HINT_RING_GAP - 1.0);
            ui.rounded(rect.inset(-HINT_RING_GAP), metric::CORNER + HINT_RING_GAP, ring);
            let tip = vec2(rect.center().x, rect.y - HINT_RING_GAP);
            ui.polygon(
                [tip, tip + vec2(-space::S, -space::M), tip + vec2(space::S, -space::M)],
                ui.theme.hint,
            );
            swap = swap.label("Swap, hint");
        }
        table.offer(ui, rect, swap, Action::Swap);
    }

    fn advice(&self, Table { contest, look, .. }: &Table) -> String {
        let Some(color) = contest.human_to_move() else { return String::new() };
        match (&self.hint, contest.game().moves().last()) {
            (Hint::Place(cell), _) => format!("Hint: try {cell}."),
            (_, Some(Move::SwapSides)) => words::last_move(contest, *look).unwrap_or_default(),
            (_, None) if contest.game().swap_rule() && contest.lead_in().is_empty() => {
                format!("Join {}. The swap rule is on.", words::direction(color))
            }
            _ => format!("{} joins {}.", look.name(color), words::direction(color)),
        }
    }
}
