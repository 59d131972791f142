//! Developer tools: matches, training data, simulations and benchmarks.

mod engine;
mod frames;
mod referee;
mod solver;
mod stack;
mod study;

use std::process::ExitCode;

use clap::Parser;

/// Developer tools for Sixfold.
#[derive(Parser)]
#[command(name = "sixfold-lab", version)]
enum Command {
    #[command(flatten)]
    Referee(referee::Command),
    #[command(flatten)]
    Engine(engine::Command),
    /// Prove the positions of a suite; count those solved, their time and any wrong answers
    Solve(solver::Args),
    #[command(flatten)]
    Study(study::Command),
    #[command(flatten)]
    Stack(stack::Command),
    #[command(flatten)]
    Frames(frames::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Referee(command) => command.run(),
        Command::Engine(command) => command.run(),
        Command::Solve(args) => args.run(),
        Command::Study(command) => command.run(),
        Command::Stack(command) => command.run(),
        Command::Frames(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
