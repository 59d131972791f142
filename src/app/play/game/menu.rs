//! The dialogs over a game.

use super::{Command, Shown, moves};
use crate::app::play::words;
use crate::app::{Context, Go};
use crate::player::Action;
use crate::ui::{Button, Confirm, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Moves,
    Resign,
}

/// Where an entry of the menu leads.
#[derive(Clone, Copy)]
enum Entry {
    Give(Command),
    Guide,
    Settings,
}

impl Dialog {
    /// Returns itself for as long as it stays open.
    pub fn show(self, ui: &mut Ui, shown: &mut Shown, cx: &mut Context) -> Option<Self> {
        let closed = match self {
            Self::Menu => {
                let mut chosen = None;
                let dismissed =
                    ui.dialog(say!("game-menu"), |ui, flow| chosen = menu(ui, flow, shown));
                match chosen {
                    Some(Entry::Give(command)) => shown.command = Some(command),
                    Some(Entry::Guide) => cx.go(Go::Guide),
                    Some(Entry::Settings) => cx.go(Go::Settings),
                    None => {}
                }
                dismissed || chosen.is_some()
            }
            Self::Moves => {
                ui.dialog(say!("game-moves"), |ui, flow| moves::draw_from(ui, flow, 0, shown))
            }
            Self::Resign => ask_to_resign(ui, shown),
        };
        (!closed).then_some(self)
    }
}

fn menu(ui: &mut Ui, flow: &mut Rect, shown: &mut Shown) -> Option<Entry> {
    let mut is_on = shown.show_connections;
    if ui.switch(flow, say!("game-connections"), say!("game-connections-key"), &mut is_on) {
        shown.command = Some(Command::ToggleConnections);
    }
    let has_moves = words::numbered_moves(shown.contest).next().is_some();
    let can_resign = shown.contest.game().outcome().is_none();
    let entries = [
        (
            Button::tool(Icon::LIST, say!("game-moves")).enabled(has_moves),
            Entry::Give(Command::Open(Dialog::Moves)),
        ),
        (Button::tool(Icon::EXPORT, say!("game-share")), Entry::Give(Command::Share)),
        (Button::tool(Icon::HELP, say!("play-guide")), Entry::Guide),
        (Button::tool(Icon::SETTINGS, say!("game-settings")), Entry::Settings),
        (Button::tool(Icon::PLUS, say!("play-new-game")), Entry::Give(Command::NewGame)),
        (
            Button::tool(Icon::FLAG, say!("game-resign")).danger().enabled(can_resign),
            Entry::Give(Command::Open(Dialog::Resign)),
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
    if ui.button(flow.cut_top(metric::TOUCH), Button::new(say!("game-report")).quiet()) {
        chosen = Some(Entry::Give(Command::Report));
    }
    if !ui.using_touch() {
        ui.paragraph(flow, say!("game-keys"), Style::CAPTION);
    }
    chosen
}

/// True once it is answered, or the game has ended by itself.
fn ask_to_resign(ui: &mut Ui, shown: &mut Shown) -> bool {
    let game = shown.contest.game();
    if game.outcome().is_some() {
        return true;
    }
    let loser = game.position().color_of(shown.contest.seat_here());
    let winner = words::player(shown.contest, loser.opponent());
    let text = say!("game-resign-text", color = shown.look.variant(loser), winner);
    let answer =
        ui.confirm(Confirm { title: say!("game-resign-title"), text, action: say!("game-resign") });
    if answer == Some(true) {
        shown.command = Some(Command::Act(Action::Resign));
    }
    answer.is_some()
}
