//! Commands that train and measure the Hex engine.

mod bench;
mod openings;
mod selfplay;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use sixfold::hex::engine::net::Net;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play the engine against itself and write training samples
    Selfplay(selfplay::Args),
    /// Search every first move and update the shipped opening values
    Openings(openings::Args),
    /// Measure the engine's speed
    EngineBench(bench::SpeedArgs),
    /// Count the winning moves found in a file of solved positions
    Tactics(bench::TacticsArgs),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Selfplay(args) => args.run(),
            Self::Openings(args) => args.run(),
            Self::EngineBench(args) => args.run(),
            Self::Tactics(args) => args.run(),
        }
    }
}

#[derive(clap::Args)]
struct NetArg {
    /// A net file to use in place of the embedded one
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl NetArg {
    fn load(&self) -> anyhow::Result<Arc<Net>> {
        let Some(path) = &self.net else { return Ok(Net::shipped()) };
        let read = || anyhow::Ok(Net::from_bytes(&std::fs::read(path)?)?);
        Ok(Arc::new(read().with_context(|| format!("cannot load {}", path.display()))?))
    }
}
