//! What is heard and said when something happens in a game.

use crate::app::Context;
use crate::app::board::Look;
use crate::app::board::words::not_kept;
use crate::app::play::words;
use crate::player::library::Refusal;
use crate::player::{Contest, Event, Player};
use crate::sound::Sound;
use crate::ui::Ui;
use crate::words::{Text, say};

pub fn react(event: Event, contest: &Contest, look: Look, ui: &mut Ui, cx: &mut Context) {
    match event {
        Event::Placed(color, cell) => {
            cx.play(Sound::Stone);
            ui.announce(say!("board-played", color = look.variant(color), cell));
        }
        Event::Swapped => {
            cx.play(Sound::Pick);
            ui.announce(words::swapped(contest, look));
        }
        Event::Conceded(_) => cx.play(Sound::Pick),
        Event::TakenBack => {
            cx.play(Sound::Pick);
            ui.announce(say!("game-taken-back"));
        }
        Event::Helped => {}
        Event::LowOnTime(color) => {
            let dial = contest.dial(contest.game().seat_of(color));
            if let Some(dial) = dial.filter(|_| contest.holder(color) == Player::Here) {
                cx.play(Sound::Hurry);
                ui.announce(say!(
                    "clock-low",
                    color = look.variant(color),
                    time = words::dial(dial)
                ));
            }
        }
        Event::Ended { outcome, .. } => {
            let is_won = contest.holder(outcome.winner) == Player::Here;
            cx.play(if is_won { Sound::Win } else { Sound::Loss });
            ui.announce(Text::sentences([
                words::ending(contest, outcome, look),
                words::verdict(contest, outcome),
            ]));
        }
        Event::NotKept => tell_not_kept(&Refusal::Full, cx),
    }
}

pub fn tell_not_kept(refusal: &Refusal, cx: &mut Context) {
    cx.notify(say!("result-not-kept"), not_kept(refusal));
}
