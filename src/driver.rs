//! Plays the app without a window, for tests, benchmarks and screenshots.
//!
//! Time passes and jobs run only when asked to, so every run repeats exactly.

mod audit;
mod contrast;
mod fonts;
mod memory;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use memory::Memory;

use crate::app::{
    App, Conditions, Context, Effect, Event, Frame, Incoming, Launch, Sharing, Source,
};
use crate::date::Date;
use crate::player::Profile;
use crate::save::Entries;
use crate::think::{self, Host, Report, Request, THINKERS, Tools};
use crate::ui::{
    Input, Insets, Key, Phase, Pointer, Role, Vec2, Viewport, Widget, lend_fonts, vec2,
};
use crate::words::Language;

/// The app, with a map for its storage and a pretend clock.
pub struct Driver {
    pub app: App,
    pub conditions: Conditions,
    /// Whether taps and drags use a finger rather than the mouse.
    pub touch: bool,
    pub storage: Rc<Memory>,
    /// The latest frame.
    pub frame: Frame,
    /// Every effect so far, but for thinking.
    pub effects: Vec<Effect>,
    /// Everything said to a screen reader so far.
    pub announcements: Vec<String>,
    /// What each thinker has been asked and has not yet answered.
    pub requests: [Option<Request>; THINKERS],
    /// How much time a job sees pass whenever it looks at its clock.
    pub seconds_per_poll: f64,
    /// How links can leave the app, from its next start.
    pub sharing: Sharing,
    pub clipboard_refuses: bool,
    seed: u64,
    tools: Tools,
}

impl Default for Driver {
    fn default() -> Self {
        Self::with(Entries::new(), 1)
    }
}

