//! What passes between the app and its platform.

use std::rc::Rc;

use crate::date::Date;
use crate::save::{Storage, backup};
use crate::sound::Sound;
use crate::think::{Report, Request};
use crate::ui::{Input, Picture, Theme, Viewport};
use crate::words::{Language, Text};

/// What the app is given when it starts.
pub struct Launch {
    pub storage: Rc<dyn Storage>,
    /// The source of all randomness.
    pub seed: u64,
    pub sharing: Sharing,
    /// The last [`Frame::bookmark`] before a reload. Empty on any other start.
    pub bookmark: String,
}

/// How a link can leave this device.
#[derive(Clone, Debug, Default)]
pub struct Sharing {
    /// Where this page is hosted. Empty for a page on disk and for the native app.
    pub site: String,
    /// Whether the system has a share sheet, for [`Effect::Share`].
    pub has_sheet: bool,
}

/// The state of the world outside, at one frame.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub viewport: Viewport,
    /// Seconds on a clock that never runs backwards.
    pub now: f64,
    pub today: Date,
    pub language: Language,
    pub prefers_dark: bool,
    pub prefers_reduced_motion: bool,
}

/// Something that happened since the last frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(Input),
    /// News of the request with this id.
    Thought(u32, Report),
    Incoming(Incoming),
    /// The window gained (true) or lost the player's attention.
    Presence(bool),
    /// Whether the browser is free to clear its storage. Until this comes, it is taken not to be.
    MayLoseSaves(bool),
    /// Another window or tab has written something.
    StorageChanged,
    /// Whether the clipboard took what [`Effect::Copy`] gave it.
    Copied(bool),
    /// Something for the player to know in passing.
    Message(Text),
}

/// A file or text from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub source: Source,
    /// No more than one byte past [`Self::MOST_BYTES`].
    pub bytes: Vec<u8>,
}

impl Incoming {
    /// No reader accepts more, so reading can stop after this.
    pub const MOST_BYTES: usize = backup::MOST_MEGABYTES << 20;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Picked, dropped or named on the command line.
    File,
    Paste,
    /// The fragment of the page's address, with its `#`.
    Address,
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Give a request to an idle thinker.
    Think(usize, Request),
    /// Make a thinker idle at once, even if it is stuck.
    StopThinking(usize),
    Play(Sound),
    /// Vibrate for so many milliseconds, on a device that can.
    Buzz(u8),
    /// Answered with [`Event::Copied`].
    Copy(String),
    /// Offer a text to the system's share sheet.
    Share(String),
    /// Read the clipboard, answering with [`Event::Incoming`].
    Paste,
    /// Let the player choose a file, answering with [`Event::Incoming`].
    PickFile,
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
}

/// What the app makes of a batch of events.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub picture: Picture,
    pub effects: Vec<Effect>,
    /// How many screens, dialogs and modes lie above the home screen.
    pub depth: usize,
    /// Leads back to these screens after a reload.
    pub bookmark: String,
    pub theme: Theme,
}
