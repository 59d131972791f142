//! Measures the processor time of frames, and memory over many games.

pub mod library;

use anyhow::Context;
use cpu_time::ThreadTime;
use sixfold::app::Event;
use sixfold::driver::Driver;
use sixfold::platform::{Damage, Mesh};
use sixfold::stack::hint::Move;
use sixfold::ui::{Id, Input, Key, Phase, Pointer, Role};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// The app at 1280 by 800, with a record of what each frame costs.
struct Stopwatch {
    app: Driver,
    mesh: Mesh,
    damage: Damage,
    milliseconds: Vec<f64>,
}

impl Stopwatch {
    fn new() -> Self {
        let mut app = Driver::new();
        app.resize(1280.0, 800.0);
        Self { app, mesh: Mesh::default(), damage: Damage::default(), milliseconds: Vec::new() }
    }

    fn frame(&mut self, input: Option<Input>) {
        self.handle(input.map(Event::Input));
    }

    /// Everything from the event to the triangles.
    fn handle(&mut self, event: Option<Event>) {
        self.app.conditions.now += FRAME_SECONDS;
        let began = ThreadTime::now();
        self.app.send(event);
        self.mesh.build(&self.app.frame.picture.shapes, 1.0);
        std::hint::black_box(self.damage.of(&self.mesh));
        self.mesh.take_patches();
        self.milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
    }

    fn play_out_animation(&mut self) {
        while self.app.frame.picture.wake_at.is_some_and(|time| time <= self.app.conditions.now) {
            self.frame(None);
        }
    }

    fn click(&mut self, label: &str) {
        let at = self.app.locate(label);
        for phase in [Phase::Move, Phase::Down, Phase::Up] {
            self.frame(Some(Input::Pointer(Pointer::mouse(phase, at))));
        }
        self.play_out_animation();
    }

    fn report(&mut self, scene: &str) {
        self.milliseconds.sort_by(f64::total_cmp);
        let count = self.milliseconds.len();
        let [median, p99, worst] =
            [50, 99, 100].map(|share| self.milliseconds[(count - 1) * share / 100]);
        println!(
            "{scene}: {count} frames, median {median:.2} ms, 99th percentile {p99:.2} ms, worst {worst:.2} ms"
        );
        self.milliseconds.clear();
    }
}

pub fn run() -> anyhow::Result<()> {
    memory()?;
    full_board().report("Full 19x19 board");
    long_cascades()?.report("Long cascades");
    library::run()
}

/// Fills all but the centre, with Red in its column and Blue in its row so that nobody wins, and
/// times the last moves.
fn full_board() -> Stopwatch {
    const TIMED_TURNS: usize = 40;
    let (mut red, mut blue) = (Vec::new(), Vec::new());
    for (column, row) in ('a'..='s').flat_map(|column| (1..=19).map(move |row| (column, row))) {
        match (column.cmp(&'j'), row.cmp(&10)) {
            (across, down) if across.is_eq() && down.is_eq() => {}
            (across, down) if across.is_eq() || across == down => {
                red.push(format!("{column}{row}"))
            }
            _ => blue.push(format!("{column}{row}")),
        }
    }
    let mut watch = Stopwatch::new();
    watch.app.arrange(|data, _| data.settings.move_numbers = true);
    watch.app.tap("Play Hex").tap("Grand").tap("Two players").tap("Start game");
    for (turn, cells) in red.iter().zip(&blue).enumerate() {
        if turn + TIMED_TURNS == red.len() {
            watch.frame(None);
            watch.milliseconds.clear();
        }
        if turn + TIMED_TURNS < red.len() {
            watch.app.tap(cells.0).tap(cells.1);
        } else {
            watch.click(cells.0);
            watch.click(cells.1);
        }
    }
    watch
}

/// Follows the hint through an endless game, and keeps the frames of the longest animations.
fn long_cascades() -> anyhow::Result<Stopwatch> {
    const PLACEMENTS: usize = 200;
    const LONG: usize = 90;
    let mut watch = Stopwatch::new();
    watch.app.tap("Play Hex Stack").tap("Play: Relaxed endless").settle();
    for _ in 0..PLACEMENTS {
        let advice = watch.app.data().stack.latest().and_then(|run| run.advice());
        let Some(Move::Place { slot, cell }) = advice else { break };
        let kept = watch.milliseconds.len();
        let digit = char::from_digit(slot as u32 + 1, 10).context("a tray has three slots")?;
        watch.frame(Some(Input::Key(Key::Char(digit))));
        watch.frame(Some(Input::Activate(Id::of(cell))));
        watch.play_out_animation();
        if watch.milliseconds.len() < kept + LONG {
            watch.milliseconds.truncate(kept);
        }
    }
    Ok(watch)
}

/// Loses 7x7 games to the engine, drawing a frame for each move.
fn memory() -> anyhow::Result<()> {
    let mut watch = Stopwatch::new();
    watch.app.tap("Play Hex").tap("Small").tap("Expert").tap("Start game");
    for game in 1..=100 {
        while watch.app.settle().find("Rematch").is_none() {
            let cells = watch.app.widgets().iter().filter(|widget| widget.role == Role::Cell);
            let empty: Vec<_> = cells.filter(|cell| cell.label.contains("empty")).collect();
            watch.frame(Some(Input::Activate(empty[game % empty.len()].id)));
        }
        watch.app.tap("Rematch");
        watch.app.effects.clear();
        watch.app.announcements.clear();
        watch.milliseconds.clear();
        if matches!(game, 10 | 100) {
            let status =
                std::fs::read_to_string("/proc/self/status").context("this needs Linux")?;
            let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
            println!("Resident memory after {game} games: {}", resident.unwrap_or_default().trim());
        }
    }
    Ok(())
}
