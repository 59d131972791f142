//! The end of a game: the medal for a won level, and the card that leads on.

use std::f32::consts::TAU;

use super::geometry::Field;
use super::{sparks, words};
use crate::progress::Records;
use crate::stack::levels::{LEVEL_BONUS, Level};
use crate::stack::run::{Mode, Run, Status};
use crate::ui::{
    Affine2, Brush, Button, Hexagon, Layout, Orientation, Rect, Style, Tile, Tint, Ui, Vec2,
    duration, ease, metric, space, vec2,
};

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

    pub fn text(self) -> &'static str {
        match self {
            Self::NextLevel => "Next level",
            Self::Retry => "Retry",
            Self::NewStacks => "New stacks",
            Self::PlayAgain => "Play again",
            Self::CopyResult => "Copy result",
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
    pub fn words(self, run: &Run, records: &Records) -> (String, String) {
        let score = words::number(run.score);
        let best = |best| {
            if self.new_best {
                "a new best".to_owned()
            } else {
                format!("best {}", words::number(best))
            }
        };
        match run.mode {
            Mode::Levels { level, .. } if run.status() == Status::Won => {
                (format!("Level {} complete", level.number), preview(level))
            }
            Mode::Levels { level, .. } => {
                let best = best(records.best_run.score);
                (
                    "No room left".to_owned(),
                    format!("Level {} with {score} points, {best}", level.number),
                )
            }
            Mode::Endless => (
                "No room left".to_owned(),
                format!("{score} points, {}", best(records.best_endless)),
            ),
            Mode::Daily { date, par } => {
                let kept = records.dailies.get(&date).map_or(run.score, |scores| scores.best);
                (
                    format!("{score} points"),
                    format!(
                        "Par {}: {}, {}",
                        words::number(par),
                        words::against_par(run.score, par),
                        best(kept)
                    ),
                )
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
                let mut text = inside
                    .centered(inside.w, Style::TITLE.line_height() + Style::BODY.line_height());
                ui.heading(
                    text.cut_top(Style::TITLE.line_height()),
                    &title,
                    Style::TITLE.centered(),
                );
                ui.text(text, &line, Style::BODY.muted().centered());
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
            ui.stamp(face.center - vec2(0.0, 0.78 * side), "LEVEL", caption);
            let digits = number.to_string();
            let size = (side * (3.6 / digits.len() as f32).min(1.6)).round();
            ui.stamp(
                face.center + vec2(0.0, 0.36 * side),
                &digits,
                Style::sized(size).bold().color(theme.on_accent),
            );
            let bonus = format!("+{} level bonus", words::number(LEVEL_BONUS * number));
            sparks::tag(
                ui,
                center + vec2(0.0, 2.5 * side),
                &bonus,
                0.5 * side,
                [theme.black, theme.white],
            );
        });
    }
}

/// What the next level brings.
fn preview(won: Level) -> String {
    let next = Level::new(won.number + 1);
    let color = next.recipe.palette().get(usize::from(won.recipe.colors));
    let news = match (color, next.rocks > won.rocks) {
        (Some(color), true) => format!(", with {color} and a new rock"),
        (Some(color), false) => format!(", with {color}"),
        (None, true) => ", with a new rock".to_owned(),
        (None, false) => String::new(),
    };
    format!("Next: {} tiles{news}", next.quota)
}

/// The line that a player shares after the daily puzzle. It admits to not being a first try.
pub fn result_line(run: &Run, records: &Records) -> Option<String> {
    let Mode::Daily { date, par } = run.mode else { return None };
    let first =
        records.dailies.get(&date).map(|scores| scores.first).filter(|&first| first != run.score);
    let replay =
        first.map_or(String::new(), |first| format!(" (first try {})", words::number(first)));
    let (score, verdict) = (words::number(run.score), words::against_par(run.score, par));
    let time = words::clock(run.seconds);
    Some(format!("Sixfold Hex Stack {date}: {score} points in {time}, {verdict}{replay}"))
}
