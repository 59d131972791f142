//! The whole game as a function from events to frames. It touches no window, disk or clock.

mod backup;
mod board;
mod bookmark;
mod context;
mod door;
mod exchange;
mod friends;
mod go;
mod handout;
mod home;
mod jobs;
mod learn;
mod licenses;
pub mod play;
mod print;
mod profiles;
mod progress;
mod saving;
mod screen;
mod settings;
mod shop;
mod stack;
mod study;
mod trouble;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use context::Context;
pub(crate) use exchange::{Conditions, Frame};
pub use exchange::{Effect, Event, Incoming, Launch, Sharing, Source};
pub use go::{Go, Series};
pub(crate) use jobs::{Task, Update};
pub use screen::Screen;

use bookmark::Bookmark;
use context::Navigation;
use door::Door;
use jobs::Jobs;

use crate::player::Profile;
use crate::player::letter::Letter;
use crate::save::backup::{Backup, Contents};
use crate::save::{Owner, Roster, Store};
use crate::think::THINKERS;
use crate::ui::{Affine2, Input, Leftover, Theme, Ui, duration, ease, space, vec2};
use crate::words::say;

/// A layout that has not settled after this many passes is shown as it is.
const MOST_PASSES: usize = 6;

/// The running game.
pub struct App {
    ui: Ui,
    profile: Profile,
    cx: Context,
    conditions: Conditions,
    /// The screens above the home screen, topmost last.
    screens: Vec<Screen>,
    arrived_at: f64,
    /// Whether the widget list may be out of date, so that input cannot be aimed with it.
    stale: bool,
}

impl App {
    /// Starts at the home screen or, after a reload, where the player was.
    pub fn new(
        Launch { storage, seed, sharing, bookmark }: Launch,
        conditions: Conditions,
    ) -> Self {
        let roster = Roster::read(storage.clone());
        let bookmark = Bookmark::read(&bookmark).filter(|bookmark| roster.has(bookmark.owner));
        let owner = bookmark.as_ref().map_or(roster.last_used(), |bookmark| bookmark.owner);
        let (store, profile) = Store::open_as(owner, storage);
        let mut app = Self {
            ui: Ui::default(),
            profile,
            cx: Context::new(store, roster, sharing, seed, conditions.today),
            conditions,
            screens: Vec::new(),
            arrived_at: f64::NEG_INFINITY,
            stale: true,
        };
        app.ui.now = conditions.now;
        app.tell_news();
        bookmark.into_iter().flat_map(Bookmark::places).for_each(|place| app.open(place));
        app
    }

    /// Like [`Self::frame`], but after a panic it starts again from what is stored and says so. In
    /// a browser a panic cannot be caught, and the page offers a reload instead.
    pub fn frame_or_recover(&mut self, events: Vec<Event>, conditions: Conditions) -> Frame {
        catch_unwind(AssertUnwindSafe(|| self.frame(events, conditions))).unwrap_or_else(|_| {
            let (storage, sharing) = (self.cx.store.storage(), self.cx.sharing.clone());
            let bookmark = Bookmark::write(self.cx.store.owner(), &[]);
            *self =
                Self::new(Launch { storage, seed: self.cx.seed(), sharing, bookmark }, conditions);
            self.cx.effects.extend((0..THINKERS).map(Effect::StopThinking));
            self.cx.jobs = Jobs::numbered_from(self.cx.seed() as u32);
            self.cx.notify(say!("fault-title"), say!("fault-text"));
            self.frame(Vec::new(), conditions)
        })
    }

