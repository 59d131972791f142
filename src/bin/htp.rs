//! The Hex engine as a console program.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use sixfold::hex::engine::net::Net;
use sixfold::hex::engine::{Engine, Level};
use sixfold::hex::htp::{self, Dialect, Method, Player, Session, Settings};

const MOST_DEFAULT_THREADS: usize = 8;

/// Sixfold's Hex engine. It speaks the Hex Text Protocol on standard input and output.
#[derive(Parser)]
#[command(name = "sixfold-htp", version)]
struct Options {
    /// easy, normal, hard, expert or master
    #[arg(long, value_name = "L", default_value_t = Level::Master)]
    level: Level,
    /// Longest time for genmove, analyze and solve [default: the level's own, or what the clock allows]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    move_time: Option<f64>,
    /// Search threads [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
    /// The most memory for the solver's positions and proofs [default: 32]
    #[arg(long, value_name = "MEGABYTES", value_parser = clap::value_parser!(u16).range(1..))]
    solver_memory: Option<u16>,
    /// Seed for the choice among good moves [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play with the swap rule: open fairly, and answer a strong first stone with swap-sides
    #[arg(long)]
    swap: bool,
    /// Read and write swap-pieces as MoHex and Hayward's HexGui do: the board stays as it is
    #[arg(long)]
    mohex_swap: bool,
    /// Play as a yardstick, not as the engine
    #[arg(long, hide = true, value_enum)]
    player: Option<Yardstick>,
    /// Visits or playouts for each move, with no time limit unless one is given
    #[arg(long, hide = true)]
    visits: Option<u32>,
    /// Weights to use in place of the shipped ones
    #[arg(long, hide = true)]
    net: Option<PathBuf>,
}

/// Simple opponents to measure the engine against.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Yardstick {
    Playout,
    Random,
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or("expected a positive number of seconds")
}

fn seconds_elapsed() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

fn read_net(path: &Path) -> Result<Net> {
    Ok(Net::from_bytes(&fs::read(path)?)?)
}

impl Options {
    fn engine(&self) -> Result<Engine> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or(cores.min(MOST_DEFAULT_THREADS), usize::from);
        let load = |path: &PathBuf| {
            read_net(path).with_context(|| format!("cannot load {}", path.display()))
        };
        let net = self.net.as_ref().map(load).transpose()?.map_or_else(Net::shipped, Arc::new);
        let mut engine = Engine::with_net(&net, threads);
        if let Some(megabytes) = self.solver_memory {
            engine.set_solver_memory(usize::from(megabytes).saturating_mul(1 << 20));
        }
        Ok(engine)
    }

    fn settings(&self) -> Settings {
        let method = match (self.player, self.visits) {
            (Some(Yardstick::Random), _) => Method::Random,
            (Some(Yardstick::Playout), limit) => Method::Playouts(limit.unwrap_or(u32::MAX)),
            (None, Some(limit)) => Method::Visits(limit),
            (None, None) => Method::Level(self.level),
        };
        Settings {
            method,
            move_seconds: self.move_time,
            swap: self.swap,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            clock: seconds_elapsed,
        }
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let player = Player::new(options.engine()?, options.settings());
    let dialect = if options.mohex_swap { Dialect::MoHex } else { Dialect::Standard };
    let mut session = Session::new(player, dialect, |path| Ok(Box::new(File::open(path)?)));
    match htp::serve(&mut session, io::stdin().lock(), io::stdout().lock()) {
        // The controller has gone, which ends the conversation as `quit` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}
