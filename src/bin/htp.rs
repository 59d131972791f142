//! The Hex engine as a console program.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::LazyLock;
use std::time::Instant;

use clap::Parser;
use sixfold::hex::htp::{self, Method, Player, Session};

/// Sixfold's Hex engine. It speaks the Hex Text Protocol on standard input and output.
#[derive(Parser)]
#[command(name = "sixfold-htp", version)]
struct Options {
    /// Longest time to think about a move
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, value_parser = parse_seconds)]
    move_time: f64,
    /// Seed for the choice among good moves [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, hide = true, value_enum)]
    player: Option<Yardstick>,
    #[arg(long, hide = true)]
    visits: Option<u32>,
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

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let method = match options.player {
        Some(Yardstick::Random) => Method::Random,
        _ => Method::Playout(options.visits.unwrap_or(u32::MAX)),
    };
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let player = Player::new(method, options.move_time, seed, seconds_elapsed);
    match htp::serve(&mut Session::new(player), io::stdin().lock(), io::stdout().lock()) {
        // The controller has gone, which ends the conversation as `quit` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}
