//! Checks a screen's layout on every kind of device.

use std::collections::BTreeSet;

use super::{Driver, contrast};
use crate::ui::{
    Affine2, Insets, Layout, Picture, Rect, Role, Shape, TextRun, Viewport, Widget, metric, vec2,
};
use crate::words::Language;

const NO_INSETS: Insets = Insets { top: 0.0, right: 0.0, bottom: 0.0, left: 0.0 };

const DEVICES: [(f32, f32, Insets); 8] = [
    (320.0, 568.0, NO_INSETS),
    (360.0, 640.0, NO_INSETS),
    (390.0, 844.0, Insets { top: 47.0, bottom: 34.0, ..NO_INSETS }),
    (844.0, 390.0, NO_INSETS),
    (844.0, 390.0, Insets { left: 47.0, right: 47.0, bottom: 21.0, ..NO_INSETS }),
    (768.0, 1024.0, NO_INSETS),
    (1280.0, 800.0, NO_INSETS),
    (2560.0, 1440.0, NO_INSETS),
];

/// The smallest screen, either way up, on which every language is tried.
const SMALLEST: [(f32, f32, Insets); 2] = [(320.0, 480.0, NO_INSETS), (480.0, 320.0, NO_INSETS)];

/// A theme moves nothing and a language changes no colour, so these two cover the other devices.
const LOOKS: [(Language, bool); 2] = [(Language::English, false), (Language::Pseudo, true)];

/// Allows for rounding.
const TOLERANCE: f32 = 0.6;

impl Driver {
    /// Panics if the current screen, on any device, in any theme or language, has a control that is too
    /// small, or controls or text that overlap, are cut short or leave the safe area, or
    /// text with too little contrast.
    #[track_caller]
    pub fn audit_layout(&mut self) -> &mut Self {
        let faults = self.layout_faults();
        assert!(faults.is_empty(), "layout faults:\n{}", Vec::from_iter(faults).join("\n"));
        self
    }

    pub fn layout_faults(&mut self) -> BTreeSet<String> {
        /// Long enough for entrances to end and toasts to go.
        const PAUSE: f64 = 10.0;
        self.advance(PAUSE);
        let original = self.conditions;
        let devices = DEVICES.into_iter().flat_map(|device| LOOKS.map(|look| (device, look)));
        let languages =
            Language::offered().flat_map(|it| SMALLEST.map(|device| (device, (it, false))));
        let mut faults = BTreeSet::new();
        for ((width, height, insets), look @ (language, dark)) in devices.chain(languages) {
            self.conditions.viewport = Viewport::new(vec2(width, height), insets);
            self.conditions.prefers_dark = dark;
            self.speak(language);
            let (picture, area) = (&self.frame.picture, self.conditions.viewport.safe_area());
            let mut found = [control_faults(picture, area), text_faults(picture, area)].concat();
            if LOOKS.contains(&look) {
                found.extend(contrast::faults(picture));
            }
            let tag = language.tag();
            faults.extend(found.iter().map(|fault| format!("{width}x{height} {tag}: {fault}")));
        }
        self.conditions = original;
        self.redraw();
        faults
    }
}

/// The part of something that shows, and its name.
type Visible<'a> = (Rect, &'a str);

fn control_faults(picture: &Picture, area: Rect) -> Vec<String> {
    let is_solid = |widget: &&Widget| widget.role.is_control() && widget.role != Role::Surface;
    let mut faults = Vec::new();
    let mut visible = Vec::new();
    for Widget { label, rect, clip, .. } in picture.widgets.iter().filter(is_solid) {
        if rect.size().min_element() < metric::TOUCH - TOLERANCE {
            faults.push(format!("control \"{label}\" is only {:.0} by {:.0}", rect.w, rect.h));
        }
        if is_cut_off(*rect, *clip, area) {
            faults.push(format!("control \"{label}\" is cut off"));
        }
        visible.extend(shown_part(*rect, *clip).map(|rect| (rect, label.as_str())));
    }
    faults.extend(overlaps("controls", &visible));
    faults
}

fn text_faults(picture: &Picture, area: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let mut visible = Vec::new();
    for (run, rect, clip) in text_runs(picture) {
        if run.truncated {
            faults.push(format!("text \"{}\" is cut short", run.text));
        }
        if is_cut_off(rect, clip, area) {
            faults.push(format!("text \"{}\" is cut off", run.text));
        }
        visible.extend(shown_part(rect, clip).map(|rect| (rect, run.text.as_str())));
    }
    faults.extend(overlaps("texts", &visible));
    faults
}

/// The text of the topmost layer, with its place on screen and its clip.
fn text_runs(picture: &Picture) -> Vec<(&TextRun, Rect, Option<Rect>)> {
    let (mut clip, mut transform) = (None, Affine2::IDENTITY);
    let mut runs = Vec::new();
    for (index, shape) in picture.shapes.iter().enumerate() {
        match shape {
            Shape::Clip(next) => clip = *next,
            Shape::Transform(next) => transform = *next,
            Shape::Text(run) if index >= picture.top_shapes && run.color.a > 0.0 => {
                let bounds = run.bounds();
                let size = transform.transform_vector2(bounds.size()).abs();
                runs.push((
                    run,
                    Rect::around(transform.transform_point2(bounds.center()), size),
                    clip,
                ));
            }
            _ => {}
        }
    }
    runs
}

fn shown_part(rect: Rect, clip: Option<Rect>) -> Option<Rect> {
    clip.map_or(Some(rect), |clip| clip.intersect(rect))
}

/// Scrolling brings back what a clip hides above and below, but not what it hides at the sides.
fn is_cut_off(rect: Rect, clip: Option<Rect>, area: Rect) -> bool {
    let leaves = |inner: Rect, outer: Rect| {
        let outer = outer.inset(-TOLERANCE);
        !outer.contains(inner.point()) || !outer.contains(inner.point() + inner.size())
    };
    let sideways = clip.is_some_and(|clip| leaves(Rect { y: clip.y, h: clip.h, ..rect }, clip));
    sideways || shown_part(rect, clip).is_some_and(|shown| leaves(shown, area))
}

fn overlaps(kind: &str, items: &[Visible]) -> Vec<String> {
    let pairs = items.iter().enumerate().flat_map(|(i, a)| items[..i].iter().map(move |b| (a, b)));
    let overlap =
        |a: Rect, b| a.intersect(b).is_some_and(|both| both.size().min_element() > TOLERANCE);
    pairs
        .filter(|(a, b)| overlap(a.0, b.0))
        .map(|(a, b)| format!("{kind} \"{}\" and \"{}\" overlap", b.1, a.1))
        .collect()
}
