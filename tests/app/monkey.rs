//! Sends seeded random events through the whole app, looking for panics and dead ends.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sixfold::app::{Event, Incoming, Source};
use sixfold::date::Date;
use sixfold::driver::Driver;
use sixfold::save::{News, Store};
use sixfold::think::{Report, THINKERS};
use sixfold::ui::{Input, Key, Phase, Pointer, Role, Shape, Vec2, Widget, vec2};

const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Enter Space Tab Tab Home End \
                    PageUp PageDown Backspace Delete SelectAll Undo 1 2 3 h x r u s c m + - é";
const TEXTS: [&str; 5] = [
    "a1 b2 c3",
    "(;GM[11]SZ[5]PB[Żółć 棋];B[c3]C[a comment](;W[swap-sides];W[b4])(;W[c2];B[d2]))",
    "https://hexworld.org/board/#5,c1a1c2a2c3a3c4a4",
    "{\"format\":\"sixfold-backup\"}",
    "\u{0}(;",
];
/// Events between trips to the home screen.
const ROUND: u32 = 1500;

struct Monkey {
    app: Driver,
    rng: Xoshiro256PlusPlus,
    /// Replies on their way, which may arrive long after anyone wants them.
    late: Vec<Vec<Event>>,
    sent: u32,
    headings: BTreeSet<String>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut app = Driver::with(Default::default(), seed);
        app.seconds_per_poll = 2.0;
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { app, rng, late: Vec::new(), sent: 0, headings: BTreeSet::new() }
    }

    fn play(&mut self, events: u32) {
        while self.sent < events {
            let round_ends = self.sent + ROUND;
            while self.sent < round_ends {
                let batch: Vec<Event> =
                    (0..self.rng.random_range(1..3)).flat_map(|_| self.act()).collect();
                self.sent += batch.len() as u32;
                self.app.send(batch);
                self.check_frame();
            }
            self.check_saves();
            self.check_way_home();
        }
    }

    fn act(&mut self) -> Vec<Event> {
        self.app.conditions.now += self.rng.random::<f64>().powi(4);
        let inputs = match self.rng.random_range(0..100) {
            0..40 => {
                let at = self.target().map_or(Vec2::ZERO, |widget| widget.rect.center());
                let touch = self.rng.random_ratio(1, 4);
                [Phase::Down, Phase::Up]
                    .map(|phase| Input::Pointer(Pointer { id: 0, touch, phase, at }))
                    .into()
            }
            40..45 => self.target().map(|widget| Input::Activate(widget.id)).into_iter().collect(),
            45..50 => self.drag(),
            50..58 => vec![self.stray_pointer()],
            58..76 => {
                let names: Vec<&str> = KEYS.split_whitespace().collect();
                vec![Input::Key(Key::named(names.choose(&mut self.rng).unwrap()).unwrap())]
            }
            76..78 => vec![Input::Wheel {
                at: self.anywhere(),
                down: self.rng.random_range(-600.0..600.0),
            }],
            78..98 => return self.think(),
            _ => return self.upset(),
        };
        inputs.into_iter().map(Event::Input).collect()
    }

    /// Favours cells and avoids Back, so that games get somewhere.
    fn target(&mut self) -> Option<Widget> {
        let wants_cell = self.rng.random_ratio(4, 5);
        let may_leave = self.rng.random_ratio(1, 5);
        let widgets = self.app.widgets().iter();
        let cells: Vec<_> =
            widgets.clone().filter(|w| wants_cell && w.role == Role::Cell).collect();
        let controls: Vec<_> =
            widgets.filter(|w| w.role.is_control() && (may_leave || w.label != "Back")).collect();
        cells.choose(&mut self.rng).or(controls.choose(&mut self.rng)).map(|&widget| widget.clone())
    }

    fn anywhere(&mut self) -> Vec2 {
        self.app.conditions.viewport.size * (vec2(self.rng.random(), self.rng.random()) * 1.2 - 0.1)
    }

    fn drag(&mut self) -> Vec<Input> {
        let tray =
            self.app.widgets().iter().filter(|w| w.label.starts_with("Stack ")).collect::<Vec<_>>();
        let from = tray.choose(&mut self.rng).map(|slot| slot.rect.center());
        let from = from.unwrap_or_else(|| self.anywhere());
        let to = self.target().map_or(from, |widget| widget.rect.center());
        let steps = [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)];
        steps.map(|(phase, at)| Input::Pointer(Pointer::mouse(phase, at))).into()
    }

    fn stray_pointer(&mut self) -> Input {
        let phases = [Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel];
        let phase = *phases.choose(&mut self.rng).unwrap();
        Input::Pointer(Pointer::finger(self.rng.random_range(0..3), phase, self.anywhere()))
    }

    fn think(&mut self) -> Vec<Event> {
        let reports = self.app.work(self.rng.random_range(0..THINKERS));
        if self.rng.random_ratio(1, 4) {
            self.late.push(reports);
            return self.late.swap_remove(self.rng.random_range(0..self.late.len()));
        }
        self.late.insert(0, reports);
        self.late.pop().unwrap()
    }

    fn upset(&mut self) -> Vec<Event> {
        let rng = &mut self.rng;
        let text = (*TEXTS.choose(rng).unwrap()).to_owned();
        let conditions = &mut self.app.conditions;
        match rng.random_range(0..24) {
            0..5 => {
                _ = self.app.resize(rng.random_range(0.0..2000.0), rng.random_range(0.0..1400.0))
            }
            5..8 => conditions.now += 10f64.powi(rng.random_range(1..6)),
            8 => {
                conditions.today = Date {
                    year: rng.random_range(1969..2100),
                    month: rng.random_range(1..=12),
                    day: 28,
                }
            }
            9 => conditions.prefers_dark ^= true,
            10 => conditions.prefers_reduced_motion ^= true,
            11 => _ = self.app.reload(),
            12 => return vec![Event::Presence(false)],
            13..16 => return vec![Event::Presence(true)],
            16 => {
                return vec![Event::Incoming(Incoming {
                    source: Source::Paste,
                    bytes: text.into(),
                })];
            }
            17 => {
                return self
                    .app
                    .saved_file()
                    .map(|(_, file)| Incoming { source: Source::File, bytes: file.into() })
                    .map(Event::Incoming)
                    .into_iter()
                    .collect();
            }
            18 => {
                return self
                    .app
                    .requests
                    .iter()
                    .flatten()
                    .map(|r| Event::Thought(r.id, Report::Died))
                    .collect();
            }
            19 => return vec![Event::StorageChanged],
            20 if self.app.storage.limit.take().is_none() => self.app.storage.leave_room(0),
            21 => return vec![Event::Input(Input::Key(Key::Escape))],
            _ => return vec![Event::Input(Input::Back)],
        }
        Vec::new()
    }

    fn check_frame(&mut self) {
        let widgets = self.app.widgets();
        assert!(widgets.iter().any(|w| w.enabled && w.role.is_clickable()), "nothing to press");
        for Widget { rect, label, .. } in widgets {
            assert!((rect.point() + rect.size()).is_finite(), "{label} is at {rect:?}");
        }
        for shape in &self.app.frame.picture.shapes {
            let sum = match shape {
                Shape::Rounded { rect, .. } => rect.center(),
                Shape::Hexagon(hexagon, _) => hexagon.center + hexagon.radius,
                Shape::Line { from, to, .. } => *from + *to,
                Shape::Polygon(points, _) => points.iter().sum(),
                Shape::Text(run) => run.origin + run.size,
                Shape::Transform(transform) => transform.transform_point2(Vec2::ONE),
                Shape::Clip(_) => Vec2::ZERO,
            };
            assert!(sum.is_finite(), "{shape:?} among {:?}", self.app.labels());
        }
        if let Some(heading) = widgets.iter().find(|w| w.role == Role::Heading)
            && !self.headings.contains(&heading.label)
        {
            self.headings.insert(heading.label.clone());
        }
    }

    fn check_saves(&mut self) {
        self.app.storage.limit.set(None);
        self.app.send([Event::StorageChanged]);
        let before = self.app.stored();
        // Not the one used last: a full storage cannot note a switch.
        let owner = self.app.app.owner();
        let (mut store, mut restored) = Store::open_as(owner, self.app.storage.clone());
        store.save(&mut restored);
        assert!(store.take_news().iter().all(|news| matches!(news, News::ChangedElsewhere(_))));
        assert_eq!(self.app.stored(), before);
        // Hex Stack's timer and the clock of a turn run on between saves.
        let [mut stored, mut live] = [store.contents(&restored), self.app.app.contents()];
        assert!(stored.remove("stack").and(live.remove("stack")).is_some());
        for part in stored.values_mut().chain(live.values_mut()) {
            if let Some(running) = part.pointer_mut("/clocks/this_turn") {
                running.take();
                // A tick also makes its game the latest.
                part["order"].take();
            }
        }
        assert_eq!(stored, live);
    }

    /// Back always reaches the home screen, which comes to rest.
    fn check_way_home(&mut self) {
        for _ in 0..self.app.frame.depth * 3 + 10 {
            self.app.input(Input::Back);
        }
        assert_eq!(self.app.frame.depth, 0, "stuck at {:?}", self.app.labels());
        self.app.send(self.late.drain(..).flatten()).advance(60.0).settle();
        assert_eq!(self.app.frame.picture.wake_at, None);
        self.app.effects.clear();
        self.app.announcements.clear();
    }
}

fn run(seeds: std::ops::Range<u64>, events: u32) -> usize {
    let mut headings = BTreeSet::new();
    for seed in seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        monkey.play(events);
        headings.append(&mut monkey.headings);
    }
    println!("visited {headings:?}");
    headings.len()
}

#[test]
fn a_short_run_finds_no_fault() {
    assert!(run(0..2, 7_500) >= 10);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events_find_no_fault() {
    assert!(run(2..22, 50_000) >= 40);
}
