//! The end of a game: the medal for a won level, and the card that leads on.

use std::f32::consts::TAU;

use super::geometry::Field;
use super::{sparks, words};
use crate::player::stack::Records;
use crate::stack::levels::{LEVEL_BONUS, Level};
use crate::stack::run::{Mode, Run, Status};
use crate::ui::{
    Affine2, Brush, Button, Hexagon, Layout, Orientation, Rect, Style, Tile, Tint, Ui, Vec2,
    duration, ease, metric, space, vec2,
};
use crate::words::{Text, say};

const MEDAL_SECONDS: f64 = 0.5;
const RAYS_SECONDS: f64 = 2.4;

/// What the player can do once a game has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    NextLevel,
    Retry,
    NewStacks,
    PlayAgain,
    CopyResult,
}

impl Sequel {
    /// The primary one comes first.
    pub fn after(run: &Run) -> &'static [Self] {
        match (run.mode, run.status()) {
            (_, Status::Won) => &[Self::NextLevel],
            (Mode::Levels { .. }, _) => &[Self::Retry, Self::NewStacks],
            (Mode::Endless, _) => &[Self::PlayAgain],
            (Mode::Daily { .. }, _) => &[Self::CopyResult, Self::Retry],
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::NextLevel => say!("stack-next-level"),
            Self::Retry => say!("stack-retry"),
            Self::NewStacks => say!("stack-new-stacks"),
            Self::PlayAgain => say!("stack-play-again"),
            Self::CopyResult => say!("stack-copy-result"),
        }
    }
}

/// A game that has ended, and when the player saw it end.
#[derive(Clone, Copy)]
pub struct Ending {
    pub at: f64,
    pub new_best: bool,
}

impl Ending {
    /// Whether it deserves confetti.
    pub fn is_happy(self, run: &Run) -> bool {
        match run.mode {
            Mode::Levels { .. } => run.status() == Status::Won,
            Mode::Endless => self.new_best,
            Mode::Daily { par, .. } => run.score >= par,
        }
    }

    /// A heading, and a line under it.
    pub fn words(self, run: &Run, records: &Records) -> (Text, Text) {
        let points = run.score;
        let best = |points: u32| match self.new_best {
            true => say!("stack-new-best"),
            false => say!("stack-best", points),
        };
        match run.mode {
            Mode::Levels { level, .. } if run.status() == Status::Won => {
                (say!("stack-level-complete", level = level.number), preview(level))
            }
            Mode::Levels { level, .. } => {
                let best = best(records.best_run.score);
                (
                    say!("stack-no-room"),
                    say!("stack-level-lost", level = level.number, points, best),
                )
            }
            Mode::Endless => {
                let best = best(records.best_endless);
                (say!("stack-no-room"), say!("stack-endless-over", points, best))
            }
            Mode::Daily { date, par } => {
                let best = best(records.dailies.get(&date).map_or(points, |scores| scores.best));
                let verdict = words::against_par(points, par);
                (say!("stack-points", points), say!("stack-daily-over", par, verdict, best))
            }
        }
    }

    pub fn card(self, ui: &mut Ui, rect: Rect, run: &Run, records: &Records) -> Option<Sequel> {
        let arrival = ease::cubic_out(ui.progress(self.at, duration::NORMAL));
        let (title, line) = self.words(run, records);
        let rise = Affine2::from_translation(vec2(0.0, (1.0 - arrival) * space::XL));
        let sequels = Sequel::after(run);
        ui.faded(arrival, |ui| {
            ui.transformed(rise, |ui| {
                ui.card(rect);
                let mut inside = rect.inset_xy(space::L, space::M);
                inside.cut_bottom(metric::DEPTH);
                let buttons =
                    inside.cut_bottom(metric::BUTTON).split_columns(sequels.len(), space::M);
                inside.cut_bottom(space::S);
                let height = Style::BODY.fitted_height(&line, inside.w);
                let mut text = inside.centered(inside.w, Style::TITLE.line_height() + height);
                let under = text.cut_bottom(height);
                ui.heading(text, title, Style::TITLE.centered());
                ui.text(under, line, Style::BODY.muted().centered());
                let pressed = sequels.iter().zip(buttons).filter(|&(&sequel, rect)| {
                    let button = Button::new(sequel.text());
                    ui.button(rect, if sequel == sequels[0] { button.primary() } else { button })
                });
                pressed.map(|(&sequel, _)| sequel).fold(None, |_, sequel| Some(sequel))
            })
        })
    }

