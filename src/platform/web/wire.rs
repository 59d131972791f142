//! The JSON that passes between this module and the page. `page/wire.d.ts` is the other side.

// The derives expand to code that this lint would reword.
#![allow(clippy::question_mark)]

use nanoserde::{DeJson, SerJson};

use super::take;
use crate::app::{Conditions, Event, Incoming, Source};
use crate::date::Date;
use crate::think::Report;
use crate::ui::{
    Color, Id, Input, Insets, Key, Phase, Pointer, Rect, Role, Theme, Viewport, Widget, vec2,
};
use crate::words::{Language, Text};

/// What is known when the page opens.
#[derive(DeJson)]
pub struct Landing {
    pub random: f64,
    pub site: String,
    pub has_sheet: bool,
    pub bookmark: String,
}

/// The state of the browser. Lengths are CSS pixels.
#[derive(DeJson)]
pub struct Situation {
    size: [f32; 2],
    /// Clockwise from the top.
    insets: [f32; 4],
    pub density: f32,
    now: f64,
    today: (i16, u8, u8),
    /// The player's, in order of preference.
    locales: Vec<String>,
    dark: bool,
    reduced_motion: bool,
}

impl Situation {
    pub fn conditions(&self) -> Conditions {
        let ([top, right, bottom, left], (year, month, day)) = (self.insets, self.today);
        Conditions {
            viewport: Viewport::new(self.size.into(), Insets { top, right, bottom, left }),
            now: self.now,
            today: Date { year, month, day },
            language: Language::preferred(&self.locales),
            prefers_dark: self.dark,
            prefers_reduced_motion: self.reduced_motion,
        }
    }
}

/// Something that happened on the page. Text from the player travels in parcels.
#[derive(DeJson)]
pub enum Notice {
    Pointer { id: u32, touch: bool, phase: String, x: f32, y: f32 },
    PointerGone {},
    Wheel { x: f32, y: f32, down: f32 },
    Key { parcel: u32, held: bool },
    Activate { id: u32 },
    Focus { id: u32 },
    Edit { id: u32, parcel: u32 },
    Back {},
    Presence { present: bool },
    Incoming { source: String, parcel: u32 },
    Thought { id: u32, report: String, parcel: Option<u32> },
    Copied { taken: bool },
    Persistence { granted: bool },
    Message { text: String },
    StorageChanged {},
}

impl Notice {
    pub fn into_event(self, zoom: f32) -> Option<Event> {
        let text = |parcel| String::from_utf8_lossy(&take(parcel)).into_owned();
        Some(match self {
            Self::Pointer { id, touch, phase, x, y } => {
                let (phase, at) = (pointer_phase(&phase), vec2(x, y) / zoom);
                let pointer = if touch {
                    Pointer::finger(id.into(), phase, at)
                } else {
                    Pointer::mouse(phase, at)
                };
                Event::Input(Input::Pointer(pointer))
            }
            Self::PointerGone {} => Event::Input(Input::PointerGone),
            Self::Wheel { x, y, down } => {
                Event::Input(Input::Wheel { at: vec2(x, y) / zoom, down: down / zoom })
            }
            Self::Key { parcel, held } => {
                let key = Key::named(&text(parcel))?;
                Event::Input(if held { Input::Held(key) } else { Input::Key(key) })
            }
            Self::Activate { id } => Event::Input(Input::Activate(Id(id))),
            Self::Focus { id } => Event::Input(Input::Focus(Id(id))),
            Self::Edit { id, parcel } => Event::Input(Input::Edit(Id(id), text(parcel))),
            Self::Back {} => Event::Input(Input::Back),
            Self::Presence { present } => Event::Presence(present),
            Self::Incoming { source, parcel } => {
                Event::Incoming(Incoming { source: incoming_source(&source), bytes: take(parcel) })
            }
            Self::Thought { id, report, parcel } => {
                Event::Thought(id, thinker_report(&report, parcel))
            }
            Self::Copied { taken } => Event::Copied(taken),
            Self::Persistence { granted } => Event::MayLoseSaves(!granted),
            Self::Message { text } => Event::Message(Text::verbatim(text)),
            Self::StorageChanged {} => Event::StorageChanged,
        })
    }
}

