//! Hex Stack tools: the resolver on case files, simulations, the hint benchmark, and what makes
//! the Journey's deals and the puzzles.

mod cases;
mod curve;
mod player;
mod puzzles;
mod sim;
mod tune;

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
    /// Choose each Journey level's colours, deal, limit and par, and print assets/stack/deals.txt
    #[command(name = "stack-tune")]
    Tune(tune::Options),
    /// Measure the Journey's difficulty, and what knowing each rule is worth
    #[command(name = "stack-curve")]
    Curve(curve::Options),
    /// Find and prove the puzzles, and print assets/stack/puzzles.txt
    #[command(name = "stack-puzzles")]
    Puzzles(puzzles::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Resolve { file } => cases::resolve_file(&file),
            Self::Simulate(options) => sim::simulate(&options),
            Self::Bench => sim::bench(),
            Self::Tune(options) => tune::print(&options),
            Self::Curve(options) => curve::print(&options),
            Self::Puzzles(options) => puzzles::print(&options),
        }
    }
}
