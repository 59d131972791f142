//! The desktop: a window, a data folder, threads and a sound device.

mod clipboard;
mod desktop;
mod files;
mod folder;
mod fonts;
mod input;
mod speaker;
mod thinkers;
#[cfg(windows)]
mod windows;
mod x11;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use etcetera::BaseStrategy;
use macroquad::miniquad::{CursorIcon, window};

use crate::app::{Conditions, Effect, Event, Frame, Launch};
use crate::date::Date;
use crate::ui::{Insets, Vec2, Viewport};
use crate::words::{Language, say};
use desktop::Preferences;
pub use desktop::icon;
use folder::Folder;
pub use fonts::use_system_fonts;
use input::Inputs;
use speaker::Speaker;
use thinkers::Thinkers;
use x11::{Alarm, Setting};

const SHORTEST_FRAME: f64 = 1.0 / 144.0;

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

/// Sends events to the main loop from any thread.
#[derive(Clone)]
struct Post {
    events: Sender<Event>,
    alarm: Sender<Setting>,
}

impl Post {
    fn send(&self, event: Event) {
        // This fails only when the window has closed.
        self.events.send(event).ok();
        self.set_alarm(Setting::Now);
    }

    fn set_alarm(&self, setting: Setting) {
        // This fails where there is no alarm, and the loop polls.
        self.alarm.send(setting).ok();
    }
}

/// The outside world, as the main loop sees it.
pub struct Platform {
    started: Instant,
    folder: Rc<Folder>,
    thinkers: Thinkers,
    speaker: Speaker,
    inputs: Inputs,
    preferences: Preferences,
    language: Language,
    /// Where files go when the desktop has no file dialog.
    exports: PathBuf,
    post: Post,
    receiver: Receiver<Event>,
    /// Waits here for the first frame, since the alarm needs the window.
    alarm_settings: Option<Receiver<Setting>>,
    alarm: Option<JoinHandle<Option<()>>>,
    /// Shows the file dialog, while one is open.
    dialog: Option<JoinHandle<()>>,
    frame_began: f64,
    wake_at: Option<f64>,
    clickable: bool,
}

impl Platform {
    /// Does all that can fail with a plain message, before there is a window.
    pub fn new() -> anyhow::Result<Self> {
        #[cfg(windows)]
        windows::use_terminal();
        use_system_fonts();
        let Arguments { file, data_dir } = Arguments::parse();
        let record = file.as_deref().map(files::read).transpose()?;
        if cfg!(target_os = "linux") {
            x11::check_display()?;
        }
        let folder = match data_dir {
            Some(folder) => folder,
            None => etcetera::base_strategy::choose_native_strategy()
                .context("no home folder to keep saves in; name one with --data-dir")?
                .data_dir()
                .join("sixfold"),
        };
        let exports = folder.join("exports");
        let (events, receiver) = mpsc::channel();
        let (alarm, alarm_settings) = mpsc::channel();
        let post = Post { events, alarm };
        if let Some(record) = record {
            post.send(Event::Incoming(record));
        }
        Ok(Self {
            started: Instant::now(),
            folder: Rc::new(Folder::open(folder)),
            thinkers: Thinkers::new(post.clone()),
            speaker: Speaker::default(),
            inputs: Inputs::default(),
            preferences: Preferences::ask(),
            language: Language::preferred(sys_locale::get_locales()),
            exports,
            post,
            receiver,
            alarm_settings: Some(alarm_settings),
            alarm: None,
            dialog: None,
            frame_began: 0.0,
            wake_at: Some(0.0),
            clickable: false,
        })
    }

    pub fn launch(&self) -> Launch {
        let (seed, (sharing, bookmark)) = (RandomState::new().hash_one(()), Default::default());
        Launch { storage: self.folder.clone(), seed, sharing, bookmark }
    }

    pub fn conditions(&self) -> Conditions {
        let today = jiff::Zoned::now().date();
        Conditions {
            viewport: viewport(),
            now: self.now(),
            today: Date { year: today.year(), month: today.month() as u8, day: today.day() as u8 },
            language: self.language,
            prefers_dark: self.preferences.dark,
            prefers_reduced_motion: self.preferences.reduced_motion,
        }
    }

    /// Pixels to a logical pixel.
    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        /// Without an alarm, the longest that input waits while a later frame is due.
        const NAP: f64 = 0.03;
        if let Some(settings) = self.alarm_settings.take() {
            #[cfg(windows)]
            windows::adopt_window(self.post.clone());
            self.alarm =
                Alarm::connect().map(|alarm| thread::spawn(move || alarm.serve(&settings)));
        }
        let mut events = self.inputs.take(self.density() * viewport().zoom);
        if let Some(time) = self.wake_at.filter(|_| events.is_empty() && !self.has_alarm()) {
            let nap = Duration::from_secs_f64((time - self.now()).clamp(0.0, NAP));
            events.extend(self.receiver.recv_timeout(nap));
        }
        self.dialog.take_if(|dialog| dialog.is_finished());
        events.extend(self.receiver.try_iter());
        self.frame_began = self.now();
        events
    }

    /// Carries out a frame's effects and arranges for the next frame.
    pub fn present(&mut self, frame: Frame) {
        self.wake_at = frame.picture.wake_at;
        for effect in frame.effects {
            if let Some(event) = self.perform(effect) {
                self.post.send(event);
                self.wake_at = Some(0.0);
            }
        }
        if self.dialog.is_some() && !self.has_alarm() {
            // Nothing would wake the loop for its answer.
            self.wake_at.get_or_insert(self.frame_began + 1.0);
        }
        if self.clickable != frame.picture.clickable {
            self.clickable = frame.picture.clickable;
            window::set_mouse_cursor(if self.clickable {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        // Where nothing waits for the display's refresh, an animation would take a whole core.
        let due = self.wake_at.map(|time| time.max(self.frame_began + SHORTEST_FRAME));
        self.post
            .set_alarm(Setting::At(due.map(|time| self.started + Duration::from_secs_f64(time))));
        if due.is_some() && !self.has_alarm() {
            window::schedule_update();
        }
    }

    fn has_alarm(&self) -> bool {
        self.alarm.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Think(thinker, request) => self.thinkers.start(thinker, request),
            Effect::StopThinking(thinker) => self.thinkers.stop(thinker),
            Effect::Play(sound) => self.speaker.play(sound),
            Effect::Buzz(_) => {}
            Effect::Copy(text) | Effect::Share(text) => return Some(clipboard::copy(&text)),
            Effect::Paste => return Some(clipboard::paste()),
            Effect::PickFile => return self.show_dialog(files::pick),
            Effect::SaveFile { name, bytes } => {
                let exports = self.exports.clone();
                return self.show_dialog(move || files::save(&name, &bytes, &exports));
            }
        }
        None
    }

    /// On Windows, a dialog on this thread would run the window's events inside the frame. On
    /// macOS, only this thread may show one.
    fn show_dialog(
        &mut self,
        ask: impl FnOnce() -> Option<Event> + Send + 'static,
    ) -> Option<Event> {
        if cfg!(target_os = "macos") {
            return ask();
        } else if self.dialog.as_ref().is_some_and(|dialog| !dialog.is_finished()) {
            return Some(Event::Message(say!("file-dialog-open")));
        }
        let post = self.post.clone();
        self.dialog =
            Some(thread::spawn(move || ask().into_iter().for_each(|event| post.send(event))));
        None
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

fn viewport() -> Viewport {
    Viewport::new(Vec2::from(window::screen_size()) / window::dpi_scale(), Insets::default())
}
