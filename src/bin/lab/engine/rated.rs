//! Openings with KataHex's opinion of them, and `agreement`, which compares the engine's.
//!
//! The figures are from the opening books of hexanna1/hex-study. They are for measuring only.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use sixfold::hex::engine::Engine;
use sixfold::hex::{Cell, Color};

use super::{NetArg, cells, read_json, replay};

#[derive(serde::Deserialize)]
struct Rated {
    size: u8,
    moves: Vec<String>,
    first_player_wins: f32,
}

fn rated() -> anyhow::Result<Vec<Rated>> {
    Ok(serde_json::from_str(include_str!("../../../../tests/data/rated-openings.json"))?)
}

pub fn fair_lines(size: u8) -> anyhow::Result<Vec<Vec<Cell>>> {
    let mut lines = rated()?;
    lines.retain(|line| line.size == size && (45.0..=55.0).contains(&line.first_player_wins));
    ensure!(!lines.is_empty(), "no fair openings are known on {size}x{size}");
    lines.iter().map(|line| cells(&line.moves)).collect()
}

#[derive(clap::Args)]
pub struct Args {
    /// Other openings, as JSON: a list of {"size", "moves", "first_player_wins"}, in percent
    file: Option<PathBuf>,
    #[command(flatten)]
    net: NetArg,
    #[arg(long, default_value_t = 800)]
    visits: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let net = self.net.load()?;
        let mut lines = self.file.as_deref().map_or_else(rated, read_json)?;
        lines.retain(|line| !(20.0..=80.0).contains(&line.first_player_wins));
        ensure!(!lines.is_empty(), "no opening is rated under 20 or over 80");
        let mut agreed = 0;
        for line in &lines {
            let game = replay(line.size, &cells(&line.moves)?)?;
            let mover = game.to_move().context("an opening ends the game")?;
            let mut engine = Engine::with_net(&net, 1);
            let found =
                engine.analyze(game.board(), mover, self.visits, &mut || false, &mut |_| {});
            let favours_red = (found.win_chance > 0.5) == (mover == Color::Red);
            agreed += usize::from(favours_red == (line.first_player_wins > 50.0));
        }
        let percent = 100.0 * agreed as f32 / lines.len() as f32;
        println!("{agreed} of {} lopsided openings agree ({percent:.1}%)", lines.len());
        Ok(())
    }
}
