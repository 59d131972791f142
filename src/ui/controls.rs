//! Controls that hold a value, and indicators.

use std::ops::RangeInclusive;

use super::route::Signal;
use super::{
    Brush, Color, Control, Icon, Key, Layout, Phase, Rect, Role, Style, Tint, Ui, Vec2, duration,
    metric, space, text_height, vec2,
};
use crate::words::{Text, say};

const SWITCH: Vec2 = vec2(50.0, 30.0);
const KNOB_RADIUS: f32 = 12.0;
const OPTION_MARGIN: f32 = 5.0;

impl Ui {
    /// A labelled switch, cut from the top of `flow`. True when it changed.
    pub fn switch(
        &mut self,
        flow: &mut Rect,
        label: impl Into<Text>,
        detail: impl Into<Text>,
        on: &mut bool,
    ) -> bool {
        let (label, detail) = (&label.into(), &detail.into());
        let width = flow.w - SWITCH.x - space::M;
        let title = Style::BODY.bold();
        let height = text_height(label, width, title) + text_height(detail, width, Style::CAPTION);
        let mut row = flow.cut_top((height + space::L).max(metric::BUTTON));
        let target = row.inset_xy(-space::S, 0.0);
        let response = self.control(target, Control::new(Role::Switch(*on), label));
        *on ^= response.clicked;
        self.highlight(target, response);

        let mut words = row.cut_left(width).centered(width, height);
        self.wrapped_lettering(&mut words, label, title);
        if !detail.is_empty() {
            self.paragraph(&mut words, detail, Style::CAPTION);
        }
        let theme = self.theme;
        let track = row.cut_right(SWITCH.x).centered(SWITCH.x, SWITCH.y);
        let position = self.glide(response.id, f32::from(*on), duration::QUICK);
        self.rounded(
            track,
            SWITCH.y,
            theme.muted.mix(theme.card, 0.55).mix(theme.accent, position),
        );
        let knob = track.center() + vec2((position - 0.5) * (SWITCH.x - SWITCH.y), 0.0);
        self.knob(knob, theme.white);
        self.icon(Icon::CHECK, knob, space::L - 2.0, theme.white.mix(theme.on_accent, position));
        response.clicked
    }

    /// A row of exclusive options. Returns the one picked in this pass. Each is labelled
    /// "group: option".
    pub fn choice(
        &mut self,
        rect: Rect,
        group: impl Into<Text>,
        options: &[impl Into<Text> + Clone],
        selected: Option<usize>,
    ) -> Option<usize> {
        let (theme, group) = (self.theme, &group.into());
        let options: Vec<Text> = options.iter().cloned().map(Into::into).collect();
        let parts = share_out(rect, &options);
        self.rounded(rect, metric::CORNER, theme.well);
        if let Some(selected) = selected {
            let place = self.glide(group, selected as f32, duration::QUICK);
            let part = |index: f32| parts[(index as usize).min(parts.len() - 1)];
            let (left, right) = (part(place.floor()), part(place.ceil()));
            let Vec2 { x, y: w } = vec2(left.x, left.w).lerp(vec2(right.x, right.w), place.fract());
            let thumb = Rect { x, w, ..rect }.inset(3.0);
            self.slab(thumb, metric::CORNER - 3.0, theme.button.into(), theme.button_side, 0.0);
        }
        let mut picked = None;
        for (index, (option, part)) in options.iter().zip(parts).enumerate() {
            let on = selected == Some(index);
            let control = Control::new(Role::Toggle(on), say!("choice-option", group, option));
            let response = self.control(part, control.key((group, index)));
            if !on {
                self.highlight(part.inset(3.0), response);
            }
            let style = match (on, response.hovered || response.pressed) {
                (true, _) => Style::BODY.bold(),
                // Muted text is too faint on the highlight.
                (_, true) => Style::BODY,
                _ => Style::BODY.muted(),
            };
            let raised = part.inset_xy(OPTION_MARGIN, 0.0).offset(vec2(0.0, -1.5));
            self.lettering(raised, option, style.centered());
            picked = picked.or(response.clicked.then_some(index));
        }
        picked
    }

