//! Matches between two programs that speak the Hex Text Protocol.

mod game;
pub mod openings;
mod program;
mod results;

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sixfold::hex::{Board, Cell};

use game::Table;
use openings::Openings;
use results::Results;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two HTP programs against each other, each opening once with either colour
    Match(Match),
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Match(options) = self;
        options.run()
    }
}

#[derive(clap::Args)]
pub struct Match {
    /// Command line of program A; `{seed}` becomes a number that differs for each process
    a: String,
    /// Command line of program B
    b: String,
    /// HTP lines sent to A after it starts; repeat the option or separate them by line breaks
    #[arg(long, value_name = "LINES")]
    setup_a: Vec<String>,
    /// HTP lines sent to B after it starts
    #[arg(long, value_name = "LINES")]
    setup_b: Vec<String>,
    /// Number of games; raise it to extend a match in a results file
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Board size
    #[arg(long, default_value_t = 11)]
    size: u8,
    /// Stones that the referee places [default: even, or empty with --swap]
    #[arg(long, value_enum)]
    openings: Option<Openings>,
    /// Accept a swap in reply to the first stone (the programs must be told too)
    #[arg(long)]
    swap: bool,
    /// Seed of the openings and of `{seed}`
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
    /// File that keeps every game as a line of JSON, and from which the match resumes
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Seconds of silence after which a program counts as crashed
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    timeout: u32,
}

/// What must stay the same for games to belong to one match.
#[derive(PartialEq, Serialize, Deserialize)]
struct Terms {
    entrants: [Entrant; 2],
    size: u8,
    openings: Openings,
    swap: bool,
    seed: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Entrant {
    command: String,
    setup: Vec<String>,
}

impl Entrant {
    fn new(command: &str, setup: &[String]) -> Self {
        let lines = setup.iter().flat_map(|text| text.lines()).map(str::trim);
        // A blank line or a comment gets no reply, so waiting for one would hang.
        let setup = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        Self { command: command.to_owned(), setup: setup.map(str::to_owned).collect() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Side {
    A,
    B,
}

impl Side {
    const BOTH: [Self; 2] = [Self::A, Self::B];

    const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

impl Match {
    fn terms(&self) -> Terms {
        let usual_openings = if self.swap { Openings::Empty } else { Openings::Even };
        Terms {
            entrants: [Entrant::new(&self.a, &self.setup_a), Entrant::new(&self.b, &self.setup_b)],
            size: self.size,
            openings: self.openings.unwrap_or(usual_openings),
            swap: self.swap,
            seed: self.seed,
        }
    }

    fn run(self) -> Result<()> {
        let terms = self.terms();
        let board = Board::new(terms.size)?;
        let openings = terms.openings.draw(&board, self.games.div_ceil(2), terms.seed)?;
        let results = match &self.results {
            Some(path) => Results::resume(path, &terms)
                .with_context(|| format!("cannot keep results in {}", path.display()))?,
            None => Results::default(),
        };
        let waiting = (0..self.games).rev().filter(|&game| !results.is_decided(game)).collect();
        let schedule = Mutex::new(Schedule { waiting, results });
        std::thread::scope(|scope| {
            let work = || self.work(&terms, &openings, &schedule);
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
        })?;
        print!("{}", lock(&schedule).results.report(&terms));
        Ok(())
    }

    /// Plays waiting games until none is left.
    fn work(
        &self,
        terms: &Terms,
        openings: &[Vec<Cell>],
        schedule: &Mutex<Schedule>,
    ) -> Result<()> {
        let mut table = Table::new(terms, Duration::from_secs(self.timeout.into()));
        let next = || lock(schedule).waiting.pop();
        while let Some(number) = next() {
            let played = table.play(number, &openings[number / 2]);
            let mut schedule = lock(schedule);
            let progress = played.and_then(|game| schedule.results.add(game, self.games));
            eprintln!("{}", progress.inspect_err(|_| schedule.waiting.clear())?);
        }
        Ok(())
    }
}

struct Schedule {
    /// Numbers of the games still to start, the next one last.
    waiting: Vec<usize>,
    results: Results,
}

fn lock(schedule: &Mutex<Schedule>) -> std::sync::MutexGuard<'_, Schedule> {
    schedule.lock().expect("a worker panicked")
}
