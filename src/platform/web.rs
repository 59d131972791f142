//! The browser. The page in `web/page` gathers input and carries out effects; this is our half.

mod fonts;
mod mirror;
mod storage;
mod wire;
mod worker;

use std::convert::Infallible;
use std::rc::Rc;

use foldhash::HashMap;
use nanoserde::{DeJson, SerJson};

use crate::app::{Conditions, Effect, Event, Frame, Launch, Sharing};
use crate::parcel::{give, take};
use crate::sound::{SAMPLE_RATE, Sound};
use crate::ui::{Widget, lend_fonts};
use crate::words::Language;
use storage::LocalStorage;
use wire::{Command, Landing, Notice, Palette, Presentation, Situation};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// A parcel with the [`Landing`].
    safe fn sixfold_landing() -> u32;
    /// A parcel with a [`Situation`].
    safe fn sixfold_situation() -> u32;
    /// A parcel with the [`Notice`]s since the last call.
    safe fn sixfold_notices() -> u32;
    /// Takes a parcel with a [`Presentation`].
    safe fn sixfold_present(parcel: u32);
}

fn take_json<T: DeJson>(parcel: u32) -> T {
    T::deserialize_json(&String::from_utf8_lossy(&take(parcel))).expect("the page wrote this")
}

/// The outside world, as the main loop sees it.
pub struct Platform {
    /// The widgets that the DOM shows.
    mirrored: Vec<Widget>,
    /// The page goes on knowing a sound by the parcel that brought it.
    sounds: HashMap<Sound, u32>,
    situation: Situation,
}

impl Platform {
    pub fn new() -> Result<Self, Infallible> {
        lend_fonts(fonts::Fonts);
        Ok(Self {
            mirrored: Vec::new(),
            sounds: HashMap::default(),
            situation: take_json(sixfold_situation()),
        })
    }

    pub fn launch(&self) -> Launch {
        let Landing { random, site, has_sheet, bookmark } = take_json(sixfold_landing());
        let sharing = Sharing { site, has_sheet };
        Launch { storage: Rc::new(LocalStorage), seed: random.to_bits(), sharing, bookmark }
    }

    pub fn conditions(&self) -> Conditions {
        self.situation.conditions()
    }

    /// Pixels to a logical pixel.
    pub const fn density(&self) -> f32 {
        self.situation.density
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        self.situation = take_json(sixfold_situation());
        let zoom = self.conditions().viewport.zoom;
        let notices: Vec<Notice> = take_json(sixfold_notices());
        notices.into_iter().filter_map(|notice| notice.into_event(zoom)).collect()
    }

    /// Carries out a frame's effects and arranges for the next frame.
    pub fn present(&mut self, Frame { picture, effects, depth, bookmark, theme }: Frame) {
        let commands = effects.into_iter().map(|effect| self.command(effect)).collect();
        let zoom = self.conditions().viewport.zoom;
        let before = std::mem::replace(&mut self.mirrored, picture.widgets);
        let (splice, changed) = mirror::changes(&before, &self.mirrored);
        let presentation = Presentation {
            commands,
            splice,
            changed,
            zoom,
            focus: picture.focus.map(|id| id.0),
            announcements: picture.announcements,
            clickable: picture.clickable,
            depth,
            bookmark,
            language: Language::current().tag().to_owned(),
            palette: Palette::from(&theme),
            wake_at: picture.wake_at,
        };
        sixfold_present(give(presentation.serialize_json().as_bytes()));
    }

    /// An effect as a command for the page.
    fn command(&mut self, effect: Effect) -> Command {
        match effect {
            Effect::Think(thinker, request) => {
                Command::Think { thinker, id: request.id, parcel: give(&request.job) }
            }
            Effect::StopThinking(thinker) => Command::StopThinking { thinker },
            Effect::Play(sound) => {
                let synthesise = || give(bytemuck::cast_slice(&sound.samples()));
                Command::Play {
                    parcel: *self.sounds.entry(sound).or_insert_with(synthesise),
                    rate: SAMPLE_RATE,
                }
            }
            Effect::Buzz(milliseconds) => Command::Buzz { milliseconds },
            Effect::Copy(text) => Command::Copy { text },
            Effect::Share(text) => Command::Share { text },
            Effect::Paste => Command::Paste {},
            Effect::PickFile => Command::PickFile {},
            Effect::SaveFile { name, bytes } => Command::SaveFile { name, parcel: give(&bytes) },
        }
    }
}
