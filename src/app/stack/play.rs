//! The play screen: its header, the timer, and the way from one game to the next.

use super::attempt::Attempt;
use super::ending::{self, Sequel};
use super::hud::TOOLS_HEIGHT;
use super::pause::Pause;
use super::places::Places;
use super::planner::Planner;
use super::scenery::Scenery;
use super::words;
use super::world::{self, Palette};
use crate::app::{Context, Go};
use crate::player::settings::Settings;
use crate::player::stack::{Kind, Progress};
use crate::stack::journey;
use crate::stack::run::{Mode, Run};
use crate::ui::{Button, Icon, Rect, Ui};
use crate::words::{Text, say};

/// Frames come every second while the timer runs, so a longer gap means the device was asleep.
const LONGEST_TICK: f64 = 2.5;

pub struct Play {
    pub kind: Kind,
    /// Made in the first pass after a game begins.
    attempt: Option<Attempt>,
    planner: Planner,
    /// When the timer was last advanced, if it is running.
    last_tick: Option<f64>,
    pause: Option<Pause>,
}

impl Play {
    pub fn new(kind: Kind) -> Self {
        Self { kind, attempt: None, planner: Planner::default(), last_tick: None, pause: None }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        progress: &mut Progress,
        settings: &mut Settings,
        cx: &mut Context,
    ) {
        let at_stake = progress.first_try_at_stake(self.kind);
        let Some((run, records)) = progress.play(self.kind) else { return cx.back() };
        if let Some(level) = run.level() {
            self.planner.expect(&[level.number + 1, level.number].map(|n| run.order(n)), cx);
        }
        self.keep_time(ui, run, cx);
        let places = Places::new(ui, run, TOOLS_HEIGHT);
        Scenery::backdrop(ui, Palette::of(ui, world::setting(run.mode)), &places.busy());
        self.header(ui, places.header, run.mode, &mut settings.sound, cx);
        let attempt = self.attempt.get_or_insert_with(|| Attempt::new(ui, run, records));
        let mut sequel = attempt.show(ui, &places, run, records, cx);
        if let Some(pause) = self.pause {
            (self.pause, sequel) = pause.show(ui, run, at_stake, settings, cx);
        }
        if let Some(sequel) = sequel {
            self.go_on(sequel, progress, cx);
        }
        if ui.back() {
            cx.save();
            cx.back();
        }
    }

    fn keep_time(&mut self, ui: &mut Ui, run: &mut Run, cx: &mut Context) {
        let running = !cx.away && !ui.is_covered() && !run.has_ended() && run.design().is_none();
        if let Some(last) = std::mem::replace(&mut self.last_tick, running.then_some(ui.now)) {
            if ui.now - last < LONGEST_TICK {
                run.seconds += ui.now - last;
            }
            if !running {
                cx.save();
            }
        }
        if running {
            ui.wake_at(ui.now + 1.0 - run.seconds.fract());
        }
    }

    fn header(&mut self, ui: &mut Ui, bar: Rect, mode: Mode, sound: &mut bool, cx: &mut Context) {
        let [speaker, help, more] = ui.header(bar, words::title(mode));
        let (icon, label) = speaker_button(*sound);
        if ui.button(speaker, Button::symbol(icon, label).quiet()) {
            *sound = !*sound;
            ui.focus(speaker_button(*sound).1);
            cx.save();
        }
        if ui.button(help, Button::symbol(Icon::HELP, say!("stack-rules")).quiet()) {
            self.last_tick = None;
            cx.save();
            cx.go(Go::StackRules);
        }
        if ui.button(more, Button::symbol(Icon::MORE, say!("stack-menu")).quiet()) {
            self.pause = Some(Pause::Menu);
        }
    }

    fn go_on(&mut self, sequel: Sequel, progress: &mut Progress, cx: &mut Context) {
        let Some(run) = progress.game(self.kind) else { return };
        let next = match (sequel, run.mode) {
            (Sequel::CopyResult, _) => {
                let line = ending::result_line(run, &progress.records).unwrap_or_default();
                return cx.copy(line.to_string(), say!("stack-result-copied"));
            }
            (Sequel::NextLevel, Mode::Levels { level, .. }) => {
                self.planner.take(run.order(level.number + 1)).start(run.score)
            }
            (Sequel::NewStacks, Mode::Levels { level, start_score }) => {
                self.planner.take(run.order(level.number)).start(start_score)
            }
            (Sequel::NextLevel, Mode::Journey(level)) => {
                Run::designed(Mode::Journey(journey::level(level.number + 1).unwrap_or(level)))
            }
            (Sequel::NextPuzzle, Mode::Puzzle(puzzle)) => {
                Run::designed(Mode::Puzzle(journey::puzzle(puzzle.number + 1).unwrap_or(puzzle)))
            }
            (Sequel::Undo, _) => {
                let mut earlier = run.clone();
                let Ok(()) = earlier.take_back() else { return };
                earlier
            }
            (Sequel::Done, _) => return cx.back(),
            (Sequel::Review, _) => {
                // The review may hand back another position of this game.
                self.attempt = None;
                return cx.go(Go::StackReplay(self.kind));
            }
            (Sequel::PlayAgain, mode) => Run::new(mode, cx.seed() as u32),
            _ => run.retry(),
        };
        progress.begin(next);
        self.attempt = None;
        cx.save();
    }
}

fn speaker_button(sound: bool) -> (Icon, Text) {
    if sound { (Icon::SOUND, say!("stack-mute")) } else { (Icon::MUTED, say!("stack-unmute")) }
}
