//! `openings`: the contents of `assets/net/openings.json`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Context;
use sixfold::hex::engine::Engine;
use sixfold::hex::{Board, Cell, Color};

use super::NetArg;

#[derive(clap::Args)]
pub struct Args {
    /// The file to update
    #[arg(default_value = "assets/net/openings.json")]
    file: PathBuf,
    #[command(flatten)]
    net: NetArg,
    /// The board sizes to search again
    #[arg(long, value_delimiter = ',', required = true)]
    sizes: Vec<u8>,
    /// Visits for each first move
    #[arg(long)]
    visits: u32,
    /// Further visits for a first move that still looks too close to call
    #[arg(long, default_value_t = 0)]
    close_visits: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let read = || anyhow::Ok(serde_json::from_slice(&std::fs::read(&self.file)?)?);
        let mut tables: BTreeMap<u8, Vec<Vec<u8>>> =
            read().with_context(|| format!("cannot read {}", self.file.display()))?;
        let mut engine = Engine::with_net(&self.net.load()?, 1);
        for &size in &self.sizes {
            eprintln!("{size}x{size}");
            let percentages = self.percentages(&mut engine, Board::new(size)?)?;
            tables.insert(size, percentages.chunks(size.into()).map(Vec::from).collect());
            std::fs::write(&self.file, laid_out_as_boards(&tables))?;
        }
        Ok(())
    }

    /// Searches half the cells; the rest are the same after a half turn of the board.
    fn percentages(&self, engine: &mut Engine, empty: Board) -> anyhow::Result<Vec<u8>> {
        let cells: Vec<Cell> = empty.cells().collect();
        let mut percentages = vec![0; cells.len()];
        for (index, &cell) in cells.iter().enumerate().take(cells.len().div_ceil(2)) {
            let mut board = empty;
            board.place(cell, Color::Red)?;
            let mut search = |visits| {
                let reply = engine.analyze(&board, Color::Blue, visits, &mut || false, &mut |_| {});
                (100.0 * (1.0 - reply.candidates[0].win_chance)).round() as u8
            };
            percentages[index] = match search(self.visits) {
                45..=55 => search(self.close_visits),
                clear => clear,
            };
            percentages[cells.len() - 1 - index] = percentages[index];
        }
        Ok(percentages)
    }
}

fn laid_out_as_boards(tables: &BTreeMap<u8, Vec<Vec<u8>>>) -> String {
    let entries = tables.iter().map(|(size, rows)| {
        let rows: Vec<_> = rows.iter().map(|row| format!("    {row:3?}")).collect();
        format!("  \"{size}\": [\n{}\n  ]", rows.join(",\n"))
    });
    format!("{{\n{}\n}}\n", entries.collect::<Vec<_>>().join(",\n"))
}
