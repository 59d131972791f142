//! `openings`: the contents of `assets/net/openings.json`.

use std::path::PathBuf;

use sixfold::hex::engine::Engine;
use sixfold::hex::{Board, Cell, Color};

use super::{NetArg, update_table};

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
    /// Further visits for a first move that is still in any doubt
    #[arg(long, default_value_t = 0)]
    close_visits: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::with_net(&self.net.load()?, 1);
        for &size in &self.sizes {
            eprintln!("{size}x{size}");
            let percentages = self.percentages(&mut engine, Board::new(size)?)?;
            let rows: Vec<_> = percentages.chunks(size.into()).map(Vec::from).collect();
            update_table(&self.file, (size, rows), |rows| laid_out_as_board(rows))?;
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
                5..=95 => search(self.close_visits),
                clear => clear,
            };
            percentages[cells.len() - 1 - index] = percentages[index];
        }
        Ok(percentages)
    }
}

fn laid_out_as_board(rows: &[Vec<u8>]) -> String {
    let rows: Vec<_> = rows.iter().map(|row| format!("    {row:3?}")).collect();
    format!("[\n{}\n  ]", rows.join(",\n"))
}
