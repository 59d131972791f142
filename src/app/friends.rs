//! The room for games by link: starting one, sending a move, and opening what a friend has sent.

mod inbox;
mod qr;
mod send;

pub use send::SendScreen;

use super::{Context, Door, Go};
use crate::player::letter::{Delivery, Letter, Objection, Unreadable};
use crate::player::{Contest, Opponent, Profile};
use crate::ui::{Button, Icon, Layout, Style, Ui, metric, space};
use crate::words::{Text, say};
use inbox::Inbox;

/// The entry for the home screen.
pub fn door() -> Door {
    Door::new(Icon::PEOPLE, say!("friends"), say!("friends-door"), Go::Friends)
}

#[derive(Default)]
pub struct Screen {
    inbox: Inbox,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let page = ui.page(say!("friends"));
        ui.scroll("friends", page, |ui, flow| {
            ui.paragraph(flow, say!("friends-about"), Style::BODY.muted());
            flow.cut_top(space::L);
            let start = Button::new(say!("friends-start")).icon(Icon::PLAY).primary();
            if ui.button(flow.cut_top(metric::BUTTON), start) {
                profile.play.setup.opponent = Opponent::Elsewhere;
                cx.save();
                cx.go(Go::NewGame);
            }
            flow.cut_top(space::S);
            ui.section(flow, say!("friends-got-link"));
            self.inbox.show(ui, flow, cx);
        });
    }
}

/// Takes in a letter and goes to its game, or explains why it changes nothing.
pub fn open(letter: &Letter, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
    let (game, delivered) = (letter.id, profile.deliver(letter, cx.today));
    let contest = profile.games.get(game);
    let friend = contest.map(friend).unwrap_or_default();
    match delivered {
        Ok(Delivery { is_new_game, ended_previous, events }) => {
            let is_rematch = contest.is_some_and(|contest| contest.terms.earlier_wins != [0; 2]);
            if ended_previous {
                cx.notify(say!("link-rematch", friend = &friend), say!("link-previous-ended"));
            } else if is_new_game && is_rematch {
                ui.toast(say!("link-rematch", friend));
            } else if is_new_game {
                ui.toast(say!("link-invitation", friend));
            }
            cx.save();
            cx.home();
            cx.go(Go::Reply { game, events });
        }
        Err(objection) => {
            let (title, text) = explain(objection, contest);
            cx.notify(title, say!("link-refused", text));
            if objection != Objection::OtherGame && contest.is_some() {
                cx.home();
                cx.go(Go::Game(game));
            }
        }
    }
}

pub fn tell_unreadable(fault: Unreadable, cx: &mut Context) {
    cx.notify(say!("link-unreadable"), say!("link-refused", text = unreadable(fault)));
}

const fn unreadable(fault: Unreadable) -> Text {
    match fault {
        Unreadable::CutShort => say!("link-cut-short"),
        Unreadable::Damaged => say!("link-damaged"),
        Unreadable::Newer => say!("link-newer"),
    }
}

fn friend(contest: &Contest) -> Text {
    let name = contest.name(contest.near_seat().opponent());
    if name.is_empty() { say!("game-friend") } else { Text::verbatim(name.as_str()) }
}

/// A title and a text.
fn explain(objection: Objection, contest: Option<&Contest>) -> (Text, Text) {
    match objection {
        Objection::Own => (say!("link-own-title"), say!("link-own")),
        Objection::Seen => {
            let answered = contest.is_some_and(Contest::owes_letter);
            (say!("link-seen-title"), say!("link-seen", answered))
        }
        Objection::Old => (say!("link-old-title"), say!("link-old")),
        Objection::Altered(number) => (say!("link-altered-title"), say!("link-altered", number)),
        Objection::Ahead => (say!("link-altered-title"), say!("link-ahead")),
        Objection::OtherGame => (say!("link-altered-title"), say!("link-other-game")),
        Objection::Over => (say!("link-over-title"), say!("link-over")),
        Objection::Filed => (say!("link-over-title"), say!("link-filed")),
    }
}
