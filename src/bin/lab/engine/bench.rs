//! `engine-bench` and `tactics`: how fast the engine is, and how sharp.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use sixfold::hex::engine::net::Scratch;
use sixfold::hex::engine::net::features::Features;
use sixfold::hex::engine::{Engine, Level};
use sixfold::hex::{Color, Move};

use super::{NetArg, cells, read_json, replay};

/// An even 11x11 middle game that no short search can prove.
const MIDDLE_GAME: [&str; 7] = ["a4", "f6", "d7", "e5", "h5", "h7", "c4"];

#[derive(clap::Args)]
pub struct SpeedArgs {
    #[command(flatten)]
    net: NetArg,
    /// How long each measurement runs
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
}

impl SpeedArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let (net, duration) = (self.net.load()?, Duration::try_from_secs_f64(self.seconds)?);
        let board = *replay(11, &cells(&MIDDLE_GAME)?)?.board();
        let encode = || Features::of(black_box(&board), Color::Blue);
        let features = encode().context("the benchmark position is decided")?;
        let mut scratch = Scratch::default();
        let evaluation = median_time(duration, || net.evaluate(black_box(&features), &mut scratch));
        println!("net, 11x11: {evaluation:.1?} an evaluation");

        let [one, two] = [1, 2].map(|threads| {
            let mut engine = Engine::with_net(&net, threads);
            let start = Instant::now();
            let stop = &mut || start.elapsed() > duration;
            let visits = engine.analyze(&board, Color::Blue, u32::MAX, stop, &mut |_| {}).visits;
            f64::from(visits) / start.elapsed().as_secs_f64()
        });
        println!("search, one thread: {one:.0} visits a second");
        println!("search, two threads: {two:.0} visits a second ({:.2} times)", two / one);
        Ok(())
    }
}

fn median_time<T>(duration: Duration, mut work: impl FnMut() -> T) -> Duration {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || start.elapsed() < duration {
        let began = Instant::now();
        black_box(work());
        times.push(began.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

#[derive(clap::Args)]
pub struct TacticsArgs {
    /// JSON: a list of {"size", "moves", "winning"}
    file: PathBuf,
    #[command(flatten)]
    net: NetArg,
    /// Seconds for each position
    #[arg(long, default_value_t = 1.0)]
    move_time: f64,
}

#[derive(serde::Deserialize)]
struct Solved {
    size: u8,
    moves: Vec<String>,
    winning: Vec<String>,
}

impl TacticsArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let cases: Vec<Solved> = read_json(&self.file)?;
        let (net, limit) = (self.net.load()?, Duration::try_from_secs_f64(self.move_time)?);
        let (began, mut found) = (Instant::now(), 0);
        for (number, case) in (1..).zip(&cases) {
            let game = cells(&case.moves)
                .and_then(|moves| replay(case.size, &moves))
                .with_context(|| format!("position {number}"))?;
            let start = Instant::now();
            let stop = &mut || start.elapsed() > limit;
            let choice =
                Engine::with_net(&net, 1).choose(game.position(), false, Level::Master, 0, stop);
            match choice.map(|choice| choice.step) {
                Some(Move::Place(_, cell)) if case.winning.contains(&cell.to_string()) => {
                    found += 1
                }
                step => println!("position {number}: chose {step:?}, but {:?} win", case.winning),
            }
        }
        println!("{found} of {} winning moves found in {:.1?}", cases.len(), began.elapsed());
        Ok(())
    }
}