    /// Handles events in order, then draws.
    pub fn frame(&mut self, events: Vec<Event>, conditions: Conditions) -> Frame {
        self.stale |= conditions.viewport != self.conditions.viewport;
        self.stale |= conditions.language != self.conditions.language;
        self.conditions = conditions;
        self.cx.today = conditions.today;
        self.ui.now = conditions.now;
        // A window that gains the focus may have missed changes, and none is told of them natively.
        if events.iter().any(|event| matches!(event, Event::StorageChanged | Event::Presence(true)))
        {
            self.catch_up();
        }
        for event in events {
            self.handle(event);
        }
        if self.cx.jobs.revive(conditions.now, &mut self.cx.effects).is_err() {
            self.give_up_thinking();
        }
        if std::mem::take(&mut self.cx.reporting) {
            self.copy_report();
        }
        self.settle();
        if self.save() {
            self.settle();
        }
        self.cx.jobs.dispatch(conditions.now, &mut self.cx.effects);
        let mut effects = std::mem::take(&mut self.cx.effects);
        effects.retain(|effect| self.profile.settings.sound || !matches!(effect, Effect::Play(_)));
        effects.retain(|effect| self.profile.settings.buzz || !matches!(effect, Effect::Buzz(_)));
        let mut picture = self.ui.take_picture();
        picture.wake_at =
            picture.wake_at.into_iter().chain(self.cx.jobs.deadline()).reduce(f64::min);
        // Each notice that waits behind the one on screen takes a Back of its own.
        let depth = self.ui.depth() + self.cx.notices.len().saturating_sub(1);
        let bookmark = Bookmark::write(self.cx.store.owner(), &self.screens);
        Frame { picture, effects, depth, bookmark, theme: self.ui.theme }
    }

    pub const fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whose profile is open.
    pub const fn owner(&self) -> Owner {
        self.cx.store.owner()
    }

    /// All that a backup would hold.
    pub fn contents(&self) -> Contents {
        self.cx.store.contents(&self.profile)
    }

    /// The topmost screen.
    pub fn screen(&self) -> &Screen {
        self.screens.last().unwrap_or(&Screen::Home)
    }

    /// Acts as a button on the current screen would: for tests and benchmarks.
    pub fn arrange<T>(&mut self, act: impl FnOnce(&mut Profile, &mut Context) -> T) -> T {
        let result = act(&mut self.profile, &mut self.cx);
        self.navigate();
        result
    }

    /// Has the next press count as deliberate, however soon it comes: for tests and benchmarks.
    pub fn forget_tap(&mut self) {
        self.ui.forget_tap();
    }

