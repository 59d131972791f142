//! The dialogs over a game.

use super::{Action, Table, moves};
use crate::app::play::words;
use crate::app::{Context, Go};
use crate::ui::{Button, Confirm, Icon, Layout, Rect, Style, Ui, metric, space};

const CONNECTIONS_KEY: &str = "Lines are bridges and edge templates. Gold marks the only cells that can \
                               still stop a threat. It counts as help.";
const KEYS: &str = "Arrows and Enter place a stone. U undoes, H hints, S swaps, C shows connections, \
                    + and − zoom.";

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Moves,
    Resign,
}

/// Where an entry of the menu leads.
#[derive(Clone, Copy)]
enum Entry {
    Act(Action),
    Guide,
    Settings,
}

impl Dialog {
    /// Returns itself for as long as it stays open.
    pub fn show(self, ui: &mut Ui, table: &mut Table, cx: &mut Context) -> Option<Self> {
        let closed = match self {
            Self::Menu => {
                let mut chosen = None;
                let dismissed = ui.dialog("This game", |ui, flow| chosen = menu(ui, flow, table));
                match chosen {
                    Some(Entry::Act(action)) => table.action = Some(action),
                    Some(Entry::Guide) => cx.go(Go::Guide),
                    Some(Entry::Settings) => cx.go(Go::Settings),
                    None => {}
                }
                dismissed || chosen.is_some()
            }
            Self::Moves => ui.dialog("Moves", |ui, flow| moves::draw_from(ui, flow, 0, table)),
            Self::Resign => ask_to_resign(ui, table),
        };
        (!closed).then_some(self)
    }
}

fn menu(ui: &mut Ui, flow: &mut Rect, table: &mut Table) -> Option<Entry> {
    let mut shown = table.show_connections;
    if ui.switch(flow, "Show connections", CONNECTIONS_KEY, &mut shown) {
        table.action = Some(Action::ToggleConnections);
    }
    let has_moves = words::numbered_moves(table.contest).next().is_some();
    let can_resign = table.contest.resigner().is_some();
    let entries = [
        (
            Button::tool(Icon::LIST, "Moves").enabled(has_moves),
            Entry::Act(Action::Open(Dialog::Moves)),
        ),
        (Button::tool(Icon::EXPORT, "Share game"), Entry::Act(Action::Share)),
        (Button::tool(Icon::HELP, "How to play"), Entry::Guide),
        (Button::tool(Icon::SETTINGS, "Settings"), Entry::Settings),
        (Button::tool(Icon::PLUS, "New game"), Entry::Act(Action::NewGame)),
        (
            Button::tool(Icon::FLAG, "Resign").danger().enabled(can_resign),
            Entry::Act(Action::Open(Dialog::Resign)),
        ),
    ];
    let mut chosen = None;
    for row in entries.chunks(entries.len() / 2) {
        flow.cut_top(space::S);
        for ((button, entry), rect) in
            row.iter().zip(flow.cut_top(metric::ROW).split_columns(row.len(), space::S))
        {
            if ui.button(rect, button.clone()) {
                chosen = Some(*entry);
            }
        }
    }
    flow.cut_top(space::XS);
    if ui.button(flow.cut_top(metric::TOUCH), Button::new("Report a problem").quiet()) {
        chosen = Some(Entry::Act(Action::Report));
    }
    if !ui.using_touch() {
        ui.paragraph(flow, KEYS, Style::CAPTION);
    }
    chosen
}

/// True once it is answered, or the game has ended by itself.
fn ask_to_resign(ui: &mut Ui, table: &mut Table) -> bool {
    let Some(loser) = table.contest.resigner() else { return true };
    let winner = words::player(table.contest, loser.opponent());
    let text = format!("{} gives up, and {winner} wins this game.", table.look.name(loser));
    let answer = ui.confirm(Confirm { title: "Resign?", text: &text, action: "Resign" });
    if answer == Some(true) {
        table.action = Some(Action::Resign);
    }
    answer.is_some()
}