    /// A slider over whole numbers. True when the value changed.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: impl Into<Text>,
        value: &mut i32,
        range: RangeInclusive<i32>,
    ) -> bool {
        let track = rect.inset_xy(KNOB_RADIUS, 0.0).centered(rect.w, space::S);
        let changed = self.scrubber(rect, track, label, value, range.clone());
        let fraction =
            (*value - range.start()) as f32 / (range.end() - range.start()).max(1) as f32;
        self.meter(track, fraction, self.theme.accent);
        self.knob(vec2(track.x + track.w * fraction, track.center().y), self.theme.white);
        changed
    }

    /// A slider that its caller draws. The range runs across `track`.
    pub fn scrubber(
        &mut self,
        rect: Rect,
        track: Rect,
        label: impl Into<Text>,
        value: &mut i32,
        range: RangeInclusive<i32>,
    ) -> bool {
        let (min, max, before) = (*range.start(), *range.end(), *value);
        let id = self.register(rect, Control::new(Role::Slider { value: before, min, max }, label));
        let span = (max - min).max(1) as f32;
        match self.pointer_event(id) {
            // A finger that comes down may be about to scroll.
            Some((phase, c))
                if phase == Phase::Up || phase != Phase::Cancel && (c.dragged || !c.touch) =>
            {
                *value =
                    min + ((c.at.x - track.x) / track.w * span).round().clamp(0.0, span) as i32;
            }
            _ if self.memory.focus == Some(id) => {
                *value += i32::from(self.take_signal(&Signal::Key(Key::Right)));
                *value -= i32::from(self.take_signal(&Signal::Key(Key::Left)));
            }
            _ => {}
        }
        if let Some(Signal::Edit(target, number)) = &self.signal
            && *target == id
        {
            *value = number.parse().unwrap_or(before);
        }
        *value = (*value).min(max).max(min);
        *value != before
    }

    /// A bar filled from the left to a fraction.
    pub fn meter(&mut self, rect: Rect, fraction: f32, color: Color) {
        self.rounded(rect, rect.h, self.theme.ink.alpha(0.12));
        if fraction > 0.0 {
            let filled = Rect { w: (rect.w * fraction.min(1.0)).max(rect.h), ..rect };
            self.rounded(filled, rect.h, Brush::gradient(color.lighter(0.2), color));
        }
    }

    /// Three dots that ripple while something is being worked out.
    pub fn thinking_dots(&mut self, center: Vec2, color: Color) {
        const PERIOD: f64 = 1.1;
        /// Slow frames leave the processor to the engine.
        const FRAME: f64 = 1.0 / 15.0;
        for dot in [-1.0, 0.0, 1.0] {
            let phase = (self.now / PERIOD).fract() as f32 - dot * 0.16;
            let lift = if self.reduced_motion {
                1.0
            } else {
                (phase * std::f32::consts::TAU).sin().max(0.0)
            };
            self.circle(
                center + vec2(dot * space::S, 0.0),
                2.2 + 0.6 * lift,
                color.alpha(0.4 + 0.6 * lift),
            );
        }
        if !self.reduced_motion {
            self.wake_at(self.now + FRAME);
        }
    }

    fn knob(&mut self, center: Vec2, color: Color) {
        self.circle(
            center + vec2(0.0, 1.5),
            KNOB_RADIUS,
            Brush::soft(self.theme.black.alpha(0.35), 2.5),
        );
        self.circle(center, KNOB_RADIUS, color);
    }
}

/// The most columns, up to `most`, that leave room in `width` for each of some options' names.
pub fn option_columns(names: impl IntoIterator<Item = Text>, width: f32, most: usize) -> usize {
    let widths = names.into_iter().map(|name| Style::BODY.bold().least_width(name));
    let need = widths.fold(0.0, f32::max) + space::M;
    (((width + space::S) / (need + space::S)) as usize).clamp(1, most)
}

/// Equal parts of a row for its options, unless a long one needs what a short one can spare.
fn share_out(mut row: Rect, options: &[Text]) -> Vec<Rect> {
    let need = |option| Style::BODY.bold().least_width(option) + 2.0 * OPTION_MARGIN;
    let needs: Vec<f32> = options.iter().map(|option| need(option).max(metric::TOUCH)).collect();
    let spare = (row.w - needs.iter().sum::<f32>()) / needs.len() as f32;
    if spare < 0.0 || needs.iter().all(|&need| need <= row.w / needs.len() as f32) {
        return row.split_columns(needs.len(), 0.0).collect();
    }
    needs.into_iter().map(|need| row.cut_left(need + spare)).collect()
}
