//! The dialogs over a game.

use super::{Command, Shown, moves};
use crate::app::play::words;
use crate::app::{Context, Go};
use crate::player::{Action, Player};
use crate::ui::{Button, Confirm, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::say;

#[derive(Clone, Copy)]
pub enum Dialog {
    Menu,
    Moves,
    Resign,
    Delete,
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
            Self::Delete => ask_to_delete(ui, shown),
        };
        (!closed).then_some(self)
    }
}

fn menu(ui: &mut Ui, flow: &mut Rect, shown: &mut Shown) -> Option<Entry> {
    let (contest, mut is_on) = (shown.contest, shown.show_connections);
    let can_resign = contest.game().outcome().is_none();
    if contest.is_rated() && can_resign {
        ui.paragraph(flow, say!("game-rated"), Style::CAPTION);
    }
    if contest.allows_advice() && can_resign {
        if ui.switch(flow, say!("game-connections"), say!("game-connections-key"), &mut is_on) {
            shown.command = Some(Command::ToggleConnections);
        }
        let mut is_coached = contest.terms.coached;
        if ui.switch(flow, say!("coach"), say!("coach-detail"), &mut is_coached) {
            shown.command = Some(Command::Act(Action::Coach(is_coached)));
        }
    }
    // A shared record opens in the review, which would tell the best move.
    let can_share = !can_resign || contest.players().opponent() != Player::Elsewhere;
    let entries = [
        (shown.moves_button(), Entry::Give(Command::Open(Dialog::Moves))),
        (
            Button::tool(Icon::EXPORT, say!("game-share")).enabled(can_share),
            Entry::Give(Command::Share),
        ),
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
    let [report, delete] = flow.cut_top(metric::TOUCH).columns(space::S);
    if ui.button(report, Button::new(say!("game-report")).quiet()) {
        chosen = Some(Entry::Give(Command::Report));
    }
    if ui.button(delete, Button::new(say!("game-delete")).quiet().enabled(can_resign)) {
        chosen = Some(Entry::Give(Command::Open(Dialog::Delete)));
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

fn ask_to_delete(ui: &mut Ui, shown: &mut Shown) -> bool {
    let text = say!("game-delete-text", rated = shown.contest.is_at_stake());
    let (title, action) = (say!("game-delete-title"), say!("game-delete-action"));
    let answer = ui.confirm(Confirm { title, text, action });
    if answer == Some(true) {
        shown.command = Some(Command::Delete);
    }
    answer.is_some()
}
