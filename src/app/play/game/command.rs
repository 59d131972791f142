//! What the player can ask of the game's screen, and how it is done.

use super::menu::Dialog;
use super::{GameScreen, Shown, reaction};
use crate::app::board::BoardView;
use crate::app::board::words::record_error;
use crate::app::{Context, Go};
use crate::player::{Action, Profile};
use crate::ui::{Key, Ui};
use crate::words::say;

#[derive(Clone, Copy)]
pub enum Command {
    Act(Action),
    Hint,
    ToggleConnections,
    Open(Dialog),
    Rematch,
    NewGame,
    Review,
    Share,
    Send,
    Delete,
    Report,
}

pub fn shortcut(key: Key, shown: &Shown) -> Option<Command> {
    match key {
        Key::Undo | Key::Char('u') if shown.can_undo() => Some(Command::Act(Action::Undo)),
        Key::Char('h') if shown.can_hint() => Some(Command::Hint),
        Key::Char('s') if shown.can_swap() => Some(Command::Act(Action::Swap)),
        Key::Char('c') if shown.contest.allows_advice() => Some(Command::ToggleConnections),
        Key::Char('m') => Some(Command::Open(Dialog::Menu)),
        _ => None,
    }
}

impl GameScreen {
    pub(super) fn obey(
        &mut self,
        command: Command,
        ui: &mut Ui,
        profile: &mut Profile,
        cx: &mut Context,
    ) {
        let Some(contest) = profile.games.get(self.id) else { return };
        match command {
            Command::Act(Action::Place(cell)) if let Some(coach) = &mut self.coach => {
                coach.hold(cell);
            }
            Command::Act(action) => {
                self.act(contest.seat_here(), action, ui, profile, cx);
                // The button that was pressed may be gone.
                if matches!(action, Action::Swap | Action::Undo) {
                    BoardView::focus(ui);
                }
            }
            Command::Hint => match self.hint() {
                Some(hint) => self.point_out(hint, ui, cx),
                None => self.follow(contest, ui, cx).ask_for_hint(contest, cx),
            },
            Command::ToggleConnections => {
                let show = !(profile.play.show_connections && contest.help().connections);
                if show {
                    self.act(contest.seat_here(), Action::SeeConnections, ui, profile, cx);
                }
                profile.play.show_connections = show;
                cx.save();
            }
            Command::Open(dialog) => self.dialog = Some(dialog),
            Command::Rematch => {
                *self = Self::new(profile.rematch(self.id, cx.seed()).unwrap_or(self.id));
                BoardView::focus(ui);
                cx.save();
            }
            Command::NewGame => cx.go(Go::NewGame),
            Command::Send => cx.go(Go::Send(self.id)),
            Command::Delete => {
                profile.delete(self.id, cx.today);
                cx.save();
                cx.back();
            }
            Command::Review => {
                // It may have been deleted, or have found the library full.
                let kept = match profile.library.get(self.id) {
                    Some(_) => Ok(()),
                    None => profile.library.file(self.id, contest, cx.today),
                };
                match kept {
                    Ok(()) => cx.go(Go::Review { game: self.id, after_move: None }),
                    Err(refusal) => reaction::tell_not_kept(&refusal, cx),
                }
            }
            Command::Report => cx.report(),
            Command::Share => match contest.record() {
                Ok(record) => cx.go(Go::Share { node: record.end(), record: record.into() }),
                Err(error) => cx.notify(say!("game-share-refused"), record_error(&error)),
            },
        }
    }
}
