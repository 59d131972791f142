//! The desktop: a window, a data folder, threads and a sound device.

mod files;
mod folder;
mod input;
mod speaker;
mod thinkers;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use etcetera::BaseStrategy;
use macroquad::miniquad::{CursorIcon, window};

use super::store::Store;
use crate::app::{Conditions, Effect, Event, Frame, Incoming, Source};
use crate::date::Date;
use crate::save::Documents;
use crate::ui::{Insets, Vec2, Viewport};
use folder::Folder;
use input::Inputs;
use speaker::Speaker;
use thinkers::Thinkers;

/// Hex, the connection game, and Hex Stack, a merge puzzle.
#[derive(Parser)]
#[command(name = "sixfold", version)]
struct Arguments {
    /// A Hex record to study, or a backup to import
    file: Option<PathBuf>,
    /// Keep saves in this folder
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

/// The outside world, as the main loop sees it.
pub struct Platform {
    started: Instant,
    store: Store<Folder>,
    thinkers: Thinkers,
    speaker: Speaker,
    inputs: Inputs,
    /// Events from effects and from other threads.
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    wake_at: Option<f64>,
    clickable: bool,
}

impl Platform {
    /// Does all that can fail with a plain message, before there is a window.
    pub fn new() -> anyhow::Result<Self> {
        let Arguments { file, data_dir } = Arguments::parse();
        let record = file.as_deref().map(files::read).transpose()?;
        let has_display = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
        anyhow::ensure!(
            has_display || !cfg!(target_os = "linux"),
            "no display to open a window on: DISPLAY is not set"
        );
        let folder = match data_dir {
            Some(folder) => folder,
            None => etcetera::base_strategy::choose_native_strategy()
                .context("no home folder to keep saves in; name one with --data-dir")?
                .data_dir()
                .join("sixfold"),
        };
        let (store, failure) = Store::open(Folder(folder));
        let (sender, receiver) = mpsc::channel();
        for event in failure.into_iter().chain(record.map(Event::Incoming)) {
            sender.send(event)?;
        }
        Ok(Self {
            started: Instant::now(),
            store,
            thinkers: Thinkers::new(sender.clone()),
            speaker: Speaker::default(),
            inputs: Inputs::default(),
            sender,
            receiver,
            wake_at: Some(0.0),
            clickable: false,
        })
    }

    pub const fn documents(&self) -> &Documents {
        self.store.documents()
    }

    pub fn seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    pub fn conditions(&self) -> Conditions {
        let today = jiff::Zoned::now().date();
        Conditions {
            viewport: viewport(),
            now: self.now(),
            today: Date { year: today.year(), month: today.month() as u8, day: today.day() as u8 },
            prefers_dark: false,
            prefers_reduced_motion: false,
        }
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        /// The longest that input waits while a later frame is due.
        const NAP: f64 = 0.02;
        let mut events = self.inputs.take(window::dpi_scale() * viewport().zoom);
        if events.contains(&Event::Presence(true)) {
            events.splice(0..0, self.store.check());
        }
        if let Some(time) = self.wake_at.filter(|_| events.is_empty()) {
            let nap = Duration::from_secs_f64((time - self.now()).clamp(0.0, NAP));
            events.extend(self.receiver.recv_timeout(nap));
        }
        events.extend(self.receiver.try_iter());
        events
    }

    /// Carries out a frame's effects and arranges for the next frame.
    pub fn present(&mut self, frame: Frame) {
        self.wake_at = frame.picture.wake_at;
        for effect in frame.effects {
            if let Some(event) = self.perform(effect) {
                self.sender.send(event).expect("the receiver is ours");
                self.wake_at = Some(0.0);
            }
        }
        if self.clickable != frame.picture.clickable {
            self.clickable = frame.picture.clickable;
            window::set_mouse_cursor(if self.clickable {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        if self.wake_at.is_some() {
            window::schedule_update();
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Save(slot, text) => return self.store.save(slot, text),
            Effect::SetAside(slot) => self.store.set_aside(slot),
            Effect::Think(thinker, request) => self.thinkers.start(thinker, request),
            Effect::StopThinking(thinker) => self.thinkers.stop(thinker),
            Effect::Play(sound) => self.speaker.play(sound),
            Effect::Copy(text) => window::clipboard_set(&text),
            Effect::Paste => return Some(paste()),
            Effect::PickFile => return files::pick(),
            Effect::SaveFile { name, text } => return files::save(&name, &text),
        }
        None
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

fn viewport() -> Viewport {
    Viewport::new(Vec2::from(window::screen_size()) / window::dpi_scale(), Insets::default())
}

fn paste() -> Event {
    match window::clipboard_get().filter(|text| !text.is_empty()) {
        Some(text) => Event::Incoming(Incoming { source: Source::Paste, bytes: text.into_bytes() }),
        None => Event::Message("There is no text on the clipboard".to_owned()),
    }
}