impl Driver {
    /// A first start on a 360 by 640 screen, on 25 December 2026.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(entries: Entries, seed: u64) -> Self {
        Self::on(Rc::new(Memory { entries: entries.into(), ..Memory::default() }), seed)
    }

    /// A second window on the same storage. Neither hears of the other's saves until it is sent
    /// [`Event::StorageChanged`].
    pub fn another_window(&self) -> Self {
        Self::on(Rc::clone(&self.storage), !self.seed >> 1)
    }

    fn on(storage: Rc<Memory>, seed: u64) -> Self {
        lend_fonts(fonts::Frames);
        let conditions = Conditions {
            viewport: Viewport::new(vec2(360.0, 640.0), Insets::default()),
            now: 0.0,
            today: Date { year: 2026, month: 12, day: 25 },
            language: Language::English,
            prefers_dark: false,
            prefers_reduced_motion: false,
        };
        let (sharing, bookmark) = Default::default();
        let mut driver = Self {
            app: App::new(Launch { storage: storage.clone(), seed, sharing, bookmark }, conditions),
            conditions,
            touch: false,
            storage,
            frame: Frame::default(),
            effects: Vec::new(),
            announcements: Vec::new(),
            requests: Default::default(),
            seconds_per_poll: 0.01,
            sharing: Sharing::default(),
            clipboard_refuses: false,
            seed,
            tools: Tools::new(1),
        };
        driver.redraw();
        driver
    }

    /// Kills the app and starts it again from what is stored.
    pub fn restart(&mut self) -> &mut Self {
        self.frame.bookmark.clear();
        self.reload()
    }

    /// Like [`Self::restart`], but as a page that is loaded again and returns to its screen.
    pub fn reload(&mut self) -> &mut Self {
        self.seed += 1;
        let (storage, sharing) = (self.storage.clone(), self.sharing.clone());
        let bookmark = self.frame.bookmark.clone();
        self.app =
            App::new(Launch { storage, seed: self.seed, sharing, bookmark }, self.conditions);
        self.requests = Default::default();
        self.redraw()
    }

    /// Runs one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.frame = self.app.frame(events.into_iter().collect(), self.conditions);
        self.announcements.append(&mut self.frame.picture.announcements);
        let has_copied = self.frame.effects.iter().any(|effect| matches!(effect, Effect::Copy(_)));
        for effect in std::mem::take(&mut self.frame.effects) {
            match effect {
                Effect::Think(thinker, request) => self.requests[thinker] = Some(request),
                Effect::StopThinking(thinker) => self.requests[thinker] = None,
                other => self.effects.push(other),
            }
        }
        if has_copied { self.send([Event::Copied(!self.clipboard_refuses)]) } else { self }
    }

    pub fn redraw(&mut self) -> &mut Self {
        self.send([])
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.send([Event::Input(input)])
    }

    pub const fn data(&self) -> &Profile {
        self.app.profile()
    }

    pub fn stored(&self) -> Entries {
        self.storage.entries.borrow().clone()
    }

    /// Changes the data or opens a screen directly.
    pub fn arrange(&mut self, act: impl FnOnce(&mut Profile, &mut Context)) -> &mut Self {
        self.app.arrange(act);
        self.redraw()
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.conditions.viewport = Viewport::new(vec2(width, height), Insets::default());
        self.redraw()
    }

    /// Changes the system's language.
    pub fn speak(&mut self, language: Language) -> &mut Self {
        self.conditions.language = language;
        self.redraw()
    }

    /// Lets time pass in one step, while the thinkers stay busy.
    pub fn advance(&mut self, seconds: f64) -> &mut Self {
        self.conditions.now += seconds;
        let busy = self.requests.iter().flatten();
        self.send(busy.map(|request| Event::Thought(request.id, Report::Alive)).collect::<Vec<_>>())
    }

    /// Does a thinker's job and returns its reports, for the caller to send when it likes.
    pub fn work(&mut self, thinker: usize) -> Vec<Event> {
        let Some(Request { id, job }) = self.requests[thinker].take() else { return Vec::new() };
        let host = PretendHost { tick: self.seconds_per_poll, ..PretendHost::default() };
        let done = Report::Done(think::run(&job, &mut self.tools, &host));
        let reports = host.interim.into_inner().into_iter().map(Report::Interim).chain([done]);
        reports.map(|report| Event::Thought(id, report)).collect()
    }

    /// Answers every job, and those that the answers lead to.
    pub fn finish_thinking(&mut self) -> &mut Self {
        while let Some(thinker) = self.requests.iter().position(Option::is_some) {
            let reports = self.work(thinker);
            self.send(reports);
        }
        self
    }

    /// Answers every job and lets a few seconds pass, enough for pauses and animations to end.
    pub fn settle(&mut self) -> &mut Self {
        const STEPS: [f64; 5] = [0.5, 0.5, 1.0, 2.0, 2.0];
        for seconds in STEPS {
            self.finish_thinking().advance(seconds);
        }
        self
    }

    pub fn is_thinking(&self) -> bool {
        self.requests.iter().any(Option::is_some)
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.frame.picture.widgets
    }

    /// The control or cell with this label, or whose label goes on from it with a comma.
    pub fn find(&self, label: &str) -> Option<&Widget> {
        let operable =
            self.widgets().iter().filter(|w| w.role.is_control() || w.role == Role::Cell);
        let goes_on =
            |w: &&Widget| w.label.strip_prefix(label).is_some_and(|rest| rest.starts_with(','));
        operable.clone().find(|w| w.label == label).or_else(|| operable.clone().find(goes_on))
    }

    /// Like [`Self::find`], but panics with a list of what is on screen.
    #[track_caller]
    pub fn widget(&self, label: &str) -> &Widget {
        match self.find(label) {
            Some(widget) => widget,
            None => panic!("no \"{label}\" among {:?}", self.labels()),
        }
    }

    pub fn labels(&self) -> Vec<&str> {
        self.widgets().iter().map(|widget| widget.label.as_str()).collect()
    }

    /// Whether any text or label on screen contains this. Numbers count whole, so "30 coins" does
    /// not contain "0 coins".
    pub fn sees(&self, text: &str) -> bool {
        let splits_number = |label: &str, at: usize| {
            let (before, after) = label.split_at(at);
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
        };
        self.labels().into_iter().any(|label| {
            let is_whole = |at| !splits_number(label, at) && !splits_number(label, at + text.len());
            label.match_indices(text).any(|(at, _)| is_whole(at))
        })
    }

    /// The middle of a widget, after scrolling it into view.
    #[track_caller]
    pub fn locate(&mut self, label: &str) -> Vec2 {
        let &Widget { id, rect, clip, .. } = self.widget(label);
        if clip.is_some_and(|clip| !clip.contains(rect.center())) {
            self.input(Input::Focus(id));
        }
        self.widget(label).rect.center()
    }

    /// Moves or presses the mouse, or the first finger. No press is the second half of a double tap.
    pub fn point(&mut self, phase: Phase, at: Vec2) -> &mut Self {
        self.app.forget_tap();
        self.send_pointer(phase, at)
    }

    /// Taps a widget, and the same spot again so many seconds later.
    #[track_caller]
    pub fn double_tap(&mut self, label: &str, pause: f64) -> &mut Self {
        let at = self.locate(label);
        self.tap_at(at).advance(pause).send_pointer(Phase::Down, at).send_pointer(Phase::Up, at)
    }

    fn send_pointer(&mut self, phase: Phase, at: Vec2) -> &mut Self {
        let pointer =
            if self.touch { Pointer::finger(0, phase, at) } else { Pointer::mouse(phase, at) };
        self.input(Input::Pointer(pointer))
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.point(Phase::Down, at).point(Phase::Up, at)
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let at = self.locate(label);
        self.tap_at(at)
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.point(Phase::Down, from).point(Phase::Move, from.midpoint(to));
        self.point(Phase::Move, to).point(Phase::Up, to)
    }

    /// Activates a widget as a screen reader would.
    #[track_caller]
    pub fn activate(&mut self, label: &str) -> &mut Self {
        self.input(Input::Activate(self.widget(label).id))
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.input(Input::Key(key))
    }

    /// Clicks a field and types over what it holds, key by key.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.tap(label).key(Key::SelectAll).key(Key::Backspace).write(text)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        let key = |character| match character {
            ' ' => Key::Space,
            '\n' => Key::Enter,
            other => Key::Char(other),
        };
        self.send(text.chars().map(key).map(Input::Key).map(Event::Input))
    }

    /// What a field holds.
    #[track_caller]
    pub fn typed(&self, label: &str) -> &str {
        match &self.widget(label).role {
            Role::Field(text, _) => text,
            other => panic!("\"{label}\" is a {other:?}"),
        }
    }

    /// Hands the app a file, pasted text or an address fragment.
    pub fn receive(&mut self, source: Source, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.send([Event::Incoming(Incoming { source, bytes: bytes.into() })])
    }

    /// The text last copied.
    pub fn clipboard(&self) -> Option<&str> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Copy(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// What **Report a problem** would copy, such as the diagnosis of a damaged save.
    pub fn report(&mut self) -> &str {
        self.arrange(|_, cx| cx.report()).clipboard().unwrap_or_default()
    }

    /// The name and text of the file last saved.
    pub fn saved_file(&self) -> Option<(&str, &str)> {
        self.saved_bytes().and_then(|(name, bytes)| Some((name, str::from_utf8(bytes).ok()?)))
    }

    pub fn saved_bytes(&self) -> Option<(&str, &[u8])> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::SaveFile { name, bytes } => Some((name.as_str(), bytes.as_slice())),
            _ => None,
        })
    }
}

/// A host whose clock ticks each time it is read, so that time caps are short and exact.
#[derive(Default)]
struct PretendHost {
    tick: f64,
    elapsed: Cell<f64>,
    interim: RefCell<Vec<Vec<u8>>>,
}

impl Host for PretendHost {
    fn elapsed(&self) -> f64 {
        self.elapsed.update(|elapsed| elapsed + self.tick);
        self.elapsed.get()
    }

    fn is_cancelled(&self) -> bool {
        /// Ends a job that would run until cancelled.
        const LONGEST: f64 = 60.0;
        self.elapsed.get() > LONGEST
    }

    fn report(&self, reply: Vec<u8>) {
        self.interim.borrow_mut().push(reply);
    }
}
