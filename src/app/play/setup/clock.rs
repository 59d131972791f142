//! Choosing a time control.

use std::ops::RangeInclusive;

use super::{TALL_OPTION, done, option};
use crate::app::play::words;
use crate::player::Pace;
use crate::ui::{Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

const RAPID: Pace = Pace::Fischer { minutes: 10, seconds: 5 };
static PRESETS: [(Text, Option<Pace>); 5] = [
    (say!("clock-none"), None),
    (say!("clock-blitz"), Some(Pace::Fischer { minutes: 3, seconds: 2 })),
    (say!("clock-rapid"), Some(RAPID)),
    (say!("clock-sprint"), Some(Pace::ByoYomi { minutes: 1, seconds: 10, periods: 3 })),
    (say!("clock-byo-yomi"), Some(Pace::ByoYomi { minutes: 10, seconds: 30, periods: 5 })),
];

pub struct Dialog {
    custom: bool,
}

impl Dialog {
    pub fn new(pace: Option<Pace>) -> Self {
        Self { custom: PRESETS.iter().all(|(_, preset)| *preset != pace) }
    }

    /// True once it is closed.
    pub fn show(&mut self, ui: &mut Ui, pace: &mut Option<Pace>) -> bool {
        let mut is_done = false;
        let dismissed = ui.dialog(say!("clock"), |ui, flow| {
            let places = flow.cut_grid(PRESETS.len() + 1, 2, TALL_OPTION, space::S);
            for ((name, preset), &rect) in PRESETS.iter().zip(&places) {
                let detail = preset.map(words::pace).unwrap_or_default();
                if option(ui, rect, name.clone(), detail, !self.custom && preset == pace) {
                    (*pace, self.custom) = (*preset, false);
                }
            }
            let rect = places[PRESETS.len()];
            self.custom |= option(ui, rect, say!("setup-custom"), Text::NONE, self.custom);
            if self.custom {
                customise(ui, flow, pace.get_or_insert(RAPID));
            }
            ui.paragraph(flow, explanation(*pace), Style::CAPTION);
            is_done = done(ui, flow);
        });
        dismissed || is_done
    }
}

fn customise(ui: &mut Ui, flow: &mut Rect, pace: &mut Pace) {
    let kinds = [say!("clock-fischer"), say!("clock-byo-yomi")];
    let (kind, minutes) = (usize::from(matches!(pace, Pace::ByoYomi { .. })), pace.minutes());
    match ui.choice(flow.cut_top(metric::TOUCH), say!("clock-kind"), &kinds, Some(kind)) {
        Some(0) if kind != 0 => *pace = Pace::Fischer { minutes, seconds: 5 },
        Some(1) if kind != 1 => *pace = Pace::ByoYomi { minutes, seconds: 30, periods: 3 },
        _ => {}
    }
    flow.cut_top(space::XS);
    let (Pace::Fischer { minutes, .. } | Pace::ByoYomi { minutes, .. }) = pace;
    number(ui, flow, say!("clock-minutes"), minutes, Pace::MINUTES);
    match pace {
        Pace::Fischer { seconds, .. } => {
            number(ui, flow, say!("clock-increment"), seconds, Pace::INCREMENTS);
        }
        Pace::ByoYomi { seconds, periods, .. } => {
            number(ui, flow, say!("clock-periods"), periods, Pace::PERIODS);
            number(ui, flow, say!("clock-period"), seconds, Pace::PERIOD_SECONDS);
        }
    }
}

/// A slider under its name and value.
fn number(ui: &mut Ui, flow: &mut Rect, label: Text, value: &mut u8, range: RangeInclusive<u8>) {
    let mut line = flow.cut_top(Style::BODY.line_height());
    ui.lettering(line.cut_right(metric::TOUCH), *value, Style::BODY.bold().right());
    ui.lettering(line, &label, Style::BODY);
    let (mut number, (least, most)) = (i32::from(*value), range.into_inner());
    ui.slider(flow.cut_top(metric::TOUCH), label, &mut number, least.into()..=most.into());
    *value = number as u8;
}

fn explanation(pace: Option<Pace>) -> Text {
    match pace {
        None => say!("clock-none-text"),
        Some(Pace::Fischer { .. }) => say!("clock-fischer-text"),
        Some(Pace::ByoYomi { .. }) => say!("clock-byo-yomi-text"),
    }
}
