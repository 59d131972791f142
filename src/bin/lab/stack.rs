//! Hex Stack tools: the resolver on case files, the difficulty simulation and the hint benchmark.

mod cases;
mod sim;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Resolve each case in a Hex Stack case file and print its outcome as one line of JSON
    #[command(name = "stack-resolve")]
    Resolve { file: PathBuf },
    /// Play Hex Stack levels with random, greedy and hint players and print their win rates
    #[command(name = "stack-sim")]
    Simulate(sim::Options),
    /// Time the Hex Stack hint and the check that a level is winnable
    #[command(name = "stack-bench")]
    Bench,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Resolve { file } => cases::resolve_file(&file),
            Self::Simulate(options) => sim::simulate(&options),
            Self::Bench => sim::bench(),
        }
    }
}
