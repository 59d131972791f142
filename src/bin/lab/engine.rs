//! Commands that train and measure the Hex engine.

mod bench;
mod calibration;
mod openings;
pub mod rated;
mod ratings;
mod selfplay;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use serde::de::DeserializeOwned;
use sixfold::hex::engine::net::Net;
use sixfold::hex::{Cell, Game};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play the engine against itself and write training samples
    Selfplay(selfplay::Args),
    /// Search every first move and update the shipped opening values
    Openings(openings::Args),
    /// Play neighbouring strengths against each other and update their shipped ratings
    Ratings(ratings::Args),
    /// Compare the win chances that are shown with how games end
    Calibration(calibration::Args),
    /// Count the lopsided openings in which the engine favours the side that KataHex does
    Agreement(rated::Args),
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
            Self::Ratings(args) => args.run(),
            Self::Calibration(args) => args.run(),
            Self::Agreement(args) => args.run(),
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

fn read_json<T: DeserializeOwned>(path: &Path) -> anyhow::Result<T> {
    let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Changes one size's entry in a JSON file that has one for each board size.
fn update_table<T: DeserializeOwned>(
    path: &Path,
    (size, entry): (u8, T),
    lay_out: impl Fn(&T) -> String,
) -> anyhow::Result<()> {
    let mut table: BTreeMap<u8, T> = read_json(path)?;
    table.insert(size, entry);
    let entries = table.iter().map(|(size, entry)| format!("  \"{size}\": {}", lay_out(entry)));
    Ok(std::fs::write(path, format!("{{\n{}\n}}\n", entries.collect::<Vec<_>>().join(",\n")))?)
}

fn cells(names: &[impl AsRef<str>]) -> anyhow::Result<Vec<Cell>> {
    names.iter().map(|name| Ok(name.as_ref().parse()?)).collect()
}

/// A game without the swap rule, after these moves.
fn replay(size: u8, moves: &[Cell]) -> anyhow::Result<Game> {
    let mut game = Game::new(size, false)?;
    for &cell in moves {
        game.place(cell)?;
    }
    Ok(game)
}