fn pointer_phase(event_type: &str) -> Phase {
    match event_type {
        "pointerdown" => Phase::Down,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        _ => Phase::Cancel,
    }
}

fn incoming_source(name: &str) -> Source {
    match name {
        "paste" => Source::Paste,
        "address" => Source::Address,
        _ => Source::File,
    }
}

fn thinker_report(name: &str, parcel: Option<u32>) -> Report {
    match (name, parcel.map(take)) {
        ("alive", _) => Report::Alive,
        ("interim", Some(reply)) => Report::Interim(reply),
        ("done", Some(reply)) => Report::Done(reply),
        _ => Report::Died,
    }
}

/// Everything about a frame but its pixels.
#[derive(SerJson)]
pub struct Presentation {
    pub commands: Vec<Command>,
    pub splice: Option<Splice>,
    pub changed: Vec<Mirrored>,
    pub zoom: f32,
    pub focus: Option<u32>,
    pub announcements: Vec<String>,
    pub clickable: bool,
    pub depth: usize,
    pub bookmark: String,
    pub language: String,
    pub palette: Palette,
    pub wake_at: Option<f64>,
}

/// Replaces a stretch of the widget list, by ids.
#[derive(SerJson)]
pub struct Splice {
    /// The widget before the stretch, if there is one.
    pub follows: Option<u32>,
    pub old: Vec<u32>,
    pub new: Vec<u32>,
}

#[derive(SerJson)]
pub enum Command {
    Think { thinker: usize, id: u32, parcel: u32 },
    StopThinking { thinker: usize },
    Play { parcel: u32, rate: u32 },
    Buzz { milliseconds: u8 },
    Copy { text: String },
    Share { text: String },
    Paste {},
    PickFile {},
    SaveFile { name: String, parcel: u32 },
}

/// The colours of the page's own elements.
#[derive(SerJson)]
pub struct Palette {
    table: String,
    well: String,
    ink: String,
    muted: String,
}

impl From<&Theme> for Palette {
    fn from(theme: &Theme) -> Self {
        let css = |color: Color| format!("#{:08x}", u32::from_be_bytes(color.into()));
        Self {
            table: css(theme.table),
            well: css(theme.well),
            ink: css(theme.ink),
            muted: css(theme.muted),
        }
    }
}

/// A widget, for the DOM mirror. Rectangles are in whole points, which print fast.
#[derive(SerJson)]
pub struct Mirrored {
    id: u32,
    role: String,
    label: String,
    rect: [i32; 4],
    clip: Option<[i32; 4]>,
    enabled: bool,
    on: Option<bool>,
    /// A slider's least, current and greatest values.
    range: Option<[i32; 3]>,
    text: Option<String>,
    /// The most characters that a field takes.
    most: Option<usize>,
}

impl From<&Widget> for Mirrored {
    fn from(widget: &Widget) -> Self {
        let corners = |rect: Rect| [rect.x, rect.y, rect.w, rect.h].map(|n| n.round() as i32);
        let (mut on, mut range, mut text, mut most) = (None, None, None, None);
        match widget.role {
            Role::Toggle(state) | Role::Switch(state) => on = Some(state),
            Role::Slider { value, min, max } => range = Some([min, value, max]),
            Role::Field(ref content, form) => (text, most) = (Some(content.clone()), form.most),
            _ => {}
        }
        let role = match widget.role {
            Role::Heading => "heading",
            Role::Text => "text",
            Role::Image => "image",
            Role::Button | Role::Toggle(_) => "button",
            Role::Switch(_) => "switch",
            Role::Slider { .. } => "slider",
            Role::Field(_, form) if form.multiline => "textarea",
            Role::Field(..) => "field",
            Role::Surface => "surface",
            Role::Cell => "cell",
        };
        Self {
            id: widget.id.0,
            role: role.to_owned(),
            label: widget.label.clone(),
            rect: corners(widget.rect),
            clip: widget.clip.map(corners),
            enabled: widget.enabled,
            on,
            range,
            text,
            most,
        }
    }
}
