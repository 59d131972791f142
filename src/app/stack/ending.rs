//! The end of a game: what it is called, and the card that leads on.

mod sequel;
mod trophy;

pub use sequel::Sequel;

use super::geometry::Field;
use super::{sparks, words};
use crate::date::Date;
use crate::player::stack::{DailyScores, Records};
use crate::sound::Sound;
use crate::stack::design::{Design, MOST_STARS};
use crate::stack::journey::{self, World};
use crate::stack::levels::Level;
use crate::stack::run::{Mode, Run, Status};
use crate::ui::{Affine2, Button, Layout, Rect, Style, Ui, duration, ease, metric, space, vec2};
use crate::words::{Text, say};

/// The share of a row of three buttons that each lesser one takes.
const LESSER_SHARE: f32 = 0.26;

/// A game that has ended, and when the player saw it end.
#[derive(Clone, Copy)]
pub struct Ending {
    at: f64,
    new_best: bool,
    /// How many stars have been heard to land.
    landed: u8,
}

impl Ending {
    /// One that was seen before the screen opened.
    pub const PAST: Self = Self { at: f64::NEG_INFINITY, new_best: false, landed: MOST_STARS };

    pub fn new(at: f64, new_best: bool) -> Self {
        Self { at, new_best, landed: 0 }
    }

    /// Whether it deserves confetti.
    pub fn is_happy(self, run: &Run) -> bool {
        match run.mode {
            Mode::Levels { .. } | Mode::Journey(_) | Mode::Puzzle(_) => run.status() == Status::Won,
            Mode::Endless => self.new_best,
            Mode::Daily { par, .. } => run.score >= par,
        }
    }

    /// The sound of a star that has just landed. Without motion they all land at once.
    pub fn land_stars(&mut self, ui: &mut Ui, run: &Run) -> Option<Sound> {
        let is_down = |&star: &u8| ui.reduced_motion || ui.now >= trophy::landing(self.at, star);
        let star = (self.landed..run.stars()?).rfind(is_down)?;
        self.landed = star + 1;
        Some(Sound::Star(star))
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
            Mode::Journey(design) | Mode::Puzzle(design) => self.designed_words(run, design),
        }
    }

    fn designed_words(self, run: &Run, design: &Design) -> (Text, Text) {
        let (number, is_level) = (design.number, matches!(run.mode, Mode::Journey(_)));
        let Some(stars) = run.stars() else {
            let title = match run.is_out_of_placements() {
                true if is_level => say!("stack-out-of-placements"),
                true => say!("stack-out-of-stacks"),
                false => say!("stack-no-room"),
            };
            return (title, words::progress(run, run.cleared));
        };
        let title = match number {
            _ if !is_level => say!("stack-puzzle-solved", number),
            journey::LEVELS => say!("stack-journey-complete"),
            _ if number.is_multiple_of(World::LEVELS) => {
                say!("stack-world-complete", world = words::world(World::of_level(number)))
            }
            level => say!("stack-level-complete", level),
        };
        let (placements, par) = (run.stacks_played(), design.par());
        let best = if self.new_best { say!("stack-new-best") } else { Text::NONE };
        (title, Text::list([say!("stack-won-in", stars, placements, par), best]))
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
                let buttons = share_out(inside.cut_bottom(metric::BUTTON), sequels.len());
                inside.cut_bottom(space::S);
                let height = Style::BODY.fitted_height(&line, inside.w);
                let mut text = inside.centered(inside.w, Style::TITLE.line_height() + height);
                let under = text.cut_bottom(height);
                ui.heading(text, title, Style::TITLE.centered());
                ui.text(under, line, Style::BODY.muted().centered());
                let pressed = sequels.iter().zip(buttons).filter(|&(&sequel, rect)| {
                    let button = Button::new(sequel.text());
                    let button = match sequels.len() {
                        _ if sequel == sequels[0] => button.primary(),
                        3 => Button::tool(sequel.icon(), sequel.text()),
                        _ => button,
                    };
                    ui.button(rect, button)
                });
                pressed.map(|(&sequel, _)| sequel).fold(None, |_, sequel| Some(sequel))
            })
        })
    }

    /// The trophy of a win, and confetti for any happy ending.
    pub fn celebrate(self, ui: &mut Ui, field: &Field, run: &Run) {
        if !self.is_happy(run) {
            return;
        }
        let (center, side) = (field.grid.middle, field.grid.side);
        if let Some(level) = run.level() {
            trophy::medal(ui, center, side, level.number, self.at);
        } else if let Some(stars) = run.stars() {
            trophy::stars(ui, center, side.min(field.tray.w / 8.6), stars, self.at);
        }
        sparks::confetti(ui, field.bounds(), self.at);
    }
}

fn share_out(mut row: Rect, buttons: usize) -> Vec<Rect> {
    if buttons < 3 {
        return row.split_columns(buttons, space::M).collect();
    }
    let [second, third] = row.cut_right(2.0 * LESSER_SHARE * row.w + space::S).columns(space::S);
    row.cut_right(space::S);
    vec![row, second, third]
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

/// The same for a puzzle of which only the scores are kept.
pub fn kept_result_line(date: Date, DailyScores { first, best, par }: DailyScores) -> Text {
    let (points, verdict) = (best, words::against_par(best, par));
    match first == best {
        true => say!("stack-share-kept", date, points, verdict),
        false => say!("stack-share-kept-replay", date, points, verdict, first),
    }
}
