//! Choosing whom to play, to carry on from a position.

use super::play_on;
use crate::app::Context;
use crate::app::board::{desk, words};
use crate::hex::engine::Level;
use crate::hex::{Color, Move, Position, RuleError};
use crate::player::settings::Settings;
use crate::player::{Contest, Players, Profile};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const OPTIONS_IN_A_ROW: usize = 3;

pub struct OpponentScreen {
    moves: Vec<Move>,
    position: Position,
    /// `None` for a second person.
    level: Option<Level>,
    color: Color,
    swap_rule: bool,
}

impl OpponentScreen {
    /// Offers a game that starts after some moves, less a concession that ends them.
    pub fn new(size: u8, mut moves: Vec<Move>, cx: &mut Context) -> Option<Self> {
        moves.pop_if(|last| matches!(last, Move::Resign(_) | Move::Forfeit(_)));
        let (position, color) = Position::new(size)
            .and_then(|start| moves.iter().try_fold(start, Position::after))
            .and_then(|position| Ok((position, position.to_move().ok_or(RuleError::GameOver)?)))
            .map_err(|error| cx.notify(say!("play-on-refused"), words::rule_error(&error)))
            .ok()?;
        let level = position.board().suits_engine().then_some(Level::Hard);
        Some(Self { moves, position, level, color, swap_rule: true })
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, cx: &mut Context) {
        let mut page = ui.page(say!("board-play-on"));
        page.cut_bottom(space::M);
        let start = page.cut_bottom(metric::BUTTON);
        page.cut_bottom(space::S);
        ui.scroll("opponent", page, |ui, flow| {
            desk::picture(ui, flow, &self.position, self.moves.last(), &profile.settings);
            self.options(ui, flow, &profile.settings);
        });
        if ui.button(start, Button::new(say!("play-on-start")).icon(Icon::PLAY).primary()) {
            let human = self.position.seat_of(self.color);
            let players =
                self.level.map_or(Players::BOTH_HERE, |level| Players::against(level, human));
            let (size, swap_rule) =
                (self.position.board().size(), self.swap_rule && self.could_swap());
            let contest = Contest::new(size, swap_rule, players, self.moves.clone());
            cx.back();
            play_on(contest.expect("these moves lead to an open position"), profile, cx);
        }
    }

    fn options(&mut self, ui: &mut Ui, flow: &mut Rect, settings: &Settings) {
        ui.section(flow, say!("play-opponent"));
        let opponents: Vec<_> = Level::ALL.into_iter().map(Some).chain([None]).collect();
        let suits_engine = self.position.board().suits_engine();
        if !suits_engine {
            let why = Text::sentences([say!("play-on-two-players"), words::no_engine()]);
            ui.paragraph(flow, why, Style::BODY);
        }
        for row in opponents.chunks(OPTIONS_IN_A_ROW).filter(|_| suits_engine) {
            let names: Vec<_> = row
                .iter()
                .map(|level| level.map_or(say!("play-on-friend"), words::level))
                .collect();
            let selected = row.iter().position(|&level| level == self.level);
            if let Some(picked) =
                ui.choice(flow.cut_top(metric::BUTTON), say!("play-opponent"), &names, selected)
            {
                self.level = row[picked];
            }
            flow.cut_top(space::XS);
        }
        if self.level.is_some() {
            ui.section(flow, say!("play-on-color"));
            let names = Color::BOTH.map(|color| {
                let turn = (self.position.to_move() == Some(color)).then_some(say!("game-to-move"));
                Text::list([desk::look(settings).name(color)].into_iter().chain(turn))
            });
            let selected = Some(self.color as usize);
            if let Some(picked) =
                ui.choice(flow.cut_top(metric::BUTTON), say!("play-on-color"), &names, selected)
            {
                self.color = Color::BOTH[picked];
            }
        }
        if self.could_swap() {
            flow.cut_top(space::S);
            ui.switch(flow, say!("play-swap-rule"), Text::NONE, &mut self.swap_rule);
        }
    }

    fn could_swap(&self) -> bool {
        self.moves.is_empty() || self.position.swappable_stone().is_some()
    }
}