    fn copy_report(&mut self) {
        let form = say!("report-form", version = env!("CARGO_PKG_VERSION"));
        let games = self.cx.store.games_as_text(&self.profile);
        self.cx.copy(format!("{form}\n{games}\n"), say!("report-copied"));
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => return self.deliver(input),
            Event::Thought(id, report) => self.cx.jobs.hear(id, report, self.ui.now),
            Event::Incoming(incoming) => self.receive(incoming),
            Event::Presence(present) => {
                self.cx.away = !present;
                for input in self.ui.cancellations().into_iter().filter(|_| !present) {
                    self.deliver(input);
                }
            }
            Event::StorageChanged => {}
            Event::MayLoseSaves(may) => self.cx.may_lose_saves = may,
            Event::Copied(true) => self.ui.toast(self.cx.when_copied.clone()),
            Event::Copied(false) => self.ui.toast(say!("copy-refused")),
            Event::Message(text) => self.ui.toast(text),
        }
        self.stale = true;
    }

    fn deliver(&mut self, input: Input) {
        if self.stale {
            self.settle();
        }
        if self.ui.accept(input) {
            let leftover = self.pass();
            self.stale = true;
            if leftover == Leftover::OfferBack {
                self.deliver(Input::Back);
            }
        }
    }

    /// Offers a file or text to the screen, and then to whichever area can open it.
    fn receive(&mut self, incoming: Incoming) {
        self.settle();
        if incoming.source == Source::Paste
            && let Some(edit) = self.ui.paste_into_field(&String::from_utf8_lossy(&incoming.bytes))
        {
            return self.deliver(edit);
        }
        match Letter::find(&incoming.bytes).filter(|_| !Backup::is_meant(&incoming.bytes)) {
            Some(letter) => self.cx.deliver(letter),
            None => self.cx.incoming = Some(incoming),
        }
        self.pass();
        match self.cx.incoming.take() {
            Some(file) if Backup::is_meant(&file.bytes) => backup::open(&file, &mut self.cx),
            Some(link) if handout::open(&link.bytes, &mut self.cx) => {}
            Some(record) => study::open(&record, &mut self.cx),
            None => {}
        }
        self.navigate();
    }

    fn settle(&mut self) {
        for _ in 0..MOST_PASSES {
            if self.pass() == Leftover::Nothing {
                break;
            }
        }
        self.stale = false;
    }

    fn pass(&mut self) -> Leftover {
        let Self { ui, profile, cx, conditions, .. } = self;
        settings::language::spoken(&profile.settings, conditions.language).speak();
        let dark = profile.settings.dark.unwrap_or(conditions.prefers_dark);
        ui.theme = Theme::new(dark, profile.shop.skin);
        ui.reduced_motion =
            profile.settings.reduced_motion.unwrap_or(conditions.prefers_reduced_motion);
        ui.begin(conditions.viewport);

        let arrival = ease::cubic_out(ui.progress(self.arrived_at, duration::NORMAL));
        let rise = Affine2::from_translation(vec2(0.0, (1.0 - arrival) * space::M));
        let mut home = Screen::Home;
        let screen = self.screens.last_mut().unwrap_or(&mut home);
        ui.transformed(rise, |ui| screen.show(ui, profile, cx));
        ui.veil(1.0 - arrival);
        cx.notices.pop_front_if(|(title, text)| ui.alert(&*title, &*text));

        let leftover = ui.end();
        if leftover == Leftover::GoBack {
            cx.back();
        }
        if self.navigate() { Leftover::Unsettled } else { leftover }
    }

    /// Carries out the requests to change screen. True if there were any.
    fn navigate(&mut self) -> bool {
        let steps = std::mem::take(&mut self.cx.navigation);
        let moved = !steps.is_empty();
        for step in steps {
            match step {
                Navigation::Go(place) => self.open(place),
                Navigation::Pop(count) => self.close_screens(count),
                Navigation::Switch(owner) => _ = self.switch_to(owner),
                Navigation::StartOver => self.start_over(),
                Navigation::Deliver(Ok(letter)) => self.open_letter(&letter),
                Navigation::Deliver(Err(fault)) => friends::tell_unreadable(fault, &mut self.cx),
            }
        }
        self.stale |= moved;
        moved
    }

    fn open_letter(&mut self, letter: &Letter) {
        let is_here = self.profile.games.get(letter.id).is_some_and(|game| letter.is_for(game));
        let elsewhere = self.cx.roster.holders(letter.id).find(|(_, game)| letter.is_for(game));
        if let Some((owner, _)) = elsewhere.filter(|_| !is_here) {
            if !self.switch_to(owner) {
                return;
            }
            self.ui.toast(say!("link-switched", name = self.cx.name_of(owner)));
        }
        friends::open(letter, &mut self.ui, &mut self.profile, &mut self.cx);
        self.navigate();
    }

    fn open(&mut self, place: Go) {
        if let Some(screen) = Screen::open(place, &mut self.profile, &mut self.cx) {
            self.screens.push(screen);
            self.ui.enter_screen();
            self.arrived_at = self.ui.now;
        }
    }

    fn close_screens(&mut self, count: usize) {
        for _ in self.screens.drain(self.screens.len().saturating_sub(count)..) {
            self.ui.leave_screen();
            self.arrived_at = self.ui.now;
        }
        self.stale = true;
    }

    fn give_up_thinking(&mut self) {
        self.cx.home();
        self.navigate();
        self.cx.notify(say!("engine-stopped-title"), say!("engine-stopped-text"));
    }
}
