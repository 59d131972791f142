//! Choosing whom to play, and who moves first.

use super::option;
use crate::app::board::words as board_words;
use crate::app::play::words;
use crate::hex::Seat;
use crate::hex::engine::Level;
use crate::player::{Name, Opponent, Play, Setup};
use crate::ui::{Field, Layout, Rect, Style, Ui, metric, option_columns, space};
use crate::words::{Text, say};

const CPU_COLUMNS: usize = 3;

pub fn choose(
    ui: &mut Ui,
    flow: &mut Rect,
    setup: &mut Setup,
    typed: &mut [String; 2],
    play: &Play,
) {
    ui.first_section(flow, say!("play-opponent"));
    let cpus = [Opponent::MyLevel].into_iter().chain(Level::ALL.map(Opponent::Level));
    if setup.allows_cpu() {
        offer(ui, flow, &Vec::from_iter(cpus), CPU_COLUMNS, setup);
    } else {
        ui.paragraph(flow, board_words::no_engine(), Style::BODY);
        flow.cut_top(space::S);
    }
    offer(ui, flow, &[Opponent::Here, Opponent::Elsewhere], 2, setup);
    ui.paragraph(flow, character(setup, play), Style::CAPTION);

    let [own, other] = typed;
    let field = |label| Field::line(label).most(Name::LONGEST);
    match setup.rival() {
        Opponent::MyLevel | Opponent::Level(_) => {
            choose_seat(ui, flow, setup);
            ui.switch(flow, say!("coach"), say!("coach-detail"), &mut setup.coached);
        }
        Opponent::Here => {
            flow.cut_top(space::S);
            let [left, right] = flow.cut_top(metric::BUTTON).columns(space::S);
            ui.field(left, field(say!("game-first-player")), own);
            ui.field(right, field(say!("game-second-player")), other);
            flow.cut_top(space::XS);
            ui.switch(flow, say!("setup-help"), say!("setup-help-detail"), &mut setup.help);
        }
        Opponent::Elsewhere => {
            flow.cut_top(space::S);
            ui.field(flow.cut_top(metric::BUTTON), field(say!("setup-own-name")), own);
            choose_seat(ui, flow, setup);
        }
    }
    (setup.own_name, setup.other_name) = (Name::new(own), Name::new(other));
}

/// Handicap stones go with the first move, so with a handicap this asks who has them.
pub fn choose_seat(ui: &mut Ui, flow: &mut Rect, setup: &mut Setup) {
    let seats = [Some(Seat::First), Some(Seat::Second), None];
    let (title, names) = if setup.stones() > 0 {
        (say!("handicap-for"), vec![say!("handicap-for-you"), say!("handicap-for-cpu")])
    } else {
        (say!("setup-seat"), vec![say!("setup-first"), say!("setup-second"), say!("setup-random")])
    };
    flow.cut_top(space::S);
    ui.first_section(flow, &title);
    let selected = seats[..names.len()].iter().position(|&seat| seat == setup.seat).or(Some(0));
    if let Some(picked) = ui.choice(flow.cut_top(metric::TOUCH), title, &names, selected) {
        setup.seat = seats[picked];
    }
}

fn offer(ui: &mut Ui, flow: &mut Rect, opponents: &[Opponent], most: usize, setup: &mut Setup) {
    let columns = option_columns(opponents.iter().copied().map(name), flow.w, most);
    let places = flow.cut_grid(opponents.len(), columns, metric::TOUCH, space::S);
    for (&opponent, rect) in opponents.iter().zip(places) {
        if option(ui, rect, name(opponent), Text::NONE, setup.rival() == opponent) {
            setup.opponent = opponent;
        }
    }
}

const fn name(opponent: Opponent) -> Text {
    match opponent {
        Opponent::MyLevel => say!("setup-my-level"),
        Opponent::Level(level) => board_words::level(level),
        Opponent::Here => say!("setup-two-players"),
        Opponent::Elsewhere => say!("setup-by-link"),
    }
}

fn character(setup: &Setup, play: &Play) -> Text {
    let size = setup.rules.size;
    let level = match setup.rival() {
        Opponent::MyLevel if play.scoreboard.is_empty() => return say!("setup-my-level-new"),
        Opponent::MyLevel => {
            return say!("setup-my-level-detail", rating = words::rating(play.rating(size)));
        }
        Opponent::Here => return say!("setup-two-players-detail"),
        Opponent::Elsewhere => return say!("setup-by-link-detail"),
        Opponent::Level(level) => level,
    };
    let character = match level {
        Level::Easy => say!("setup-easy"),
        Level::Normal => say!("setup-normal"),
        Level::Hard => say!("setup-hard"),
        Level::Expert => say!("setup-expert"),
        Level::Master => say!("setup-master"),
    };
    Text::sentences([character, board_words::score(play.scoreboard.score(level, size))])
}