    /// The medal of a won level, and confetti for any happy ending.
    pub fn celebrate(self, ui: &mut Ui, field: &Field, run: &Run) {
        if !self.is_happy(run) {
            return;
        }
        if let Some(level) = run.level() {
            self.medal(ui, field.grid.point(Vec2::ZERO), field.grid.side, level.number);
        }
        sparks::confetti(ui, field.bounds(), self.at);
    }

    fn medal(self, ui: &mut Ui, center: Vec2, side: f32, number: u32) {
        const RAYS: u8 = 12;
        let theme = ui.theme;
        let arrival = ui.progress(self.at, MEDAL_SECONDS);
        let turn = ease::cubic_out(ui.progress(self.at, RAYS_SECONDS)) / f32::from(RAYS);
        for ray in 0..RAYS {
            let heading = Vec2::from_angle(TAU * (turn + f32::from(ray) / f32::from(RAYS)));
            let reach = heading * side * ease::cubic_out(arrival);
            let tip = center + reach * if ray % 2 == 0 { 4.1 } else { 3.2 };
            let [left, right] =
                [-0.42, 0.42].map(|wide| center + 1.5 * reach + wide * reach.perp());
            ui.polygon([left, tip, right], theme.accent.alpha(0.85));
        }
        ui.circle(
            center,
            2.1 * side,
            Brush::soft(theme.accent.lighter(0.4).alpha(0.7 * arrival), side),
        );
        ui.scaled(center, Vec2::splat(ease::back_out(arrival).max(0.01)), |ui| {
            let face = Hexagon::new(center - vec2(0.0, 0.2 * side), 2.0 * side, Orientation::Flat);
            ui.tile(Tile::new(face, theme.accent));
            ui.hexagon(
                face.scaled(0.84),
                Brush::outline(theme.accent_side.alpha(0.6), 0.06 * side),
            );
            let caption = Style::sized((0.52 * side).round()).bold().color(theme.on_accent);
            ui.stamp(face.center - vec2(0.0, 0.78 * side), say!("stack-medal"), caption);
            let digits = number.ilog10() + 1;
            let size = (side * (3.6 / digits as f32).min(1.6)).round();
            ui.stamp(
                face.center + vec2(0.0, 0.36 * side),
                Text::verbatim(number),
                Style::sized(size).bold().color(theme.on_accent),
            );
            let bonus = say!("stack-level-bonus", points = LEVEL_BONUS * number);
            sparks::tag(
                ui,
                center + vec2(0.0, 2.5 * side),
                bonus,
                0.5 * side,
                [theme.black, theme.white],
            );
        });
    }
}

/// What the next level brings.
fn preview(won: Level) -> Text {
    let next = Level::new(won.number + 1);
    let color = next.recipe.palette().get(usize::from(won.recipe.colors));
    let tiles = next.quota;
    match (color, next.rocks > won.rocks) {
        (Some(&color), true) => say!("stack-next-color-rock", tiles, color),
        (Some(&color), false) => say!("stack-next-color", tiles, color),
        (None, true) => say!("stack-next-rock", tiles),
        (None, false) => say!("stack-next", tiles),
    }
}

/// The line that a player shares after the daily puzzle. It admits to not being a first try.
pub fn result_line(run: &Run, records: &Records) -> Option<Text> {
    let Mode::Daily { date, par } = run.mode else { return None };
    let (points, time) = (run.score, words::clock(run.seconds));
    let verdict = words::against_par(points, par);
    Some(match records.dailies.get(&date).map_or(points, |scores| scores.first) {
        first if first == points => say!("stack-share", date, points, time, verdict),
        first => say!("stack-share-replay", date, points, time, verdict, first),
    })
}
